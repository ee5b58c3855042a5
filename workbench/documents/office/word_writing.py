"""Building a Word paragraph again from pieces."""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import copy

from lxml import etree

from workbench.documents.office.package import Package, W, remove
from workbench.documents.office.paragraphs import changes_script
from workbench.documents.office.pieces import Mark, Piece, Role, Style, Text, by_script, plain_text
from workbench.documents.office.scripts import has_right_to_left
from workbench.documents.office.word_direction import Styles, style_name
from workbench.documents.office.word_looks import Looks
from workbench.documents.office.word_reading import PROPERTIES, Container, InRun
from workbench.documents.xml import XML_SPACE, Element, parent_of
from workbench.text.direction import NARROW_JOINTS, unbroken
from workbench.text.languages import is_right_to_left

_HYPHEN = "\N{NON-BREAKING HYPHEN}"
_JOINTS = {ord("-"): _HYPHEN, **NARROW_JOINTS}
_CHARACTERS = {"\t": "tab", "\n": "br", _HYPHEN: "noBreakHyphen"}
_SPECIAL = re.compile(f"([{''.join(_CHARACTERS)}])")


class Writer:
    def __init__(self, package: Package, looks: Looks) -> None:
        self._looks = looks
        self._styles = Styles(package)
        self._properties: dict[tuple[object, ...], Element] = {}

    def rewrite(self, paragraph: Element, source: Sequence[Piece], pieces: Sequence[Piece], language: str) -> None:
        right_to_left = is_right_to_left(language)
        style = style_name(paragraph)
        mark = self._styles.turn_paragraph(paragraph, right_to_left, new_script=changes_script(source, right_to_left))
        # The mark may itself be a tracked change, so it is not shared with other paragraphs.
        own = len(mark) and mark.find(f"*[@{W}id]") is not None
        mark_style = Style(None, (), mark) if own else self._looks.style(copy(mark))
        if len(turned := self._turned(mark_style, style, right_to_left, language)):
            parent_of(mark).replace(mark, turned)
        else:
            parent_of(mark).remove(mark)
        if plain_text(pieces) != plain_text(source):
            _unbind(paragraph)
        parents = [_emptied(_sole_insertion(paragraph))]
        for piece, leftwards in by_script(list(_unfolded(pieces)), right_to_left):
            if isinstance(piece, Text):
                run = etree.SubElement(parents[-1], W + "r")
                if len(properties := self._turned(piece.style, style, leftwards, language)):
                    run.append(properties)
                _add_text(run, unbroken(piece.text, _JOINTS) if right_to_left and not leftwards else piece.text)
            elif isinstance(piece.markup, InRun):
                run = etree.SubElement(parents[-1], W + "r")
                if piece.markup.style.properties is not None:
                    run.append(self._turned(piece.markup.style, style, False, language))
                run.append(piece.markup.element)
            elif not isinstance(piece.markup, Container):
                parents[-1].append(piece.markup)
                if not right_to_left and not has_right_to_left("".join(piece.markup.itertext())):
                    etree.strip_elements(piece.markup, W + "rtl")
            elif piece.role is Role.OPEN:
                parents[-1].append(piece.markup.outer)
                parents.append(_emptied(piece.markup.inner))
            else:
                parents.pop()

    def _turned(self, style: Style, paragraph_style: str | None, right_to_left: bool, language: str) -> Element:
        key = style, paragraph_style, right_to_left, language
        if key not in self._properties:
            self._properties[key] = self._styles.run_properties(style.properties, *key[1:])
        return copy(self._properties[key])


def _unfolded(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """The pieces, with each field's mark turned back into its parts."""
    pending = list(pieces)[::-1]
    while pending:
        piece = pending.pop()
        if isinstance(piece, Mark) and isinstance(piece.markup, list):
            pending += reversed(piece.markup)
        else:
            yield piece


def _sole_insertion(paragraph: Element) -> Element:
    """The tracked insertion that is the whole paragraph, which then stays tracked; otherwise the paragraph."""
    if len(paragraph) == 2 and paragraph[1].tag == W + "ins" and all(run.tag == W + "r" for run in paragraph[1]):
        return paragraph[1]
    return paragraph


def _emptied(parent: Element) -> Element:
    for element in parent[:]:
        if element.tag not in PROPERTIES:
            parent.remove(element)
    return parent


def _unbind(paragraph: Element) -> None:
    """Word fills a bound content control from its data on opening, which would bring the source text back."""
    for control in (*paragraph.iterancestors(W + "sdt"), *paragraph.iter(W + "sdt")):
        properties = control.find(W + "sdtPr")
        if properties is not None and properties.find(W + "text") is not None:
            remove(properties, "{*}dataBinding")


def _add_text(run: Element, text: str) -> None:
    for part in _SPECIAL.split(text):
        if part in _CHARACTERS:
            etree.SubElement(run, W + _CHARACTERS[part])
        elif part:
            etree.SubElement(run, W + "t", {XML_SPACE: "preserve"}).text = part
