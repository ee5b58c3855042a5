"""Translating again, in other ways, the few sentences whose first translation has a fault."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

import regex

from workbench.drafting.faults import Faults, faults, without_loops
from workbench.drafting.masking import STAND_INS, StandIn, masked
from workbench.drafting.numbers import lost_runs, with_numbers_mended
from workbench.models.engine import Engine
from workbench.models.guided import Decoding, GuidedEngine
from workbench.progress import Progress
from workbench.text.languages import LanguagePair
from workbench.text.literals import lost_literals

_WIDER = Decoding(beam=6, length_penalty=1.2)
_CLAUSE_END = regex.compile(r"(?<=[,;:\u060c\u061b]) ")
_GAP = regex.compile(r" |(?<=\w)(?=\W*$)")
_FULL_STOP = regex.compile(r"\.$")
_COMMON_OPENING = regex.compile(
    r"^(?:An?|And|But|Or|The|Th(?:is|at|ey|ere|ose)|It|He|She|We|In|For|Which|Who|Where|With|About)\b"
)
_MOST_GAPS = 60

_Attempt = Callable[[list[str], list[str]], list[list[str]]]
"""From sources and their best outputs so far to other outputs for each."""


@dataclass(frozen=True)
class Retries:
    engine: Engine
    languages: LanguagePair
    progress: Progress

    def __call__(self, sources: Sequence[str], outputs: Sequence[str]) -> list[str]:
        """The least faulty output found for each source. Every literal and number is in it."""
        best = list(map(with_numbers_mended, sources, outputs))
        found = {at: own for at, source in enumerate(sources) if any(own := faults(source, best[at], self.languages))}
        for attempt, cures in self._attempts():
            if failing := [at for at, own in found.items() if cures(own)]:
                tried = attempt([sources[at] for at in failing], [best[at] for at in failing])
                for at, others in zip(failing, tried, strict=True):
                    judged = partial(faults, sources[at], languages=self.languages)
                    best[at] = min([best[at], *(with_numbers_mended(sources[at], each) for each in others)], key=judged)
                    found[at] = judged(best[at])
        for at, own in found.items():
            best[at] = self._completed(sources[at], without_loops(best[at]) if own.loops else best[at])
        return best

    def _attempts(self) -> Iterator[tuple[_Attempt, Callable[[Faults], object]]]:
        """In order, each with the faults that it can cure."""
        if isinstance(self.engine, GuidedEngine):
            yield partial(self._wider_search, self.engine), lambda found: any(found) and not found.literals
        for stand_in in STAND_INS:
            yield partial(self._with_stand_ins, stand_in), lambda found: found.literals or found.numbers
        yield (
            self._clause_by_clause,
            lambda found: found.numbers or found.too_short or found.too_long or found.loops > 1,
        )

    def _wider_search(self, engine: GuidedEngine, sources: list[str], outputs: list[str]) -> list[list[str]]:
        ranked = engine.hypotheses(sources, self.languages, _WIDER, progress=self.progress)
        return [[hypothesis.text for hypothesis in own] for own in ranked]

    def _with_stand_ins(self, stand_in: StandIn, sources: list[str], outputs: list[str]) -> list[list[str]]:
        inputs = [masked(source, output, stand_in) for source, output in zip(sources, outputs, strict=True)]
        translated = self.engine.translate([each.text for each in inputs], self.languages, self.progress)
        return [[each.restored(output)] for each, output in zip(inputs, translated, strict=True)]

    def _clause_by_clause(self, sources: list[str], outputs: list[str]) -> list[list[str]]:
        """In two halves, which keeps more of the grammar than cutting at every comma."""
        halves = list(map(_halves, sources))
        translated = iter(
            self.engine.translate([part for own in halves for part in own], self.languages, self.progress)
        )
        return [[_rejoined(*islice(translated, 2))] if own else [] for own in halves]

    def _completed(self, source: str, output: str) -> str:
        """With whatever is still missing put where the model likes it best, or else at the end."""
        for literal in lost_literals(source, output):
            output = self._inserted(source, output, literal)
        for start, end in lost_runs(source, output):
            output = self._inserted(source, output, source[start:end])
        return output

    def _inserted(self, source: str, output: str, missing: str) -> str:
        gaps = [0, *(gap.start() for gap in _GAP.finditer(output))]
        if not isinstance(self.engine, GuidedEngine) or len(gaps) > _MOST_GAPS:
            return f"{output} {missing}".strip()
        texts = [f"{output[:at]} {missing}{' ' * (not at)}{output[at:]}".strip() for at in gaps]
        scores = self.engine.score([(source, text) for text in texts], self.languages, self.progress)
        ranked = zip(texts, scores, strict=True)
        return min(ranked, key=lambda each: (faults(source, each[0], self.languages), -each[1].total))[0]


def _halves(source: str) -> tuple[str, ...]:
    cut = min(
        (end.start() for end in _CLAUSE_END.finditer(source)), key=lambda at: abs(2 * at - len(source)), default=0
    )
    return (source[:cut], source[cut + 1 :]) if cut else ()


def _rejoined(first: str, second: str) -> str:
    """A model closes any input with a full stop, and opens it with a capital."""
    return f"{_FULL_STOP.sub(',', first)} {_COMMON_OPENING.sub(lambda word: word[0].lower(), second)}"
