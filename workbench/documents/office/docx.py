"""Word documents."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from workbench.documents.document import Document, Translation
from workbench.documents.office import drawings
from workbench.documents.office.descriptions import descriptions
from workbench.documents.office.field_agreement import Agreement
from workbench.documents.office.list_labels import Lists
from workbench.documents.office.package import Package, Part, W
from workbench.documents.office.paragraphs import Paragraph, alternative, document, plain_paragraph, translate
from workbench.documents.office.word_columns import widen_columns
from workbench.documents.office.word_direction import Styles, turn_layout
from workbench.documents.office.word_floats import mirror_floats
from workbench.documents.office.word_looks import Looks
from workbench.documents.office.word_reading import Reader
from workbench.documents.office.word_rooms import Boxes
from workbench.documents.office.word_sections import Sections
from workbench.documents.office.word_writing import Writer
from workbench.documents.xml import Element
from workbench.text.languages import LanguagePair, is_right_to_left

_STORIES = {
    "header": "Header",
    "footer": "Footer",
    "footnotes": "Footnote",
    "endnotes": "Endnote",
    "comments": "Comment",
}
_CHOICES = {W + "listEntry": W + "val", W + "listItem": W + "displayText"}
_PLACES = {W + "tc": "Table", W + "txbxContent": "Text box"}


def read(data: bytes, languages: LanguagePair) -> Document:
    return document(listed(package := Package(data, ".docx"), Boxes(package))[1])


def write(data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
    package = Package(data, ".docx")
    if translations:
        lists = Lists(package, _parts(package))
        agreement = Agreement(package, _parts(package), lists.labels)
        translate(_paragraphs(package, lists), translations, languages.target, lists.references(languages.target))
        lists.turn(languages.target)
        agreement.restore(translations.values(), turning(package, languages.target))
        package.main.changed = True
        right_to_left, styles, sections = is_right_to_left(languages.target), Styles(package), Sections(package)
        for part in (part for part in _parts(package) if part.changed):
            turn_layout(part.root, right_to_left)
            widen_columns(part.root, styles, sections)
            if right_to_left != is_right_to_left(languages.source):
                mirror_floats(part.root, styles, sections, right_to_left)
    return package.saved()


def stories(package: Package) -> list[tuple[Part, str]]:
    """The parts that hold text, each with its name for the translator."""
    return [
        (package.main, ""),
        *((part, name) for kind, name in _STORIES.items() for part in package.main.related(kind)),
    ]


def turning(package: Package, language: str) -> Callable[[Element], None]:
    """What gives a paragraph, whose text has been changed in place, the directions of this language."""
    looks = Looks()
    reader, writer = Reader(looks), Writer(package, looks)
    return lambda paragraph: writer.rewrite(paragraph, (), reader.pieces(paragraph), language)


def listed(package: Package, boxes: Boxes | None = None) -> tuple[Lists, Iterator[Paragraph]]:
    """Its automatic numbering, and its paragraphs in the order of their passages."""
    lists = Lists(package, _parts(package))
    return lists, _paragraphs(package, lists, boxes)


def _parts(package: Package) -> list[Part]:
    return [part for part, _ in stories(package)]


def _paragraphs(package: Package, lists: Lists, boxes: Boxes | None = None) -> Iterator[Paragraph]:
    looks = Looks()
    reader, writer = Reader(looks), Writer(package, looks)
    for part, story in stories(package):
        # Listed first, since a translation may put them in another order.
        attributes = [*_choices(part), *descriptions(part, story)]
        for place, holder in _holders(part.root, story):
            # Rewriting a paragraph moves the text boxes in it.
            for element in list(holder.iter(W + "p")):
                pieces = reader.pieces(element)
                within = next((_PLACES[str(outer.tag)] for outer in element.iterancestors(*_PLACES)), "")
                rewrite = partial(writer.rewrite, element, pieces)
                yield Paragraph(
                    part,
                    place or within,
                    pieces,
                    rewrite,
                    *alternative(element),
                    room=boxes.room(element) if within and boxes else None,
                    element=element,
                )
        yield from attributes
        yield from drawings.graphics(part, story)
    # They come last, so that the passages of a job from before they were read keep their indexes.
    yield from lists.paragraphs()


def _choices(part: Part) -> Iterator[Paragraph]:
    for choice in part.root.iter(*_CHOICES):
        if (attribute := _CHOICES[str(choice.tag)]) in choice.attrib:
            yield plain_paragraph(part, choice, "Drop-down list", attribute)


def _holders(root: Element, story: str) -> list[tuple[str, Element]]:
    """Each note or comment with its number, or else the whole part."""
    notes = root.iterchildren(W + "footnote", W + "endnote", W + "comment")
    real = [note for note in notes if note.get(W + "type", "normal") == "normal"]
    if not real:
        return [(story, root)]
    # The line above the notes is a note too, and changes sides with the text.
    lines = [(story, note) for note in root.iterfind(f"*[@{W}type]") if note.get(W + "type") != "normal"]
    return [*lines, *((f"{story} {number}", note) for number, note in enumerate(real, 1))]
