"""What a PDF holds and does not show must not reach the translation."""

import pytest

from tests.documents.pages.made_pdfs import ADVANCE, HEIGHT, LEFT, RIGHT, Sheet, sources
from workbench.documents.pages.known import REDACTED

LINE = "The witness John Smith saw the car."
EM = 10 * ADVANCE
X, Y, WIDTH = LEFT + 12 * EM, HEIGHT - 403, 10 * EM
PLACE = f"{X} {Y} {WIDTH} 12"
EDGES = f"{X} {Y} {X + WIDTH} {Y + 12}"


@pytest.mark.parametrize(
    "hide",
    [
        lambda sheet: sheet.cover(f"{PLACE} re f"),
        lambda sheet: sheet.draw(f"{PLACE} re f"),
        lambda sheet: sheet.draw("1 0 0 rg").cover(f"0 g {PLACE} re f"),
        lambda sheet: sheet.cover(f"0.6 g {X - 2} {Y} {WIDTH + 4} 12 re f"),
        lambda sheet: sheet.cover(f"7 w {X} {Y + 6} m {X + WIDTH} {Y + 6} l S"),
        lambda sheet: sheet.cover(f"q {WIDTH} 0 0 12 {X} {Y} cm BI /W 1 /H 1 /BPC 8 /CS /G ID \x05 EI Q"),
        lambda sheet: setattr(sheet, "entries", f"/Annots[<</Subtype/Square/Rect[{EDGES}]/IC[0 0 0]/C[0 0 0]>>]"),
    ],
    ids=["bar", "black highlight", "red text", "grey bar", "marker", "picture", "annotation"],
)
def test_the_words_under_a_bar_give_way_to_one_mark(hide):
    hide(sheet := Sheet().line(LINE, 400))
    assert sources(sheet) == [f"The witness {REDACTED} saw the car."]


def test_a_bar_may_cover_part_of_a_number():
    sheet = Sheet().line("Card number 41112222333344445", 400).cover(f"{PLACE} re f")
    assert sources(sheet) == [f"Card number {REDACTED}3344445"]


def test_an_arabic_line_keeps_its_order_round_the_mark():
    # The witness Said Rashid attended the hearing.
    sheet = Sheet().line("حضر الشاهد سعيد راشد جلسة المحكمة", 400).cover(f"{RIGHT - 20 * EM} {Y} {9 * EM} 12 re f")
    assert sources(sheet) == [f"حضر الشاهد {REDACTED} جلسة المحكمة"]


def test_a_bar_with_nothing_left_under_it_is_marked_too():
    sheet = Sheet().line("The witness", 400).line("saw the car.", 400, X + WIDTH + EM).cover(f"{PLACE} re f")
    assert sources(sheet) == [f"The witness {REDACTED} saw the car."]


@pytest.mark.parametrize("style", ["1 g", "3 Tr", "0.9 0.9 0.5 rg 0 0 600 842 re f"])
def test_text_that_cannot_be_told_from_its_paper_is_left_out(style):
    assert sources(Sheet().line(LINE, 400), Sheet().draw(style).line("Do not send this", 400)) == [LINE]


def test_text_that_is_whited_out_is_left_out():
    sheet = Sheet().line(LINE, 400).line("Do not send this", 600).cover(f"1 g 0 {HEIGHT - 610} 600 30 re f")
    assert sources(sheet) == [LINE]


@pytest.mark.parametrize("style", ["0 {y} 600 30 re f 1 g", "0.8 g 0 {y} 600 30 re f 0 g", "0.75 g"])
def test_light_text_on_a_dark_band_and_text_on_a_shade_are_read(style):
    assert sources(Sheet().draw(style.format(y=Y - 9)).line(LINE, 400)) == [LINE]
