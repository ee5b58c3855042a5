from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from odf import opendocument, teletype
from odf.style import ParagraphProperties, TableProperties, TextProperties
from odf.table import Table, TableCell
from odf.text import H, P

from workbench.documents.archive import Archive
from workbench.errors import UserError
from workbench.text.languages import LanguagePair

LEASE, RENT, OWNER, DONE = "عقد الإيجار", "الإيجار", "المالك", "منجز"


def loaded(file):
    return opendocument.load(BytesIO(file.data))


def stated(document, element, kind, name):
    styles = (*document.automaticstyles.childNodes, *document.styles.childNodes)
    style = next(each for each in styles if element.getAttribute("stylename") in each.attributes.values())
    return style.getElementsByType(kind)[0].getAttribute(name)


def changed(file, member, old, new):
    archive = Archive(file.data)
    assert old.encode() in archive.read(member)
    return archive.rewritten({member: archive.read(member).replace(old.encode(), new.encode())})


def test_a_text_has_codes_only_for_what_a_reader_sees(opened):
    lease = opened("lease.odt")
    assert [(each.place, str(each.source)) for each in lease.passages] == [
        ("", "Harbour lease"),
        ("", "Pay the <1>full rent</1> each month<2/>."),
        ("Note", "By bank transfer."),
        ("", "See <1>the rules</1><2/> first."),
        ("Comment", "Check this link."),
        ("", "Berth\tfee"),
        ("", "The owner"),
        ("Footer", "Page"),
    ]


def test_a_paragraph_that_is_all_in_spans_has_no_codes_for_the_commonest(opened):
    spans = '<text:span text:style-name="Quiet">The only </text:span><text:span text:style-name="T1">owner</text:span>'
    lease = opened("a.odt", changed(opened("lease.odt"), "content.xml", "The owner", spans))
    assert lease.sources[6] == "The only <1>owner</1>"
    owner = loaded(lease.translated({6: f"<1>{OWNER}</1> الوحيد"})).text.childNodes[-1]  # "The only owner"
    assert [(each.getAttribute("stylename"), teletype.extractText(each)) for each in owner.childNodes] == [
        ("T1", OWNER),
        ("Quiet", " الوحيد"),
    ]


def test_the_words_of_a_cross_reference_are_translated_and_stay_plain(opened):
    field = '<text:bookmark-ref text:reference-format="text" text:ref-name="a">Fees</text:bookmark-ref>'
    bold = '<text:span text:style-name="T1">now</text:span>'
    lease = opened("a.odt", changed(opened("lease.odt"), "content.xml", "The owner", f"See {field} {bold}"))
    # "See the fees now"
    assert lease.translated({6: "انظر <1>الرسوم <2>الآن</2></1>"}).sources[6] == "انظر <1>الرسوم الآن</1>"


def test_a_note_is_translated_and_moves_with_its_code(opened):
    # "Pay monthly the rent", "By transfer"
    back = opened("lease.odt").translated({1: f"ادفع شهريا<2/> <1>{RENT}</1>.", 2: "بالتحويل."})
    assert back.sources[1:3] == [f"ادفع شهريا<1/> <2>{RENT}</2>.", "بالتحويل."]


def test_arabic_paragraphs_and_tables_are_mirrored_and_keep_their_look(opened):
    document = loaded(opened("lease.odt").translated({0: LEASE, 3: "<1>هنا</1><2/>", 6: OWNER}))
    paragraphs = {teletype.extractText(each)[:3]: each for kind in (H, P) for each in document.getElementsByType(kind)}
    found = {
        start: [stated(document, paragraphs[start], ParagraphProperties, name) for name in ("writingmode", "textalign")]
        for start in (LEASE[:3], "هنا", OWNER[:3], "Pay")
    }
    assert list(found.values()) == [["rl-tb", "center"], ["rl-tb", "right"], ["rl-tb", "left"], ["lr-tb", None]]
    assert stated(document, document.getElementsByType(Table)[0], TableProperties, "writingmode") == "rl-tb"
    default, heading = document.styles.getElementsByType(TextProperties)
    assert default.getAttribute("languagecomplex") == "ar"
    assert (heading.getAttribute("fontsizecomplex"), heading.getAttribute("fontweightcomplex")) == ("18pt", "bold")


def test_english_from_arabic_is_turned_back(opened):
    arabic = opened("lease.odt").translated({6: OWNER})
    document = loaded(opened("a.odt", arabic.data, LanguagePair("ar", "en")).translated({6: "Owner"}))
    owner = document.text.childNodes[-1]
    assert [stated(document, owner, ParagraphProperties, name) for name in ("writingmode", "textalign")] == [
        "lr-tb",
        "right",
    ]


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(st.text("a \t\n<", max_size=4), min_size=3, max_size=3))
def test_typed_white_space_survives_round_codes(opened, gaps):
    target = "x{}<1>{}y</1>{}<2/> z".format(*gaps)
    assert opened("lease.odt").translated({1: target}).sources[1] == target


def test_formulas_follow_translated_cells_and_sheet_names(opened):
    tasks = opened("tasks.ods")
    assert [(each.place, each.source.text) for each in tasks.passages[1:3]] == [
        ("Tasks!B1", "Done"),
        ("Tasks!A4", "Mend the sail"),
    ]
    document = loaded(tasks.translated({1: DONE, tasks.sources.index("Tasks"): "مهام: اليوم"}))  # "Tasks: today"
    cells = document.getElementsByType(TableCell)
    assert [teletype.extractText(each) for each in cells].count(DONE) == 2
    assert [each.getAttribute("formula") for each in cells if each.getAttribute("formula")] == [
        f"of:=COUNTIF([$'مهام اليوم'.B1:.B4];\"{DONE}\")"
    ]
    sheet = document.getElementsByType(Table)[0]
    assert (sheet.getAttribute("name"), stated(document, sheet, TableProperties, "writingmode")) == (
        "مهام اليوم",
        "rl-tb",
    )


def test_a_sheet_that_is_found_by_a_computed_name_is_locked(opened):
    data = changed(opened("tasks.ods"), "content.xml", "COUNTIF(", "INDIRECT(")
    assert [each.source.text for each in opened("a.ods", data).passages if each.locked] == ["Tasks"]


def test_a_slide_title_stays_centred_and_master_prompts_are_no_passages(opened):
    talk = opened("talk.odp")
    assert [each.place for each in talk.passages] == ["Slide 1", "Slide 1", "Slide 1 notes", "Slide 2"]
    document = loaded(talk.translated({0: LEASE, 1: RENT}))
    title, body = document.presentation.getElementsByType(P)[:2]
    assert [stated(document, each, ParagraphProperties, "textalign") for each in (title, body)] == [None, "right"]


def test_a_password_is_named(opened):
    entry = '<manifest:file-entry manifest:full-path="x"><manifest:encryption-data/></manifest:file-entry>'
    with pytest.raises(UserError, match="password"):
        opened(
            "a.odt",
            changed(
                opened("lease.odt"), "META-INF/manifest.xml", "</manifest:manifest>", entry + "</manifest:manifest>"
            ),
        )
