"""Whole pages, printed here. They ask of the network only what it reads with a wide margin."""

import io
import shutil
from functools import cache

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageOps, features

from benchmarks import printing
from workbench.documents.formats import format_for
from workbench.documents.pages.known import REDACTED
from workbench.documents.pages.page import Box
from workbench.documents.pages.scans import lines, recognition, tesseract
from workbench.documents.pages.scans.covers import covers, large_shapes
from workbench.documents.pages.scans.recognition import recognise
from workbench.documents.pages.scans.seals import round_seals
from workbench.documents.pages.scans.stamps import without_stamps
from workbench.text.languages import LanguagePair

FONT = "NotoNaskhArabic-Regular"
LINES = (
    "حكمت المحكمة بقبول الدعوى رقم ٤٧٦٨ من حيث الشكل",  # The court admitted case 4768 as to form
    "وقد صدر هذا الحكم بتاريخ ١٩٨٧/٦/٢٤ في جلسة علنية",  # This judgment was given on 1987/6/24 in open court
    "وعلى الشركة دفع مبلغ 3,750 دينار خلال شهر واحد",  # The company must pay 3,750 dinars within a month
)
WORDS = " ".join(LINES).split()


@cache
def printed(lines=LINES, ink="black"):
    try:
        printing.font(FONT), printing.font("NotoSans-Regular")
    except OSError:
        pytest.skip("Noto's fonts are not installed")
    if not features.check("raqm"):
        pytest.skip("this Pillow cannot shape Arabic")
    page = Image.new("RGB", (1500, 700), "white")
    for row, line in enumerate(lines):
        printing.write(page, 1300, 250 + 80 * row, line, FONT, 42, ink)
    return page


def read(picture):
    return [word for line in recognise(picture, 200, None).lines for word in line]


def texts(picture):
    return [word.text for word in read(picture)]


def missed(picture):
    return set(WORDS) - set(texts(picture))


def ringed(page, ink):
    """With a seal over the middle of its lines."""
    seal = Image.new("RGB", page.size, "white")
    for radius in (150, 138):
        ImageDraw.Draw(seal).circle((900, 320), radius, outline=ink, width=4)
    return ImageChops.multiply(page, seal)


def test_words_and_numbers_of_both_kinds_are_read_in_order():
    found = sorted(recognise(printed(), 200, None).lines, key=lambda line: line[0].box.top)
    assert tuple(" ".join(word.text for word in line) for line in found) == LINES


def test_few_words_of_a_clean_page_are_marked():
    assert sum(word.is_uncertain for word in read(printed())) <= 3


@pytest.mark.parametrize("wear", ["skewed", "upside down", "sideways", "faxed", "patterned"])
def test_a_worn_page_is_straightened_and_cleaned(wear):
    assert len(missed(printing.DEGRADED[wear](printed()))) <= 3


def test_light_text_on_a_dark_page_is_read():
    assert len(missed(ImageOps.invert(printed()))) <= 3


def test_a_word_is_placed_where_the_page_shows_it_though_it_was_turned_to_be_read():
    upright, turned = (
        next(word.box for word in read(page) if word.text == WORDS[1]) for page in (printed(), printed().rotate(180))
    )
    assert (turned.x, turned.y) == pytest.approx((540 - upright.x, 252 - upright.y), abs=2)


def test_a_coloured_stamp_is_faded_and_a_number_under_it_is_marked():
    words = read(ringed(printed(), "#4048c0"))
    assert len(set(WORDS) - {word.text for word in words}) <= 2
    assert [word.is_uncertain for word in words if "/" in word.text] == [True]


@pytest.mark.parametrize(("fill", "ink"), [("#c83030", "#c83030"), ("black", "black"), ("white", "#202868")])
def test_the_words_beside_an_opaque_stamp_are_marked(fill, ink):
    page = printed().copy()
    ImageDraw.Draw(page).rounded_rectangle((800, 200, 990, 430), 30, fill, ink, 5)
    beside = [word for word in read(page) if word.box.right / 0.36 > 780 and word.box.left / 0.36 < 1010]
    assert len(beside) >= 4
    assert all(word.is_uncertain for word in beside)


def test_a_picture_that_the_text_stands_clear_of_covers_nothing():
    page = printed().copy()
    ImageDraw.Draw(page).circle((1420, 320), 70, "black")
    assert not list(covers([Box(1350 * 0.36, 250 * 0.36, 1490 * 0.36, 390 * 0.36)], (tuple(read(page)),)))


def test_the_words_under_a_black_seal_are_kept_and_marked():
    under = [word for word in read(ringed(printed(), "black")) if 750 < word.box.x / 0.36 < 1050]
    assert sum(word.text in WORDS for word in under) >= 5
    assert all(word.is_uncertain for word in under)


@pytest.mark.parametrize("ink", ["#2030d0", "#d02020"])
def test_coloured_text_beside_black_is_not_taken_for_a_stamp(ink):
    page = ImageChops.multiply(printed(ink=ink), ImageChops.offset(printed(), 0, 40))
    assert without_stamps(page) == (page.convert("L"), [])


def test_blue_text_outlasts_a_red_stamp():
    page = ImageChops.multiply(printed(LINES[:1]), printed(("", *LINES[1:]), "#2030d0"))
    assert len(missed(ringed(page, "#e04040"))) <= 3


def test_a_table_gives_its_rules_and_a_line_for_each_cell():
    page = printed(LINES[:1]).copy()
    cells = {1300: "تاريخ الميلاد", 1050: "١٩٧٤/٣/٢٨", 800: "ذكر"}  # Date of birth, male
    for right, text in cells.items():
        ImageDraw.Draw(page).rectangle((right - 250, 330, right + 1, 410), outline="black", width=2)
        printing.write(page, right - 14, 384, text, FONT, 42)
    found = recognise(page, 200, None)
    assert set(cells.values()) < {" ".join(word.text for word in line) for line in found.lines}
    assert sorted(rule.width > rule.height for rule in found.rules) == [False] * 4 + [True] * 2


def test_a_black_bar_in_a_line_is_marked_in_its_place():
    page = printed(LINES[:2]).copy()
    printing.write(page, 1300, 410, "حضر الشاهد", FONT, 42)  # The witness … attended the hearing
    ImageDraw.Draw(page).rectangle((850, 372, 1085, 422), fill="black")
    printing.write(page, 835, 410, "جلسة المحكمة", FONT, 42)
    page.save(data := io.BytesIO(), "PNG", dpi=(200, 200))
    document = format_for("a.png", data.getvalue()).read(data.getvalue(), LanguagePair("ar", "en"))
    assert f"حضر الشاهد {REDACTED} جلسة المحكمة" in " ".join(each.source.text for each in document.passages)


def test_a_label_of_tall_and_hanging_letters_is_one_line():
    page = np.full((200, 300), 255, np.uint8)
    # As in the label for a mother's name, where each piece ends in a mim or is an alef.
    page[80:102, 200:203] = page[94:112, 166:196] = page[80:102, 140:158] = page[94:112, 124:137] = 0
    assert len(lines.find_lines(page, 21, [])) == 1


def test_a_line_that_is_badly_read_among_good_ones_is_kept_and_marked(monkeypatch):
    def read_lines(*arguments):
        found = real(*arguments)
        return [[word._replace(confidence=0.2) for word in line] if len(line) < 4 else line for line in found]

    real = recognition.read_lines
    monkeypatch.setattr(recognition, "read_lines", read_lines)
    found = read(printed((*LINES, "رفعت الجلسة")))  # The hearing was closed
    assert [(word.text, word.is_uncertain) for word in found if word.box.y > 165] == [("رفعت", True), ("الجلسة", True)]


def test_a_zero_or_a_one_alone_in_a_cell_is_not_taken_for_a_speck():
    page = printed(LINES[:1]).copy()
    for right, text in {1300: "عدد الأيام", 1050: "٠", 800: "١"}.items():  # Number of days
        ImageDraw.Draw(page).rectangle((right - 250, 330, right + 1, 410), outline="black", width=2)
        printing.write(page, right - 30, 384, text, FONT, 42)
    assert {"٠", "١"} < set(texts(page))


def test_the_dotted_lines_of_a_form_are_left_out():
    form = printed(("رقم القيد: .............. ٤٧٦٨ ..............", *LINES[1:]))  # Entry number
    assert {"القيد:", "٤٧٦٨"} < set(texts(form))


def test_the_grain_of_a_picture_makes_a_bounded_number_of_lines(monkeypatch):
    monkeypatch.setattr(lines, "MOST_LINES", 20)
    page = np.full((600, 600), 255, np.uint8)
    page[(np.arange(600) % 40 < 10)[:, None] & (np.arange(600) % 40 < 4)] = 0
    assert len(lines.find_lines(page, 10, [])) == 20


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (900, 3), (600, 800)])
@pytest.mark.parametrize("colour", ["white", "black", "red"])
def test_a_blank_picture_has_no_words(size, colour):
    assert texts(Image.new("RGB", size, colour)) == []


def test_reading_can_be_cancelled():
    def cancel(done, total):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        recognise(printed(), 200, None, cancel)


MIXED = (*LINES[:2], "تعمل في شركة Northern Lights منذ سنوات")  # She has worked at Northern Lights for years


def test_latin_words_keep_their_order_in_an_arabic_line():
    assert MIXED[2] in " ".join(texts(printed(MIXED)))


@pytest.mark.parametrize(("seen", "words"), [("whichis", ["which", "is"]), ("Anwar", ["Anwar"]), ("into", ["into"])])
def test_english_words_that_ran_together_are_parted_but_no_name(monkeypatch, seen, words):
    monkeypatch.setattr(tesseract, "read", lambda runs, _: [[tesseract.Word(seen, 0, 99, 0.9)]] * len(runs))
    assert [text for text in texts(printed(MIXED)) if text.isascii()] == words


def test_latin_is_read_when_the_workbench_is_in_a_folder_with_an_arabic_name(monkeypatch, tmp_path):
    folder = tmp_path / "محمد"  # Muhammad
    shutil.copytree(tesseract.TESSDATA, folder)
    monkeypatch.setattr(tesseract, "TESSDATA", folder)
    assert "Northern" in texts(printed(MIXED))


def test_a_photograph_opens_as_a_document():
    file = io.BytesIO()
    printed().save(file, "JPEG")
    document = format_for("judgment.jpg", file.getvalue()).read(file.getvalue(), LanguagePair())
    assert LINES[0] in " ".join(str(passage.source) for passage in document.passages)


def test_cells_that_are_all_a_little_heavier_are_a_bold_row():
    def row(top, *strokes):
        return [lines.Line(Image.new("L", (90, 40)), 300 * at, top, 0, 30, each) for at, each in enumerate(strokes)]

    header, body, alone = row(100, 3.5, 3.6), row(200, 3.5, 2.9), row(300, 3.5)
    every = [*header, *body, *alone]
    assert [each for each in every if recognition._is_in_a_bold_row(each, every, 3)] == header


@pytest.mark.parametrize("ink", ["black", "#4048c0"])
def test_a_seal_is_noted_once_for_the_translator(ink):
    [[note]] = recognise(ringed(printed(), ink), 200, None).asides
    assert note.text == "[ختم]" and (note.box.x, note.box.y) == pytest.approx((900 * 0.36, 320 * 0.36), abs=15)


def test_a_frame_a_disc_and_a_signature_are_no_seals():
    page = Image.new("L", (1500, 700), "white")
    draw = ImageDraw.Draw(page)
    draw.rectangle((100, 200, 400, 500), outline="black", width=4)
    draw.circle((700, 350), 150, "black")
    draw.line((1000, 500, 1100, 200, 1150, 480, 1300, 260, 1020, 380), "black", 4)
    assert len(shapes := large_shapes(page)) == 3 and not round_seals(page, shapes)
