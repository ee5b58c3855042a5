import pytest
from bidi import get_display

from tests.documents.office.office_files import INTO_ENGLISH, find, paragraph, run, translated, word_file
from workbench.documents.office import docx
from workbench.documents.xml import local_name
from workbench.text.script import without_marks


def names(data, path):
    return [local_name(found) for found in find(data, path)]


def table(properties, content):
    return f"<w:tbl><w:tblPr>{properties}</w:tblPr><w:tr><w:tc>{content}</w:tc></w:tr></w:tbl>"


def test_everything_is_turned_into_arabic_in_schema_order():
    properties = '<w:pPr><w:numPr/><w:spacing/><w:jc w:val="center"/></w:pPr>'
    text = run("Hello", '<w:rFonts w:ascii="Tahoma"/><w:b/><w:i/><w:color/><w:sz w:val="30"/><w:u/>')
    section = "<w:sectPr><w:pgSz/><w:cols/><w:docGrid/></w:sectPr>"
    data = word_file(table("<w:tblStyle/><w:tblW/>", paragraph(properties, text)), paragraph(), section)
    result = translated(docx, data, "مرحبا")
    assert names(result, "//w:tc//w:pPr/*") == ["numPr", "bidi", "spacing", "jc", "rPr"]
    assert names(result, "//w:r/w:rPr/*") == [
        "rFonts",
        "b",
        "bCs",
        "i",
        "iCs",
        "color",
        "sz",
        "szCs",
        "u",
        "rtl",
        "lang",
    ]
    assert find(result, "//w:r//@w:cs | //w:szCs/@w:val | //w:r//@w:bidi") == ["Tahoma", "30", "ar-SA"]
    assert names(result, "//w:tblPr/*") == ["tblStyle", "bidiVisual", "tblW"]
    assert names(result, "//w:sectPr/*") == ["pgSz", "cols", "bidi", "rtlGutter", "docGrid"]
    assert len(find(result, "//w:pPr[w:bidi]/w:rPr/w:rtl")) == 2


def test_everything_is_cleared_out_of_arabic_and_keeps_its_look():
    text = run("مرحبا", '<w:rFonts w:hint="cs"/><w:bCs/><w:szCs w:val="32"/><w:rtl/>')
    content = paragraph(
        "<w:pPr><w:bidi/><w:rPr><w:rtl/></w:rPr></w:pPr>", text, "<w:r><w:rPr><w:rtl/></w:rPr><w:tab/></w:r>"
    )
    data = word_file(table("<w:bidiVisual/>", content), "<w:sectPr><w:bidi/></w:sectPr>")
    result = translated(docx, data, "Hello", languages=INTO_ENGLISH)
    assert not find(result, "//w:bidi | //w:rtl | //w:bidiVisual | //@w:hint")
    assert find(result, "//w:r[w:t]/w:rPr[w:b]/*[self::w:sz or self::w:lang]/@w:val") == ["32", "en-US"]


def test_what_a_style_says_is_carried_over_or_overridden():
    styles = (
        '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:pPr><w:bidi/></w:pPr></w:style>'
        '<w:style w:styleId="Title"><w:basedOn w:val="Normal"/><w:rPr><w:b/><w:sz w:val="40"/></w:rPr></w:style>'
    )
    data = word_file(paragraph('<w:pPr><w:pStyle w:val="Title"/></w:pPr>', "Title"), styles=styles)
    assert find(translated(docx, data, "عنوان"), "//w:r/w:rPr[w:bCs]/w:szCs/@w:val") == ["40"]
    assert find(translated(docx, data, "Heading", languages=INTO_ENGLISH), "//w:bidi/@w:val") == ["0"]


@pytest.mark.parametrize(("direction", "alignment"), [("", "left"), ("<w:bidi/>", "right")])
def test_arabic_that_was_only_pushed_to_the_right_starts_at_the_left_in_english(direction, alignment):
    data = word_file(paragraph(f'<w:pPr>{direction}<w:jc w:val="right"/></w:pPr>', "مرحبا"))
    assert find(translated(docx, data, "Hello", languages=INTO_ENGLISH), "//w:jc/@w:val") == [alignment]


@pytest.mark.parametrize(
    ("target", "latin"),
    [
        ("Windows 11 هو نظام تشغيل.", ["Windows 11"]),  # is an operating system
        ("لغة C++ ثم C# ثم .NET", ["C++", "C#", ".NET"]),  # language, then, then
        ("اتصل بالرقم +971 4 555 0123", ["+971 4 555 0123"]),  # call the number
        ("من 10-20 بنسبة 50%", []),  # from 10 to 20, by 50%
        ("(ملحق) جديد (PDF)", ["PDF"]),  # a new annex
        ("افتح Adobe (PDF) الآن", ["Adobe (PDF)"]),  # open now
        ("(ملف PDF) Word أو 3D", ["PDF", "Word", "3D"]),  # file, or
        ("في Word (أو Excel)", ["Word", "Excel"]),  # in, or
    ],
)
def test_only_the_arabic_runs_are_right_to_left(target, latin):
    result = translated(docx, word_file(paragraph("Text")), target)
    assert [
        without_marks(text).replace("\N{NARROW NO-BREAK SPACE}", " ")
        for text in find(result, "//w:r[not(w:rPr/w:rtl)]/w:t/text()")
    ] == latin
    written = "".join(find(result, "//w:t/text()"))
    assert without_marks(written).replace("\N{NARROW NO-BREAK SPACE}", " ") == target
    shown = without_marks(get_display(written, base_dir="R")).replace("\N{NARROW NO-BREAK SPACE}", " ")
    assert all(token in shown for token in latin if "(" not in token)


def test_arabic_quoted_in_english_keeps_its_direction():
    result = translated(docx, word_file(paragraph("نص")), "He said مرحبا بكم (twice).", languages=INTO_ENGLISH)
    assert find(result, "//w:r[w:rPr/w:rtl]/w:t/text()") == ["مرحبا بكم"]


def test_arabic_letters_are_not_spaced_apart():
    result = translated(docx, word_file(paragraph(run("Title", '<w:spacing w:val="40"/>'))), "دليل Word")  # guide
    assert find(result, "//w:spacing/@w:val") == ["0", "40"]
