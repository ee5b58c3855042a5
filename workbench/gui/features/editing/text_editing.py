"""Editing inside a segment: undo, codes, the source, direction marks."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QKeySequence

from workbench.documents.document import State
from workbench.errors import UserError
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.editing import Editing
from workbench.jobs.segment import Key
from workbench.progress import Stepwise
from workbench.text.codes import code_faults
from workbench.text.literals import lost_literals
from workbench.text.markup.scanning import closing_tag
from workbench.text.tagged import CodeKind, TaggedText


def install(window: Window) -> None:
    add = window.commands.add
    add("undo", tr("Undo"), lambda: _retrace(window, Editing.undo), QKeySequence.StandardKey.Undo)
    add("redo", tr("Redo"), lambda: _retrace(window, Editing.redo), "Ctrl+Y; Ctrl+Shift+Z")
    add(
        "copy_source",
        tr("Copy the source to the target"),
        lambda: _copy_source(window),
        "Ctrl+Ins; Alt+Ins; Ctrl+Shift+S",
    )
    add("clear_target", tr("Clear the target"), lambda: _clear(window), "Alt+Del")
    add("next_code", tr("Insert the next tag or placeholder"), lambda: _insert_next_code(window), "F8; Ctrl+,")
    add(
        "left_to_right",
        tr("Make the selection read left to right"),
        window.texts.editor.make_left_to_right,
        "Ctrl+Shift+L",
    )
    add("other_side", tr("Switch between source and target"), lambda: _switch_sides(window), "F6")
    add("to_target", tr("Back to the target"), lambda: _to_target(window), "Esc")


def _retrace(window: Window, step: Callable[[Editing], Stepwise[Key]]) -> None:
    session, navigator = window.session, window.navigator
    was_at = navigator.segment

    def go_there(key: Key) -> None:
        # Not if the translator has gone elsewhere while a long step was taken back.
        if navigator.index == session.job.index(was_at.key) != session.job.index(key):
            navigator.go_to(session.job.index(key))

    session.when_saved(lambda: session.perform(step(session.editing), go_there))
    window.texts.editor.setFocus()


def _copy_source(window: Window) -> None:
    window.session.change_all(window.navigator.unlocked(), lambda segment: segment.rewritten(segment.source))
    window.texts.editor.setFocus()


def _clear(window: Window) -> None:
    window.session.change_all(window.navigator.unlocked(), lambda each: replace(each.emptied(), state=State.DRAFT))


def _insert_next_code(window: Window) -> None:
    """A pair goes round the selection, if there is one. After the codes come placeholders, addresses and the like."""
    editor, source = window.texts.editor, window.navigator.segment.source
    missing = code_faults(source, editor.tagged).missing
    lost = lost_literals(source.text, editor.tagged.text)
    if not missing and not lost:
        raise UserError("The target has all of the source's tags and placeholders.")
    selected = TaggedText.of(editor.tagged.atoms()[slice(*editor.selected_atoms)])
    close = next((code for code in missing if code.key == (CodeKind.CLOSE, missing[0].number)), None)
    if selected and close and missing[0].kind is CodeKind.OPEN:
        editor.insert(TaggedText.of([missing[0], selected, close]))
    elif selected and not missing and (closing := closing_tag(source.text, lost[0])) in lost[1:]:
        editor.insert(TaggedText.of([lost[0], selected, closing]))
    else:
        editor.move_caret(editor.caret)
        editor.insert(missing[0] if missing else lost[0])
    editor.setFocus()


def _switch_sides(window: Window) -> None:
    texts = window.texts
    (texts.source_view if texts.editor.hasFocus() else texts.editor).setFocus()
    texts.caret_moved.emit()


def _to_target(window: Window) -> None:
    """From the filter, Enter comes back and keeps it, while this lifts it."""
    if window.filter_bar.field.hasFocus():
        window.filter_bar.field.set_text("")
    window.banner.hide()
    window.texts.editor.set_offer("")
    window.texts.editor.setFocus()
    window.grid.show_current()
