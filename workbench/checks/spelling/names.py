"""Whether a word in one script is a word of the other, written by its sound."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from workbench.aligner.word_evidence import is_function_word
from workbench.checks.vocabulary import members
from workbench.language import usage
from workbench.language.clitics import after_article, without_proclitics
from workbench.language.letters import TA_MARBUTA, YA
from workbench.language.sounds import plain, sound_key
from workbench.text.languages import ENGLISH
from workbench.text.script import has_arabic

_RARE = 200


def is_transliteration(word: str, others: Iterable[str], *, strictly: bool = False) -> bool:
    """`others` are the words of the other side. A longer name may differ by a consonant, unless `strictly`."""
    is_arabic = has_arabic(word)
    theirs = [other for other in others if other[:1].isalpha() and has_arabic(other) != is_arabic]
    # A name may be two words in one script and one in the other.
    joined = [] if strictly else [first + second for first, second in pairwise(theirs) if not first.islower()]
    sounds = {(sound, _is_common(other)) for other in (*joined, *theirs) for sound in _sounds(other)}
    return any(_are_alike(ours, sound, strictly, is_common) for ours in _sounds(word) for sound, is_common in sounds)


def is_source_name(word: str, source: Sequence[str]) -> bool:
    """Whether a rare Arabic word is a name of the source, whatever else its letters could be read as."""
    is_arabised = after_article(word) or word.endswith(YA + TA_MARBUTA)
    return not is_arabised and usage.count(word) < _RARE and spells_source_name(word, source)


def spells_source_name(word: str, source: Sequence[str]) -> bool:
    return is_transliteration(word, [name for name in source if not name.islower()], strictly=True)


def _is_common(word: str) -> bool:
    return word.islower() or is_function_word(word, ENGLISH)


def _are_alike(ours: str, theirs: str, strictly: bool, is_common_word: bool) -> bool:
    # Any slip has the two or three consonants of some ordinary word of the source.
    shortest = min(len(ours), len(theirs)) - 2 * is_common_word
    slack = not strictly and shortest > 2
    # One name may be written as two words.
    if slack and not is_common_word and ours in theirs:
        return True
    return shortest > 0 and Levenshtein.distance(ours, theirs, score_cutoff=1) <= slack


@lru_cache(4096)
def _sounds(word: str) -> frozenset[str]:
    """A word's sound keys, with and without its clitics and the ending that its language may have added."""
    word = plain(word)
    endings = members("loan ending") if has_arabic(word) else ("s",)
    return frozenset(sound_key(rest.removesuffix(end)) for rest in without_proclitics(word) for end in ("", *endings))
