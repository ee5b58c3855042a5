"""Word's properties for direction and script. They go on paragraphs and runs, and the styles stay as they are."""

from collections.abc import Iterator
from copy import deepcopy

from lxml import etree

from workbench.documents.office.package import Package, W, child, is_true, remove
from workbench.documents.office.scripts import run_language
from workbench.documents.office.word_looks import is_on
from workbench.documents.xml import Element, whole_number
from workbench.text.languages import is_right_to_left

# Word refuses properties out of this order. Each list stops at the last one that is written here.
_ORDER = {
    "rPr": "ins del moveFrom moveTo rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss "
    "imprint noProof snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u effect bdr shd "
    "fitText vertAlign rtl cs em lang",
    "pPr": "pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr suppressLineNumbers pBdr shd tabs "
    "suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN bidi adjustRightInd "
    "snapToGrid spacing ind contextualSpacing mirrorIndents suppressOverlap jc textDirection textAlignment "
    "textboxTightWrap outlineLvl divId cnfStyle rPr",
    "tblPr": "tblStyle tblpPr tblOverlap bidiVisual",
    "sectPr": "headerReference footerReference footnotePr endnotePr type pgSz pgMar paperSrc pgBorders lnNumType "
    "pgNumType cols formProt vAlign noEndnote titlePg textDirection bidi rtlGutter",
}
_PREDECESSORS = {
    (W + parent, name): tuple(order.split()[:index])
    for parent, order in _ORDER.items()
    for index, name in enumerate(order.split())
}
_STARTS = {"right": "left", "end": "start"}


def property_of(properties: Element, name: str) -> Element:
    return child(properties, W + name, _PREDECESSORS[str(properties.tag), name])


def _switch(properties: Element, name: str, on: bool, inherited: bool = False) -> None:
    if on:
        property_of(properties, name).attrib.clear()
    elif inherited:
        property_of(properties, name).set(W + "val", "0")
    else:
        remove(properties, W + name)


def turn_layout(root: Element, right_to_left: bool) -> None:
    """Mirror the tables, and the columns and binding of the sections."""
    for table in root.iter(W + "tbl"):
        properties = child(table, W + "tblPr", ("bookmarkStart", "bookmarkEnd"))
        _switch(properties, "bidiVisual", right_to_left)
    for section in root.iter(W + "sectPr"):
        _switch(section, "bidi", right_to_left)
        _switch(section, "rtlGutter", right_to_left)


def turn_label(properties: Element, right_to_left: bool) -> None:
    """Make a list's labels as bold and as large in the other script. Their direction is their paragraph's."""
    own: dict[object, Element] = {element.tag: element for element in properties if element.tag != W + "rFonts"}
    _carry_look(properties, own, to_complex=right_to_left)
    remove(properties, W + "rtl", W + "cs")


def style_name(paragraph: Element) -> str | None:
    named = paragraph.find(f"{W}pPr/{W}pStyle")
    return None if named is None else named.get(W + "val")


class Styles:
    def __init__(self, package: Package) -> None:
        roots = [part.root for part in package.main.related("styles")]
        self._styles = {style.get(W + "styleId"): style for root in roots for style in root.iter(W + "style")}
        self._defaults = [default for root in roots for default in root.iterfind(f"{W}docDefaults/*")]
        usual = (
            name
            for name, style in self._styles.items()
            if style.get(W + "type") == "paragraph" and is_true(style.get(W + "default"))
        )
        self._usual = next(usual, None)
        self._inherited: dict[tuple[str | None, ...], dict[object, Element]] = {}

    def turn_paragraph(self, paragraph: Element, right_to_left: bool, *, new_script: bool) -> Element:
        """Set the direction, and return the properties of the paragraph's mark, which its list number follows."""
        properties = child(paragraph, W + "pPr")
        inherited = self.resolved("pPr", style_name(paragraph))
        effective = inherited | {element.tag: element for element in properties}
        # Left and right change places with the direction. Text in a paragraph of the wrong direction was pushed
        # to the far side to look right, and its translation belongs at the start.
        start = _STARTS.get(effective[W + "jc"].get(W + "val", "")) if W + "jc" in effective else None
        if start and new_script and is_on(effective.get(W + "bidi")) == right_to_left:
            property_of(properties, "jc").set(W + "val", start)
        if not right_to_left and W + "jc" in effective and effective[W + "jc"].get(W + "val", "").endswith("Kashida"):
            property_of(properties, "jc").set(W + "val", "both")
        _switch(properties, "bidi", right_to_left, is_on(inherited.get(W + "bidi")))
        return property_of(properties, "rPr")

    def run_properties(self, source: Element | None, style: str | None, right_to_left: bool, language: str) -> Element:
        """Properties that make a run of this direction look as the source run did, in a paragraph of this style."""
        properties = etree.Element(W + "rPr", nsmap={"w": W[1:-1]}) if source is None else deepcopy(source)
        properties.tail = None
        remove(properties, W + "rPrChange")
        own = properties.find(W + "rStyle")
        inherited = self.resolved("rPr", style, None if own is None else own.get(W + "val"))
        effective = inherited | {element.tag: element for element in properties}
        was_complex = is_on(effective.get(W + "rtl")) or is_on(effective.get(W + "cs"))
        if was_complex != right_to_left:
            _carry_look(properties, effective, to_complex=right_to_left)
        elif not was_complex and is_right_to_left(language):
            # LibreOffice draws the digits of a page number or a note's mark in an Arabic line as it draws Arabic.
            look = {tag: each for tag, each in effective.items() if tag != W + "rFonts"}
            _carry_look(properties, look, to_complex=True)
        _switch(properties, "rtl", right_to_left, is_on(inherited.get(W + "rtl")))
        if right_to_left and not was_complex and W + "spacing" in effective:
            # Space between letters breaks their joins.
            property_of(properties, "spacing").set(W + "val", "0")
        if not right_to_left:
            _switch(properties, "cs", False, is_on(inherited.get(W + "cs")))
            for fonts in properties.iterfind(f"{W}rFonts[@{W}hint='cs']"):
                del fonts.attrib[W + "hint"]
        side = W + ("bidi" if right_to_left else "val")
        stated = (layer[W + "lang"].get(side) for layer in (effective, inherited) if W + "lang" in layer)
        present = next(filter(None, stated), None)
        tag = run_language(language, right_to_left, present)
        if right_to_left or tag != present:
            property_of(properties, "lang").set(side, tag)
        return properties

    def size(self, properties: Element | None, paragraph_style: str | None, name: str) -> int | None:
        """A run's, in half points. `name` is `sz` for Latin text and `szCs` for Arabic."""
        own = {} if properties is None else {element.tag: element for element in properties}
        style = own[W + "rStyle"].get(W + "val") if W + "rStyle" in own else None
        size = own.get(W + name, self.resolved("rPr", paragraph_style, style).get(W + name))
        return None if size is None else whole_number(size.get(W + "val", ""))

    def resolved(self, kind: str, paragraph_style: str | None, run_style: str | None = None) -> dict[object, Element]:
        key = kind, paragraph_style, run_style
        if key not in self._inherited:
            base = paragraph_style if paragraph_style in self._styles else self._usual
            layers = [*self._lineage(run_style), *self._lineage(base), *self._defaults]
            self._inherited[key] = {
                element.tag: element for layer in reversed(layers) for element in layer.iterfind(f"{W}{kind}/*")
            }
        return self._inherited[key]

    def _lineage(self, name: str | None) -> Iterator[Element]:
        seen: set[str | None] = {None}
        while name in self._styles and name not in seen:
            seen.add(name)
            yield self._styles[name]
            parent = self._styles[name].find(W + "basedOn")
            name = None if parent is None else parent.get(W + "val")


def _carry_look(properties: Element, effective: dict[object, Element], *, to_complex: bool) -> None:
    """Word keeps bold, italic, size and font twice: for Latin text, and for complex scripts such as Arabic."""
    for latin in ("b", "i", "sz"):
        old_name, new_name = (latin, f"{latin}Cs") if to_complex else (f"{latin}Cs", latin)
        old, new = effective.get(W + old_name), effective.get(W + new_name)
        if latin == "sz":
            if old is not None and (new is None or new.get(W + "val") != old.get(W + "val")):
                property_of(properties, new_name).set(W + "val", old.get(W + "val", ""))
        elif is_on(old) != is_on(new) and (to_complex or old is not None):
            _switch(properties, new_name, is_on(old), inherited=True)
    fonts = effective.get(W + "rFonts")
    if to_complex and fonts is not None and not (fonts.get(W + "cs") or fonts.get(W + "cstheme")):
        if theme := fonts.get(W + "asciiTheme"):
            property_of(properties, "rFonts").set(W + "cstheme", f"{theme[:5]}Bidi")
        elif font := fonts.get(W + "ascii"):
            property_of(properties, "rFonts").set(W + "cs", font)
