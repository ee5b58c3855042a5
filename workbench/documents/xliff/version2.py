"""XLIFF 2.x: a `unit` of `segment` elements, each with its own state."""

from collections.abc import Iterator

from lxml import etree

from workbench.documents.document import State
from workbench.documents.xliff.segment import Dialect, Segment, set_or_drop
from workbench.documents.xml import Element, parent_of, writable
from workbench.text.languages import is_right_to_left

_STATES = {"initial": State.NEW, "translated": State.CONFIRMED, "reviewed": State.REVIEWED, "final": State.REVIEWED}
_WRITTEN_STATES = {State.CONFIRMED: "translated", State.REVIEWED: "reviewed"}


class Version2(Dialect):
    def languages(self, file: Element) -> tuple[str, str]:
        return self.root.get("srcLang", ""), self.root.get("trgLang", "")

    def name_target_language(self, file: Element, language: str) -> None:
        self.root.set("trgLang", language)
        for each in self.root.iterchildren(self.namespace + "file"):
            if is_right_to_left(language) or "trgDir" in each.attrib:
                each.set("trgDir", "rtl" if is_right_to_left(language) else "ltr")

    def segments(self, file: Element) -> Iterator[Segment]:
        for unit, translatable, notes in self.units(file):
            labels = {f"#{data.get('id')}": data.text or "" for data in unit.iter(self.namespace + "data")}
            for segment in unit.iterchildren(self.namespace + "segment"):
                if (source := self.child(segment, "source")) is not None:
                    marks = (mark for mark in segment.iter("{*}mrk", "{*}sm") if mark.get("type") == "comment")
                    comments = tuple(filter(None, (mark.get("value") for mark in marks)))
                    yield Segment(unit, source, self.child(segment, "target"), translatable, notes + comments, labels)

    def holder(self, segment: Segment) -> Element:
        if segment.target is None:
            segment.target = self.add_after(segment.source, "target")
        return segment.target

    def state(self, segment: Segment) -> State | None:
        return _STATES.get(parent_of(segment.source).get("state", ""))

    def write_state(self, segment: Segment, *, edited: bool) -> None:
        element = parent_of(segment.source)
        state = _WRITTEN_STATES.get(segment.state, "initial")
        if state != element.get("state"):
            # The standard has a writer that changes the state drop the sub-state.
            set_or_drop(element, "subState", None)
            element.set("state", state)

    def add_comment(self, segment: Segment, comment: str) -> None:
        notes = self.child(segment.unit, "notes")
        if notes is None:
            notes = etree.Element(self.namespace + "notes")
            next(segment.unit.iterchildren(self.namespace + "*")).addprevious(notes)
        etree.SubElement(notes, self.namespace + "note", appliesTo="target").text = writable(comment)
