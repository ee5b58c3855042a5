"""How wide the page, the text and its column are where a paragraph or a table of a Word document stands."""

from functools import cached_property
from typing import NamedTuple

from workbench.documents.office.package import Package, R, W
from workbench.documents.office.shapes import number
from workbench.documents.xml import Element

TWIPS = 20
"""In a point. Word measures its pages and tables in them."""


class Page(NamedTuple):
    width: int
    left: int
    """The margin."""
    text: int
    """From margin to margin."""
    column: int


class Sections:
    def __init__(self, package: Package) -> None:
        self._main = package.main

    def page(self, block: Element) -> Page:
        """A header has the page of the first section that shows it, and a note that of the last."""
        if block in self._sections:
            return _page(self._sections[block])
        root, sections = block.getroottree().getroot(), self._main.root.findall(f".//{W}sectPr")
        links = self._main.links.items()
        ids = {id for id, (kind, part) in links if kind in ("header", "footer") and part.root is root}
        showing = (section for section in sections if any(each.get(R + "id") in ids for each in section))
        page = _page(next(showing, sections[-1] if sections else root))
        return page._replace(column=page.text)

    @cached_property
    def _sections(self) -> dict[Element, Element]:
        """A section's properties stand at its end."""
        found: dict[Element, Element] = {}
        pending: list[Element] = []
        for each in self._main.root.iter(W + "p", W + "tbl", W + "sectPr"):
            if each.tag == W + "sectPr":
                found |= dict.fromkeys(pending, each)
                pending = []
            else:
                pending.append(each)
        return found


def _page(section: Element) -> Page:
    width, margins = number(section.find(W + "pgSz"), W + "w", 12_240), section.find(W + "pgMar")
    left, right = (number(margins, W + side, 1440) for side in ("left", "right"))
    text, columns = width - left - right - number(margins, W + "gutter"), section.find(W + "cols")
    count = max(number(columns, W + "num"), 1)
    even = (text - (count - 1) * number(columns, W + "space", 720)) // count
    own = [number(each, W + "w") for each in section.iterfind(f"{W}cols/{W}col")]
    return Page(width, left, text, min(own) if count > 1 and own else even)
