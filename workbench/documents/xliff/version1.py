"""XLIFF 1.0 to 1.2: a `trans-unit`, which `seg-source` may cut into segments."""

from collections.abc import Iterator, Mapping
from copy import deepcopy

from workbench.documents.document import Leverage, State
from workbench.documents.xliff import limits
from workbench.documents.xliff.segment import Dialect, Segment, absorb, percent, set_or_drop, text_of
from workbench.documents.xml import Element, parent_of
from workbench.errors import UserError

_STATES = {
    "new": State.NEW,
    "needs-translation": State.NEW,
    "translated": State.CONFIRMED,
    "signed-off": State.REVIEWED,
    "final": State.REVIEWED,
}
_WRITTEN_STATES = {State.NEW: "needs-translation", State.CONFIRMED: "translated", State.REVIEWED: "signed-off"}
_ORIGINS = {
    "mt-suggestion": State.MACHINE,
    "leveraged-mt": State.MACHINE,
    **dict.fromkeys(("leveraged-tm", "tm-suggestion", "exact-match", "fuzzy-match", "id-match"), State.MATCH),
}
WRITTEN_ORIGINS = {State.MACHINE: "mt-suggestion", State.MATCH: "leveraged-tm"}


def written_state(state: State) -> str:
    return _WRITTEN_STATES.get(state, "needs-review-translation")


class Version1(Dialect):
    def languages(self, file: Element) -> tuple[str, str]:
        return file.get("source-language", ""), file.get("target-language", "")

    def name_target_language(self, file: Element, language: str) -> None:
        file.set("target-language", language)

    def segments(self, file: Element) -> Iterator[Segment]:
        for unit, translatable, own_notes in self.units(file):
            source, segmented, target = (self.child(unit, name) for name in ("source", "seg-source", "target"))
            if source is None:
                continue
            notes = (*own_notes, *(limit.note for limit in limits.of_version1(unit)))
            labels = self.labels(unit)
            sources, targets = self.marks(segmented), self.marks(target)
            if any(len(mark) and len(self.marks(mark)) > 1 for mark in sources.values()):
                raise UserError("the XLIFF is damaged at line {line}: a segment holds another.", line=unit.sourceline)
            if sources and (targets or target is None or not text_of(target)):
                for mid, mark in sources.items():
                    yield Segment(unit, mark, targets.get(mid), translatable, notes, labels, mid)
            else:
                yield Segment(unit, source, target, translatable, notes, labels)

    def labels(self, unit: Element) -> Mapping[str, str]:
        return {}

    def marks(self, parent: Element | None) -> dict[str, Element]:
        """The segment marks in a `seg-source` or a `target`, by `mid`, or by position if that is missing or taken."""
        marks: dict[str, Element] = {}
        for mark in () if parent is None else parent.iter(self.namespace + "mrk"):
            if mark.get("mtype") == "seg":
                mid = mark.get("mid")
                marks[f"#{len(marks)}" if mid is None or mid in marks else mid] = mark
        return marks

    def holder(self, segment: Segment) -> Element:
        if segment.target is None:
            if segment.mark is None:
                segment.target = self.add_after(self._last(segment.unit, "source", "seg-source"), "target")
            else:
                self._lay_out_target(segment)
        assert segment.target is not None
        return segment.target

    def state(self, segment: Segment) -> State | None:
        target = self.child(segment.unit, "target")
        named, qualifier = ("", "") if target is None else (target.get("state", ""), target.get("state-qualifier", ""))
        if not (named or qualifier or "approved" in segment.unit.attrib):
            return None
        approved = segment.unit.get("approved") == "yes"
        state = _STATES.get(named, State.CONFIRMED if approved and not named else State.DRAFT)
        return state if state.is_confirmed else _ORIGINS.get(qualifier, state)

    def write_state(self, segment: Segment, *, edited: bool) -> None:
        target = self.child(segment.unit, "target")
        if target is None:
            return
        state = segment.unit_state
        target.set("state", written_state(state))
        if edited or not state.is_confirmed:
            set_or_drop(target, "state-qualifier", WRITTEN_ORIGINS.get(state))
        if "approved" in segment.unit.attrib or state is State.REVIEWED:
            segment.unit.set("approved", "yes" if state.is_confirmed else "no")

    def add_comment(self, segment: Segment, comment: str) -> None:
        last = self._last(segment.unit, "source", "seg-source", "target", "note")
        self.add_after(last, "note", comment).set("from", self.author)

    def leverage(self, segment: Segment) -> Leverage | None:
        target = self.child(segment.unit, "target")
        qualifier = "" if target is None else target.get("state-qualifier", "")
        if _ORIGINS.get(qualifier) is State.MACHINE:
            return Leverage(is_machine=True)
        offers = [
            Leverage(percent(offer.get("match-quality")), system=offer.get("origin", ""))
            for offer in segment.unit.iterchildren(self.namespace + "alt-trans")
            if offer.get("mid") == segment.mark and offer.get("alttranstype", "proposal") == "proposal"
        ]
        best = max([*offers, Leverage(100 * (qualifier == "exact-match"))])
        return best if best.percent else None

    def can_join(self, first: Segment, second: Segment) -> bool:
        pairs = ((first.source, second.source), (first.target, second.target))
        is_alike = first.mark is not None and (first.target is None) == (second.target is None)
        return is_alike and all(a is None or (a.getnext() is b and not (a.tail or "").strip()) for a, b in pairs)

    def join(self, first: Segment, second: Segment) -> None:
        for kept, gone in ((first.source, second.source), (first.target, second.target)):
            if kept is not None and gone is not None:
                absorb(kept, kept.tail or "", gone)
                kept.tail = gone.tail
                parent_of(gone).remove(gone)
        for offer in first.unit.findall(self.namespace + "alt-trans"):
            if offer.get("mid") in (first.mark, second.mark):
                first.unit.remove(offer)

    def _last(self, unit: Element, *names: str) -> Element:
        return next(unit.iterchildren(*(self.namespace + name for name in names), reversed=True))

    def _lay_out_target(self, segment: Segment) -> None:
        """Gives the target all the marks of `seg-source`, and what stands between them. Marks that it has stay."""
        segmented = self.child(segment.unit, "seg-source")
        assert segmented is not None
        target = self.child(segment.unit, "target")
        if target is None:
            target = self.add_after(segmented, "target")
        kept = self.marks(target)
        target.text, target[:] = segmented.text, [deepcopy(child) for child in segmented]
        worded = {sibling.mark for sibling in segment.siblings}
        marks = self.marks(target)
        for mid, mark in marks.items():
            if mid in kept:
                mark.attrib.update(dict(kept[mid].attrib))
                mark.text, mark[:] = kept[mid].text, list(kept[mid])
            elif mid in worded:
                mark.text, mark[:] = None, []
        for sibling in segment.siblings:
            sibling.target = marks[sibling.mark or ""]
