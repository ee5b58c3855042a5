"""Tokens that are copied rather than translated: placeholders, addresses, paths, versions and phone numbers."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum

import regex


class LiteralKind(Enum):
    PLACEHOLDER = "placeholder"
    ADDRESS = "address"
    PATH = "path"
    PHONE = "phone"
    TECHNICAL = "technical"


@dataclass(frozen=True, slots=True)
class Literal:
    kind: LiteralKind
    start: int
    end: int


_START = r"(?<![A-Za-z0-9_])"
_PLACEHOLDER = r"""
    (?<![0-9%])%(?:\([A-Za-z_]\w*\)|[0-9]+\$)[-+0\#]?[0-9]*(?:\.[0-9]+)?l{0,2}[sdifuxXrc@]
  | (?<![0-9%])%[-+0\#]?[0-9]*(?:\.[0-9]+)?l{0,2}[sdifux@](?![A-Za-z])
  | (?<![0-9%\p{Arabic}])%[1-9](?![0-9]|[.,][0-9])
  | \{\{\ ?[A-Za-z0-9_.]+\ ?\}\}
  | [$%]?\{(?:[A-Za-z0-9_.]+(?:[:!][!-z]{1,12})?)?\}
"""
_ADDRESS = rf"""
    {_START}(?:(?:https?|ftp)://|www\.)(?:[!\#-'*-;=?-~]|\([!\#-'*-;=?-~]*\)|(?<=[/=_-])[\p{{L}}\p{{M}}]+)+(?<![.,;:!?'])
  | (?<![A-Za-z0-9._+-])[A-Za-z0-9._+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+
"""
_PATH = rf"""
    (?:{_START}[A-Za-z]:\\|\\\\)(?:[A-Za-z0-9_.$~()-]+(?:\ [A-Z(][A-Za-z0-9_.()-]*){{0,3}}\\)*[A-Za-z0-9_.$~-]*(?<!\.)
  | (?<![\w/.:~<])(?:~|\.{{1,2}})?(?:/[A-Za-z_.][A-Za-z0-9_.-]*)+/?(?<!\.)
"""
# Two groups are a range or a score and three with a year are a date: Arabic reads those from the right.
_DATE = r"\d{4}-\d\d?-\d\d?(?![\d-])|\d\d?[-\ ]\d\d?[-\ ]\d{2}(?:\d\d)?(?![-\ ]?\d)"
_SEVEN_DIGITS_FOLLOW = r"(?=(?:[+()\ \u00a0.-]{0,2}\d){7})"
_PHONE = rf"""
    {_START}(?<!\d-?){_SEVEN_DIGITS_FOLLOW}(?!{_DATE})(?:
        (?:\+\d{{1,4}}|\(\+?\d{{2,4}}\))(?:[\ \u00a0.-]?(?:\d++|\(\d{{1,4}}\))){{1,6}}
      | [0\u0660]\d{{1,4}}(?:[\ \u00a0-]\d{{2,8}}+){{1,5}}
      | \d{{1,4}}(?:-\d{{2,4}}+){{2,5}}
    )
  | (?<![\w.,])\d{{1,3}}(?:\ \d{{3}})+(?!\d)
"""
_TECHNICAL = rf"""
    {_START}[A-Za-z][A-Za-z0-9]*(?:\+\+?|\#|\(\))(?![A-Za-z0-9+])
  | (?<![^\s(\[«"“\p{{Cf}}\u0648])(?:\*?\.|--|[@\#$])[A-Za-z][A-Za-z0-9_]*(?:[.-][A-Za-z0-9_]+)*
  | (?<![A-Za-z0-9_.])[0-9]+(?:\.[0-9]+)+-(?:(?i:rc|alpha|beta|dev|pre|snapshot|build)|[A-Za-z]{{1,3}}(?=[-.]?[0-9]))
    (?:[-+_.]?[A-Za-z0-9])*
"""
_PATTERNS = {
    LiteralKind.ADDRESS: _ADDRESS,
    LiteralKind.PLACEHOLDER: _PLACEHOLDER,
    LiteralKind.PATH: _PATH,
    LiteralKind.TECHNICAL: _TECHNICAL,
    LiteralKind.PHONE: _PHONE,
}
_LITERAL = regex.compile("|".join(f"(?P<{kind.value}>{found})" for kind, found in _PATTERNS.items()), regex.VERBOSE)
# Most sentences hold none of the signs that a literal needs, and this is far quicker to rule out.
_SIGN = regex.compile(r"[%{@/\\+#$]|\d[ \u00a0)-]+\w|\(\)|[.-][A-Za-z]")
_PLACEHOLDER_ALONE = regex.compile(rf"(?=[%${{])(?:{_PLACEHOLDER})", regex.VERBOSE)


def literals(text: str) -> list[Literal]:
    if not _SIGN.search(text):
        return []
    return [Literal(LiteralKind(found.lastgroup), *found.span()) for found in _LITERAL.finditer(text)]


def placeholders(text: str) -> list[Literal]:
    if "%" not in text and "{" not in text:
        return []
    # Only a web address or a Windows path can hold what looks like a placeholder, and they are slow to look for.
    if "://" in text or "www." in text or "\\" in text:
        return [literal for literal in literals(text) if literal.kind is LiteralKind.PLACEHOLDER]
    return [Literal(LiteralKind.PLACEHOLDER, *found.span()) for found in _PLACEHOLDER_ALONE.finditer(text)]


def lost_literals(source: str, target: str) -> list[str]:
    """The source's literals that the target lacks, or has less often."""
    wanted = Counter(source[literal.start : literal.end] for literal in literals(source))
    # An address that runs on in the target still holds the source's, but is another address.
    for found in literals(target):
        if found.kind in (LiteralKind.ADDRESS, LiteralKind.PATH) and target[found.start : found.end] not in wanted:
            target = target[: found.start] + " " * (found.end - found.start) + target[found.end :]
    return [literal for literal, times in wanted.items() for _ in range(times - target.count(literal))]
