"""The diacritics that a writer typed, which no reading of the word may contradict."""

import re

from workbench.language.letters import SHADDA, letters_of
from workbench.morphology.vowels import marks_of
from workbench.text.script import DIACRITICS

_LETTER = re.compile(f"([^{DIACRITICS}])([{DIACRITICS}]*)")


def contradicted(word: str, vowelled: str) -> list[int]:
    """The places of the letters whose typed shadda a vowelling lacks, or to which it gives another vowel."""
    pairs = enumerate(zip(marks_of(word), marks_of(vowelled), strict=False))
    return [
        place
        for place, ((typed_shadda, typed), (shadda, vowel)) in pairs
        if (typed_shadda and not shadda) or (typed and vowel and typed != vowel)
    ]


def as_typed(word: str, vowelled: str) -> str:
    """A vowelling with the word's own marks wherever it has any."""
    typed = _LETTER.findall("".join(sign if sign in DIACRITICS else letters_of(sign) for sign in word))
    letters = _LETTER.findall(vowelled)
    if len(typed) == len(letters):
        merged = "".join(letter + _merged(own, marks) for (_, own), (letter, marks) in zip(typed, letters, strict=True))
        if not contradicted(word, merged):
            return merged
    return "".join(map("".join, typed))


def _merged(typed: str, listed: str) -> str:
    return SHADDA * (SHADDA in typed + listed) + (typed.replace(SHADDA, "") or listed.replace(SHADDA, ""))
