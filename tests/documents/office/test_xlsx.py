import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.documents.office.office_files import (
    INTO_ARABIC,
    INTO_ENGLISH,
    element,
    find,
    sources,
    translated,
    with_parts,
    workbook_file,
)
from workbench.documents import xml
from workbench.documents.archive import Archive
from workbench.documents.office import xlsx
from workbench.documents.office.package import relationships
from workbench.documents.office.sheets import new_workbook, read_sheets, with_cells
from workbench.errors import UserError

SHEET = "xl/sheet.xml"


def row(*cells):
    content = "".join(f'<c t="s"><v>{cell}</v></c>' if isinstance(cell, int) else cell for cell in cells)
    return f"<sheetData><row>{content}</row></sheetData>"


def test_texts_are_passages_once_and_numbers_and_formulas_are_not():
    others = '<c><v>12</v></c><c t="str"><f>A1</f><v>Tea</v></c><c t="inlineStr"><is><t>One\nTwo</t></is></c>'
    strings = ["Tea", "<r><t>Very </t></r><r><rPr><b/></rPr><t>hot</t></r>", "Unused"]
    data = workbook_file(row(0, 0, 1, others), strings)
    note = element("comments", '<comment ref="A1"><text><t>Why?</t></text></comment>')
    data = with_parts(data, SHEET, comments=note)
    assert [(passage.place, str(passage.source)) for passage in xlsx.read(data, INTO_ARABIC).passages] == [
        *(("Sheet1!A1", "Tea"), ("Sheet1!C1", "Very <1>hot</1>"), ("Sheet1!F1", "One"), ("Sheet1!F1", "Two")),
        ("Sheet1!A1, comment", "Why?"),
    ]
    targets = ["a", "<1>b</1> c", "d", "e", "f"]
    result = translated(xlsx, data, *targets)
    assert sources(xlsx, result) == targets
    assert read_sheets(result)[0].rows == [["a", "a", "b c", "12", "Tea", "d\ne"]]


def test_a_sheet_and_its_alignment_turn_into_arabic_and_back():
    data = workbook_file(f"<dimension/>{row(0)}", ["Text"], '<xf><alignment horizontal="left"/></xf>')
    arabic = translated(xlsx, data, "Windows هو نظام")  # Windows is a system
    assert find(arabic, "/*/*[2]/s:sheetView/@rightToLeft | //s:c/@s", SHEET) == ["1", "1"]
    assert find(arabic, "//s:alignment/@*", "xl/styles.xml") == ["left", "right", "2"]
    english = translated(xlsx, arabic, "Text", languages=INTO_ENGLISH)
    assert find(english, "//@rightToLeft | //s:c/@s", SHEET) == ["0", "2"]
    assert find(english, "//s:xf[3]/s:alignment/@*", "xl/styles.xml") == ["left", "1"]


def test_a_target_like_a_formula_stays_text():
    result = translated(xlsx, workbook_file(row(0), ["Sum"]), "=1+1")
    assert read_sheets(result)[0].rows == [["=1+1"]]
    assert not find(result, "//s:f", SHEET)
    assert find(result, "//s:xf[2]/@quotePrefix", "xl/styles.xml") == ["1"]


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ('IF(A1="done",1,"Other")', 'IF(A1="تم",1,"Other")'),
        ('COUNTIF(A:A,"&lt;>Done")', 'COUNTIF(A:A,"<>تم")'),
        ('IF(DATEDIF(A2,A3,"Y"),"Y")', 'IF(DATEDIF(A2,A3,"Y"),"قال ""نعم""")'),
        ("'Done'!A1&amp;Done", "'Done'!A1&Done"),
    ],
)
def test_formulas_look_for_the_translated_text(formula, expected):
    data = workbook_file(row(0, 1, f"<c><f>{formula}</f></c>"), ["Done", "Y"])
    result = translated(xlsx, data, "تم", 'قال "نعم"')  # done; he said yes
    assert find(result, "//s:f/text()", SHEET) == [expected]
    assert find(result, "//@fullCalcOnLoad", "xl/workbook.xml") == ["1"]


def test_a_list_of_choices_follows_its_cells():
    rule = '<dataValidation type="list"><formula1>"Done,Open"</formula1></dataValidation>'
    assert find(translated(xlsx, workbook_file(row(0) + rule, ["Done"]), "تم"), "//s:formula1/text()", SHEET) == [
        '"تم,Open"'
    ]


def test_table_columns_follow_their_headers_and_stay_distinct():
    columns = '<tableColumns><tableColumn name="Price"/><tableColumn name="Cost"/></tableColumns>'
    table = element("table", columns).replace("<table ", '<table displayName="T" ref="A1:B3" ')
    formula = "<c><f>SUM(T[Price],T[[#This Row],[Cost]],Other[Price])</f></c>"
    data = with_parts(workbook_file(row(0, 1, formula), ["Price", "Cost"]), SHEET, table=table)
    result = translated(xlsx, data, "السعر", "السعر")  # the price
    assert find(result, "//@name", "xl/table.xml") == read_sheets(result)[0].rows[0] == ["السعر", "السعر 2"]
    assert find(result, "//s:f/text()", SHEET) == ["SUM(T[السعر],T[[#This Row],[السعر 2]],Other[Price])"]


def test_a_target_too_long_for_a_cell_is_refused_by_name():
    with pytest.raises(UserError, match="Sheet1!A1 is longer"):
        translated(xlsx, workbook_file(row(0), ["Text"]), "a" * 40_000)


@pytest.mark.parametrize("cell", ['<c t="s"><v>7</v></c>', '<c r="ZZZZ1"/>'])
def test_a_damaged_cell_is_named(cell):
    with pytest.raises(UserError, match="damaged at cell"):
        read_sheets(workbook_file(row(cell)))


def test_filling_adds_missing_rows_and_cells_in_order():
    data = workbook_file('<sheetData><row r="2"><c r="B2" t="s"><v>0</v></c></row></sheetData>', ["b"])
    result = with_cells(data, {(0, 2, 0): "z", (0, 1, 27): "c", (0, 1, 0): "a", (0, 0, 0): "top"}, "en")
    assert find(result, "//s:c/@r", SHEET) == ["A1", "A2", "B2", "AB2", "A3"]
    assert read_sheets(result)[0].rows[1] == ["a", "b", *[""] * 25, "c"]


def test_replacing_a_formula_drops_the_list_that_names_it():
    links = relationships([("worksheet", "sheet.xml"), ("calcChain", "calcChain.xml")])
    added = {"xl/_rels/workbook.xml.rels": links.encode(), "xl/calcChain.xml": b"<calcChain/>"}
    data = Archive(workbook_file(row("<c><f>1</f></c>"))).rewritten(added)
    result = Archive(with_cells(data, {(0, 0, 0): "text"}, "en"))
    assert not any("calcChain" in name or b"calcChain" in result.read(name) for name in result.names)


@given(st.lists(st.text(min_size=1).filter(lambda text: xml.writable(text) == text) | st.just("_x000D_"), min_size=1))
def test_a_new_workbook_holds_any_text(texts):
    assert read_sheets(new_workbook([texts], ["en", "ar"]))[0].rows == [texts]


def test_a_new_workbook_keeps_numbers_as_numbers():
    data = new_workbook([["12", 12, 0]], [])
    assert find(data, "//s:c[not(@t)]/s:v/text()", "xl/worksheets/sheet1.xml") == ["12", "0"]


def test_a_cell_that_names_a_range_for_a_formula_opens_locked():
    data = workbook_file(row(0, 1, 2, '<c><f>INDIRECT(SUBSTITUTE(A1," ","_"))</f></c>'), ["Hot drinks", "Tea", "B7"])
    names = '</sheets><definedNames><definedName name="hot_drinks">Sheet1!$B$1</definedName></definedNames>'
    book = Archive(data).read("xl/workbook.xml").replace(b"</sheets>", names.encode())
    passages = xlsx.read(Archive(data).rewritten({"xl/workbook.xml": book}), INTO_ARABIC).passages
    assert {passage.source.text: passage.locked for passage in passages} == {
        "Hot drinks": True,
        "Tea": False,
        "B7": True,
    }


def test_no_sheet_takes_the_name_that_excel_reserves():
    data = translated(xlsx, workbook_file(row(), name="السجل"), "history", languages=INTO_ENGLISH)
    assert read_sheets(data)[0].name == "history 2"


def test_a_pivot_tables_fields_and_items_follow_their_cells():
    data = workbook_file(row(0, 1, 2, 3, '<c><f>GETPIVOTDATA("Cost",F1)</f></c>'), ["Drink", "Cost", "Tea", "Chai"])
    cache = element(
        "pivotCacheDefinition",
        '<cacheSource><worksheetSource ref="A1:B9" sheet="Sheet1"/></cacheSource><cacheFields><cacheField name="Drink">'
        '<sharedItems><s v="Tea"/><s v="Chai"/></sharedItems></cacheField><cacheField name="Cost"/>'
        '<cacheField name="Tax" formula="Cost*0.1"/></cacheFields>',
    )
    link = b'<Relationship Id="p" Type="http://x/pivotCacheDefinition" Target="cache.xml"/></Relationships>'
    links = Archive(data).read("xl/_rels/workbook.xml.rels").replace(b"</Relationships>", link)
    data = Archive(data).rewritten({"xl/cache.xml": cache.encode(), "xl/_rels/workbook.xml.rels": links})
    result = translated(xlsx, data, "مشروب", "كلفة", "شاي", "شاي")  # drink, cost, and tea twice
    assert find(result, "//@name | //@v | //@formula", "xl/cache.xml") == [
        "مشروب",
        "شاي",
        "شاي2",
        "كلفة",
        "Tax",
        "'كلفة'*0.1",
    ]
    assert find(result, "//s:f/text()", SHEET) == ['GETPIVOTDATA("كلفة",F1)']


@pytest.mark.parametrize(("formula", "locked"), [('INDIRECT(A1&amp;"!B1")', True), ("Sheet1!B1", False)])
def test_a_cell_that_leads_a_formula_to_a_sheet_opens_locked(formula, locked):
    data = workbook_file(row(0, 1, f"<c><f>{formula}</f></c>"), ["Sheet1", "Tea"])
    assert [passage.locked for passage in xlsx.read(data, INTO_ARABIC).passages] == [locked, False]
