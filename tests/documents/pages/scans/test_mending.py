import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from workbench.documents.pages.scans import decoding, doubt
from workbench.documents.pages.scans.mending import chosen
from workbench.documents.pages.scans.network import ALPHABET, BLANK
from workbench.documents.pages.scans.ordering import logical


def choice(readings, before=""):
    """Of words as they are read, and numbers as they are printed."""
    signs, confidence = chosen({text if text[0].isdigit() else text[::-1]: p for text, p in readings.items()}, before)
    return logical(signs), confidence < doubt.needed(logical(signs))


def test_a_misread_word_gives_way_to_a_known_one():
    assert choice({"المحكمه": 0.01, "المحكعة": 0.6, "المحكمة": 0.39}) == ("المحكمة", False)  # The court


@pytest.mark.parametrize(
    ("name", "commoner", "before"),
    [("حمدون", "حمدان", "السيد"), ("زغلول", "دخول", "محمد"), ("ربا", "رنا", "السيدة")],  # After Mr, Muhammad, Mrs
)
def test_a_name_is_never_corrected_but_is_marked(name, commoner, before):
    assert choice({name: 0.6, commoner: 0.4}, before) == (name, True)


def test_a_number_is_never_corrected_but_is_marked():
    assert choice({"١٩٨٣": 0.55, "١٩٨٢": 0.45}) == ("١٩٨٣", True)
    assert choice({"٥١": 0.55, "ما": 0.45}) == ("٥١", True)  # What
    assert choice({"١٩٨٣": 0.999}) == ("١٩٨٣", False)


def test_a_word_that_no_lexicon_has_must_be_seen_more_surely_to_go_unmarked():
    assert doubt.needed("بالقسهمة") > doubt.needed("بالقسيمة")  # By the receipt
    assert doubt.needed("Deecription") > doubt.needed("Description,")


@pytest.mark.parametrize("number", ["١٩٩٨/٨٠/٤", "13/13/2020", "2020/0/5", "32/1/1999", "١٥9", "٢٠٢/"])
def test_a_number_that_cannot_be_is_marked_however_clear(number):
    assert doubt.needed(number) > 1


@pytest.mark.parametrize("number", ["١٤٤٥/١٢/٣٠هـ", "12/31/1999", "31/12/1999.", "٤٥/٢٠٢٠", "3,750"])
def test_dates_in_any_order_can_be(number):
    assert doubt.needed(number) < 1


@given(st.from_regex(r"[0-9]{1,5}(/[0-9]{1,5}){0,3}", fullmatch=True))
@example("1234/2020/5")
@example("15/1234/2020")
def test_any_case_number_is_judged(number):
    assert doubt.needed(number) >= doubt.NUMBER


def test_a_small_hamza_is_not_a_stop():
    assert choice({"الأربعا.": 1})[0] == "الأربعاء"  # Wednesday
    assert choice({"علنا.": 1})[0] == "علنا."  # In public


def test_an_alef_read_as_a_digit_marks_its_word():
    assert choice({"سم": 1}, "١") == ("سم", True)  # "1 cm", or "name" with its alef apart


def test_a_last_ya_is_dotted_in_a_word_and_not_in_a_name():
    assert choice({"الذى": 1})[0] == "الذي"  # Which
    assert choice({"على": 1})[0] == "على"  # On
    assert choice({"المصرى": 1}, "محمد")[0] == "المصرى"  # Muhammad al-Masri


@pytest.mark.parametrize(
    ("printed", "text"),
    [("م١٩٨٧/٦/٢٤", "١٩٨٧/٦/٢٤م"), ("(١٢)", "(١٢)"), ("%٢٥", "٢٥%"), ("٢٠-١٠", "١٠-٢٠"), ("555-0123", "555-0123")],
)
def test_signs_from_left_to_right_are_put_in_the_order_of_reading(printed, text):
    assert logical(printed) == text


@pytest.mark.parametrize("seed", range(10))
def test_frames_that_are_sure_give_their_signs_with_doubles_only_across_a_blank(seed):
    draw = np.random.default_rng(seed)
    signs = "".join(draw.choice(list("١١٢بب"), 8))
    path = "".join(sign * draw.integers(1, 4) + BLANK * draw.integers(1, 3) for sign in signs)
    frames = np.eye(len(ALPHABET), dtype=np.float32)[[ALPHABET.index(sign) for sign in path]]
    assert decoding.readings([frames]) == {signs: 1}
