"""المادة is "Article", عقد خدمات "services contract", شروط الدفع "payment terms", انظر "see"."""

import pytest

from tests.documents.office.office_files import (
    INTO_ARABIC,
    INTO_ENGLISH,
    find,
    paragraph,
    run,
    sources,
    translated,
    word_file,
)
from tests.documents.office.test_docx import TAB, bookmark, field
from tests.documents.office.test_numbering import CLAUSES, item, level, numbering, shown
from tests.examples import tagged
from workbench.documents.archive import Archive
from workbench.documents.document import State, Translation
from workbench.documents.hidden import office
from workbench.documents.hidden.item import Kind
from workbench.documents.office import docx
from workbench.documents.office.package import relationships
from workbench.text.list_letters import relettered
from workbench.text.script import LRM, without_marks
from workbench.text.tagged import TaggedText

GLUE = "\N{NARROW NO-BREAK SPACE}"


def lines(data):
    return ["".join(each.xpath(".//*[local-name()='t']/text()")) for each in find(data, "//w:p")]


def with_properties(data, title="Services Contract", project="Blue River"):
    links = [("officeDocument", "word/document.xml"), ("core-properties", "c.xml"), ("custom-properties", "u.xml")]
    members = {
        "_rels/.rels": relationships(links),
        "c.xml": f"<core><title>{title}</title><keywords>river works</keywords></core>",
        "u.xml": f'<own><property name="Project name"><lpwstr>{project}</lpwstr></property></own>',
    }
    return Archive(data).rewritten({name: text.encode() for name, text in members.items()})


def test_the_words_of_a_label_are_the_last_passage_and_letters_change_alphabet():
    data = word_file(*map(item, (0, 1, 2, 2, 2)), paragraph("Under 1.1(c), item(s) in (d)"), numbering=CLAUSES)
    assert sources(docx, data)[5:] == ["Under 1.1(c), item(s) in (d)", "Article <1/>."]
    written = translated(docx, data, *["نص"] * 5, "وفق 1.1(c) في (d)", "المادة <1/>.")
    assert shown(written) == ["المادة 1.", "1.1", "(أ)", "(ب)", "(ج)"]
    assert lines(written)[5] == "وفق 1.1(ج) في (d)"


def test_a_pattern_that_no_paragraph_shows_is_no_passage():
    assert sources(docx, word_file(paragraph("Text"), numbering=CLAUSES)) == ["Text"]


@pytest.mark.parametrize(("counting", "letter"), [("arabicAbjad", "c"), ("arabicAlpha", "e")])
@pytest.mark.parametrize("typed", ["ج", "c"])
def test_a_reference_follows_its_lists_own_order_into_english(counting, letter, typed):
    data = word_file(*[item(0, "نص")] * 5, paragraph("انظر (ج)"), numbering=numbering(level(0, counting, "(%1)")))
    written = translated(docx, data, *["Text"] * 5, f"See ({typed})", languages=INTO_ENGLISH)
    assert shown(written) == ["(a)", "(b)", "(c)", "(d)", "(e)"]
    assert lines(written)[5] == f"See ({letter})"


def test_a_roman_numeral_is_not_taken_for_the_ninth_letter():
    levels = numbering(level(0, "lowerLetter", "(%1)"), level(1, "lowerRoman", "(%2)"))
    data = word_file(paragraph("See (b)(i)"), *[item(0)] * 9, item(1), numbering=levels)
    assert without_marks(lines(translated(docx, data, "انظر (b)(i)"))[0]) == "انظر (ب)(i)"


@pytest.mark.parametrize(
    ("source", "draft", "language", "expected"),
    [
        ("See (c) and (e) of 4.1(f).", "انظر (c) و(e) من 4.1(ف).", "ar", "انظر (ج) و(هـ) من 4.1(و)."),
        ("g) see", "g) انظر", "ar", "ز) انظر"),
        ("انظر (هـ) و(و)", "See (he) and (and)", "en", "See (e) and (f)"),
        ("انظر (ت) و(ج)", "See (T) and (J)", "en", "See (c) and (e)"),
        ("د- نص", "D- Text", "en", "d- Text"),
        ("د. أحمد", "Dr. Ahmed", "en", "Dr. Ahmed"),
        ("(c) 2020, f(a), (i)", "(c) 2020، f(a)، (i)", "ar", "(c) 2020، f(a)، (i)"),
        ("See (a) (euro)", "انظر (يورو)", "ar", "انظر (يورو)"),
    ],
)
def test_a_draft_has_the_letters_that_answer_to_its_sources(source, draft, language, expected):
    assert relettered(source, TaggedText(draft), language).text == expected


def test_references_and_the_table_of_contents_say_what_their_targets_now_say():
    entry = f'<w:hyperlink w:anchor="_Toc1">{run("Article 1.")}{TAB}{run("Payment terms")}{TAB}{run("3")}</w:hyperlink>'
    data = word_file(
        paragraph(entry),
        item(0, bookmark("_Toc1", run("Payment terms"))),
        item(1),
        item(2, bookmark("_Ref22", run("Text"))),
        paragraph("See ", field(r"REF _Ref22 \w", run("1.1(a)")), " and ", field(r"REF _Toc1 \r", run("Article 1"))),
        paragraph(field("REF _Toc1", run("Payment terms"))),
        numbering=CLAUSES,
    )
    sentence = "انظر <1>1.1 (a)</1> و<2>Article 1</2>"
    targets = "بند 1.", "الدفع", None, "شروط الدفع", "نص", "نص", sentence, None, "المادة <1/>."
    assert lines(translated(docx, data, *targets))[0] == "بند 1.الدفع3"
    drafts = {at: Translation(tagged(text), State.MACHINE) for at, text in enumerate(targets) if text}
    written = docx.write(data, drafts, INTO_ARABIC)
    assert [lines(written)[at] for at in (0, 4, 5)] == ["المادة 1.شروط الدفع3", "انظر 1.1(أ) والمادة 1", "شروط الدفع"]
    assert find(written, "//w:p[6][w:pPr/w:bidi]/w:r[w:t]/w:rPr/w:rtl")
    assert not find(written, "//*[@w:fldLock]")


def test_a_field_that_the_sentence_words_otherwise_is_locked_and_not_overwritten():
    data = word_file(
        paragraph(bookmark("_Ref1", run("Payment"))), paragraph("For ", field("REF _Ref1", run("Payment")))
    )
    written = translated(docx, data, "الدفع", "وفقا ل<1>لدفع</1>")
    assert lines(written)[1] == "وفقا للدفع"
    assert len(find(written, "//w:fldChar[@w:fldLock='1']")) == 1


def test_a_property_takes_the_translation_of_the_field_that_shows_it():
    title, project = field("TITLE", run("Services Contract")), field('DOCPROPERTY "Project name"', run("Blue River"))
    data = with_properties(word_file(paragraph(title), paragraph("For ", project), paragraph(title)))
    assert [each.text for each in office.hidden_in(data, ".docx")] == ["river works"]
    written = translated(docx, data, "عقد خدمات", "عن <1>النهر الأزرق</1>")
    assert find(written, "//title/text()", "c.xml") == ["عقد خدمات"]
    assert find(written, "//lpwstr/text()", "u.xml") == ["النهر الأزرق"]
    assert lines(written) == ["عقد خدمات", "عن النهر الأزرق", "عقد خدمات"]


def test_a_field_that_is_no_segment_follows_its_property():
    body = paragraph(field("KEYWORDS", run("river works"))), paragraph(field('DOCPROPERTY "Project name"', run("Old")))
    data = with_properties(word_file(*body))
    listed = {each.text: each for each in office.hidden_in(data, ".docx")}
    assert listed["Blue River"].kind is Kind.PROPERTY
    assert lines(office.with_changes(data, ".docx", {listed["river works"].id: "أعمال النهر"}))[0] == "أعمال النهر"


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ("-2,400.00", f"{LRM}-2,400.00"),
        ("قرار 2024/HR/15 ونموذج 10-K في 5/6", f"قرار {LRM}2024/HR/15 ونموذج {LRM}10-K في 5/6"),  # decision, form
        ("انظر 10.1000/xyz.182", f"انظر {LRM}10.1000/xyz.182{LRM}"),
        ("Northwind Ltd.", f"Northwind Ltd.{LRM}"),
        ("من Acme Co. Ltd. فقط", f"من Acme Co. Ltd.{LRM} فقط"),
        ("شركة Acme Inc. في U.A.E.، وبرنامج Word.", f"شركة Acme Inc.{LRM} في U.A.E.{LRM}، وبرنامج Word."),
        ("فاكس +971 4 123 4567.", f"فاكس {LRM}+971{GLUE}4{GLUE}123{GLUE}4567{LRM}."),
    ],
)
def test_latin_names_and_phone_numbers_stay_whole_in_arabic(target, expected):
    assert lines(translated(docx, word_file(paragraph("Text")), target)) == [expected]


@pytest.mark.parametrize("text", ["-6", "Give 30-day notice", "من Acme Ltd. فقط", f"من {LRM}Acme فقط"])  # only from
def test_a_delivered_file_is_read_again_without_the_marks_that_were_added_to_it(text):
    assert sources(docx, translated(docx, word_file(paragraph("Text")), text)) == [text]


def test_a_page_number_keeps_its_size_in_an_arabic_line():
    small = '<w:r><w:rPr><w:sz w:val="14"/></w:rPr><w:t>12</w:t></w:r>'
    written = translated(docx, word_file(paragraph("Page", TAB, small)), "صفحة")  # page
    assert find(written, "//w:r[w:t='12']/w:rPr/w:szCs/@w:val") == ["14"]


def test_a_name_that_is_left_untranslated_keeps_its_stop_beside_a_translation():
    data = word_file(paragraph("Northwind Ltd.", TAB, "Fax 1-800-555-0199"))
    written = translated(docx, data, None, "فاكس 1-800-555-0199")
    assert lines(written)[0].startswith(f"Northwind Ltd.{LRM}")
    assert len(find(written, "//w:noBreakHyphen")) == 3
