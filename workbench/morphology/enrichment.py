"""What the workbench adds to a lexicon built on Buckwalter's tables: word classes, imperatives, moods and new words."""

import hashlib
from collections.abc import Iterable, Mapping
from functools import cache
from typing import cast

from workbench.language.letters import letters_of
from workbench.morphology import builtin
from workbench.morphology.corrections import corrected
from workbench.morphology.database import GUESS_KEY, Row, Tables, read_database
from workbench.morphology.entries import LexiconEntry
from workbench.morphology.imperatives import ENDINGS, imperatives
from workbench.morphology.tags import affix_features
from workbench.morphology.word_classes import reclassed
from workbench.shipped import RESOURCES
from workbench.text.script import DIACRITICS

_TABLES = (
    "buckwalter-extra.tsv",
    "buckwalter-traits.tsv",
    "fused-words.tsv",
    "stem-corrections.tsv",
    "word-classes.tsv",
)
_BUCKWALTERS_CATEGORIES = frozenset(["Nall", "Ndip", "IV_0hAnn", "CV_V", "FW-Wa"])


@cache
def enrichment_digest() -> str:
    return hashlib.sha256(b"".join((RESOURCES / "morphology" / name).read_bytes() for name in _TABLES)).hexdigest()


def enriched(tables: Tables) -> Tables:
    """Any other lexicon comes back as it is."""
    if not _BUCKWALTERS_CATEGORIES.issubset(tables.stem_suffix):
        return tables
    ours = read_database(builtin.database(builtin.extra_lemmas()))
    _add_endings(tables, ours)
    _add_imperative_endings(tables, ours)
    _add_first_person_jussives(tables)
    stems = list(map(corrected, _entries(tables.stems)))
    listed = {(stem.lex, stem.gloss) for stem in stems}
    stems += [stem for stem in _entries(ours.stems) if stem.key != GUESS_KEY and (stem.lex, stem.gloss) not in listed]
    commands = {(stem.lemma_id, stem.letters) for stem in stems if stem.category.startswith("CV")}
    stems += [new for stem in stems for new in imperatives(stem) if (new.lemma_id, new.letters) not in commands]
    lemmas: dict[str, list[LexiconEntry]] = {}
    for stem in stems:
        lemmas.setdefault(stem.lex, []).append(stem)
    guesses = lemmas.pop(GUESS_KEY, [])
    return tables._replace(stems=_by_key([*guesses, *(stem for lemma in lemmas.values() for stem in reclassed(lemma))]))


def _add_endings(tables: Tables, ours: Tables) -> None:
    """Give a lexicon the moods and diptote cases that it lacks."""
    known = {suffix.category for suffix in _entries(tables.suffixes)}
    endings = [
        suffix
        for suffix in _entries(ours.suffixes)
        if suffix.category not in known and ("/IVSUFF_MOOD" in suffix.bw or suffix.category.startswith("Suff-0:"))
    ]
    added = {ending.category for ending in endings}
    for theirs, allowed in ((tables.stem_suffix, ours.stem_suffix), (tables.prefix_suffix, ours.prefix_suffix)):
        for category, followers in theirs.items():
            followers.update(allowed.get(category, set()) & added)
    _separate_future(tables, ours, added)
    for key, rows in _by_key(endings).items():
        tables.suffixes.setdefault(key, []).extend(rows)


def _add_imperative_endings(tables: Tables, ours: Tables) -> None:
    command = next(suffix for suffix in _entries(ours.suffixes) if suffix.category == "CVSuff-o")
    prefixes = [prefix for prefix, categories in tables.prefix_stem.items() if "CV" in categories]
    for diac, person, stems in ENDINGS:
        category, tag = f"CVSuff-{person}", f"CVSUFF_SUBJ:{person}"
        values = tuple(sorted(affix_features([("", tag)], before_stem=False).items()))
        letters, bw = letters_of(diac), f"{diac.lstrip(DIACRITICS) or '(null)'}/{tag}"
        ending = LexiconEntry(letters, category, diac, letters, bw, command.gloss, values)
        tables.suffixes.setdefault(letters, []).extend(_by_key([ending])[letters])
        for stem in stems:
            tables.stem_suffix.setdefault(stem, set()).add(category)
        for prefix in prefixes:
            tables.prefix_stem[prefix].update(stems)
            tables.prefix_suffix.setdefault(prefix, set()).add(category)


def _add_first_person_jussives(tables: Tables) -> None:
    """The tables give a hollow verb's short stem every person but the first, as in `lam >akun`."""
    for prefix, stems in tables.prefix_stem.items():
        if prefix.startswith(("IVPref-AnA", "IVPref-nHn")):
            stems.update([stem.replace("IV_V", "IV_C") for stem in stems if stem.startswith("IV_V")])


def _separate_future(tables: Tables, ours: Tables, moods: set[str]) -> None:
    """The future takes only the indicative, so its prefixes need categories of their own."""
    prefixes = []
    for prefix in _entries(tables.prefixes):
        future = f"{prefix.category}:will"
        is_future = "FUT_PART" in prefix.bw and future in ours.prefix_suffix
        prefixes.append(prefix._replace(category=future) if is_future else prefix)
        if is_future:
            tables.prefix_stem[future] = tables.prefix_stem.get(prefix.category, set())
            tables.prefix_suffix[future] = tables.prefix_suffix.get(prefix.category, set()) - (
                moods - ours.prefix_suffix[future]
            )
    tables.prefixes.update(_by_key(prefixes))


def _entries(table: Mapping[str, list[Row]]) -> list[LexiconEntry]:
    return [LexiconEntry._make(row) for rows in table.values() for row in rows]


def _by_key(entries: Iterable[LexiconEntry]) -> dict[str, list[Row]]:
    table: dict[str, list[Row]] = {}
    for entry in dict.fromkeys(entries):
        table.setdefault(entry.key, []).append(cast(Row, tuple(entry)))
    return table
