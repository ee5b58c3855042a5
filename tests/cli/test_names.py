import json

import pytest

from tests.scripted import Scripted
from workbench.jobs.client_engines import ClientEngines

# Mohammed Al-Otaibi came. Khalid Al-Otaibi came. The day is happy.
SOURCE = "حضر محمد العتيبي.\nحضر خالد العتيبي.\nاليوم سعيد.\n"
ARABIC = "--from", "ar", "--to", "en"


@pytest.fixture(autouse=True)
def engine(monkeypatch):
    scripted = Scripted({"حضر جورج.": "George came.", "اليوم سعيد.": "The day is happy."})
    monkeypatch.setattr(ClientEngines, "engine", lambda *_: scripted)


def drafts(cli, *options):
    return cli("translate", "-", *ARABIC, *options, input=SOURCE).stdout.splitlines()


def test_a_spelling_holds_for_its_client_alone_until_it_is_forgotten(cli):
    cli("names", "spell", "محمد العتيبي", "Muhammad Alotaibi", "--memory", "Falcon")
    cli("names", "spell", "سعيد", "Said", "--memory", "Falcon")
    assert drafts(cli, "--memory", "Falcon") == [
        "Muhammad Alotaibi came.",
        "Khalid Alotaibi came.",
        "The day is happy.",
    ]
    assert drafts(cli)[0] == "Mohammed Al-Otaibi came."
    cli("names", "forget", "محمد العتيبي", "--memory", "Falcon")
    assert cli("names", "spellings", "--memory", "Falcon").stdout == "سعيد\tSaid\n"


def test_a_job_lists_its_names_and_its_drafts_follow_a_spelling(cli, files):
    (files / "deed.txt").write_text(SOURCE + "حضر محمد العتيبي.\n", "utf-8")
    job = cli("job", "prepare", "deed.txt", *ARABIC).stdout.strip()
    assert cli("names", "spell", "خالد العتيبي", "Khaled Al-Otaibi", "--job", job).stdout == "Drafts respelled: 1\n"
    rows = [list(json.loads(line).values()) for line in cli("names", "list", job, "--json").stdout.splitlines()]
    assert rows == [
        ["محمد العتيبي", "Mohammed Al-Otaibi", "person", 2, 1, "usual"],
        ["خالد العتيبي", "Khaled Al-Otaibi", "person", 1, 2, "corrected"],
    ]
    cli("job", "export", job, "-o", "out.txt")
    assert "Khaled Al-Otaibi came." in (files / "out.txt").read_text("utf-8")


def test_a_spelling_moves_with_its_job_and_the_former_clients_own_stays(cli, files):
    (files / "deed.txt").write_text(SOURCE, "utf-8")
    cli("names", "spell", "سعيد", "Said", "--memory", "Falcon")
    cli("names", "spell", "عمر", "Umar", "--memory", "Oryx")
    job = cli("job", "prepare", "deed.txt", *ARABIC, "--memory", "Falcon").stdout.strip()
    cli("names", "spell", "خالد العتيبي", "Khaled Alotaibi", "--job", job)
    cli("job", "client", job, "Oryx")
    assert cli("names", "spellings", "--memory", "Falcon").stdout == "سعيد\tSaid\n"
    assert drafts(cli, "--memory", "Oryx")[1] == "Khaled Alotaibi came."
    assert drafts(cli, "--memory", "Falcon")[1] == "Khalid Al-Otaibi came."


def test_a_term_beats_a_spelling_and_a_spelling_beats_the_style(cli, files):
    (files / "terms.csv").write_text("ar,en\nمحمد العتيبي,Mo Ateeby\n", "utf-8")
    cli("style", "--article", "al-")
    assert drafts(cli)[1] == "Khalid al-Otaibi came."
    cli("terms", "import", "terms.csv")
    cli("names", "spell", "محمد العتيبي", "Muhammad Al-Otaibi")
    cli("names", "spell", "خالد العتيبي", "Khaled El-Otaibi")
    found = drafts(cli)
    assert found[:2] == ["Mo Ateeby came.", "Khaled El-Otaibi came."]
    pairs = "".join(f"{source}\t{draft}\n" for source, draft in zip(SOURCE.splitlines(), found, strict=True))
    assert cli("check", "-", *ARABIC, input=pairs).stdout == ""


def test_the_checks_ask_for_the_clients_spelling_and_english_style(cli):
    cli("names", "spell", "خالد", "Khaled")
    cli("style", "--spelling", "british")
    line = "اختار خالد اللون.\tKhalid chose the color."  # Khalid chose the colour
    findings = json.loads(cli("check", "-", *ARABIC, "--json", input=line).stdout)["findings"]
    assert [(each["rule"], each["fix"]) for each in findings] == [("name-spelling", "Khaled"), ("style", "colour")]


@pytest.mark.parametrize("arguments", [("", "Ali"), ("علي", " "), ("علي", "A" * 501)])
def test_an_empty_or_endless_spelling_is_refused(cli, arguments):
    cli("names", "spell", *arguments, status=1)
    assert cli("names", "spellings").stdout == ""


def test_a_style_adds_the_gregorian_date_in_the_clients_order(cli):
    cli("style", "--hijri", "with-gregorian", "--dates", "month-first")
    source = "١ رمضان ١٤٤٥هـ"
    assert cli("translate", "-", *ARABIC, input=source).stdout == "1 Ramadan 1445 AH (March 11, 2024)\n"
    assert cli("check", "-", *ARABIC, input=f"{source}\t1 Ramadan 1445 AH (March 11, 2024)").stdout == ""
    (finding,) = json.loads(cli("check", "-", *ARABIC, "--json", input=f"{source}\t1 Ramadan 1445 AH").stdout)[
        "findings"
    ]
    assert finding["fix"] == "AH (March 11, 2024)"
