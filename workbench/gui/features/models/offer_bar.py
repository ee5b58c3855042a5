"""The bar that offers the best model over the starter's drafts, follows its download, and offers the next best."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from workbench.gui.features.models.best_models import BestModels
from workbench.gui.features.models.installation import Installation
from workbench.gui.widgets.controls import label, tool_button
from workbench.gui.widgets.layouts import Stretched, hbox
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.job import Change
from workbench.jobs.segment import FROM_STARTER
from workbench.service.request import Resource
from workbench.service.requests.models import Download
from workbench.text.languages import LanguagePair

_Choice = tuple[str, Callable[[], object]]
"""A button's text, and what it does."""


class OfferBar(QFrame):
    """Unlike the banner it stays while the translator works. Its keyboard route is Models and lexicons."""

    def __init__(self, window: Window, best: BestModels, installation: Installation) -> None:
        super().__init__()
        self._shell, self._session = window.shell, window.session
        self._best, self._installation = best, installation
        self._starter_has_drafted = False
        self._handlers: list[Callable[[], object] | None] = []
        self.message = label(wrap=True)
        self.buttons = self.accept, self.again, self.dismiss = [tool_button("") for _ in range(3)]
        self.accept.setObjectName("accept")
        for at, button in enumerate(self.buttons):
            button.clicked.connect(lambda _=False, at=at: self._press(at))
        hbox(Stretched(self.message), *self.buttons, on=self, margins=(12, 3, 6, 3))
        self.setObjectName("banner")
        self.setProperty("proposal", True)
        self.hide()
        window.add_bar(self)
        best.changed.connect(self._show)
        installation.progressed.connect(self._show)
        self._session.job_changed.connect(self._start_afresh)
        # Another engine, or none, may now draft the job.
        self._shell.service.on_change(Resource.SETUP, self._start_afresh)
        self._session.segments_changed.connect(self._follow)

    def _start_afresh(self) -> None:
        self._starter_has_drafted = False
        self._show()

    def _follow(self, change: Change) -> None:
        if not self._starter_has_drafted and any(each.origin == FROM_STARTER for each in change.new):
            self._starter_has_drafted = True
            self._show()

    def _show(self) -> None:
        best, languages = self._best, self._session.job.languages if self._starter_has_drafted else None
        if best.failure:
            self._show_failure(best.failure[1], best.next_best())
        elif best.coming():
            promise = tr("You can go on working. Drafts that you have not touched will be made again.")
            self._say(f"{self._installation.state[0]}. {promise}", dismiss=(tr("Stop"), self._installation.cancel))
        elif languages and languages in best.wanted and not self._shell.preferences.contains(_declined(languages)):
            download = best.wanted[languages][0]
            message = tr(
                "These drafts are by the small built-in model. {name} translates much better, also on this computer.",
                name=download.name,
            )
            self._say(message, self._getting(download), dismiss=(tr("No, thanks"), partial(self._decline, languages)))
        else:
            self.hide()

    def _show_failure(self, failed: Download, other: Download | None) -> None:
        message = tr("{name} could not be added.", name=failed.name)
        if other:
            message += " " + tr("The next best model is {name}.", name=other.name)
        again, dismiss = (tr("Try again"), partial(self._best.get, failed)), (tr("Dismiss"), self._best.forget_failure)
        self._say(message, self._getting(other) if other else None, again, dismiss)

    def _getting(self, download: Download) -> _Choice:
        return tr("Download it ({size} MB)", size=download.megabytes), partial(self._best.get, download)

    def _decline(self, languages: LanguagePair) -> None:
        self._shell.preferences.setValue(_declined(languages), True)
        self._shell.say(tr("Better models are under Tools, Models and lexicons."))
        self._show()

    def _say(
        self, message: str, accept: _Choice | None = None, again: _Choice | None = None, dismiss: _Choice | None = None
    ) -> None:
        self.message.setText(message)
        self._handlers = [choice[1] if choice else None for choice in (accept, again, dismiss)]
        for button, choice in zip(self.buttons, (accept, again, dismiss), strict=True):
            button.setText(choice[0] if choice else "")
            button.setVisible(bool(choice))
        self.show()

    def _press(self, at: int) -> None:
        if handler := self._handlers[at]:
            handler()


def _declined(languages: LanguagePair) -> str:
    return f"models/declined-{languages}"
