"""Letters that name a part of a document, as in "Appendix C" and "paragraph (b)", in either alphabet."""

import regex

from workbench.text.counting import Counting
from workbench.text.list_letters import USUAL, letter_of, written_letter
from workbench.text.script import KASHIDA

_ALPHABETS = (Counting.LOWER_LETTERS, Counting.UPPER_LETTERS, Counting.ABJAD, Counting.HIJAI)
_ARABIC = rf"[{Counting.ABJAD.letters[:USUAL]}\N{{ARABIC LETTER ALEF}}]{KASHIDA}?"
_BA, _WAW = "\N{ARABIC LETTER BEH}", "\N{ARABIC LETTER WAW}"
_BRACKETED = rf"(?<![A-Za-z])\(([a-hA-H]|{_ARABIC})\)(?! ?(?:19|20)\d\d)"
# Not an initial, the article of a title, the conjunction waw, or the preposition ba before a number or a Latin word.
_AFTER_A_NOUN = (
    r"(?<=(?:\p{Lu}\p{Ll}{2}\p{Ll}*|[\p{Arabic}&&\p{L}]{3}) [\"“«]?)"
    rf"(?!A \p{{Lu}}|{_WAW}|(?<= ){_BA} ?[\d\p{{Latin}}\"“«(]|{_BA}{KASHIDA})"
    rf"([A-H]|{_ARABIC})(?![\w'’&+#]|[./-]\w|\. \w)"
)
_REFERENCE = regex.compile(rf"(?|{_BRACKETED}|{_AFTER_A_NOUN})", regex.V1)
_LONE = regex.compile(rf"(?<![A-Za-z'’])(?!a )([A-Za-z])(?![A-Za-z])|(?<!\w){_WAW}?(\p{{Arabic}}{KASHIDA}?)(?!\w)")


def references(text: str) -> list[regex.Match[str]]:
    """Each has its letter as group 1."""
    return list(_REFERENCE.finditer(text))


def ranks(letter: str) -> set[int]:
    """The places that a letter has in an alphabet. Arabic has two orders."""
    own = letter_of(letter)
    return {each.letters.index(own) + 1 for each in _ALPHABETS if own in each.letters}


def stray_references(source: str, target: str) -> list[regex.Match[str]]:
    """The target's references to a letter that the source, which has references too, does not have."""
    return unanswered(target, source) if references(source) else []


def unanswered(text: str, other: str) -> list[regex.Match[str]]:
    """A text's references whose letter the other text has in no alphabet."""
    found = references(text)
    said = {rank for each in _LONE.finditer(other) for rank in ranks(each[1] or each[2])} if found else set()
    return [each for each in found if said.isdisjoint(ranks(each[1]))]


def in_alphabet_of(letter: str, model: str) -> str:
    """The letter of the same rank in the alphabet of another."""
    own, other = (next(each for each in _ALPHABETS if letter_of(one) in each.letters) for one in (letter, model))
    return written_letter(other, own.letters.index(letter_of(letter)) + 1)
