"""A small program stands in for LibreOffice: it checks how it is called, and hands over a prepared file."""

import sys
from dataclasses import replace
from pathlib import Path, PurePath

import psutil
import pytest

from workbench.documents import libreoffice
from workbench.documents.formats import refuse_misnamed, translated_name
from workbench.errors import UserError
from workbench.jobs.hidden import hidden_items
from workbench.jobs.segment import Key, Segment
from workbench.jobs.source_file import SourceFile
from workbench.jobs.table_jobs import writer_for
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")

SAMPLES = Path(__file__).parent / "samples"
RTF = rb"{\rtf1 Hello}"
CONVERTS = """
[ "$2 $4 $6" = "--headless --convert-to --outdir" ] || exit
grep -q DisableMacrosExecution "${1#*file://}/user/registrymodifications.xcu" && cp "%s"/*."$5" "${8%%.*}.$5"
"""


def compound(*streams):
    return bytes.fromhex("d0cf11e0a1b11ae1") + "\0".join(streams).encode("utf-16-le")


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    def install(script):
        (tmp_path / "soffice").write_text(f"#!/bin/sh\n{script}")
        (tmp_path / "soffice").chmod(0o755)

    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    libreoffice.converted.cache_clear()
    yield install
    libreoffice.converted.cache_clear()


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
    stand_in(CONVERTS % SAMPLES)
    old, new, offered = opened(name, data), opened(modern), translated_name(name, "ar")
    assert old.passages == new.passages
    assert old.translated({0: "نص"}).sources[0] == "نص"  # "text"
    assert PurePath(offered).suffix == PurePath(modern).suffix
    refuse_misnamed(name, data, PurePath(offered))
    with pytest.raises(UserError, match="give it that ending"):
        refuse_misnamed(name, data, PurePath(name))
    listed = [hidden_items(SourceFile(each.name, each.data), 0, LanguagePair(), {}) for each in (old, new)]
    assert listed[0] == listed[1]


def test_a_conversion_that_has_changed_since_opening_is_not_written_into(opened, stand_in):
    stand_in(CONVERTS % SAMPLES)
    segment = Segment(Key(0, 0, 0), opened("report.docx").passages[0].source)
    assert writer_for(SourceFile("a.rtf", RTF), [segment])
    with pytest.raises(UserError, match="differently"):
        writer_for(SourceFile("a.rtf", RTF), [replace(segment, source=TaggedText("Another paragraph"))])


def test_without_libreoffice_the_message_names_it(opened, stand_in, monkeypatch):
    monkeypatch.setattr(libreoffice.shutil, "which", lambda *_, **__: None)
    with pytest.raises(UserError, match=r"LibreOffice, which is not installed.*save it as \.xlsx"):
        opened("a.xls", compound("Workbook"))


def test_a_file_that_it_cannot_load_is_explained(opened, stand_in):
    stand_in("exit 0")
    with pytest.raises(UserError, match="could not convert"):
        opened("a.rtf", RTF)


def test_a_conversion_that_hangs_is_ended_with_its_children(opened, stand_in, monkeypatch, tmp_path):
    stand_in(f'sleep 60 & echo $! > "{tmp_path}/worker"; wait')
    monkeypatch.setattr(libreoffice, "MAX_SECONDS", 1)
    with pytest.raises(UserError, match="within 1 seconds"):
        opened("a.rtf", RTF)
    workers = [each for each in psutil.process_iter() if each.pid == int((tmp_path / "worker").read_text())]
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in psutil.wait_procs(workers, 2)[1])
