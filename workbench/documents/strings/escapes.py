"""Backslash escapes, as Android, Apple and Java each have a variety of them."""

import re
from collections.abc import Mapping

from workbench.errors import UserError

_HALVES = re.compile(r"[\ud800-\udfff]+")


def unescaped(escape: str, letters: Mapping[str, str]) -> str:
    """What follows a backslash: `u` and four hexadecimal digits, one of these letters, or a character for itself."""
    return chr(int(escape[1:], 16)) if len(escape) == 5 else letters.get(escape, escape)


def whole_characters(text: str) -> str:
    """Escapes count in UTF-16, so an emoji takes two."""
    return _HALVES.sub(lambda halves: halves[0].encode("utf-16", "surrogatepass").decode("utf-16", "replace"), text)


def numbered(character: str, letter: str = "u") -> str:
    units = character.encode("utf-16-be").hex(" ", 2).upper()
    return "".join(f"\\{letter}{unit}" for unit in units.split())


def syntax_error(text: str, at: int) -> UserError:
    line = text.count("\n", 0, at) + 1
    return UserError("the file is damaged at line {line}. Mend it there, or ask for another copy.", line=line)
