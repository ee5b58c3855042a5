"""What the workbench adds to a lexicon built on Buckwalter's tables: word classes, moods, passives, roots and words."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import cast

from workbench.language.letters import TA_MARBUTA, letters_of
from workbench.morphology import builtin
from workbench.morphology.camel_morph import conventional, is_camel_morph
from workbench.morphology.corrections import corrected
from workbench.morphology.database import GUESS_KEY, Row, Tables, read_database
from workbench.morphology.energetic import energetic_affixes
from workbench.morphology.entries import LexiconEntry, with_values
from workbench.morphology.imperatives import ENDINGS, imperatives
from workbench.morphology.passives import add_passive_categories, passives
from workbench.morphology.roots import pattern
from workbench.morphology.supplement import SUPPLEMENT, LemmaFacts, lemma_facts
from workbench.morphology.tags import affix_features
from workbench.morphology.word_classes import reclassed
from workbench.shipped import RESOURCES, resource_rows
from workbench.text.buckwalter import to_arabic, to_buckwalter
from workbench.text.script import DIACRITICS

_TABLES = (
    "buckwalter-extra.tsv",
    "buckwalter-traits.tsv",
    "english-participles.tsv",
    "fused-words.tsv",
    "roots.tsv",
    "stem-corrections.tsv",
    "word-classes.tsv",
)
_SUPPLEMENTS = ("words.tsv.xz", "lemmas.tsv.xz")
_BUCKWALTERS_CATEGORIES = frozenset(["Nall", "Ndip", "IV_0hAnn", "CV_V", "FW-Wa"])


@cache
def enrichment_digest() -> str:
    paths = [*(RESOURCES / "morphology" / name for name in _TABLES), *(SUPPLEMENT / name for name in _SUPPLEMENTS)]
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()


def enriched(tables: Tables) -> Tables:
    """Any other lexicon comes back as it is, but for Camel Morph's conventions."""
    if is_camel_morph(tables):
        return conventional(tables)
    if not _BUCKWALTERS_CATEGORIES.issubset(tables.stem_suffix):
        return tables
    ours = read_database(builtin.database(builtin.extra_lemmas()))
    _add_endings(tables, ours)
    _add_imperative_endings(tables, ours)
    _add_first_person_jussives(tables)
    add_passive_categories(tables)
    for table, affixes in zip((tables.prefixes, tables.suffixes), energetic_affixes(tables, ours), strict=True):
        for key, rows in _by_key(affixes).items():
            table.setdefault(key, []).extend(rows)
    stems = list(map(corrected, _entries(tables.stems)))
    stems += _new_stems(stems, _entries(ours.stems))
    stems = _with_passives_and_roots(stems)
    commands = {(stem.lemma_id, stem.letters) for stem in stems if stem.category.startswith("CV")}
    stems += [new for stem in stems for new in imperatives(stem) if (new.lemma_id, new.letters) not in commands]
    lemmas: dict[str, list[LexiconEntry]] = {}
    for stem in stems:
        lemmas.setdefault(stem.lex, []).append(stem)
    guesses = lemmas.pop(GUESS_KEY, [])
    return tables._replace(stems=_by_key([*guesses, *(stem for lemma in lemmas.values() for stem in reclassed(lemma))]))


def _new_stems(stems: list[LexiconEntry], extra: list[LexiconEntry]) -> Iterator[LexiconEntry]:
    listed = {(stem.lex, stem.diac, stem.category, stem.gloss) for stem in stems}
    for stem in extra:
        if stem.key != GUESS_KEY and (stem.lex, stem.diac, stem.category, stem.gloss) not in listed:
            is_broken_plural = stem.category.removesuffix("_L") in ("N", "Ndip") and stem.diac != stem.lex
            plural = {"num": "p", "gen": "f" if stem.lex.endswith(TA_MARBUTA) else "m"} if is_broken_plural else {}
            yield stem._replace(values=with_values(stem.values, *plural.items()))


def _with_passives_and_roots(stems: list[LexiconEntry]) -> list[LexiconEntry]:
    known, unknown = lemma_facts(), LemmaFacts()
    verbs: dict[str, list[LexiconEntry]] = {}
    for stem in stems:
        if stem.category.startswith(("PV", "IV")) and stem.key != GUESS_KEY:
            verbs.setdefault(stem.lemma_id, []).append(stem)
    added = [new for name, verb in verbs.items() for new in passives(verb, known.get(name, unknown).is_transitive)]
    own = {to_arabic(lex): root for root, lemmas in resource_rows("morphology/roots.tsv") for lex in lemmas.split()}
    return [_rooted(stem, own.get(stem.lex) or known.get(stem.lemma_id, unknown).root) for stem in stems + added]


def _rooted(stem: LexiconEntry, root: str) -> LexiconEntry:
    written = to_arabic(".".join(root)) or stem.root
    if (written == stem.root and (stem.pattern or not written)) or ("pos", "noun_prop") in stem.values:
        return stem
    radicals = to_buckwalter(written).replace(".", "")
    return stem._replace(root=written, pattern=to_arabic(pattern(radicals, to_buckwalter(stem.diac))))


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
