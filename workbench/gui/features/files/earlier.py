"""What a new job could draw on: the work on an earlier version of its document, or a client's memory and terms."""

from workbench.clients import is_named
from workbench.gui.widgets.controls import literal
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.service.requests import jobs


class Earlier:
    """A job takes no client unasked. The banner proposes one, and one key agrees."""

    def __init__(self, window: Window) -> None:
        self._window, self._session = window, window.session
        self._client: str | None = None
        """The client that is proposed by itself, with no earlier version."""
        self._agree = window.commands.add("reuse", tr("Reuse an earlier version's work"), self._take, "Ctrl+U")
        self._session.opened.connect(self._look_back)

    def _look_back(self) -> None:
        self._client = None
        if self._window.navigator.is_first_sitting:
            self._session.background.ask(self, jobs.proposal(self._session.path), self._propose)

    def _propose(self, proposal: jobs.Proposal | None) -> None:
        banner = self._window.banner
        if not banner.isHidden():
            return
        if proposal and proposal.earlier:
            name, client = proposal.earlier, proposal.client
            message = tr(
                "This looks like a new version of {name}. Segments unchanged: {kept} of {total}.",
                name=name,
                kept=proposal.shared,
                total=len(self._session.job.segments),
            )
            whose = [tr("That job is for {client}.", client=client)] if client else []
            banner.propose(" ".join([message, *whose]), self._agree)
        elif proposal:
            self._client = client = proposal.client
            message = tr("This job has no client yet. Other jobs from its folder are for {client}.", client=client)
            banner.propose(message, self._agree)
            choose = literal(tr("Choose {client}", client=client))
            banner.accept.setText(f"{choose}   {self._window.commands.keys_of('reuse')}")
        elif not is_named(self._session.client):
            self._session.background.ask(self, jobs.clients(), self._propose_choosing)

    def _propose_choosing(self, memories: list[str]) -> None:
        if len(memories) > 1 and self._window.banner.isHidden():
            message = tr("This job has no client yet, so it uses no client's memory or terms.")
            self._window.banner.propose(message, self._window.commands.actions["client"])

    def _take(self) -> None:
        if self._client:
            self._session.configure(memory=self._client)
        else:
            self._session.replace(jobs.reuse_earlier(self._session.path))
