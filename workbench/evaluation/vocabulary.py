"""How much of a text is new to a corpus or a memory."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass

from workbench.errors import Phrase
from workbench.evaluation.report import Report, Section, Text, figure
from workbench.language.stems import forms, stem_and_skeleton
from workbench.memory.memory import Memory
from workbench.progress import Progress, unreported
from workbench.text.languages import LanguagePair
from workbench.text.script import bare
from workbench.text.words import word_texts

_PROGRESS_EVERY = 1000
_LISTED = 25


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

    def as_json(self) -> dict[str, object]:
        rates = {name: {"words": each.word_rate, "types": each.type_rate} for name, each in vars(self).items()}
        return {"words": self.forms.words.total(), **rates, "unknown": dict(self.stems.unknown.most_common())}

    def report(self, name: str) -> Report:
        heading = [Phrase("Unknown"), Phrase("Running words"), Phrase("Different words")]
        rates: list[list[Text]] = [
            [kind, _share(each.unknown.total(), each.word_rate), _share(len(each.unknown), each.type_rate)]
            for kind, each in ((Phrase("In this form"), self.forms), (Phrase("In any form"), self.stems))
        ]
        words = self.forms.words
        rates.append([Phrase("All words"), figure(words.total(), 0), figure(len(words), 0)])
        sections = [Section(Phrase("Against the memory"), [heading, *rates])]
        if commonest := [[word, figure(count, 0)] for word, count in self.stems.unknown.most_common(_LISTED)]:
            sections.append(Section(Phrase("The commonest new words"), [[Phrase("Word"), Phrase("Count")], *commonest]))
        finding = Phrase("Words that the memory has in no form: {rate}.", rate=figure(self.stems.word_rate, unit="%"))
        return Report(Phrase("Unknown words in {name}", name=name), [finding], sections)


def coverage(words: Iterable[str], known: Container[str]) -> Coverage:
    counts = Counter(words)
    return Coverage(counts, Counter({word: count for word, count in counts.items() if word not in known}))


def memory_coverage(
    texts: Iterable[str], memories: Iterable[Memory], languages: LanguagePair, progress: Progress = unreported
) -> MemoryCoverage:
    """Source texts against the source side of the memories. Numbers are not words."""
    words = [word for text in texts for word in word_texts(bare(text).lower()) if not word[0].isdecimal()]
    # Splitting at spaces first leaves few different pieces to normalise, however large the memory.
    pieces: set[str] = set()
    for source in _sources(list(memories), languages, progress):
        pieces.update(source.split())
    known = {form for piece in pieces for form in forms(piece)}
    stems = set(map(_stem, known))
    spelt = {word: forms(word) for word in set(words)}
    return MemoryCoverage(
        coverage(words, {word for word in spelt if known.issuperset(spelt[word])}),
        coverage(words, {word for word in spelt if stems.issuperset(map(_stem, spelt[word]))}),
    )


def _share(count: int, rate: float) -> str:
    return f"{count:,} ({rate:.1f}%)"


def _sources(memories: list[Memory], languages: LanguagePair, progress: Progress) -> Iterator[str]:
    total = sum(memory.count() for memory in memories)
    for done, unit in enumerate(unit for memory in memories for unit in memory.units(languages)):
        if done % _PROGRESS_EVERY == 0:
            progress(done, total)
        yield unit.source.text


def _stem(form: str) -> str:
    return stem_and_skeleton(form)[0]
