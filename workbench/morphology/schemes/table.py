"""The desegmenter's table: how each stem and pronoun were written together in a corpus."""

import lzma
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from workbench.morphology.reading import Reading
from workbench.morphology.schemes.notation import Normalisation
from workbench.morphology.schemes.parts import parts_of
from workbench.shipped import MODELS
from workbench.storage.files import read_file, write_file
from workbench.text.buckwalter import to_arabic

STATISTICS = MODELS / "desegmenter"

_KEY = re.compile(r"[^\t\n]+(?=\t)")
_PIECE = 100_000
"""How much text is reduced in one call, which holds the interpreter lock."""
_HAMZAS = to_arabic("'>&}")
_OUTER_PROCLITICS = frozenset(to_arabic("w f b k l s Al").split())


class Body(NamedTuple):
    """A word without its proclitics: as it is `written`, and as D3 splits it."""

    written: str
    base: str
    pronoun: str

    @property
    def seat(self) -> str:
        """The letter that a final hamza takes before the pronoun. It shows the word's case."""
        return self.written[len(self.base) - 1] if self.pronoun and self.base[-1:] in tuple(_HAMZAS) else ""

    def units(self, proclitics: tuple[str, ...]) -> tuple[str, ...]:
        """What the language model sees: D3's tokens, with a hamza's seat next to the words that govern it."""
        seat = [f"({self.seat})"] * bool(self.seat)
        return (*[f"{each}+" for each in proclitics], *seat, self.base, *[f"+{self.pronoun}"] * bool(self.pronoun))


def body_of(reading: Reading) -> tuple[tuple[str, ...], Body]:
    """A reading's proclitics, and the rest of it."""
    parts = parts_of(reading)
    taken = parts.leading(_OUTER_PROCLITICS)
    return parts.proclitics[:taken], Body(parts.hosts[taken], parts.bases[taken], parts.pronoun)


class Table:
    """Rows are found by their fully reduced spelling, whole or as `base+pronoun`, and parsed only then."""

    def __init__(self, path: Path) -> None:
        self._text = lzma.decompress(read_file(path)).decode()
        pieces = (self._text[start : start + _PIECE] for start in range(0, len(self._text), _PIECE))
        keys = _KEY.finditer("".join(Normalisation.FULLY_REDUCED.apply(piece) for piece in pieces))
        # Two arrays take far less memory than a dictionary of rows.
        index = np.fromiter(((hash(key[0]), key.start()) for key in keys), np.dtype((np.int64, 2)))
        self._hashes, self._places = np.ascontiguousarray(index[np.argsort(index[:, 0], kind="stable")].T)

    def find(self, base: str, pronoun: str) -> dict[Body, int]:
        """The bodies that could be meant, whatever their hamza, ya and ta marbuta, and how often each was seen."""
        found, text = {}, self._text
        key = hash(Normalisation.FULLY_REDUCED.apply(f"{base}+{pronoun}" if pronoun else base))
        for place in self._places[self._hashes.searchsorted(key) : self._hashes.searchsorted(key, "right")].tolist():
            end = text.find("\n", place)
            row = text[text.rfind("\n", 0, place) + 1 : end if end > 0 else None]
            written, *split, count = row.split("\t")
            found[Body(written, *(split[0].split("+") if split else (written, "")))] = int(count)
        return found


def times_seen(base: str) -> int:
    """How often the shipped table's corpus had a word in just this spelling, with any proclitics and no pronoun."""
    return sum(count for body, count in shipped_table().find(base, "").items() if body.written == base)


@cache
def shipped_table() -> Table:
    """One copy for the whole process."""
    return Table(STATISTICS / "table.tsv.xz")


def write_table(path: Path, counts: Mapping[Body, int]) -> None:
    rows = (
        f"{body.written}\t{body.base}+{body.pronoun}\t{count}" if body.pronoun else f"{body.written}\t{count}"
        for body, count in sorted(counts.items())
    )
    write_file(path, lzma.compress("\n".join(rows).encode()))
