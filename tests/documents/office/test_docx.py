import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.documents.office.office_files import (
    INTO_ARABIC,
    element,
    find,
    paragraph,
    run,
    sources,
    translated,
    with_parts,
    word_file,
    workbook_file,
)
from workbench.documents.archive import Archive
from workbench.documents.office import docx
from workbench.documents.office.package import WORD
from workbench.errors import UserError
from workbench.text.script import without_marks

BOLD = "<w:b/>"
FOOTNOTE = '<w:r><w:footnoteReference w:id="5"/></w:r>'
TAB = "<w:r><w:tab/></w:r>"


def field(instruction, *shown):
    begin, separate, end = (
        f'<w:r><w:fldChar w:fldCharType="{stage}"/></w:r>' for stage in ("begin", "separate", "end")
    )
    return f"{begin}<w:r><w:instrText>{instruction}</w:instrText></w:r>{separate}{''.join(shown)}{end}"


def link(*content):
    return f'<w:hyperlink w:anchor="top">{"".join(content)}</w:hyperlink>'


def bookmark(name, content=""):
    return f'<w:bookmarkStart w:id="{len(name)}" w:name="{name}"/>{content}<w:bookmarkEnd w:id="{len(name)}"/>'


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (["Sa", "<w:proofErr/>", run("ve it", "<w:noProof/><w:lang w:val='en-GB'/>"), "."], ["Save it."]),
        ([run("Save", BOLD), " ", run("it.", '<w:b w:val="1"/><w:bCs/>')], ["Save it."]),
        (["Sa", bookmark("_GoBack"), "ve", FOOTNOTE], ["Save"]),
        (
            ["Keep ", f"<w:ins>{run('new')}</w:ins><w:del><w:r><w:delText>old</w:delText></w:r></w:del>", "."],
            ["Keep new."],
        ),
        ([run("Never touch the hot", BOLD), " plate"], ["<1>Never touch the hot</1> plate"]),
        (["See ", link(run("here", "<w:u/>")), FOOTNOTE, " now"], ["See <1>here</1><2/> now"]),
        (["See ", field("HYPERLINK x", run("here")), "."], ["See <1>here</1>."]),
        (["Page ", field("PAGE", run("1")), " of ", field("NUMPAGES", run("9"))], ["Page <1/> of <2/>"]),
        ([link(run("Scope"), TAB, field("PAGEREF x", run("3")))], ["Scope"]),
        (["See ", link(run("one"), "<w:r><w:br/></w:r>", run("two")), " now"], ["See", "one", "two", "now"]),
        ([bookmark("_Ref1", run("Table 1")), ": costs"], ["<1>Table 1</1>: costs"]),
        (["Seen", run(" unseen", "<w:vanish/>"), " text"], ["Seen text"]),
        ([" – ", TAB], []),
        # the program Word: each script has its own size
        ([run("برنامج ", "<w:szCs w:val='28'/><w:rtl/>"), run("Word", "<w:szCs w:val='20'/>")], ["برنامج Word"]),
        ([run("نص ", "<w:rtl/>"), run("مهم", "<w:bCs/><w:rtl/>")], ["نص <1>مهم</1>"]),  # important text
    ],
)
def test_a_passage_has_only_the_codes_that_it_needs(content, expected):
    data = word_file(paragraph(*content))
    assert sources(docx, data) == expected
    assert sources(docx, translated(docx, data, *expected)) == expected


def test_moved_codes_take_their_markup_with_them():
    data = word_file(
        paragraph("Press ", run("Save", BOLD), " on ", link(run("page "), field("PAGE", run("2"))), FOOTNOTE)
    )
    result = translated(docx, data, "في <2><3/> صفحة</2> اضغط <1>حفظ</1>")  # on page 2 press Save
    assert "".join(find(result, "//w:hyperlink//w:t/text()")) == "2 صفحة"
    assert find(result, "//w:hyperlink//w:fldChar/@w:fldCharType") == ["begin", "separate", "end"]
    assert find(result, "//w:r[w:rPr/w:b]/w:t/text()") == ["حفظ"]
    assert find(result, "//w:p/w:r[last()]/w:footnoteReference/@w:id") == ["5"]


def test_every_story_is_read_with_its_place():
    separator = f'<w:footnote w:type="separator">{paragraph("<w:r><w:separator/></w:r>")}</w:footnote>'
    data = word_file(
        f"<w:tbl><w:tr><w:tc>{paragraph('Cell')}</w:tc></w:tr></w:tbl>",
        header=paragraph("Top"),
        footer=paragraph("Bottom"),
        footnotes=f"{separator}<w:footnote>{paragraph('<w:r><w:footnoteRef/></w:r>', ' Note')}</w:footnote>",
        comments=f"<w:comment>{paragraph('Why?')}</w:comment>",
    )
    places = {passage.place: str(passage.source) for passage in docx.read(data, INTO_ARABIC).passages}
    assert places == {"Table": "Cell", "Header": "Top", "Footer": "Bottom", "Footnote 1": "Note", "Comment 1": "Why?"}
    assert sources(docx, translated(docx, data, *"abcde")) == list("abcde")


def test_a_text_box_is_translated_once_and_written_twice():
    box = f"<w:txbxContent>{paragraph('Boxed')}</w:txbxContent>"
    both = f"<mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent>"
    data = word_file(paragraph(f"<w:r>{both}</w:r>", "Beside"))
    assert sources(docx, data) == ["Beside", "Boxed"]
    assert find(translated(docx, data, "one", "two"), "//w:t/text()") == ["two", "two", "one"]


def test_charts_and_smartart_are_translated_with_their_data():
    words = "<a:p><a:r><a:t>{}</a:t></a:r></a:p>"
    caches = "<c:strCache><c:v>North</c:v></c:strCache>" * 2 + "<c:numCache><c:v>12</c:v></c:numCache>"
    data = with_parts(
        word_file(),
        "word/document.xml",
        chart=element("c:chartSpace", words.format("Sales") + caches),
        diagramData=element("a:t", words.format("Plan")),
        diagramDrawing=element("a:txBody", words.format("Plan")),
    )
    links = Archive(with_parts(data, "word/chart.xml", package="")).read("word/_rels/chart.xml.rels")
    embedded = {"word/_rels/chart.xml.rels": links.replace(b"package.xml", b"data.xlsx")}
    data = Archive(data).rewritten({**embedded, "word/data.xlsx": workbook_file("", ["North"])})
    assert sources(docx, data) == ["Sales", "North", "Plan"]
    result = translated(docx, data, "one", "two", "three")
    assert find(result, "//a:t/text() | //c:v/text()", "word/chart.xml") == ["one", "two", "two", "12"]
    assert find(result, "//a:t/text()", "word/diagramDrawing.xml") == ["three"]
    assert find(Archive(result).read("word/data.xlsx"), "//s:t/text()", "xl/strings.xml") == ["two"]


def test_a_field_that_spans_paragraphs_stays_whole():
    head, _, tail = field("TOC", "|").partition("|")
    result = translated(docx, word_file(paragraph(head, "First"), paragraph("Second", tail)), "one", "two")
    assert find(result, "//@w:fldCharType | //w:t/text()") == ["begin", "separate", "one", "two", "end"]


def test_deletions_and_wholly_new_paragraphs_stay_tracked():
    deletion = '<w:del w:id="1"><w:r><w:delText>old</w:delText></w:r></w:del>'
    data = word_file(paragraph("A ", deletion, "word"), paragraph(f'<w:ins w:id="2">{run("New")}</w:ins>'))
    result = translated(docx, data, "one", "two")
    assert find(result, "//w:del//w:delText/text() | //w:ins//w:t/text()") == ["old", "two"]


def test_a_bound_control_does_not_bring_the_source_back():
    control = f"<w:sdt><w:sdtPr><w:dataBinding/><w:text/></w:sdtPr><w:sdtContent>{run('Title')}</w:sdtContent></w:sdt>"
    result = translated(docx, word_file(paragraph(control)), "عنوان")
    assert find(result, "//w:sdtContent//w:t/text()") == ["عنوان"]
    assert not find(result, "//w:dataBinding")


def test_typed_line_breaks_tabs_and_control_characters_are_safe():
    result = translated(docx, word_file(paragraph("Text")), "a\nb\tc\x00 <&>")
    assert [part.text or part.tag.split("}")[1] for part in find(result, "//w:r/*[not(self::w:rPr)]")] == [
        *("a", "br", "b", "tab", "c <&>")
    ]


def test_what_is_not_translated_is_left_alone():
    data = word_file(paragraph("One"), paragraph("Tw", "o"), header=paragraph("Top"))
    assert translated(docx, data) == data
    result = translated(docx, data, "واحد")  # one
    assert find(result, "//w:p[2][not(w:pPr)]//w:t/text()") == ["Tw", "o"]
    assert Archive(result).read("word/header.xml") == Archive(data).read("word/header.xml")


def test_a_strict_file_stays_strict():
    archive = Archive(word_file(paragraph("One")))
    strict = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
    data = archive.rewritten({"word/document.xml": archive.read("word/document.xml").replace(WORD.encode(), strict)})
    result = translated(docx, data, "واحد")
    assert sources(docx, result) == ["واحد"]
    assert WORD.encode() not in Archive(result).read("word/document.xml")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (workbook_file(""), "Rename it to end in .xlsx"),
        (Archive().rewritten({"a": b""}), "not a .docx"),
        (b"hi", "damaged"),
    ],
    ids=["workbook", "other zip", "text"],
)
def test_another_kind_of_file_is_named(data, message):
    with pytest.raises(UserError, match=message):
        docx.read(data, INTO_ARABIC)


LOOSE_ENDS = [f'<w:bookmark{end} w:id="{number}"/>' for end in ("Start", "End") for number in (1, 2)]
ATOMS = st.builds(run, st.text("aب 1(.", min_size=1, max_size=4), st.sampled_from(["", BOLD, "<w:u/>", "<w:rtl/>"]))
CONTENT = st.recursive(
    ATOMS | st.sampled_from([TAB, FOOTNOTE, field("PAGE", run("1")), *LOOSE_ENDS]),
    lambda inner: (
        st.lists(inner, max_size=4)
        .map("".join)
        .flatmap(lambda content: st.sampled_from([content, link(content), field("REF x", content)]))
    ),
)


@given(st.lists(CONTENT.filter(bool), max_size=6))
def test_copying_any_paragraph_keeps_its_text_and_its_objects(content):
    data = word_file(paragraph(*content))
    result = translated(docx, data, *sources(docx, data))
    for path in ("//w:t/text()", "//w:hyperlink//w:t/text()", "//@w:fldCharType"):
        assert without_marks("".join(find(result, path))) == "".join(find(data, path))
    for tag in ("tab", "hyperlink", "footnoteReference", "bookmarkStart", "bookmarkEnd"):
        assert len(find(result, f"//w:{tag}")) == len(find(data, f"//w:{tag}"))


def test_the_choices_of_a_drop_down_list_are_translated():
    choices = '<w:dropDownList><w:listItem w:displayText="Yes" w:value="y"/></w:dropDownList>'
    control = f"<w:sdt><w:sdtPr>{choices}</w:sdtPr><w:sdtContent>{run('Yes')}</w:sdtContent></w:sdt>"
    result = translated(docx, word_file(paragraph(control)), "نعم", "نعم")  # yes
    assert find(result, "//w:listItem/@* | //w:t/text()") == ["نعم", "y", "نعم"]


def test_endless_nesting_is_refused():
    with pytest.raises(UserError, match="nested deeper"):
        sources(docx, word_file(paragraph("<w:smartTag>" * 240 + run("a") + "</w:smartTag>" * 240)))


def test_descriptions_stay_with_their_pictures_when_those_change_places():
    def picture(number, text):
        return f'<w:r><w:drawing><a:docPr id="{number}" descr="{text}"/><a:cNvPr descr="{text}"/></w:drawing></w:r>'

    data = word_file(paragraph("See ", picture(1, "A cat"), picture(2, "A dog"), picture(3, "logo.png"), " here"))
    assert sources(docx, data) == ["See <1/><2/><3/> here", "A cat", "A dog"]
    result = translated(docx, data, "<2/><1/><3/> انظر", "قطة", "كلب")  # see; a cat; a dog
    assert find(result, "//a:docPr/@id") == ["2", "1", "3"]
    assert find(result, "//@descr") == ["كلب", "كلب", "قطة", "قطة", "logo.png", "logo.png"]
