import csv
import json

from workbench.documents.office.sheets import read_sheets
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

KNOWN = "The committee approved the annual budget of the city last week."
FIRST = f"Good morning. {KNOWN}\n{KNOWN.replace('week', 'month')}\nNothing like this was ever seen.\n"
SECOND = f"Nothing like this was ever seen.\n{KNOWN}\n"


def prepared(workspace, tmp_path):
    memory = workspace.memories.open("Acme", create=True)
    memory.confirm(TaggedText(KNOWN), TaggedText("أقرت اللجنة الميزانية."), LanguagePair(), context="Good morning.")
    for name, text in ("a.txt", FIRST), ("b.txt", SECOND):
        (tmp_path / name).write_text(text)
    return tmp_path / "a.txt", tmp_path / "b.txt"


def words(output):
    files = map(json.loads, output.splitlines())
    return [{band: count["words"] for band, count in file["bands"].items() if count["words"]} for file in files]


def test_words_are_counted_by_band_for_each_file_and_in_all(cli, workspace, tmp_path):
    files = prepared(workspace, tmp_path)
    assert words(cli("quote", *files, "--memory", "Acme", "--json").stdout) == [
        {"101%": 11, "85–94%": 11, "No match": 8},
        {"100%": 11, "Repetitions": 6},
        {"101%": 11, "100%": 11, "Repetitions": 6, "85–94%": 11, "No match": 8},
    ]
    assert words(cli("quote", *files, "--json").stdout)[-1] == {"Repetitions": 17, "No match": 30}


def test_diacritics_and_kashida_are_not_billed(cli, tmp_path):
    (tmp_path / "ar.txt").write_text("هَذَا كتـــاب", "utf-8")  # this is a book
    total = json.loads(cli("quote", tmp_path / "ar.txt", "--json").stdout.splitlines()[-1])
    assert (total["words"], total["characters"]) == (2, 7)


def test_the_table_is_the_same_in_csv_and_xlsx(cli, workspace, tmp_path):
    files = prepared(workspace, tmp_path)
    for name in "out.csv", "out.xlsx":
        assert "All files" in cli("quote", *files, "-o", tmp_path / name).stdout
    rows = list(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert rows[-1][:4] == ["All files", "Total", "6", "47"]
    assert read_sheets((tmp_path / "out.xlsx").read_bytes())[0].rows == rows
    assert "is the original" in cli("quote", *files, "-o", files[0], status=1).stderr
