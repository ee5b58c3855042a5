from pathlib import Path

import pytest
import regex

from workbench.documents.archive import Archive
from workbench.documents.document import State, Translation
from workbench.documents.formats import format_for
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

SAMPLES = Path(__file__).parent / "samples"
STUDIO = "studio.sdlxliff"


class Opened:
    """A file as its format reads it, with a short way to translate it."""

    def __init__(self, name, data=None, languages=None, format=None):
        data = (SAMPLES / name).read_bytes() if data is None else data
        self.name = name
        self.data = data.encode() if isinstance(data, str) else data
        self.languages = languages or LanguagePair()
        self.format = format or format_for(name, self.data)
        self.document = self.format.read(self.data, self.languages)
        self.passages = self.document.passages
        self.sources = [str(passage.source) for passage in self.passages]
        self.targets = [str(passage.target) for passage in self.passages]
        self.states = [passage.state for passage in self.passages]

    @property
    def text(self):
        return self.data.decode()

    def translated(self, targets, state=State.CONFIRMED, **details):
        """The file after export. A target names its source's codes as `<1>`, `</1>` and `<2/>`."""
        translations = {
            index: Translation(self._tagged(self.passages[index], target), state, **details)
            for index, target in targets.items()
        }
        return Opened(self.name, self.format.write(self.data, translations, self.languages), self.languages)

    def _tagged(self, passage, target):
        codes = {str(code): code for _, code in passage.source.codes}
        return TaggedText.of(codes.get(part, part) for part in regex.split(r"(</?\d+/?>)", target))


def _trados_package(*languages):
    files = "".join(
        f'<LanguageFile Guid="{tag}" LanguageCode="{tag}"><FileVersions>'
        f'<FileVersion Size="1" PhysicalPath="{tag}\\{STUDIO}"/></FileVersions></LanguageFile>'
        for tag in ("en-US", *languages)
    )
    project = (
        '<PackageProject PackageType="ProjectPackage"><SourceLanguageCode>en-US</SourceLanguageCode>'
        f"<ProjectFiles><ProjectFile><LanguageFiles>{files}</LanguageFiles></ProjectFile></ProjectFiles>"
        '<Tasks><TaskFile LanguageFileGuid="fr-FR"/></Tasks></PackageProject>'
    )
    members = {f"{tag}/{STUDIO}": Opened(STUDIO).data.replace(b"ar-SA", tag.encode()) for tag in ("en-US", *languages)}
    return Archive().rewritten({"Job.sdlproj": project.encode(), **members, "Reference/style.txt": b"Be brief"})


@pytest.fixture(scope="session")
def opened():
    return Opened


@pytest.fixture(scope="session")
def trados_package():
    """Makes a project package with the Trados sample in each of these target languages."""
    return _trados_package
