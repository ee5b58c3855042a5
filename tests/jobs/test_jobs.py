from contextlib import closing
from dataclasses import replace

import pytest

from tests.examples import tagged
from workbench.documents.document import State, Translation
from workbench.errors import UserError
from workbench.jobs.opening import Request, open_job
from workbench.jobs.remembering import Remembering
from workbench.jobs.source_file import SourceFile


@pytest.fixture
def opened(workspace, tmp_path):
    def open_text(text, **request):
        path = tmp_path / "text.txt"
        path.write_text(text, "utf-8")
        return closing(open_job(workspace.jobs, workspace.drafter, Request([SourceFile.at(path)], **request))[0])

    return open_text


def confirmed(segment, target):
    return replace(segment, target=tagged(target), state=State.CONFIRMED)


def test_everything_about_a_segment_is_there_when_the_job_reopens(opened):
    with opened("One. Two.") as job:
        full = replace(
            confirmed(job.segments[1], "<1>ب</1>"),
            locked=True,
            after=tagged(" <2/>"),
            origin="starter",
            score=87,
            machine=tagged("أ"),
            given=Translation(tagged("ج"), State.MACHINE, True),
            comments=("why?",),
            notes=("note",),
            place="Cue 1",
            variant="few",
            seconds=1.5,
            annotations={"pins": [["a", 1]]},
        )
        job.save([full])
    with opened("One. Two.") as job:
        assert job.segments[1] == full
        assert (job.tally.done_words, job.tally.words) == (1, 2)


def test_a_job_cannot_be_opened_twice(opened):
    with opened("One."), pytest.raises(UserError, match="another window"):
        opened("One.")


def test_a_changed_original_is_taken_as_a_revision_and_no_work_is_lost(opened, workspace):
    with opened("One. Two.") as job:
        job.save([confirmed(segment, target) for segment, target in zip(job.segments, "أب", strict=True)])
    with opened("Zero. Two.") as job:
        assert [segment.target.text for segment in job.segments] == ["", "ب"]
    with closing(workspace.jobs.open(workspace.jobs.named("text.txt (before revision)").path)) as earlier:
        assert [segment.target.text for segment in earlier.segments] == ["أ", "ب"]


def test_a_confirmation_cut_off_by_a_crash_reaches_the_memory_next_time(opened, workspace):
    with opened("One.") as job:
        job.save([confirmed(job.segments[0], "واحد.")], also=lambda: job.store.add_unremembered([job.segments[0].key]))
    with opened("One.") as job:
        Remembering(job, workspace.memories, pytest.fail).close()
        assert job.store.unremembered() == []
    assert [unit.target.text for unit in workspace.memories.open().units()] == ["واحد."]


def test_erasing_a_client_takes_their_jobs_and_no_others(opened, workspace):
    workspace.memories.open("Acme", create=True)
    with opened("Secret.", memory_name="Acme"), opened("Public.", afresh=True):
        pass
    workspace.erase_client("acme")
    assert [job.memory_name for job in workspace.jobs.recent()] == [None]
    assert not any(b"Secret" in path.read_bytes() for path in workspace.home.root.rglob("*") if path.is_file())
