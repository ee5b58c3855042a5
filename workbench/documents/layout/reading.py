"""Which reader gives a file's layout, and its pictures."""

from io import BytesIO
from typing import NamedTuple

from workbench.documents import formats
from workbench.documents.archive import Archive
from workbench.documents.layout.flow import add_flow
from workbench.documents.layout.layout import Layout
from workbench.text.languages import LanguagePair, is_right_to_left

_PICTURE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP")
_MOST_PIXELS = 60_000_000


class Pixels(NamedTuple):
    width: int
    height: int
    rgba: bytes


def read_layout(name: str, data: bytes, languages: LanguagePair, layout: Layout, *, mirrors: bool = True) -> None:
    """It adds nothing for a format that says no more of its passages than their names."""
    suffix = formats.office_suffix(name, data) or formats.package_suffix(name, data)
    if suffix == ".docx":
        from workbench.documents.layout import word

        word.read(data, languages, layout)
    elif suffix == ".pptx":
        from workbench.documents.layout import slides

        turns = is_right_to_left(languages.source) != is_right_to_left(languages.target)
        slides.read(data, layout, mirrored=mirrors and turns)
    elif suffix == ".xlsx":
        from workbench.documents.layout import workbook

        workbook.read(data, layout)
    elif suffix in (".odt", ".ods", ".odp"):
        from workbench.documents.layout import opendocument

        add_flow(layout, opendocument.items(data))
    elif suffix == ".epub" or formats.is_web_page(name, data) or formats.is_markdown(name, data):
        from workbench.documents.layout.marked_up import book_items, markdown_items, page_items

        of_page = formats.is_web_page(name, data)
        add_flow(layout, page_items(data) if of_page else (book_items if suffix else markdown_items)(data, languages))


def picture(data: bytes, member: str, side: int) -> Pixels | None:
    """A picture in the file, made no larger than a square. None for one that is damaged, huge or drawn in vectors."""
    from PIL import Image

    stored = Archive(data).read(member)
    try:
        with Image.open(BytesIO(stored), formats=_PICTURE_FORMATS) as image:
            if image.width * image.height > _MOST_PIXELS:
                return None
            image.thumbnail((side, side))
            return Pixels(image.width, image.height, image.convert("RGBA").tobytes())
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
