"""The instructions that an agency has put in a package."""

from contextlib import suppress

from workbench.documents import xml
from workbench.documents.archive import Archive
from workbench.documents.formats import is_trados_package
from workbench.errors import UserError
from workbench.jobs.machine_ban import forbids_machine, is_a_brief
from workbench.jobs.source_file import SourceFile

EARLIER = "earlier_instructions"
"""The name of a job's setting: the instructions of the packages that later ones have replaced."""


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
    return forbids_machine("\n".join(instructions(file)))
