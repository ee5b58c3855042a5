"""What an agency's files bring: the instructions, memories and termbases of a package, and its own matches."""

from collections.abc import Callable
from textwrap import shorten

from PySide6.QtWidgets import QPlainTextEdit

from workbench.clients import is_named
from workbench.documents.document import Leverage
from workbench.errors import UserError
from workbench.gui.messages import Bar
from workbench.gui.text.tooltips import tooltip
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.window import Window
from workbench.gui.wording import explanation, tr
from workbench.jobs.enclosures import TAKEN, are_taken
from workbench.jobs.filtering import Filter
from workbench.jobs.inner_files import is_package
from workbench.service.requests import enclosures

_MOST_SHOWN = 400


class AgencyFiles:
    def __init__(self, window: Window) -> None:
        self._window, self._session = window, window.session
        self._command = window.commands.add("enclosures", tr("Import the package's memories and terms"), self._take)
        window.commands.add("agency_instructions", tr("The agency's instructions…"), self._ask_instructions)
        self.bar = Bar()
        self.bar.shown.connect(window.banner.shown)
        window.add_bar(self.bar)
        self._session.job_changed.connect(self.bar.hide)
        self._session.opened.connect(self._look)
        self._offer_filter(tr("In the file: 100% and better"), lambda found: found.percent >= 100)
        self._offer_filter(tr("In the file: fuzzy matches"), lambda found: 0 < found.percent < 100)
        self._offer_filter(tr("In the file: machine translation"), lambda found: found.is_machine)

    def _offer_filter(self, title: str, admits: Callable[[Leverage], bool]) -> None:
        self._window.filter_bar.offer(title, Filter(condition=lambda each: each.leverage and admits(each.leverage)))

    def _look(self) -> None:
        if any(map(is_package, self._session.job.file_names.values())):
            self._session.background.ask(self, enclosures.contents(self._session.path), self._propose)

    def _propose(self, contents: enclosures.Contents) -> None:
        lines, command = [], None
        if contents.instructions:
            lines.append(tr("The agency writes: {text}", text=shorten(contents.instructions, _MOST_SHOWN)))
        if contents.is_ban_heeded:
            lines.append(tr("This seems to forbid machine translation, so it is off. File → This job can turn it on."))
        if contents.names and not are_taken(self._session.job.settings):
            lines.append(tr("The package has memories or termbases: {names}.", names=", ".join(contents.names)))
            command = self._command
            if not is_named(self._session.client):
                lines[-1] += " " + tr("Choose the job's client first, so that the package's memories serve no other.")
                command = self._window.commands.actions["client"]
        if lines:
            self.bar.message.setToolTip(tooltip(contents.instructions))
            self.bar.propose("\n".join(lines), command)

    def _ask_instructions(self) -> None:
        self._session.background.ask(self._ask_instructions, enclosures.contents(self._session.path), self._show_all)

    def _show_all(self, contents: enclosures.Contents) -> None:
        earlier = contents.earlier and tr("In an earlier package: {text}", text=contents.earlier)
        if not (told := f"{contents.instructions}\n\n{earlier}".strip()):
            self._session.shell.say(tr("This job has no package with instructions in it."))
            return
        text = QPlainTextEdit(told, readOnly=True, tabChangesFocus=True)
        text.setAccessibleName(tr("The agency's instructions"))
        dialog = Dialog(self._window, text.accessibleName(), text)
        dialog.add_buttons(None)
        dialog.resize(640, 400)
        dialog.open()

    def _take(self) -> None:
        session, job = self._session, self._session.job

        def tell(imported: enclosures.Imported) -> None:
            if session.has_job and session.job is job:
                session.shell.attempt(lambda: job.configure(**{TAKEN: job.client}))
            counts = {"units": imported.units, "terms": imported.terms}
            session.shell.say(tr("Imported from the package. Units: {units}. Terms: {terms}.", **counts))
            if imported.problems:
                session.shell.report(UserError("{problem}", problem=" ".join(map(explanation, imported.problems))))

        self.bar.hide()
        session.shell.work(tr("Importing"), enclosures.take(session.path), tell)
