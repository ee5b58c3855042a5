"""A long PDF opens at its first pages. However its reading is cut up, the job ends up the same."""

from contextlib import closing
from itertools import islice

import pytest

from tests.printing import report
from workbench.documents.pages import unread as reading
from workbench.documents.pages.pdf import reader
from workbench.errors import UserError
from workbench.jobs import unread
from workbench.jobs.assignment import Assignment
from workbench.jobs.opening import open_job
from workbench.jobs.source_file import SourceFile
from workbench.progress import Cancelled, finished, unreported
from workbench.service.requests import export
from workbench.service.requests.paged import segmenter_for

PAGES = 6


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "SECONDS_AT_ONCE", 0)
    (tmp_path / "report.pdf").write_bytes(report(PAGES))
    return tmp_path / "report.pdf"


@pytest.fixture
def opened(workspace, path):
    return lambda: closing(open_job(workspace.jobs, workspace.drafter, Assignment([SourceFile.at(path)]))[0])


@pytest.fixture
def pages_read(monkeypatch):
    read, real = [], reader.read_page
    monkeypatch.setattr(reader, "read_page", lambda pdf, index, *rest: read.append(index) or real(pdf, index, *rest))
    return read


def test_reading_page_by_page_gives_what_reading_at_one_go_does(workspace, opened, path, pages_read):
    with opened() as job:
        assert [vars(each) for each in job.store.unread().values()] == [{"shown": 1, "read": 2, "total": PAGES}]
    for _ in range(PAGES - 2):
        with opened() as job:
            job.store.add_pages(0, unread.more_pages(job.store, 0, unreported))
            finished(unread.take(job, unread.instalment(job.store, 0, segmenter_for(workspace, job.setup), unreported)))
    assert pages_read == list(range(PAGES))
    whole = SourceFile.at(path).with_reading(None)
    with opened() as job:
        assert job.store.file(0) == whole
        assert job.segments == segmenter_for(workspace, job.setup)(whole.read()[0], 0)
        assert sum("winter evening and the committee" in each.source.text for each in job.segments) == PAGES - 1
        assert job.tally.segments == len(job.segments)


def test_an_instalment_that_is_cut_off_is_finished_next_time(workspace, opened, path, monkeypatch):
    monkeypatch.setattr(unread, "_PASSAGES_AT_ONCE", 2)
    with opened() as job:
        segmenter = segmenter_for(workspace, job.setup)
        while pages := unread.more_pages(job.store, 0, unreported):
            job.store.add_pages(0, pages)
        list(islice(unread.take(job, unread.instalment(job.store, 0, segmenter, unreported)), 2))
        job.save([typed := job.segments[-1].rewritten(job.segments[-1].source)])
    with opened() as job:
        unread.read_to_the_end(job, segmenter, unreported)
        whole = segmenter(SourceFile.at(path).read()[0], 0)
        assert job.segments == [typed if each.key == typed.key else each for each in whole]
        assert not job.store.unread()


def test_no_page_is_read_twice_after_cancelling(workspace, opened, pages_read):
    def impatient(done, total):
        if done == 4:
            raise Cancelled

    with opened() as job, pytest.raises(Cancelled):
        unread.read_to_the_end(job, segmenter_for(workspace, job.setup), impatient)
    with opened() as job:
        unread.read_to_the_end(job, segmenter_for(workspace, job.setup), unreported)
    assert pages_read == list(range(PAGES))


def test_nothing_that_lacks_pages_goes_out_unasked(workspace, opened, tmp_path, cli):
    with opened() as job:
        stored, out = job.store.path, tmp_path / "out.docx"
    requests = export.translations(stored, {0: out}, False), export.for_review(stored, out)
    for request in (*requests, export.for_colleague(stored, out.with_suffix(".xlf"))):
        with pytest.raises(UserError, match="Only 1 of the 6 pages of report"):
            request.answer(workspace)
    assert not list(tmp_path.glob("out.*"))
    assert "Untranslated segments" in cli("job", "export", "report.pdf", "-o", out).stderr
    assert any("part 6" in text for text in SourceFile.at(out).read()[0].texts())
