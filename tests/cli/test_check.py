import json

LINES = "He went to it.\tذهب الى البيت.\n\nHe went to it.\tذهب إلى البيت.\n"


def rules(result):
    return [[finding["rule"] for finding in json.loads(line)["findings"]] for line in result.stdout.splitlines()]


def test_each_line_gets_a_line_with_offsets_into_its_target(cli):
    first, *others = map(json.loads, cli("check", "-", "--json", input=LINES).stdout.splitlines())
    finding = {"rule": "orthography", "message": "“الى” is spelled “إلى”.", "start": 4, "end": 7, "fix": "إلى"}
    assert (first, others) == ({"findings": [finding]}, [{"findings": []}] * 2)


def test_findings_change_the_exit_status_only_when_strict(cli):
    assert cli("check", "-", "--strict", input=LINES, status=1).stdout.startswith("1:4\torthography\t")
    assert cli("check", "-", "--strict", "--off", "orthography", input=LINES).stdout == ""


def test_an_english_target_is_recognised_and_gets_suggestions(cli):
    (finding,) = json.loads(cli("check", "-", "--json", "--suggest", input="استلمته\tI recieved it").stdout)["findings"]
    assert finding["suggestions"][0] == "received"


def test_a_file_is_checked_as_a_whole(cli, tmp_path):
    path = tmp_path / "job.csv"
    path.write_text("en,ar\nSave,حفظ\nOpen,\nSave,احفظ\n", "utf-8")
    assert rules(cli("check", path, "--json")) == [["consistency"], ["omission"], ["consistency"]]


def test_bad_input_is_explained(cli, tmp_path):
    assert "line 1 has no tab" in cli("check", "-", input="Hello\n", status=1).stderr
    assert "there is no rule" in cli("check", "-", "--off", "hamza", input=LINES, status=1).stderr
    (path := tmp_path / "source.txt").write_text("Hello there.")
    assert "holds no translation" in cli("check", path, status=1).stderr


def test_a_long_document_gives_the_same_findings_on_several_cores(cli, monkeypatch):
    lines = "".join(f"Pay {number} dollars.\tادفع {number - number % 2} دولار.\n" for number in range(100, 105))
    alone = cli("check", "-", "--json", input=lines).stdout
    assert ['"number"' in line for line in alone.splitlines()] == [False, True, False, True, False]
    monkeypatch.setattr("workbench.cli.checking.SEGMENTS_PER_PROCESS", 2)
    monkeypatch.setattr("workbench.models.machine.cores", lambda: 2)
    assert cli("check", "-", "--json", input=lines).stdout == alone
