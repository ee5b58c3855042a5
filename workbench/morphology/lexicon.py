"""Analysis and generation over one compiled database. The readings are those of camel-tools' analyser."""

import re
from collections import ChainMap
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, cast

from workbench.language.letters import TA_MARBUTA, letters_of
from workbench.morphology.database import GUESS_KEY, Tables
from workbench.morphology.english import passive_gloss
from workbench.morphology.entries import ENERGETIC, LISTED_GLOSS, NO_AFFIX, LexiconEntry, key_of, lex_of, merged, pos_in
from workbench.morphology.reading import Reading, Source, senses_of

Affixes = tuple[tuple[LexiconEntry, LexiconEntry], ...]
Match = tuple[LexiconEntry, Affixes]
"""A stem found in a word, with every prefix and suffix that can spell the rest of the word around it."""

_GLOSS_WORD = re.compile(r"[^\W_]+")
_GUESSED = [("noun_prop", "N0"), ("noun", "Nall"), ("adj", "Nall"), ("verb", "PV"), ("verb", "IV")]
_NAME = LexiconEntry("", "", "", "", f"{GUESS_KEY}/NOUN_PROP", "", (("pos", "noun_prop"),))
_SHORTEST_GUESSED_STEM = 3
NO_AFFIXES: Affixes = ((NO_AFFIX, NO_AFFIX),)
_NO_CATEGORIES: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Lemma:
    id: str
    lex: str
    pos: str
    root: str
    senses: tuple[str, ...]


class Lexicon:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._prefixes = {key: [LexiconEntry(*row) for row in rows] for key, rows in tables.prefixes.items()}
        self._suffixes = {key: [LexiconEntry(*row) for row in rows] for key, rows in tables.suffixes.items()}
        self._longest_prefix = max(map(len, self._prefixes))
        self._longest_suffix = max(map(len, self._suffixes))
        self._stems: dict[str, list[LexiconEntry]] = {}
        self._affixes: dict[tuple[str, str, str], Affixes] = {}
        # Inflecting a term asks for the same few sets of clitics again and again.
        self._fitting = lru_cache(256)(self._affixes_that_fit)

    def matches(self, letters: str) -> list[Match]:
        key = key_of(letters)
        known = self._tables.stems.keys()
        return [
            (stem, affixes)
            for start, end in self._cuts(key)
            if key[start:end] in known
            for stem in self._stems_at(key[start:end])
            if (affixes := self._around(key[:start], stem.category, key[end:]))
        ]

    def guesses(self, letters: str, *, only_names: bool = False) -> list[Match]:
        """An unknown word as a name, noun, adjective or verb, with each set of affixes that it could have."""
        key = key_of(letters)
        open_stems = self._open_stems[: 1 if only_names else None]
        guesses = [
            (_guessed(stem, letters[start:end], letters[end:]), affixes)
            for start, end in self._cuts(key)
            if end - start >= min(_SHORTEST_GUESSED_STEM, len(key))
            for stem in open_stems
            if (affixes := self._around(key[:start], stem.category, key[end:]))
        ]
        return guesses or [(_guessed(_NAME, letters, ""), NO_AFFIXES)]

    def readings(self, word: str) -> list[Reading]:
        """In the database's order, without guesses."""
        return _readings(word, self.matches(letters_of(word)), Source.LEXICON)

    def guessed_readings(self, word: str) -> list[Reading]:
        return _readings(word, self.guesses(letters_of(word)), Source.GUESS)

    def stems(self, lemma: str) -> list[LexiconEntry]:
        """The stems of a lemma, given with or without its sense number."""
        return [
            stem
            for key in self._keys_by_lemma.get(lex_of(lemma), "").split()
            for stem in self._stems_at(key)
            if lemma in (stem.lemma_id, stem.lex)
        ]

    def forms(self, lemma: str, **features: str) -> list[Reading]:
        """Every form of a lemma that has these feature values, each spelled as the lexicon spells it."""
        prefixes, suffixes = self._fitting(**features)
        forms: dict[tuple[str, ...], Reading] = {}
        for stem in self.stems(lemma):
            for prefix, suffix in self._compatible(prefixes, stem.category, suffixes):
                values = merged(prefix.values, stem.values, suffix.values)
                if all(getattr(values, name) == value for name, value in features.items()):
                    written = stem._replace(key=key_of(stem.letters))
                    form = Reading(prefix.letters + stem.letters + suffix.letters, prefix, written, suffix, values)
                    forms.setdefault((stem.lemma_id, prefix.diac, stem.diac, suffix.diac, *values), form)
        return list(forms.values())

    def glossed(self, english: str) -> list[Lemma]:
        """The lemmas whose glosses hold this English word, in any letter case."""
        lemmas: dict[tuple[str, str], Lemma] = {}
        word = english.casefold()
        keys = self._keys_by_gloss_word.get(word, "").split()
        for stem in (stem for key in keys for stem in self._stems_at(key) if word in _gloss_words(stem)):
            pos = pos_in(stem)
            lemmas.setdefault(
                (stem.lemma_id, pos), Lemma(stem.lemma_id, stem.lex, pos, stem.root, senses_of(stem.gloss))
            )
        return list(lemmas.values())

    @property
    def categories(self) -> Container[str]:
        return self._tables.stem_suffix

    def extended(self, stems: Sequence[LexiconEntry], glosses: Mapping[str, str]) -> "Lexicon":
        """Another lexicon, with these stems too and with these glosses by `lemma_id`."""
        changed: dict[str, list[LexiconEntry]] = {}
        for key in {stem.key for stem in (*stems, *(each for lemma in glosses for each in self.stems(lemma)))}:
            rows = [*self._stems_at(key), *(stem for stem in stems if stem.key == key)]
            changed[key] = [_glossed(row, glosses[row.lemma_id]) if row.lemma_id in glosses else row for row in rows]
        return _Extended(self, changed)

    def all_stems(self) -> Iterator[LexiconEntry]:
        return (LexiconEntry._make(row) for key, rows in self._tables.stems.items() if key != GUESS_KEY for row in rows)

    def forget_look_ups(self) -> None:
        """Free the stems, affixes and features that look-ups have unpacked. They are unpacked again when needed."""
        self._stems.clear()
        self._affixes.clear()
        merged.cache_clear()

    def _affixes_that_fit(self, **features: str) -> list[list[LexiconEntry]]:
        return [
            [affix for affixes in table.values() for affix in affixes if _clitics_fit(affix, features)]
            for table in (self._prefixes, self._suffixes)
        ]

    def _cuts(self, key: str) -> list[tuple[int, int]]:
        size = len(key)
        ends = [end for end in range(max(1, size - self._longest_suffix), size + 1) if key[end:] in self._suffixes]
        starts = [start for start in range(min(self._longest_prefix + 1, size)) if key[:start] in self._prefixes]
        return [(start, end) for start in starts for end in ends if start < end]

    def _stems_at(self, key: str) -> list[LexiconEntry]:
        stems = self._stems.get(key)
        if stems is None:
            stems = self._stems.setdefault(key, list(map(LexiconEntry._make, self._tables.stems.get(key, ()))))
        return stems

    def _around(self, prefix: str, category: str, suffix: str) -> Affixes:
        affixes = self._affixes.get((prefix, category, suffix))
        if affixes is None:
            found = self._compatible(self._prefixes[prefix], category, self._suffixes[suffix])
            affixes = self._affixes.setdefault((prefix, category, suffix), found)
        return affixes

    def _compatible(self, prefixes: list[LexiconEntry], category: str, suffixes: list[LexiconEntry]) -> Affixes:
        tables = self._tables
        after_stem = tables.stem_suffix.get(category, _NO_CATEGORIES)
        suffixes = [suffix for suffix in suffixes if suffix.category in after_stem]
        return tuple(
            (prefix, suffix)
            for prefix in prefixes
            if category in tables.prefix_stem.get(prefix.category, _NO_CATEGORIES)
            for suffix in suffixes
            if suffix.category in tables.prefix_suffix.get(prefix.category, _NO_CATEGORIES)
        )

    @cached_property
    def _open_stems(self) -> list[LexiconEntry]:
        stems = {(pos_in(stem), stem.category): stem for stem in self._stems_at(GUESS_KEY)}
        return [stems[kind] for kind in _GUESSED if kind in stems]

    @cached_property
    def _keys_by_lemma(self) -> Mapping[str, str]:
        return _index(self.all_stems(), lambda stem: [stem.lex])

    @cached_property
    def _keys_by_gloss_word(self) -> Mapping[str, str]:
        return _index(self.all_stems(), _gloss_words)


class _Extended(Lexicon):
    """Reads through to another lexicon, and shares its indexes."""

    def __init__(self, base: Lexicon, changed: Mapping[str, list[LexiconEntry]]) -> None:
        stems = ChainMap[str, Any](dict(changed), cast(Any, base._tables.stems))
        super().__init__(base._tables._replace(stems=stems))
        self._base, self._changed = base, [stem for stems in changed.values() for stem in stems]

    @cached_property
    def _keys_by_lemma(self) -> Mapping[str, str]:
        return self._over(self._base._keys_by_lemma, lambda stem: [stem.lex])

    @cached_property
    def _keys_by_gloss_word(self) -> Mapping[str, str]:
        return self._over(self._base._keys_by_gloss_word, _gloss_words)

    def _over(self, base: Mapping[str, str], terms: Callable[[LexiconEntry], list[str]]) -> Mapping[str, str]:
        own = _index(self._changed, terms).items()
        joined = {term: " ".join(dict.fromkeys(f"{base.get(term, '')} {keys}".split())) for term, keys in own}
        return ChainMap(joined, cast(Any, base))


def _index(stems: Iterable[LexiconEntry], terms: Callable[[LexiconEntry], list[str]]) -> dict[str, str]:
    """The keys of the stems that have each term, joined by spaces, which takes far less memory than lists."""
    index: dict[str, list[str]] = {}
    for stem in stems:
        for term in terms(stem):
            index.setdefault(term, []).append(stem.key)
    return {term: " ".join(dict.fromkeys(keys)) for term, keys in index.items()}


def _glossed(stem: LexiconEntry, gloss: str) -> LexiconEntry:
    values = tuple(sorted([*stem.values, (LISTED_GLOSS, stem.gloss)]))
    return stem._replace(gloss=passive_gloss(gloss) if ("vox", "p") in stem.values else gloss, values=values)


def _readings(word: str, matches: list[Match], source: Source) -> list[Reading]:
    return [
        Reading(word, prefix, stem, suffix, merged(prefix.values, stem.values, suffix.values), source)
        for stem, affixes in matches
        for prefix, suffix in affixes
    ]


def _gloss_words(stem: LexiconEntry) -> list[str]:
    return _GLOSS_WORD.findall(stem.gloss.casefold())


def _clitics_fit(affix: LexiconEntry, features: dict[str, str]) -> bool:
    is_unwanted = ENERGETIC in affix.values and ENERGETIC not in features.items()
    return not is_unwanted and all(
        features.get(name, value) == value
        for name, value in affix.values
        if name.startswith(("prc", "enc")) and value not in ("0", "na", "-")
    )


def _guessed(open_stem: LexiconEntry, letters: str, ending: str) -> LexiconEntry:
    is_feminine_noun = ending == TA_MARBUTA and ("pos", "noun") in open_stem.values
    lex = letters + TA_MARBUTA * is_feminine_noun
    # Only once: looking for a second, CPython 3.11 can read past its buffer and crash.
    bw = open_stem.bw.replace(GUESS_KEY, letters, 1)
    return LexiconEntry(
        key_of(letters), open_stem.category, letters, letters, bw, "", open_stem.values, f"{lex}_0", lex
    )
