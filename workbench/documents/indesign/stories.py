"""The paragraphs of a story. IDML ends one with `Br`, in the middle of whatever range of characters it falls in."""

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import groupby

from lxml import etree

from workbench.documents.tree_text import Mark, TreeText, append_text
from workbench.documents.xml import Element, local_name, parent_of
from workbench.text.tagged import CodeKind, TaggedText

RANGE, PARAGRAPH_RANGE = "CharacterStyleRange", "ParagraphStyleRange"
_LINE_BREAK = "\N{LINE SEPARATOR}"
_WRAPPERS = {
    "HyperlinkTextSource": "link",
    "CrossReferenceSource": "reference",
    "XMLElement": "tag",
    "Change": "change",
}
_SETTINGS = ("Properties", "XMLAttribute")
_BOUNDARIES = ("Br", PARAGRAPH_RANGE, "Table", "Cell")
_PLACES = {"Footnote": "Footnote", "Note": "Note", "Cell": "Table"}
# Designers adjust these letter by letter, for the source's letters.
_UNSEEN = ("AppliedLanguage", "Tracking", "KerningValue", "CharacterDirection")


class Paragraph:
    """Neighbouring elements. The formatting of most of their text is the paragraph's own, and has no codes."""

    def __init__(self, elements: Sequence[Element], place: str) -> None:
        self.place, self.parent, self._elements = place, parent_of(elements[0]), elements
        self._looks = {each: _look(each) for element in elements for each in _ranges(element)}
        lengths: Counter[object] = Counter()
        for each in (each for each in elements if each.tag == RANGE):
            lengths[self._looks[each]] += sum(len(text) for text in each.xpath("Content/text() | */Content/text()"))
        usual = max(lengths, key=lengths.__getitem__, default=None)
        self._usual = next((each for each in elements if each.tag == RANGE and self._looks[each] == usual), None)
        self.text = TreeText(part for element in elements for part in self._content(element))

    def write(self, target: TaggedText) -> None:
        content = list(self.text.translated(target))
        self._elements[0].addprevious(holder := etree.Element("holder"))
        # For each open pair: where its content goes, the range that formats it, and the range that it is in already.
        levels: list[tuple[Element, Element | None, Element | None]] = [(holder, self._usual, None)]
        outside = {part.element for part in content if isinstance(part, Mark) and _is_outside_range(part.element)}
        made: dict[Element, Element] = {}

        def ranged() -> Element:
            parent, style, enclosing = levels[-1]
            if style is None or style is enclosing:
                return parent
            if not len(parent) or made.get(parent[-1]) is not style:
                parent.append(_shell(style))
                made[parent[-1]] = style
            return parent[-1]

        for part in filter(None, content):
            parent, style, enclosing = levels[-1]
            if isinstance(part, str):
                append_text(_last_content(ranged()), part.replace("\n", _LINE_BREAK))
            elif part.kind is CodeKind.CLOSE:
                levels.pop()
            elif part.kind is CodeKind.STANDALONE:
                part.element.tail = None
                (ranged() if local_name(part.element) else _last_content(ranged())).append(part.element)
            elif part.element.tag == RANGE:
                levels.append((parent, part.element, enclosing))
            else:
                is_outside = part.element in outside
                (parent if is_outside else ranged()).append(wrapper := _shell(part.element))
                levels.append((wrapper, style, enclosing if is_outside else style))
        old = [each for each in self._elements if each.getparent() is self.parent]
        self._elements = list(holder)
        for element in self._elements:
            holder.addprevious(element)
        for element in (*old, holder):
            self.parent.remove(element)

    def ranges(self) -> list[Element]:
        """The ranges of characters that format its text."""
        own = [each for element in self._elements for each in _ranges(element)]
        return own or list(self.parent.iterancestors(RANGE))[:1]

    def _content(self, element: Element) -> Iterator[str | Mark]:
        if element.tag == "Content":
            yield (element.text or "").replace(_LINE_BREAK, "\n")
            # An instruction stands for a page number, an indent or the like.
            for instruction in element:
                yield Mark(CodeKind.STANDALONE, instruction, "special character")
                yield (instruction.tail or "").replace(_LINE_BREAK, "\n")
        elif not _holds_text(element):
            yield Mark(CodeKind.STANDALONE, element, local_name(element))
        else:
            look = self._looks.get(element)
            is_usual = self._usual is not None and look == self._looks[self._usual] and element in self._elements
            label = _WRAPPERS.get(str(element.tag)) or element.get("FontStyle", "formatting").lower()
            if not is_usual:
                yield Mark(CodeKind.OPEN, element, label, look)
            for child in _inner(element):
                yield from self._content(child)
            if not is_usual:
                yield Mark(CodeKind.CLOSE, element)


def paragraphs(parent: Element, place: str = "") -> Iterator[Paragraph]:
    """In reading order, with those of tables, footnotes and notes. It cuts ranges at the ends of paragraphs."""
    place = _PLACES.get(str(parent.tag), place)
    for each in parent.findall(RANGE):
        _cut(each)
    for is_boundary, group in [(key, list(each)) for key, each in groupby(_inner(parent), _is_boundary)]:
        if is_boundary:
            for element in group:
                yield from paragraphs(element, place)
            continue
        if (paragraph := Paragraph(group, place)).text.source:
            yield paragraph
        for note in [note for element in group for note in _notes(element)]:
            yield from paragraphs(note, place)


def _inner(element: Element) -> list[Element]:
    return [child for child in element.iterchildren("*") if child.tag not in _SETTINGS]


def _holds_text(element: Element) -> bool:
    return (element.tag == RANGE or element.tag in _WRAPPERS) and element.get("ChangeType") != "DeletedText"


def _is_boundary(element: Element) -> bool:
    return element.tag in _BOUNDARIES or (_holds_text(element) and any(map(_is_boundary, element)))


def _is_outside_range(element: Element) -> bool:
    return next(element.iterancestors(RANGE, PARAGRAPH_RANGE), element).tag != RANGE


def _ranges(element: Element) -> Iterator[Element]:
    if element.tag == RANGE:
        yield element
    for child in element if _holds_text(element) else ():
        yield from _ranges(child)


def _notes(element: Element) -> Iterator[Element]:
    if element.tag in _PLACES:
        yield element
    for child in element if _holds_text(element) else ():
        yield from _notes(child)


def _cut(whole: Element) -> None:
    groups = [list(group) for _, group in groupby(_inner(whole), _is_boundary)]
    for group in reversed(groups[1:]):
        whole.addnext(rest := _shell(whole))
        rest.extend(group)


def _shell(element: Element) -> Element:
    """A copy without the content."""
    shell = etree.Element(element.tag, dict(element.attrib))
    shell.extend(deepcopy(each) for each in element.iterchildren(*_SETTINGS))
    return shell


def _look(element: Element) -> object:
    settings = ((each.tag, (each.text or "").strip()) for each in element.iterfind("Properties//*"))
    return RANGE, frozenset(item for item in element.items() if item[0] not in _UNSEEN), *settings


def _last_content(parent: Element) -> Element:
    return parent[-1] if len(parent) and parent[-1].tag == "Content" else etree.SubElement(parent, "Content")
