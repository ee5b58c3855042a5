"""A dialog covers the window's banner, so it tells of a problem itself."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from PySide6.QtWidgets import QLabel, QWidget

from workbench.errors import UserError
from workbench.gui.shell import Shell
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.wording import explanation
from workbench.progress import Progress, unreported
from workbench.service.request import Request

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def showing(where: QLabel, call: Callable[_Arguments, object]) -> Callable[_Arguments, None]:
    """The call, with any problem that the user can mend shown in the label."""

    def attempt(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> None:
        where.clear()
        try:
            call(*arguments, **named)
        except UserError as error:
            where.setText(explanation(error))

    return attempt


class AskingDialog(Dialog):
    """A dialog that awaits one answer of the service at a time, and shows a refusal in its `status`."""

    def __init__(self, parent: QWidget, shell: Shell, title: str, status_role: str = "note") -> None:
        super().__init__(parent, title)
        self._shell = shell
        self.status = label(role=status_role, wrap=True)
        self.finished.connect(lambda: shell.errands.cancel(self))

    def ask(
        self, request: Request[_Result], done: Callable[[_Result], object], progress: Progress = unreported
    ) -> None:
        """Another request, or closing the dialog, cancels it."""
        self._shell.errands.ask(self, request, done, progress=progress, failed=self._fail)

    def show_problem(self, problem: str) -> None:
        self.status.setText(problem)

    def _fail(self, error: Exception) -> None:
        self.show_problem(explanation(error) if isinstance(error, UserError) else "")
        if not isinstance(error, UserError):
            self._shell.report(error)
