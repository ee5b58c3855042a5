"""The morphology as one client's work sees it: with their own words and glosses, and the readings that they picked."""

import threading
from collections.abc import Sequence
from dataclasses import replace

from workbench.morphology.analysis import Morphology
from workbench.morphology.camel import CamelJudge
from workbench.morphology.disambiguator import Disambiguator
from workbench.morphology.own_stems import is_named, settled, with_own_words
from workbench.morphology.own_words import Change, OwnWord, own_words
from workbench.morphology.picks import Picks, picks_of
from workbench.morphology.ranking import Ranker
from workbench.progress import Progress, unreported
from workbench.storage.choices import Choices


class Tailored(Morphology):
    """Shares the lexicons and the network with the plain one, which sees nothing of the client's."""

    def __init__(self, plain: Morphology, words: Sequence[OwnWord], picks: Picks) -> None:
        self.lexicons, self.words, self.picks = plain.lexicons, words, picks
        self._plain = plain
        self._lock = threading.RLock()
        self._rankers: tuple[Ranker, Ranker] | None = None
        """The plain one, and the client's own that was made from it."""

    @property
    def is_ready(self) -> bool:
        return self._plain.is_ready

    @property
    def disambiguator(self) -> Disambiguator:
        return self._plain.disambiguator

    def use(self, disambiguator: Disambiguator, *, lasting: bool = True) -> None:
        self._plain.use(disambiguator, lasting=lasting)

    def close(self) -> None:
        self._rankers = None

    def _judge(self) -> CamelJudge | None:
        return self._plain._judge()

    def _ready(self, progress: Progress = unreported) -> Ranker:
        plain = self._plain._ready(progress)
        if not self.words:
            return plain
        with self._lock:
            if self._rankers is None or self._rankers[0] is not plain:
                self._rankers = plain, plain.with_lexicon(with_own_words(plain.standard, self.words))
            return self._rankers[1]


def tailored(plain: Morphology, choices: Choices, client: str | None) -> Morphology:
    """The same object until the client's choices change, and the plain one for a client who has made none."""
    words, picks = own_words(choices, client), picks_of(choices, client)
    if not (words or picks):
        return plain
    latest = plain.latest_tailored
    if not isinstance(latest, Tailored) or latest.words is not words or latest.picks is not picks:
        former, latest = latest, Tailored(plain, words, picks)
        if isinstance(former, Tailored) and former.words is words:  # a new pick leaves the lexicon as it was
            latest._rankers = former._rankers
        plain.latest_tailored = latest
    return latest


def checked(plain: Morphology, word: OwnWord, earlier: Sequence[OwnWord] = ()) -> OwnWord:
    """An entry as it is stored. Raises `UserError` if it cannot be used."""
    if word.change is Change.GLOSS:
        # The gloss of the user's own word is a part of that word's entry.
        named = (each for each in earlier if each.change is not Change.GLOSS and is_named(each, word.word))
        word = next((replace(each, gloss=word.gloss) for each in named), word)
    return settled(plain._ready(), word)
