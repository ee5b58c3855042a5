from contextlib import closing
from dataclasses import replace

import pytest

from tests.examples import tagged
from workbench.documents.document import Document, Passage, State, Translation
from workbench.errors import UserError
from workbench.jobs.assignment import Assignment
from workbench.jobs.editing import Editing
from workbench.jobs.opening import open_job
from workbench.jobs.passages import passage_targets
from workbench.jobs.review import place_review, review_document, reviewed_rows
from workbench.jobs.revision import revise
from workbench.jobs.segmenting import segments_of, split
from workbench.jobs.source_file import SourceFile
from workbench.progress import finished


@pytest.fixture
def opened(workspace, tmp_path):
    def open_text(text, **request):
        path = tmp_path / "text.txt"
        path.write_text(text, "utf-8")
        return closing(open_job(workspace.jobs, workspace.drafter, Assignment([SourceFile.at(path)], **request))[0])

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


def test_a_confirmation_cut_off_by_a_crash_reaches_the_memory_next_time(opened, workspace, memory_queue):
    with opened("One.") as job:
        job.save([confirmed(job.segments[0], "واحد.")], also=lambda: job.store.add_unremembered([job.segments[0].key]))
    with opened("One.") as job:
        memory_queue.catch_up(job)
        assert job.store.unremembered() == []
    assert [unit.target.text for unit in workspace.memories.open().units()] == ["واحد."]


def test_erasing_a_client_takes_their_jobs_and_no_others(opened, workspace):
    workspace.memories.open("Acme", create=True)
    with opened("Secret.", client="Acme"), opened("Public.", afresh=True):
        pass
    workspace.erase_client("acme")
    assert [job.client for job in workspace.jobs.recent()] == [None]
    files = (path for path in workspace.home.root.rglob("*") if path.is_file() and path.suffix != ".lexicon")
    assert not any(b"Secret" in path.read_bytes() for path in files)


def test_another_document_under_an_old_name_does_not_inherit_the_client(opened, workspace):
    workspace.memories.create("Acme")
    with opened("The merger is secret. Tell nobody.", client="Acme") as first:
        first.save([confirmed(first.segments[0], "سر.")])
    with opened("Our menu has changed. Try the soup.") as second:
        assert second.client is None
    with closing(workspace.jobs.open(first.store.path)) as earlier:
        earlier.save([confirmed(earlier.segments[1], "صه.")])
        assert earlier.segments[0].target.text == "سر."
    with opened("Our menu has changed. Try the soup.") as again:
        assert again.store.path == second.store.path


def test_a_job_is_found_again_by_its_client_in_any_case_and_by_its_machine_output(opened, workspace):
    workspace.memories.create("Acme")
    paths = []
    for client, output in (("Acme", "أ"), ("acme", "أ"), ("Acme", "ب")):
        with opened("One.", client=client, machine_output=SourceFile("mt", output.encode())) as job:
            paths.append(job.store.path)
    assert paths[0] == paths[1] != paths[2]


def test_a_confirmation_spreads_over_a_files_machine_output(opened, memory_queue):
    with opened("Go.\nGo.", machine_output=SourceFile("mt", "أ\nب".encode())) as job:
        finished(Editing(job, memory_queue).confirm([job.segments[0]]))
        assert [segment.target.text for segment in job.segments] == ["أ", "أ"]


def test_half_a_split_segment_reaches_a_bilingual_file(opened):
    with opened("One. Two.") as job:
        translation = passage_targets([confirmed(job.segments[0], "أ."), job.segments[1]])[0]
        assert translation.bilingual_target.text == "أ. Two."


def test_a_review_finds_shifted_repetitions_and_names_what_both_changed(opened):
    with opened("One and two.\nGo.\nGo.\nGo.") as job:
        job.save([confirmed(segment, target) for segment, target in zip(job.segments, "أبجد", strict=True)])
        rows = reviewed_rows(job, SourceFile("review.docx", review_document(job)))
        rows[2:] = [replace(row, target=tagged("نعم"), edited=True) for row in rows[2:]]
        job.save([*split(job.segments[0], 4), confirmed(job.segments[3], "لا")])
        review = place_review(job, rows)
        assert [job.index(segment.key) for segment in review.changed] == [3, 4]
        assert (review.unplaced, review.overruled) == ([], [5])


def test_an_original_that_has_become_unreadable_leaves_its_job_tied_to_it(opened):
    with opened("One.") as job:
        path = job.store.path
    with pytest.raises(UserError, match="empty"):
        opened("")
    with opened("One.") as job:
        assert job.store.path == path


def test_a_revision_keeps_splits_of_a_files_own_segments_and_of_one_repetition():
    passage = Passage(tagged("Stay <1>and</1> go"), tagged("ابق <1>و</1>اذهب"), State.CONFIRMED, whole=True)
    fresh = segments_of(Document((passage, passage)), "en")
    head, tail = split(fresh[0], 5)
    old = [confirmed(head, "ابق"), confirmed(tail, "<1>ثم</1> اذهب"), fresh[1]]
    revision = revise(old, fresh)
    assert (revision.segments, revision.dropped) == (old, [])
