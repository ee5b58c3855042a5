"""An existing translation, opened beside its source."""

import json

import pytest

SOURCE = {
    "open": "Open",
    "shut": "Shut it",
    "pdf": "PDF",
    "new": "New",
    "n_one": "A file",
    "n_other": "{{count}} files",
}
# files; open; gone
ARABIC = {"n_other": "{{count}} ملف", "open": "افتح", "shut": "Shut it", "pdf": "PDF", "old": "ذهب"}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, strings in (("en", SOURCE), ("ar", ARABIC), ("other", {"x": "نص"}), ("fr", {"fr": {"open": "Ouvrir"}})):
        (tmp_path / f"{name}.json").write_text(json.dumps(strings))
    (tmp_path / "ar.yml").write_text("open: Open")
    (tmp_path / "en.txt").write_text("Open")


def test_targets_are_found_by_key_and_form_and_a_copied_source_is_none(cli):
    lines = cli("extract", "en.json", "--translation", "ar.json", "--json").stdout.splitlines()
    assert {
        row["place"].removeprefix("Key: "): row["target"]
        for row in map(json.loads, lines)
        if row["state"] == "confirmed"
    } == {
        "open": "افتح",
        "pdf": "PDF",
        "n, plural: other (100–102…)": "{{count}} ملف",
    }


def test_only_what_is_missing_is_translated(cli):
    written = json.loads(cli("translate", "en.json", "--translation", "ar.json", "--engine", "copy").stdout)
    assert (written["open"], written["new"], written["n_other"]) == ("افتح", "New", "{{count}} ملف")


def test_an_existing_target_gets_no_space_or_mark_added(cli, tmp_path):
    (tmp_path / "en.json").write_text(json.dumps({"call": "Call +1 555 0100 "}))
    (tmp_path / "ar.json").write_text(json.dumps(arabic := {"call": "اتصل +1 555 0100"}))  # call
    assert json.loads(cli("translate", "en.json", "--translation", "ar.json", "--engine", "copy").stdout) == arabic


def test_a_job_keeps_the_translation_through_a_revised_source(cli, tmp_path):
    cli("job", "prepare", "en.json", "--translation", "ar.json", "--fill", "nothing")
    (tmp_path / "en.json").write_text(json.dumps({"first": "Start", **SOURCE}))
    cli("job", "revise", "en.json", "en.json")
    cli("job", "export", "en.json", "-o", "out.json")
    assert json.loads((tmp_path / "out.json").read_bytes())["open"] == "افتح"


def test_the_translation_can_be_checked(cli, tmp_path):
    (tmp_path / "ar.json").write_text(json.dumps({"n_other": "ملفات"}))  # files
    assert "{{count}}" in cli("check", "en.json", "--translation", "ar.json").stdout


@pytest.mark.parametrize(
    ("source", "translation", "message"),
    [
        ("en.json", "other.json", "other.json: it has none of the source's keys"),
        ("en.json", "fr.json", "fr.json: it is in fr"),
        ("en.json", "ar.yml", "ar.yml: it has another format"),
        ("en.txt", "ar.json", "en.txt: only a file of software strings"),
    ],
)
def test_a_file_that_is_not_the_translation_is_refused(cli, source, translation, message):
    assert message in cli("extract", source, "--translation", translation, status=1).stderr
