"""What a screen reader is given: Qt's own accessible editor, which must agree with ours."""

import pytest
from PySide6.QtGui import QAccessible, QInputMethodEvent
from PySide6.QtWidgets import QApplication


@pytest.fixture
def spoken(user):
    user.open("<p>Press <b>Save</b> now.</p><p>Thank you.</p>", name="page.html")
    user.press("Ctrl+Ins")
    user.texts.editor.expose_to_screen_readers()
    return user.window.focusWidget()


def heard(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Value)


# Off screen on Windows, Qt says so of each font that it tries in vain for the emoji.
@pytest.mark.qt_log_ignore("QFontEngineFT: Failed to create FreeType font engine", extend=True)
def test_a_reader_finds_the_text_its_codes_and_the_caret_where_the_focus_is(user, spoken):
    reader = QAccessible.queryAccessibleInterface(spoken)
    assert (reader.role(), reader.text(QAccessible.Text.Name)) == (QAccessible.Role.EditableText, "Target")
    assert heard(spoken) == "Press <1>Save</1> now."
    user.texts.editor.select(6, 10)
    assert spoken.textCursor().selectedText() == "Save"
    user.texts.editor.insert("😀 احفظ")  # save
    assert heard(spoken) == user.targets[0] == "Press <1>😀 احفظ</1> now."
    assert spoken.textCursor().position() == len("Press <1>?? احفظ")


def test_keys_and_input_methods_work_as_they_do_without_a_reader(user, spoken):
    user.retype("abc")
    user.press("Backspace")
    typed = QInputMethodEvent()
    typed.setCommitString("é")
    QApplication.sendEvent(spoken, typed)
    assert heard(spoken) == user.targets[0] == "abé"
    user.press("Alt+Down")
    assert (user.navigator.index, heard(spoken)) == (1, user.targets[1])


def test_a_reader_moves_the_caret_but_cannot_change_the_copy_alone(user, spoken):
    cursor = spoken.textCursor()
    cursor.setPosition(len("Press <1>Sa"))
    spoken.setTextCursor(cursor)
    assert user.texts.editor.offset == len("Press Sa")
    spoken.insertPlainText("x")
    assert heard(spoken) == user.targets[0] == "Press <1>Save</1> now."
