"""Translating again, in other ways, the few sentences whose first translation has a fault."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

import regex

from workbench.drafting.faults import Faults, faults, without_loops
from workbench.drafting.maskers import ATTEMPTS, lacking, masked_again
from workbench.drafting.masking import Mask, Masked
from workbench.facts.restating import with_facts_mended
from workbench.models.engine import Engine, ReadingEngine
from workbench.models.guided import Decoding, GuidedEngine
from workbench.progress import Progress
from workbench.text.languages import LanguagePair
from workbench.text.literals import literals

_WIDER = Decoding(beam=6, length_penalty=1.2)
_CLAUSE_END = regex.compile(r"(?<=[,;:\u060c\u061b]) ")
_GAP = regex.compile(r" |(?<=\w)(?=\W*$)")
_FULL_STOP = regex.compile(r"\.$")
_COMMON_OPENING = regex.compile(
    r"^(?:An?|And|But|Or|The|Th(?:is|at|ey|ere|ose)|It|He|She|We|In|For|Which|Who|Where|With|About)\b"
)
_MOST_GAPS = 16

_Output = tuple[str, int]
"""A translation, and how many of its stand-ins went wrong."""


@dataclass
class _Sentence:
    masked: Masked
    """As it was last given to the engine."""
    best: str
    faults: Faults

    @property
    def source(self) -> str:
        return self.masked.source


_Attempt = Callable[[list[_Sentence]], list[list[_Output]]]


@dataclass(frozen=True)
class Retries:
    engine: Engine
    languages: LanguagePair
    progress: Progress

    def __call__(self, inputs: Sequence[Masked], outputs: Sequence[str]) -> list[str]:
        """The least faulty output found for each input. Every literal and fact is in it."""
        sentences = [
            _Sentence(masked, *self._judged(masked.source, masked.restored(output)))
            for masked, output in zip(inputs, outputs, strict=True)
        ]
        for attempt, cures in self._attempts():
            if failing := [each for each in sentences if cures(each.faults)]:
                for each, others in zip(failing, attempt(failing), strict=True):
                    judged = [
                        (each.best, each.faults),
                        *(self._judged(each.source, other) for other in others if other[0]),
                    ]
                    each.best, each.faults = min(judged, key=lambda candidate: candidate[1])
        return [self._completed(each) for each in sentences]

    def _judged(self, source: str, output: _Output) -> tuple[str, Faults]:
        text = with_facts_mended(source, output[0], self.languages)
        return text, faults(source, text, self.languages, output[1])

    def _attempts(self) -> Iterator[tuple[_Attempt, Callable[[Faults], object]]]:
        """In order, each with the faults that it can cure."""
        if isinstance(self.engine, GuidedEngine):
            yield partial(self._wider_search, self.engine), lambda found: any(found) and not found.lacking
        for attempt in range(1, ATTEMPTS):
            yield partial(self._with_stand_ins, attempt), lambda found: found.stand_ins or found.lacking
        if isinstance(self.engine, ReadingEngine):
            return
        yield self._clause_by_clause, lambda found: any(found._replace(loops=found.loops > 1))
        yield self._unmasked, lambda found: found.stand_ins

    def _wider_search(self, engine: GuidedEngine, sentences: list[_Sentence]) -> list[list[_Output]]:
        texts = [each.masked.text for each in sentences]
        ranked = engine.hypotheses(texts, self.languages, _WIDER, progress=self.progress)
        return [[each.masked.restored(one.text) for one in own] for each, own in zip(sentences, ranked, strict=True)]

    def _with_stand_ins(self, attempt: int, sentences: list[_Sentence]) -> list[list[_Output]]:
        for each in sentences:
            each.masked = masked_again(each.masked, self.languages, each.best, attempt)
        return self._translated([each.masked for each in sentences])

    def _unmasked(self, sentences: list[_Sentence]) -> list[list[_Output]]:
        """A stand-in that was not found again may be there still, garbled. A gap is the lesser fault."""
        return self._translated([Masked(each.source) for each in sentences])

    def _translated(self, inputs: list[Masked]) -> list[list[_Output]]:
        outputs = self.engine.translate([each.text for each in inputs], self.languages, self.progress)
        return [[each.restored(output)] for each, output in zip(inputs, outputs, strict=True)]

    def _clause_by_clause(self, sentences: list[_Sentence]) -> list[list[_Output]]:
        """In two halves, which keeps more of the grammar than cutting at every comma."""
        halves = [_halves(each.masked.text) for each in sentences]
        outputs = iter(self.engine.translate([part for own in halves for part in own], self.languages, self.progress))
        return [
            [each.masked.restored(_rejoined(*islice(outputs, 2)))] if own else []
            for each, own in zip(sentences, halves, strict=True)
        ]

    def _completed(self, sentence: _Sentence) -> str:
        """With whatever is still missing put where the model likes it best, or else at the end.

        A fact that is put in so gets double brackets, which the checks point to.
        """
        source, output = sentence.source, without_loops(sentence.best) if sentence.faults.loops else sentence.best
        if not sentence.faults.lacking:
            return output
        output = with_facts_mended(source, output, self.languages, insists=True)
        for mask in lacking(source, self.languages, output):
            output = self._inserted(source, output, mask)
        return output

    def _inserted(self, source: str, output: str, mask: Mask) -> str:
        missing, is_marked = mask.written, not literals(mask.written)

        def put(at: int, text: str) -> str:
            return f"{output[:at]} {text}{' ' * (not at)}{output[at:]}".strip()

        gaps, best = [0, *(gap.start() for gap in _GAP.finditer(output))], len(output)
        gaps = [at for at in gaps if output.count("[[", 0, at) == output.count("]]", 0, at)]
        # Each gap costs a pass of the model, so only those about as far along as it is in the source are tried.
        gaps = sorted(gaps, key=lambda at: abs(at * len(source) - mask.start * len(output)))[:_MOST_GAPS]
        if isinstance(self.engine, GuidedEngine):
            scores = self.engine.score([(source, put(at, missing)) for at in gaps], self.languages, self.progress)
            ranked = (at for at, _ in sorted(zip(gaps, scores, strict=True), key=lambda each: -each[1].total))
            lacks = len(lacking(source, self.languages, output))
            best = next((at for at in ranked if len(lacking(source, self.languages, put(at, missing))) < lacks), best)
        return put(best, f"[[{missing}]]" if is_marked else missing)


def _halves(source: str) -> tuple[str, ...]:
    cut = min(
        (end.start() for end in _CLAUSE_END.finditer(source)), key=lambda at: abs(2 * at - len(source)), default=0
    )
    return (source[:cut], source[cut + 1 :]) if cut else ()


def _rejoined(first: str, second: str) -> str:
    """A model closes any input with a full stop, and opens it with a capital."""
    return f"{_FULL_STOP.sub(',', first)} {_COMMON_OPENING.sub(lambda word: word[0].lower(), second)}"
