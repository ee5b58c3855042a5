"""A segment of an XLIFF file, and what each version and dialect must say of it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from lxml import etree

from workbench.documents.document import Leverage, State, signed
from workbench.documents.xml import XML_SPACE, Element, local_name, parent_of, writable

_ANONYMOUS = "Translator"
_PERCENT = re.compile(r"\s*(\d{1,3})(?:\.\d*)?\s*%?\s*")
_IN_CONTEXT = 101


@dataclass(eq=False, slots=True)
class Segment:
    unit: Element
    source: Element
    target: Element | None
    translatable: bool
    notes: tuple[str, ...]
    labels: Mapping[str, str]
    """Native markup: by a code's id, by `/` and its id for an end tag, or by `#` and a data reference."""
    mark: str | None = None
    """The `mid` of a segment that is a part of its unit's source."""
    state: State = State.NEW
    unit_state: State = State.NEW
    """That of the least advanced segment of its unit."""
    siblings: Sequence["Segment"] = ()
    """The segments of its unit that have text, itself among them."""


class Dialect:
    """One file's structure and vocabulary."""

    text_codes: re.Pattern[str] | None = None

    def __init__(self, root: Element) -> None:
        self.root = root
        self.namespace = root.tag.removesuffix("xliff") if isinstance(root.tag, str) else ""
        self.own_name = ""

    @property
    def author(self) -> str:
        """Who comments and tracked changes are by. The account's name is not the client's business."""
        return writable(self.own_name) or _ANONYMOUS

    def languages(self, file: Element) -> tuple[str, str]:
        """The source's and the target's tags, or empty ones."""
        raise NotImplementedError

    def name_target_language(self, file: Element, language: str) -> None:
        raise NotImplementedError

    def segments(self, file: Element) -> Iterator[Segment]:
        raise NotImplementedError

    def holder(self, segment: Segment) -> Element:
        """The element for its target, which is made if there is none."""
        raise NotImplementedError

    def state(self, segment: Segment) -> State | None:
        """What the file says, if anything, supposing that there is a target."""
        raise NotImplementedError

    def write_state(self, segment: Segment, *, edited: bool) -> None:
        raise NotImplementedError

    def add_comment(self, segment: Segment, comment: str) -> None:
        raise NotImplementedError

    def notes(self, segment: Segment) -> tuple[str, ...]:
        return segment.notes

    def file_notes(self, file: Element) -> tuple[str, ...]:
        """People's comments on the whole file."""
        return ()

    def leverage(self, segment: Segment) -> Leverage | None:
        raise NotImplementedError

    def can_join(self, first: Segment, second: Segment) -> bool:
        """Whether they are neighbours in one unit, with at most spaces between them."""
        raise NotImplementedError

    def join(self, first: Segment, second: Segment) -> None:
        """Makes the first hold the source and the target of both, and takes the second out of the file."""
        raise NotImplementedError

    def is_locked(self, segment: Segment) -> bool:
        return not segment.translatable

    def write_lock(self, segment: Segment, locked: bool) -> None:
        """Plain XLIFF has no lock but `translate="no"`, which makes the client's tool drop the target."""
        if not locked:
            segment.unit.set("translate", "yes")

    def preamble(self) -> bytes:
        """Markup to go before the first `<file>`."""
        return b""

    def units(
        self, parent: Element, translatable: bool = True, notes: tuple[str, ...] = ()
    ) -> Iterator[tuple[Element, bool, tuple[str, ...]]]:
        """Each unit, with the `translate` and the notes that it has or inherits from its groups."""
        name = local_name(parent)
        translatable = {"yes": True, "no": False}.get(parent.get("translate", ""), translatable)
        if name != "file":
            notes += self._own_notes(parent)
        if name in ("trans-unit", "unit"):
            yield parent, translatable, notes
            return
        for child in parent.iterchildren("{*}body", "{*}group", "{*}bin-unit", "{*}trans-unit", "{*}unit"):
            yield from self.units(child, translatable, notes)

    def child(self, parent: Element, name: str) -> Element | None:
        return next(parent.iterchildren(self.namespace + name), None)

    def add_after(self, previous: Element, name: str, text: str | None = None) -> Element:
        """A new element on a line of its own, if the one before it has one."""
        added = etree.Element(self.namespace + name)
        added.text = text and writable(text)
        if name == "target" and (space := previous.get(XML_SPACE)):
            added.set(XML_SPACE, space)
        before, parent = previous.getprevious(), parent_of(previous)
        indent = parent.text if before is None else before.tail
        added.tail, previous.tail = previous.tail, indent if indent and indent.isspace() else None
        parent.insert(parent.index(previous) + 1, added)
        return added

    def _own_notes(self, parent: Element) -> tuple[str, ...]:
        notes = []
        for child in parent.iterchildren(*(self.namespace + name for name in ("note", "notes", "context-group"))):
            name = local_name(child)
            if name == "context-group":
                notes += [text_of(context) for context in child if context.get("context-type") == "x-key-note"]
            else:
                notes += (signed(note.get("from"), text_of(note)) for note in child.iter(self.namespace + "note"))
        return tuple(filter(None, notes))


def text_of(element: Element) -> str:
    return "".join(map(str, element.itertext())).strip()


def set_or_drop(element: Element, attribute: str, value: str | None) -> None:
    if value is None:
        element.attrib.pop(attribute, "")
    else:
        element.set(attribute, value)


def percent(text: str | None) -> int:
    """A match's rate, as tools write it: `85`, `85%`, `85.5`. All that are better than exact count as in context."""
    found = _PERCENT.fullmatch(text or "")
    return min(int(found[1]), _IN_CONTEXT) if found else 0


def absorb(first: Element, gap: str, second: Element) -> None:
    """Moves the second's content to the end of the first's."""
    text = gap + (second.text or "")
    if len(first):
        first[-1].tail = (first[-1].tail or "") + text
    else:
        first.text = (first.text or "") + text
    first.extend(list(second))
