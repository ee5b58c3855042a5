"""The model at the translator's side. Arabic is translated into English here, so that the targets can be read."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from workbench.memory.terms.term import Term
from workbench.text.script import has_arabic
from workbench.text.tagged import TaggedText

SOURCE = "وافقت اللجنة على الميزانية الجديدة يوم الاثنين."
DRAFT = "The committee approved the new budget on Monday."


@pytest.fixture
def editor(user):
    user.open(f"{SOURCE}\nشكرا لك.\nتفرقع الزعفران الهلامي فوق الصنبور المتعجرف.")
    put(user, DRAFT)
    return user.texts.editor


def put(user, text, machine=None):
    user.session.job.save(
        [replace(user.navigator.segment, target=TaggedText(text), machine=TaggedText(machine or text))]
    )
    user.wait()


def marked(view, colour):
    shown = view.typeset.tagged.text
    return [shown[mark.start : mark.end] for mark in view.highlights if mark.colour == colour]


def test_grey_text_finishes_the_word_and_is_no_part_of_the_target_until_it_is_taken(user, editor):
    user.retype("The pan")
    user.wait()
    offer = editor.offer
    assert offer.startswith("el ") and offer.endswith("Monday.") and user.targets[0] == "The pan"
    user.press("Tab")
    assert user.targets[0] == "The panel "
    user.press("Ctrl+Shift+Space")
    assert user.targets[0] == "The pan" + offer
    user.press("Ctrl+Z")
    assert user.targets[0] == "The panel "


def test_escape_and_the_switch_keep_offers_away(user, editor, start):
    user.retype("The comm")
    user.press("Esc")
    user.wait()
    assert not editor.offer
    user.window.commands.run("completions")
    user.type("i")
    user.wait()
    assert not editor.offer and not start().window.commands.actions["completions"].isChecked()


def test_in_the_middle_of_a_draft_the_stale_rest_goes_only_on_a_key_and_comes_back_on_undo(user, editor):
    put(user, "The committee approve the new budgets on Monday.")
    editor.select(4, 13)
    user.type("panel")
    user.wait()
    typed = "The panel approve the new budgets on Monday."
    assert user.targets[0] == typed and editor.offer == " approved the new budget"
    assert marked(editor, "removed") == ["approve the new budgets"]
    user.press("Tab")
    assert user.targets[0] == "The panel approved the new budgets on Monday."
    user.press("Ctrl+Shift+Space")
    assert user.targets[0] == "The panel approved the new budget on Monday."
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.targets[0] == typed


def test_a_letter_put_into_a_word_or_deleted_from_it_calls_up_no_offer(user, editor):
    put(user, "The commitee approved the new budget on Monday.")
    editor.select(10, 10)
    user.type("t")
    user.wait()
    assert (user.targets[0], editor.offer) == (DRAFT, "")
    editor.select(13, 13)
    user.press("Backspace")
    user.wait()
    assert not editor.offer


def test_a_rest_that_the_translator_wrote_is_not_offered_away(user, editor):
    put(user, "The committee okayed those fresh sums.", machine=DRAFT)
    editor.select(4, 13)
    user.type("panel")
    user.wait()
    assert not editor.offer


def test_choosing_another_word_puts_it_in_and_refits_the_rest(user, editor):
    put(user, "The committee approve the new budgets on Monday.")
    editor.select(6, 6)
    user.press("Ctrl+Space")
    user.wait()
    first = QApplication.activePopupWidget().list.cards[0]
    assert has_arabic(first.lines[0].text) and first.value != "committee"
    user.press("Return")
    user.wait()
    assert user.targets[0].startswith(f"The {first.value} ") and "budgets" not in user.targets[0]


def test_another_translation_can_be_chosen_and_undone(user, editor):
    user.press("Ctrl+Alt+Space")
    user.wait()
    second = QApplication.activePopupWidget().list.cards[1].lines[0].text
    user.press("Down", "Return")
    assert user.targets[0] == second.text != DRAFT
    user.press("Ctrl+Z")
    assert user.targets[0] == DRAFT


def test_only_the_models_own_doubtful_words_are_underlined_and_only_until_confirmed(user, editor):
    put(user, "The committee ate the blue budget on Monday.", machine=DRAFT.replace("new", "blue"))
    assert marked(editor, "machine") == ["blue"]
    user.press("Ctrl+Return", "Up")
    user.wait()
    assert user.navigator.index == 0 and not marked(editor, "machine")


def test_the_most_doubtful_segment_comes_first(user, editor):
    user.window.commands.run("sort_by_doubt")
    user.wait()
    assert user.navigator.rows[0] == 2 and sorted(user.navigator.rows) == [0, 1, 2]


def test_the_caret_lights_its_counterpart_on_either_side(user, editor):
    source = user.texts.source_view
    editor.select(33, 33)
    assert marked(source, "selection") == ["الميزانية"]
    source.setFocus()
    source.select(8, 8)
    assert "committee" in marked(editor, "selection") and not marked(source, "selection")
    user.window.commands.run("counterparts")
    user.wait()
    assert not marked(editor, "selection")


def test_a_source_word_without_a_translation_is_marked_when_typing_rests(user, editor):
    put(user, "The committee approved the budget on Monday.")
    user.wait_until(lambda: marked(user.texts.source_view, "warning"))
    assert marked(user.texts.source_view, "warning") == ["الجديدة"]
    user.type("!")
    assert not marked(user.texts.source_view, "warning")


def test_a_long_list_of_choices_never_covers_the_target(user, editor, monkeypatch):
    monkeypatch.setattr("workbench.gui.features.assist.choices._MOST_HEIGHT", 5000)
    user.press("Ctrl+Space")
    user.wait()
    choices = QApplication.activePopupWidget()
    choices.fill(list(choices.list.cards) * 20)
    assert not choices.geometry().contains(editor.mapToGlobal(editor.caret_line().center().toPoint()))
    user.press("Esc")


@pytest.mark.parametrize("origin", ["term", "correction", "model"])
def test_a_term_or_a_learned_correction_is_not_offered_away(user, editor, workspace, origin):
    draft = DRAFT.replace("budget", "purse")
    put(user, draft)
    if origin == "term":
        workspace.termbases.change(add=[Term("ميزانية", "purse", user.session.job.languages)])
    if origin == "correction":
        user.session.job.save(
            [user.navigator.segment.annotated("adaptation", {"plain": [DRAFT, ""], "adapted": draft})]
        )
    editor.select(4, 13)
    user.type("panel")
    user.wait()
    assert editor.offer.endswith("budget") == (origin == "model")
