"""The room that the text of a shape has, and fitting a translation to it as PowerPoint would on the next edit."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from workbench.documents.office.package import A, P, Part, child, remove
from workbench.documents.office.shapes import (
    POINT,
    Bounds,
    bounds_of,
    free_height,
    geometry_of,
    number,
    on_the_slide,
    shapes_in,
    slide_bounds,
    transform_of,
)
from workbench.documents.office.slide_masters import inherited_shapes, inherited_styles
from workbench.documents.room import LEADING, Room
from workbench.documents.xml import Element, local_name, parent_of
from workbench.text.widths import line_width

_WHOLE = 100_000
_SCALES = (1, 0.925, 0.85, 0.775, 0.7)
"""PowerPoint's steps in shrinking text, down to the last that looks as if it belonged on the slide."""
LEAST_SCALE = _SCALES[-1]
_FITS = (A + "noAutofit", A + "normAutofit", A + "spAutoFit")
_INSETS = {"lIns": 91_440, "rIns": 91_440, "tIns": 45_720, "bIns": 45_720}
# The share of a shape's width and height that its text may take.
_INSIDE = {"ellipse": 0.71, "flowChartConnector": 0.71, "hexagon": 0.7, "cloud": 0.62}
_INSIDE |= dict.fromkeys(("diamond", "flowChartDecision", "triangle"), 0.5)
# The share of its height that a shape's points take from its width.
_POINTS = {"chevron": 1, "homePlate": 0.25}


@dataclass(frozen=True)
class Frame:
    """The text body of a shape on a slide."""

    part: Part
    body: Element

    def rooms(self, box: int) -> dict[Element, Room]:
        """For each paragraph: all the room that it can have, once its text has shrunk or its shape has grown."""
        return self._rooms(box, LEAST_SCALE if self._fit == "normAutofit" else 1, grown=self._fit == "spAutoFit")

    def needed(self, scale: float) -> tuple[float, float]:
        """The height of the text at this scale, and that of its place."""
        rooms = self._rooms(0, scale, grown=False)
        need = sum(room.needed(_text_of(paragraph)) for paragraph, room in rooms.items())
        return need, next((room.height for room in rooms.values()), 0)

    @property
    def scale(self) -> float:
        return number(self.body.find(f"{A}bodyPr/{A}normAutofit"), "fontScale", _WHOLE) / _WHOLE or 1

    @property
    def length(self) -> float:
        """Of its text on one line, in ems."""
        return line_width(_text_of(self.body))

    def fit(self, before: float, length: float) -> None:
        """The source needed the height `before`, and had this `length`. Our measure is rough, so it is taken to fit."""
        need, height = self.needed(self.scale)
        if self._fit == "normAutofit" and self.length > length:
            # A source that stood out of its box leaves no margin for a longer text in a wider font.
            before = 0
        if need <= max(before, height) or self._setting("wrap") == "none":
            return
        if self._fit == "normAutofit":
            scales = [each for each in _SCALES if each < self.scale] or [self.scale]
            scale = next((each for each in scales if self.needed(each)[0] <= max(before, height)), scales[-1])
            frame = child(self.body, A + "bodyPr")
            remove(frame, A + "noAutofit", A + "spAutoFit")
            child(frame, A + "normAutofit", ("prstTxWarp",)).set("fontScale", str(round(scale * _WHOLE)))
        elif self._fit == "spAutoFit" and (transform := transform_of(parent_of(self.body))) is not None:
            share = (need - max(before, height)) * POINT / (self._bounds.height or 1)
            for size in transform.iterchildren(A + "ext"):
                size.set("cy", str(round(number(size, "cy") * (1 + share))))

    def _rooms(self, box: int, scale: float, *, grown: bool) -> dict[Element, Room]:
        bounds, is_wrapped = self._bounds, self._setting("wrap") != "none"
        if not bounds.width or self._setting("vert") not in ("", "horz"):
            return {}
        left, right, top, bottom = (number(self._stating(name), name, usual) for name, usual in _INSETS.items())
        outline, columns = geometry_of(parent_of(self.body)), max(1, number(self._stating("numCol"), "numCol"))
        width = bounds.width * inside_share(outline) - _POINTS.get(outline, 0) * min(bounds.height, bounds.width / 2)
        height = self._free_height() if grown and is_wrapped else bounds.height * inside_share(outline)
        rooms, blank = {}, 0.0
        for at, paragraph in enumerate(self.body.iterchildren(A + "p")):
            layers = self._layers(paragraph)
            across = (width - left - right) / columns if is_wrapped else self._free_width(layers)
            across -= number(_stating(layers, "marL"), "marL")
            size = _size(paragraph, layers) * scale
            line = _spacing(layers, "lnSpc", size * LEADING) or size * LEADING
            gap = _spacing(layers, "spcBef", size * LEADING) * bool(at) + _spacing(layers, "spcAft", size * LEADING)
            if _text_of(paragraph).strip():
                rooms[paragraph] = Room(box, across / POINT, 0, size, line, gap)
            elif rooms or at == 0:
                blank += line + gap
        # A little text in the margin is not noticed. A line that is not wrapped has no second one to run into.
        free = (height - (top + bottom) / 2) / POINT * columns - blank if is_wrapped else 0
        return {paragraph: room._replace(height=free).rounded() for paragraph, room in rooms.items()}

    @cached_property
    def _shapes(self) -> list[Element]:
        return [parent_of(self.body), *inherited_shapes(self.part, self.body)]

    @cached_property
    def _frames(self) -> list[Element]:
        return [frame for shape in self._shapes for frame in shape.iterfind(f"{P}txBody/{A}bodyPr")]

    @cached_property
    def _styles(self) -> list[Element]:
        return [*self.body.iterchildren(A + "lstStyle"), *inherited_styles(self.part, self.body)]

    @property
    def _bounds(self) -> Bounds:
        transform = next((each for each in map(transform_of, self._shapes) if each is not None), None)
        return on_the_slide(self._shapes[0], bounds_of(transform))

    @property
    def _fit(self) -> str:
        return next((local_name(fit) for frame in self._frames for fit in frame.iterchildren(*_FITS)), "")

    def _stating(self, attribute: str) -> Element | None:
        return _stating(self._frames, attribute)

    def _setting(self, attribute: str) -> str:
        return "" if (frame := self._stating(attribute)) is None else frame.get(attribute, "")

    def _layers(self, paragraph: Element) -> list[Element]:
        own = paragraph.findall(A + "pPr")
        tag = f"{A}lvl{number(_stating(own, 'lvl'), 'lvl') + 1}pPr"
        return [*own, *(level for styles in self._styles for level in styles.iterchildren(tag))]

    def _free_height(self) -> int:
        shapes = shapes_in(parent_of(self._shapes[0]))
        others = (on_the_slide(each, bounds_of(transform_of(each))) for each in shapes)
        return free_height(self._bounds, others, slide_bounds(self.part.package).height, POINT)

    def _free_width(self, layers: Sequence[Element]) -> float:
        """From where an unwrapped line starts to the edge of the slide."""
        own, slide = self._bounds, slide_bounds(self.part.package).width
        middle = own.x + own.width / 2
        widths = {"r": own.right, "ctr": 2 * min(middle, slide - middle)}
        aligned = _stating(layers, "algn")
        return max(own.width, widths.get("" if aligned is None else aligned.get("algn", ""), slide - own.x))


def frames(slide: Part) -> list[Frame]:
    return [Frame(slide, body) for body in slide.root.iterfind(f".//{P}sp/{P}txBody")]


def inside_share(outline: str) -> float:
    return _INSIDE.get(outline, 1)


def _stating(layers: Sequence[Element], attribute: str) -> Element | None:
    return next((layer for layer in layers if attribute in layer.attrib), None)


def _size(paragraph: Element, layers: Sequence[Element]) -> float:
    runs = sorted(paragraph.iterfind(A + "r"), key=lambda run: -len(run.findtext(A + "t", "")))
    own = runs[0].findall(A + "rPr") if runs else paragraph.findall(A + "endParaRPr")
    defaults = (each for layer in layers for each in layer.iterchildren(A + "defRPr"))
    return max(number(_stating([*own, *defaults], "sz"), "sz", 1800), 100) / 100


def _spacing(layers: Sequence[Element], name: str, line: float) -> float:
    stated = next((each for layer in layers for each in layer.iterfind(f"{A}{name}/*")), None)
    is_share = stated is not None and stated.tag == A + "spcPct"
    return number(stated, "val") * (line / _WHOLE if is_share else 0.01)


def _text_of(paragraph: Element) -> str:
    return "".join(each.text or "" if each.tag == A + "t" else "\n" for each in paragraph.iter(A + "t", A + "br"))
