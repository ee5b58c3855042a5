"""The lines of a paragraph, which are passages of their own until the translator merges them."""

from collections.abc import Sequence

from workbench.documents.joints import highest_code, joined_source
from workbench.documents.office.pieces import LINE_BREAK, Mark, Piece, Text
from workbench.documents.office.runs import Stretch


def continuing(divisions: Sequence[Piece | Stretch]) -> list[bool]:
    """For each stretch, whether only a line break parts it from the last, and the two are formatted alike."""
    found: list[bool] = []
    last: Stretch | None = None
    gap = ""
    for division in divisions:
        if isinstance(division, Stretch):
            is_alike = last is not None and last.base.look == division.base.look
            found.append(is_alike and gap.strip(" ") in ("\n", "\r\n"))
            last, gap = division, ""
        elif isinstance(division, Text):
            gap += division.text
        elif not division.loose:
            gap += "\n" if division.label == LINE_BREAK else "?"
    return found


def joined(divisions: Sequence[Piece | Stretch], first: int, count: int) -> tuple[Stretch, int]:
    """The stretch at this index made one with up to `count` more, and the index of the last of them."""
    places = [at for at in range(first, len(divisions)) if isinstance(divisions[at], Stretch)][: count + 1]
    span = divisions[first : places[-1] + 1]
    lines = [each for each in span if isinstance(each, Stretch)]
    whole, shift = Stretch(joined_source(line.source for line in lines), lines[0].base), 0
    for line in lines:
        whole.meanings |= {(kind, number + shift): meaning for (kind, number), meaning in line.meanings.items()}
        shift += highest_code(line.source)
    # A bookmark or a comment's anchor moves to the edge of the joined lines.
    whole.loose = [
        mark
        for each in span
        for mark in (each.loose if isinstance(each, Stretch) else [each])
        if isinstance(mark, Mark) and mark.loose
    ]
    return whole, places[-1]
