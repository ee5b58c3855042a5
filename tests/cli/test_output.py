"""What the commands print, as scripts read it."""

import json
import shlex
import sys

import pytest

OPEN = "Open the file\tافتح الملف"
BOY = "ذهب الولد"  # The boy went.


@pytest.fixture
def printed(cli, files):
    """A command's lines, with the table's one pair in the memory and in the termbase."""
    cli("memory", "import", "table.csv")
    cli("terms", "import", "table.csv")
    return lambda command, text=None: cli(*shlex.split(command), input=text).stdout.splitlines()


@pytest.mark.parametrize(
    ("command", "lines"),
    [
        ("memory concordance FILE", [OPEN]),
        ("memory concordance FILE --by exact", []),
        ("memory concordance ملفات --by lemma", [OPEN]),  # files
        ("memory export out.tmx", ["out.tmx: 1 written"]),
        ("memory stats", ["Default: 1 unit"]),
        ("memory list", ["Default: 1 unit"]),
        ("memory merge Default --memory Acme", ["Default: 1 added"]),
        ("terms export out.csv", ["out.csv: 1 written"]),
        ("terms find a.txt", ["Open the file = افتح الملف", ""]),
        ("terms list window", []),
        ("terms remove 'Open the file'", ["1 removed"]),
        ("learn train", ["Learned en-ar with D3 MADA. Units: 1"]),
        ("learn fragments a.txt", ["Open the file = افتح الملف", ""]),
        ("extract table.csv", [OPEN]),
        ("transliterate Egypt --top 1", ["مصر"]),
    ],
)
def test_a_command_prints_its_answer_alone(printed, command, lines):
    assert printed(command) == lines


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("extract table.csv", {"source": "Open the file", "target": "افتح الملف", "locked": False, "notes": []}),
        ("memory import table.csv --memory Acme", {"added": 1, "units": 1}),
        ("memory export out.tmx", {"units": 1}),
        ("memory list", {"name": "Default", "units": 1, "reference": False}),
        ("terms import table.csv", {"added": 0, "updated": 0, "known": 1}),
        ("terms list file", {"source": "Open the file", "status": "admitted", "termbase": "Main", "memory": None}),
        ("transliterate Egypt --top 1", {"name": "Egypt", "spellings": ["مصر"]}),
    ],
)
def test_json_is_one_object_a_line(printed, command, fields):
    [found] = map(json.loads, printed(f"{command} --json"))
    assert {name: found[name] for name in fields} == fields


@pytest.mark.parametrize(
    ("command", "row"),
    [
        ("quote a.txt", "No match 1 3 13 50.0%"),
        ("unknown a.txt", "Words that the memory has in no form: 50.0%."),
        ("score a.txt -r a.txt", "Segments scored: 2."),
        ("style --digits eastern", "digits eastern"),
        ("effort", "Active time: 0:00:00. Keystrokes: 0. Words confirmed: 0."),
    ],
)
def test_a_report_gives_its_figures(printed, command, row):
    assert row in [" ".join(line.split()) for line in printed(command)]


def test_a_word_is_a_row_of_cells(printed):
    word, _, _, *cells = printed("analyze -", BOY)[1].split("\t")
    assert (word, cells) == ("الولد", ["وَلَد", "noun", "child, son"])
    assert "كِتاب\tnoun\tك.ت.ب\tكُتُب\tbook\tسِفْر" in printed("dictionary وكتبهم")  # and their books
    assert printed("suggest Egypt")[0].split("\t")[0] == "مصر (known name)"


def test_a_completion_keeps_what_was_typed_and_doubts_are_numbered(printed):
    completed, empty = printed("complete -", f"The boy went to school.\t{BOY}\n\n")
    assert completed.startswith(BOY) and completed != BOY and not empty
    rows = [line.split("\t") for line in printed("doubts -", f"The boy went.\t{BOY}.\n\n")]
    assert [(number, 0 <= float(doubt) <= 1) for number, doubt, _ in rows] == [("1", True), ("2", True)]


def test_a_job_is_listed_with_its_words(printed):
    [job] = printed("job prepare a.txt --machine-output a.txt")
    assert printed("job list") == [f"{job}\ta.txt\ten-ar\t0\t6"]
    assert json.loads(*printed("job list --json")).items() >= {"id": job, "done_words": 0, "words": 6}.items()


def test_a_campaign_is_dealt_listed_and_deleted(printed, files):
    packs = printed("ratings deal a.txt -r a.txt --from ar --judge Huda --judge Omar --name Trial -o packs")
    assert len(packs) == 2 and {files / pack for pack in packs} == set((files / "packs").iterdir())
    assert [line.split("\t")[1:] for line in printed("ratings list")] == [["Trial", "0", "8"]]
    printed("ratings delete Trial")
    assert printed("ratings list") == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has desktop entries")
def test_the_desktop_entry_says_where_it_is(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert cli("desktop-entry").stdout.splitlines() == list(map(str, tmp_path.glob("applications/*.desktop"))) != []
