"""Paragraphs, columns, tables and running heads."""

import textwrap

import pytest

from tests.documents.pages.made_pdfs import ADVANCE, LEFT, Sheet, cells, paragraphs, pdf, read, sources
from workbench.documents.pages.file import read_parts
from workbench.documents.pages.reading import Reading, Role

FIRST = (
    "The committee met in the town hall on Monday and read the accounts of the year with care. Its members asked "
    "the treasurer about the cost of the new roof, and he gave them his answer."
)
SECOND = (
    "Nobody could settle the matter of the trees in the garden before the end of the long winter evening, and so "
    "it was agreed that they would meet again in the spring to speak of it."
)
# The committee met in the town hall, read the year's accounts, and asked the treasurer about the roof.
FIRST_AR = (
    "اجتمعت اللجنة في قاعة البلدية يوم الاثنين وقرأت حسابات السنة بعناية ثم سأل أعضاؤها أمين الصندوق عن تكلفة السقف "
    "الجديد فأجابهم عن كل ما سألوا عنه في ذلك اليوم."
)
# Nobody could settle the matter of the trees, so they agreed to meet again in the spring.
SECOND_AR = (
    "لم يستطع أحد أن يحسم مسألة الأشجار في الحديقة قبل نهاية المساء الطويل ولذلك اتفق الجميع على أن يجتمعوا مرة أخرى "
    "في فصل الربيع للحديث عنها من جديد."
)
EDGES = [60, 160, 360, 540]


@pytest.mark.parametrize(("first", "second"), [(FIRST, SECOND), (FIRST_AR, SECOND_AR)], ids=["en", "ar"])
def test_lines_are_joined_into_paragraphs(first, second):
    assert sources(Sheet().paragraph(first, 200).paragraph(second, 260)) == [first, second]


@pytest.mark.parametrize(
    ("first", "second", "title", "starts"),
    [(FIRST, SECOND, "Minutes", (60, 280)), (FIRST_AR, SECOND_AR, "محضر", (540, 320))],
    ids=["en", "ar"],
)
def test_columns_are_read_one_after_the_other_though_their_headings_are_level(first, second, title, starts):
    sheet = Sheet()
    for text, x in zip((first, second), starts, strict=True):
        sheet.line(title, 170, x, size=20).paragraph(text, 200, x, letters=37)
    assert sources(sheet) == [title, first, title, second]


def test_two_lists_side_by_side_are_no_table():
    sheet = Sheet()
    for at, (left, right) in enumerate([("Long life", "Free post"), ("No noise", "Low price"), ("Light", "Returns")]):
        sheet.line(f"• {left}", 200 + 20 * at).line(f"• {right}", 200 + 20 * at, 320)
    assert sources(sheet) == ["Long life", "No noise", "Light", "Free post", "Low price", "Returns"]


def test_a_paragraph_runs_on_past_a_footnote_and_a_running_head():
    start, *rest = textwrap.wrap(SECOND, 80)
    first = Sheet().paragraph(FIRST, 600).line(start, 660).line("See the minutes of May.", 720, size=7)
    second = Sheet().paragraph(" ".join(rest), 150)
    for number, sheet in enumerate((first, second), 1):
        sheet.line("Town council", 40).line(f"Page {number} of 2", 810, 270)
    assert [(each.text, each.role) for each in paragraphs(first, second)] == [
        ("Town council", Role.HEADER),
        (FIRST, Role.BODY),
        (SECOND, Role.BODY),
        ("See the minutes of May.", Role.NOTE),
    ]


def test_heads_that_alternate_are_never_in_the_body():
    sheets = [Sheet().line(head, 40).paragraph(FIRST, 100) for head in 2 * ["Town council", "Minutes of May"]]
    assert [each.text for each in paragraphs(*sheets) if each.role is Role.HEADER] == ["Town council", "Minutes of May"]
    assert [each.text for each in paragraphs(*sheets) if each.role is not Role.HEADER] == 4 * [FIRST]


def test_numbered_articles_at_the_top_of_each_page_are_no_running_head():
    sheets = [Sheet().line(f"Article {number}", 60).paragraph(FIRST, 100) for number in (5, 6)]
    assert sources(*sheets) == ["Article 5", FIRST, "Article 6", FIRST]


def test_headings_and_lists_are_told_from_the_body():
    sheet = Sheet().line("Minutes", 150, size=18).line("Accounts", 180, font="Bold").paragraph(FIRST, 200)
    sheet.line("• The roof", 260).line("2. The garden", 280)
    assert [(each.text, each.role, each.level) for each in paragraphs(sheet)] == [
        ("Minutes", Role.HEADING, 1),
        ("Accounts", Role.HEADING, 3),
        (FIRST, Role.BODY, 0),
        ("The roof", Role.BULLET, 0),
        ("2. The garden", Role.NUMBERED, 0),
    ]


@pytest.mark.parametrize(("text", "number_x", "text_x"), [(FIRST, 60, 100), (FIRST_AR, 523, 500)], ids=["en", "ar"])
def test_clauses_that_hang_from_their_numbers_are_no_table(text, number_x, text_x):
    sheet = Sheet()
    for at in range(3):
        sheet.line(f"4.{at + 1}", 200 + 50 * at, number_x).paragraph(text, 200 + 50 * at, text_x, letters=76)
    assert [(each.text, each.role) for each in paragraphs(sheet)] == [
        (f"4.{at}\t{text}", Role.NUMBERED) for at in (1, 2, 3)
    ]


def test_a_number_that_happens_to_begin_a_line_begins_no_item():
    lines = [
        "The weight of each parcel is checked at the counter, and the most that is allowed is",
        "100. Ask the clerk.",
    ]
    assert sources(Sheet().line(lines[0], 200).line(lines[1], 214)) == [" ".join(lines)]


@pytest.mark.parametrize(("end", "start", "word"), [("com-", "mittee", "committee"), ("well-", "known", "well-known")])
def test_a_word_that_a_line_broke_is_joined_and_a_compound_keeps_its_hyphen(end, start, word):
    line = "The treasurer gave the accounts of the year, as he had always done, to the"
    assert sources(Sheet().line(f"{line} {end}", 200).line(f"{start} chair.", 214)) == [f"{line} {word} chair."]


@pytest.mark.parametrize("is_ruled", [True, False])
@pytest.mark.parametrize(
    ("rows", "edges"),
    [
        (
            [["Item", "Description", "Amount"], ["Fee", "Annual support", "48,000"], ["Tax", "Five percent", "2,400"]],
            EDGES,
        ),
        # Item, description, amount; fees, annual support; tax, five percent
        (
            [["البند", "الوصف", "المبلغ"], ["رسوم", "دعم سنوي", "48,000"], ["ضريبة", "خمسة بالمئة", "2,400"]],
            EDGES[::-1],
        ),
    ],
    ids=["en", "ar"],
)
def test_the_cells_of_a_table_come_in_the_order_of_reading(rows, edges, is_ruled):
    assert cells(Sheet().table(rows, 200, edges, is_ruled=is_ruled)) == rows


def test_a_thick_rule_parts_a_header_from_the_row_below():
    sheet = Sheet().table([["Item", "Cost"], ["Roof", "900"]], 200, [60, 200, 300], is_ruled=False)
    for y, width in (200, 1), (220, 2.25), (240, 1):
        sheet.rule(60, y, 300, y, width)
    for x in 60, 200, 300:
        sheet.rule(x, 200, x, 240)
    assert cells(sheet) == [["Item", "Cost"], ["Roof", "900"]]


@pytest.mark.parametrize(
    ("next_page", "rest"),
    [
        ([["", "and repairs", ""]], [["2", "Annual support and repairs", "480"]]),
        ([["", "Total", "605"]], [["2", "Annual support", "480"], ["", "Total", "605"]]),
        ([["Item", "Description", "Cost"]], [["2", "Annual support", "480"]]),
    ],
    ids=["broken row", "new row", "repeated header"],
)
def test_a_table_runs_on_to_the_next_page(next_page, rest):
    start, last = [["Item", "Description", "Cost"], ["1", "First fee", "125"]], ["3", "Late fee", "10"]
    first = Sheet().table([*start, ["2", "Annual support", "480"]], 650, EDGES)
    assert cells(first, Sheet().table([*next_page, last], 150, EDGES)) == [*start, *rest, last]


def test_a_table_of_many_pages_can_be_translated_before_it_ends():
    sheets = [Sheet().table([[f"{page}{row}", "Fee", "10"] for row in "abc"], 300, EDGES) for page in range(5)]
    first = Reading((next(read_parts(pdf(*sheets))),))
    assert [each.source.text for each in first.document().passages] == ["0a", "Fee", "10", "0b", "Fee", "10"]


def test_contents_lose_their_dotted_lines_and_a_form_keeps_its_blanks():
    entries = [["The roof", "2"], ["The old garden", "15"], ["Accounts", "120"]]
    sheet = Sheet().line("Name" + "." * 20, 400)
    for at, (title, page) in enumerate(entries):
        sheet.line(title + page.rjust(70 - len(title), "."), 200 + 20 * at)
    assert cells(sheet) == entries
    assert sources(sheet)[-1] == "Name " + "." * 20


def test_what_was_read_is_stored_whole_and_its_words_point_into_its_text():
    first = (
        Sheet().paragraph(FIRST_AR, 200).table([["1", "دعم سنوي", "480"], ["2", "رسوم أخرى", "5"]], 650, EDGES[::-1])
    )
    reading = read(first, Sheet().table([["", "للصيانة", ""], ["3", "ضريبة", "9"]], 150, EDGES[::-1]))
    assert Reading.from_stored(reading.stored()) == reading
    for at, passage in enumerate(reading.document().passages):
        text = passage.source.text
        assert [text[word.start : word.end] for word in reading.words_of(at)] == text.split()


def test_a_title_is_centred_though_a_number_hangs_in_the_margin():
    sheet = Sheet().line("Minutes", 170, 260).paragraph(FIRST, 200).line("Art. 1 Agreed.", 260, 10)
    assert [each.is_centred for each in paragraphs(sheet)] == [True, False, False]


@pytest.mark.parametrize(("end", "start"), [("at P.O.", "Box 45, Dubai."), ("here (the", "“Supplier”).")])
def test_neither_an_abbreviation_nor_an_open_bracket_ends_a_paragraph(end, start):
    line = f"This agreement is made with a company that has its registered office {end}"
    sheet = Sheet().line(line, 200).line(start, 214).line("_" * 78, 300)
    assert sources(sheet) == [f"{line} {start}"]


@pytest.mark.parametrize(
    "end", ["They met again in the spring.", "They met in the spring, and settled the matter then."]
)
def test_the_last_column_may_have_only_a_line_or_two(end):
    sheet = Sheet().paragraph(long := f"{FIRST} {SECOND} {FIRST}", 200, letters=37).paragraph(end, 200, 320, letters=37)
    assert " ".join(sources(sheet)) == f"{long} {end}"


def test_fields_of_the_same_length_are_not_one_paragraph():
    fields = ["First witness: John Hale, card 40417", "Other witness: Mary Pike, card 95128", "Clerk: Ann Lee"]
    sheet = Sheet().paragraph(FIRST, 200)
    for at, field in enumerate(fields):
        sheet.line(field, 260 + 14 * at)
    assert sources(sheet) == [FIRST, *fields]


def test_a_centred_heading_is_no_part_of_the_full_line_above_it():
    line = "The committee met in the town hall on Monday and read the accounts of the years"
    sheet = Sheet().line(line, 200).line(line, 214).line(line[:-1] + ".", 228)
    middle = LEFT + len(line) * ADVANCE * 10 / 2
    assert sources(sheet.line("Grounds", 244, middle - 7 * ADVANCE * 11.5 / 2, size=11.5))[-1] == "Grounds"
