"""Which of Word's runs look alike, whatever proofing marks, revision marks and scripts they differ in."""

import re
from collections.abc import Hashable
from typing import NamedTuple

from workbench.documents.office.package import W, is_true
from workbench.documents.office.pieces import BASIC_EMPHASIS, Style, Text, fingerprint
from workbench.documents.xml import Element, local_name

_EMPHASIS = BASIC_EMPHASIS | {
    "dstrike": "strikethrough",
    "vertAlign": "raised or lowered",
    "color": "colour",
    "highlight": "highlight",
    "shd": "shading",
    "caps": "capitals",
    "smallCaps": "capitals",
    "rStyle": "style",
    "vanish": "hidden",
}
_NO_EMPHASIS = ("0", "false", "off", "none", "auto", "baseline", "000000")
# Under a point. Documents that were made from PDFs change it from word to word.
_SLIGHT_SPACING = re.compile(r"-?1?\d")
_UNSEEN = {
    *("lang", "noProof", "rPrChange", "ins", "del", "webHidden", "kern"),
    # These depend on the script, and are compared apart.
    *("rtl", "cs", "bCs", "iCs", "szCs", "sz", "rFonts"),
}


class _Font(NamedTuple):
    size: str | None
    face: str | None


class _Scripts(NamedTuple):
    shared: Hashable
    is_complex: bool
    fonts: tuple[_Font, _Font]
    """For Latin text, and for complex scripts."""


def is_on(switch: Element | None) -> bool:
    return switch is not None and is_true(switch.get(W + "val", "1"))


class Looks:
    """Remembers the styles of one document, since most runs share a few."""

    def __init__(self) -> None:
        self._styles: dict[Hashable, Style] = {}
        self._scripts: dict[Style, _Scripts] = {}
        self._beside: dict[tuple[Style, Style], Style] = {}

    def harmonise(self, texts: list[Text]) -> None:
        """Each script has its own font and size, so Latin words in Arabic text differ without being set off."""
        if any(self._scripts[text.style].is_complex for text in texts):
            main = max(texts, key=lambda text: len(text.text)).style
            for text in texts:
                text.style = self._compared(text.style, main)

    def style(self, properties: Element | None) -> Style:
        key = None if properties is None else fingerprint(properties)
        if key not in self._styles:
            self._styles[key] = self._new_style(properties)
        return self._styles[key]

    def _new_style(self, properties: Element | None) -> Style:
        found = {} if properties is None else {local_name(element): element for element in properties}
        complex_script = is_on(found.get("rtl")) or is_on(found.get("cs"))
        if complex_script:
            found |= {name: found[f"{name}Cs"] for name in "bi" if f"{name}Cs" in found}
        if "spacing" in found and _SLIGHT_SPACING.fullmatch(found["spacing"].get(W + "val", "")):
            del found["spacing"]
        shared = frozenset(
            (name, is_on(element) if name in "bi" else fingerprint(element))
            for name, element in found.items()
            if name not in _UNSEEN
        )
        named = (name for name in _EMPHASIS if name in found and found[name].get(W + "val") not in _NO_EMPHASIS)

        def value(tag: str, attribute: str = "val") -> str | None:
            return found[tag].get(W + attribute) if tag in found else None

        latin = _Font(value("sz"), value("rFonts", "asciiTheme") or value("rFonts", "ascii"))
        arabic = _Font(value("szCs") or latin.size, value("rFonts", "cstheme") or value("rFonts", "cs"))
        style = Style((shared, latin), tuple(_EMPHASIS[name] for name in named), properties)
        self._scripts[style] = _Scripts(shared, complex_script, (latin, arabic))
        return style

    def _compared(self, style: Style, main: Style) -> Style:
        """The style, with a look that has a font only where it departs from the paragraph's main one."""
        if (style, main) not in self._beside:
            own, usual = self._scripts[style], self._scripts[main]
            font = own.fonts[own.is_complex]
            blends = font.face == usual.fonts[own.is_complex].face and font.size in (each.size for each in usual.fonts)
            self._beside[style, main] = Style((own.shared, None if blends else font), style.emphasis, style.properties)
        return self._beside[style, main]
