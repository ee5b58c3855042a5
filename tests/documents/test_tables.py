import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.documents import bilingual_table
from workbench.documents.columns.table import Purpose
from workbench.documents.document import State
from workbench.documents.office.sheets import new_workbook, read_sheets
from workbench.documents.tables import is_bilingual_workbook, read_tables
from workbench.errors import UserError
from workbench.text.languages import LanguagePair

PAIRS = [("A house, red", "بيت أحمر"), ("A car", "سيارة")]


def pairs(data, languages=None):
    (table,) = read_tables(data.encode() if isinstance(data, str) else data, languages, Purpose.JOB)
    return [(row.source, row.target) for row in table.rows()]


@pytest.mark.parametrize(
    "text",
    [
        '"A house, red",بيت أحمر\nA car,سيارة',
        "A house, red;بيت أحمر\r\n\r\nA car;سيارة\r\n",
        "A house, red\tبيت أحمر\nA car\tسيارة\n",
        "1\tA house, red\tبيت أحمر\n2\tA car\tسيارة\n",
        "Output, March\n\nID;Arabic;English (US)\n1;بيت أحمر;A house, red\n;;\n2;سيارة;A car",
        "A house, red = بيت أحمر\nA car = سيارة",
        "A house, red ||| بيت أحمر\nA car ||| سيارة",
        "sep=|\nsource_text|MT output|target\nA house, red|بيت أحمر|\nA car|سيارة|",
        "النص الأصلي\tالترجمة\nA house, red\tبيت أحمر\nA car\tسيارة",
        'en-GB, fr, ar-SA\n"A house, red", "a, b", بيت أحمر\nA car, c, سيارة',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1256"])
def test_a_table_reads_the_same_however_it_was_saved(text, encoding):
    assert pairs(text.encode(encoding)) == PAIRS


def test_named_columns_follow_the_direction_unless_one_is_empty():
    assert pairs("en,ar\nA car,سيارة", LanguagePair("ar", "en")) == [("سيارة", "A car")]
    assert pairs("en,ar\n,سيارة") == [("سيارة", "")]


def test_a_heading_tells_machine_output_from_a_translation():
    tables = (
        read_tables(f"source,{heading}\nTea,شاي".encode(), None, Purpose.MEMORY)[0] for heading in ("MT (ar)", "Arabic")
    )
    assert [table.is_machine(next(table.rows())) for table in tables] == [True, False]


def test_a_glossarys_rows_are_not_taken_for_its_header():
    assert len(pairs("source,المصدر\nEnglish,الإنجليزية\ncar,سيارة")) == 3


def test_quotation_marks_in_unquoted_tsv_are_text(opened):
    file = opened("output.tsv")
    assert file.sources[1] == '"Yes," she said'
    assert file.translated({1: '"نعم"\tقالت'}).text.endswith('"Yes," she said\t"نعم" قالت\n')


@pytest.mark.parametrize(("text", "cause"), [("a,b,c\nd,e,f", "which columns"), ('a,b\n"c,d\ne,f', "line 2")])
def test_an_ambiguous_or_broken_table_is_explained(text, cause):
    with pytest.raises(UserError, match=cause):
        pairs(text)


def test_targets_are_machine_output_and_a_formula_stays_text(opened):
    file = opened("output.csv")
    assert (file.states, file.passages[0].notes) == ([State.MACHINE, State.NEW], ("A greeting",))
    written = file.translated({1: "=1+2"})
    assert written.text == file.text.replace('two",,', "two\",'=1+2,")
    assert written.targets[1] == "=1+2"


def test_a_list_of_sources_gets_its_targets_in_a_free_column(opened):
    file = opened("a.csv", "English,\nTea,4\nMilk,2\nSalt,1\n")
    written = file.translated({0: "شاي"})  # "Tea"
    assert "Tea,4,شاي\n" in written.text
    assert written.sources == ["Tea", "Milk", "Salt"]


def test_a_csv_that_gains_arabic_is_signed_for_excel(opened):
    assert opened("a.csv", "en,ar\nYes,").translated({0: "نعم"}).data == "en,ar\nYes,نعم".encode("utf-8-sig")


def test_a_workbook_is_a_table_only_when_its_rows_are(opened):
    assert is_bilingual_workbook(new_workbook([list(pair) for pair in PAIRS], ["en", "ar"]))
    file = opened("a.xlsx", new_workbook([["Draft"], ["English", "Arabic"], ["A car", ""]], ["en", "ar"]))
    assert file.format is bilingual_table
    assert read_sheets(file.translated({0: "=سيارة"}).data)[0].rows[2] == ["A car", "=سيارة"]


@given(separator=st.sampled_from(",;\t"), text=st.text("ab\"',;\t\n=-@ ").map(str.strip))
def test_any_target_comes_back_as_typed(opened, separator, text):
    file = opened("a.csv", "en,ar\none,\ntwo,x\n".replace(",", separator))
    assert file.translated({0: text}).targets == [text, "x"]


@pytest.mark.parametrize(
    ("top", "numbers", "kept"),
    [
        ("Output of March,\n,\n", ("", ""), []),
        ("Output of March,,\n", ("1,", "2,"), []),
        ("Cancel,\n", ("", ""), ["Cancel"]),
        ("One\nTwo\nThree\nFour\n", ("", ""), ["One", "Two", "Three", "Four"]),
    ],
)
def test_without_a_header_a_title_is_passed_over_but_not_an_untranslated_row(top, numbers, kept):
    rows = "".join(f'{number}"{source}",{target}\n' for number, (source, target) in zip(numbers, PAIRS, strict=True))
    assert pairs(top + rows) == [*((source, "") for source in kept), *PAIRS]
