"""Where each segment stands in its document, and how it looks there. The service reads it once a job is open."""

from functools import reduce
from itertools import takewhile
from operator import or_

from PySide6.QtCore import QObject, Signal

from workbench.documents.layout.places import NoteLink, Place, Role, Section, Story
from workbench.gui.session import Session
from workbench.gui.wording import tr
from workbench.jobs.export import mirrors
from workbench.jobs.segment import Key, Segment
from workbench.service.requests import layouts
from workbench.text.faces import Dress, Face, face_of
from workbench.text.tagged import Code, CodeKind

_NOWHERE = Place()
_MOST_LOOKED_BACK = 40


class Places(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.files: dict[int, layouts.FileLayout] = {}
        session.loaded.connect(lambda: self.files.clear())
        session.opened.connect(self.read)

    def of(self, key: Key) -> Place:
        layout = self.files.get(key.file)
        return layout.places[key.passage] if layout and key.passage < len(layout.places) else _NOWHERE

    def dress(self, index: int) -> Dress:
        """A segment's, with the faces of the pairs of codes that stand round the whole of it."""
        segments = self._session.job.segments
        segment = segments[index]
        dress, opened = self.of(segment.key).dress, list[Code]()
        earlier = segments[max(0, index - _MOST_LOOKED_BACK) : index][::-1] if segment.key.start else []
        own = list(takewhile(lambda other: other.key[:2] == segment.key[:2], earlier))[::-1]
        for text in (*(text for other in own for text in (other.before, other.source)), segment.before):
            for _, code in text.codes:
                if code.kind is CodeKind.OPEN:
                    opened.append(code)
                elif code.kind is CodeKind.CLOSE and opened:
                    opened.pop()
        ending = {code.number for _, code in segment.source.codes}
        faces = (dict(dress.faces).get(code.number, face_of(code.data)) for code in opened if code.number not in ending)
        return dress._replace(face=reduce(or_, faces, dress.face) & ~(Face.RAISED | Face.LOWERED))

    def links(self, segment: Segment) -> list[NoteLink]:
        """From a sentence to its notes, or from a note to its sentence."""
        place, job, (file, passage, _) = self.of(segment.key), self._session.job, segment.key
        if place.role is Role.NOTE:
            return list(place.links)
        return [link for link in place.links if job.segments[job.index(Key(file, passage, link.start))] is segment]

    def description(self, segment: Segment) -> str:
        """Its place in full. Without the layout, it is what the file's reader called it."""
        place = self.of(segment.key)
        if place.role is Role.NAMED and place.section.story is Story.BODY:
            return segment.place
        names = [
            "" if place.section.story is Story.BODY else section_name(place.section),
            place_name(place),
        ]
        return " · ".join(filter(None, names)) or segment.place

    def read(self) -> None:
        def take(files: dict[int, layouts.FileLayout]) -> None:
            self.files = files
            self.changed.emit()

        job = self._session.job
        self._session.background.ask(self, layouts.layouts(self._session.path, job.languages, mirrors(job)), take)


def section_name(section: Section) -> str:
    match section.story:
        case Story.PAGE:
            return tr("Page {number}", number=section.name)
        case Story.SLIDE:
            return tr("Slide {number}", number=section.name)
        case Story.SLIDE_NOTES:
            return tr("Notes of slide {number}", number=section.name)
        case Story.SHEET:
            return tr("Sheet: {name}", name=section.name)
        case Story.OTHER:
            return _other_text(section.name)
    names = {
        Story.BODY: tr("Main text"),
        Story.HEADER: tr("Page header"),
        Story.FOOTER: tr("Page footer"),
        Story.FOOTNOTES: tr("Footnotes"),
        Story.ENDNOTES: tr("Endnotes"),
        Story.COMMENTS: tr("Comments"),
    }
    return names.get(section.story, section.name)


def place_name(place: Place, *, short: bool = False) -> str:
    """The `short` one is for the grid's column."""
    match place.role:
        case Role.TITLE:
            return tr("Title")
        case Role.HEADING if short:
            return place.label or tr("H{level}", level=place.level)
        case Role.HEADING:
            return f"{tr('Heading {level}', level=place.level)}  {place.label}".rstrip()
        case Role.TABLE_CELL:
            row, _, column = place.label.partition(":")
            if short:
                return tr("R{row} C{column}", row=row, column=column)
            return tr("Table: row {row}, column {column}", row=row, column=column)
        case Role.NOTE:
            return f"\N{DAGGER}{place.label}" if short else tr("Note {number}", number=place.label)
        case Role.TEXT_BOX:
            return tr("Text box")
        case Role.TEXT if place.label and not short:
            is_numbered = any(map(str.isalnum, place.label))
            return tr("Paragraph {number}", number=place.label) if is_numbered else tr("List item")
    return place.label


def _other_text(name: str) -> str:
    """The readers name it in English, after its slide or its sheet: `Slide 3, chart`."""
    if name.startswith("Sheet name, "):
        return tr("Sheet names")
    if name.startswith("Front matter: "):
        return tr("Front matter: {key}", key=name.removeprefix("Front matter: "))
    holder, _, kind = name.rpartition(", ")
    kinds = {
        "chart": tr("Chart"),
        "description": tr("Description"),
        "comment": tr("Comment"),
        "shape": tr("Text box"),
        "title": tr("Title"),
        "automatic numbering": tr("Numbering"),
        "slide master": tr("Slide master"),
        "": tr("Other text in the file"),
    }
    if (number := holder.removeprefix("Slide ")) != holder and number.isdigit():
        holder = section_name(Section(Story.SLIDE, number))
    return " · ".join(filter(None, [holder, kinds.get(kind.lower(), kind)]))
