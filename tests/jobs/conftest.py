from contextlib import closing, contextmanager
from dataclasses import dataclass, replace

import pytest

from tests.examples import tagged
from workbench.documents.document import State
from workbench.jobs.assignment import Assignment
from workbench.jobs.editing import Editing
from workbench.jobs.export import write_translations
from workbench.jobs.opening import open_job
from workbench.jobs.source_file import SourceFile


@dataclass
class Desk:
    """A job of one file, with no drafts, and what a translator does to it."""

    editing: Editing
    folder: object

    @property
    def job(self):
        return self.editing.job

    @property
    def targets(self):
        return [str(segment.target) for segment in self.job.segments]

    @property
    def states(self):
        return [segment.state.value for segment in self.job.segments]

    def write(self, *targets, state=State.CONFIRMED):
        """None leaves a segment alone."""
        pairs = zip(self.job.segments, targets, strict=False)
        self.editing.change([replace(each, target=tagged(text), state=state) for each, text in pairs if text])

    def export(self, **options):
        write_translations(self.job, {0: (path := self.folder / f"out-{self.job.file_names[0]}")}, **options)
        return path.read_bytes()


@pytest.fixture
def desk(workspace, memory_queue, tmp_path):
    """Saves a file under a name, and opens its job for the length of a block."""

    @contextmanager
    def opened(name, content):
        (path := tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        with closing(open_job(workspace.jobs, workspace.drafter, Assignment([SourceFile.at(path)]))[0]) as job:
            memory_queue.catch_up(job)
            yield Desk(Editing(job, memory_queue), tmp_path)

    return opened
