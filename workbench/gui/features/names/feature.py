"""The list of names, and keeping untouched drafts up with each spelling that the translator corrects."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, QTimer

from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.job import Change
from workbench.service.request import Resource
from workbench.service.requests import names


class Names(QObject):
    """Its changes are no steps of their own: undoing the confirmation that taught a spelling takes them back."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        self._known: Mapping[str, str] = {}
        # A confirmation is sent to the service only after the job has told of it.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._catch_up)
        self._session.opened.connect(self._begin)
        self._session.segments_changed.connect(self._follow)
        window.shell.service.on_change(Resource.NAMES | Resource.SETUP, self._soon.start)
        window.commands.add("names", tr("Names in this job…"), self._show)

    def _show(self) -> None:
        from workbench.gui.features.names.dialog import NamesDialog

        self._session.when_saved(lambda: NamesDialog(self._window).open())

    def _begin(self) -> None:
        self._known = {}
        self._soon.start()

    def _follow(self, change: Change) -> None:
        if any(each.state.is_confirmed for each in (*change.old, *change.new)):
            self._soon.start()

    def _catch_up(self) -> None:
        if (session := self._session).has_job:
            session.background.ask(self, names.respelled(session.path, session.setup, self._known), self._take)

    def _take(self, respelled: names.Respelled) -> None:
        self._known = respelled.spellings
        if drafts := respelled.drafts:
            self._session.take_drafts([old for old, _ in drafts], [new for _, new in drafts])
