import pytest
from bidi import get_display
from hypothesis import given
from hypothesis import strategies as st

from tests.documents.office.office_files import (
    INTO_ARABIC,
    element,
    find,
    paragraph,
    run,
    tagged,
    with_parts,
    word_file,
)
from workbench.documents.archive import Archive
from workbench.documents.office.review import ReviewRow, read_review, write_review
from workbench.errors import UserError
from workbench.text.script import without_marks

PART = "word/document.xml"
ROWS = [
    ReviewRow(17, tagged("Press <1>Save</1><2/>"), tagged("اضغط <1>حفظ</1><2/>")),
    ReviewRow(42, tagged("The C++ language"), tagged("لغة C++")),
]
SENT = write_review(ROWS, INTO_ARABIC, job="first", title="Manual <1> & more")


def edited(old, new, data=SENT):
    content = Archive(data).read(PART).decode()
    assert old in content
    return Archive(data).rewritten({PART: content.replace(old, new).encode()})


def test_an_untouched_review_has_no_edits():
    rows = read_review(SENT, job="first")
    assert [(row.id, row.edited, without_marks(str(row.target))) for row in rows] == [
        (row.id, False, str(row.target)) for row in ROWS
    ]
    assert [len(find(SENT, f"//w:tc[{column}]//w:bidi")) for column in (2, 3)] == [0, 2]


def test_tracked_edits_are_accepted_and_comments_collected():
    change = f"<w:del><w:r><w:delText>اضغط</w:delText></w:r></w:del><w:ins>{run('انقر')}</w:ins>"  # press, click
    data = edited("اضغط", f'</w:t></w:r>{change}<w:r><w:commentReference w:id="0"/><w:t>')
    comment = f'<w:comment w:id="0" w:author="Reviewer">{paragraph("It is a button.")}</w:comment>'
    first, second = read_review(with_parts(data, PART, comments=element("w:comments", comment)), job="first")
    assert (str(first.target), first.edited) == ("انقر <1>حفظ</1><2/>", True)
    assert first.comments == ("Reviewer: It is a button.",)
    assert (second.edited, second.comments) == (False, ())


@pytest.mark.parametrize(
    ("data", "job", "message"),
    [
        (SENT, "second", "another job"),
        (word_file(paragraph("A letter")), "first", "not a review document"),
        (edited(">42<", ">17<"), "first", "row 17 is in the table twice"),
        (edited(">42<", "><"), "first", "lost its number"),
    ],
    ids=["other job", "other file", "repeated row", "lost number"],
)
def test_a_review_that_cannot_be_matched_is_refused(data, job, message):
    with pytest.raises(UserError, match=message):
        read_review(data, job=job)


def test_the_reference_line_may_be_deleted():
    assert len(read_review(edited("Review reference", ""), job="first")) == 2


@given(st.lists(st.sampled_from([*"aب1 [](){}<&\n\t", "<1>", "</1>", "<22/>"])).map("".join))
def test_any_target_comes_back_as_it_went(text):
    data = write_review([ReviewRow(1, tagged("a"), tagged(text))], INTO_ARABIC, job="", title="")
    (row,) = read_review(data, job="")
    assert (without_marks(str(row.target)), row.edited) == (text, False)


@pytest.mark.parametrize(
    ("target", "seen"),
    [("نص <1>Adobe</1> Reader هنا", "[1›Adobe‹1] Reader"), ("<1>Ctrl</1> <2>Alt</2> هنا", "[1›Ctrl‹1] [2›Alt‹2]")],
)
def test_codes_visibly_enclose_latin_words_in_arabic(target, seen):
    data = write_review([ReviewRow(1, tagged("a"), tagged(target))], INTO_ARABIC, job="", title="")
    assert seen in without_marks(get_display("".join(find(data, "//w:tr[2]/w:tc[3]//w:t/text()")), base_dir="R"))
    assert str(read_review(data, job="")[0].target) == target


def test_remarks_outside_the_rows_come_with_the_first():
    data = edited("</w:tbl>", f'</w:tbl>{paragraph("Good work.")}<w:p><w:r><w:commentReference w:id="0"/></w:r></w:p>')
    comment = f'<w:comment w:id="0">{paragraph("Be formal.")}</w:comment>'
    first, second = read_review(with_parts(data, PART, comments=element("w:comments", comment)), job="first")
    assert first.comments == ("On the whole document: Be formal.", "On the whole document: Good work.")
    assert not second.comments


def test_a_locked_target_is_shaded():
    rows = [ReviewRow(1, tagged("a"), tagged("b"), locked=True), ReviewRow(2, tagged("c"), tagged("d"))]
    data = write_review(rows, INTO_ARABIC, job="", title="")
    assert [len(find(data, f"//w:tr[{row}]/w:tc[3]//w:shd")) for row in (2, 3)] == [1, 0]


@pytest.mark.parametrize(
    ("look", "target", "comments"),
    [
        ("<w:strike/>", " C++", ()),
        ('<w:strike w:val="0"/><w:shd w:fill="FFFFFF"/>', "لغة C++", ()),
        ('<w:highlight w:val="yellow"/>', "لغة C++", ("Highlighted: لغة",)),
        ('<w:shd w:fill="FFFF00"/>', "لغة C++", ("Highlighted: لغة",)),
    ],
)
def test_words_that_are_struck_out_are_deleted_and_highlighted_ones_are_reported(look, target, comments):
    _, row = read_review(edited("لغة", f"</w:t></w:r>{run('لغة', look)}<w:r><w:t>"), job="first")  # language
    assert (without_marks(row.target.text), row.comments) == (target, comments)
