import json

from hypothesis import given
from hypothesis import strategies as st

from workbench.morphology.pins import PINS, pins_in, stored_pins


def carried(old, start, new):
    return pins_in(new, json.loads(json.dumps({PINS: stored_pins(old, {start: "id"})})))


def test_a_pin_stays_on_its_own_word_among_equal_ones():
    # "He wrote books here" becomes "Then he wrote books here", with the second word pinned.
    assert carried("كتب كتب هنا", 4, "ثم كتب كتب هنا") == {7: "id"}


def test_a_pin_follows_a_word_that_is_moved_or_vowelled():
    assert carried("ذهب هذا الولد", 0, "هذا الولد ذَهَبَ") == {10: "id"}  # this boy went


def test_a_changed_word_loses_its_pin():
    assert carried("كتب الولد", 0, "كتبت الولد") == {}  # he wrote; she wrote


def test_no_pins_store_nothing():
    assert not stored_pins("كتب", {})
    assert pins_in("كتب", {}) == {}


@given(*[st.text("اب .", max_size=12)] * 4)
def test_a_pin_survives_any_edit_elsewhere(before, after, new_before, new_after):
    new = f"{new_before} كتب {new_after}"
    assert carried(f"{before} كتب {after}", len(before) + 1, new) == {len(new_before) + 1: "id"}
