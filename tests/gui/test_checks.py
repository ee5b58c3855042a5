import pytest
from PySide6.QtWidgets import QApplication, QListWidget

from workbench.gui.widgets.cards import CardList

JOB = "en,ar\nHe went to the house.,ذهب إلى البيت.\nIn the school.,في المدرسه.\nThe database.,قاغدة البيانات.\n"


@pytest.fixture
def translator(user):
    user.open(JOB, "job.csv")
    return user


def underlined(user):
    user.wait()
    editor = user.texts.editor
    return [editor.tagged.text[mark.start : mark.end] for mark in editor.highlights if mark.stroke.name == "WAVY"]


def test_a_word_is_underlined_once_it_is_finished_and_one_key_mends_it(translator):
    translator.retype("ذهب الى")
    assert underlined(translator) == []
    translator.type(" الب")
    assert underlined(translator) == ["الى"]
    translator.press("Ctrl+.")
    translator.type("يت.")
    assert (translator.targets[0], underlined(translator)) == ("ذهب إلى البيت.", [])


def test_next_finding_crosses_segments_and_a_suggestion_can_be_chosen(translator):
    for word in ("المدرسه", "قاغدة"):
        translator.press("F7")
        translator.wait()
        assert translator.texts.editor.selected_text == word
    translator.press("Ctrl+.")
    translator.wait_until(QApplication.activePopupWidget)
    translator.press("Return")
    assert translator.targets[2] == "قاعدة البيانات."
    translator.press("Ctrl+Z")
    assert underlined(translator) == ["قاغدة"]


def test_an_ignored_finding_stays_ignored_through_other_edits(translator):
    translator.navigator.go_to(1)
    assert underlined(translator) == ["المدرسه"]
    translator.press("Ctrl+F7")
    translator.texts.editor.select(0, 0)
    translator.type("هنا ")
    assert underlined(translator) == []
    translator.type("الى ")
    assert underlined(translator) == ["الى"]


def test_a_word_can_be_added_to_the_word_list_and_taken_out_again(translator):
    translator.navigator.go_to(2)
    translator.wait()
    translator.press("Ctrl+Shift+F7")
    assert underlined(translator) == []
    translator.window.commands.run("word_list")
    dialog = translator.dialog
    translator.wait()
    dialog.list.setCurrentRow(0)
    dialog.remove.click()
    assert underlined(translator) == ["قاغدة"]


def test_a_rule_is_switched_off_for_the_job_and_on_again(translator):
    translator.navigator.go_to(1)
    translator.wait()
    translator.window.commands.run("rule_off")
    assert (underlined(translator), translator.session.job.settings["rules_off"]) == ([], ["orthography"])
    translator.window.commands.run("check_rules")
    rules = translator.dialog.findChild(QListWidget)
    rules.setCurrentRow(next(row for row in range(rules.count()) if rules.item(row).text().startswith("Hamza")))
    translator.press("Space", "Return")
    assert underlined(translator) == ["المدرسه"]


def test_the_whole_job_is_checked_for_the_grid_the_filter_and_the_export(translator):
    session, painter = translator.session, translator.window.grid.painter
    translator.wait_until(lambda: painter.raised_flags(session.job.segments[2]))
    assert not painter.raised_flags(session.job.segments[0])
    translator.window.filter_bar.choose("With findings")
    translator.wait()
    assert list(translator.navigator.rows) == [1, 2]
    translator.press("Ctrl+Shift+E")
    assert [card.badge for card in translator.dialog.findChild(CardList).cards] == ["2", "3", "1"]


def test_what_the_target_lacks_is_offered_at_the_caret_and_enter_never_dismisses_a_finding(user):
    # "It opened in the year", and "He came" for a sentence that denies it
    user.open("en,ar\nIt opened in 1999.,افتتح عام.\nHe did not come.,لقد جاء.\n", "job.csv")
    user.wait()
    user.texts.editor.select(9, 9)
    user.press("Ctrl+.")
    user.wait_until(QApplication.activePopupWidget)
    user.press("Return")
    assert user.targets[0] == "افتتح عام 1999."
    user.navigator.go_to(1)
    user.wait()
    assert user.window.panes.docks["checks"].windowTitle() == "Checks 1"
    user.press("Ctrl+.")
    user.wait_until(QApplication.activePopupWidget)
    assert QApplication.activePopupWidget().activeAction() is None
    user.press("Esc")


def test_a_doubtful_word_of_a_machines_draft_is_named_until_the_segment_is_confirmed(user):
    # "18 tiles"
    user.open(
        '<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2"><file original="a" datatype="plaintext" '
        'source-language="en" target-language="ar"><body><trans-unit id="1"><source>The ship carried 18 bales.</source>'
        '<target state="needs-review-translation" state-qualifier="mt-suggestion">حملت السفينة 18 بلاطًا.</target>'
        "</trans-unit></body></file></xliff>",
        "job.xlf",
    )
    dock = user.window.panes.docks["checks"]
    user.wait_until(lambda: dock.windowTitle() == "Checks 1")
    user.press("Ctrl+Return")
    user.wait_until(lambda: dock.windowTitle() == "Checks")
