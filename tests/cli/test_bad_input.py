"""Bad input gets one line that names it, and no output."""

import shlex

import pytest


@pytest.fixture
def refusal(cli, files):
    def run(command, status=1):
        result = cli(*shlex.split(command), status=status)
        [message] = result.stderr.splitlines()
        assert message.startswith("workbench: ") and not result.stdout
        return message

    return run


@pytest.mark.parametrize(
    "command",
    [
        *("open", "translate", "extract", "job prepare", "quote", "check"),
        *("analyze", "segment", "desegment", "inflect --paradigm", "vowel", "arabizi", "dialect"),
        *("memory align -o out.tmx a.txt", "memory import", "memory search", "terms find", "terms import"),
        *("learn fragments", "complete", "alternatives", "doubts", "counterparts"),
        *("score a.txt -r", "unknown", "ratings collect", "ratings deal a.txt --judge Huda -o packs -r"),
    ],
)
def test_a_missing_file_is_named(refusal, command):
    assert "nowhere.txt: No such file" in refusal(f"{command} nowhere.txt")


@pytest.mark.parametrize(
    "command",
    [
        *("translate a.txt", "job prepare a.txt", "quote a.txt", "check table.csv", "style", "suggest book"),
        *("memory backups", "memory concordance file", "memory export out.tmx", "memory restore 1", "memory review"),
        *("memory search a.txt", "memory set", "memory stats"),
        *(
            "terms backups",
            "terms export out.tbx",
            "terms find a.txt",
            "terms list",
            "terms remove a",
            "terms restore 1",
        ),
        *("learn fragments a.txt", "learn schemes", "learn terms", "learn train", "learn tune", "corrections"),
        *("complete a.txt", "alternatives a.txt", "unknown a.txt", "effort", "dialect a.txt"),
    ],
)
def test_a_misspelled_client_is_named_and_not_made(cli, refusal, command):
    assert "no memory named “Acne”" in refusal(f"{command} --memory Acne")
    assert "Acne" not in cli("memory", "list").stdout


@pytest.mark.parametrize(
    "command",
    [
        *("job delete", "job export -o out.txt", "job send-review -o out.docx", "effort"),
        *("memory erase --yes", "memory merge", "models prefer", "models remove"),
        *("ratings delete", "ratings packs -o packs", "ratings report"),
    ],
)
def test_a_job_memory_model_or_campaign_that_does_not_exist_is_named(refusal, command):
    message = refusal(f"{command} Nobody")
    assert "There is no" in message and "Nobody" in message


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("translate bad.docx", "bad.docx: the file is damaged"),
        ("vowel binary.txt", "binary.txt: this is not text"),
        ("translate a.txt --engine nothing", "no engine nothing"),
        ("translate a.txt --from fr --to de", "No installed model translates fr into de"),
        ("memory restore 1", "no backup 1"),
        ("memory set --reference", "cannot be for reference"),
        ("terms add ' ' word", "both a source and a target"),
        ("terms add a b --from en --to en", "two different languages"),
        ("terms export out.tbx", "no terms to export"),
        ("models remove starter", "built in"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(refusal, command, cause):
    assert cause in refusal(command)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("job revise a.txt bad.docx", "bad.docx: the file is damaged"),
        ("job take-review a.txt bad.docx", "bad.docx: the file is damaged"),
        ("job export a.txt -o a.txt", "is the original"),
        ("job send-review a.txt -o a.txt", "is the original"),
        ("job send-review a.txt -o table.csv", "has the format of table.docx"),
        ("job send-review a.txt -o r.txt", "has the format of r.docx"),
    ],
)
def test_a_refusal_leaves_a_job_and_the_files_as_they_were(cli, refusal, files, command, cause):
    cli("job", "prepare", "a.txt", "--machine-output", "a.txt")

    def state():
        return cli("job", "list").stdout, {path: path.read_bytes() for path in files.glob("*.*")}

    before = state()
    assert cause in refusal(command)
    assert state() == before


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("memory impot table.csv", "impot"),
        ("translate a.txt --from 123", "not a language tag"),
        ("style --digits roman", "roman"),
        ("inflect a.txt", "--paradigm"),
        ("dictionary", "WORD"),
        ("transliterate Egypt --top 0", "--top"),
        ("memory set --penalty 99", "--penalty"),
        ("score a.txt", "--reference"),
        ("effort --since yesterday", "--since"),
        ("effort a.txt --memory Acme", "not both"),
    ],
)
def test_a_wrong_command_or_option_has_an_exit_status_of_its_own(refusal, command, cause):
    assert cause in refusal(command, status=2)
