"""Camel Morph's databases, put into the conventions of Buckwalter's tables, which the ranker and the schemes follow."""

import re
from collections import Counter
from collections.abc import Mapping

from workbench.morphology.database import GUESS_KEY, Row, Tables
from workbench.morphology.entries import LexiconEntry, pos_in
from workbench.text.buckwalter import to_arabic

_LONG_A = re.compile(to_arabic("a(?=A)"))
# A buffer is the part of a stem that changes beside an affix, as the hamza of `sufarA'` does. It is tagged apart.
_BUFFER_AFTER = re.compile(r"/([^/+]+)\+([^/+]*)/STEM(?=\+|$)")
_BUFFER_BEFORE = re.compile(r"^([^/+]*)/STEM\+(?:\(null\))?")
_GUESSED = {"noun_prop": "N0", "noun": "Nall", "adj": "Nall"}


def is_camel_morph(tables: Tables) -> bool:
    return GUESS_KEY not in tables.stems and all(re.fullmatch(r"X\d+", category) for category in tables.stem_suffix)


def conventional(tables: Tables) -> Tables:
    stems = {key: list(map(_stem, rows)) for key, rows in tables.stems.items()}
    tables = tables._replace(prefixes=_affixes(tables.prefixes), suffixes=_affixes(tables.suffixes), stems=stems)
    stems[GUESS_KEY] = _open_stems(tables)
    return tables


def _affixes(table: Mapping[str, list[Row]]) -> dict[str, list[Row]]:
    return {key: [(*row[:4], _unbuffered(row[4]), *row[5:]) for row in rows] for key, rows in table.items()}


def _stem(row: Row) -> Row:
    key, category, diac, letters, bw, gloss, values, lemma_id, lex, root, pattern = row
    diac, bw, lemma_id, lex = (_LONG_A.sub("", form) for form in (diac, _unbuffered(bw), lemma_id, lex))
    return key, category, diac, letters, bw, gloss, values, lemma_id, lex, root, pattern


def _unbuffered(bw: str) -> str:
    return _BUFFER_BEFORE.sub(r"\1", _BUFFER_AFTER.sub(r"\2/\1", bw)) if "/STEM" in bw else bw


def _open_stems(tables: Tables) -> list[Row]:
    """It has none for unknown words, which are given the affixes of the commonest category of their class."""
    stems = (LexiconEntry._make(row) for rows in tables.stems.values() for row in rows)
    kinds = Counter((pos_in(stem), stem.category, stem.values) for stem in stems)
    found: dict[str, Row] = {}
    for (pos, model, values), _ in kinds.most_common():
        if pos in _GUESSED and pos not in found:
            category, bw = _GUESSED[pos], f"{GUESS_KEY}/{pos.upper()}"
            tables.stem_suffix.setdefault(category, set()).update(tables.stem_suffix.get(model, ()))
            for followers in (each for each in tables.prefix_stem.values() if model in each):
                followers.add(category)
            found[pos] = GUESS_KEY, category, GUESS_KEY, GUESS_KEY, bw, "", values, f"{GUESS_KEY}_0", GUESS_KEY, "", ""
    return list(found.values())
