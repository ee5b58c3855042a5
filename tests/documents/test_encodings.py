"""Garbled text comes in by no door, and a job that was stored with it still goes out."""

from dataclasses import replace

import pytest

from workbench.documents import plain_text
from workbench.errors import UserError
from workbench.jobs.export import translated_file
from workbench.jobs.segmenting import segments_of
from workbench.jobs.source_file import SourceFile
from workbench.memory.terms.exchange import read_terms
from workbench.progress import unreported
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

STRAY = "The tenant’s door,باب المستأجر\nThe owner".encode() + b"\x92" + "s key,مفتاح المالك\n".encode()


@pytest.mark.parametrize("command", [("terms", "import"), ("memory", "import"), ("extract",)])
@pytest.mark.parametrize("name", ["stray.txt", "stray.csv"])
def test_a_stray_byte_is_refused_with_its_line(cli, tmp_path, command, name):
    (tmp_path / name).write_bytes(STRAY)
    assert "damaged in line 2" in cli(*command, tmp_path / name, status=1).stderr


def test_a_glossary_in_windows_1256_may_be_nearly_all_english(tmp_path):
    definition = "A written agreement between two or more parties that the law will enforce if one of them breaks it"
    (tmp_path / "a.csv").write_bytes(f"English,Arabic,Definition\ncontract,عقد,{definition}\n".encode("cp1256"))
    assert [term.target for term in read_terms(tmp_path / "a.csv", None, unreported)] == ["عقد"]


def test_a_job_that_was_stored_from_a_damaged_file_is_still_exported():
    languages = LanguagePair()
    stored = [replace(each, target=TaggedText("نعم")) for each in segments_of(plain_text.read(STRAY, languages), "en")]
    assert translated_file(SourceFile("a.txt", STRAY), stored, languages).decode().count("نعم") == len(stored) > 1


def test_real_files_are_read_rightly_or_refused_with_the_place(shared):
    folder = shared / "cases/encodings"
    for name in ("iso8859-6.txt", "utf8-cut.txt"):
        assert SourceFile.at(folder / name).read()[0].passages[0].source.text.startswith("مشروع جديد")  # a new project
    assert read_terms(folder / "gloss1256.csv", None, unreported)[0].target == "عقد"
    for name in ("stray.csv", "utf8-stray.txt", "utf8-bom-stray.txt"):
        with pytest.raises(UserError, match=r"damaged in line \d"):
            SourceFile.at(folder / name).read()
