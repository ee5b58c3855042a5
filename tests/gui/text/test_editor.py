import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtGui import QGuiApplication, QInputMethodEvent
from PySide6.QtWidgets import QApplication

from tests.examples import CHARACTERS, tagged
from tests.gui.keyboard import press, type_text
from workbench.gui.text.editor import Editor
from workbench.text.script import LRM, NBSP
from workbench.text.tagged import TaggedText

SOURCE = tagged("<1>a</1><2/>")


@pytest.fixture
def editing(look, qtbot):
    editor = Editor(look)
    editor.resize(300, 200)
    qtbot.addWidget(editor)

    def edit(markup, language="ar"):
        editor.show_text(tagged(markup), language, SOURCE)
        return editor

    yield edit
    QGuiApplication.clipboard().clear()


def caret_x(editor):
    return editor.caret_line().x1()


def test_the_caret_opens_at_the_logical_end_which_is_on_the_left(editing):
    editor = editing("مرحبا.")  # Hello.
    assert caret_x(editor) == pytest.approx(editor.origin().x() + min(box.left for box in editor.typeset.boxes))
    type_text(editor, "!")
    assert editor.tagged.text == "مرحبا.!"


def test_arrows_move_the_caret_the_way_they_point_over_every_letter_and_chip(editing):
    editor = editing(f"لا <1>ab</1> C++{LRM} لله")  # no … for God
    press(editor, "Home")
    places = [caret_x(editor)]
    for _ in range(20):
        press(editor, "Left")
        places.append(caret_x(editor))
    assert places == sorted(places, reverse=True)
    assert len(set(places)) == 1 + len("لا ab C++ لله") + 2


def test_by_choice_the_caret_moves_in_typing_order(editing, look):
    look.choose(logical_caret=True)
    editor = editing("ب ab")
    indexes = []
    for _ in range(4):
        press(editor, "Right")
        indexes.append(editor.caret.index)
    assert indexes == [3, 2, 1, 0]


@pytest.mark.parametrize(
    ("markup", "left"),
    [("كتبَ", "كتب"), ("ب{name}", "ب"), ("ب<2/>", "ب"), ("ب👍🏽", "ب"), ("لا", "ل")],
)
def test_backspace_takes_a_diacritic_alone_and_a_chip_or_an_emoji_whole(editing, markup, left):
    editor = editing(markup)
    press(editor, "Backspace")
    assert str(editor.tagged) == left


def test_chips_travel_on_the_clipboard_and_other_programs_get_plain_text(editing):
    editor = editing(f"<1>ب{NBSP}ت</1>")
    press(editor, "Ctrl+A", "Ctrl+X", "Ctrl+V", "Ctrl+V")
    assert str(editor.tagged) == f"<1>ب{NBSP}ت</1>" * 2
    assert QGuiApplication.clipboard().text() == f"ب{NBSP}ت"


def test_text_pasted_from_a_pdf_becomes_letters_under_an_arabic_layout_too(editing):
    editor = editing("")
    QGuiApplication.clipboard().setText("\ufeb3\ufefc\ufee1\r\n")
    press(editor, "Ctrl+ر")  # the V key
    assert editor.tagged.text == "سلام"  # peace


def test_an_input_method_changes_the_text_only_when_it_commits(editing):
    editor = editing("caf", "en")
    QApplication.sendEvent(editor, QInputMethodEvent("´", []))
    assert (editor.tagged.text, editor.typeset.tagged.text) == ("caf", "caf´")
    commit = QInputMethodEvent()
    commit.setCommitString("é")
    QApplication.sendEvent(editor, commit)
    assert editor.tagged.text == editor.typeset.tagged.text == "café"


def test_one_key_makes_the_selection_read_left_to_right(editing):
    editor = editing("رقم 12 34")  # number
    editor.select(4, 9)
    editor.make_left_to_right()
    assert editor.tagged.text == f"رقم {LRM}12 34{LRM}"
    assert editor.typeset.rects(5, 7)[0].left() < editor.typeset.rects(8, 10)[0].left()


def test_invisible_characters_take_room_only_when_shown(editing, look):
    editor = editing(f"a{LRM}b")
    assert editor.typeset.rects(1, 2) == []
    look.choose(invisibles=True)
    assert editor.typeset.rects(1, 2)[0].width() > 10


MOVES = ["Left", "Right", "Home", "End", "Up", "Shift+Left", "Shift+Right", "Ctrl+Left", "Ctrl+Shift+Right"]
steps = st.one_of(
    st.sampled_from([*CHARACTERS, "%s", "{x}"]).map(lambda text: ("type", text)),
    st.sampled_from([code for _, code in SOURCE.codes]).map(lambda code: ("chip", code)),
    st.sampled_from(MOVES).map(lambda key: ("move", key)),
    st.sampled_from([("delete", "Backspace"), ("delete", "Del"), ("clipboard", None)]),
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(steps, max_size=40), st.sampled_from(["ar", "en"]), st.booleans())
def test_what_is_stored_is_exactly_what_was_typed(editing, look, steps, language, invisibles):
    look.invisibles = invisibles
    editor, typed = editing("", language), []
    for kind, what in steps:
        start, end = editor.selected_atoms
        if kind in ("type", "chip"):
            type_text(editor, what) if kind == "type" else editor.insert(what)
            typed[start:end] = what if kind == "type" else [what]
        elif kind == "delete":
            press(editor, what)
            gone = len(typed) - len(editor.tagged.atoms())
            assert (
                gone == end - start
                if start < end
                else (gone > 0) == (start > 0 if what == "Backspace" else end < len(typed))
            )
            first = start - gone if start == end and what == "Backspace" else start
            del typed[first : first + gone]
        elif kind == "clipboard" and start < end:
            press(editor, "Ctrl+X", "Ctrl+V")
        elif kind == "move":
            press(editor, what)
        assert editor.tagged == TaggedText.of(typed)
    editor.grab()
