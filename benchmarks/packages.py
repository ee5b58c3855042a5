"""What translating an OpenDocument, IDML or EPUB file must not change, read without the product's parsers."""

import re
from collections.abc import Callable, Iterator
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

SUFFIXES = (".odt", ".ods", ".odp", ".idml", ".epub")
_TRANSLATED = re.compile(
    r"(?:^|/)(?:content|styles|meta|settings|designmap|Preferences|\w*(?:Story|Spread)_\w+)\.xml$|\.opf$|\.ncx$"
)
# Spacing, formatting within a paragraph, and the styles that set the direction and the language.
_REMADE = {"s", "tab", "line-break", "soft-page-break", "span", "style", "paragraph-properties", "table-properties"}
_REMADE |= {"text-properties", "CharacterStyleRange", "Content", "Language"}
_SETTINGS = {"Properties", "automatic-styles"}
_KEPT = (
    "Self",
    "id",
    "href",
    "src",
    "idref",
    "value",
    "value-type",
    "AppliedParagraphStyle",
    "number-columns-repeated",
)


def the_rest(
    data: bytes, of_page: Callable[[str, bytes], Iterator[tuple[object, ...]]]
) -> Iterator[tuple[object, ...]]:
    with ZipFile(BytesIO(data)) as archive:
        first = archive.infolist()[0]
        yield first.filename, first.compress_type
        for name in archive.namelist():
            member = archive.read(name)
            if name.endswith("html"):
                ElementTree.fromstring(member)
                yield from ((name, *part) for part in of_page(name, member))
            elif _TRANSLATED.search(name):
                yield from ((name, *part) for part in enumerate(_structure(ElementTree.fromstring(member))))
            else:
                yield name, member


def _structure(element: ElementTree.Element) -> Iterator[tuple[object, ...]]:
    name = element.tag.rpartition("}")[2]
    if name in _SETTINGS:
        return
    if name not in _REMADE:
        kept = (item for item in element.items() if item[0].rpartition("}")[2] in _KEPT)
        # A link inside the file, and a condition, follow the names and texts that they mention.
        yield name, *sorted(item for item in kept if not item[1].startswith("#") and "condition" not in name)
    for child in element:
        yield from _structure(child)
