"""The instructions, memories and termbases that an agency has put in a package."""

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
from workbench.jobs.machine_ban import forbids_machine, is_a_brief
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


def instructions(file: SourceFile) -> list[str]:
    """The comments on the package and its tasks, the project's description, and the files named as instructions."""
    if not is_trados_package(file.name, file.data):
        return []
    archive = Archive(file.data)
    texts: list[str] = []
    for root in (xml.parse(archive.read(name)) for name in archive.names if name.lower().endswith(".sdlproj")):
        texts += (each.get("Comment", "") for each in (root, *root.iter("ManualTask")))
        texts += (each.get("Description", "") for each in root.iter("GeneralProjectInfo"))
    for member in (name for name in archive.names if is_a_brief(name) and f"{name}.sdlxliff" not in archive):
        with suppress(UserError):
            document, _ = SourceFile(member, archive.read(member)).read(None, None)
            texts.append("\n".join(passage.source.text for passage in document.passages))
    return list(dict.fromkeys(filter(None, map(str.strip, texts))))


def bans_machine(file: SourceFile) -> bool:
    return any(map(forbids_machine, instructions(file)))


def _is_termbase(archive: Archive, member: str) -> bool:
    """XML is told by its root. A table is one only if it is named so, and is not itself to be translated."""
    if member.lower().endswith(".xml"):
        with suppress(UserError):
            return xml.local_name(xml.peek(BytesIO(archive.read(member)))) in _TERMBASE_ROOTS
    is_glossary = bool(_GLOSSARY.search(member)) and f"{member}.sdlxliff" not in archive
    return is_glossary or member.lower().endswith(_TERMBASES)
