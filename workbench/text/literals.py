"""Tokens that are copied rather than translated: markup, addresses, paths, versions and phone numbers."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum

import regex

from workbench.text.markup.mark import MarkKind
from workbench.text.markup.scanning import marks


class LiteralKind(Enum):
    PLACEHOLDER = "placeholder"
    MARKUP = "markup"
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
_ADDRESS = rf"""
    {_START}(?:(?:https?|ftp)://|www\.)(?:[!\#-'*-;=?-~]|\([!\#-'*-;=?-~]*\)|(?<=[/=_-])[\p{{L}}\p{{M}}]+)+(?<![.,;:!?'])
  | (?<![A-Za-z0-9._+-])[A-Za-z0-9._+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+
  | (?<![\w.])10\.[0-9]{{4,9}}/[A-Za-z0-9._/-]*[A-Za-z0-9]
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
      | \d{{3}}(?:\ \d{{3}})?\ \d{{4}}(?![\d.,]\d)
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
    LiteralKind.PATH: _PATH,
    LiteralKind.TECHNICAL: _TECHNICAL,
    LiteralKind.PHONE: _PHONE,
}
_LITERAL = regex.compile("|".join(f"(?P<{kind.value}>{found})" for kind, found in _PATTERNS.items()), regex.VERBOSE)
# Most sentences hold none of the signs that a literal needs, and this is far quicker to rule out.
_SIGN = regex.compile(r"[@/\\+#$]|\d[ \u00a0)-]+\w|\(\)|[.-][A-Za-z]")


def literals(text: str) -> list[Literal]:
    """In order, and none inside another. An address or a path is looked for only between marks."""
    found: list[Literal] = []
    has_sign, done = _SIGN.search(text), 0
    for mark in (*marks(text), None):
        others = _LITERAL.finditer(text, done, mark.start if mark else len(text)) if has_sign else ()
        found += (Literal(LiteralKind(each.lastgroup), *each.span()) for each in others)
        if mark:
            kind = LiteralKind.PLACEHOLDER if mark.kind is MarkKind.PLACEHOLDER else LiteralKind.MARKUP
            found.append(Literal(kind, mark.start, mark.end))
            done = mark.end
    return found


def placeholders(text: str) -> list[Literal]:
    return [Literal(LiteralKind.PLACEHOLDER, m.start, m.end) for m in marks(text) if m.kind is MarkKind.PLACEHOLDER]


def lost_literals(source: str, target: str) -> list[str]:
    """The source's literals that the target lacks, or has less often."""
    # A target has branches of its own, and needs an escape only if it has the character.
    own = {mark.start for mark in marks(source) if mark.kind in (MarkKind.SYNTAX, MarkKind.ESCAPE)}
    wanted = Counter(source[each.start : each.end] for each in literals(source) if each.start not in own)
    # An address that runs on in the target still holds the source's, but is another address.
    for found in literals(target):
        if found.kind in (LiteralKind.ADDRESS, LiteralKind.PATH) and target[found.start : found.end] not in wanted:
            target = target[: found.start] + " " * (found.end - found.start) + target[found.end :]
    return [literal for literal, times in wanted.items() for _ in range(times - target.count(literal))]
