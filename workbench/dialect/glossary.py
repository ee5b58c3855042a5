"""Dialect words and their Standard equivalents: the shipped lists, and the user's own."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from workbench.dialect.identification import Dialect
from workbench.shipped import resource_rows
from workbench.text.script import bare, fold

LONGEST_PHRASE = 3
REGIONAL = str.maketrans("ڨڤگݣپچ", "ققققبج")


class Kind(Enum):
    WORD = auto()
    """Any word or phrase, as it stands."""
    NOUN = auto()
    PARTICIPLE = auto()
    PAST = auto()
    PRESENT = auto()


@dataclass(frozen=True, slots=True)
class DialectEntry:
    form: str
    standard: str
    dialect: Dialect | None
    """None if several dialects have it."""

    @property
    def dialects(self) -> tuple[Dialect, ...]:
        return (self.dialect,) if self.dialect else ()

    def suits(self, dialects: Collection[Dialect]) -> bool:
        return self.dialect is None or self.dialect in dialects


def key_of(word: str) -> str:
    return fold(word).translate(REGIONAL)


class Glossary:
    def __init__(self, own_rows: Iterable[Sequence[str]] = ()) -> None:
        self._entries: dict[tuple[Kind, str], list[DialectEntry]] = {}
        self._own = {entry for _, entry in self._add(own_rows, None)}
        for dialect in (*Dialect, None):
            self._add(resource_rows(f"dialect/{dialect.value if dialect else 'common'}.tsv"), dialect)

    def __iter__(self) -> Iterator[tuple[Kind, DialectEntry]]:
        return ((kind, entry) for (kind, _), entries in self._entries.items() for entry in entries)

    def entries(self, kind: Kind, key: str) -> Sequence[DialectEntry]:
        return self._entries.get((kind, key), ())

    def find(self, kind: Kind, key: str, dialects: Collection[Dialect]) -> DialectEntry | None:
        """The user's entry, or else the first of these dialects', a shared one, or another dialect's."""
        rank: dict[Dialect | None, int] = {dialect: len(dialects) - at for at, dialect in enumerate(dialects)}
        return max(
            self.entries(kind, key),
            key=lambda entry: (entry in self._own, rank.get(entry.dialect, 0), entry.dialect is None),
            default=None,
        )

    def _add(self, rows: Iterable[Sequence[str]], dialect: Dialect | None) -> list[tuple[Kind, DialectEntry]]:
        added = list(_parsed(rows, dialect))
        for kind, entry in added:
            self._entries.setdefault((kind, key_of(entry.form)), []).append(entry)
        return added


def _parsed(rows: Iterable[Sequence[str]], dialect: Dialect | None) -> Iterator[tuple[Kind, DialectEntry]]:
    section = "[word]"
    for forms, *rest in rows:
        if not rest:
            section = forms
            continue
        kinds = {"[noun]": [Kind.NOUN], "[participle]": [Kind.PARTICIPLE], "[verb]": [Kind.PAST, Kind.PRESENT]}
        for kind, stems in zip(kinds.get(section, [Kind.WORD]), forms.split("/"), strict=False):
            yield from ((kind, DialectEntry(bare(form).replace("_", " "), rest[0], dialect)) for form in stems.split())
