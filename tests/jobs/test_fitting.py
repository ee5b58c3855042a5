from dataclasses import replace
from pathlib import Path

import pytest

from tests.documents.office.office_files import INTO_ARABIC, paragraph, word_file
from tests.documents.office.test_finished_slides import LONG, deck, drawn
from tests.documents.office.test_word_layout import WORD, table
from workbench.documents.archive import Archive
from workbench.documents.formats import format_for
from workbench.documents.room import Fit, Limit, Unit, limits_in
from workbench.jobs.fitting import fit_of
from workbench.jobs.segmenting import segments_of
from workbench.text.tagged import TaggedText

SIGN_IN = "تسجيل الدخول"
XLIFF_1 = '<xliff version="1.2" xmlns:mq="MQXliff"><file source-language="en"><body>{}</body></file></xliff>'
XLIFF_2 = (
    '<xliff version="2.0" srcLang="en" xmlns="urn:oasis:names:tc:xliff:document:2.0" '
    'xmlns:slr="urn:oasis:names:tc:xliff:sizerestriction:2.0"><file id="f">{}<unit id="u" {}>'
    "<segment><source>Sign in</source></segment></unit></file></xliff>"
)


def fits(name, data, *targets):
    data = data.encode() if isinstance(data, str) else data
    segments = segments_of(format_for(name, data, is_table=False).read(data, INTO_ARABIC), "en")
    segments = [replace(each, target=TaggedText(text)) for each, text in zip(segments, targets, strict=False)]
    return [fit_of(segments, at) for at in range(len(segments))]


def over(name, data, *targets):
    return [bool(fit and fit.is_over) for fit in fits(name, data, *targets)]


def unit(attributes):
    return f'<trans-unit id="1" {attributes}><source>Sign in</source></trans-unit>'


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("Title of the button [CHAR LIMIT=20]", [Limit(20)]),
        ("[CHAR_LIMIT = 8]", [Limit(8)]),
        ("{MaxLength=35}", [Limit(35)]),
        ("Max. 12 characters, please", [Limit(12)]),
        ("Keep it short: 30 chars max", [Limit(30)]),
        ("maximum length of 64 bytes", [Limit(64, Unit.BYTES)]),
        *((Limit(9, unit).note, [Limit(9, unit)]) for unit in Unit if unit not in (Unit.LINES, Unit.WIDTH)),
        ("[CHAR LIMIT=NONE]", []),
        ("max length 120px", []),
        ("The password needs at least 8 characters", []),
    ],
)
def test_a_limit_is_read_from_a_note(note, expected):
    assert limits_in([note]) == expected


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (XLIFF_1.format(unit('maxwidth="8" size-unit="char"')), Fit(12, 8, Unit.CHARACTERS)),
        (XLIFF_1.format(f'<group maxwidth="30" size-unit="byte">{unit("")}</group>'), Fit(23, 30, Unit.BYTES)),
        (XLIFF_1.format(unit('maxbytes="20" maxwidth="12" size-unit="char"')), Fit(23, 20, Unit.BYTES)),
        (XLIFF_1.format(unit('mq:maxlengthchars="10"')), Fit(12, 10, Unit.CHARACTERS)),
        (XLIFF_1.format(unit('mq:maxlengthchars="-1" maxwidth="80"')), None),
        (
            XLIFF_2.format('<slr:profiles generalProfile="xliff:codepoints"/>', 'slr:sizeRestriction="2,9"'),
            Fit(12, 9, Unit.CHARACTERS),
        ),
        (
            XLIFF_2.format('<slr:profiles storageProfile="xliff:utf16"/>', 'slr:storageRestriction="40"'),
            Fit(24, 40, Unit.UTF16),
        ),
        (XLIFF_2.format("", 'slr:sizeRestriction="9"'), None),
    ],
)
def test_xliff_states_its_limits(data, expected):
    assert fits("app.xlf", data, SIGN_IN) == [expected]


def test_an_android_comment_limits_its_own_string():
    data = (
        '<resources><!-- [CHAR LIMIT=10] --><string name="a">Sign in</string><string name="b">Go</string></resources>'
    )
    assert fits("strings.xml", data, SIGN_IN, SIGN_IN) == [Fit(12, 10, Unit.CHARACTERS), None]


def test_the_segments_of_a_unit_share_its_limit():
    marks = '<mrk mtype="seg" mid="1">One.</mrk> <mrk mtype="seg" mid="2">Two.</mrk>'
    data = unit('maxwidth="20" size-unit="char"').replace("</source>", f"</source><seg-source>{marks}</seg-source>")
    assert fits("app.xlf", XLIFF_1.format(data), SIGN_IN, SIGN_IN) == [Fit(25, 20, Unit.CHARACTERS)] * 2


def test_the_paragraph_that_has_grown_is_the_one_that_overflows_its_box():
    data = deck(drawn(20, 20, 200, 70, text="One\nTwo"), drawn(300, 20, 200, 70, text="Three"))
    assert over("deck.pptx", data, "نص", LONG, LONG) == [False, True, False]
    assert over("deck.pptx", data, "نص", LONG[:30], "نص") == [False] * 3


def test_a_box_that_grows_has_room_as_far_as_the_next_shape():
    box = drawn(20, 20, 200, 30, text="One", frame="<a:spAutoFit/>")
    assert over("deck.pptx", deck(box), LONG) == [False]
    assert over("deck.pptx", deck(box, drawn(20, 60, 200, 30)), LONG) == [True]


def test_a_box_holds_at_least_what_its_source_needs():
    assert over("deck.pptx", deck(drawn(20, 20, 200, 10, text="A rather long line of text " * 3)), LONG) == [False]


@pytest.mark.parametrize(("rule", "expected"), [("exact", True), ("atLeast", False)])
def test_only_a_row_of_fixed_height_overflows_in_word(rule, expected):
    row = f'<w:tr><w:trPr><w:trHeight w:val="300" w:hRule="{rule}"/></w:trPr><w:tc>{paragraph("Name")}</w:tc></w:tr>'
    data = word_file(f'<w:tbl><w:tblGrid><w:gridCol w:w="2000"/></w:tblGrid>{row}</w:tbl>')
    assert over("form.docx", data, LONG) == [expected]
    assert over("form.docx", data, "الاسم") == [False]


def test_a_word_text_box_overflows():
    content = f"<w:txbxContent>{paragraph('Name')}</w:txbxContent>"
    box = f'<shape style="width:100pt;height:20pt"><textbox>{content}</textbox></shape>'
    assert over("form.docx", word_file(paragraph(f"<w:r><w:pict>{box}</w:pict></w:r>")), LONG) == [True]


def test_a_word_is_too_wide_only_in_a_table_that_cannot_make_room_for_it():
    crowded = word_file(table(*[720] * 13))
    assert [fit and fit.unit for fit in fits("form.docx", crowded, WORD, "نص")] == [Unit.WIDTH, None]
    assert fits("form.docx", word_file(table(720, 8000)), WORD) == [None]


def slide(properties="", size="18pt", below=""):
    """An OpenDocument slide whose title is 9 cm by 2 cm."""
    talk = Archive((Path(__file__).parents[1] / "documents/samples/talk.odp").read_bytes())
    style = (
        f'<style:style style:name="Box" style:family="presentation"><style:graphic-properties {properties}/>'
        f'<style:text-properties fo:font-size="{size}"/></style:style></office:automatic-styles>'
    )
    content = talk.read("content.xml").decode().replace("</office:automatic-styles>", style)
    content = content.replace('"Title" svg:width="9cm" svg:height="3cm"', '"Box" svg:width="9cm" svg:height="2cm"')
    content = content.replace("<presentation:notes>", below + "<presentation:notes>")
    page = b'fo:page-width="20cm" fo:page-height="15cm" style:writing-mode'
    styles = talk.read("styles.xml").replace(b"style:writing-mode", page)
    return talk.rewritten({"content.xml": content.encode(), "styles.xml": styles})


FIXED = 'draw:auto-grow-height="false"'


@pytest.mark.parametrize(
    ("box", "expected"),
    [
        ({"properties": FIXED}, True),
        ({"properties": FIXED, "size": "10pt"}, False),
        ({"properties": 'style:shrink-to-fit="true"'}, False),
        ({}, False),
        ({"below": '<draw:rect svg:y="2.1cm" svg:width="9cm" svg:height="1cm"/>'}, True),
    ],
)
def test_an_opendocument_slide_overflows_a_box_that_can_neither_shrink_its_text_nor_grow(box, expected):
    # "Expected date of delivery", four times over.
    assert over("talk.odp", slide(**box), " ".join(["تاريخ التسليم المتوقع"] * 4)) == [expected]
    assert over("talk.odp", slide(**box), "نص") == [False]
