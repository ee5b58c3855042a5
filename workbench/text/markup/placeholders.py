"""How programs write what they fill in: printf, strftime, date patterns, `%name%`, `:name` and the brace styles."""

import regex

_ARGUMENT = r"(?:\([\w.]+\)|[1-9][0-9]*\$)"
_WIDTH = r"[-+0\#'_^]{0,3}(?:[0-9]+|\*(?:[0-9]+\$)?)?(?:\.(?:[0-9]+|\*(?:[0-9]+\$)?))?"
_SIZED = r"(?:(?:hh|h|ll|l|q|j|z|t|I64)[diouxX]|[lL][fFeEgG]|l[sc]|<PRI[diouxX]\w+>)"
# What may be written against a directive, as in `%dms` and `%dx%d`. Other letters make a name, as in `%date`.
_SUFFIX = r"(?:[a-z]|ms|ns|px|pt|em|th|st|nd|rd|min|sec|[kKMGT]i?[Bb]|[kMG]?Hz|[A-Z][a-z]*)(?![A-Za-z])"
PERCENT_STYLES = rf"""
    %(?:[1-9][0-9]*\$)?\#@\w+@ | %<[a-z_]\w*>{_WIDTH}[a-z]
  | %[A-Za-z_][A-Za-z0-9_.]+%(?![A-Za-z0-9(])(?<!%[a-z]\.%)
  | %{_ARGUMENT}{_WIDTH}(?:{_SIZED}|[A-Za-z@])
  | (?<![0-9]\ ?(?=%[A-Za-z]{{2}}(?<!l[ldu]|z[ud])))(?:
        %(?:L?[1-9][0-9]?(?![0-9]*[A-Za-z$]|[0-9]|[.,][0-9a-z])(?<!\p{{Arabic}}%[0-9]+|[0-9]%[0-9]+|%[2-9][0-9])|Ln\b)
      | %{_WIDTH}(?:{_SIZED}|[A-Za-z@](?![A-Za-z])|[sdifu](?={_SUFFIX}))(?<!%[0-9][A-F])
      | %[EO][a-zA-Z]\b | %[A-Za-z_][A-Za-z0-9_]+
    )
"""
# The sign of Ruby's `#{name}` is only a number sign in `Order #{id}`.
BRACE_STYLES = r"""
    \{\{\{[^{}\n]{1,80}\}\}\} | \{\{[^{}\n]{1,120}\}\} | \{%[^{}\n]{1,200}%\}
  | \{\ *[$-][A-Za-z][\w.-]*\ *\} | \{\ [A-Za-z_][A-Za-z0-9_.]*\ \}
  | \{\ *[A-Za-z0-9_]+\ *,\ *(?:number|date|time|spellout|ordinal|duration|-?[0-9]+)\b[^{}\n]{0,80}\}
  | (?:[$%]|\#(?!\{(?:[0-9]+|n|\w*(?:id|Id|ID|[Nn]umber|[Nn]um|[Nn]o|[Rr]ank|[Ii]ndex|[Cc]ode))\}))?
    \{(?:[A-Za-z0-9_][A-Za-z0-9_.\[\]-]*)?(?:![rsa])?(?::(?:[!-z~]|\{\w*\}|(?<=%\w,?)\ ){1,30})?\}
  | \$t?\([\w.:-]+\) | \\\([\w.]+\) | \$[A-Za-z_][A-Za-z0-9_]*\$
  | (?<![A-Za-z0-9$])\$[A-Za-z_][A-Za-z0-9_]+
"""
# Laravel's `:name`, and the `:smile:` of chat programs.
COLON_STYLES = r"""(?<![^\s(\["'«“>|*\p{Cf}\u0640]|^(?=:[A-Z]))(?::[a-z0-9_+-]{2,}:(?!\S*`)|:[A-Za-z][A-Za-z0-9_]+)
  | (?<=(?<!\w)[\u0648\u0644\u0628]):[a-z][A-Za-z0-9_]+"""

_FIELD = r"(?:yyyy|yy|YYYY|YY|M{1,5}|L{3,4}|d{1,4}|Do|DD?|E{3,4}|HH?|hh?|mm?|ss|SSS|tt|z{1,4}|ZZ?|(?<=[ms]\ )[aA])"
_DATE_PATTERN = regex.compile(
    rf"(?<![\w%:/.-]){_FIELD}(?:(?:[-/.:]|[,\u060c.]?\ |\ ?'\w{{1,6}}'\ ?|T|(?<=yyyy|MM|HH|mm)){_FIELD})+(?![\w/])"
)
_TELLING_FIELD = regex.compile(r"yy|YY|MMM|MM\W?[dD]|[dD]\W?MM|[Hh]:?mm|mm:ss|dd[/.]mm|mm[/.]dd")
# PHP's and Django's, which are told from prose only as a whole string: `F j, Y`.
_PHP_LETTER = "[dDjlNSFMmnYyaAgGhHisPeTfE]"
_PHP_PATTERN = regex.compile(rf"(?=.*[YjiP])(?:jS|{_PHP_LETTER})(?:[-/.:,\u060c ]{{1,3}}(?:jS|{_PHP_LETTER})){{1,8}}")
_LONGEST_PHP_PATTERN = 30
_NUMERIC = regex.compile(
    r"(?i)%(?:\(\w+\)|\d+\$)?[\d.'lzjh]*[diu]$|#$|.*(?<![a-z])(?:count|num|number|total|limit|min|max|digits|L?n)(?![a-z])|.*(?-i:Count|num[A-Z])"
)


def is_numeric(placeholder: str) -> bool:
    """Whether its type or its name says that it stands for a number."""
    return _NUMERIC.match(placeholder) is not None


def date_patterns(text: str) -> list[tuple[int, int]]:
    if len(text) < _LONGEST_PHP_PATTERN and _PHP_PATTERN.fullmatch(text):
        return [(0, len(text))]
    if not _TELLING_FIELD.search(text):
        return []
    return [found.span() for found in _DATE_PATTERN.finditer(text) if _TELLING_FIELD.search(found[0])]
