import pytest
from PySide6.QtWidgets import QApplication

from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText


@pytest.fixture
def lines(user):
    return user.window.features.dialect


def test_arabizi_gets_a_script_line_that_is_analysed_and_can_be_corrected(user, lines):
    user.open("mar7aba ya 7abibi sami\n")
    assert user.session.job.languages == LanguagePair("ar", "en")
    assert lines.pane.isVisible()
    assert lines.pane.script.tagged.text == "مرحبا يا حبيبي سامي"  # Hello, my dear Sami.
    assert user.window.features.morphology.following.words[0].text == "مرحبا"
    user.press("F9", "End", "Return")
    menu = QApplication.activePopupWidget()
    second = menu.actions()[1].text()
    user.press("Down", "Return")
    user.wait()
    assert lines.pane.script.tagged.text == f"مرحبا يا حبيبي {second}"


def test_the_memory_is_searched_with_the_script_line(user, workspace):
    stored = TaggedText("مرحبا يا حبيبي سامي"), TaggedText("Hello, dear Sami")
    workspace.memories.open().confirm(*stored, LanguagePair("ar", "en"))
    user.open("mar7aba ya 7abibi sami\n")
    assert user.window.features.translations.cards[0].value.target.text == "Hello, dear Sami"


def test_an_edited_standard_version_is_kept_and_drafted_again(user, lines):
    user.open("العربية كويسة اوي.\nذهب الولد.\n")  # The car is very good. The boy went.
    assert lines.pane.standard.tagged.text == "السيارة جيدة جدا."
    assert not lines.pane.script.isVisible()
    user.press("Shift+F9")
    user.retype("البيت كبير.")  # The house is big.
    user.press("Return")
    user.wait()
    assert "house" in user.targets[0].lower()
    assert user.texts.editor.hasFocus()
    user.navigator.go_to(1)
    user.wait()
    assert not lines.pane.standard.isVisible()
    user.navigator.go_to(0)
    user.wait()
    assert lines.pane.standard.tagged.text == "البيت كبير."


def test_an_edit_survives_moving_on_and_never_replaces_the_translators_target(user, lines):
    user.open("العربية كويسة اوي.\nذهب الولد.\n")
    user.retype("My own words.")
    user.press("Shift+F9")
    user.retype("البيت كبير.")
    user.navigator.go_to(1)
    user.wait()
    user.navigator.go_to(0)
    user.wait()
    assert (lines.pane.standard.tagged.text, user.targets[0]) == ("البيت كبير.", "My own words.")


def test_standard_arabic_opens_no_pane(user, lines):
    user.open("ذهب الولد إلى المدرسة.\n")  # The boy went to school.
    assert not lines.pane.isVisible()


def test_arabizi_typed_in_the_target_becomes_arabic(user, lines):
    user.open("Hello my dear\n")
    user.press("Ctrl+Shift+Y")
    user.retype("mar7aba")
    user.wait()
    assert lines.typing_aid.list.isVisible()
    assert lines.typing_aid.list.current_value == "مرحبا"
    # Faster than the spellings can come.
    user.type(" ya 7abibi, ")
    user.wait()
    assert user.targets == ["مرحبا يا حبيبي، "]
    user.type("PDF")
    user.wait()
    user.press("Esc")
    user.type(" 25 kitab")
    user.wait()
    second = lines.typing_aid.list.cards[1].value
    user.press("Down", "Return")
    user.wait()
    assert user.targets == [f"مرحبا يا حبيبي، PDF 25 {second}"]
    assert not lines.typing_aid.list.isVisible()


def test_tab_and_confirming_take_the_spelling_on_show(user, lines):
    user.open("Hello dear\nGoodbye\n")
    user.press("Ctrl+Shift+Y")
    user.retype("mar7aba")
    user.wait()
    user.type("\t7abibi")
    user.wait()
    user.press("Ctrl+Return")
    user.wait()
    assert user.targets[0] == "مرحبا حبيبي" and user.session.job.segments[0].state.is_confirmed


def test_the_grid_has_its_room_back_after_a_job_in_dialect(user, lines):
    user.open("ذهب الولد.\n")
    height = user.window.grid.height()
    user.open("العربية كويسة اوي.\n")
    assert user.window.grid.height() < height
    user.open("ذهب الولد إلى المدرسة.\n")
    assert user.window.grid.height() == pytest.approx(height, abs=4)


def test_a_dialect_word_is_inspected_as_one_until_a_standard_reading_is_pinned(user):
    user.open("دول هيبعتوا الفلوس دلوقتي.\n")  # These will send the money now.
    panes = user.window.features.morphology
    assert "In Standard Arabic" in panes.inspector.details.text and "these" in panes.inspector.details.text
    user.press("Ctrl+I", "2")
    user.wait()
    assert "Lemma" in panes.inspector.details.text
    user.press("Ctrl+]", "Ctrl+Shift+R")
    user.wait()
    assert "send" in panes.inspector.details.text and user.dialog


def test_an_added_dialect_word_changes_the_standard_version(user, lines):
    user.open("العربية كويسة اوي.\n")  # The car is very good.
    user.window.commands.run("add_dialect_word")
    for answer in ("اوي", "للغاية"):  # very; extremely
        user.retype(answer)
        user.press("Return")
    user.wait()
    assert lines.pane.standard.tagged.text == "السيارة جيدة للغاية."
