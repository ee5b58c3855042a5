"""What a part's styles say of an element, and new automatic styles to say something else."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from itertools import count

from lxml import etree

from workbench.documents.opendocument.lengths import POINT, length_of
from workbench.documents.opendocument.names import DRAW, FO, OFFICE, PRESENTATION, STYLE, TABLE, TEXT
from workbench.documents.xml import Element

_NAMING = {
    "paragraph": TEXT + "style-name",
    "text": TEXT + "style-name",
    "table": TABLE + "style-name",
    "table-cell": TABLE + "style-name",
    "drawing-page": DRAW + "style-name",
    "presentation": PRESENTATION + "style-name",
    "graphic": DRAW + "style-name",
}
_USUAL_SIZE = 18
# LibreOffice gives the text of each editing session a style of its own.
_UNSEEN = ("rsid", "language", "country", "language-complex", "country-complex", "-asian")
_EMPHASIS = {
    FO + "font-weight": "bold",
    FO + "font-style": "italic",
    STYLE + "text-underline-style": "underlined",
    STYLE + "text-position": "raised or lowered",
}


class Styles:
    def __init__(self, root: Element, common: Element | None) -> None:
        """`root` has its own automatic styles, and shares the named ones of `common`."""
        self._root = root
        named = [] if common is None else list(common.iterfind(f"{OFFICE}styles/*"))
        self._automatic = {_key(style): style for style in root.iterfind(f"{OFFICE}automatic-styles/{STYLE}style")}
        self._all = {_key(style): style for style in named} | self._automatic
        self._stated: dict[tuple[str | None, ...], str | None] = {}
        self._derived: dict[object, str] = {}
        self._names = (f"Turned{number}" for number in count(1))

    def stated(self, element: Element, family: str, properties: str, attribute: str) -> str | None:
        """A property of the element's style, of one that it inherits from, or of the family's default."""
        name = element.get(_NAMING[family])
        key = family, name, properties, attribute
        if key not in self._stated:
            layers = (each for style in self._lineage(family, name) for each in style.iterchildren(STYLE + properties))
            self._stated[key] = next(filter(None, (layer.get(attribute) for layer in layers)), None)
        return self._stated[key]

    def of_paragraph(self, paragraph: Element, attribute: str) -> str | None:
        """In a shape, a paragraph takes what its own style leaves open from the shape's."""
        holders = self._holders(paragraph)
        found = (self.stated(holder, family, "paragraph-properties", attribute) for holder, family in holders)
        return next(filter(None, found), None)

    def font_size(self, paragraph: Element, level: int) -> float:
        """In points, of its longest span. Each `level` of a slide's outline has a style of its own."""
        spans = sorted(paragraph.iter(TEXT + "span"), key=lambda span: -len(span.text or ""))
        holders = [*((span, "text") for span in spans[:1]), *self._holders(paragraph)]
        styles = [style for holder, family in holders for style in self._lineage(family, holder.get(_NAMING[family]))]
        for style in sorted(styles, key=lambda each: each.tag == STYLE + "default-style"):
            name = style.get(STYLE + "name", "")
            outline = self._lineage("presentation", f"{name[:-1]}{max(level, 1)}") if name.endswith("-outline1") else ()
            for each in (*outline, style):
                if size := sum(
                    length_of(own, FO + "font-size") for own in each.iterchildren(STYLE + "text-properties")
                ):
                    return size / POINT
        return _USUAL_SIZE

    def _holders(self, paragraph: Element) -> list[tuple[Element, str]]:
        holders = [(paragraph, "paragraph")]
        for outer in paragraph.iterancestors():
            families = ("presentation", "graphic", "table-cell")
            holders += [(outer, family) for family in families if (family, outer.get(_NAMING[family])) in self._all]
        if paragraph.get(_NAMING["paragraph"]) is None:
            holders.append(holders.pop(0))
        return holders

    def hides(self, element: Element) -> bool:
        family = "text" if element.tag == TEXT + "span" else "paragraph"
        return self.stated(element, family, "text-properties", TEXT + "display") == "none"

    def look(self, span: Element) -> frozenset[tuple[str, str]]:
        """What a span changes that a reader could see."""
        name = span.get(TEXT + "style-name", "")
        if (style := self._automatic.get(("text", name))) is None:
            return frozenset({("style", name)} if name else ())
        seen = {item for layer in style.iterchildren("{*}*") for item in layer.items() if not item[0].endswith(_UNSEEN)}
        parent = style.get(STYLE + "parent-style-name")
        return frozenset(seen | {("style", parent)} if parent else seen)

    def restyle(self, element: Element, family: str, changes: Mapping[str, str], kind: str = "") -> None:
        """Give the element a style like its own, with these properties changed: the family's, or another `kind`."""
        name = element.get(_NAMING[family])
        key = family, name, *changes.items()
        if key not in self._derived:
            self._derived[key] = self._derive(family, name, changes, f"{STYLE}{kind or family}-properties")
        element.set(_NAMING[family], self._derived[key])

    def _derive(self, family: str, name: str | None, changes: Mapping[str, str], tag: str) -> str:
        if (holder := self._root.find(OFFICE + "automatic-styles")) is None:
            holder = self._root.makeelement(OFFICE + "automatic-styles")
            self._root.insert(len(self._root) - 1, holder)
        # An automatic style cannot be a parent.
        if (family, name) in self._automatic:
            holder.append(style := deepcopy(self._automatic[family, name]))
        else:
            style = etree.SubElement(holder, STYLE + "style", {STYLE + "family": family})
            style.attrib.update({STYLE + "parent-style-name": name} if name else {})
        new = next(each for each in self._names if (family, each) not in self._all)
        style.set(STYLE + "name", new)
        if (properties := style.find(tag)) is None:
            # The family's own properties come first.
            at = int(tag != (own := f"{STYLE}{family}-properties") and style.find(own) is not None)
            style.insert(at, properties := style.makeelement(tag))
        properties.attrib.update(dict(changes))
        self._all[family, new] = self._automatic[family, new] = style
        return new

    def _lineage(self, family: str, name: str | None) -> Iterator[Element]:
        seen: set[str | None] = {None}
        while name not in seen and (style := self._all.get((family, name))) is not None:
            seen.add(name)
            yield style
            name = style.get(STYLE + "parent-style-name")
        if (default := self._all.get((family, None))) is not None:
            yield default


def look_label(look: frozenset[tuple[str, str]]) -> str:
    shown = (_EMPHASIS[name] for name, value in look if name in _EMPHASIS and value not in ("normal", "none"))
    return ", ".join(sorted(shown)) or "formatting"


def _key(style: Element) -> tuple[str | None, str | None]:
    return style.get(STYLE + "family"), style.get(STYLE + "name")
