"""The `&` or `_` that marks a menu's access key, as in `&File` and `Sa_ve`."""

import regex

from workbench.language.splicing import edited
from workbench.text.markup.scanning import marks

_MARKED_WORD = regex.compile(r"(?<![^\s(\[\"“-])(\p{L}*)([&_])(\p{L}+)(?![\w;&=@]|\.\w)")
_FIRST_LETTER = regex.compile(r"(?<![\w%{$(</])\p{L}")
_FIRST_ARABIC_LETTER = regex.compile(r"(?=\p{L})\p{Arabic}")
_MOST_WORDS = 12
_SHORTEST_WORD = 3


def without_access_key(text: str) -> tuple[str, str]:
    """The text without the sign, and the sign, which is empty if the text has no access key."""
    if len(text.split()) > _MOST_WORDS:
        return text, ""
    keys = [found for found in _MARKED_WORD.finditer(text) if _is_key(found[1], found[3])]
    if len(keys) != 1 or any(each.start <= keys[0].start(2) < each.end for each in marks(text)):
        return text, ""
    at = keys[0].start(2)
    return text[:at] + text[at + 1 :], text[at]


def with_access_key(text: str, sign: str) -> str:
    """Before the first letter, where it does not part the letters of a word."""
    prose = edited(text, [(mark.start, mark.end, " " * (mark.end - mark.start)) for mark in marks(text)])
    letter = _FIRST_ARABIC_LETTER.search(prose) or _FIRST_LETTER.search(prose)
    return text[: letter.start()] + sign + text[letter.start() :] if letter else text


def _is_key(before: str, after: str) -> bool:
    """Inside a word it is one if it cuts a word in two, unlike those of `R&D`, `drag&drop` and `file_name`."""
    if not before:
        return True
    from workbench.checks.spelling.english import is_ordinary

    halves_are_words = all(len(half) >= _SHORTEST_WORD and is_ordinary(half.lower()) for half in (before, after))
    word = before + after
    return not halves_are_words and (word.istitle() or (not word.isupper() and is_ordinary(word.lower())))
