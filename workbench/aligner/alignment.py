"""Pairing the sentences of a document with those of its translation."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
import regex

from workbench.aligner.band import Band, Point
from workbench.aligner.clues import sentence_clues
from workbench.aligner.evidence import Evidence, Floats, Side
from workbench.aligner.lattice import Lattice, Step
from workbench.aligner.pairs import Pair, Sentence
from workbench.morphology.lexicon import Lexicon
from workbench.progress import Progress, unreported
from workbench.text.script import bare


@dataclass(frozen=True)
class Weights:
    """Log odds and the scales of evidence, fitted on the open bitext by `python -m benchmarks.alignment --fit`."""

    words: float = 0.75
    length: float = 1.5
    spread: float = 0.07
    omission: float = -2.67
    joining: float = -3.0
    crossing: float = -9.0
    """Two sentences against two."""


# A paragraph that ends on one side only. No figure fits it: the bitext has no paragraphs.
_UNEVEN_BREAK = -2.0
_WHOLE_PARAGRAPH = 3.5
MOST_JOINED = 8
"""Sentences on one side of a pair. One sentence of an Arabic contract may be a paragraph of English ones."""
_USUALLY_JOINED = 3
_BESIDE_AN_OMISSION = 0.85
# Words are not independent witnesses, so their odds together overstate how sure a pair is.
_TEMPERATURE = 2
_HEADING = regex.compile(r"(?:\S+ ){0,4}\S*\w")
_MARGINS = (6, 24, 96)
_MOST_CELLS_TO_WIDEN = 1_500_000


class _Outline:
    """At each place between two sentences: the letters and the paragraphs before it."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self.letters = np.cumsum([0, *(len(bare(sentence.text.text)) + 3 for sentence in sentences)])
        self.is_break = np.array([True, *(sentence.ends_paragraph for sentence in sentences)])
        self.breaks = np.cumsum(self.is_break)
        self.longest, self.short = np.diff(self.letters).max(), np.percentile(np.diff(self.letters), 25)
        self.typical = float(np.exp(np.log(np.diff(self.letters)).mean()))


def align(
    sources: Sequence[Sentence],
    targets: Sequence[Sentence],
    lexicon: Lexicon | None,
    progress: Progress = unreported,
    weights: Weights = Weights(),
) -> list[Pair]:
    """Every sentence of both sides, in order. Neither side is empty. `lexicon` glosses Arabic in English."""
    sides = [Side(sentence_clues([each.text.text for each in side], lexicon)) for side in (sources, targets)]
    forth, back = Evidence(*sides), Evidence(*reversed(sides))
    outlines = _Outline(sources), _Outline(targets)
    path = [(0, 0), *forth.landmarks(), (len(sources), len(targets))]
    shapes = _shapes(*outlines)
    for margin in _MARGINS:
        band = Band.through(path, margin)
        scores = _all_scores(band, shapes, (forth, back), outlines, weights, progress)
        lattice = Lattice(band, shapes, scores, weights.omission)
        if not band.hems_in(path := lattice.path()) or band.size > _MOST_CELLS_TO_WIDEN:
            break
    steps = lattice.steps(_TEMPERATURE)
    pairs = [_pair(step, sources, targets) for step in steps]
    for at, (step, later) in enumerate(pairwise(steps)):
        # A sentence that is left over inside a paragraph may be part of its neighbour's translation.
        for side, outline in enumerate(outlines):
            has_other = [each.start[1 - side] != each.end[1 - side] for each in (step, later)]
            if has_other[0] != has_other[1] and not outline.is_break[step.end[side]]:
                whole = at + has_other[1]
                pairs[whole] = replace(pairs[whole], confidence=min(pairs[whole].confidence, _BESIDE_AN_OMISSION))
    for at, (before, pair, after) in enumerate(zip(pairs, pairs[1:], pairs[2:], strict=False), 1):
        # A heading has too few words to speak for it. The sentences round it do, but a table's cells do not.
        if _is_a_heading(pair) and all(each.is_kept and not _is_a_heading(each) for each in (before, after)):
            pairs[at] = replace(pair, confidence=max(pair.confidence, min(before.confidence, after.confidence)))
    return pairs


def _is_a_heading(pair: Pair) -> bool:
    return all(len(side) == 1 and _HEADING.fullmatch(side[0].text) for side in (pair.sources, pair.targets))


def _shapes(source: _Outline, target: _Outline) -> list[Point]:
    """How many sentences of each side a pair may have. Many are tried only against a sentence that could hold them."""
    along, down = (
        int(np.clip(2 * one.longest / other.short, _USUALLY_JOINED, MOST_JOINED))
        for one, other in ((source, target), (target, source))
    )
    return [
        (1, 0),
        (2, 2),
        *((1, count) for count in range(1, along + 1)),
        *((count, 1) for count in range(2, down + 1)),
    ]


def _all_scores(
    band: Band,
    shapes: Sequence[Point],
    evidence: tuple[Evidence, Evidence],
    outlines: tuple[_Outline, _Outline],
    weights: Weights,
    progress: Progress,
) -> Floats:
    across = band.transposed()
    words = (
        evidence[0].weights(band, max(along for _, along in shapes), lambda done, total: progress(done, 2 * total)),
        evidence[1].weights(
            across, max(down for down, _ in shapes), lambda done, total: progress(total + done, 2 * total)
        ),
    )
    return np.stack([_scores(shape, (band, across), words, outlines, weights) for shape in shapes])


def _scores(
    shape: Point,
    bands: tuple[Band, Band],
    words: tuple[Floats, Floats],
    outlines: tuple[_Outline, _Outline],
    weights: Weights,
) -> Floats:
    """The log odds of a pair of this many source and target sentences that ends at each cell."""
    (down, along), (band, across), (source, target) = shape, bands, outlines
    if not along:
        return np.full(band.size, weights.omission, np.float32)
    rows, columns = band.rows, band.columns
    answers = sum(words[0][along - 1, band.cells(rows - back, columns)] for back in range(down))
    answers += sum(words[1][down - 1, across.cells(columns - back, rows)] for back in range(along))
    first_rows, first_columns = np.maximum(rows - down, 0), np.maximum(columns - along, 0)
    ours = np.maximum(source.letters[rows] - source.letters[first_rows], 1)
    theirs = np.maximum(target.letters[columns] - target.letters[first_columns], 1)
    # A few sentences say little of how two languages' lengths compare.
    ratio = (target.typical / source.typical) ** (len(source.letters) / (len(source.letters) + 20))
    variance = weights.spread**2 + 1.5 / (ours + theirs)
    # Student's t against a flat background: a free translation is rare, not impossible.
    lengths = -0.5 * np.log(variance) - 3 * np.log1p(np.log(theirs / ours / ratio) ** 2 / variance / 5)
    # Once a sentence is known to be a string of clauses, one more is no surprise.
    joins = min(down + along - 1, _USUALLY_JOINED) - 1
    prior = weights.crossing if down == along == 2 else weights.joining * joins
    scores = weights.words * answers + weights.length * lengths + prior
    if not (source.is_break.all() or target.is_break.all()):
        inner = (
            source.breaks[rows - 1] - source.breaks[first_rows],
            target.breaks[columns - 1] - target.breaks[first_columns],
        )
        scores += _UNEVEN_BREAK * ((source.is_break[rows] != target.is_break[columns]) + abs(inner[0] - inner[1]))
        # A long sentence that is a whole paragraph is likeliest to be translated by a whole paragraph.
        opens = source.is_break[first_rows] & target.is_break[first_columns]
        is_whole = opens & source.is_break[rows] & target.is_break[columns] & (inner[0] + inner[1] == 0)
        scores += _WHOLE_PARAGRAPH * is_whole * (down + along > _USUALLY_JOINED)
    return np.asarray(scores, np.float32)


def _pair(step: Step, sources: Sequence[Sentence], targets: Sequence[Sentence]) -> Pair:
    ours, theirs = sources[step.start[0] : step.end[0]], targets[step.start[1] : step.end[1]]
    # A pair may be the only one that fits between its neighbours, and still look like no translation.
    likeness = 1 / (1 + np.exp(min(-step.score / _TEMPERATURE - 2, 50))) if ours and theirs else 1
    return Pair(
        tuple(each.text for each in ours), tuple(each.text for each in theirs), step.probability * float(likeness)
    )
