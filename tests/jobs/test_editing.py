"""Bulk actions, which are saved a batch at a time while the translator goes on."""

from contextlib import closing
from dataclasses import replace

import pytest

from workbench.documents.document import State
from workbench.jobs.assignment import Assignment
from workbench.jobs.editing import Editing
from workbench.jobs.opening import open_job
from workbench.jobs.source_file import SourceFile
from workbench.progress import finished
from workbench.service.memory_queue import MemoryQueue
from workbench.text.tagged import TaggedText

SIZE = 120
TYPED = TaggedText("نص")  # a text


@pytest.fixture
def job(workspace):
    text = "\n".join(f"Line number {number}" for number in range(SIZE))
    with closing(
        open_job(workspace.jobs, workspace.drafter, Assignment([SourceFile("a.txt", text.encode())]))[0]
    ) as job:
        yield job


@pytest.fixture
def editing(job, memory_queue):
    return Editing(job, memory_queue)


def copied(segment):
    return segment.rewritten(segment.source)


def drafted(segment, text):
    return replace(segment, target=TaggedText(text), state=State.MACHINE, origin="engine")


def test_a_bulk_action_is_one_step_to_undo_and_to_redo(editing, job, workspace):
    before = list(job.segments)
    assert finished(editing.change_all(before, copied)) == SIZE
    finished(editing.confirm(list(job.segments)))
    assert (job.tally.done_segments, workspace.memories.open().count()) == (SIZE, SIZE)
    finished(editing.undo())
    assert (job.tally.done_segments, workspace.memories.open().count()) == (0, 0)
    finished(editing.undo())
    assert job.store.segments() == before
    finished(editing.redo())
    finished(editing.redo())
    assert (job.tally.done_segments, workspace.memories.open().count()) == (SIZE, SIZE)


def test_what_is_typed_during_a_bulk_action_stays(editing, job):
    next(action := editing.change_all(list(job.segments), copied))
    editing.type(job.segments[-1], TYPED)
    assert finished(action) == SIZE - 1
    assert [segment.target for segment in job.store.segments()[-2:]] == [job.segments[-2].source, TYPED]


def test_what_is_typed_while_a_bulk_action_is_undone_stays(editing, job):
    finished(editing.change_all(list(job.segments), copied))
    next(undoing := editing.undo())
    editing.type(job.segments[0], TYPED)
    finished(undoing)
    assert [segment.target for segment in job.store.segments() if segment.target] == [TYPED]
    finished(editing.undo())
    assert job.segments[0].target == job.segments[0].source


def test_a_merge_during_a_bulk_action_brings_no_segment_back(workspace, memory_queue):
    text = " ".join(f"This is sentence number {number}." for number in range(SIZE))
    with closing(
        open_job(workspace.jobs, workspace.drafter, Assignment([SourceFile("a.txt", text.encode())]))[0]
    ) as job:
        editing = Editing(job, memory_queue)
        next(action := editing.change_all(list(job.segments), copied))
        editing.merge_with_next(job.segments[-2])
        finished(action)
        assert job.store.segments() == job.segments and len(job.segments) == SIZE - 1


def test_a_late_draft_lands_only_on_a_segment_that_is_as_it_was(editing, job):
    asked = job.segments[:4]
    editing.type(asked[0], TYPED)
    editing.change([replace(asked[1], locked=True)])
    job.save([drafted(asked[2], "newer")])
    finished(editing.take_drafts(asked, [drafted(segment, "late") for segment in asked]))
    assert [segment.target.text for segment in job.segments[:4]] == [TYPED.text, "", "newer", "late"]


def test_an_undo_waits_for_the_receipt_of_its_confirmation_and_holds_back_the_next(job, workspace):
    sent = []
    editing = Editing(job, MemoryQueue(lambda request, done: sent.append((request, done))))
    editing.type(job.segments[0], TYPED)
    finished(editing.confirm(job.segments[:1]))
    finished(editing.undo())
    finished(editing.redo())
    assert len(sent) == 1
    counts = []
    for request, done in sent:
        done(request.answer(workspace))
        counts.append(workspace.memories.open().count())
    assert (counts, job.store.unremembered()) == ([1, 0, 1], [])


def test_confirmations_that_are_undone_before_their_turn_are_never_stored(job, workspace, monkeypatch):
    monkeypatch.setattr("workbench.service.memory_queue._MOST_UNDER_WAY", 1)
    sent = []
    editing = Editing(job, queue := MemoryQueue(lambda request, done: sent.append((request, done))))
    job.save([segment.rewritten(TYPED) for segment in job.segments[:4]])
    for at in range(4):
        editing.change([replace(job.segments[at], state=State.CONFIRMED)])
    finished(editing.undo())
    finished(editing.undo())
    assert len(sent) == 1 and job.store.unremembered() == [segment.key for segment in job.segments[:2]]
    queue.flush()
    assert len(sent) == 2
    for request, done in sent:
        done(request.answer(workspace))
    stored = [unit.source for unit in workspace.memories.open().units()]
    assert (len(sent), stored, job.store.unremembered()) == (2, [each.source for each in job.segments[:2]], [])


def test_a_checkpoint_puts_the_typing_in_the_jobs_own_file_while_it_is_open(editing, job, workspace):
    editing.type(job.segments[0], TYPED)
    assert TYPED.text.encode() not in job.store.path.read_bytes()
    workspace.jobs.checkpoint(job.store.path)
    assert TYPED.text.encode() in job.store.path.read_bytes()
