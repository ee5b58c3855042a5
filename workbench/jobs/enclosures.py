"""The memories and termbases that an agency has put in a package."""

from collections.abc import Mapping
from pathlib import PureWindowsPath
from typing import NamedTuple

from workbench.documents.archive import Archive
from workbench.documents.formats import is_trados_package
from workbench.jobs.source_file import SourceFile
from workbench.text.languages import LanguagePair, known_language

TAKEN = "enclosures_taken"
"""The name of a job's setting: the client that they were imported for."""
_MEMORIES = (".sdltm", ".tmx")
_TERMBASES = (".tbx", ".sdltb")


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
    """Not those in the folder of another language."""
    if not is_trados_package(file.name, file.data):
        return []
    own = None, languages.source, languages.target
    paths = {member: PureWindowsPath(member) for member in Archive(file.data).names}
    return [
        Enclosure(member, path.name, is_memory(path.name))
        for member, path in paths.items()
        if path.suffix.lower() in _MEMORIES + _TERMBASES
        and all(known_language(folder) in own for folder in path.parts[:-1] if "-" in folder)
    ]
