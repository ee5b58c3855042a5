import pytest

from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText


@pytest.fixture
def pane(user, workspace):
    for source, target in (("The new books", "الكتب الجديدة"), ("A red pen", "قلم أحمر")):
        workspace.memories.open().confirm(TaggedText(source), TaggedText(target), LanguagePair())
    user.open("Read the book. Then rest.")
    return user.window.features.memory.concordance


def marked(user, pane):
    user.wait_until(lambda: pane.hits.cards and user.window.is_idle)
    return [
        line.text.text[mark.start : mark.end]
        for card in pane.hits.cards
        for line in card.lines
        for mark in line.highlights
        if mark.colour == "found"
    ]


def test_ctrl_k_finds_other_forms_of_the_word_at_the_caret_and_leaves_the_keyboard_in_the_target(user, pane):
    user.retype("اقرأ كتابا")  # read a book
    user.press("Ctrl+K")
    assert marked(user, pane) == ["الكتب"]  # the books
    assert pane.isVisible()
    assert user.window.focusWidget() is user.texts.editor


def test_ctrl_k_searches_the_side_that_the_selection_is_on(user, pane):
    user.texts.source_view.setFocus()
    user.wait_until(user.texts.source_view.hasFocus)
    user.texts.source_view.select(9, 13)
    user.press("Ctrl+K")
    assert marked(user, pane) == ["books"]


def test_part_of_a_word_can_be_typed_and_its_translation_inserted(user, pane):
    user.press("Ctrl+A", "Del", "Ctrl+K")
    user.type("red p")
    assert marked(user, pane) == ["red p"]
    user.press("Down", "Return")
    assert user.targets[0] == "قلم أحمر"
