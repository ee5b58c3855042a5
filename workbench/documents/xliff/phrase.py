"""Phrase's MXLIFF: codes written as text, `{1>bold<1}`, and states in the `m` namespace."""

import re
from collections.abc import Mapping
from functools import cached_property
from time import time

from lxml import etree

from workbench.documents.document import Leverage, State, signed
from workbench.documents.xliff.segment import Segment, percent, text_of
from workbench.documents.xliff.version1 import Version1
from workbench.documents.xml import Element, writable

NAMESPACE = "http://www.memsource.com/mxlf/2.0"
_M = f"{{{NAMESPACE}}}"
_NAME = r"(?:\d+|[biu_^]{1,4})"
_BEFORE_REPLY = "\n\n"
_WRITTEN_ORIGINS = {State.MACHINE: "mt", State.MATCH: "tm"}
_ORIGINS = {name: state for state, name in _WRITTEN_ORIGINS.items()}


class PhraseTms(Version1):
    text_codes = re.compile(rf"(\{{{_NAME}>|<{_NAME}\}}|\{{(?:\d+|j)\}})")

    def labels(self, unit: Element) -> Mapping[str, str]:
        marks = unit.iterfind(f"{_M}tunit-metadata/{_M}mark")
        return {mark.get("id", ""): mark.findtext(_M + "content", "") for mark in marks}

    def state(self, segment: Segment) -> State:
        # `confirmed` is the workflow step that confirmed it: 1 for translation, more for revisions.
        unit = segment.unit
        step = unit.get(_M + "confirmed", "0")
        if step not in ("0", "false", ""):
            return State.CONFIRMED if step in ("1", "true") else State.REVIEWED
        if unit.get(_M + "level-edited") == "true":
            return State.DRAFT
        return _ORIGINS.get(unit.get(_M + "trans-origin", "").lower(), State.DRAFT)

    def write_state(self, segment: Segment, *, edited: bool) -> None:
        unit = segment.unit
        unit.set(_M + "confirmed", self.root.get(_M + "level", "1") if segment.state.is_confirmed else "0")
        if origin := _WRITTEN_ORIGINS.get(segment.state):
            unit.set(_M + "trans-origin", origin)
        if edited:
            unit.set(_M + "level-edited", "false" if origin else "true")

    def leverage(self, segment: Segment) -> Leverage | None:
        if _ORIGINS.get(segment.unit.get(_M + "trans-origin", "").lower()) is State.MACHINE:
            return Leverage(is_machine=True)
        # The score is a fraction, and 1.01 in context.
        whole, _, hundredths = segment.unit.get(_M + "score", "").partition(".")
        return Leverage(rate) if (rate := percent(f"{whole}{hundredths[:2]:0<2}")) else None

    def is_locked(self, segment: Segment) -> bool:
        return segment.unit.get(_M + "locked") == "true" or not segment.translatable

    def write_lock(self, segment: Segment, locked: bool) -> None:
        segment.unit.set(_M + "locked", "true" if locked else "false")
        if not segment.translatable:
            super().write_lock(segment, locked)

    def notes(self, segment: Segment) -> tuple[str, ...]:
        notes = list(segment.notes)
        for comment in segment.unit.iter(_M + "comment"):
            first, *replies = text_of(comment).split(_BEFORE_REPLY)
            notes += (signed(self._users.get(comment.get("created-by", "")), first), *replies)
        return tuple(notes)

    def add_comment(self, segment: Segment, comment: str) -> None:
        """A unit has one comment, whose author can only be a user of Phrase. So the name goes into the text."""
        text = signed(self.author, writable(comment))
        if (earlier := segment.unit.find(_M + "comment")) is not None:
            earlier.text = _BEFORE_REPLY.join(filter(None, (earlier.text, text)))
            earlier.set("resolved", "false")
            return
        stamps = {"created-at": str(int(time() * 1000)), "created-by": "", "modified-at": "0", "modified-by": ""}
        added = etree.SubElement(segment.unit, _M + "comment", stamps, resolved="false")
        added.text = text
        if (metadata := segment.unit.find(_M + "tunit-metadata")) is not None:
            metadata.addprevious(added)

    @cached_property
    def _users(self) -> dict[str, str]:
        users = (user for user in self.root.iter(_M + "user") if user.get("id"))
        return {user.get("id", ""): user.get("fullname") or user.get("username", "") for user in users}
