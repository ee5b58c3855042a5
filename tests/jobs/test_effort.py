import json
from contextlib import closing
from dataclasses import replace
from datetime import datetime

import pytest

from workbench.documents.document import State
from workbench.evaluation.effort.log import Stopwatch
from workbench.jobs.assignment import Assignment
from workbench.jobs.editing import Editing
from workbench.jobs.effort import log_path, spot_of
from workbench.jobs.effort_reading import effort_of
from workbench.jobs.opening import open_job, segments_for, take_revised
from workbench.jobs.segment import FROM_MEMORY, FROM_REVIEWER
from workbench.jobs.source_file import SourceFile
from workbench.progress import finished
from workbench.text.tagged import TaggedText

LONG = " ".join(["mot"] * 100)
TEXT = f"un deux trois quatre\ncinq six sept huit\n{LONG}\n"


def work(editing, index, target, seconds, day=4):
    now = datetime(2020, 3, day, 12).timestamp()
    with closing(Stopwatch(log_path(editing.job.store.path), print, lambda: now)) as stopwatch:
        stopwatch.move(spot_of(editing.job.segments[index]))
        editing.type(editing.job.segments[index], TaggedText(target))
        finished(editing.confirm([editing.job.segments[index]]))
        for _ in range(seconds):
            now += 1
            stopwatch.act(2, confirmed=True)


@pytest.fixture
def editing(memory_queue, workspace):
    """A job with a post-edit, a fuzzy match and a translation from scratch, on two days."""
    workspace.memories.create("Acme")
    request = Assignment([SourceFile("a.txt", TEXT.encode(), None)], "fr", "en", "Acme")
    job, _ = open_job(workspace.jobs, workspace.drafter, request)
    with closing(job):
        editing = Editing(job, memory_queue)
        draft = TaggedText("one two tree four")
        job.save([replace(job.segments[0], target=draft, machine=draft, state=State.MACHINE, origin="big")])
        editing.change([replace(job.segments[1].rewritten(TaggedText("five six")), origin=FROM_MEMORY, score=75)])
        work(editing, 0, "one two three four", 8)
        work(editing, 1, "five six seven eight", 12)
        work(editing, 2, "word", 500, day=6)
        yield editing


def origins(cli, *arguments):
    return {each["origin"]: each for each in json.loads(cli("effort", "--json", *arguments).stdout)["origins"]}


def test_effort_is_reported_by_origin_while_the_job_is_open(editing, cli):
    found = origins(cli, "a.txt")
    figures = {name: (each["words_an_hour"], each["edit_rate"], each["edits"]) for name, each in found.items()}
    assert figures == {
        "engine": (1800, 25, {"word_choice": 1}),
        "match": (1200, 50, {"added": 2}),
        "scratch": (720, None, {}),
    }
    assert (found["engine"]["engine"], found["engine"]["keystrokes"]) == ("big", 16)
    assert "Engines saved about 0:00:12" in cli("effort").stdout


def test_the_report_over_time_can_be_narrowed_and_saved_as_a_page(editing, cli, tmp_path):
    assert list(origins(cli, "--since", "2020-03-05")) == ["scratch"]
    assert not origins(cli, "--memory", "default")
    cli("effort", "--memory", "acme", "--html", tmp_path / "effort.html")
    page = (tmp_path / "effort.html").read_text("utf-8")
    assert page.count("<svg") == 5
    assert "2020-03-06" in page


def test_the_report_tells_its_progress_before_each_segment_and_so_can_be_cancelled(editing, workspace):
    reported = []
    effort_of(workspace.jobs.recent(), lambda: workspace.morphology, progress=lambda *step: reported.append(step))
    assert reported == [(1, 3), (2, 3), (3, 3)]


def test_undoing_a_confirmation_keeps_the_time_that_it_took(editing, cli):
    finished(editing.undo())
    report = json.loads(cli("effort", "--json").stdout)
    assert (report["seconds"], len(report["origins"])) == (520, 2)
    finished(editing.redo())
    assert origins(cli)["scratch"]["seconds"] == 500


def test_effort_follows_its_segments_through_a_revised_source(editing, cli, workspace):
    before, job = origins(cli), editing.job
    revised = SourceFile("a.txt", f"nouveau\n{TEXT}".encode(), None)
    take_revised(workspace.jobs, job, revised, segments_for(job, workspace.drafter, revised, 0))
    assert origins(cli) == before


def test_a_reviewers_edits_are_not_the_translators(editing, cli):
    before = origins(cli)
    for segment in editing.job.segments[:]:
        editing.change([replace(segment, target=TaggedText("other"), state=State.REVIEWED, origin=FROM_REVIEWER)])
    assert origins(cli) == before


def test_erasing_a_client_erases_their_effort(editing, workspace):
    editing.job.close()
    workspace.erase_client("Acme")
    assert not [each for each in workspace.home.folder("jobs").rglob("*") if each.is_file()]
