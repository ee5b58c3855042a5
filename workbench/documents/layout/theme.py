"""The colours of an Office theme, and those that are stated by it."""

import colorsys

from workbench.documents.layout.office_text import colour_of, number_in
from workbench.documents.office.package import A, P, Part
from workbench.documents.xml import Element, local_name

_WHOLE = 100_000
_USUAL_NAMES = {"bg1": "lt1", "tx1": "dk1", "bg2": "lt2", "tx2": "dk2"}


class Theme:
    def __init__(self, owner: Part) -> None:
        """`owner` is a workbook, or the master of a slide."""
        schemes = (each for part in owner.related("theme") for each in part.root.iterfind(f".//{A}clrScheme/*/*"))
        self._colours = {
            local_name(parent): colour_of(each.get("lastClr") or each.get("val"))
            for each in schemes
            if (parent := each.getparent()) is not None
        }
        own = owner.root.find(P + "clrMap")
        self._names = _USUAL_NAMES if own is None else dict(own.items())

    def named(self, name: str, tint: float = 0) -> str:
        """A `tint` of 1 makes it white, and one of -1 black."""
        colour = self._colours.get(self._names.get(name, name), "")
        return _lit(colour, 1 - abs(tint), max(tint, 0)) if colour and tint else colour

    def colour(self, holder: Element | None) -> str:
        """That of a DrawingML fill, or of a reference to a style. A gradient has its first."""
        kinds = (A + "srgbClr", A + "schemeClr", A + "sysClr")
        if holder is None or (stated := next(holder.iter(*kinds), None)) is None:
            return ""
        name = stated.get("lastClr") or stated.get("val", "")
        colour = self.named(name) if stated.tag == A + "schemeClr" else colour_of(name)
        factor, added, opacity = (
            number_in(stated.find(A + change), "val", usual) / _WHOLE
            for change, usual in (("lumMod", _WHOLE), ("lumOff", 0), ("alpha", _WHOLE))
        )
        colour = colour and _lit(colour, factor, added)
        return f"#{round(255 * max(opacity, 0)):02x}{colour[1:]}" if colour and opacity < 1 else colour


def _lit(colour: str, factor: float, added: float) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))
    parts = colorsys.hls_to_rgb(hue, min(max(lightness * factor + added, 0), 1), saturation)
    return f"#{bytes(round(255 * part) for part in parts).hex()}"
