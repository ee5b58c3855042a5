"""What a new job could draw on: the work on an earlier version of its document, or a client's memory and terms."""

from workbench.errors import UserError
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.earlier import EarlierVersion, earlier_version, reuse

_LANE = "earlier version"


class Earlier:
    def __init__(self, window: Window) -> None:
        self._window, self._desk = window, window.desk
        self._reuse = window.commands.add(
            "reuse", tr("Reuse an earlier version's work"), self._find_and_reuse, "Ctrl+U"
        )
        self._desk.job_changed.connect(self._look_back)

    def _look_back(self) -> None:
        desk = self._desk
        if desk.has_job and desk.is_first_sitting:
            job = desk.job
            desk.background.run(_LANE, lambda _: earlier_version(desk.workspace.jobs, job), self._propose)

    def _propose(self, earlier: EarlierVersion | None) -> None:
        job, banner = self._desk.job, self._window.banner
        if not banner.isHidden():
            return
        if earlier:
            message = tr(
                "This looks like a new version of {name}. Segments unchanged: {kept} of {total}.",
                name=earlier.summary.name,
                kept=earlier.shared,
                total=len(job.segments),
            )
            banner.propose(message, self._reuse)
        elif job.memory_name is None and len(self._desk.workspace.memories.names()) > 1:
            message = tr("This job has no client yet, so it uses no client's memory or terms.")
            banner.propose(message, self._window.commands.actions["client"])

    def _find_and_reuse(self) -> None:
        desk, job = self._desk, self._desk.job

        def take(earlier: EarlierVersion | None) -> None:
            if earlier is None:
                raise UserError("No recent job holds an earlier version of this document.")
            revision = reuse(job, earlier)
            desk.resources_changed.emit()
            desk.imported.emit()
            desk.follow_revision(revision)

        desk.background.run(
            _LANE, lambda _: earlier_version(desk.workspace.jobs, job), lambda found: desk.attempt(lambda: take(found))
        )
