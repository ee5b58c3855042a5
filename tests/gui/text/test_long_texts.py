"""Cells are found, measured and painted only where they are wanted. That must come to the same as doing them all."""

import pytest
import regex
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from tests.examples import CHARACTERS, tagged, tagged_texts
from tests.gui.keyboard import press, type_text
from workbench.gui.text import typeset as typeset_module
from workbench.gui.text.display import CHIP_SEAT, Display
from workbench.gui.text.editor import Editor
from workbench.gui.text.typeset import Highlight, Stroke, Typeset
from workbench.text.script import ZWJ
from workbench.text.tagged import TaggedText

# With "no" and "for God", which are ligatures.
PIECES = [*CHARACTERS, "لا", "لله", "office", "%s", f"%(a{ZWJ}b)s", "🇪🇬", "👍🏽", "\n"]
texts = tagged_texts(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
# Word … in the house
LONG = tagged(" ".join(f"<{number}>كلمة Word</{number}> بالبيت {{v{number}}}" for number in range(1, 101)))
MARKS = [Highlight(at, at + 30, "danger", list(Stroke)[at % 5]) for at in range(0, len(LONG.text) - 30, 41)]
with_look = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@given(texts, st.booleans(), st.booleans())
def test_cells_are_the_chips_and_the_clusters_between_them(text, right_to_left, invisibles):
    display = Display(text, right_to_left, invisibles=invisibles)
    cells = list(display.cells_after(0))
    assert list(display.cells_before(text.atom_count)) == cells[::-1]
    assert [display.cell_at(at) for at in range(text.atom_count)] == [
        cell for cell in cells for _ in range(cell.start, cell.end)
    ]
    units = display.text.encode("utf-16-le")
    stretches = [[]]
    for cell in cells:
        shown = units[2 * cell.position : 2 * cell.end_position].decode("utf-16-le")
        assert display.index_at(cell.position) == cell.start
        if cell.chip:
            assert shown == CHIP_SEAT
            stretches.append([])
        else:
            stretches[-1].append("".join(text.atoms()[cell.start : cell.end]))
            assert shown == stretches[-1][-1].replace("\n", "\N{LINE SEPARATOR}")
    assert stretches == [regex.findall(r"\X", "".join(stretch)) for stretch in stretches]


@with_look
@given(texts, st.sampled_from(["ar", "en"]), st.data())
def test_a_span_covers_its_own_letters_and_no_others(look, text, language, data):
    typeset = Typeset(text, language, look, 120, source=text)
    start, end = sorted(data.draw(st.tuples(*[st.integers(0, text.atom_count)] * 2)))
    rects = typeset.atom_rects(start, end)
    for box in typeset.boxes:
        if box.right - box.left > 1:
            is_covered = any(rect.contains(typeset.rect(box).center()) for rect in rects)
            assert is_covered == (max(start, box.cell.start) < min(end, box.cell.end))


def painted(typeset, band):
    image = QImage(band.size(), QImage.Format.Format_RGB32)
    image.fill(0xFFFFFF)
    with QPainter(image) as painter:
        typeset.paint(painter, QPointF(-band.topLeft()), MARKS, selection=(500, 900))
    return image


@pytest.mark.parametrize("language", ["ar", "en"])
@pytest.mark.parametrize("invisibles", [False, True])
def test_a_text_scrolled_partly_out_of_sight_looks_as_it_does_whole(look, language, invisibles):
    look.invisibles = invisibles
    typeset = Typeset(LONG, language, look, 400)
    whole = painted(typeset, QRect(0, 0, 400, typeset.height))
    for top in (0, 333, typeset.height - 100):
        band = QRect(0, top, 400, 100)
        part, expected = painted(Typeset(LONG, language, look, 400), band), whole.copy(band)
        # The shade of a dotted line's dots is rounded by where they stand in the image.
        assert max(abs(one - other) for one, other in zip(part.constBits(), expected.constBits(), strict=True)) <= 1


def test_chips_out_of_sight_are_not_measured(look, monkeypatch):
    measured, measure = [], Typeset._measure
    monkeypatch.setattr(Typeset, "_measure", lambda self, cell: measured.append(cell) or measure(self, cell))
    typeset = Typeset(LONG, "ar", look, 400)
    painted(typeset, QRect(0, 0, 400, 2 * typeset.line_height))
    assert 0 < sum(bool(cell.chip) for cell in measured) < len(typeset.display.chips) / 10


@pytest.fixture
def editor(look, qtbot):
    editor = Editor(look)
    qtbot.addWidget(editor)
    editor.resize(400, 300)
    editor.show_text(LONG.between(0, 300), "ar", LONG)
    with qtbot.waitActive(editor):
        editor.show()
        editor.activateWindow()
    editor.setFocus()
    # The caret stays lit, however long the test takes.
    editor._blink.blockSignals(True)
    QApplication.processEvents()
    return editor


def test_moving_the_caret_leaves_no_trace_on_the_screen(editor):
    editor.set_highlights("checks", MARKS)
    for key in ["Up", "Up", "Right", "Shift+Up", "Shift+Up", "Shift+Down", "Left", "Ctrl+A", "Home", "Ctrl+Home"]:
        press(editor, key)
        QApplication.processEvents()
        on_screen = editor.screen().grabWindow(editor.winId()).toImage()
        assert on_screen == editor.grab().toImage().convertToFormat(on_screen.format()), key


def test_a_keystroke_is_laid_out_once(editor, monkeypatch):
    laid_out = []
    monkeypatch.setattr(
        typeset_module, "Display", lambda text, *rest, **named: laid_out.append(text) or Display(text, *rest, **named)
    )
    editor.edited.connect(lambda _: editor.set_highlights("checks", MARKS))
    type_text(editor, "a")
    press(editor, "Left")
    QApplication.processEvents()
    assert laid_out == [editor.tagged]


def test_highlights_that_have_not_changed_are_not_painted_again(editor, monkeypatch):
    painted_marks = []
    monkeypatch.setattr(Typeset, "paint", lambda self, painter, origin, marks, **_: painted_marks.append(marks))
    for marks in (MARKS[:2], tuple(MARKS[:2]), MARKS[:1], [], []):
        editor.set_highlights("checks", marks)
        QApplication.processEvents()
    assert painted_marks == [MARKS[:2], MARKS[:1], []]


def test_a_placeholder_has_the_number_of_its_twin_in_the_source():
    display = Display(TaggedText("{b} %s {c} %s %s"), False, source=tagged("<1/>%s {b} %s"))
    assert [cell.chip.label for cell in display.chips] == ["3 {b}", "2 %s", "{c}", "4 %s", "%s"]
