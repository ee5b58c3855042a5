"""Exporting the open job as TMX."""

from pathlib import Path

from workbench.gui.widgets.dialogs import ask_destination
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.service.requests.alignment import job_as_tmx


class JobTmx:
    def __init__(self, window: Window) -> None:
        self._window, self._shell, self._session = window, window.shell, window.session
        window.commands.add("export_tmx", tr("Export the job as TMX…"), self._ask_where)

    def write(self, path: Path) -> None:
        def tell(count: int) -> None:
            self._shell.say(tr("Pairs written to {name}: {count}", name=path.name, count=count))

        request = job_as_tmx(self._session.path, path)
        self._session.when_saved(lambda: self._shell.work(tr("Exporting"), request, tell))

    def _ask_where(self) -> None:
        suggestion = Path(f"{Path(self._session.job.name).stem}.tmx")
        ask_destination(self._window, self._shell, tr("Save as TMX"), suggestion, self.write)
