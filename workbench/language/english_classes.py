"""The word classes of English in context: HanTa's tagger, and rules for the nouns that it never saw as verbs.

Tags are those of the British National Corpus (CLAWS5).
"""

import threading
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from workbench.language.english_stems import bases
from workbench.language.english_words import is_listed
from workbench.language.small_words import small_words
from workbench.text.script import plain_apostrophes
from workbench.text.words import tokens

FINITE = ("VM0", "VVZ", "VVD", "VVB", *(f"V{verb}{form}" for verb in "BHD" for form in "BDZ"))
_OPENS_AN_OBJECT = ("AT0", "DT0", "DPS", "CRD", "PNP", "PNX", "CJT")
_BEFORE_A_NOUN = ("AT0", "DPS", "PRF", "POS")
_BEFORE_NO_VERB = (["no"], ["any"], ["every"])
_STRETCH = 80
"""So many tokens are tagged together, since the tagger's scores would underflow on more."""
_LONGEST_WORD = 24
_RARE = 6
"""In natural logs: a tag this much less likely than a word's best is not one of its classes."""
_LOCK = threading.Lock()


class WordClass(Enum):
    NOUN = "N"
    VERB = "V"
    ADJECTIVE = "AJ"


@dataclass(frozen=True, slots=True)
class TaggedWord:
    text: str
    """In lower case."""
    start: int
    end: int
    tag: str

    @property
    def word_class(self) -> WordClass | None:
        return _class_of(self.tag)

    @property
    def is_possessive(self) -> bool:
        return self.text.endswith("'s")


@lru_cache(64)
def tagged(text: str) -> tuple[TaggedWord, ...]:
    """Every token of a text."""
    found = tokens(text)
    written = [plain_apostrophes(token.text) for token in found]
    plain = [
        word.removesuffix("'s")[-_LONGEST_WORD:] if word.isascii() else "Name" * word.isalnum() for word in written
    ]
    plain = [(word.lower() if text.isupper() else word) or "," for word in plain]
    with _LOCK:
        stretches = (plain[start : start + _STRETCH] for start in range(0, len(plain), _STRETCH))
        tags = [tag for stretch in stretches for tag in _tagger().tag_sent(stretch, taglevel=0)]
    words = [word.lower() for word in written]
    _correct(words, tags)
    return tuple(TaggedWord(word, at.start, at.end, tag) for word, at, tag in zip(words, found, tags, strict=True))


@lru_cache(1 << 12)
def classes_of(word: str) -> tuple[WordClass, ...]:
    """The classes that a word may have, the likeliest first."""
    with _LOCK:
        scores = _tagger().tag_word(word.lower()[-_LONGEST_WORD:], cutoff=_RARE)
    return tuple(dict.fromkeys(filter(None, (_class_of(tag) for tag, _ in scores))))


def _class_of(tag: str) -> WordClass | None:
    return next((each for each in WordClass if tag.startswith(each.value)), None)


def _correct(words: list[str], tags: list[str]) -> None:
    is_verbless = words[-1:] == ["."] and not any(tag in FINITE for tag in tags)
    for at, word in enumerate(words):
        earlier = [place for place in range(max(0, at - 4), at) if tags[place] not in ("XX0", "AV0")]
        before = tags[earlier[-1]] if earlier else ""
        if earlier and words[earlier[-1]].endswith("'s"):
            before = "POS"
        after = tags[at + 1] if at + 1 < len(tags) else "PUN"
        follows_to = words[at - 1 : at] == ["to"]
        is_governed = follows_to and at > 1 and words[at - 2] in small_words("en before a noun's to")
        if tags[at].startswith("VV") and words[at - 1 : at] in _BEFORE_NO_VERB and _is_only_a_stem(word):
            tags[at] = "NN1"
        elif tags[at] in ("VVB", "VVI", "VVZ"):
            is_noun = before in _BEFORE_A_NOUN or (is_governed and after in ("PRF", "PUN", "PRP", "CJC"))
            if is_noun or (after == "PRF" and WordClass.NOUN in classes_of(word)):
                tags[at] = "NN2" if tags[at] == "VVZ" else "NN1"
        elif (
            tags[at].startswith(("NN", "AJ")) or (follows_to and tags[at] == "AV0" and not word.endswith("ly"))
        ) and before not in _BEFORE_A_NOUN:
            is_third = word.endswith("s") and len(bases(word)) > 1
            subjects = ("NN1", "NN0", "NP0", "PNP", "PNQ") if is_third else ("NN2", "PNP", "PNQ")
            has_object = after in _OPENS_AN_OBJECT
            if before == "VM0" or (follows_to and has_object and not is_governed):
                tag = "" if is_third else "VVI"
            elif before in subjects and ((is_verbless and after != "PRF") or (has_object and _awaits_verb(tags, at))):
                tag = "VVZ" if is_third else "VVB"
            else:
                tag = "VVZ" if before == "CJC" and is_third and has_object and "VVZ" in tags[:at] else ""
            if tag and (_has_a_past(word) or (before == "VM0" and has_object)):
                tags[at], is_verbless = tag, False


def _is_only_a_stem(word: str) -> bool:
    """Whether it may be a noun, and has no verb's ending: "no lien", but not "any recalled goods"."""
    return not word.endswith(("ed", "ing", "s")) and WordClass.NOUN in classes_of(word)


def _awaits_verb(tags: list[str], at: int) -> bool:
    """Whether the clause has had no verb so far."""
    for tag in reversed(tags[:at]):
        if tag in ("CJS", "CJT", "PNQ", "DTQ", "PUN", "CJC"):
            break
        if tag.startswith("V"):
            return False
    return True


def _has_a_past(word: str) -> bool:
    endings = ((base.removesuffix("e"), base + base[-1], base.removesuffix("y") + "i") for base in bases(word))
    return any(is_listed(stem + "ed") for stems in endings for stem in stems)


@cache
def _tagger() -> Any:
    from HanTa.HanoverTagger import HanoverTagger

    # By its whole path: given a bare name, it would unpickle a file of that name in the working folder.
    return HanoverTagger(str(files("HanTa") / "morphmodel_en.pgz"))
