"""PowerPoint presentations."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import count

from workbench.documents.document import Document, Translation
from workbench.documents.office import drawings
from workbench.documents.office.descriptions import descriptions
from workbench.documents.office.package import A, P, Package, Part, child
from workbench.documents.office.paragraphs import Paragraph, document, plain_paragraph, translate
from workbench.documents.office.slide_masters import inherited_styles, lineage, placeholder_of, slides
from workbench.documents.office.slide_rooms import frames
from workbench.documents.xml import Element
from workbench.text.languages import LanguagePair, is_right_to_left


def read(data: bytes, languages: LanguagePair) -> Document:
    return document(paragraphs(Package(data, ".pptx")))


def write(data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
    package = Package(data, ".pptx")
    if translations:
        needs = {each: (each.needed(each.scale)[0], each.length) for slide in slides(package) for each in frames(slide)}
        translate(paragraphs(package), translations, languages.target)
        for frame, (height, length) in needs.items():
            frame.fit(height, length)
        right_to_left = is_right_to_left(languages.target)
        _turn(package.main, package.main.root, right_to_left)
        for slide in slides(package):
            for table in slide.root.iter(A + "tbl"):
                _turn(slide, child(table, A + "tblPr"), right_to_left)
    return package.saved()


def _turn(part: Part, element: Element, right_to_left: bool) -> None:
    if right_to_left or "rtl" in element.attrib:
        element.set("rtl", str(int(right_to_left)))
        part.changed = True


def paragraphs(package: Package) -> Iterator[Paragraph]:
    backgrounds: dict[Part, None] = {}
    boxes = count()
    for number, slide in enumerate(dict.fromkeys(slides(package)), 1):
        place = f"Slide {number}"
        backgrounds |= dict.fromkeys(lineage(slide))
        rooms = {each: room for frame in frames(slide) for each, room in frame.rooms(next(boxes)).items()}
        for element in list(slide.root.iter(A + "p")):
            found = drawings.paragraph(slide, element, place, partial(inherited_styles, slide))
            found.room = rooms.get(element)
            yield found
        yield from drawings.graphics(slide, place)
        yield from descriptions(slide, place)
        for notes in slide.related("notesSlide"):
            yield from drawings.paragraphs(notes, f"{place}, notes", partial(inherited_styles, notes))
        for comments in slide.related("comments"):
            yield from (plain_paragraph(comments, text, f"{place}, comment") for text in comments.root.iter(P + "text"))
            yield from drawings.paragraphs(comments, f"{place}, comment")
    for background in backgrounds:
        for element in list(background.root.iter(A + "p")):
            # A placeholder there holds only a prompt, which no slide shows.
            if placeholder_of(element) is None:
                found = drawings.paragraph(background, element, "Slide master", partial(inherited_styles, background))
                if found.pieces:
                    yield found
