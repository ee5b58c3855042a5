"""The paragraphs of a shape on a slide, with what they inherit from its layout and its master."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from workbench.documents.layout.blocks import Alignment, Ink, Paragraph, Run
from workbench.documents.layout.layout import Layout
from workbench.documents.layout.office_text import EMUS_A_POINT, Content, legible, number_in, runs_of
from workbench.documents.layout.places import Place
from workbench.documents.layout.theme import Theme
from workbench.documents.office.package import A, is_true
from workbench.documents.office.pieces import LINE_BREAK, Mark, Style, Text
from workbench.documents.office.runs import Stretch
from workbench.documents.office.scripts import has_right_to_left
from workbench.documents.xml import Element
from workbench.text.faces import Face

_USUAL_SIZE = 18
_BULLETS = (A + "buNone", A + "buChar", A + "buAutoNum", A + "buBlip")
_MOST_INDENT = 200


class SlideText:
    def __init__(self, contents: Mapping[Element, Content], layout: Layout, theme: Theme) -> None:
        self._contents, self._layout, self._theme = contents, layout, theme

    def paragraphs(self, body: Element, inherited: Sequence[Element], place: Place, colour: str) -> Iterator[Paragraph]:
        """`colour` is the shape's own for its text."""
        shrunk = number_in(body.find(f"{A}bodyPr/{A}normAutofit"), "fontScale", 100_000) / 100_000
        count = 0
        for element in body.iterchildren(A + "p"):
            own, content = element.find(A + "pPr"), self._contents.get(element, Content([], []))
            tag = f"{A}lvl{int(number_in(own, 'lvl')) + 1}pPr".replace("-", "")
            lists = (found for styles in (*body.iterchildren(A + "lstStyle"), *inherited) for found in styles.iter(tag))
            layers = [*element.iterchildren(A + "pPr"), *lists]
            usual = [found for layer in layers for found in layer.iterchildren(A + "defRPr")]
            ink_of = partial(self._ink, usual, shrunk, colour)
            styles = (_style(each) for each in content.divisions if not isinstance(each, Mark))
            ink = ink_of(next(styles, Style(None, (), element.find(A + "endParaRPr"))))
            bullet = next((found for layer in layers for found in layer.iterchildren(*_BULLETS)), None)
            count = count + 1 if bullet is not None and bullet.tag == A + "buAutoNum" else 0
            runs = runs_of(content, self._layout, place, ink_of, partial(_shown, ink))
            has_bullet = bullet is not None and bullet.tag != A + "buNone" and bool(runs)
            numeral = Run(f"{count}." if count else "\N{BULLET}", ink._replace(face=Face.PLAIN)) if has_bullet else None
            indent = min(max(stated(layers, "marL") / EMUS_A_POINT, 0), _MOST_INDENT)
            first_line = min(max(stated(layers, "indent") / EMUS_A_POINT, -indent), _MOST_INDENT)
            yield Paragraph(runs or (Run("", ink),), _alignment(layers, content), numeral, indent, first_line)

    def _ink(self, usual: list[Element], shrunk: float, colour: str, style: Style) -> Ink:
        own = [] if style.properties is None else [style.properties]
        layers, face = own + usual, Face.PLAIN
        for name, one in {"b": Face.BOLD, "i": Face.ITALIC, "u": Face.UNDERLINED, "strike": Face.STRUCK}.items():
            face |= one if _first(layers, name) not in ("", "0", "false", "none", "noStrike") else Face.PLAIN
        if shift := stated(layers, "baseline"):
            face |= Face.RAISED if shift > 0 else Face.LOWERED
        fills = [[self._theme.colour(layer.find(A + "solidFill")) for layer in some] for some in (own, usual)]
        size = stated(layers, "sz", 100 * _USUAL_SIZE) / 100 * shrunk
        return Ink(face, legible(size), next(filter(None, [*fills[0], colour, *fills[1]]), ""))


def stated(layers: Sequence[Element], attribute: str, usual: float = 0) -> float:
    return number_in(next((layer for layer in layers if attribute in layer.attrib), None), attribute, usual)


def _first(layers: Sequence[Element], attribute: str) -> str:
    return next((layer.get(attribute, "") for layer in layers if attribute in layer.attrib), "")


def _style(division: Text | Stretch) -> Style:
    return division.style if isinstance(division, Text) else division.base


def _alignment(layers: Sequence[Element], content: Content) -> Alignment:
    """Left and right are the slide's own, whatever the text's direction."""
    side = _first(layers, "algn") or "l"
    if side not in ("l", "r"):
        return Alignment.CENTRE if side == "ctr" else Alignment.JUSTIFIED
    text = "".join(each.source.text for each in content.divisions if isinstance(each, Stretch))
    is_leftwards = is_true(_first(layers, "rtl")) or has_right_to_left(text)
    return Alignment.START if (side == "r") == is_leftwards else Alignment.END


def _shown(ink: Ink, mark: Mark) -> Run | None:
    text = "\n" if mark.label == LINE_BREAK else mark.markup.findtext(A + "t")
    return Run(text, ink) if text else None
