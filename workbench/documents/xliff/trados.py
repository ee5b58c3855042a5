"""Trados Studio's SDLXLIFF: states and locks in `sdl:seg`, comments and revisions defined in `doc-info`."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from datetime import datetime
from functools import cached_property
from itertools import count
from uuid import uuid4

from lxml import etree

from workbench.documents.document import Leverage, State, signed
from workbench.documents.xliff.segment import Segment, percent, set_or_drop, text_of
from workbench.documents.xliff.version1 import Version1
from workbench.documents.xml import Element, ensured_child, parent_of, whole_number, writable

NAMESPACE = "http://sdl.com/FileTypes/SdlXliff/1.0"
_LOCKED_CONTENT = "lockTU_"
_SDL = f"{{{NAMESPACE}}}"
_STATES = {
    "": State.NEW,
    "Translated": State.CONFIRMED,
    "ApprovedTranslation": State.REVIEWED,
    "ApprovedSignOff": State.REVIEWED,
}
_WRITTEN_STATES = {State.NEW: None, State.CONFIRMED: "Translated", State.REVIEWED: "ApprovedTranslation"}
_ORIGINS = dict.fromkeys(("mt", "nmt", "amt", "adaptive-mt", "automatic-translation"), State.MACHINE)
_ORIGINS |= dict.fromkeys(("tm", "auto-propagated", "auto-aligned", "document-match"), State.MATCH)
_WRITTEN_ORIGINS = {State.NEW: "not-translated", State.MACHINE: "mt", State.MATCH: "tm"}
_ORIGIN_ATTRIBUTES = ("origin", "origin-system", "percent", "struct-match", "text-match")


class Trados(Version1):
    def __init__(self, root: Element) -> None:
        super().__init__(root)
        info = root.find(_SDL + "doc-info")
        # A new one is kept out of the tree, where it would lose the default namespace that Studio gives it.
        self._info = etree.Element(_SDL + "doc-info", nsmap={None: NAMESPACE}) if info is None else info
        self._comments = {
            definition.get("id"): [
                signed(comment.get("user"), text_of(comment)) for comment in definition.iter("{*}Comment")
            ]
            for definition in self._info.iter(_SDL + "cmt-def")
        }
        self._labels: dict[str, str] = {}
        self._locked_units: dict[str, Element] = {}
        self._definitions: dict[Element, dict[str, Element]] = {}

    def segments(self, file: Element) -> Iterator[Segment]:
        self._labels = {
            "/" * (part.tag == _SDL + "ept") + tag.get("id", ""): part.text or part.get("name", "")
            for tag in file.iterfind(f"{{*}}header/{_SDL}tag-defs/{_SDL}tag")
            for part in tag.iterchildren(_SDL + "bpt", _SDL + "ept", _SDL + "ph")
        }
        for segment in super().segments(file):
            if segment.unit.get("id", "").startswith(_LOCKED_CONTENT):
                self._locked_units[segment.unit.get("id", "")] = segment.unit
            # Units without segments that are not for translation hold the document's structure.
            elif segment.translatable or segment.mark is not None:
                yield segment

    def labels(self, unit: Element) -> Mapping[str, str]:
        return self._labels

    def holder(self, segment: Segment) -> Element:
        if self.child(segment.unit, "seg-source") is None:
            self._segment_whole(segment)
        return super().holder(segment)

    def state(self, segment: Segment) -> State:
        definition = self._definition(segment)
        if definition is None:
            return State.NEW
        level = definition.get("conf", "")
        state = _STATES.get(level, State.DRAFT)
        return _ORIGINS.get(definition.get("origin", ""), state) if level in ("", "Draft") else state

    def write_state(self, segment: Segment, *, edited: bool) -> None:
        definition = self._defined(segment)
        set_or_drop(definition, "conf", _WRITTEN_STATES.get(segment.state, "Draft"))
        origin = _WRITTEN_ORIGINS.get(segment.state, "interactive")
        if edited and origin != definition.get("origin"):
            _keep_origin(definition)
            definition.set("origin", origin)
        self._copy_locked_content(segment.unit)

    def leverage(self, segment: Segment) -> Leverage | None:
        if (definition := self._definition(segment)) is None:
            return None
        origin, system = definition.get("origin", ""), definition.get("origin-system", "")
        if _ORIGINS.get(origin) is State.MACHINE:
            return Leverage(is_machine=True, system=system)
        rate = percent(definition.get("percent"))
        is_in_context = origin == "document-match" or definition.get("text-match") == "SourceAndTarget"
        # A propagated target is a repetition, which the analysis finds for itself.
        is_match = rate and origin != "auto-propagated"
        return Leverage(101 if rate == 100 and is_in_context else rate, system=system) if is_match else None

    def confirmation_level(self, segment: Segment) -> str:
        definition = self._definition(segment)
        return (definition is not None and definition.get("conf")) or "Unspecified"

    def join(self, first: Segment, second: Segment) -> None:
        """As Studio does it within a paragraph: the merged segment has the first's number."""
        super().join(first, second)
        if (gone := self._definition(second)) is not None:
            parent_of(gone).remove(gone)
        if (kept := self._definition(first)) is not None:
            _keep_origin(kept)
            # It no longer repeats what it did.
            for stale in (*kept.findall(_SDL + "rep"), *kept.findall(_SDL + "value[@key='MergeStatus']")):
                kept.remove(stale)
            etree.SubElement(kept, _SDL + "value", key="MergeStatus").text = "MergedSegment"

    def is_locked(self, segment: Segment) -> bool:
        definition = self._definition(segment)
        return not segment.translatable or (definition is not None and definition.get("locked") == "true")

    def write_lock(self, segment: Segment, locked: bool) -> None:
        set_or_drop(self._defined(segment), "locked", "true" if locked else None)

    def notes(self, segment: Segment) -> tuple[str, ...]:
        sides = (side for side in (segment.source, segment.target) if side is not None)
        ids = [comment.get("id") for comment in segment.unit.iterchildren(_SDL + "cmt")]
        ids += [mark.get(_SDL + "cid") for side in sides for mark in side.iter(self.namespace + "mrk")]
        return (*segment.notes, *(comment for id in dict.fromkeys(ids) for comment in self._comments.get(id, ())))

    def file_notes(self, file: Element) -> tuple[str, ...]:
        ids = (comment.get("id") for comment in file.iterfind(f"{{*}}header/{_SDL}cmt"))
        return tuple(comment for id in ids for comment in self._comments.get(id, ()))

    def number(self, segment: Segment) -> str:
        """The one that Studio shows."""
        return _segment_id(segment)

    def add_comment(self, segment: Segment, comment: str) -> None:
        definition = self._define("cmt-def")
        comments = etree.SubElement(definition, _SDL + "Comments")
        attributes = {"severity": "Low", "user": self.author, "date": datetime.now().astimezone().isoformat()}
        etree.SubElement(comments, _SDL + "Comment", attributes, version="1.0").text = writable(comment)
        self._enclose(self.holder(segment), {"mtype": "x-sdl-comment", _SDL + "cid": definition.get("id", "")})

    def revision(self, *, deletion: bool) -> Element:
        """A mark for a new tracked change."""
        definition = self._define("rev-def")
        set_or_drop(definition, "type", "Delete" if deletion else None)
        definition.attrib.update({"author": self.author, "date": datetime.now().strftime("%m/%d/%Y %H:%M:%S")})
        kind = "x-sdl-deleted" if deletion else "x-sdl-added"
        return etree.Element(self.namespace + "mrk", {"mtype": kind, _SDL + "revid": definition.get("id", "")})

    def preamble(self) -> bytes:
        is_new = self._info.getparent() is None and len(self._info)
        return etree.tostring(self._info, encoding="utf-8") if is_new else b""

    def _define(self, name: str) -> Element:
        return etree.SubElement(ensured_child(self._info, f"{_SDL}{name}s"), _SDL + name, id=str(uuid4()))

    def _definition(self, segment: Segment) -> Element | None:
        if segment.unit not in self._definitions:
            self._definitions[segment.unit] = {seg.get("id", ""): seg for seg in segment.unit.iter(_SDL + "seg")}
        return self._definitions[segment.unit].get(_segment_id(segment))

    def _defined(self, segment: Segment) -> Element:
        self.holder(segment)
        definition = self._definition(segment)
        if definition is None:
            definitions = ensured_child(segment.unit, _SDL + "seg-defs")
            definition = etree.SubElement(definitions, _SDL + "seg", id=_segment_id(segment))
            self._definitions[segment.unit][_segment_id(segment)] = definition
        return definition

    def _enclose(self, parent: Element, attributes: dict[str, str]) -> Element:
        content = list(parent)
        mark = etree.SubElement(parent, self.namespace + "mrk", attributes)
        mark.text, parent.text = parent.text, None
        mark.extend(content)
        return mark

    def _segment_whole(self, segment: Segment) -> None:
        """Studio keeps a target only in a segment, and a file that it never opened has none."""
        segmented = self.add_after(segment.source, "seg-source")
        segmented.text, segmented[:] = segment.source.text, [deepcopy(child) for child in segment.source]
        segment.mark = str(next(self._free_numbers))
        attributes = {"mtype": "seg", "mid": segment.mark}
        segment.source = self._enclose(segmented, attributes)
        if segment.target is not None:
            segment.target = self._enclose(segment.target, attributes)

    @cached_property
    def _free_numbers(self) -> Iterator[int]:
        used = (whole_number(mid) or 0 for mid in self.marks(self.root))
        return count(max(used, default=0) + 1)

    def _copy_locked_content(self, unit: Element) -> None:
        """A locked stretch lies in a unit of its own, and source and target each refer to a separate one."""
        target = self.child(unit, "target")
        if not self._locked_units or target is None:
            return
        in_source = {code.get("xid") for code in unit.iterfind("{*}seg-source//{*}x")}
        for code in target.iter(self.namespace + "x"):
            if (reference := code.get("xid", "")) in in_source and reference in self._locked_units:
                copy = deepcopy(self._locked_units[reference])
                copy.set("id", f"{_LOCKED_CONTENT}{uuid4()}")
                code.set("xid", copy.get("id", ""))
                self._locked_units[reference].addnext(copy)


def _segment_id(segment: Segment) -> str:
    """A split segment is `3 a` in its definition and `3_x0020_a` in its mark."""
    return (segment.mark or "").replace("_x0020_", " ")


def _keep_origin(definition: Element) -> None:
    """Where the last target came from goes into the segment's history, as it does when Studio edits one."""
    attributes = {name: value for name in _ORIGIN_ATTRIBUTES if (value := definition.attrib.pop(name, ""))}
    if attributes.get("origin", "not-translated") != "not-translated":
        earlier = definition.findall(_SDL + "prev-origin")
        previous = etree.SubElement(definition, _SDL + "prev-origin", attributes)
        previous.extend(earlier)
        definition.insert(len(definition.findall(_SDL + "rep")), previous)
