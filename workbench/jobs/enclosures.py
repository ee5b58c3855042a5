"""The memories and termbases that an agency has put in a package."""

import re
from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import PureWindowsPath
from typing import NamedTuple

from workbench.documents import xml
from workbench.documents.archive import Archive
from workbench.documents.formats import is_trados_package
from workbench.errors import UserError
from workbench.jobs.source_file import SourceFile
from workbench.text.languages import LanguagePair, known_language

TAKEN = "enclosures_taken"
"""The name of a job's setting: the client that they were imported for."""
_MEMORIES = (".sdltm", ".tmx")
_TERMBASES = (".tbx", ".sdltb")
_TERMBASE_ROOTS = ("mtf", "martif", "tbx")
_GLOSSARY = re.compile(r"(?i)(glossar|termbase|terminolog).*\.(xlsx|csv|tsv)$")


class Enclosure(NamedTuple):
    member: str
    name: str
    is_memory: bool


def are_taken(settings: Mapping[str, object]) -> bool:
    """Whether they were imported for the client that the job with these settings now has."""
    return TAKEN in settings and settings[TAKEN] == settings.get("memory")


def is_memory(name: str) -> bool:
    return name.lower().endswith(_MEMORIES)


def enclosures(file: SourceFile, languages: LanguagePair) -> list[Enclosure]:
    """The package's memories and termbases, but for those in the folder of another language."""
    if not is_trados_package(file.name, file.data):
        return []
    own = None, languages.source, languages.target
    archive = Archive(file.data)
    paths = {member: PureWindowsPath(member) for member in archive.names}
    return [
        Enclosure(member, path.name, is_memory(path.name))
        for member, path in paths.items()
        if (is_memory(member) or _is_termbase(archive, member))
        and all(known_language(folder) in own for folder in path.parts[:-1] if "-" in folder)
    ]


def _is_termbase(archive: Archive, member: str) -> bool:
    """XML is told by its root. A table is one only if it is named so, and is not itself to be translated."""
    if member.lower().endswith(".xml"):
        with suppress(UserError):
            return xml.local_name(xml.peek(BytesIO(archive.read(member)))) in _TERMBASE_ROOTS
    is_glossary = bool(_GLOSSARY.search(member)) and f"{member}.sdlxliff" not in archive
    return is_glossary or member.lower().endswith(_TERMBASES)
