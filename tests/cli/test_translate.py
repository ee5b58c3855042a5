import errno
import json
import zipfile
from pathlib import Path

import pytest

from workbench.text.languages import LanguagePair
from workbench.text.script import LRM, has_arabic
from workbench.text.tagged import TaggedText


def remember(workspace, source, target):
    workspace.memories.open().confirm(TaggedText(source), TaggedText(target), LanguagePair())


@pytest.mark.windows
def test_a_line_in_gives_a_line_out(cli):
    lines = cli("translate", "-", input="Good morning.\r\n\r\n42\r\nI know C++.").stdout.split("\n")
    assert [has_arabic(line) for line in lines] == [True, False, False, True, False]
    assert lines[1:3] == ["", "42"]
    assert f"C++{LRM}" in lines[3]


@pytest.mark.parametrize("text", ["", "\n", "\n\n"])
def test_nothing_but_empty_lines_comes_back_as_it_is(cli, text):
    assert cli("translate", "-", input=text).stdout == text


def test_exact_matches_come_before_the_engine_and_fuzzy_ones_are_never_written(cli, workspace):
    remember(workspace, "Save the file. Then close it.", "الأولى")  # the first
    remember(workspace, "The library has 3 large rooms for reading.", "الثانية")  # the second
    text = "Save the file. Then close it.\nThe library has 4 large rooms for reading.\n"
    first, second = cli("translate", "-", input=text).stdout.splitlines()
    assert first == "الأولى"
    assert "4" in second
    assert cli("translate", "-", "--engine", "copy", input=text).stdout == text


def test_a_file_keeps_its_paragraphs_and_its_original(cli, tmp_path):
    original = tmp_path / "text.txt"
    original.write_bytes("  هل عاد؟ نعم.\r\n\r\nشكرا.".encode("utf-16"))  # Is he back? Yes. Thanks.
    rows = map(json.loads, cli("extract", original, "--json").stdout.splitlines())
    assert [(row["source"], row["target"]) for row in rows] == [("هل عاد؟", ""), ("نعم.", ""), ("شكرا.", "")]
    cli("translate", original, "-o", tmp_path / "out.txt")
    first, empty, last = (tmp_path / "out.txt").read_bytes().decode("utf-8-sig").split("\r\n")
    assert (first[:2], empty, has_arabic(first + last)) == ("  ", "", False)
    assert "is the original" in cli("translate", original, "-o", original, status=1).stderr


def test_a_job_goes_out_for_review_comes_back_and_is_revised(cli, tmp_path):
    source, output, review, out = (tmp_path / name for name in ("a.txt", "a.mt", "review.docx", "out.txt"))
    source.write_text("One.\nTwo.\n", "utf-8")
    output.write_text("واحد.\nاثنين.\n", "utf-8")
    job = cli("job", "prepare", source, "--machine-output", output).stdout.strip()
    cli("job", "send-review", job, "-o", review)
    with zipfile.ZipFile(review) as sent, zipfile.ZipFile(tmp_path / "back.docx", "w") as back:
        for name in sent.namelist():
            back.writestr(name, sent.read(name).replace("اثنين".encode(), "اثنان".encode()))  # two, nominative
    cli("job", "take-review", "a.txt", tmp_path / "back.docx")
    source.write_text("7\nTwo.\n", "utf-8")
    assert cli("job", "revise", job, source).stdout == "Segments unchanged: 1 of 2\n"
    cli("job", "export", job, "-o", out)
    assert out.read_text("utf-8") == "7\nاثنان.\n"
    cli("job", "delete", job)
    assert job not in cli("job", "list").stdout


def test_machine_output_is_extracted_and_written_beside_plain_text_only(cli, tmp_path):
    source, output, subtitles = tmp_path / "a.txt", tmp_path / "a.mt", tmp_path / "a.srt"
    source.write_text("One. Two.\n", "utf-8")
    output.write_text("أ. ب.\n", "utf-8")
    subtitles.write_text("1\n00:00:01,000 --> 00:00:02,000\nOne.\n", "utf-8")
    assert cli("extract", source, "--machine-output", output).stdout == "One. Two.\tأ. ب.\n"
    assert cli("translate", source, "--machine-output", output).stdout == "أ. ب.\n"
    assert "plain text" in cli("job", "prepare", subtitles, "--machine-output", subtitles, status=1).stderr


def test_a_job_of_several_files_takes_none_in_other_languages_and_is_exported_to_a_new_folder(cli, tmp_path):
    for name, text in {"a.txt": "1", "b.txt": "2", "c.csv": "en,de\nHouse,Haus\n"}.items():
        (tmp_path / name).write_text(text, "utf-8")
    assert "en-de" in cli("job", "prepare", tmp_path / "a.txt", tmp_path / "c.csv", status=1).stderr
    job = cli("job", "prepare", tmp_path / "a.txt", tmp_path / "b.txt").stdout.strip()
    cli("job", "export", job, "-o", tmp_path / "out")
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["a.ar.txt", "b.ar.txt"]


def test_a_memory_is_not_exported_over_a_document(cli, tmp_path):
    (tmp_path / "report.docx").write_bytes(b"PK")
    assert ".tmx" in cli("memory", "export", tmp_path / "report.docx", status=1).stderr
    assert (tmp_path / "report.docx").read_bytes() == b"PK"


@pytest.mark.parametrize(("name", "out"), [("letter.txt", "a.docx"), ("report.docx", "a.pdf"), ("film.srt", "a.vtt")])
def test_a_translation_is_not_written_under_another_formats_ending(cli, tmp_path, name, out):
    original = Path(__file__).parent.parent / "documents/samples" / name
    assert "same ending" in cli("translate", original, "--engine", "copy", "-o", tmp_path / out, status=1).stderr
    assert not (tmp_path / out).exists()


def test_a_full_disk_behind_standard_output_gets_one_line(cli, files, monkeypatch):
    def full(value):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("workbench.cli.commands.extract.print_json", full)
    assert cli("extract", "a.txt", "--json", status=1).stderr == "workbench: No space left on device.\n"


def test_adaptation_can_be_turned_off(cli, monkeypatch):
    monkeypatch.setattr("workbench.learning.adaptation.adaptation.Adaptation.adapted", lambda *_: ["Adapted"])
    assert cli("translate", "-", input="Hello").stdout == "Adapted\n"
    assert has_arabic(cli("translate", "-", "--no-adaptation", input="Hello").stdout)
