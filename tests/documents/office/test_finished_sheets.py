"""No translated cell is cut off. تاريخ التسليم المتوقع is "expected date of delivery"."""

import pytest

from tests.documents.office.office_files import find, translated, workbook_file
from workbench.documents.office import xlsx

PHRASE = "تاريخ التسليم المتوقع"
SENTENCE = " ".join([PHRASE] * 8)
WRAPPED = '<xf><alignment wrapText="1"/></xf>'


def exported(text, *, filled="B", before="", after="", row="", formats="<xf/>", own="A"):
    """A sheet with one text, and a number in the same row."""
    cells = sorted([f'<c r="{own}1" t="s"><v>0</v></c>', *(f'<c r="{name}1"><v>5</v></c>' for name in filled)])
    sheet = f'{before}<sheetData><row r="1" {row}>{"".join(cells)}</row></sheetData>{after}'
    return translated(xlsx, workbook_file(sheet, ["Due"], formats), text)


def columns(data):
    entries = find(data, "//s:col", "xl/sheet.xml")
    return [(int(each.get("min")), int(each.get("max")), float(each.get("width"))) for each in entries]


def is_wrapped(data):
    style = int(find(data, "//s:c[@t='s']/@s", "xl/sheet.xml")[0])
    return find(data, f"//s:xf[{style + 1}]/s:alignment/@wrapText", "xl/styles.xml") == ["1"]


def height(data):
    return [float(each) for each in find(data, "//s:row/@ht", "xl/sheet.xml")]


def test_a_column_widens_for_a_phrase_that_its_neighbour_would_cut_off():
    data = exported(PHRASE, own="B", filled="C", before='<cols><col min="1" max="4" width="8"/></cols>')
    first, (start, end, width), rest = columns(data)
    assert (first, start, end, rest) == ((1, 1, 8), 2, 2, (3, 4, 8))
    assert 15 < width < 25 and not is_wrapped(data)


@pytest.mark.parametrize("filled", ["", "E"])
def test_a_text_that_runs_over_empty_cells_changes_nothing(filled):
    data = exported(PHRASE, filled=filled)
    assert not columns(data) and not is_wrapped(data)


def test_a_text_at_the_far_side_of_its_cell_runs_back_to_the_edge_of_the_sheet():
    assert columns(exported(PHRASE, filled="", formats='<xf><alignment horizontal="right"/></xf>'))


def test_a_sentence_is_wrapped_and_its_row_is_left_to_fit_itself():
    data = exported(SENTENCE, row='ht="15"')
    assert is_wrapped(data) and columns(data) == [(1, 1, 40)] and not height(data)


@pytest.mark.parametrize(
    "layout", [{"row": 'ht="15" customHeight="1"'}, {"after": '<mergeCells><mergeCell ref="A1:B1"/></mergeCells>'}]
)
def test_a_row_that_excel_would_not_fit_grows(layout):
    assert height(exported(SENTENCE, filled="C", formats=WRAPPED, **layout))[0] > 90


def test_a_row_that_is_tall_enough_keeps_its_height():
    assert height(exported(PHRASE, row='ht="80" customHeight="1"', formats=WRAPPED)) == [80]


def test_a_text_too_long_for_the_tallest_row_widens_its_column():
    assert columns(exported(" ".join([SENTENCE] * 12), formats=WRAPPED))[0][2] > 50


def test_a_hidden_column_and_a_text_that_shrinks_are_left_alone():
    hidden = '<cols><col min="1" max="1" width="5" hidden="1"/></cols>'
    assert columns(exported(PHRASE, before=hidden)) == [(1, 1, 5)]
    assert not columns(exported(PHRASE, formats='<xf><alignment shrinkToFit="1"/></xf>'))
