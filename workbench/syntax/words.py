"""Syntactic words: a written word's clitics and the rest of it, as the treebanks split them."""

from functools import lru_cache
from typing import NamedTuple

from workbench.language.letters import ALEF, LAM, letters_of
from workbench.morphology.morphemes import CLITICS, Morpheme, Role
from workbench.morphology.reading import Reading
from workbench.morphology.tags import pos_of

_MARKS = str.maketrans("\N{ARABIC COMMA}\N{ARABIC PERCENT SIGN}?«»“”[]–—", ',%\N{ARABIC QUESTION MARK}""""()--')


class Word(NamedTuple):
    """`start` and `end` are offsets in the written word. The word that holds the stem has no `clitic`."""

    reading: Reading
    start: int
    end: int
    clitic: Morpheme | None = None

    @property
    def form(self) -> str:
        return self.reading.word[self.start : self.end] or (self.clitic.form if self.clitic else "")

    @property
    def pos(self) -> str:
        """CAMeL's word class."""
        if not self.clitic:
            return self.reading.pos
        if self.clitic.role is Role.PRONOUN:
            return "pron_rel" if self.clitic.tag == "REL_PRON" else "pron"
        return "part" if self.clitic.tag.endswith("PART") else pos_of(self.clitic.tag)


@lru_cache(1024)
def words_of(reading: Reading) -> tuple[Word, ...]:
    morphemes = reading.morphemes
    base = [morpheme for morpheme in morphemes if morpheme.role not in CLITICS]
    clitics = [Word(reading, each.start, each.end, each) for each in morphemes if each.role in CLITICS]
    before = sum(clitic.start < base[0].start for clitic in clitics)
    return (*clitics[:before], Word(reading, base[0].start, base[-1].end), *clitics[before:])


def plain_form(word: Word) -> str:
    """Without diacritics, with the alif that the article loses after `li`, and with one spelling of each mark."""
    form = letters_of(word.form) or word.form
    has_article = not word.clitic and word.reading.prc0 == "Al_det"
    return ALEF + form if has_article and word.start and form.startswith(LAM) else form.translate(_MARKS)
