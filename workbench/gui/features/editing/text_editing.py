"""Editing inside a segment: undo, codes, the source, direction marks."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QKeySequence

from workbench.documents.document import State
from workbench.errors import UserError
from workbench.gui.desk import Desk
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.segment import Key
from workbench.text.codes import code_faults
from workbench.text.literals import lost_literals
from workbench.text.tagged import CodeKind, TaggedText


def install(window: Window) -> None:
    desk, add = window.desk, window.commands.add
    add("undo", tr("Undo"), lambda: _retrace(desk, desk.editing.undo), QKeySequence.StandardKey.Undo)
    add("redo", tr("Redo"), lambda: _retrace(desk, desk.editing.redo), "Ctrl+Y; Ctrl+Shift+Z")
    add(
        "copy_source",
        tr("Copy the source to the target"),
        lambda: _copy_source(desk),
        "Ctrl+Ins; Alt+Ins; Ctrl+Shift+S",
    )
    add("clear_target", tr("Clear the target"), lambda: _clear(desk), "Alt+Del")
    add("next_code", tr("Insert the next code or placeholder"), lambda: _insert_next_code(desk), "F8; Ctrl+,")
    add("left_to_right", tr("Make the selection read left to right"), desk.editor.make_left_to_right, "Ctrl+Shift+L")
    add("other_side", tr("Switch between source and target"), lambda: _switch_sides(desk), "F6")
    add("to_target", tr("Back to the target"), lambda: _to_target(window), "Esc")


def _retrace(desk: Desk, step: Callable[[], Key]) -> None:
    index = desk.job.index(step())
    if index != desk.index:
        desk.go_to(index)
    desk.editor.setFocus()


def _copy_source(desk: Desk) -> None:
    desk.editing.change([segment.rewritten(segment.source) for segment in desk.unlocked()])
    desk.editor.setFocus()


def _clear(desk: Desk) -> None:
    desk.editing.change([replace(segment.emptied(), state=State.DRAFT) for segment in desk.unlocked()])


def _insert_next_code(desk: Desk) -> None:
    """A pair goes round the selection, if there is one. After the codes come placeholders, addresses and the like."""
    editor, source = desk.editor, desk.segment.source
    missing = code_faults(source, editor.tagged).missing
    lost = lost_literals(source.text, editor.tagged.text)
    if not missing and not lost:
        raise UserError("The target has all of the source's codes and placeholders.")
    selected = TaggedText.of(editor.tagged.atoms()[slice(*editor.selected_atoms)])
    close = next((code for code in missing if code.key == (CodeKind.CLOSE, missing[0].number)), None)
    if selected and close and missing[0].kind is CodeKind.OPEN:
        editor.insert(TaggedText.of([missing[0], selected, close]))
    else:
        editor.move_caret(editor.caret)
        editor.insert(missing[0] if missing else lost[0])
    editor.setFocus()


def _switch_sides(desk: Desk) -> None:
    (desk.source_view if desk.editor.hasFocus() else desk.editor).setFocus()
    desk.caret_moved.emit()


def _to_target(window: Window) -> None:
    """From the filter, Enter comes back and keeps it, while this lifts it."""
    if window.filter_bar.field.hasFocus():
        window.filter_bar.field.set_text("")
    window.banner.hide()
    window.desk.editor.set_offer("")
    window.desk.editor.setFocus()
    window.grid.show_current()
