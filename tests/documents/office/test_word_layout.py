"""Columns make room for their words, and what floats changes sides. المستشفيات is "hospitals", نص "text"."""

import pytest

from tests.documents.office.office_files import INTO_ENGLISH, find, paragraph, translated, word_file
from workbench.documents.finish import Finish, with_finish
from workbench.documents.office import docx
from workbench.documents.office.floats import css
from workbench.documents.office.shapes import POINT
from workbench.text.languages import LanguagePair

WORD = "المستشفيات"
# 600 points wide, of which the text takes 400.
PAGE = '<w:sectPr><w:pgSz w:w="12000"/><w:pgMar w:left="2000" w:right="2000"/>{}</w:sectPr>'


def table(*widths, text="Go"):
    grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
    cells = "".join(f'<w:tc><w:tcPr><w:tcW w:w="{width}"/></w:tcPr>{paragraph(text)}</w:tc>' for width in widths)
    whole = f'<w:tblPr><w:tblW w:w="{sum(widths)}"/></w:tblPr>'
    return f"<w:tbl>{whole}<w:tblGrid>{grid}</w:tblGrid><w:tr>{cells}</w:tr></w:tbl>"


def widths(data):
    grid, cells, whole = ([*map(int, find(data, f"//w:{name}/@w:w"))] for name in ("gridCol", "tcW", "tblW"))
    assert grid == cells and whole == [sum(grid)]
    return grid


def test_a_narrow_column_takes_room_for_its_word_from_those_that_can_spare_it():
    first, second, third = widths(translated(docx, word_file(table(700, 1400, 4000)), WORD, WORD, "نص"))
    assert first > 1100 and second >= first and first + second + third == 6100


def test_a_table_with_nothing_to_spare_grows_as_far_as_the_margin():
    assert min(widths(translated(docx, word_file(table(700, 700)), WORD, WORD))) > 1100
    assert sum(widths(translated(docx, word_file(table(*[780] * 10), PAGE.format("")), *[WORD] * 10))) == 8000


@pytest.mark.parametrize("text", ["نص", "1,250,000,000", "https://example.org/hospitals"])
def test_a_table_keeps_its_columns_if_no_word_would_be_broken(text):
    assert widths(translated(docx, word_file(table(700, 4000)), text)) == [700, 4000]


def test_a_column_makes_room_for_the_clients_larger_size():
    data = translated(docx, word_file(table(1500, 4000)), WORD)
    assert widths(data)[0] == 1500 < widths(with_finish(data, ".docx", LanguagePair(), Finish(size=20)))[0]


def anchor(base, x, width=50, wrap="wrapSquare", graphic="<pic/>"):
    place = f"<align>{x}</align>" if isinstance(x, str) else f"<posOffset>{x * POINT}</posOffset>"
    return (
        f'<w:r><w:drawing><anchor><positionH relativeFrom="{base}">{place}</positionH>'
        f'<extent cx="{width * POINT}" cy="{width * POINT}"/><{wrap}/>'
        f"<a:graphic><a:graphicData>{graphic}</a:graphicData></a:graphic></anchor></w:drawing></w:r>"
    )


def places(data, part="word/document.xml"):
    found = find(data, "//positionH", part)
    return [(each.get("relativeFrom"), t if (t := each[0].text).isalpha() else int(t) / POINT) for each in found]


def exported(*content, section=""):
    return translated(docx, word_file(paragraph(*content, "Text"), PAGE.format(section)), "نص")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (("margin", 50), ("margin", 300)),
        (("column", -40), ("column", 390)),
        (("page", 20), ("page", 530)),
        (("leftMargin", 10), ("rightMargin", 40)),
        (("margin", "left"), ("margin", "right")),
        (("margin", 20), ("margin", "right")),
        (("column", 345), ("margin", "left")),
        (("page", "center"), ("page", "center")),
        (("outsideMargin", 10), ("outsideMargin", 10)),
    ],
)
def test_a_floating_picture_changes_sides(source, expected):
    assert places(exported(anchor(*source))) == [expected]


def test_a_picture_is_mirrored_within_its_column_or_its_cell():
    assert places(exported(anchor("column", -40), section='<w:cols w:num="2" w:space="400"/>')) == [("column", 180)]
    data = word_file(table(4216, text=anchor("column", 20, graphic="<wsp/>")), paragraph("Text"))
    assert places(translated(docx, data, "نص")) == [("column", 130)]


def test_the_logo_of_a_header_changes_sides_in_either_direction():
    data = word_file(paragraph("نص"), PAGE.format(""), header=paragraph(anchor("page", 500)))
    assert places(translated(docx, data, "Text", languages=INTO_ENGLISH), "word/header.xml") == [("page", 50)]


def test_an_arrow_points_the_other_way_and_a_picture_is_not_turned_over():
    arrow = '<wsp><spPr><a:xfrm/><a:prstGeom prst="rightArrow"/></spPr></wsp>'
    data = exported(anchor("margin", 20, graphic="<pic><spPr><a:xfrm/></spPr></pic>"), anchor("page", 9, graphic=arrow))
    assert [each.get("flipH") for each in find(data, "//a:xfrm")] == [None, "1"]


def test_a_ring_on_a_picture_moves_with_it():
    ring = anchor("column", 20, 10, "wrapNone", "<wsp/>")
    assert places(exported(anchor("column", 10, 100), ring)) == [("column", 290), ("column", 300)]
    inline = f'<w:r><w:drawing><inline><extent cx="{300 * POINT}" cy="{200 * POINT}"/></inline></w:drawing></w:r>'
    data = word_file(paragraph(ring, inline), paragraph("Text"), PAGE.format(""))
    assert places(translated(docx, data, "نص")) == [("column", 120)]


def test_older_shapes_lines_and_frames_change_sides():
    shapes = '<shape style="position:absolute;margin-left:1in;width:100pt"/>'
    shapes += '<line style="position:absolute" from="20pt,5pt" to="60pt,9pt"/>'
    frames = '<w:pPr><w:framePr w:w="2000" w:x="400"/></w:pPr>'
    data = exported(frames, f"<w:r><w:pict>{shapes}</w:pict></w:r>")
    assert css(find(data, "//shape")[0])["margin-left"] == "228pt"
    assert find(data, "//line/@from | //line/@to | //w:framePr/@w:x") == ["5600", "380pt,5pt", "340pt,9pt"]
