"""sacrebleu's TER, with the same result in a fraction of the time.

Nearly all of TER's time goes on the edit distance of each shift that it tries, which rapidfuzz gives far faster.
"""

from typing import Any, cast

from rapidfuzz.distance import Levenshtein
from sacrebleu.metrics import lib_ter
from sacrebleu.metrics.ter import TER

# sacrebleu searches only this far from the diagonal, and so may miss the cheapest path. Its answer is kept then.
_BAND = lib_ter._BEAM_WIDTH - 2


class QuickTER(TER):
    def _compute_segment_statistics(self, hypothesis: str, ref_kwargs: dict[str, Any]) -> list[float]:
        references = ref_kwargs["ref_words"]
        edits = min(count_edits(hypothesis.split(), reference) for reference in references)
        return [edits, sum(map(len, references)) / len(references)]


def count_edits(output: list[str], reference: list[str]) -> int:
    """The insertions, deletions, substitutions and shifts that turn these words into the reference."""
    if not reference or output == reference:
        return 0 if reference else len(output)
    # As numbers, which rapidfuzz compares without hashing.
    numbers: dict[str, int] = {}
    words, wanted = (
        cast(list[str], [numbers.setdefault(word, len(numbers)) for word in side]) for side in (output, reference)
    )
    in_beam = lib_ter.BeamEditDistance(wanted)
    # A path of up to this many edits cannot leave the band.
    certain = 2 * _BAND - abs(len(words) - len(wanted))

    def distance(tried: list[str]) -> int:
        exact = Levenshtein.distance(tried, wanted)
        return exact if exact <= certain or _stays_in_band(tried, wanted) else in_beam(tried)[0]

    def compare(tried: list[str]) -> tuple[int, str]:
        """Only the unshifted words need their trace."""
        if tried is not words:
            return distance(tried), ""
        exact = Levenshtein.distance(tried, wanted)
        return (exact, _trace(tried, wanted, exact)) if exact <= certain else in_beam(tried)

    shifts = tried_shifts = 0
    while True:
        gain, shifted, tried_shifts = lib_ter._shift(words, wanted, compare, tried_shifts)
        if gain <= 0 or tried_shifts >= lib_ter._MAX_SHIFT_CANDIDATES:
            return shifts + distance(words)
        shifts, words = shifts + 1, shifted


def _stays_in_band(words: list[str], wanted: list[str]) -> bool:
    slope = len(wanted) / max(1, len(words))
    return all(abs(step.dest_end - step.src_end * slope) <= _BAND for step in Levenshtein.opcodes(words, wanted))


def _trace(words: list[str], wanted: list[str], cost: int) -> str:
    """The cheapest path, walked back from its end with Tercom's preferences: substitute, then delete, then insert."""
    row, column, steps = len(words), len(wanted), []
    while row and column:
        if words[row - 1] == wanted[column - 1]:
            step = lib_ter._OP_NOP
        elif Levenshtein.distance(words[: row - 1], wanted[: column - 1]) < cost:
            step = lib_ter._OP_SUB
        else:
            step = (
                lib_ter._OP_DEL if Levenshtein.distance(words[: row - 1], wanted[:column]) < cost else lib_ter._OP_INS
            )
        steps.append(step)
        row -= step != lib_ter._OP_INS
        column -= step != lib_ter._OP_DEL
        cost -= step != lib_ter._OP_NOP
    return lib_ter._OP_DEL * row + lib_ter._OP_INS * column + "".join(reversed(steps))
