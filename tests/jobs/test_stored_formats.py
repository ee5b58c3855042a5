"""What an earlier workbench saved still opens. A fixture is never remade: a new schema adds another."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from workbench.jobs.export import translated_file
from workbench.memory.feed import Selection, unit_id
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

SAVED = sorted(Path(__file__).with_name("fixtures").glob("version-*"))


@pytest.mark.parametrize("saved", SAVED, ids=lambda path: path.name)
def test_a_saved_job_and_memory_open_whole(saved, home, workspace):
    shutil.copytree(saved, home.root, dirs_exist_ok=True)
    with closing(workspace.jobs.open(workspace.jobs.named("page.html").path)) as job:
        pressed, thanks = job.segments
        assert (job.client, pressed.state, thanks.comments) == ("Acme", "confirmed", ("Formal enough?",))
        assert [version.state for version in job.store.history(pressed.key)] == ["machine", "draft", "confirmed"]
        page = translated_file(job.store.file(0), job.segments, job.languages).decode()
        assert "اضغط <b>حفظ</b> الآن. شكرًا" in page  # Press Save now. Thanks
    [match] = workspace.memories.search("Acme", TaggedText("Press Save now please."), LanguagePair())
    assert str(match.target) == "اضغط <1>حفظ</1> الآن."
    [unit] = workspace.memories.open("Acme").units()
    assert unit.machine.text == "اضغط احفظ الآن."


@pytest.mark.parametrize("saved", SAVED[1:], ids=lambda path: path.name)
def test_a_saved_termbase_is_found_both_ways(saved, home, workspace):
    shutil.copytree(saved, home.root, dirs_exist_ok=True)
    [hit] = workspace.termbases.find("Acme", "Two books", LanguagePair())
    assert (hit.term.target, hit.term.status, hit.term.note) == ("كتاب", "preferred", "A bound work")
    [hit] = workspace.termbases.find("Acme", "وبالكتاب", LanguagePair().reversed())  # and with the book
    assert hit.term.target == "book"


@pytest.mark.parametrize("saved", SAVED, ids=lambda path: path.name)
def test_a_saved_memory_counts_its_units_and_tells_learners_of_a_deletion(saved, home, workspace):
    shutil.copytree(saved, home.root, dirs_exist_ok=True)
    memory = workspace.memories.open("Acme")
    bookmark, [stamp] = memory.feed.stamps()
    assert memory.count() == 1
    memory.delete([unit_id(stamp)])
    assert memory.count() == 0
    assert memory.feed.since(bookmark, Selection(LanguagePair(), 10)).removed == {stamp}
