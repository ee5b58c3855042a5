"""Importing tables and translating them, as the command line does."""

import json
import re
from dataclasses import replace

import pytest

from workbench.documents.archive import Archive
from workbench.documents.columns.table import Columns
from workbench.documents.office.sheets import new_workbook, read_sheets
from workbench.jobs.export import translated_file
from workbench.jobs.segmenting import segments_of
from workbench.jobs.source_file import SourceFile
from workbench.jobs.table_jobs import with_columns_of
from workbench.memory.terms.exchange import read_terms
from workbench.memory.terms.term import Term
from workbench.progress import unreported
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

RENT, HIRE, DEPOSIT = "إيجار", "تأجير", "وديعة"
RIVALS = f"English,Arabic (Egypt),Arabic (Gulf)\nrent,{RENT},{HIRE}\n"
EN_AR = LanguagePair()


@pytest.fixture
def saved(tmp_path):
    def save(content, name="table.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


def terms(path):
    found = (term.facing(EN_AR) for term in read_terms(path, None, unreported) if isinstance(term, Term))
    return {(term.source, term.target): term.status.value for term in found}


@pytest.mark.parametrize(
    "command", [("terms", "import"), ("memory", "import"), ("extract",), ("translate", "--engine", "copy")]
)
def test_every_command_asks_which_column_and_says_which_it_took(cli, saved, command):
    refusal = cli(*command, saved(RIVALS), status=1).stderr
    assert "B (Arabic (Egypt)) and C (Arabic (Gulf))" in refusal
    assert "--target-column" in refusal
    told = cli(*command, saved(RIVALS), "--target-column", "Arabic (Gulf)").stderr
    assert "source A (English); target C (Arabic (Gulf))" in told


@pytest.mark.parametrize(
    "text",
    [
        f"English,Arabic,Status\nrent,{RENT},\nrent,{HIRE},Not approved",
        f"الحالة,العربية,الإنجليزية\nمقبول,{RENT},rent\nغير معتمد,{HIRE},rent",
        f"rent,{RENT},ok\nrent,{HIRE},do not use",
        f"Term,Translation,Status,Corrected translation\nrent,{HIRE},Rejected,{RENT}",
        f"Term,Translation,Avoid\nrent,{RENT},{HIRE}",
        f"en,forbidden,ar,forbidden\nrent,false,{RENT},false\nrent,false,{HIRE},true",
        f"Entry_ID,English,Term_Info,Arabic,Term_Info,Arabic,Term_Info\n0,rent,CasePermissive,{RENT},CasePermissive,{HIRE},NonTerm\n1,lease,,{RENT},,,",
    ],
)
def test_a_rejected_translation_is_forbidden(saved, text):
    found = terms(saved(text))
    assert (found["rent", RENT], found["rent", HIRE]) == ("admitted", "forbidden")


def test_a_numbered_lists_numbers_are_no_part_of_its_terms(saved):
    assert set(terms(saved(f"1. rent,{RENT}\n2. deposit,{DEPOSIT}\n"))) == {("rent", RENT), ("deposit", DEPOSIT)}


def test_a_memory_leaves_out_a_copied_source_but_not_an_abbreviation(cli, saved):
    assert "2 added; 1 skipped" in cli("memory", "import", saved(f"en,ar\nrent,{RENT}\nClose,Close\nPDF,PDF\n")).stdout


def test_a_slash_parts_synonyms_unless_both_sides_have_one(saved):
    found = terms(saved(f"en,ar\nrent,{RENT} / {HIRE}\nrent / deposit,{RENT} / {DEPOSIT}\n"))
    assert set(found) == {("rent", RENT), ("rent", HIRE), ("rent / deposit", f"{RENT} / {DEPOSIT}")}


def test_definitions_under_their_terms_are_no_terms(saved):
    meaning = "It is money paid.,هو مال يدفع."
    assert set(terms(saved(f"en,ar\nrent,{RENT}\n{meaning}\ndeposit,{DEPOSIT}\n{meaning}\n"))) == {
        ("rent", RENT),
        ("deposit", DEPOSIT),
    }


def test_lines_that_alternate_are_a_memory_whatever_commas_they_have(cli, saved):
    text = (
        "Sign here, please.\nوقع هنا من فضلك.\n\nPay now, or later.\nادفع الآن أو لاحقا.\nThanks, all.\nشكرا للجميع.\n"
    )
    assert "3 added" in cli("memory", "import", saved(text, "a.txt")).stdout


def test_a_term_merged_down_two_rows_has_both_translations(saved):
    data = new_workbook([["English", "Arabic"], ["rent", RENT], ["", HIRE]], [])
    merged = (
        Archive(data)
        .read("xl/worksheets/sheet1.xml")
        .replace(b"</worksheet>", b'<mergeCells><mergeCell ref="A2:A3"/></mergeCells></worksheet>')
    )
    assert set(terms(saved(Archive(data).rewritten({"xl/worksheets/sheet1.xml": merged}), "a.xlsx"))) == {
        ("rent", RENT),
        ("rent", HIRE),
    }


def test_a_memory_takes_only_finished_rows_in_its_languages(cli, saved):
    text = (
        f"From language,To language,Source,MT,Post-edit,State\nen,ar,rent,{HIRE},{RENT},Final\n"
        f"en,ar,hire,{HIRE},,\nen,fr,lease,bail,bail,Final\nen,ar,deposit,{DEPOSIT},{DEPOSIT},Needs review\n"
    )
    report = json.loads(cli("memory", "import", saved(text), "--json").stdout)
    assert report["added"] == 1
    assert report["skipped"] == {"unreviewed machine output": 1, "in other languages": 1, "not confirmed": 1}


@pytest.mark.parametrize("kind", ["terms", "memory"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("English,Arabic\n" + f"rent,{RENT}\n" * 300, "only 1 different entries from 300 rows"),
        ("Name,Town\nHuda Salem,Aden\nOmar Nasser,Tunis\n", "in one script|no t"),
        (f"en,ar\nrent,{RENT}\ndeposit,{DEPOSIT.encode().decode('cp1256')}\n", "row 3 is garbled"),
        (f"en,ar\nrent,{RENT.encode('cp1256').decode('cp1252')}\n", "row 2 is garbled"),
        ("en,ar\nrent,?????\ndeposit,?????\n", "row 2 is garbled"),
    ],
)
def test_an_absurd_or_garbled_table_is_refused(cli, saved, kind, text, cause):
    assert re.search(cause, cli(kind, "import", saved(text), status=1).stderr)


def job_of(file):
    return segments_of(file.read()[0], "en")


def edited(segment, text):
    return replace(segment, target=TaggedText(text))


def test_a_job_writes_to_the_column_that_was_chosen_and_a_revision_keeps_it():
    file = SourceFile("a.csv", RIVALS.encode())
    [segment] = job_of(replace(file, columns=[Columns(target="C")]))
    assert translated_file(file, [edited(segment, DEPOSIT)], EN_AR).decode() == RIVALS.replace(HIRE, DEPOSIT)
    revised = with_columns_of(SourceFile("a.csv", f"{RIVALS}deposit,,{DEPOSIT}\n".encode()), file, [segment], EN_AR)
    assert [each.target.text for each in job_of(revised)] == [HIRE, DEPOSIT]


def test_a_job_of_the_first_release_exports_to_the_cells_that_it_was_read_from():
    """That release took any workbook with `Source` and `Target` for a table, and named only the rows."""
    file = SourceFile("a.xlsx", new_workbook([["Goal", "Target", "Source"], ["Wells", "9%", "Audit"]], []))
    [segment] = job_of(replace(file, columns=[Columns("C", "B")]))
    written = translated_file(file, [replace(edited(segment, "10%"), place="Sheet1 row 2")], EN_AR)
    assert read_sheets(written)[0].rows[1] == ["Wells", "10%", "Audit"]


def test_a_bilingual_workbook_may_be_translated_whole(cli, saved):
    path = saved(new_workbook([["English", "Arabic"], ["rent", RENT]], []), "a.xlsx")
    assert len(cli("extract", path).stdout.splitlines()) == 1
    assert len(cli("extract", path, "--sheet", "none").stdout.splitlines()) == 4


def test_real_glossaries_give_a_term_for_each_row(shared):
    for path in (shared / "data/formats/glossary").iterdir():
        assert len(terms(path)) > 0.9 * len(path.read_bytes().splitlines())
