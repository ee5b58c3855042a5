"""The readings that the user has picked, which count towards the same word in later sentences."""

from typing import NamedTuple

import numpy as np

from workbench.errors import Phrase
from workbench.language.letters import letters_of
from workbench.morphology.network import Floats
from workbench.morphology.reading import Reading
from workbench.storage.database import Store
from workbench.storage.home import Home

_STEM_LEAD = 2.0
"""How far a picked stem starts ahead of the word's others, in nats. A telling context can still overrule it."""
_READING_LEAD = 5.0
_MIGRATIONS = [
    """
    CREATE TABLE picks (
        word TEXT NOT NULL, after TEXT NOT NULL, lemma TEXT NOT NULL, pos TEXT NOT NULL, stem TEXT NOT NULL,
        reading TEXT NOT NULL, client TEXT NOT NULL, UNIQUE (word, after)
    )
    """
]


class Pick(NamedTuple):
    """`after` is the word that came before."""

    after: str
    lemma_id: str
    pos: str
    stem: str
    reading_id: str

    def has_stem_of(self, reading: Reading) -> bool:
        return (self.lemma_id, self.pos, self.stem) == (reading.lemma_id, reading.pos, reading.stem.diac)


class Picks:
    def __init__(self, home: Home) -> None:
        remedy = Phrase("Delete it: it holds only your earlier choices of words and readings.")
        self._store = Store(home.folder("morphology") / "picks.db", _MIGRATIONS, remedy)
        self._load()

    def __bool__(self) -> bool:
        return bool(self._by_word)

    def of(self, word: str) -> list[Pick]:
        """The latest last."""
        return self._by_word.get(letters_of(word), [])

    def remember(self, reading: Reading, after: str, client: str) -> None:
        pick = Pick(letters_of(after), reading.lemma_id, reading.pos, reading.stem.diac, reading.id)
        self._change("REPLACE INTO picks VALUES (?, ?, ?, ?, ?, ?, ?)", letters_of(reading.word), *pick, client)

    def forget(self, word: str) -> None:
        self._change("DELETE FROM picks WHERE word = ?", letters_of(word))

    def forget_client(self, client: str) -> None:
        self._change("DELETE FROM picks WHERE client = ?", client)
        self._store.scrub()

    def close(self) -> None:
        self._store.close()

    def _change(self, statement: str, *values: str) -> None:
        with self._store.writing() as db:
            db.execute(statement, values)
        self._load()

    def _load(self) -> None:
        by_word: dict[str, list[Pick]] = {}
        with self._store.reading() as db:
            for word, *pick, _ in db.execute("SELECT * FROM picks ORDER BY rowid"):
                by_word.setdefault(word, []).append(Pick(*pick))
        self._by_word = by_word


def favour(picks: list[Pick], after: str, readings: list[Reading], priors: Floats, context: Floats) -> None:
    """Raise the priors of one word's readings by its picks. A reading that typed vowels rule out stays out."""
    possible = np.array([reading.typed_disagreement < 1 for reading in readings])
    same_stem = possible & [picks[-1].has_stem_of(reading) for reading in readings]
    if same_stem.any() and not same_stem.all():
        priors[same_stem] += max(0, priors[~same_stem].max() + _STEM_LEAD - priors[same_stem].max())
    for pick in picks:
        if pick.after == letters_of(after):
            same = possible & [reading.id == pick.reading_id for reading in readings]
            priors[same] = (priors + context).max() + _READING_LEAD - context[same]
