"""What a Word document hides: hidden text, tracked deletions, index entries and comments."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from workbench.documents.hidden.item import Found, Kind
from workbench.documents.hidden.properties import in_attribute
from workbench.documents.hidden.pruning import detach, unlink
from workbench.documents.hidden.word_deletions import DELETED
from workbench.documents.office.docx import stories, turning
from workbench.documents.office.package import Package, Part, W, child
from workbench.documents.office.scripts import has_right_to_left
from workbench.documents.office.word_fields import Field, Property, fields, properties, show, shown
from workbench.documents.office.word_looks import is_on
from workbench.documents.office.word_reading import WORDY_FIELDS
from workbench.documents.xml import XML_SPACE, Element, local_name, parent_of, writable
from workbench.text.languages import guess_language

_COMMENT_PARTS = ("comments", "commentsExtended", "commentsIds", "commentsExtensible")
_COMMENT_ANCHORS = (W + "commentRangeStart", W + "commentRangeEnd", W + "commentReference")
_INDEX_ENTRY = re.compile(r'(?is)(\s*XE\s+")([^"]+)(".*)')
# The schema puts only these after `rtl` in a run's properties.
_AFTER_DIRECTION = ("cs", "em", "lang", "eastAsianLayout", "specVanish", "oMath", "rPrChange")


class Showing(NamedTuple):
    part: Part
    field: Field
    behind: Property
    text: str

    @property
    def is_current(self) -> bool:
        return bool(self.text) and shown(self.field.texts) == self.text


def found(package: Package) -> Iterator[Found]:
    for part, story in stories(package):
        for paragraph in part.root.iter(W + "p"):
            hidden, deleted = _unseen(paragraph)
            for kind, texts in ((Kind.TEXT, hidden), (Kind.DELETION, deleted)):
                if texts:
                    words = "".join(text.text or "" for text in texts).strip()
                    yield Found(kind, story, words, partial(_remove, part, texts), partial(_rewrite, part, texts))
        yield from _index_entries(part, story)
        for title in part.root.iter(W + "alias"):
            yield from in_attribute("content control", part, title, W + "val")
    for part in package.main.related("settings"):
        for variable in part.root.iter(W + "docVar"):
            yield from in_attribute(variable.get(W + "name", ""), part, variable, W + "val")
    for part in package.main.related("comments"):
        said = ("".join(text.text or "" for text in each.iter(W + "t")) for each in part.root.iter(W + "p"))
        yield Found(Kind.COMMENTS, "", " ".join(said), partial(_remove_comments, package), part=part.name)


def showing_properties(package: Package) -> list[Showing]:
    """The fields that show a property, each with the property's text as it now stands."""
    named = [(part, each) for part, _ in stories(package) for each in fields(part.root) if each.property_name]
    known = properties(package) if named else {}
    return [
        Showing(part, field, behind, behind.text) for part, field in named if (behind := known.get(field.property_name))
    ]


def as_fields_show(package: Package, items: Iterable[Found]) -> Iterator[Found]:
    """A property that a field shows is not out of sight. It follows the field's segment, or else is translated."""
    showing = showing_properties(package)
    in_grid = {each.text for each in showing if each.is_current and each.field.words[0].upper() in WORDY_FIELDS}
    texts = {each.text for each in showing}
    for item in items:
        if item.kind not in (Kind.PROPERTY, Kind.FILING) or item.text not in texts:
            yield item
        elif item.text not in in_grid or (item.kind is Kind.PROPERTY and not _is_shown(item, showing)):
            yield replace(item, kind=Kind.PROPERTY)


def follow_properties(package: Package, showing: Iterable[Showing]) -> None:
    """Make the fields show their properties' new texts."""
    for each in showing:
        if each.is_current and (new := each.behind.text) != each.text:
            show(each.field.texts, new)
            for paragraph in islice(each.field.anchor.iterancestors(W + "p"), 1):
                turning(package, guess_language(new))(paragraph)
            each.part.changed = True


def _is_shown(item: Found, showing: Iterable[Showing]) -> bool:
    return any(local_name(each.behind.element) == item.place for each in showing)


def _unseen(paragraph: Element) -> tuple[list[Element], list[Element]]:
    """The hidden and the deleted texts of a paragraph. Those of a text box in it are its own paragraphs'."""
    hidden: list[Element] = []
    deleted: list[Element] = []
    if paragraph.find(f".//{W}vanish") is None and next(paragraph.iter(*DELETED), None) is None:
        return hidden, deleted
    for text in paragraph.iter(W + "t", W + "delText"):
        if next(text.iterancestors(W + "p")) is not paragraph:
            continue
        if text.tag == W + "delText" or next(text.iterancestors(*DELETED), None) is not None:
            deleted.append(text)
        elif is_on(parent_of(text).find(f"{W}rPr/{W}vanish")):
            hidden.append(text)
    return hidden, deleted


def _remove(part: Part, texts: Sequence[Element]) -> None:
    """A run's other content stays, since half of a field may lie in it."""
    for text in texts:
        if (run := text.getparent()) is None:
            continue
        run.remove(text)
        if all(each.tag == W + "rPr" for each in run):
            outer = run.getparent()
            detach(run)
            if outer is not None and outer.tag in DELETED and not len(outer):
                detach(outer)
    part.changed = True


def _rewrite(part: Part, texts: Sequence[Element], new: str) -> None:
    first, *others = texts
    old = "".join(text.text or "" for text in texts)
    first.text = old.replace(old.strip(), writable(new), 1)
    first.set(XML_SPACE, "preserve")
    _remove(part, others)
    properties = child(parent_of(first), W + "rPr")
    for direction in properties.findall(W + "rtl"):
        properties.remove(direction)
    if has_right_to_left(new):
        later = properties.iterchildren(*(W + name for name in _AFTER_DIRECTION))
        properties.insert(min(map(properties.index, later), default=len(properties)), properties.makeelement(W + "rtl"))


def _index_entries(part: Part, story: str) -> Iterator[Found]:
    """An index would return to the source language as soon as it is updated."""

    def rewrite(field: list[Element], head: str, tail: str, new: str) -> None:
        for piece in field:
            piece.text = ""
        field[0].text = head + writable(new).replace('"', "'") + tail
        field[0].set(XML_SPACE, "preserve")
        part.changed = True

    def drop(field: list[Element]) -> None:
        _remove(part, field)

    field: list[Element] = []
    for element in part.root.iter(W + "fldChar", W + "instrText"):
        stage = element.get(W + "fldCharType")
        field = [element] if stage == "begin" else [*field[:100], element]
        pieces = [each for each in field if each.tag == W + "instrText"] if stage == "end" else []
        is_whole = len(pieces) == len(field) - 2 and field[0].get(W + "fldCharType") == "begin"
        if is_whole and (entry := _INDEX_ENTRY.fullmatch("".join(piece.text or "" for piece in pieces))):
            change = partial(rewrite, pieces, entry[1], entry[3])
            yield Found(Kind.INDEX_ENTRY, story, entry[2], partial(drop, field), change)


def _remove_comments(package: Package) -> None:
    for part, _ in stories(package):
        for anchor in list(part.root.iter(*_COMMENT_ANCHORS)):
            _remove(part, [anchor]) if anchor.tag == W + "commentReference" else detach(anchor)
            part.changed = True
    unlink(package.main, package.main.related(*_COMMENT_PARTS))
