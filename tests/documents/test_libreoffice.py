"""A small program stands in for LibreOffice: it checks how it is called, and hands over a prepared file."""

import os
import shutil
import sys
from contextlib import closing
from pathlib import Path, PurePath

import psutil
import pytest

from tests.windows import IS_WINE, ON_WINDOWS
from workbench.documents import libreoffice
from workbench.documents.formats import refuse_misnamed, translated_name
from workbench.errors import UserError
from workbench.jobs.assignment import Assignment
from workbench.jobs.export import translated_file
from workbench.jobs.hidden import hidden_items
from workbench.jobs.opening import open_job
from workbench.jobs.source_file import SourceFile
from workbench.progress import Cancelled
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

SAMPLES = Path(__file__).parent / "samples"
RTF = rb"{\rtf1 Hello}"
CONVERTS = f"""
profile, headless, _, convert, suffix, outdir, _, original = sys.argv[1:]
assert (headless, convert, outdir) == ("--headless", "--convert-to", "--outdir")
assert profile == "-env:UserInstallation=" + Path(original).with_name("profile").as_uri()
assert b"DisableMacros" in Path(original).with_name("profile").joinpath("user/registrymodifications.xcu").read_bytes()
shutil.copy(min(Path({str(SAMPLES)!r}).glob("*." + suffix)), Path(original).with_suffix("." + suffix))
"""
WORKS = """
worker = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
Path(__file__).with_name("pid").write_text(str(worker.pid))
Path(__file__).with_name("pid").rename(Path(__file__).with_name("worker"))
worker.wait()
"""


def compound(*streams):
    return bytes.fromhex("d0cf11e0a1b11ae1") + "\0".join(streams).encode("utf-16-le")


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    def install(script):
        program = tmp_path / "stand_in.py"
        program.write_text(f"import shutil, subprocess, sys, time\nfrom pathlib import Path\n{script}", "utf-8")
        (tmp_path / "soffice.cmd").write_text(f'@"{sys.executable}" "{program}" %*')
        (tmp_path / "soffice").write_text(f'#!/bin/sh\n"{sys.executable}" "{program}" "$@"')
        (tmp_path / "soffice").chmod(0o755)

    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    return install


@pytest.mark.parametrize(
    ("name", "data", "modern"),
    [
        ("a.rtf", RTF, "report.docx"),
        ("a.doc", compound("WordDocument", "Workbook"), "report.docx"),
        ("a.xls", compound("WordDocument", "Workbook"), "prices.xlsx"),
        ("a.ppt", compound("PowerPoint Document"), "slides.pptx"),
    ],
)
def test_an_old_file_is_translated_and_delivered_as_the_modern_one(opened, stand_in, name, data, modern):
    stand_in(CONVERTS)
    old, new, offered = opened(name, data), opened(modern), translated_name(name, "ar")
    assert old.passages == new.passages
    assert old.translated({0: "نص"}).sources[0] == "نص"  # "text"
    assert PurePath(offered).suffix == PurePath(modern).suffix
    refuse_misnamed(name, data, PurePath(offered))
    with pytest.raises(UserError, match="give it that ending"):
        refuse_misnamed(name, data, PurePath(name))
    listed = [hidden_items(SourceFile(each.name, each.data), 0, LanguagePair(), {}) for each in (old, new)]
    assert listed[0] == listed[1]


def test_a_job_keeps_the_conversion_and_needs_libreoffice_no_more(workspace, stand_in):
    stand_in(CONVERTS)
    with closing(open_job(workspace.jobs, workspace.drafter, Assignment([SourceFile("a.rtf", RTF)]))[0]) as job:
        stand_in("")
        file, first = job.store.file(0), job.segments[0].rewritten(TaggedText("نص"))  # "text"
        assert hidden_items(file, 0, job.languages, {}) == []
        written = translated_file(file, [first, *job.segments[1:]], job.languages)
    assert SourceFile("a.docx", written).read()[0].passages[0].source.text == "نص"


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_libreoffice_itself_converts_arabic_rtf():
    document, languages = SourceFile("a.rtf", rb"{\rtf1\ansi\rtlpar \u1606?\u1589?}").read()
    assert ([each.source.text for each in document.passages], languages.source) == (["نص"], "ar")  # "text"


def test_without_libreoffice_the_message_names_it(opened, stand_in, monkeypatch):
    monkeypatch.setattr(libreoffice.shutil, "which", lambda *_, **__: None)
    with pytest.raises(UserError, match=r"LibreOffice, which is not installed.*save it as \.xlsx"):
        opened("a.xls", compound("Workbook"))


def test_a_file_that_it_cannot_load_is_explained(opened, stand_in):
    stand_in("")
    with pytest.raises(UserError, match="could not convert"):
        opened("a.rtf", RTF)


def test_a_conversion_that_hangs_is_given_up(opened, stand_in, monkeypatch):
    stand_in("time.sleep(60)")
    monkeypatch.setattr(libreoffice, "MAX_SECONDS", 0)
    with pytest.raises(UserError, match="within 0 seconds"):
        opened("a.rtf", RTF)


def test_a_program_that_lies_beside_the_clients_file_is_never_run(stand_in, tmp_path, monkeypatch):
    stand_in("")
    monkeypatch.setenv("PATH", os.curdir)
    monkeypatch.chdir(tmp_path)
    found = libreoffice._program()
    assert found is None or Path(found).absolute().parent != tmp_path


@ON_WINDOWS
@pytest.mark.windows
def test_it_is_started_without_a_console(opened, stand_in):
    stand_in(f"import ctypes\nassert not ctypes.windll.kernel32.GetConsoleWindow()\n{CONVERTS}")
    assert opened("a.rtf", RTF).passages


@pytest.mark.skipif(IS_WINE, reason="Wine 8's taskkill has no /T")
def test_a_conversion_that_is_cancelled_is_ended_with_its_children(stand_in, tmp_path):
    def cancel(done, total):
        if (tmp_path / "worker").exists():
            raise Cancelled

    stand_in(WORKS)
    with pytest.raises(Cancelled):
        SourceFile("a.rtf", RTF).with_reading(None, cancel)
    workers = [each for each in psutil.process_iter() if each.pid == int((tmp_path / "worker").read_text())]
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in psutil.wait_procs(workers, 2)[1])
