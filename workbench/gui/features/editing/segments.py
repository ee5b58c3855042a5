"""Working through the segments: confirming, moving on, locking, splitting and merging."""

from dataclasses import replace
from functools import partial

from workbench.documents.document import State
from workbench.errors import UserError
from workbench.gui.desk import Desk
from workbench.gui.widgets.dialogs import ask_text
from workbench.gui.window import Window
from workbench.gui.wording import code_problem, tr
from workbench.jobs.export import faults_of
from workbench.jobs.segment import Segment


def install(window: Window) -> None:
    desk, grid = window.desk, window.grid
    add = window.commands.add
    add("confirm", tr("Confirm and go on"), lambda: _confirm(desk, State.CONFIRMED), "Ctrl+Enter; Ctrl+Return")
    add(
        "review",
        tr("Mark as reviewed and go on"),
        lambda: _confirm(desk, State.REVIEWED),
        "Ctrl+Shift+Enter; Ctrl+Shift+Return",
    )
    add("unconfirm", tr("Back to draft"), lambda: _unconfirm(desk), "Ctrl+Shift+U")
    add("lock", tr("Lock or unlock"), lambda: _toggle_lock(desk), "Ctrl+L")
    add("next_open", tr("Next unconfirmed"), lambda: _seek_open(desk, 1), "Ctrl+Down")
    add("previous_open", tr("Previous unconfirmed"), lambda: _seek_open(desk, -1), "Ctrl+Up")
    add(
        "go_to",
        tr("Go to segment…"),
        lambda: ask_text(window, desk, tr("Go to segment"), tr("Segment number"), partial(_go_to, desk)),
        "Ctrl+G",
    )
    add("mark_all", tr("Select all segments shown"), lambda: _mark_all(desk), "Ctrl+Shift+A")
    add("split", tr("Split at the caret in the source"), lambda: _split(desk), "Ctrl+E; Alt+Shift+T")
    add("merge", tr("Merge with the next"), lambda: desk.editing.merge_with_next(desk.segment), "Ctrl+J; Ctrl+Alt+S")
    add("next", tr("Next segment"), lambda: desk.step(1), "Alt+Down")
    add("previous", tr("Previous segment"), lambda: desk.step(-1), "Alt+Up")
    add("mark_next", tr("Select the next segment too"), lambda: desk.step(1, mark=True), "Alt+Shift+Down")
    add("mark_previous", tr("Select the previous segment too"), lambda: desk.step(-1, mark=True), "Alt+Shift+Up")
    add("page_down", tr("A page down"), lambda: desk.step(max(1, len(grid.visible_rows) - 2)), "PgDown")
    add("page_up", tr("A page up"), lambda: desk.step(-max(1, len(grid.visible_rows) - 2)), "PgUp")
    add("first", tr("First segment"), lambda: desk.step(-len(desk.rows)), "Ctrl+PgUp")
    add("last", tr("Last segment"), lambda: desk.step(len(desk.rows)), "Ctrl+PgDown")
    grid.painter.flags.append(_code_flag)


def _confirm(desk: Desk, state: State) -> None:
    chosen = desk.chosen
    if len(chosen) == 1 and not chosen[0].locked:
        if not chosen[0].target.text.strip():
            raise UserError("The target is empty. Type a translation, or copy the source.")
        if faults := faults_of(chosen[0]):
            raise UserError("{problem} F8 inserts the next missing code.", problem=code_problem(faults))
    sound = [segment for segment in chosen if not faults_of(segment)]
    repetitions = desk.editing.confirm(sound, state)
    pending = (lambda s: not s.locked and s.state is not state) if state is State.REVIEWED else (lambda s: s.is_open)
    if len(sound) < len(chosen):
        desk.say(tr("Segments left unconfirmed because of their codes: {count}", count=len(chosen) - len(sound)))
    elif repetitions:
        desk.say(tr("Repetitions that took this translation: {count}", count=repetitions))
    if not desk.seek(pending):
        desk.go_to(desk.index)
        if desk.job.tally.done_segments == desk.job.tally.segments:
            desk.say(tr("Every segment is confirmed. The translation is ready to export."))
    desk.editor.setFocus()


def _unconfirm(desk: Desk) -> None:
    desk.editing.change([replace(segment, state=State.DRAFT) for segment in desk.unlocked() if segment.target])


def _toggle_lock(desk: Desk) -> None:
    locked = not all(segment.locked for segment in desk.chosen)
    desk.editing.change([replace(segment, locked=locked) for segment in desk.chosen])


def _seek_open(desk: Desk, step: int) -> None:
    if not desk.seek(lambda segment: segment.is_open, step):
        desk.say(tr("No other segment is unconfirmed."))


def _go_to(desk: Desk, number: str) -> None:
    count = len(desk.job.segments)
    if not number.isdecimal() or not 1 <= int(number[:9]) <= count:
        raise UserError("Give a segment number from 1 to {count}.", count=count)
    desk.go_to(int(number) - 1)
    desk.editor.setFocus()


def _mark_all(desk: Desk) -> None:
    desk.mark(desk.rows)
    desk.say(tr("Segments selected: {count}", count=len(desk.rows)))


def _split(desk: Desk) -> None:
    desk.editing.split(desk.segment, desk.source_view.caret.index)
    desk.editor.setFocus()


def _code_flag(segment: Segment) -> tuple[str, str] | None:
    faults = faults_of(segment)
    return ("danger", code_problem(faults)) if faults else None
