"""Files to translate, with what the user has said of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from workbench.jobs.source_file import SourceFile
from workbench.progress import Progress


@dataclass(frozen=True)
class Assignment:
    files: Sequence[SourceFile]
    source: str | None = None
    target: str | None = None
    client: str | None = None
    machine_output: SourceFile | None = None
    """A translation of the first file, line for line, to post-edit."""
    afresh: bool = False
    """Make a new job even if these files have one."""
    translation: SourceFile | None = None
    """An existing translation of the first file's strings, to go on from."""

    def with_readings(self, progress: Progress, *, whole: bool) -> "Assignment":
        read = SourceFile.with_reading if whole else SourceFile.begun
        return replace(self, files=[read(file, self.source, progress) for file in self.files])

    @property
    def output_digest(self) -> str | None:
        targets = self.machine_output or self.translation
        return sha256(targets.data).hexdigest() if targets else None
