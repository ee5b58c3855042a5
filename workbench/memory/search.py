"""Finding a memory's best units for a segment."""

import sqlite3
from collections.abc import Iterator
from heapq import merge

import numpy as np

from workbench.memory.blocks import QueryKeys, Skeletons
from workbench.memory.doubts import is_unreviewed
from workbench.memory.match import EXACT, IN_CONTEXT, LEAST_SCORE
from workbench.memory.scoring import FuzzyText
from workbench.memory.units import Unit, translations, with_ids
from workbench.text.codes import code_shape
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

_BATCH = 16
# Candidates come best first. Past these, one that would do better shares its words but hardly their order.
_MOST_CANDIDATES = 160
_SOURCES = """
    SELECT CASE source_language WHEN ?1 THEN source ELSE target END FROM units {}
    AND (source_language, target_language) IN (VALUES (?1, ?2), (?2, ?1)) ORDER BY id DESC
"""
_CORRECTED = """
    SELECT 1 FROM units AS old JOIN units AS new USING (source_key, source, source_language, target_language, context)
    WHERE old.id = ? AND new.source_codes IS old.source_codes AND new.target != old.target
    AND new.date > coalesce(old.date, 0) LIMIT 1
"""


def similar_sources(
    connection: sqlite3.Connection, blocks: list[tuple[int, Skeletons]], text: str, languages: LanguagePair, limit: int
) -> list[tuple[int, str]]:
    """The scores and texts of the `limit` stored sources most like this text, the best first."""
    query = FuzzyText(text)
    scores = {text: EXACT} if translations(connection, text, languages) else {}
    least = EXACT + 1 if len(scores) == limit else LEAST_SCORE
    wordings = [_candidates(blocks, each) for each in dict.fromkeys((query, query.body))]
    for ceiling, ids in merge(*wordings, reverse=True) if least <= EXACT else ():
        if min(ceiling, EXACT - 1) < least:
            break
        for (source,) in connection.execute(_SOURCES.format(with_ids(ids)), (languages.source, languages.target)):
            if source not in scores:
                scores[source] = query.score(FuzzyText(source), least)
        if len(scores) >= limit:
            least = max(least, sorted(scores.values())[-limit] + 1)
    best = sorted(scores.items(), key=lambda scored: -scored[1])[:limit]
    return [(score, source) for source, score in best if score >= LEAST_SCORE]


def current(
    connection: sqlite3.Connection, history: list[Unit], segment: TaggedText, score: int, context: str
) -> list[tuple[int, Unit]]:
    """Which of one source's translations to offer, best first: the newest, and one that fits the segment better."""
    shape = code_shape(segment)

    def fit(unit: Unit) -> int:
        if is_unreviewed(unit):
            return min(score, EXACT - 1)
        if code_shape(unit.source) != shape:
            return score - (score == EXACT or len(unit.source.codes) != len(shape))
        return IN_CONTEXT if score == EXACT and context and unit.context == context else score

    if not history:
        return []
    newest, fittest = history[0], max(history, key=fit)
    both = [fittest] if fittest.target.text == newest.target.text else [fittest, newest]
    scored = [(fit(unit), unit) for unit in both]
    # Read backwards, a translation that was since corrected is a source of its own, and must not pass for exact.
    return [
        (EXACT - 1 if score >= EXACT and connection.execute(_CORRECTED, (unit.id,)).fetchall() else score, unit)
        for score, unit in scored
    ]


def _candidates(blocks: list[tuple[int, Skeletons]], query: FuzzyText) -> Iterator[tuple[int, list[int]]]:
    """Batches of unit ids, each with the best score that it or any later batch could reach."""
    if not blocks or not query.forms:
        return
    keys = QueryKeys(query.forms)
    ranked = []
    for first, block in blocks:
        places, ceilings = block.ceilings(keys, LEAST_SCORE)
        ranked.append((ceilings << 48) + places + first)
    order = np.sort(np.concatenate(ranked))[: -_MOST_CANDIDATES - 1 : -1]
    for start in range(0, len(order), _BATCH):
        yield int(order[start]) >> 48, (order[start : start + _BATCH] & (1 << 48) - 1).tolist()
