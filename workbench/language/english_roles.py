"""What part a noun phrase plays in an English sentence, as far as the tags round it tell."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from workbench.language.english_classes import FINITE, TaggedWord, tagged
from workbench.language.small_words import small_words

_MODIFIERS = ("AJ", "NN", "NP", "ORD", "AV0")
_IN_A_SUBJECT = (*_MODIFIERS, "PRF", "PRP", "AT0", "DT0", "DPS", "CRD", "POS", "PUQ", "XX0", "VVN")
_GOVERNORS = ("V", "PRP", "PRF", "TO0")
_FARTHEST_VERB = 10


@dataclass(frozen=True)
class Role:
    determiner: TaggedWord | None = None
    is_definite: bool | None = None
    """None without a determiner."""
    governor: TaggedWord | None = None
    """The verb or preposition whose object it is."""
    verb: TaggedWord | None = None
    """The verb or auxiliary whose subject it is."""
    is_only_subject: bool = False
    """Whether the later verbs of the sentence are its own too."""
    has_of: bool = False
    modifies: bool = False
    """Whether it is the owner or the modifier of a noun after it."""
    is_modified: bool = False
    """Whether a noun before it is its modifier."""
    is_owner: bool = False


def role_of(text: str, start: int, end: int) -> Role:
    words = tagged(text)
    before, after = [word for word in words if word.end <= start], [word for word in words if word.start >= end]
    is_owner = any(word.is_possessive for word in words if start < word.end <= end)
    modifies = is_owner or (bool(after) and (after[0].tag.startswith("NN") or after[0].text == "'"))
    opening = _without_modifiers(before)
    determiner, is_definite = (opening[-1] if opening else None), None
    if determiner and (determiner.text in small_words("en definite") or determiner.is_possessive):
        is_definite = None if determiner.tag == "CJT" else True
    elif determiner and (determiner.text in small_words("en indefinite") or determiner.tag == "CRD"):
        is_definite = False
    while opening and (opening[-1].tag in ("AT0", "DT0", "DPS", "CRD") or opening[-1].is_possessive):
        opening = _without_modifiers(opening[:-1])
    governor = opening[-1] if opening and opening[-1].tag.startswith(_GOVERNORS) else None
    verb = None if governor or modifies else _verb(after)
    has_of = bool(after) and after[0].text in ("of", "for")
    later = (pair for pair in pairwise(after) if verb and pair[0].start > verb.start and pair[1].tag in FINITE)
    is_only = bool(verb) and not any(word.tag.startswith(("N", "PN", "DTQ")) and word.text != "it" for word, _ in later)
    is_modified = bool(before) and before[-1].tag.startswith("N")
    determiner = None if is_definite is None else determiner
    return Role(determiner, is_definite, governor, verb, is_only, has_of, modifies, is_modified, is_owner)


def _without_modifiers(words: Sequence[TaggedWord]) -> Sequence[TaggedWord]:
    end = len(words)
    while end and words[end - 1].tag.startswith((*_MODIFIERS, "PUQ")) and not words[end - 1].is_possessive:
        end -= 1
    return words[:end]


def _verb(after: Sequence[TaggedWord]) -> TaggedWord | None:
    for word in after[:_FARTHEST_VERB]:
        if word.tag in FINITE:
            return word
        if not word.tag.startswith(_IN_A_SUBJECT) and word.text != "to":
            break
    return None
