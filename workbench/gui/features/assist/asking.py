"""Asking the job's model in the background, and the switches that say whether to."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtGui import QAction

from workbench.errors import UserError
from workbench.gui.desk import Desk
from workbench.gui.window import Window
from workbench.progress import Progress

if TYPE_CHECKING:
    from workbench.assist.assistant import Assistant

_Result = TypeVar("_Result")


def assistant_maker(desk: Desk) -> Callable[[], "Assistant"]:
    """For the job as it is now. What it gives is to be called in the background, since it imports the model's code."""
    settings = desk.workspace, desk.job.languages, desk.job.memory_name, desk.job.engine_name

    def make() -> "Assistant":
        from workbench.assist.assistant import Assistant

        return Assistant(*settings)

    return make


def ask(
    desk: Desk,
    lane: str,
    question: Callable[["Assistant", Progress], _Result],
    answered: Callable[[_Result], object],
    refused: Callable[[UserError], object] = lambda error: None,
) -> None:
    """An answer is dropped if the text has changed. A missing model is passed over, since drafting tells of it."""
    assistant, asked = assistant_maker(desk), (desk.segment.key, desk.segment.source, desk.editor.tagged)

    def answer(result: _Result) -> None:
        if asked == (desk.segment.key, desk.segment.source, desk.editor.tagged):
            answered(result)

    def fail(error: Exception) -> None:
        refused(error) if isinstance(error, UserError) else desk.report(error)

    desk.background.run(lane, lambda progress: question(assistant(), progress), answer, failed=fail)


def switch(window: Window, name: str, text: str, changed: Callable[[], object]) -> QAction:
    """A command that is on until the user turns it off, which is remembered."""
    preferences, key = window.desk.preferences, f"assistance/{name}"

    def turn(is_on: bool) -> None:
        preferences.setValue(key, is_on)
        if window.desk.has_job:
            changed()

    is_on = bool(preferences.value(key, True, bool))
    return window.commands.add(name, text, turn, needs_job=False, checked=is_on)
