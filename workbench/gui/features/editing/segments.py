"""Working through the segments: confirming, moving on, locking, splitting and merging."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from workbench.documents.document import State
from workbench.errors import UserError
from workbench.gui.navigator import Navigator
from workbench.gui.widgets.dialogs import ask_text
from workbench.gui.window import Window
from workbench.gui.wording import code_problem, tr
from workbench.jobs.editing import Confirmed
from workbench.jobs.export import faults_of
from workbench.jobs.numbers import is_only_numbers, sure_numbers
from workbench.jobs.segment import Segment
from workbench.jobs.segmenting import split_at_clauses
from workbench.progress import Stepwise, gathered
from workbench.service.requests import syntax
from workbench.service.requests.analyses import ArabicSide


def install(window: Window) -> None:
    navigator, session, grid = window.navigator, window.session, window.grid
    add = window.commands.add
    add("confirm", tr("Confirm and go on"), lambda: _confirm(window, State.CONFIRMED), "Ctrl+Enter; Ctrl+Return")
    add(
        "review",
        tr("Mark as reviewed and go on"),
        lambda: _confirm(window, State.REVIEWED),
        "Ctrl+Shift+Enter; Ctrl+Shift+Return",
    )
    add("confirm_numbers", tr("Confirm the segments that are only numbers"), lambda: _confirm_numbers(window))
    add("unconfirm", tr("Back to draft"), lambda: _unconfirm(navigator), "Ctrl+Shift+U")
    add("lock", tr("Lock or unlock"), lambda: _toggle_lock(navigator), "Ctrl+L")
    add("next_open", tr("Next unconfirmed"), lambda: _seek_open(navigator, 1), "Ctrl+Down")
    add("previous_open", tr("Previous unconfirmed"), lambda: _seek_open(navigator, -1), "Ctrl+Up")
    add(
        "go_to",
        tr("Go to segment…"),
        lambda: ask_text(window, window.shell, tr("Go to segment"), tr("Segment number"), partial(_go_to, window)),
        "Ctrl+G",
    )
    add("mark_all", tr("Select all segments shown"), lambda: _mark_all(navigator), "Ctrl+Shift+A")
    add("split", tr("Split at the caret in the source"), lambda: _split(window), "Ctrl+E; Alt+Shift+T")
    add("split_clauses", tr("Split at the clauses"), lambda: _split_at_clauses(window), "Ctrl+Shift+J")
    add(
        "merge",
        tr("Merge with the next"),
        lambda: session.editing.merge_with_next(navigator.segment),
        "Ctrl+J; Ctrl+Alt+S",
    )
    add("next", tr("Next segment"), lambda: navigator.step(1), "Alt+Down")
    add("previous", tr("Previous segment"), lambda: navigator.step(-1), "Alt+Up")
    add("mark_next", tr("Select the next segment too"), lambda: navigator.step(1, mark=True), "Alt+Shift+Down")
    add("mark_previous", tr("Select the previous segment too"), lambda: navigator.step(-1, mark=True), "Alt+Shift+Up")
    add("page_down", tr("A page down"), lambda: navigator.step(max(1, len(grid.visible_rows) - 2)), "PgDown")
    add("page_up", tr("A page up"), lambda: navigator.step(-max(1, len(grid.visible_rows) - 2)), "PgUp")
    add("first", tr("First segment"), lambda: navigator.step(-len(navigator.rows)), "Ctrl+PgUp")
    add("last", tr("Last segment"), lambda: navigator.step(len(navigator.rows)), "Ctrl+PgDown")
    grid.painter.flags.append(_code_flag)
    session.segments_changed.connect(lambda _: _withdraw_all_confirmed(window))


def _all_confirmed() -> str:
    return tr("Every segment is confirmed. The translation is ready to export.")


def _withdraw_all_confirmed(window: Window) -> None:
    """A merge, an edit or an undo may open a segment while the message still shows."""
    if window.statusBar().currentMessage() == _all_confirmed():
        tally = window.session.job.tally
        if tally.done_segments < tally.segments:
            window.statusBar().clearMessage()


def _confirm(window: Window, state: State) -> None:
    navigator, session, chosen = window.navigator, window.session, window.navigator.chosen
    if len(chosen) == 1 and not chosen[0].locked:
        if not chosen[0].target.text.strip():
            raise UserError("The target is empty. Type a translation, or copy the source.")
        if faults := faults_of(chosen[0]):
            raise UserError("{problem} F8 inserts the next missing tag.", problem=code_problem(faults))
    index = navigator.index

    def is_pending(segment: Segment) -> bool:
        return not segment.locked and segment.state is not state if state is State.REVIEWED else segment.is_open

    def go_on() -> None:
        if not navigator.seek(is_pending):
            navigator.go_to(navigator.index)

    def tell(confirmed: Confirmed) -> None:
        if len(chosen) > 1 and navigator.index == index and navigator.marked:
            go_on()
        if session.job.tally.done_segments == session.job.tally.segments:
            window.shell.say(_all_confirmed())
        elif confirmed.faulty:
            window.shell.say(tr("Segments left unconfirmed because of their tags: {count}", count=confirmed.faulty))
        elif confirmed.repetitions:
            window.shell.say(tr("Repetitions that took this translation: {count}", count=confirmed.repetitions))

    session.perform(session.editing.confirm(chosen, state), tell)
    # The translator does not wait for a segment's repetitions to follow it.
    if len(chosen) == 1 and not is_pending(navigator.segment):
        go_on()
    window.texts.editor.setFocus()


def _confirm_numbers(window: Window) -> None:
    session = window.session

    def confirming() -> Stepwise[tuple[int, int]]:
        found = yield from gathered(each if each.is_open and is_only_numbers(each) else None for each in segments)
        keys = [each.key for each in found if each]
        # As each stands when its turn comes, since the translator may be typing.
        yield from session.editing.confirm(sure_numbers(filter(None, map(session.job.find, keys))))
        left = yield from gathered(bool((now := session.job.find(key)) and now.is_open) for key in keys)
        return len(keys) - sum(left), sum(left)

    def tell(counts: tuple[int, int]) -> None:
        done = tr("Segments of only numbers confirmed: {count}.", count=counts[0])
        left = tr("Left to check, because the target differs: {count}.", count=counts[1])
        window.shell.say(f"{done} {left}" if counts[1] else done)

    segments = session.job.segments
    session.perform(confirming(), tell)


def _unconfirm(navigator: Navigator) -> None:
    navigator.session.change_all(
        navigator.unlocked(), lambda each: replace(each, state=State.DRAFT) if each.target else each
    )


def _toggle_lock(navigator: Navigator) -> None:
    locked = not all(segment.locked for segment in navigator.chosen)
    navigator.session.change_all(navigator.chosen, lambda segment: replace(segment, locked=locked))


def _seek_open(navigator: Navigator, step: int) -> None:
    if not navigator.seek(lambda segment: segment.is_open, step):
        navigator.session.shell.say(tr("No other segment is unconfirmed."))


def _go_to(window: Window, number: str) -> None:
    count = len(window.session.job.segments)
    if not number.isdecimal() or not 1 <= int(number[:9]) <= count:
        raise UserError("Give a segment number from 1 to {count}.", count=count)
    window.navigator.go_to(int(number) - 1)
    window.texts.editor.setFocus()


def _mark_all(navigator: Navigator) -> None:
    navigator.mark(navigator.rows)
    navigator.session.shell.say(tr("Segments selected: {count}", count=len(navigator.rows)))


def _split(window: Window) -> None:
    window.session.editing.split(window.navigator.segment, window.texts.source_view.caret.index)
    window.texts.editor.setFocus()


def _split_at_clauses(window: Window) -> None:
    session, asked = window.session, window.navigator.segment
    languages = session.job.languages

    def split(starts: Sequence[int]) -> None:
        """As the segment now stands, since the translator may have typed meanwhile."""
        if session.unsaved.save() and (segment := session.job.find(asked.key)) and segment.source == asked.source:
            session.editing.change(split_at_clauses(segment, languages.source, starts))
            window.texts.editor.setFocus()

    side = ArabicSide.of(asked, languages, session.owner.client)
    if side and side.is_source:
        session.background.ask(_split_at_clauses, syntax.clause_starts(side), split)
    else:
        split(())


def _code_flag(segment: Segment) -> tuple[str, str] | None:
    faults = faults_of(segment)
    return ("danger", code_problem(faults)) if faults else None
