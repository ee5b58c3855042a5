"""The sign beside each segment that says how far it has come."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from workbench.documents.document import State
from workbench.gui.look import Look
from workbench.gui.widgets.painting import paint_pill
from workbench.gui.wording import state_name, tr
from workbench.jobs.segment import (
    FROM_CLIENT,
    FROM_DICTIONARY,
    FROM_FILE,
    FROM_MEMORY,
    FROM_REFERENCE,
    FROM_REFERENCE_AND_ENGINE,
    FROM_REPAIR,
    FROM_REPETITION,
    FROM_REVIEWER,
    Segment,
)
from workbench.memory.match import EXACT


def origin_name(origin: str) -> str:
    names = {
        FROM_MEMORY: tr("the memory"),
        FROM_FILE: tr("the file"),
        FROM_REPETITION: tr("a repetition"),
        FROM_REPAIR: tr("a repaired match"),
        FROM_REFERENCE: tr("the reference"),
        FROM_REFERENCE_AND_ENGINE: tr("the reference and the engine"),
        FROM_DICTIONARY: tr("the dictionary"),
        FROM_REVIEWER: tr("the reviewer"),
        FROM_CLIENT: tr("the client"),
    }
    return names.get(origin, origin)


def leverage_text(segment: Segment) -> str:
    """What the client's tool found for it, or nothing."""
    if not (found := segment.leverage) or not (found.percent or found.is_machine):
        return ""
    match = tr("Match in the file: {percent}%", percent=found.percent)
    return " · ".join(
        filter(None, [tr("Machine translation in the file") if found.is_machine else match, found.system])
    )


def status_text(segment: Segment) -> str:
    status = state_name(segment.state)
    if segment.origin:
        status = tr("{state}, from {origin}", state=status, origin=origin_name(segment.origin))
    status = tr("{status}; locked", status=status) if segment.locked else status
    return ". ".join(filter(None, [status, leverage_text(segment)]))


def paint_status(painter: QPainter, room: QRectF, segment: Segment, look: Look) -> None:
    centre = room.center()

    def stroke(colour: str, *points: tuple[float, float]) -> None:
        painter.setPen(QPen(look.colour(colour), 1.8, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline([centre + QPointF(*point) for point in points])

    if segment.locked:
        stroke("muted", (-3, -1), (-3, -5), (-1, -6), (1, -6), (3, -5), (3, -1))
        painter.fillRect(QRectF(centre.x() - 5, centre.y() - 1, 10, 7), look.colour("muted"))
    elif segment.state.is_confirmed:
        for shift in (-3, 3) if segment.state is State.REVIEWED else (0,):
            stroke("good", (shift - 5, 0), (shift - 2, 4), (shift + 5, -4))
    elif segment.state is State.DRAFT:
        stroke("warning", (-5, 5), (-4, 1), (2, -5), (5, -2), (-1, 4), (-5, 5))
    elif segment.state is State.MATCH:
        colour = "warning" if 0 < segment.score < EXACT else "good"
        paint_pill(painter, room, f"{segment.score}%" if segment.score else tr("TM"), colour, look)
    elif segment.state is State.MACHINE and segment.origin in (FROM_REFERENCE, FROM_DICTIONARY):
        paint_pill(painter, room, tr("Ref"), "machine", look)
    elif segment.state is State.MACHINE:
        is_repair = segment.origin == FROM_REPAIR and segment.score
        paint_pill(painter, room, f"{segment.score}%" if is_repair else tr("MT"), "machine", look)
