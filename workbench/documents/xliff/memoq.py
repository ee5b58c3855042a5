"""memoQ's MQXLIFF: states, locks and comments in the `mq` namespace."""

from datetime import UTC, datetime
from uuid import uuid4

from lxml import etree

from workbench.documents.document import Leverage, State, signed
from workbench.documents.xliff.segment import Segment, percent, set_or_drop, text_of
from workbench.documents.xliff.version1 import Version1
from workbench.documents.xml import ensured_child, writable

NAMESPACE = "MQXliff"
_MQ = f"{{{NAMESPACE}}}"
_WRITTEN_STATES = {
    State.NEW: "NotStarted",
    State.MACHINE: "MachineTranslated",
    State.MATCH: "PreTranslated",
    State.DRAFT: "PartiallyEdited",
    State.CONFIRMED: "ManuallyConfirmed",
    State.REVIEWED: "Reviewer1Confirmed",
}
_STATES = {name: state for state, name in _WRITTEN_STATES.items()} | {
    "AssembledFromFragments": State.MATCH,
    "Proofread": State.REVIEWED,
}


class MemoQ(Version1):
    def state(self, segment: Segment) -> State | None:
        status = segment.unit.get(_MQ + "status")
        return _STATES.get(status, State.DRAFT) if status else None

    def write_state(self, segment: Segment, *, edited: bool) -> None:
        segment.unit.set(_MQ + "status", _WRITTEN_STATES[segment.state])
        if edited and _MQ + "lastchangedtimestamp" in segment.unit.attrib:
            segment.unit.set(_MQ + "lastchangedtimestamp", _now())

    def leverage(self, segment: Segment) -> Leverage | None:
        if self.state(segment) is State.MACHINE:
            return Leverage(is_machine=True)
        return Leverage(rate) if (rate := percent(segment.unit.get(_MQ + "percent"))) else None

    def is_locked(self, segment: Segment) -> bool:
        return segment.unit.get(_MQ + "locked") == "locked" or not segment.translatable

    def write_lock(self, segment: Segment, locked: bool) -> None:
        set_or_drop(segment.unit, _MQ + "locked", "locked" if locked else None)
        set_or_drop(segment.unit, "translate", "no" if locked else None)

    def notes(self, segment: Segment) -> tuple[str, ...]:
        comments = segment.unit.iterfind(f"{_MQ}comments/{_MQ}comment")
        kept = (each for each in comments if each.get("deleted") != "true")
        return (*segment.notes, *(signed(each.get("creatoruser"), text_of(each)) for each in kept))

    def add_comment(self, segment: Segment, comment: str) -> None:
        comments = ensured_child(segment.unit, _MQ + "comments")
        attributes = {"id": str(uuid4()), "creatoruser": self.author, "time": _now(), "deleted": "false"}
        attributes |= {"category": "0", "appliesto": "Row", "origin": "User"}
        etree.SubElement(comments, _MQ + "comment", attributes).text = writable(comment)


def _now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
