"""What two words show by themselves of being each other's translation: their spelling, and the lexicon's glosses."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Indel

from workbench.language.clitics import after_article
from workbench.language.sounds import sound_key
from workbench.language.stems import forms, searchable, stem_and_skeleton
from workbench.language.word_pairs import arabic_stems
from workbench.morphology.analysis import Morphology
from workbench.morphology.morphemes import Role
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import has_arabic

Matrix = NDArray[np.float64]

_SAME_SIGN = str.maketrans("،؛؟٪٫٬«»“”", ',;?%.,""""')
_CONTENT_CLASSES = ("noun", "noun_prop", "noun_num", "adj", "verb")
_READINGS = 12
_OF_A_CLITIC = 0.35


def same_spelling(rows: Sequence[str], columns: Sequence[str]) -> Matrix:
    """1 for the same number, sign or foreign word, and less for cognates and for names in the other script."""
    one, other = ([searchable(word).translate(_SAME_SIGN) for word in side] for side in (rows, columns))
    return np.array([[_likeness(a, b) for b in other] for a in one]).reshape(len(rows), len(columns))


def glossed(morphology: Morphology, arabic: Sequence[str], english: Sequence[str]) -> Matrix:
    """1 where a reading of the Arabic word has the English one in its gloss, and less for a clitic's meaning."""
    stems = [stem_and_skeleton(searchable(word) or word)[0] for word in english]
    meanings = [_meanings(morphology, word) for word in arabic]
    return np.array([[own.get(stem, 0.0) for stem in stems] for own in meanings]).reshape(len(arabic), len(english))


def translation_keys(morphology: Morphology, word: str) -> frozenset[str]:
    """What a content word shares with its translations: stems in both languages, and its sound. Else nothing."""
    form = searchable(word)
    if not form or not form[0].isalpha():
        return frozenset([form])
    stem, sound = stem_and_skeleton(form)[0], sound_key(word)
    sounds = [f"/{sound}/"] * (len(sound) > 2)
    if not has_arabic(word):
        return frozenset() if is_function_word(word, ENGLISH) else frozenset([stem, *arabic_stems(stem), *sounds])
    readings = morphology.readings(word)
    if not readings[0].pos.startswith(("noun", "adj", "verb")):
        return frozenset()
    senses = (each for reading in readings[:8] for sense in reading.senses for each in sense.split())
    glosses = (searchable(each) for each in senses if each.isalpha() and not is_function_word(each, ENGLISH))
    return frozenset([stem, *(stem_and_skeleton(each)[0] for each in glosses), *sounds])


def is_content_word(word: str, language: str, morphology: Morphology | None) -> bool:
    """Whether a translation can be expected to have a word of its own for this one."""
    if language == ARABIC and morphology and has_arabic(word):
        return morphology.readings(word)[0].pos in _CONTENT_CLASSES
    return word[0].isdigit() or (len(word) > 2 and word[0].isalpha() and not is_function_word(word, language))


def is_function_word(word: str, language: str) -> bool:
    return (language, searchable(word)) in _function_words()


@cache
def _function_words() -> frozenset[tuple[str, str]]:
    rows = resource_rows("engines/function-words.tsv")
    return frozenset((language, word) for language, words in rows for word in words.split())


def _meanings(morphology: Morphology, word: str) -> dict[str, float]:
    readings = morphology.readings(word)[:_READINGS] if has_arabic(word) else ()
    clitics = [each.meaning for reading in readings[:2] for each in reading.morphemes if each.role is not Role.STEM]
    senses = [sense for reading in readings if not reading.is_guess for sense in reading.senses]
    meanings = {stem: _OF_A_CLITIC for meaning in clitics for stem in _stems(meaning)}
    for stems in map(_stems, senses):
        for stem in stems:
            is_filler = len(stems) > 1 and is_function_word(stem, ENGLISH)
            meanings[stem] = max(meanings.get(stem, 0), _OF_A_CLITIC if is_filler else 1)
    return meanings


@lru_cache(4096)
def _stems(gloss: str) -> tuple[str, ...]:
    return tuple(stem_and_skeleton(form)[0] for form in forms(gloss))


def _likeness(one: str, other: str) -> float:
    if one == other or (one[:1].isdigit() and one.replace(",", "") == other.replace(",", "")):
        return 1.0
    sounds, other_sounds = _sounds(one), _sounds(other)
    if min(len(sounds), len(other_sounds)) < 3:
        return 0.0
    return max(0.0, Indel.normalized_similarity(sounds, other_sounds) - 0.7) * 2.5


@lru_cache(4096)
def _sounds(word: str) -> str:
    return sound_key(after_article(word) or word)
