import pytest

from tests.documents.office.office_files import INTO_ARABIC, element, find, translated, with_parts, workbook_file
from workbench.documents.archive import Archive
from workbench.documents.hidden import office
from workbench.documents.office import xlsx

SHEET = "xl/sheet.xml"
COSTS = "التكاليف"


def with_formula(formula, name="Costs", after=""):
    return workbook_file(f"<sheetData><row><c><f>{formula}</f></c></row></sheetData>{after}", name=name)


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("SUM(costs!A1:Costs!B2,'Costs'!$C$1)", "SUM('X'!A1:'X'!B2,'X'!$C$1)"),
        ("[1]Costs!A1+'[1]Costs'!A1+OtherCosts!A1+T[Costs!A]", None),
        ("SUM('Costs':Costs!A1,'Costs:Z 9'!A1)", "SUM('X:X'!A1,'X:Z 9'!A1)"),
        ('Costs&amp;"Costs"', 'Costs&"Costs"'),
    ],
)
def test_formulas_follow_a_translated_sheet_name(formula, expected):
    result = translated(xlsx, with_formula(formula), COSTS)
    assert find(result, "//s:sheet/@name", "xl/workbook.xml") == [COSTS]
    assert find(result, "//s:f/text()", SHEET) == [(expected or formula).replace("X", COSTS)]


def test_links_charts_and_pivot_tables_follow_it_but_not_links_to_other_files():
    links = """<hyperlink location="'Tom''s'!A1"/><hyperlink r:id="rId9" location="'Tom''s'!A1"/>"""
    chart = element("c:chartSpace", """<c:f>'Tom''s'!$A$1</c:f><s:worksheetSource sheet="Tom's"/>""")
    result = translated(xlsx, with_parts(with_formula("1", "Tom's", links), SHEET, chart=chart), "Ali's")
    assert find(result, "//@location", SHEET) == ["'Ali''s'!A1", "'Tom''s'!A1"]
    assert find(result, "//c:f/text() | //@sheet", "xl/chart.xml") == ["'Ali''s'!$A$1", "Ali's"]


@pytest.mark.parametrize(("target", "name"), [("In/out?", "In out"), ("x" * 40, "x" * 31), ("[]", "Costs")])
def test_a_name_is_made_one_that_excel_accepts(target, name):
    assert find(translated(xlsx, with_formula("1"), target), "//s:sheet/@name", "xl/workbook.xml") == [name]


@pytest.mark.parametrize(
    "data",
    [
        with_formula("INDIRECT(A1)"),
        with_formula('HYPERLINK("#Costs!A1")'),
        Archive(with_formula("1")).rewritten({"xl/vbaProject.bin": b""}),
        Archive(with_formula("1")).rewritten({"xl/a.vml": b"<x:FmlaLink>Costs!A1<br>"}),
    ],
    ids=["indirect", "quoted", "macro", "control"],
)
def test_a_name_that_may_be_needed_as_it_is_opens_locked(data):
    assert [passage.locked for passage in xlsx.read(data, INTO_ARABIC).passages] == [True]


@pytest.mark.parametrize("name", ["Budget2027", "ورقة1"])  # "Sheet1" in Arabic
def test_a_name_that_ends_in_a_number_is_translated(name):
    assert find(translated(xlsx, with_formula("1", name), "New"), "//s:sheet/@name", "xl/workbook.xml") == ["New"]


def test_a_sheet_that_nobody_named_is_listed_and_can_be_translated_with_its_references():
    data = with_formula("Sheet1!A1", "Sheet1")
    [item] = office.hidden_in(data, ".xlsx")
    result = office.with_changes(data, ".xlsx", {item.id: COSTS})
    assert find(result, "//s:sheet/@name", "xl/workbook.xml") == [COSTS]
    assert find(result, "//s:f/text()", SHEET) == [f"'{COSTS}'!A1"]
