"""The layout of a presentation: each slide's shapes, pictures and tables, over those of its layout and its master."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import accumulate

from workbench.documents.layout.blocks import USUAL_SIZE, Box, Cell, Frame, Paragraph, Row, Run, Slide
from workbench.documents.layout.layout import Layout
from workbench.documents.layout.office_text import EMUS_A_POINT, Content, contents, number_in
from workbench.documents.layout.places import Place, Role, Section, Story
from workbench.documents.layout.slide_text import SlideText, stated
from workbench.documents.layout.theme import Theme
from workbench.documents.office import pptx
from workbench.documents.office.package import MC, A, P, Package, Part, R, is_true
from workbench.documents.office.slide_masters import counterpart, inherited_styles, lineage, slides
from workbench.documents.office.slide_mirroring import mirror_places
from workbench.documents.xml import Element, local_name

_DROPS = {"ctr": 0.5, "b": 1.0}
_USUAL_SIZE = 9_144_000, 6_858_000
_USUAL_INSETS = {"lIns": 91_440, "tIns": 45_720}
_FILLS = (A + "noFill", A + "solidFill", A + "gradFill", A + "pattFill")
_MOST_BOXES = 250
"""Beyond these, a drawing's shapes that have no text are left out."""
_Placing = Callable[[Frame], Frame]


def read(data: bytes, layout: Layout, *, mirrored: bool) -> None:
    package = Package(data, ".pptx")
    texts, size = contents(pptx.paragraphs(package), layout), package.main.root.find(P + "sldSz")
    if mirrored:
        mirror_places(package)
    width, height = (
        max(number_in(size, name, usual) / EMUS_A_POINT, 72)
        for name, usual in zip(("cx", "cy"), _USUAL_SIZE, strict=True)
    )
    for number, slide in enumerate(dict.fromkeys(slides(package)), 1):
        reader = _Reader(slide, texts, layout)
        layout.begin(Section(Story.SLIDE, str(number)))
        boxes = [box for at, box in enumerate(reader.boxes()) if box.blocks or at < _MOST_BOXES]
        layout.add([Slide(width, height, (reader.background(Frame(0, 0, width, height)), *boxes))])
        for notes in slide.related("notesSlide"):
            for body in notes.root.iter(P + "txBody"):
                if any(texts[each].passages for each in body.iter(A + "p") if each in texts):
                    layout.begin(Section(Story.SLIDE_NOTES, str(number)))
                    layout.add(map(_as_note, reader.text.paragraphs(body, [], Place(), "")))


class _Reader:
    def __init__(self, slide: Part, texts: Mapping[Element, Content], layout: Layout) -> None:
        self._slide, self._lineage = slide, [slide, *lineage(slide)]
        self._theme = Theme(self._lineage[-1])
        self.text = SlideText(texts, layout, self._theme)

    def background(self, frame: Frame) -> Box:
        for part in self._lineage:
            for ground in part.root.iterfind(f"{P}cSld/{P}bg"):
                return Box(frame, fill=self._theme.colour(ground), picture=_picture(part, ground))
        return Box(frame)

    def boxes(self) -> Iterator[Box]:
        """From the back to the front."""
        shown = 1 + next((at for at, part in enumerate(self._lineage) if part.root.get("showMasterSp") == "0"), 2)
        for part in reversed(self._lineage[:shown]):
            for tree in part.root.iterfind(f"{P}cSld/{P}spTree"):
                yield from self._shapes(part, tree, lambda frame: frame)

    def _shapes(self, part: Part, parent: Element, placed: _Placing) -> Iterator[Box]:
        for shape in parent:
            name, placeholder = local_name(shape), shape.find(f"*/{P}nvPr/{P}ph")
            if shape.tag == MC + "AlternateContent":
                yield from (box for choice in shape[:1] for box in self._shapes(part, choice, placed))
            elif name == "grpSp":
                yield from self._shapes(part, shape, partial(_in_group, shape.find(f"{P}grpSpPr/{A}xfrm"), placed))
            elif name in ("sp", "pic", "cxnSp", "graphicFrame") and (placeholder is None or part is self._slide):
                yield from self._shape(part, [shape, *self._models(placeholder)], placeholder, placed)

    def _models(self, placeholder: Element | None) -> Iterator[Element]:
        """The shapes of the layout and the master that a placeholder takes after."""
        for part in self._lineage[1:]:
            if placeholder is not None and (match := counterpart(placeholder, part.root)) is not None:
                placeholder = match
                yield next(match.iterancestors(P + "sp"))

    def _shape(self, part: Part, shapes: list[Element], placeholder: Element | None, placed: _Placing) -> Iterator[Box]:
        def first(*paths: str) -> Element | None:
            return next((found for shape in shapes for path in paths for found in shape.iterfind(path)), None)

        shape, transform = shapes[0], first(f"{P}spPr/{A}xfrm", P + "xfrm")
        if transform is None:
            return
        geometry, kind = first(f"{P}spPr/{A}prstGeom"), local_name(shape)
        box = Box(
            placed(_frame(transform, "off", "ext")),
            shape="line" if kind == "cxnSp" else "rect" if geometry is None else geometry.get("prst", "rect"),
            fill=self._colour(first(*(f"{P}spPr/{fill}" for fill in _FILLS)), first(f"{P}style/{A}fillRef")),
            outline=self._colour(first(*(f"{P}spPr/{A}ln/{fill}" for fill in _FILLS)), first(f"{P}style/{A}lnRef")),
            picture=_picture(part, shape),
            flips=(is_true(transform.get("flipH")), is_true(transform.get("flipV"))),
            rotation=number_in(transform, "rot") / 60_000,
        )
        if first(f"{P}spPr/{A}custGeom") is not None and box.fill:
            # Its outline is not drawn, and its whole frame in full colour would hide what is behind it.
            box = box._replace(fill=f"#50{box.fill[-6:]}", outline="")
        if kind == "graphicFrame":
            table = shape.find(f".//{A}tbl")
            yield box._replace(picture=box.picture or "") if table is None else box._replace(blocks=self._rows(table))
        elif (body := shape.find(P + "txBody")) is not None and next(body.iter(A + "t"), None) is not None:
            frames = [found for each in shapes for found in each.iterfind(f"{P}txBody/{A}bodyPr")]
            is_title = placeholder is not None and placeholder.get("type") in ("title", "ctrTitle")
            place = Place(role=Role.TITLE, level=1) if is_title else Place()
            colour = self._theme.colour(shape.find(f"{P}style/{A}fontRef"))
            sides, ends = (stated(frames, name, usual) / EMUS_A_POINT for name, usual in _USUAL_INSETS.items())
            yield box._replace(
                blocks=tuple(self.text.paragraphs(body, inherited_styles(part, body), place, colour)),
                drop=_DROPS.get(next(filter(None, (each.get("anchor") for each in frames)), ""), 0),
                insets=(sides, ends),
                wraps=not frames or frames[0].get("wrap") != "none",
            )
        else:
            yield box

    def _colour(self, own: Element | None, reference: Element | None) -> str:
        return self._theme.colour(reference if own is None and number_in(reference, "idx") else own)

    def _rows(self, table: Element) -> tuple[Row, ...]:
        widths = [max(number_in(column, "w"), 1) for column in table.iterfind(f"{A}tblGrid/{A}gridCol")]
        edges, rows = list(accumulate(widths, initial=0)), []
        has_header = table.find(f"{A}tblPr[@firstRow='1']/{A}tableStyleId") is not None
        for number, row in enumerate(table.iterchildren(A + "tr"), 1):
            cells, styled = [], self._theme.named("accent1") if has_header and number == 1 else ""
            for column, cell in enumerate(row.findall(A + "tc")[: len(widths)]):
                if is_true(cell.get("hMerge")):
                    continue
                end = min(column + max(int(number_in(cell, "gridSpan")), 1), len(widths))
                place, bodies = Place(role=Role.TABLE_CELL, label=f"{number}:{column + 1}"), cell.findall(A + "txBody")
                blocks = tuple(each for body in bodies for each in self.text.paragraphs(body, [], place, ""))
                fill = self._theme.colour(cell.find(f"{A}tcPr/{A}solidFill")) or styled
                cells.append(Cell(blocks, edges[column], edges[end] - edges[column], fill, is_true(cell.get("vMerge"))))
            rows.append(Row(tuple(cells), max(edges[-1], 1), height=number_in(row, "h") / EMUS_A_POINT))
        return tuple(rows)


def _frame(transform: Element, offset: str, extent: str) -> Frame:
    names = ((offset, "x"), (offset, "y"), (extent, "cx"), (extent, "cy"))
    return Frame(*(number_in(transform.find(A + tag), name) / EMUS_A_POINT for tag, name in names))


def _in_group(transform: Element | None, placed: _Placing, frame: Frame) -> Frame:
    """A group's shapes are placed in a space of its own."""
    if transform is None:
        return placed(frame)
    outer, inner = _frame(transform, "off", "ext"), _frame(transform, "chOff", "chExt")
    across, down = outer.width / (inner.width or 1), outer.height / (inner.height or 1)
    left, top = outer.left + (frame.left - inner.left) * across, outer.top + (frame.top - inner.top) * down
    return placed(Frame(left, top, frame.width * across, frame.height * down))


def _picture(part: Part, holder: Element) -> str | None:
    blip = next(holder.iter(A + "blip"), None)
    return link[1].name if blip is not None and (link := part.links.get(blip.get(R + "embed", ""))) else None


def _as_note(paragraph: Paragraph) -> Paragraph:
    def sized(run: Run) -> Run:
        return run._replace(ink=run.ink._replace(size=USUAL_SIZE), codes=tuple((at, sized(of)) for at, of in run.codes))

    return paragraph._replace(runs=tuple(map(sized, paragraph.runs)), after=4)
