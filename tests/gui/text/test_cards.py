import pytest

from workbench.gui.widgets.cards import Card, CardList, Line


def cards(*texts):
    return [Card([Line(text)], tooltip=text.upper(), value=text) for text in texts]


@pytest.fixture
def listed(look, qtbot):
    listed = CardList(look)
    qtbot.addWidget(listed)
    listed.show_cards(cards("one", "two"))
    listed.setCurrentRow(1)
    return listed


def test_showing_the_same_cards_again_keeps_the_choice(listed):
    listed.show_cards(tuple(cards("one", "two")), "Nothing here.")
    assert (listed.current_value, listed.empty_text) == ("two", "Nothing here.")


def test_other_cards_take_the_place_of_those_shown(listed):
    listed.show_cards(cards("three"))
    assert (listed.count(), listed.item(0).text(), listed.item(0).toolTip()) == (1, "three", "THREE")
    assert listed.current_value is None


def test_cards_grow_with_the_zoom(listed, look):
    before = listed.sizeHintForRow(0)
    look.choose(zoom=2.0)
    assert listed.sizeHintForRow(0) > 1.5 * before
