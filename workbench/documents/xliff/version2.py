"""XLIFF 2.x: a `unit` of `segment` elements, each with its own state."""

import re
from collections.abc import Iterator
from itertools import takewhile

from lxml import etree

from workbench.documents.document import Leverage, State
from workbench.documents.xliff import limits
from workbench.documents.xliff.segment import Dialect, Segment, absorb, percent, set_or_drop, text_of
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
        restrictions = limits.Restrictions(file)
        for unit, translatable, own_notes in self.units(file):
            notes = (*own_notes, *(limit.note for limit in restrictions.of(unit)))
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
        # A note has no attribute for its author.
        signed = ": ".join(filter(None, (self.own_name, comment)))
        etree.SubElement(notes, self.namespace + "note", appliesTo="target").text = writable(signed)

    def leverage(self, segment: Segment) -> Leverage | None:
        ids = {each.get("id") for each in (segment.unit, parent_of(segment.source), *segment.source.iter("{*}mrk"))}
        offers = (
            Leverage(101 if kind == "icm" else percent(match.get("similarity")), system=match.get("origin", ""))
            for match in segment.unit.iterfind("{*}matches/{*}match")
            if re.split("[#/=]", match.get("ref", ""))[-1] in ids and (kind := match.get("type", "tm")) != "mt"
        )
        return max((offer for offer in offers if offer.percent), default=None)

    def can_join(self, first: Segment, second: Segment) -> bool:
        """Not where the file forbids it, orders its targets otherwise, or has something refer to a segment."""
        if first.unit is not second.unit or first.unit.xpath("boolean(.//*[@order or @ref])"):
            return False
        for element in (parent_of(first.source), parent_of(second.source)):
            said = (each.get("canResegment") for each in (element, *element.iterancestors()))
            if next(filter(None, said), "yes") == "no":
                return False
        between = self._between(first, second)
        return all(each.tag == self.namespace + "ignorable" and _is_space(each) for each in between)

    def join(self, first: Segment, second: Segment) -> None:
        between = self._between(first, second)
        gap = "".join(each.findtext(self.namespace + "source", "") for each in between)
        absorb(first.source, gap, second.source)
        if second.target is not None:
            absorb(self.holder(first), gap, second.target)
        for element in (*between, parent_of(second.source)):
            first.unit.remove(element)

    def _between(self, first: Segment, second: Segment) -> list[Element]:
        end = parent_of(second.source)
        return list(takewhile(lambda each: each is not end, parent_of(first.source).itersiblings()))


def _is_space(ignorable: Element) -> bool:
    return not text_of(ignorable) and not any(map(len, ignorable))
