"""Words from the glyphs of a PDF."""

import pytest
from bidi import get_display
from hypothesis import given
from hypothesis import strategies as st

from tests.documents.pages.made_pdfs import ADVANCE, Sheet, read, sources
from workbench.documents.pages.pdf.glyphs import Font, Shape
from workbench.documents.pages.pdf.order import mirrored, reading_order
from workbench.documents.pages.pdf.spelling import given_text


@pytest.mark.parametrize(
    "text",
    [
        "بلغ الإيراد 1,250.75 دولارا في 15/04/2027.",  # Revenue reached 1,250.75 dollars on 15/04/2027.
        "ارتفع السعر ١٢٫٥٪ في عام ١٤٤٥هـ",  # The price rose 12.5% in 1445 AH
        "يعمل على Windows 11 و Ubuntu Linux دون تعديل",  # It runs on Windows 11 and Ubuntu Linux unchanged
        "راسلنا على legal@example.com قبل الموعد",  # Write to us at … before the date
        "امتدت الحرب بين 1939-1945 في أوروبا",  # The war lasted 1939-1945 in Europe
        "في القرن الـ21 ظهر فحص الـDNA السريع",  # In the 21st century the quick DNA test appeared
    ],
)
def test_arabic_with_numbers_and_latin_comes_in_the_order_of_reading(text):
    assert sources(Sheet().line(text, 400)) == [text]


@given(
    st.lists(st.sampled_from(["كتاب", "في،", "(قلم)", "«باب»", "باب 12.5", "باب Excel", "باب (New York)"]), max_size=8)
)
def test_the_bidirectional_algorithm_is_undone(words):
    text = " ".join(["قال", *words, "اليوم."])  # He said … today.
    seen = get_display(text, base_dir="R")
    assert "".join(mirrored(seen[at]) if leftwards else seen[at] for at, leftwards in reading_order(seen, True)) == text


@pytest.mark.parametrize("ligature", ["لا", "ال", "\N{ARABIC LIGATURE LAM WITH ALEF FINAL FORM}"])
def test_lam_alef_is_in_order_however_the_file_gives_it(ligature):
    assert sources(Sheet().glyphs(["م", ligature, "س", "ل", "ا"], 300, 400)) == ["السلام"]  # peace


@pytest.mark.parametrize("ligature", ["لم", "مل"])
def test_the_lexicon_settles_the_order_of_other_ligatures(ligature):
    glyphs = [*"ةسرد", ligature, "ا", " ", *"ةنيد", ligature, "ا"]
    assert sources(Sheet().glyphs(glyphs, 300, 400)) == ["المدينة المدرسة"]  # the city, the school


def test_a_name_whose_letters_are_kerned_is_not_turned_into_a_word():
    # Al-Ketbi, whose last two letters overlap, and would give "the booklet" the other way round.
    sheet = Sheet().glyphs("ي", 300, 400).glyphs("بتكلا", 300 + 4 * ADVANCE, 400)
    assert sources(sheet) == ["الكتبي"]


def test_a_letter_that_stands_over_the_next_is_read_first_though_the_other_order_is_a_word_too():
    # "The profit", and not "the spacious". The last letter is wide, and begins to the left of the one over it.
    sheet = Sheet().glyphs("ح", 300, 400, size=14).glyphs("ب", 300.5, 400).glyphs("رلا", 307.8, 400)
    assert sources(sheet) == ["الربح"]


def test_presentation_forms_and_kashida_give_way_to_plain_letters():
    assert sources(Sheet().glyphs("\ufe8f\ufe8e\u0640\u0640\u0640\ufe98\ufedb", 300, 400)) == ["كتاب"]  # book


def test_a_glyph_without_text_is_found_from_its_words():
    words = [[*"of", "\ue001", *"ce"], ["\ue001", *"rst"], [*"de", "\ue001", *"ne"]]
    assert sources(Sheet().glyphs([each for word in words for each in (*word, " ")], 60, 400)) == [
        "office first define"
    ]


def test_a_word_that_cannot_be_read_is_marked():
    reading = read(Sheet().glyphs([*"Pay Zq", "\ue001", *"xv today"], 60, 400))
    assert [word.is_uncertain for word in reading.words_of(0)] == [False, True, False]


@pytest.mark.parametrize(
    ("seen", "text"),
    [
        (".The rent is payable monthly", "The rent is payable monthly."),
        (".NET runs on every system", ".NET runs on every system"),
        (".docx files are opened too", ".docx files are opened too"),
    ],
)
def test_english_in_a_right_to_left_paragraph_gets_its_full_stop_back(seen, text):
    assert sources(Sheet().line(seen, 400)) == [text]


def test_text_that_is_drawn_twice_for_bold_is_read_once():
    assert sources(Sheet().line("Final notice", 400).line("Final notice", 400, x=60.4)) == ["Final notice"]


def test_a_note_number_is_no_digit_of_the_amount_before_it():
    sheet = Sheet().line("The cap is 250", 400).line("2", 396, x=60 + 14 * ADVANCE * 10, size=6)
    assert sources(sheet) == ["The cap is 250²"]


def test_a_page_that_is_turned_is_read_along_its_text():
    text = "The committee met in the town hall and read the accounts of the year with care."
    assert sources(Sheet("/Rotate 90").line(text, 400)) == [text]


@pytest.mark.parametrize(
    ("font", "code", "sign"),
    [("ABCDEF+Wingdings-Regular", 0xFE, "☑"), ("Wingdings 3", 0x22, "→"), ("SymbolMT", 0x3C, "<")],
)
def test_a_symbol_font_keeps_its_meaning(font, code, sign):
    assert given_text(Shape(Font(None, font), chr(0xF000 + code), (50, 0, 700, 700))) == sign


def test_each_word_knows_where_it_is_printed():
    reading = read(Sheet(), Sheet().line("عقد إيجار", 400))  # lease
    first, second = reading.words_of(0)
    assert (first.page, second.page) == (1, 1)
    assert (first.box.right, second.box.left) == pytest.approx((540, 490), abs=1)
    assert first.box.top < 400 < first.box.bottom


def test_a_space_that_kerning_has_nearly_closed_is_found():
    sheet = Sheet().line("أنه", 400, 300).line("كان", 400, 300 - 3 * ADVANCE * 10 - 0.6)  # that he was
    assert sources(sheet) == ["أنه كان"]


def test_a_diacritic_that_is_given_the_text_of_its_letter_too_doubles_nothing():
    sheet = Sheet().glyphs(["اً", *"دج"], 300, 400).glyphs(["اً"], 301, 398, size=4)
    assert sources(sheet) == ["جداً"]  # very


def test_the_check_boxes_of_a_form_are_read():
    box = "<</Subtype/Widget/FT/Btn/AS/{}/Rect[{} 440 {} 450]>>"
    sheet = Sheet(f"/Annots[{box.format('Yes', 60, 70)}{box.format('Off', 140, 150)}]")
    assert sources(sheet.line("Married", 400, 75).line("Single", 400, 155)) == ["☑ Married ☐ Single"]
