"""المادة is "Article", انظر "see", نص "text"."""

import pytest
from lxml import etree

from tests.documents.test_opendocument import changed
from workbench.documents.archive import Archive
from workbench.documents.finish import Finish, with_finish
from workbench.documents.opendocument.names import DRAW, FO, STYLE, SVG, TABLE, TEXT
from workbench.text.languages import LanguagePair
from workbench.text.script import LRM

INTO_ARABIC, INTO_ENGLISH = LanguagePair("en", "ar"), LanguagePair("ar", "en")
STYLES = "<office:automatic-styles>"
LISTS = (
    '<text:list-style style:name="Clauses"><text:list-level-style-number text:level="1" style:num-prefix="Article " '
    'style:num-suffix="." style:num-format="1"/><text:list-level-style-number text:level="2" style:num-format="a"/>'
    '</text:list-style><text:list-style style:name="Unused"><text:list-level-style-number style:num-prefix="Part " '
    'style:num-format="A"/></text:list-style><style:style style:name="Cell" style:family="table-cell">'
    '<style:table-cell-properties style:writing-mode="lr-tb"/></style:style><style:footnote-sep/>'
)
ITEM = '<text:list text:style-name="Clauses"><text:list-item><text:p>See 2(b)</text:p></text:list-item></text:list>'


def values(data, tag, attribute):
    return [each.get(attribute) for each in etree.fromstring(Archive(data).read("content.xml")).iter(tag)]


@pytest.fixture
def contract(opened):
    styled = opened("a.odt", changed(opened("lease.odt"), "content.xml", STYLES, STYLES + LISTS))
    return opened("a.odt", changed(styled, "content.xml", "</office:text>", ITEM + "</office:text>"))


def test_the_words_of_a_label_are_the_last_passage_and_letters_change_alphabet(contract, opened):
    assert contract.sources[-3:] == ["See 2(b)", "Page", "Article <1/>."]
    last = len(contract.sources) - 1
    arabic = contract.translated({last - 2: "انظر 2(b)", last: "المادة (<1/>)"})
    assert (arabic.sources[-3], arabic.sources[-1]) == ("انظر 2(ب)", "المادة (<1/>)")
    level = TEXT + "list-level-style-number"
    assert values(arabic.data, level, STYLE + "num-format") == ["1", "ا, ب, ج, ...", "A"]
    english = opened("a.odt", arabic.data, INTO_ENGLISH).translated({0: "Lease"})
    assert values(english.data, level, STYLE + "num-format") == ["1", "a", "A"]


def test_labels_cells_and_the_line_above_the_notes_change_sides(contract):
    arabic = contract.translated({0: "نص"}).data
    assert values(arabic, STYLE + "list-level-properties", FO + "text-align") == ["end", "end"]
    assert values(arabic, STYLE + "table-cell-properties", STYLE + "writing-mode") == ["rl-tb"]
    assert values(arabic, STYLE + "footnote-sep", STYLE + "adjustment") == ["right"]


def test_a_paragraph_without_words_changes_sides_with_the_rest(opened):
    lease = opened("a.odt", changed(opened("lease.odt"), "content.xml", "</office:text>", "<text:p/></office:text>"))
    root = etree.fromstring(Archive(lease.translated({0: "نص"}).data).read("content.xml"))
    name = list(root.iter(TEXT + "p"))[-1].get(TEXT + "style-name")
    assert root.find(f"*/*[@{STYLE}name='{name}']/*").get(STYLE + "writing-mode") == "rl-tb"


def test_a_negative_amount_and_a_phone_number_stay_whole(opened):
    arabic = opened("lease.odt").translated({0: "-2,400.00", 6: "نص +971 4 123 4567"})
    assert f"{LRM}-2,400.00" in Archive(arabic.data).read("content.xml").decode()
    assert arabic.sources[0] == "-2,400.00"
    assert arabic.sources[6].count("\N{NARROW NO-BREAK SPACE}") == 3


def test_latin_text_in_an_arabic_sheet_begins_at_its_cells_right(opened):
    tasks = opened("tasks.ods")
    arabic = tasks.translated({at: "نص" + "ا" * at for at in range(len(tasks.sources)) if at != 2}).data
    assert values(arabic, STYLE + "paragraph-properties", FO + "text-align").count("end") == 1


def test_arabic_takes_the_clients_font(opened):
    data = with_finish(opened("lease.odt").translated({0: "نص"}).data, ".odt", INTO_ARABIC, Finish(font="Amiri"))
    assert b"font-family-complex=\"'Amiri'\"" in Archive(data).read("styles.xml")


def shape(kind, x, width, inner="", more=""):
    place = f'svg:x="{x}cm" svg:y="2cm" svg:width="{width}cm" svg:height="{width}cm"'
    return f"<draw:{kind} {place} {more}>{inner}</draw:{kind}>"


@pytest.fixture
def mirrored(opened):
    size = 'style:writing-mode="lr-tb" fo:page-width="200mm" fo:page-height="15cm"'
    talk = opened("a.odp", changed(opened("talk.odp"), "styles.xml", 'style:writing-mode="lr-tb"', size))

    def mirrored(*shapes, **finish):
        data = changed(talk, "content.xml", "<presentation:notes>", "".join(shapes) + "<presentation:notes>")
        return with_finish(data, ".odp", INTO_ARABIC, Finish(**finish))

    return mirrored


def test_steps_change_sides_and_point_the_other_way_unless_the_job_says_otherwise(mirrored):
    arrow = shape("custom-shape", 1, 4, '<draw:enhanced-geometry draw:type="right-arrow"/>')
    line = '<draw:connector svg:x1="5cm" svg:x2="8cm" draw:start-glue-point="1"/>'
    data = mirrored(arrow, line)
    assert values(data, DRAW + "custom-shape", SVG + "x") == ["15.000cm"]
    assert values(data, DRAW + "enhanced-geometry", DRAW + "mirror-horizontal") == ["true"]
    ends = [values(data, DRAW + "connector", name)[0] for name in (SVG + "x1", SVG + "x2", DRAW + "start-glue-point")]
    assert ends == ["15.000cm", "12.000cm", "3"]
    assert values(mirrored(arrow, mirrors=False), DRAW + "custom-shape", SVG + "x") == ["1cm"]


def test_a_logo_and_what_marks_a_picture_move_as_one(mirrored):
    logo = f'<draw:g draw:name="Logo">{shape("rect", 0, 1)}{shape("rect", 2, 1)}</draw:g>'
    data = mirrored(logo, shape("frame", 4, 6, "<draw:image/>"), shape("ellipse", 5, 1))
    assert values(data, DRAW + "rect", SVG + "x") == ["17.000cm", "19.000cm"]
    assert values(data, DRAW + "ellipse", SVG + "x") == ["11.000cm"]


def test_a_tables_columns_change_places_and_merged_cells_stay_whole(mirrored):
    cells = '<table:table-cell table:number-columns-spanned="2"/><table:covered-table-cell/><table:table-cell/>'
    data = mirrored(shape("frame", 1, 9, f"<table:table><table:table-row>{cells}</table:table-row></table:table>"))
    row = next(etree.fromstring(Archive(data).read("content.xml")).iter(TABLE + "table-row"))
    assert [len(cell.attrib) + 2 * ("covered" in cell.tag) for cell in row] == [0, 1, 2]
