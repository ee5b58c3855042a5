"""Reading CAMeL's database format into the columns that a lexicon is loaded from."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from workbench.errors import UserError
from workbench.language.letters import letters_of
from workbench.morphology.entries import Features, Values, lex_of
from workbench.progress import Progress, unreported

_HEADING = re.compile(r"^###([A-Z ]+)###[ \t]*$", re.MULTILINE)
_SECTIONS = ("PREFIXES", "SUFFIXES", "STEMS", "TABLE AB", "TABLE BC", "TABLE AC")
_OPEN_FEATURES = ("diac", "bw", "gloss", "lex", "root", "pattern")
_FEATURE = re.compile(rf" ({'|'.join(_OPEN_FEATURES)}):([^ ]*)")
_CLOSED_FEATURE = re.compile(rf" ({'|'.join(Features._fields)}):([^ ]+)")
# What the databases write where they have no root, pattern or gloss.
_NOTHING = frozenset(["NTWS", "O", "N1AN", "TBA", "NO_ANALYSIS"])
GUESS_KEY = "NOAN"

Row = tuple[str, str, str, str, str, str, Values, str, str, str, str]
"""The fields of a `LexiconEntry`, as a plain tuple."""


class Tables(NamedTuple):
    """Prefixes, suffixes and stems by key, and the categories that may follow each category."""

    prefixes: dict[str, list[Row]]
    suffixes: dict[str, list[Row]]
    stems: Mapping[str, list[Row]]
    prefix_stem: dict[str, set[str]]
    stem_suffix: dict[str, set[str]]
    prefix_suffix: dict[str, set[str]]


def read_database(text: str, progress: Progress = unreported) -> Tables:
    _, *parts = _HEADING.split(text.replace("\r\n", "\n").replace("\r", "\n"))
    sections = dict(zip(parts[::2], parts[1::2], strict=True))
    if "DEFINES" not in sections:
        raise UserError("this is not a CAMeL morphology database.")
    for name in _SECTIONS:
        if not sections.get(name, "").strip():
            raise UserError("the morphology database is cut short: it has no {section}.", section=name)
    return Tables(
        _entries(sections["PREFIXES"], unreported),
        _entries(sections["SUFFIXES"], unreported),
        _entries(sections["STEMS"], progress, are_stems=True),
        *(_compatible(sections[name]) for name in _SECTIONS[3:]),
    )


def _rows(section: str, separator: str | None, width: int, progress: Progress) -> Iterator[list[str]]:
    lines = [line for line in section.split("\n") if line.strip()]
    for number, line in enumerate(lines):
        if number % 2000 == 0:
            progress(number, len(lines))
        row = line.split(separator)
        if len(row) != width:
            raise _damaged(line)
        yield row


def _damaged(line: str) -> UserError:
    return UserError("the morphology database has a damaged line: {line!r}.", line=line[:60])


def _entries(section: str, progress: Progress, *, are_stems: bool = False) -> dict[str, list[Row]]:
    entries: dict[str, list[Row]] = {}
    # Equal strings and values become one object, which the cache then stores and loads once.
    shared = dict[Any, Any]().setdefault
    for key, category, analysis in _rows(section, "\t", 3, progress):
        found = {name: value for name, value in _FEATURE.findall(f" {analysis}") if value not in _NOTHING}
        closed = dict(_CLOSED_FEATURE.findall(f" {analysis}"))
        diac, bw, gloss, lemma, root, pattern = [found.get(name, "") for name in _OPEN_FEATURES]
        letters, lex = letters_of(diac), lex_of(lemma)
        if are_stems and "cm_stem" in analysis and not letters:
            continue  # Camel Morph may leave a whole stem to its buffers, and no word could be cut round it
        if are_stems and not ("pos" in closed and lemma and letters):
            raise _damaged(f"{key} {category} {analysis}")
        values = tuple(sorted(closed.items()))
        fields = key.strip(), category, diac, letters, bw, gloss, values, lemma, lex, root, pattern
        entries.setdefault(fields[0], []).append(tuple(map(shared, fields, fields)))
    return entries


def _compatible(section: str) -> dict[str, set[str]]:
    table: dict[str, set[str]] = {}
    shared = dict[str, str]().setdefault
    for first, second in _rows(section, None, 2, unreported):
        table.setdefault(first, set()).add(shared(second, second))
    return table
