"""What each word says of the sentence that translates it: its glosses, the sound of a name, or a number."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

from workbench.language.clitics import without_proclitics
from workbench.language.english_stems import bases
from workbench.language.letters import letters_of
from workbench.language.sounds import sound_key
from workbench.morphology.lexicon import Lexicon
from workbench.text.script import bare, has_arabic, western_digits
from workbench.text.words import word_texts

Clues = frozenset[str]
"""Two words may translate each other if they have a clue in common."""

# Enough to join `infect`, `infected` and `infection`, whose Arabic shares one stem.
_STEM_LETTERS = 5
_LEAST_CONSONANTS = 3
_NOT_DIGITS = re.compile(r"\D")
_ASIDE = re.compile(r"\(.*?\)")


def sentence_clues(sentences: Sequence[str], lexicon: Lexicon | None) -> list[list[Clues]]:
    """The clues of each different word of each sentence."""
    clues_of = cache(lambda word: _clues(word, lexicon))
    texts = (bare(unicodedata.normalize("NFKC", sentence)).casefold() for sentence in sentences)
    return [[clues for clues in dict.fromkeys(map(clues_of, word_texts(text))) if clues] for text in texts]


def _clues(word: str, lexicon: Lexicon | None) -> Clues:
    if word[0].isdecimal():
        return frozenset({_NOT_DIGITS.sub("", western_digits(word))})
    if not has_arabic(word):
        return _stems(word) | _sound(word)
    glosses = {stem.gloss for stem, _ in lexicon.matches(letters_of(word))} if lexicon else set()
    # Any word may be a name or a loanword, with or without clitics.
    return frozenset().union(*map(_gloss_stems, glosses), *map(_sound, without_proclitics(word)))


@lru_cache(1 << 16)
def _gloss_stems(gloss: str) -> Clues:
    return frozenset().union(*map(_stems, word_texts(_ASIDE.sub("", gloss))))


def _stems(word: str) -> Clues:
    return frozenset(base[:_STEM_LETTERS] for base in bases(word))


def _sound(word: str) -> Clues:
    consonants = sound_key(word)
    return frozenset({f"~{consonants}"} if len(consonants) >= _LEAST_CONSONANTS else ())
