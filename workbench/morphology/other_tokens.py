"""The one reading of a token that is not an Arabic word."""

import regex

from workbench.language.letters import letters_of
from workbench.morphology.entries import NO_AFFIX, Features, LexiconEntry
from workbench.morphology.reading import Reading, Source

_ARABIC_WORD = regex.compile(r"[\p{Arabic}&&\p{L}][[\p{Arabic}&&\p{L}]\p{M}\p{Cf}]*", regex.V1)
_KINDS = [
    (regex.compile(r"\p{N}"), Source.DIGIT, "NOUN_NUM"),
    (regex.compile(r"[\p{L}--\u0640]", regex.V1), Source.FOREIGN, "FOREIGN"),
    (regex.compile(""), Source.PUNCTUATION, "PUNC"),
]
_VALUES = {source: (("pos", source.value),) for _, source, _ in _KINDS}


def other_reading(token: str) -> Reading | None:
    """None for an Arabic word."""
    if _ARABIC_WORD.fullmatch(letters_of(token)):
        return None
    source, tag = next((source, tag) for pattern, source, tag in _KINDS if pattern.search(token))
    stem = LexiconEntry("", "", token, token, f"{token}/{tag}", token, _VALUES[source], token, token)
    return Reading(token, NO_AFFIX, stem, NO_AFFIX, Features(source.value), source)
