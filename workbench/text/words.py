"""Words and tokens, with diacritics, kashida and invisible marks kept inside the word that they belong to."""

from dataclasses import dataclass

import regex

from workbench.text.script import without_marks

_ARABIC_WORD = r"[\p{Arabic}&&\p{L}](?:\p{Cf}*[[\p{Arabic}&&\p{L}]\p{M}\u0640])*"
_NUMBER = r"\p{Nd}+(?:[.,\u066b\u066c]\p{Nd}+)*"
_OTHER_LETTER = r"[\p{L}--\p{Arabic}--\u0640]"
_OTHER_WORD = rf"{_OTHER_LETTER}(?:[\p{{Cf}}'\u2019]*[{_OTHER_LETTER}\p{{M}}\p{{Nd}}])*"
_WORD = regex.compile(f"{_ARABIC_WORD}|{_NUMBER}|{_OTHER_WORD}", regex.V1)
_TOKEN = regex.compile(rf"{_WORD.pattern}|(?=[^\s\p{{Cf}}])\X", regex.V1)
_COUNTED = regex.compile(r"[\p{L}\p{N}]\S*")


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    start: int
    end: int


def words(text: str) -> list[Token]:
    """Words and numbers. A change of script ends a word, so `وWindows` is two."""
    return [Token(found[0], *found.span()) for found in _WORD.finditer(text)]


def word_texts(text: str) -> list[str]:
    """The text of each of `words(text)`, for bulk work."""
    return _WORD.findall(text)


def tokens(text: str) -> list[Token]:
    """Words, numbers, and each punctuation mark or symbol."""
    return [Token(found[0], *found.span()) for found in _TOKEN.finditer(text)]


def token_texts(text: str) -> list[str]:
    """The text of each of `tokens(text)`, for bulk work."""
    return _TOKEN.findall(text)


def count_words(text: str) -> int:
    """Words as translators bill them: what stands between spaces and holds a letter or a digit."""
    return len(_COUNTED.findall(without_marks(text)))
