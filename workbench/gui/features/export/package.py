"""What an agency's files bring: the memories and termbases of a package, and its own matches."""

from collections.abc import Callable

from workbench.clients import is_named
from workbench.documents.document import Leverage
from workbench.errors import UserError
from workbench.gui.window import Window
from workbench.gui.wording import explanation, tr
from workbench.jobs.enclosures import TAKEN, are_taken
from workbench.jobs.filtering import Filter
from workbench.service.requests import enclosures


class AgencyFiles:
    def __init__(self, window: Window) -> None:
        self._window, self._session = window, window.session
        self._command = window.commands.add("enclosures", tr("Import the package's memories and terms"), self._take)
        self._session.opened.connect(self._look)
        self._offer_filter(tr("In the file: 100% and better"), lambda found: found.percent >= 100)
        self._offer_filter(tr("In the file: fuzzy matches"), lambda found: 0 < found.percent < 100)
        self._offer_filter(tr("In the file: machine translation"), lambda found: found.is_machine)

    def _offer_filter(self, title: str, admits: Callable[[Leverage], bool]) -> None:
        self._window.filter_bar.offer(title, Filter(condition=lambda each: each.leverage and admits(each.leverage)))

    def _look(self) -> None:
        job = self._session.job
        if not are_taken(job.settings) and any(
            name.lower().endswith((".sdlppx", ".sdlrpx")) for name in job.file_names.values()
        ):
            self._session.background.ask(self, enclosures.names(self._session.path), self._propose)

    def _propose(self, names: list[str]) -> None:
        banner, client = self._window.banner, self._session.client
        message = tr("The package has memories or termbases: {names}.", names=", ".join(names))
        if names and is_named(client):
            banner.propose(message, self._command)
        elif names:
            advice = tr("Choose the job's client first, so that the package's memories serve no other.")
            banner.propose(f"{message} {advice}", self._window.commands.actions["client"])

    def _take(self) -> None:
        session, job = self._session, self._session.job

        def tell(imported: enclosures.Imported) -> None:
            if session.has_job and session.job is job:
                session.shell.attempt(lambda: job.configure(**{TAKEN: job.client}))
            counts = {"units": imported.units, "terms": imported.terms}
            session.shell.say(tr("Imported from the package. Units: {units}. Terms: {terms}.", **counts))
            if imported.problems:
                session.shell.report(UserError("{problem}", problem=" ".join(map(explanation, imported.problems))))

        self._window.banner.hide()
        session.shell.work(tr("Importing"), enclosures.take(session.path), tell)
