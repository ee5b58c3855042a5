"""Finding the units that hold a word or phrase: as written, however spelled, in any form, or by root."""

from __future__ import annotations

import re
import sqlite3
import sys
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import numpy as np

from workbench.language.letters import HAMZA
from workbench.language.stems import affix_letters, forms, inflected, searchable, stem_and_skeleton
from workbench.memory.blocks import BLOCK_SIZE, Forms
from workbench.memory.hits import Hit, Mode
from workbench.memory.index import Index
from workbench.memory.units import NEWEST_FIRST, Unit, select, text_key, with_ids
from workbench.progress import Progress
from workbench.storage.database import Store
from workbench.text.finding import Query
from workbench.text.script import bare, has_arabic
from workbench.text.words import word_texts, words

if TYPE_CHECKING:
    from workbench.morphology.analysis import Morphology
    from workbench.morphology.lexicon import Lexicon


_BATCH = 200
_FORMS_PER_UNIT = 10
_SIDES = """
    SELECT id, CASE ?1 WHEN source_language THEN source WHEN target_language THEN target END AS side
    FROM units {} AND instr(side, ?2)
"""
_NEWEST = f"SELECT target FROM units WHERE source_key = ? AND source = ? AND target_language = ? {NEWEST_FIRST} LIMIT 1"


@dataclass(frozen=True)
class _QueryWord:
    """What may stand for one word of a query."""

    pieces: Collection[str]
    """Its form holds one of these."""
    others: str | None
    """The only other letters that its form may have, or None for any."""
    may_be: Callable[[str], object]
    """Asked of a form, to find candidates."""
    is_right: Callable[[str], object] = bool
    """Asked of a candidate as it is spelled."""


class Search:
    """One query, to be put to any number of memories. Only lemmas and roots of Arabic words need the lexicon."""

    def __init__(self, text: str, language: str, mode: Mode, morphology: Callable[[], Morphology]) -> None:
        self._text, self._language, self._mode = text.strip(), language, mode
        self._is_literal = mode in (Mode.EXACT, Mode.NORMALISED) or not forms(text)
        self._literal = Query(self._text, exact=mode is Mode.EXACT)
        if self._is_literal:
            self._words = _literal_words(forms(text))
            return
        typed = word_texts(text)
        if mode is Mode.ROOT and has_arabic(text) and all(len(bare(word)) == 1 for word in typed):
            typed = ["".join(typed)]
        self._words = [(has_arabic(word) and _analysed(word, mode, morphology())) or _stemmed(word) for word in typed]
        pieces = (f"(?:{'|'.join(map(re.escape, word.pieces))})" for word in self._words)
        self._in_a_row = re.compile(r"\S{0,10}?\W*+\w{0,6}?".join(pieces)).search

    def hits(self, store: Store, index: Index, memory: str, progress: Progress) -> Iterator[Hit]:
        """The query's hits in one memory, the last stored first."""
        if not searchable(self._text):
            return
        # SQLite rules out an exact text far sooner than Python does.
        needle = self._text if self._mode is Mode.EXACT else ""
        for ids in self._candidates(index):
            progress(0, 0)
            with store.reading() as db:
                sides = db.conn.execute(_SIDES.format(with_ids(ids)), (self._language, needle)).fetchall()
                spans = {number: found for number, text in sides if (found := self._spans(text))}
                hits = [
                    Hit(unit, self._language, spans[unit.id], memory, _is_older(db.conn, unit))
                    for unit in select(db.conn, f"{with_ids(spans)} ORDER BY id DESC")
                ]
            yield from hits

    def _candidates(self, index: Index) -> Iterator[list[int]]:
        end = sys.maxsize
        for first, block in index.blocks(self._language, Forms):
            held, end = np.ones(min(BLOCK_SIZE, end - first), bool), first
            likely = [(word, block.likely(word.pieces, word.others)) for word in self._words]
            for word, entries in sorted(likely, key=lambda pair: block.occurrences(pair[1])):
                # Reading a few units is quicker than trying many forms.
                if np.count_nonzero(held) * _FORMS_PER_UNIT <= len(entries):
                    continue
                holds = np.zeros_like(held)
                holds[block.holders(block.passing(entries, word.may_be))] = True
                held &= holds
            ids = np.flatnonzero(held)[::-1] + first
            yield from (ids[start : start + _BATCH].tolist() for start in range(0, len(ids), _BATCH))

    def _spans(self, text: str) -> tuple[tuple[int, int], ...]:
        if self._is_literal:
            return tuple(self._literal.spans(text))
        if len(self._words) > 1 and not self._in_a_row(searchable(text)):
            return ()
        found, size = word_texts(text), len(self._words)
        starts = list(range(len(found) - size + 1))
        for place, word in enumerate(self._words):
            starts = [at for at in starts if word.may_be(_form(found[at + place])) and word.is_right(found[at + place])]
        tokens = words(text) if starts else []
        return tuple((tokens[at].start, tokens[at + size - 1].end) for at in starts)


_form = lru_cache(1 << 12)(searchable)


def _is_older(connection: sqlite3.Connection, unit: Unit) -> bool:
    newest = connection.execute(_NEWEST, (text_key(unit.source.text), unit.source.text, unit.languages.target))
    return any(target != unit.target.text for (target,) in newest.fetchall())


def _literal_words(query: list[str]) -> list[_QueryWord]:
    """The text may begin inside its first word and end inside its last, as `كتاب` does in `والكتاب`."""
    last = len(query) - 1
    return [
        _QueryWord(
            [form],
            "" if 0 < place < last else None,
            re.compile("^" * (place > 0) + re.escape(form) + "$" * (place < last)).search,
        )
        for place, form in enumerate(query)
    ]


def _stemmed(word: str) -> _QueryWord:
    form = searchable(word)
    if form[0].isdecimal():
        return _QueryWord([form], "", form.__eq__)
    stem = stem_and_skeleton(form)[0]
    return _QueryWord([stem], affix_letters(stem), lambda other: stem in other and stem_and_skeleton(other)[0] == stem)


def _analysed(word: str, mode: Mode, morphology: Morphology) -> _QueryWord | None:
    keys = morphology.roots if mode is Mode.ROOT else morphology.lemmas
    wanted = set(keys(word)[:1])
    if mode is Mode.LEMMA and wanted:
        # The likeliest lemma and each that is spelled as typed, unless vowels say which is meant.
        spelled = {lemma for lemma in keys(word) if bare(lemma) == word}
        wanted = wanted | spelled if bare(word) == word else {morphology.readings(word)[0].lex}
    lexicon = morphology.lexicon()
    stems = {stem for key in wanted for stem in _stems_by_key(lexicon).get(key, ())} if lexicon else set()
    if not stems:
        return None
    holds_a_stem = inflected(stems).fullmatch

    def is_right(spelled: str) -> bool:
        return not wanted.isdisjoint(keys(spelled))

    # A form has lost the seat of its hamza, which the lexicon needs.
    may_be = cache(lambda form: holds_a_stem(form) and (HAMZA in form or is_right(form)))
    return _QueryWord(stems, affix_letters(word), may_be, is_right)


@lru_cache(1)
def _stems_by_key(lexicon: Lexicon) -> dict[str, set[str]]:
    """The stems, as forms spell them, of each lemma and of each root."""
    stems = defaultdict(set)
    for stem in lexicon.all_stems():
        form = searchable(stem.letters)
        stems[stem.lex].add(form)
        stems[stem.root].add(form)
    return stems
