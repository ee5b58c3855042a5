"""A file that is to be translated."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.dialect.identification import is_mostly_arabizi
from workbench.documents import plain_text
from workbench.documents.document import Document, Format
from workbench.documents.formats import converted_suffix, format_for, is_paged, may_be_table
from workbench.documents.libreoffice import converted
from workbench.documents.pages.file import Paged, read_parts
from workbench.documents.pages.reading import Reading
from workbench.documents.pages.unread import Unread, first_pages, laid_out, next_pages
from workbench.errors import UserError
from workbench.progress import Progress, unreported
from workbench.storage.file_names import legible, resolved
from workbench.storage.files import naming, read_file, refuse_garbled
from workbench.text.chats import message_starts
from workbench.text.languages import ARABIC, LanguagePair, guess_language, language_pair

if TYPE_CHECKING:
    from workbench.documents.columns.table import Choice


@dataclass(frozen=True)
class SourceFile:
    """A job keeps the bytes, so that the original may move or change."""

    name: str
    data: bytes
    path: Path | None = None
    columns: "Choice" = None
    """For a table, those that the translator chose."""
    reading: bytes | None = None
    """For a PDF or a scan, what was read from it, as `Reading` stores it."""
    unread: Unread | None = None
    """Where the reading has only its first pages."""
    converted: bytes | None = None
    """For a DOC, RTF, XLS or PPT file, what LibreOffice made of it. Another version might find other paragraphs."""

    @classmethod
    def at(cls, path: Path, columns: "Choice" = None) -> "SourceFile":
        return cls(legible(path.name), read_file(path), resolved(path), columns)

    @cached_property
    def format(self) -> Format:
        if self.reading is not None:
            return Paged(self.reading)
        return format_for(self.name, self.data, None if self.columns is None else bool(self.columns), self.converted)

    def as_translated(self) -> tuple[str, bytes]:
        """Its name and data, or for an old format those of the modern file that is translated in its place."""
        suffix = converted_suffix(self.name, self.data)
        return (
            (self.name + suffix, self.converted or converted(self.data, suffix)) if suffix else (self.name, self.data)
        )

    def with_reading(self, language: str | None, progress: Progress = unreported) -> "SourceFile":
        """A PDF or a scan with its pages read, or an old format converted, which is slow and is done once."""
        with naming(self.name):
            if self.converted is None and (suffix := converted_suffix(self.name, self.data)):
                return replace(self, converted=converted(self.data, suffix, progress))
            if self.reading and (unread := self.unread):
                while pages := next_pages(self.data, unread, progress):
                    unread = unread._replace(pages=(*unread.pages, *pages))
                whole = laid_out(Reading.from_stored(self.reading), unread, progress)
                return replace(self, reading=whole.stored(), unread=None)
            if self.reading is not None or not is_paged(self.name, self.data):
                return self
            return replace(self, reading=Reading(tuple(read_parts(self.data, language, progress))).stored())

    def begun(self, language: str | None, progress: Progress) -> "SourceFile":
        """As `with_reading`, but with only as many pages as work can begin on."""
        with naming(self.name):
            if self.reading is None and is_paged(self.name, self.data):
                reading, unread = first_pages(self.data, language, progress)
                return replace(self, reading=reading.stored(), unread=unread)
        return self if self.unread else self.with_reading(language, progress)

    @property
    def is_table(self) -> bool:
        if not may_be_table(self.name, self.data):
            return False
        from workbench.documents import bilingual_table

        return self.format is bilingual_table

    def read(
        self,
        source: str | None = None,
        target: str | None = None,
        machine_output: "SourceFile | None" = None,
        translation: "SourceFile | None" = None,
    ) -> tuple[Document, LanguagePair]:
        """The file's passages, and its languages as `languages_of` settles them.

        `machine_output` is a translation of it, line for line, to post-edit. `translation` has its strings by key.
        """
        file = self if self.unread else self.with_reading(source)
        with naming(self.name):
            reader = file._reader(is_asked=bool(source or target))
            document = reader.read(self.data, language_pair(source, target))
            if file.reading is None:
                refuse_garbled(self.data, document.texts())
            if not document.passages:
                raise UserError("the file has no text to translate.")
            languages = languages_of(document, source, target)
            # A table's columns and a catalogue's plural forms depend on the languages, which writing will be given.
            if languages != language_pair(source, target):
                document = reader.read(self.data, languages)
            if machine_output and self.format is not plain_text:
                raise UserError("only a plain text file can be paired with machine output line for line.")
        if machine_output:
            with naming(machine_output.name):
                document = plain_text.read_aligned(self.data, machine_output.data)
                refuse_garbled(machine_output.data, (each.target.text for each in document.passages))
        return self._beside(translation, languages) if translation else document, languages

    def _beside(self, translation: "SourceFile", languages: LanguagePair) -> Document:
        from workbench.documents.strings.catalogue import Catalogue

        with naming(self.name):
            if not isinstance(self.format, Catalogue):
                raise UserError("only a file of software strings in one language can be opened beside its translation.")
        with naming(translation.name):
            if translation.format is not self.format:
                raise UserError("it has another format than {name}, so it is not its translation.", name=self.name)
            return self.format.read_beside(self.data, translation.data, languages)

    def _reader(self, *, is_asked: bool) -> Format:
        if not self.is_table:
            return self.format
        from workbench.documents.bilingual_table import Chosen

        return Chosen(self.columns, is_asked)


def refuse_originals(originals: Iterable[Path], destination: Path) -> None:
    if destination.exists() and any(path.exists() and path.samefile(destination) for path in originals):
        raise UserError("{path} is the original. Choose another name for its translation.", path=destination)


def languages_of(document: Document, source: str | None, target: str | None) -> LanguagePair:
    """The languages given, else those that the document states, else those that its script suggests."""
    if source is None and document.source_language != target:
        source = document.source_language
    if target is None and document.target_language != source:
        target = document.target_language
    if source is None and target is None:
        lines = [passage.source.text for passage in document.passages[:500]]
        text = "\n".join(line[start:] for line, start in zip(lines, message_starts(lines), strict=True))
        source = ARABIC if is_mostly_arabizi(text) else guess_language(text)
    return language_pair(source, target)
