"""Whether a word that no list has is a slip, or a rare term. It is a slip if a much commoner word is close by."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from workbench.checks.context import CheckContext
from workbench.checks.grammar.subjects import is_in_source
from workbench.checks.grammar.words import word_of
from workbench.checks.pair import Pair, once_a_pair
from workbench.checks.spelling.names import is_transliteration
from workbench.checks.spelling.neighbours import LONGEST_WORD, is_in_lexicon, run_together
from workbench.checks.spelling.typos import halves, plausible_slips, slips
from workbench.checks.vocabulary import listed, members
from workbench.language import usage
from workbench.language.clitics import without_proclitics
from workbench.language.english_stems import bases
from workbench.language.english_words import is_listed
from workbench.language.letters import ALEF, ALEF_MAKSURA, TA_MARBUTA

_IMPOSSIBLE = re.compile(rf"[{TA_MARBUTA}{ALEF_MAKSURA}].|(.)\1\1|{ALEF}{ALEF}")
_COMMON_NEAR, _COMMON_FAR = 15, 300
"""How often an Arabic word must occur to have been meant: a plausible slip away, and any one letter away."""
_EVERYDAY = 5
"""So many of the bitext's sources use an English word that is no term."""
_SHORTEST_TERM = 5
_LETTERS_TO_AN_ODDITY = 7
"""A term may have three letters that no common word has together, once in so many. Gibberish has more."""
_VOWELS, _DOUBLED = re.compile("(?<=.)[aeiouy]+"), re.compile(r"(.)\1")


def is_arabic_term(pair: Pair, letters: str) -> bool:
    """The source must hold a rare word for it to translate, and none that a word close to it translates."""
    if len(letters) > LONGEST_WORD or _IMPOSSIBLE.search(letters):
        return False
    is_near_common, near = pair.context.ask(_near, letters)
    if any(is_in_source(pair, pair.context.ask(word_of, word)) for word in near):
        return False
    return _is_in_a_dictionary(letters) or (not is_near_common and has_rare_word(pair))


def _near(context: CheckContext, letters: str) -> tuple[bool, list[str]]:
    """Whether a common word is close by, and all the words that are."""
    counts = {slip: times for slip in slips(letters) if (times := usage.count(slip))}
    plausible = set(plausible_slips(letters))
    is_common = any(
        times >= (_COMMON_NEAR if slip in plausible or len(slip) > len(letters) else _COMMON_FAR)
        for slip, times in counts.items()
    )
    # The word meant may be known only without these clitics, or only to the lexicon.
    rests = [rest for rest in without_proclitics(letters)[1:] if len(rest) >= _SHORTEST_TERM]
    near = [*counts, *(slip for rest in rests for slip in slips(rest) if usage.count(slip))]
    near += [slip for slip in plausible - counts.keys() if is_in_lexicon(context, slip)]
    return is_common or bool(run_together(context, letters)), near


def _is_in_a_dictionary(letters: str) -> bool:
    stems = (rest.removesuffix(end) for rest in without_proclitics(letters) for end in ("", *members("loan ending")))
    return any(len(stem) > 3 and usage.is_rare_word(stem) for stem in stems)


@once_a_pair
def has_rare_word(pair: Pair) -> bool:
    sources = usage.counts("english")
    return pair.is_bilingual and any(
        len(form) >= _SHORTEST_TERM and form.isalpha() and all(sources.get(base, 0) < _EVERYDAY for base in bases(form))
        for form in pair.source.forms
    )


@lru_cache(1024)
def is_english_term(word: str) -> bool:
    """`word` is in lower case. A wrong ending on a word of the dictionary, as in "buyed", makes no term."""
    if not _SHORTEST_TERM <= len(word) <= LONGEST_WORD or any(map(is_listed, plausible_slips(word))):
        return False
    if _is_coined(word):
        return True
    if any(map(is_listed, [*bases(word), *slips(word)])):
        return False
    if sum(trigram not in _trigrams() for trigram in _trigrams_of(word)) > len(word) // _LETTERS_TO_AN_ODDITY:
        return False
    near = process.extract(word, usage.counts("english").keys(), scorer=OSA.distance, score_cutoff=2, limit=None)
    if any(distance == 1 or _skeleton(other) == _skeleton(word) for other, distance, _ in near):
        return False
    small = listed("english determiner", "english preposition", "english auxiliary", "english opener")
    return not any(
        (first in small and first not in members("english prefix") and second in usage.counts("english"))
        or (second in small and second not in members("english suffix") and first in usage.counts("english"))
        for first, second in halves(word)
    )


def is_borrowed(word: str, source: Sequence[str]) -> bool:
    """Whether a foreign word in English has the sound of one that is as foreign to the Arabic source."""
    if len(word) > LONGEST_WORD or any(map(is_listed, plausible_slips(word))):
        return False
    foreign = [other for other in source if not any(map(usage.count, without_proclitics(other)))]
    return is_transliteration(word, foreign, strictly=True)


def _is_coined(word: str) -> bool:
    """Whether a prefix or a suffix that English still uses freely makes it of a word of the dictionary."""
    stems = [word.removeprefix(prefix) for prefix in members("coining prefix")]
    suffixes = (pair.split(">") for pair in members("coining suffix"))
    stems += [word.removesuffix(own) + other for own, other in suffixes if word.endswith(own)]
    return any(len(stem) >= _SHORTEST_TERM and is_listed(stem) for stem in set(stems) - {word})


def _skeleton(word: str) -> str:
    """What is left to whoever spells by ear: the consonants, once each, and where vowels stand."""
    return _DOUBLED.sub(r"\1", _VOWELS.sub("a", word))


def _trigrams_of(word: str) -> Iterator[str]:
    return (word[at : at + 3] for at in range(len(word) - 2))


@cache
def _trigrams() -> frozenset[str]:
    return frozenset(trigram for word in usage.counts("english") for trigram in _trigrams_of(word))
