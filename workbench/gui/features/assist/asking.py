"""Asking the job's model in the background, and the switches that say whether to."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtGui import QAction

from workbench.errors import UserError
from workbench.gui.window import Window
from workbench.service.request import Request

_Result = TypeVar("_Result")


def ask(
    window: Window,
    lane: str,
    request: Request[_Result],
    answered: Callable[[_Result], object],
    refused: Callable[[UserError], object] = lambda error: None,
) -> None:
    """An answer is dropped if the text has changed. A missing model is passed over, since drafting tells of it."""

    def shown() -> object:
        return window.navigator.segment.key, window.navigator.segment.source, window.texts.editor.tagged

    def fail(error: Exception) -> None:
        refused(error) if isinstance(error, UserError) else window.shell.report(error)

    asked = shown()
    window.session.background.ask(lane, request, lambda result: asked == shown() and answered(result), failed=fail)


def switch(window: Window, name: str, text: str, changed: Callable[[], object]) -> QAction:
    """A command that is on until the user turns it off, which is remembered."""
    preferences, key = window.shell.preferences, f"assistance/{name}"

    def turn(is_on: bool) -> None:
        preferences.setValue(key, is_on)
        if window.session.has_job:
            changed()

    is_on = bool(preferences.value(key, True, bool))
    return window.commands.add(name, text, turn, needs_job=False, checked=is_on)
