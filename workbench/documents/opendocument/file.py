"""OpenDocument: a passage for each paragraph. The cells of a spreadsheet that share a text are translated once."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from workbench.documents.document import Document, Passage, Translation
from workbench.documents.office.list_labels import PLACE
from workbench.documents.office.paragraphs import as_typed, for_display
from workbench.documents.opendocument import direction
from workbench.documents.opendocument.formulas import follow_renamed
from workbench.documents.opendocument.lists import Lists, relabel
from workbench.documents.opendocument.names import OFFICE, PARAGRAPHS
from workbench.documents.opendocument.package import LABELS, Package, Part, cell_names
from workbench.documents.opendocument.paragraphs import content_of, rewrite
from workbench.documents.opendocument.rooms import Boxes
from workbench.documents.opendocument.sheet_names import named_sheets, rename
from workbench.documents.opendocument.spans import usual_span, within_span, without_span
from workbench.documents.room import Room
from workbench.documents.tree_text import Mark, TreeText
from workbench.documents.xml import Element, parent_of
from workbench.text.direction import NARROW_JOINTS, unbroken
from workbench.text.languages import LanguagePair, is_right_to_left
from workbench.text.tagged import TaggedText


@dataclass(frozen=True)
class _Slot:
    part: Part
    element: Element
    text: TreeText
    place: str
    is_cell: bool
    usual: Mark | None

    def room(self, boxes: Boxes) -> Room | None:
        return boxes.room(self.element, self.part.styles) if self.element.tag in PARAGRAPHS else None

    def write(self, target: TaggedText, language: str) -> None:
        if is_right_to_left(language) and not self.is_cell:
            shown = for_display(target, language)
            target = replace(shown, text=unbroken(shown.text, NARROW_JOINTS))
        content = list(self.text.translated(target))
        if self.element.tag in LABELS:
            self.element.text = "".join(part for part in content if isinstance(part, str))
        elif target != self.text.source:
            rewrite(self.element, within_span(content, self.usual))
            # This would be shown in place of the paragraph.
            parent_of(self.element).attrib.pop(OFFICE + "string-value", "")


def read(data: bytes, languages: LanguagePair) -> Document:
    package = Package(data)
    boxes = Boxes(package)
    passages = (
        Passage(as_typed(slot.text.source), place=slot.place, room=slot.room(boxes))
        for slot, *_ in passage_slots(package)
    )
    labels = (Passage(label, place=PLACE) for label in Lists(package).labels())
    return Document((*passages, *named_sheets(package).values(), *labels))


def write(data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
    if not translations:
        return data
    package = Package(data)
    into_rtl = is_right_to_left(languages.target)
    turns = into_rtl != is_right_to_left(languages.source)
    renamed = {}
    passages, sheets = passage_slots(package), named_sheets(package)
    lists = Lists(package)
    in_step = lists.references(languages.target)
    for index, slots in enumerate(passages):
        translation = translations.get(index)
        for slot in slots:
            if translation:
                slot.write(in_step(slot.text.source, translation.target), languages.target)
            if translation and slot.is_cell and translation.target != slot.text.source:
                written = TreeText(content_of(slot.element, slot.part.styles)).source.text
                renamed[slot.text.source.text] = written
            if turns and not (slot.is_cell or slot.part.is_chart or slot.element.tag in LABELS):
                if translation:
                    direction.turn_paragraph(slot.element, slot.part.styles, into_rtl)
                else:
                    direction.keep_direction(slot.element, slot.part.styles, not into_rtl)
    for index, levels in enumerate(lists.labels().values(), len(passages) + len(sheets)):
        for level in levels if index in translations else ():
            relabel(level, translations[index].target)
    if turns:
        lists.turn(languages.target)
    for part in package.parts:
        direction.set_language(part.root, languages.target, new_script=turns)
        if turns and not part.is_chart:
            for paragraph in () if package.sheets else _wordless(part):
                direction.turn_paragraph(paragraph, part.styles, into_rtl)
            direction.turn_layout(part.root, part.styles, into_rtl, is_workbook=bool(package.sheets))
        if renamed and not part.is_chart:
            follow_renamed(part.root, renamed)
    for sheet in package.sheets if turns else ():
        direction.align_foreign_cells(sheet, package.parts[0].styles, into_rtl)
    rename(
        package,
        {sheet: translations[at].target.text for at, sheet in enumerate(sheets, len(passages)) if at in translations},
    )
    for meta in package.properties:
        for language in meta.iter("{*}language"):
            language.text = languages.target
    return package.members.saved()


def _wordless(part: Part) -> Iterator[Element]:
    """Paragraphs with only a bullet or a picture, which would look astray if they kept their side."""
    paragraphs = (element for element, _, _ in part.texts() if element.tag in PARAGRAPHS)
    return (each for each in paragraphs if not any(map(str.isalnum, "".join(map(str, each.itertext())))))


def passage_slots(package: Package) -> list[list[_Slot]]:
    passages: dict[object, list[_Slot]] = {}
    for slot in _slots(package):
        passages.setdefault(slot.text.source if slot.is_cell else slot.element, []).append(slot)
    return list(passages.values())


def _slots(package: Package) -> Iterator[_Slot]:
    cells = {cell: name for sheet in package.sheets for cell, name in cell_names(sheet).items()}
    for part in package.parts:
        for element, place, is_hidden in part.texts():
            content = [] if is_hidden else list(content_of(element, part.styles))
            usual = usual_span(content)
            text = TreeText(without_span(content, usual))
            # Every spreadsheet has a header with only punctuation between its fields.
            if any(map(str.isalnum, text.source.text)):
                name = cells.get(parent_of(element))
                yield _Slot(part, element, text, f"{place}!{name}" if name else place, name is not None, usual)
