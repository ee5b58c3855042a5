import json
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from workbench.documents.office.sheets import new_workbook
from workbench.errors import UserError
from workbench.memory.terms.exchange import read_terms, write_terms
from workbench.memory.terms.term import Status, Term, Termbase
from workbench.progress import Cancelled, unreported
from workbench.text.languages import LanguagePair

EN_AR = LanguagePair()
GENERAL = Termbase()
EMAIL, LOAN = "بريد إلكتروني", "إيميل"  # electronic mail, and the English word in Arabic letters
GLOSSARY = f"en,ar,status,note\nemail,{LOAN},deprecated,\nemail,{EMAIL},preferred,House style\n"
EXPECTED = [
    Term("email", LOAN, EN_AR, Status.FORBIDDEN),
    Term("email", EMAIL, EN_AR, Status.PREFERRED, "House style"),
]
TBX_2 = f"""<martif type="TBX"><text><body><termEntry>
<langSet xml:lang="AR-sa"><tig><term>{LOAN}</term>
<termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote>
</tig><ntig><termGrp><term>{EMAIL}</term><termNote type="normativeAuthorization">preferredTerm</termNote></termGrp>
<descripGrp><descrip type="definition">House style</descrip></descripGrp></ntig></langSet>
<langSet xml:lang="fr"><tig><term>courriel</term></tig></langSet>
<langSet xml:lang="en-US"><tig><term>e<hi>mail</hi></term></tig></langSet></termEntry></body></text></martif>"""
TBX_3 = f"""<?xml version="1.0" encoding="UTF-16"?><tbx style="dct" xmlns="urn:iso:std:iso:30042:ed-2"
xmlns:min="http://www.tbxinfo.net/ns/min"><text><body><conceptEntry id="1">
<langSec xml:lang="en"><termSec><term>email</term></termSec></langSec><langSec xml:lang="ar">
<termSec><term>{LOAN}</term><min:administrativeStatus>supersededTerm-admn-sts</min:administrativeStatus></termSec>
<termSec><term>{EMAIL}</term><termNote type="administrativeStatus">preferredTerm-admn-sts</termNote>
<note>House style</note></termSec></langSec></conceptEntry></body></text></tbx>"""
FILES = {
    "plain.csv": GLOSSARY.encode(),
    "excel.csv": ("Glossary;;;\r\n\r\n" + GLOSSARY.replace(",", ";").replace("\n", "\r\n")).encode("cp1256"),
    "unnamed.csv": GLOSSARY.replace("en,ar", "Term,Translation").encode(),
    "mirrored.csv": "\n".join(",".join(line.split(",")[::-1]) for line in GLOSSARY.splitlines()).encode(),
    "tabs.tsv": GLOSSARY.replace(",", "\t").encode("utf-16"),
    "book.xlsx": new_workbook([line.split(",") for line in GLOSSARY.splitlines()], []),
    "two.tbx": TBX_2.encode(),
    "three.xml": TBX_3.encode("utf-16"),
}


def imported(workspace, tmp_path, text, termbase=GENERAL, name="terms.csv", **options):
    (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return workspace.termbases.import_file(tmp_path / name, termbase, **options)


def targets(workspace, client, text="Send emails"):
    return [hit.term.target for hit in workspace.termbases.find(client, text, EN_AR)]


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_terms_and_twice_adds_nothing(workspace, tmp_path, name):
    reports = [imported(workspace, tmp_path, FILES[name], name=name) for _ in range(2)]
    assert [(report.added, report.updated, report.known) for report in reports] == [(2, 0, 0), (0, 0, 2)]
    assert workspace.termbases.terms(GENERAL, EN_AR) == EXPECTED
    assert targets(workspace, None) == [EMAIL, LOAN]


@pytest.mark.parametrize(
    "text",
    [f"English,Arabic,Forbidden\nemail,{EMAIL},{LOAN}", f"Arabic,English,Do not use\n{EMAIL},email,{LOAN}"],
)
def test_a_column_may_list_forbidden_terms(workspace, tmp_path, text):
    imported(workspace, tmp_path, text)
    assert workspace.termbases.terms(GENERAL, EN_AR) == [EXPECTED[0], Term("email", EMAIL, EN_AR)]


def test_a_glossary_without_a_header_is_read_by_its_scripts(workspace, tmp_path):
    imported(workspace, tmp_path, f"{EMAIL}؛ {LOAN}\temail\tIT\n", languages=EN_AR)
    assert workspace.termbases.terms(GENERAL, EN_AR) == [Term("email", ar, EN_AR, note="IT") for ar in (LOAN, EMAIL)]


def test_a_forbidden_target_is_an_ordinary_source_the_other_way(workspace, tmp_path):
    imported(workspace, tmp_path, GLOSSARY)
    (hit,) = workspace.termbases.find(None, "أرسل الإيميلات", EN_AR.reversed())  # send the emails
    assert (hit.term.target, hit.term.status, hit.term.source_status) == ("email", Status.ADMITTED, Status.FORBIDDEN)


def test_a_later_file_adds_to_what_is_known_of_a_term(workspace, tmp_path):
    imported(workspace, tmp_path, GLOSSARY)
    assert imported(workspace, tmp_path, f"en,ar,note\nemail,{EMAIL},Since May\nemail,{LOAN},\n").updated == 1
    assert workspace.termbases.terms(GENERAL, EN_AR, "may") == [replace(EXPECTED[1], note="House style\nSince May")]


def test_a_failed_or_cancelled_import_changes_nothing(workspace, tmp_path):
    def cancel_at_the_end(done, total):
        if done == total:
            raise Cancelled

    with pytest.raises(UserError, match=r"cut\.tbx: the XML is damaged"):
        imported(workspace, tmp_path, TBX_2[:-12], name="cut.tbx")
    with pytest.raises(UserError, match="no terms in both en and de"):
        imported(workspace, tmp_path, TBX_2, languages=LanguagePair("en", "de"))
    with pytest.raises(Cancelled):
        imported(workspace, tmp_path, GLOSSARY, progress=cancel_at_the_end)
    assert workspace.termbases.sizes(None) == {}


def test_a_clients_terms_come_first_are_its_own_and_are_erased_with_it(workspace, tmp_path):
    imported(workspace, tmp_path, f"email,{EMAIL}\n")
    imported(workspace, tmp_path, f"email,{LOAN}\n", Termbase(client="Acme"))
    workspace.memories.open("Rival", create=True)
    assert targets(workspace, "acme") == [LOAN, EMAIL]
    assert targets(workspace, "Rival") == targets(workspace, None) == [EMAIL]
    workspace.erase_client("Acme")
    workspace.memories.open("Acme", create=True)
    assert targets(workspace, "Acme") == [EMAIL]
    assert not any(LOAN.encode() in file.read_bytes() for file in workspace.home.root.rglob("*.sqlite*"))


def test_a_bad_edit_keeps_the_old_term(workspace):
    workspace.termbases.change(add=EXPECTED)
    with pytest.raises(UserError, match="both a source and a target"):
        workspace.termbases.change(add=[replace(EXPECTED[0], target=" ")], remove=EXPECTED)
    assert workspace.termbases.terms(GENERAL, EN_AR) == EXPECTED


WORDS = st.text("ab=+,\"'<&", min_size=1, max_size=6)
STATUSES = st.sampled_from(Status)
PAIRS = st.sampled_from([EN_AR, EN_AR.reversed()])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(st.lists(st.builds(Term, WORDS, WORDS, st.just(EN_AR), STATUSES, WORDS, STATUSES), min_size=1), PAIRS)
@pytest.mark.parametrize("name", ["out.tbx", "out.csv"])
def test_export_and_import_lose_nothing(tmp_path, name, terms, languages):
    write_terms(tmp_path / name, [term.facing(languages) for term in terms])
    assert {term.facing(EN_AR) for term in read_terms(tmp_path / name, None, unreported)} == set(terms)


def test_real_termbases_import(workspace, shared):
    for path in (shared / "data/formats/tbx").iterdir():
        assert workspace.termbases.import_file(path, Termbase(path.name)).added, path.name


def test_the_command_line(cli, tmp_path):
    (tmp_path / "terms.csv").write_text(GLOSSARY, "utf-8")
    assert "2 added" in cli("terms", "import", tmp_path / "terms.csv").stdout
    cli("terms", "add", "book", "كتاب", "--memory", "Acme")
    lines = cli("terms", "find", "-", "--json", "--memory", "Acme", input="Two books\n\nهذه الكتب\n").stdout
    spans = [
        [(term["source"], term["target"], term["start"], term["end"]) for term in json.loads(line)["terms"]]
        for line in lines.splitlines()
    ]
    assert spans == [[("book", "كتاب", 4, 9)], [], [("كتاب", "book", 4, 9)]]
    cli("terms", "remove", "email", LOAN)
    assert "no such term" in cli("terms", "remove", "book", status=1).stderr
    assert cli("terms", "list").stdout == f"email\t{EMAIL}\tpreferred\tHouse style\tMain\t\n"
    cli("terms", "export", tmp_path / "out.tbx")
    assert "0 added, 0 updated, 1 known" in cli("terms", "import", tmp_path / "out.tbx").stdout


@pytest.mark.parametrize("client", [(), ("--memory", "Acme")])
def test_an_import_is_taken_back_from_a_backup_and_a_damaged_file_is_restored(cli, home, tmp_path, client):
    (tmp_path / "in.csv").write_text(GLOSSARY, "utf-8")
    cli("terms", "add", "book", "كتاب", *client)
    assert len(cli("terms", "backups", *client).stdout.splitlines()) == 1
    cli("terms", "import", tmp_path / "in.csv", *client)
    cli("terms", "restore", 1, *client)
    assert "email" not in cli("terms", "list", *client).stdout
    next(home.root.rglob("terms.sqlite")).write_bytes(b"ruined" * 1000)
    cli("terms", "restore", 1, *client)
    assert len(cli("terms", "list", *client).stdout.splitlines()) == 3
    assert "no backup 9" in cli("terms", "restore", 9, *client, status=1).stderr
    assert cli("memory", "backups", *client).stdout == ""


@pytest.mark.parametrize(("synonyms", "cause"), [(101, "line 2 has over 100 synonyms"), (40, "over 1,000 pairs")])
def test_synonyms_cannot_multiply_without_limit(cli, tmp_path, monkeypatch, synonyms, cause):
    monkeypatch.setattr("workbench.memory.terms.exchange.MAX_TERMS", 1000)
    cells = ("|".join(f"{word} {number}" for number in range(synonyms)) for word in ("book", "كتاب"))
    (tmp_path / "terms.csv").write_text(f"en,ar\n{','.join(cells)}\n", "utf-8")
    assert cause in cli("terms", "import", tmp_path / "terms.csv", status=1).stderr
