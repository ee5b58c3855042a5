"""Text that is read aloud or shown under the pointer: the alternative text of pictures and tables, and links' tips."""

import re
from dataclasses import replace

from workbench.documents.office.package import Part, W
from workbench.documents.office.paragraphs import Paragraph, plain_paragraph
from workbench.documents.xml import local_name

_ATTRIBUTES = {
    "docPr": ("title", "descr"),
    "cNvPr": ("title", "descr"),
    "shape": ("alt",),
    "tblCaption": (W + "val",),
    "tblDescription": (W + "val",),
    "hyperlink": (W + "tooltip", "tooltip"),
}
# Office describes a picture by its file's name or address until someone writes something better.
_FILE_NAME = re.compile(r"(?is).*\.(?:jpe?g|png|gif|bmp|tiff?|[ew]mf|svg|eps|webp)|(?:[a-z]+:[/\\]|cid:).*|\S*_\S*")


def descriptions(part: Part, place: str) -> list[Paragraph]:
    """A part's descriptions. List them before any paragraph is rewritten, which may put its pictures in another order.

    A picture holds its description twice, so equal ones in a part are one passage.
    """
    within = f"{place}, description" if place else "Description"
    return [
        replace(plain_paragraph(part, element, within, attribute), family=(part, within), is_copy=True)
        for element in part.root.iter(*(f"{{*}}{name}" for name in _ATTRIBUTES))
        for attribute in _ATTRIBUTES[local_name(element)]
        if (text := element.get(attribute)) and not _FILE_NAME.fullmatch(text.strip())
    ]
