"""Pictures of text on a page that has a text layer: a pasted table, or lines that Word drew for their effects."""

from collections.abc import Callable

from PIL import Image

from workbench.documents.pages.page import Box, Page

Rendering = tuple[Image.Image, float]
"""A picture of the page, and its resolution."""

_GLANCE_DPI = 50
_SMALLEST_SHARE = 0.08
_LINE_HEIGHTS = (8, 48)
_FEWEST_LINES = 3
_LEAST_BACKGROUND = 0.5


def pictured_text(render: Callable[[float], Rendering], boxes: list[Box], page: Page, dpi: float) -> Rendering | None:
    """The page with only those of these pictures that look like print. A logo or a photograph is not worth OCR."""
    large = [box for box in boxes if box.width * box.height > _SMALLEST_SHARE * page.width * page.height]
    lines = [box for box in boxes if _LINE_HEIGHTS[0] < box.height < min(_LINE_HEIGHTS[1], box.width / 1.5)]
    if not (boxes := large + lines * (len(lines) >= _FEWEST_LINES)):
        return None
    glance = render(_GLANCE_DPI)
    if not (boxes := [box for box in boxes if _is_print(glance[0].crop(_pixels(box, glance)))]):
        return None
    whole = render(dpi)
    kept = Image.new(whole[0].mode, whole[0].size, "white")
    for box in boxes:
        kept.paste(whole[0].crop(area := _pixels(box, whole)), area)
    return kept, whole[1]


def _pixels(box: Box, rendering: Rendering) -> tuple[int, int, int, int]:
    picture, dpi = rendering
    left, top, right, bottom = (
        min(most, max(0, round(edge * dpi / 72))) for edge, most in zip(box, 2 * picture.size, strict=True)
    )
    return left, top, right, bottom


def _is_print(picture: Image.Image) -> bool:
    """Most of it is one shade, unlike a photograph, and some is not."""
    shades = picture.convert("L").histogram()
    background = max(sum(shades[start : start + 40]) for start in range(0, 224, 8))
    return _LEAST_BACKGROUND * sum(shades) < background < 0.995 * sum(shades)
