"""How much of a text is new to a corpus or a memory."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass

from workbench.memory.memory import Memory
from workbench.memory.stems import forms, stem_and_skeleton
from workbench.progress import Progress, unreported
from workbench.text.languages import LanguagePair

_PROGRESS_EVERY = 1000


@dataclass(frozen=True)
class Coverage:
    words: Counter[str]
    unknown: Counter[str]

    @property
    def word_rate(self) -> float:
        """The percentage of running words that are unknown."""
        return 100 * self.unknown.total() / max(1, self.words.total())

    @property
    def type_rate(self) -> float:
        """The percentage of different words that are unknown."""
        return 100 * len(self.unknown) / max(1, len(self.words))


@dataclass(frozen=True)
class MemoryCoverage:
    forms: Coverage
    """Spelling, letter case and diacritics aside."""
    stems: Coverage
    """Clitics and endings aside too: what is unknown here is new vocabulary."""


def coverage(words: Iterable[str], known: Container[str]) -> Coverage:
    counts = Counter(words)
    return Coverage(counts, Counter({word: count for word, count in counts.items() if word not in known}))


def memory_coverage(
    texts: Iterable[str], memories: Iterable[Memory], languages: LanguagePair, progress: Progress = unreported
) -> MemoryCoverage:
    """Source texts against the source side of the memories. Numbers are not words."""
    words = [word for text in texts for word in forms(text) if not word[0].isdecimal()]
    # Splitting at spaces first leaves few different pieces to normalise, however large the memory.
    pieces: set[str] = set()
    for source in _sources(list(memories), languages, progress):
        pieces.update(source.split())
    known = {form for piece in pieces for form in forms(piece)}
    stems = set(map(_stem, known))
    return MemoryCoverage(
        coverage(words, known), coverage(words, {word for word in set(words) if _stem(word) in stems})
    )


def _sources(memories: list[Memory], languages: LanguagePair, progress: Progress) -> Iterator[str]:
    total = sum(memory.count() for memory in memories)
    for done, unit in enumerate(unit for memory in memories for unit in memory.units(languages)):
        if done % _PROGRESS_EVERY == 0:
            progress(done, total)
        yield unit.source.text


def _stem(form: str) -> str:
    return stem_and_skeleton(form)[0]
