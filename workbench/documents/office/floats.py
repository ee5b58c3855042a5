"""Word's three markups for what floats beside the text: DrawingML's anchors, VML's shapes, and framed paragraphs."""

import re
from collections.abc import Iterator
from typing import NamedTuple, Protocol

from workbench.documents.office.package import A, W, is_true
from workbench.documents.office.shape_mirroring import FULL_TURN, points
from workbench.documents.office.shapes import POINT, Bounds, number
from workbench.documents.office.word_sections import TWIPS
from workbench.documents.xml import Element, local_name, parent_of

_LENGTH = re.compile(r"\s*(-?(?:\d{1,9}(?:\.\d*)?|\.\d+))(pt|in|cm|mm|px|pc)?\s*")
_POINTS = {"pt": 1, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "px": 0.75, "pc": 12, None: 0.75}
_VML_BASES = {"text": "column", "char": "character", "page": "page", "margin": "margin"}
_VML_BASES |= {f"{side}-margin-area": f"{side}Margin" for side in ("left", "right")}
# Connectors, block arrows and callouts.
_VML_POINTER = re.compile(r"#_x0000_t(?:13|15|3[2-9]|40|55|6[1-36])")
_SIDES = {"left": "right", "right": "left"}


class Place(NamedTuple):
    base: str
    """What it is measured from, by DrawingML's name: `page`, `margin`, `column`, `leftMargin` and so on."""
    side: str
    """Its alignment there, or "" if it stands at an offset."""
    bounds: Bounds


class Float(Protocol):
    paragraph: Element
    place: Place
    is_picture: bool
    is_over_text: bool
    """Text does not wrap round it."""

    def put(self, place: Place) -> None: ...

    def turn(self) -> None:
        """Make it point the other way, if it points, and have the text wrap on its other side."""
        ...


def floats_in(root: Element) -> Iterator[Float]:
    for element in root.iter("{*}anchor", W + "pict", W + "object", W + "framePr"):
        if (paragraph := next(element.iterancestors(W + "p"), None)) is None:
            continue
        if element.tag == W + "framePr":
            has_place = element.get(W + "xAlign") or number(element, W + "w") > 0
            if has_place and element.get(W + "dropCap", "none") == "none":
                yield _Frame(element, paragraph)
        elif local_name(element) == "anchor":
            if not is_true(element.get("simplePos")) and element.find(".//{*}positionH") is not None:
                yield _Anchor(element, paragraph)
        else:
            shapes = (each for each in element.iterchildren("{*}*") if css(each).get("position") == "absolute")
            yield from (_Vml(shape, paragraph) for shape in shapes)


def css(shape: Element) -> dict[str, str]:
    pairs = (each.partition(":") for each in shape.get("style", "").split(";"))
    return {name.strip(): value.strip() for name, _, value in pairs if name.strip()}


def css_length(value: str | None) -> int:
    """In English Metric Units."""
    found = _LENGTH.fullmatch(value or "")
    return round(float(found[1]) * _POINTS[found[2]] * POINT) if found else 0


class _Anchor:
    def __init__(self, anchor: Element, paragraph: Element) -> None:
        self._anchor, self.paragraph = anchor, paragraph
        # A place that is a share of the page comes twice, the second time as an offset.
        self._positions = anchor.findall("{*}positionH") or anchor.findall("*/*/{*}positionH")
        across = self._positions[-1] if self._positions else anchor
        size, down = anchor.find("{*}extent"), anchor.find("{*}positionV")
        bounds = Bounds(_offset(across), _offset(down), number(size, "cx"), number(size, "cy"))
        self.place = Place(across.get("relativeFrom", "column"), across.findtext("{*}align", "").strip(), bounds)
        self.is_picture = anchor.find("*/*/{*}pic") is not None
        self.is_over_text = anchor.find("{*}wrapNone") is not None

    def put(self, place: Place) -> None:
        for position in self._positions:
            position.set("relativeFrom", place.base)
            name = str(position.tag).removesuffix("positionH") + ("align" if place.side else "posOffset")
            position[:] = [position.makeelement(name)]
            position[0].text = place.side or str(place.bounds.x)

    def turn(self) -> None:
        for each in (self._anchor, *self._anchor.iterchildren("{*}wrapSquare", "{*}wrapTight", "{*}wrapThrough")):
            if "distL" in each.attrib and "distR" in each.attrib:
                each.attrib.update({"distL": each.get("distR", ""), "distR": each.get("distL", "")})
            if side := _SIDES.get(each.get("wrapText", "")):
                each.set("wrapText", side)
        for transform in self._anchor.iterfind(f"*/*/{{*}}wsp/{{*}}spPr/{A}xfrm"):
            if points(parent_of(transform)):
                transform.set("flipH", str(int(not is_true(transform.get("flipH")))))
                transform.set("rot", str(-number(transform, "rot") % FULL_TURN))


class _Vml:
    def __init__(self, shape: Element, paragraph: Element) -> None:
        self._shape, self.paragraph, self._style = shape, paragraph, css(shape)
        x, y = (self._length(side) + self._length(f"margin-{side}") for side in ("left", "top"))
        ends = [shape.get(end, "").partition(",") for end in ("from", "to") if local_name(shape) == "line"]
        self._ends = [(css_length(across), down) for across, _, down in ends]
        xs = [across for across, _ in self._ends] or [0, self._length("width")]
        self._start = min(xs)
        side = self._style.get("mso-position-horizontal", "absolute")
        base = _VML_BASES.get(self._style.get("mso-position-horizontal-relative", "text"), "insideMargin")
        bounds = Bounds(x + min(xs), y, max(xs) - min(xs), self._length("height"))
        self.place = Place(base, "" if side == "absolute" else side, bounds)
        self.is_picture = shape.find("{*}imagedata") is not None
        self.is_over_text = all(each.get("type", "none") == "none" for each in shape.iterchildren("{*}wrap"))

    def put(self, place: Place) -> None:
        for stale in ("left", "mso-left-percent"):
            self._style.pop(stale, "")
        distance = place.bounds.x - self._start
        self._set_ends([across + distance for across, _ in self._ends])
        self._style["margin-left"] = "0" if self._ends or place.side else _in_points(distance)
        self._style["mso-position-horizontal"] = place.side or "absolute"
        self._style["mso-position-horizontal-relative"] = next(k for k, v in _VML_BASES.items() if v == place.base)
        self._save()

    def turn(self) -> None:
        self._set_ends([across for across, _ in self._ends[::-1]])
        for wrap in self._shape.iterchildren("{*}wrap"):
            if side := _SIDES.get(wrap.get("side", "")):
                wrap.set("side", side)
        if _VML_POINTER.fullmatch(self._shape.get("type", "")):
            self._style["flip"] = " ".join(sorted(set(self._style.get("flip", "").split()) ^ {"x"}))
            if angle := self._style.get("rotation"):
                self._style["rotation"] = angle[1:] if angle.startswith("-") else f"-{angle}"
            self._save()

    def _length(self, name: str) -> int:
        return css_length(self._style.get(name))

    def _set_ends(self, xs: list[int]) -> None:
        self._ends = [(across, down) for across, (_, down) in zip(xs, self._ends, strict=True)]
        for name, (across, down) in zip(("from", "to"), self._ends, strict=False):
            self._shape.set(name, f"{_in_points(across)},{down}")

    def _save(self) -> None:
        self._shape.set("style", ";".join(f"{name}:{value}" for name, value in self._style.items() if value))


class _Frame:
    is_picture = is_over_text = False

    def __init__(self, frame: Element, paragraph: Element) -> None:
        self._frame, self.paragraph = frame, paragraph
        x, width = (number(frame, W + name) * POINT // TWIPS for name in "xw")
        base = _VML_BASES.get(frame.get(W + "hAnchor", "text"), "column")
        self.place = Place(base, frame.get(W + "xAlign", ""), Bounds(x, 0, width, 0))

    def put(self, place: Place) -> None:
        self._frame.attrib.pop(W + "x", "")
        self._frame.set(W + ("xAlign" if place.side else "x"), place.side or str(place.bounds.x * TWIPS // POINT))

    def turn(self) -> None:
        pass


def _offset(position: Element | None) -> int:
    text = "" if position is None else position.findtext("{*}posOffset", "").strip()
    return int(text) if re.fullmatch(r"-?\d{1,15}", text) else 0


def _in_points(length: int) -> str:
    return f"{round(length / POINT, 2):g}pt"
