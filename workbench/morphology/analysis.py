"""Arabic words and their readings: the one door to the lexicons and the ranker."""

import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType

from workbench.morphology.camel import CamelJudge
from workbench.morphology.disambiguator import Disambiguator
from workbench.morphology.lexicon import Lemma, Lexicon
from workbench.morphology.lexicons import Lexicons, Variety
from workbench.morphology.picks import NO_PICKS
from workbench.morphology.pins import Pins
from workbench.morphology.ranking import Ranker
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.progress import Progress, unreported
from workbench.storage.files import read_file, write_file
from workbench.storage.home import Home
from workbench.text.words import Token, tokens

NO_PINS: Pins = MappingProxyType({})
_LEADING_SHARE = 0.9


class Morphology:
    """Cheap to build, and safe to use from any thread. The first question loads the lexicon."""

    picks = NO_PICKS
    """A client's morphology has theirs."""
    latest_tailored: "Morphology | None" = None
    """That of the client who was last served. See `tailored`."""

    def __init__(self, home: Home) -> None:
        self.lexicons = Lexicons(home, self._unload)
        self._choice = home.folder("morphology") / "disambiguator.txt"
        self._disambiguator = self._saved_choice()
        self._camel: CamelJudge | None = None
        self._lock = threading.RLock()
        self._ranker: Ranker | None = None

    def prepare(self, progress: Progress = unreported) -> None:
        """Load the lexicons now, compiling them if this is their first use."""
        self._ready(progress)

    @property
    def is_ready(self) -> bool:
        return self._ranker is not None

    @property
    def disambiguator(self) -> Disambiguator:
        return self._disambiguator

    def use(self, disambiguator: Disambiguator, *, lasting: bool = True) -> None:
        """Rank with this one from now on. CAMeL's take seconds to load, and raise `UserError` without their data."""
        camel = None if disambiguator is Disambiguator.WORKBENCH else CamelJudge(disambiguator)
        if lasting:
            write_file(self._choice, disambiguator.value.encode())
        with self._lock:
            self._disambiguator, self._camel = disambiguator, camel

    def lexicon(self, variety: Variety = Variety.STANDARD) -> Lexicon | None:
        """The default lexicon of a variety, if there is one."""
        return self._ready().lexicons.get(variety)

    def analyse(self, text: str, *, english: str = "", pins: Pins = NO_PINS) -> list[AnalysedWord]:
        """Every token of a segment, read in context. `english` is the segment's other side, if it has one.

        A pinned reading comes first. A pin that names no reading of its token is ignored.
        """
        return self.analyse_tokens(tokens(text), english=english, pins=pins)

    def analyse_tokens(
        self,
        words: Sequence[Token],
        *,
        english: str = "",
        pins: Pins = NO_PINS,
        top: int | None = None,
        leading: Mapping[int, Reading] | None = None,
    ) -> list[AnalysedWord]:
        """`top` keeps only that many readings of each token, which is quicker.

        `leading` has readings from outside the lexicons, by their tokens' offsets, which go before the ranker's.
        """
        analysed = []
        rankings = self._ready().rank(
            [word.text for word in words], english, self._judge(), None if pins else top, self.picks
        )
        for token, ranked in zip(words, rankings, strict=True):
            if leading and (first := leading.get(token.start)) and first.word == token.text:
                others = [(reading, score * (1 - _LEADING_SHARE)) for reading, score in ranked]
                ranked[:] = [(first, _LEADING_SHARE), *others]
            pinned = _pinned([reading for reading, _ in ranked], pins[token.start]) if token.start in pins else None
            if pinned is not None:
                ranked.insert(0, ranked.pop(pinned))
            readings, scores = zip(*ranked[:top], strict=True)
            analysed.append(AnalysedWord(token.text, token.start, token.end, readings, scores, pinned is not None))
        return analysed

    def best_readings(self, sentences: Iterable[Sequence[str]]) -> Iterator[list[Reading]]:
        """The best reading in context of each token of each sentence: the fast way through a corpus."""
        return self._ready().best(sentences, self._judge(), self.picks)

    def fits(self, sentence: Sequence[str], trials: Sequence[tuple[int, str]]) -> list[float]:
        """How well each word would suit a place among a sentence's tokens. Only differences at one place count."""
        return self._ready().fits(sentence, trials) if trials else []

    def readings(self, word: str) -> tuple[Reading, ...]:
        """A token's readings out of context, likeliest first. An unknown word gets guesses."""
        return self._ready().readings(word)

    def likely_readings(self, word: str, least: float) -> list[tuple[Reading, float]]:
        """The readings whose probability out of context is `least` or more, best first. One may come twice."""
        return self._ready().likely(word, least, self.picks)

    def lemmas(self, word: str) -> tuple[str, ...]:
        """The vowelled lemmas that the Standard lexicon has for a word, likeliest first. Empty if it has none."""
        return self._ready().summary(word).lemmas

    def roots(self, word: str) -> tuple[str, ...]:
        return self._ready().summary(word).roots

    def is_known(self, word: str, *, exactly: bool = False) -> bool:
        """Whether the Standard lexicon reads a word; `exactly`, only with the right hamza, ya and ta marbuta."""
        summary = self._ready().summary(word)
        return summary.is_exact if exactly else bool(summary.lemmas)

    def commonness(self, reading: Reading) -> float:
        """How likely a listed reading's stem is, whatever its context, as a log with no fixed zero."""
        return self._ready().commonness(reading.stem)

    def forms(self, lemma: str, **features: str) -> list[Reading]:
        """Every form of a `lex` or a `lemma_id` that has these values, such as `num="p", prc2="0", enc0="0"`."""
        return self._ready().standard.forms(lemma, **features)

    def glossed(self, english: str) -> list[Lemma]:
        """The lemmas whose glosses hold one English word: those that mean just that first, then the commonest."""
        ranker, word = self._ready(), english.casefold()
        return sorted(
            ranker.standard.glossed(word),
            key=lambda lemma: (word not in map(str.casefold, lemma.senses), -ranker.frequency(lemma.lex, lemma.pos)),
        )

    def close(self) -> None:
        self._unload()

    def _saved_choice(self) -> Disambiguator:
        saved = read_file(self._choice) if self._choice.exists() else b""
        usable = (each for each in Disambiguator if each.value.encode() == saved and each.is_available)
        return next(usable, Disambiguator.WORKBENCH)

    def _judge(self) -> CamelJudge | None:
        with self._lock:
            if self._camel is None and self._disambiguator is not Disambiguator.WORKBENCH:
                self._camel = CamelJudge(self._disambiguator)
            return self._camel

    def _unload(self) -> None:
        with self._lock:
            self._ranker = self.latest_tailored = None

    def _ready(self, progress: Progress = unreported) -> Ranker:
        if (ranker := self._ranker) is not None:
            return ranker
        with self._lock:
            if self._ranker is None:
                defaults = [lexicon for lexicon in self.lexicons.installed() if lexicon.is_default]
                loaded = {each.variety: self.lexicons.load(each.name, progress) for each in defaults}
                self._ranker = Ranker(loaded)
            return self._ranker


def _pinned(readings: list[Reading], pin: str) -> int | None:
    """The pinned reading's place. A pin made under another lexicon finds the same lemma and vowels."""
    ids = [reading.id for reading in readings]
    if pin in ids:
        return ids.index(pin)
    return next((place for place, each in enumerate(ids) if each.split("|")[:2] == pin.split("|")[:2]), None)
