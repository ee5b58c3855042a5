"""Stands in for the parts of the window until every feature asks for those that it needs."""

from typing import Any

from PySide6.QtCore import QObject

from workbench.gui.old_background import Background
from workbench.service.request import Resource


class _Changed:
    def __init__(self, desk, resources):
        self.desk, self.resources = desk, resources

    def connect(self, call):
        self.desk.window.shell.service.on_change(self.resources, call)

    def emit(self):
        self.desk.workspace.note_change()
        self.desk.window.shell.service.changed.emit(self.resources)


class Desk(QObject):
    def __init__(self, window, workspace):
        super().__init__(window)
        self.__dict__.update(
            window=window, workspace=workspace, background=Background(window), errands=Background(window)
        )
        self.__dict__.update(
            resources_changed=_Changed(self, ~Resource.IMPORTED), imported=_Changed(self, Resource.IMPORTED)
        )
        self.background.failed.connect(self.report)
        self.errands.failed.connect(self.report)
        self.job_changed.connect(self.background.cancel_all)

    def _owner(self, name):
        window = self.window
        return next(
            part for part in (window.shell, window.session, window.navigator, window.texts) if name in dir(part)
        )

    def __getattr__(self, name: str) -> Any:
        return getattr(self._owner(name), name)

    def __setattr__(self, name, value):
        setattr(self._owner(name), name, value)

    def drafter(self, engine_name=None):
        from dataclasses import replace

        from workbench.service.requests.drafts import drafter_for

        return drafter_for(self.workspace, replace(self.setup, engine=engine_name or self.setup.engine))

    def work(self, title, work, done):
        def end(then):
            self.progressed.emit(title, -1, 0)
            then()

        self.progressed.emit(title, 0, 0)
        self.errands.run(
            title,
            work,
            lambda result: end(lambda: done(result)),
            progress=lambda so_far, total: self.progressed.emit(title, so_far, total),
            failed=lambda error: end(lambda: self.report(error)),
        )
