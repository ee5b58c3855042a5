"""The Settings dialog, and finding settings and commands by the words of other tools."""

from PySide6.QtGui import QFontDatabase, QFontInfo, QKeySequence

from workbench.gui.features.view.palette import found_commands, full_title, other_names
from workbench.gui.keys import is_for_typing
from workbench.jobs.filling import Fill, client_filling
from workbench.storage.translator import translator_name


def settings(user, command="settings"):
    user.window.commands.run(command)
    return user.dialog


def record(page, command, key):
    page.search.set_text("")
    page.list.setCurrentRow([card.value for card in page.list.cards].index(command))
    page.recorder.setKeySequence(QKeySequence(key))
    page.recorder.editingFinished.emit()


def test_what_is_accepted_is_kept_and_what_is_cancelled_is_not(start, workspace):
    user = start()
    for answer in ("reject", "accept"):
        dialog = settings(user)
        assert (dialog.name.text, user.shell.look.zoom, user.shell.look.logical_caret) == ("", 1, False)
        user.type("Mona Saleh")
        family = QFontDatabase.families(QFontDatabase.WritingSystem.Arabic)[0]
        dialog.fonts.arabic.setCurrentText(family)
        dialog.fonts.zoom.setValue(130)
        dialog.switches["logical_caret"].click()
        dialog.filling.fill.setCurrentIndex(1)
        getattr(dialog, answer)()
        user.wait()
    user.window.close()
    look = start().shell.look
    assert (QFontInfo(look.font(True)).family(), look.zoom, look.logical_caret) == (family, 1.3, True)
    assert translator_name(workspace.home) == "Mona Saleh"
    assert client_filling(workspace.memories.open().folder).fill is Fill.MEMORY


def test_a_clash_is_named_and_a_key_that_is_taken_over_does_one_thing_in_both_layouts(start):
    user = start()
    dialog = settings(user, "set_keys")
    page = dialog.keys
    record(page, "lock", "Ctrl+C")
    assert "needed for typing" in page.problem.text() and not page.take.isVisible()
    # The same key as Ctrl+K, under an Arabic keyboard layout.
    record(page, "lock", "Ctrl+ن")
    assert page.problem.text().startswith("Ctrl+K is the key of “Search the memory") and not page.own_keys
    page.take.click()
    dialog.accept()
    user.window.close()
    user = start()
    user.open("Good morning.")
    for key, is_locked in (("Ctrl+K", True), ("Ctrl+L", True), ("Ctrl+ن", False)):
        user.press(key)
        assert user.navigator.segment.locked == is_locked
    assert user.window.commands.keys_of("concordance") == ""
    dialog = settings(user, "set_keys")
    page = dialog.keys
    user.type("Ctrl+K")
    assert page.list.current_value == "lock"
    page.own_keys.clear()
    dialog.accept()
    assert user.window.commands.keys_of("concordance") == "Ctrl+K"


def test_the_editor_keeps_its_own_keys(qapp):
    assert all(map(is_for_typing, ["A", "Shift+F", "Tab", "Ctrl+V", "Ctrl+Left", "Ctrl+Shift+Home", "Ctrl+A"]))
    assert not any(map(is_for_typing, ["F11", "Shift+F4", "Ctrl+Alt+Return", "Ctrl+Shift+9"]))


def test_f1_finds_each_setting_by_the_words_of_trados(user):
    user.open("Good morning.")
    commands = user.window.commands
    assert set(other_names()) - set(commands.actions) == set()
    titles = {name: full_title(action) for name, action in commands.actions.items()}
    wanted = {
        "options": "settings",
        "user id": "set_name",
        "font adaptation": "set_fonts",
        "minimum match": "set_filling",
        "keyboard shortcuts": "set_keys",
        "AutoSuggest": "completions",
        "save target as": "export",
        "QA checker": "check_rules",
        "real-time preview": "pane_preview",
        "find and replace": "replace",
        "edit source": "correct_source",
        "turn machine translation off": "set_filling",
        "llama.cpp": "models",
        "upLIFT": "fragments",
        "اختصارات": "set_keys",
    }
    assert {typed: found_commands(commands, titles, typed)[0] for typed in wanted} == wanted
    user.press("F1")
    user.type("font")
    user.press("Return")
    user.wait()
    assert user.dialog.focusWidget() is user.dialog.fonts.arabic
