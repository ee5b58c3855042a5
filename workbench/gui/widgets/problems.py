"""A dialog covers the window's banner, so it tells of a problem itself."""

from collections.abc import Callable
from typing import ParamSpec

from PySide6.QtWidgets import QLabel

from workbench.errors import UserError
from workbench.gui.shell import Shell
from workbench.gui.wording import explanation

_Arguments = ParamSpec("_Arguments")


def showing(where: QLabel, call: Callable[_Arguments, object]) -> Callable[_Arguments, None]:
    """The call, with any problem that the user can mend shown in the label."""

    def attempt(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> None:
        where.clear()
        try:
            call(*arguments, **named)
        except UserError as error:
            where.setText(explanation(error))

    return attempt


def explaining(shell: Shell, show: Callable[[str], object]) -> Callable[[Exception], None]:
    """A request's `failed`, which shows a problem that the user can mend, and reports any other."""

    def explain(error: Exception) -> None:
        show(explanation(error) if isinstance(error, UserError) else "")
        if not isinstance(error, UserError):
            shell.report(error)

    return explain
