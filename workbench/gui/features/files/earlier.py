"""What a new job could draw on: the work on an earlier version of its document, or a client's memory and terms."""

from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.service.requests import jobs


class Earlier:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._session = session = window.session
        title = tr("Reuse an earlier version's work")
        self._reuse = window.commands.add(
            "reuse", title, lambda: session.replace(jobs.reuse_earlier(session.path)), "Ctrl+U"
        )
        session.opened.connect(self._look_back)

    def _look_back(self) -> None:
        if self._window.navigator.is_first_sitting:
            self._session.background.ask(self, jobs.earlier_likeness(self._session.path), self._propose_reuse)

    def _propose_reuse(self, earlier: jobs.Likeness | None) -> None:
        if earlier and self._window.banner.isHidden():
            message = tr(
                "This looks like a new version of {name}. Segments unchanged: {kept} of {total}.",
                name=earlier.name,
                kept=earlier.shared,
                total=len(self._session.job.segments),
            )
            self._window.banner.propose(message, self._reuse)
        elif self._session.client is None:
            self._session.background.ask(self, jobs.clients(), self._propose_client)

    def _propose_client(self, memories: list[str]) -> None:
        if len(memories) > 1 and self._window.banner.isHidden():
            message = tr("This job has no client yet, so it uses no client's memory or terms.")
            self._window.banner.propose(message, self._window.commands.actions["client"])
