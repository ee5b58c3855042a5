"""memoQ's MQXLZ: a zip of one MQXLIFF file and the skeleton of its document."""

from collections.abc import Mapping

from workbench.documents.archive import Archive
from workbench.documents.document import Document, Translation
from workbench.documents.xliff import file
from workbench.text.languages import LanguagePair


def read(data: bytes, languages: LanguagePair) -> Document:
    archive = Archive(data)
    return file.read(archive.read(_member(archive)), languages)


def write(data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
    archive = Archive(data)
    member = _member(archive)
    return archive.rewritten({member: file.write(archive.read(member), translations, languages)})


def _member(archive: Archive) -> str:
    return next((name for name in archive.names if name.lower().endswith(".mqxliff")), "document.mqxliff")
