"""Reading the rest of a PDF or a scan while the translator works, under a bar that stays until it is all read."""

from functools import partial

from PySide6.QtWidgets import QFrame

from workbench.errors import UserError
from workbench.gui.features.source.page_view import PageView
from workbench.gui.widgets.controls import advance, label, progress_bar, tool_button
from workbench.gui.widgets.layouts import Stretched, hbox
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs import unread
from workbench.jobs.store import PageCounts
from workbench.progress import Stepwise
from workbench.service.requests import paged

_STOPPED = "reading_stopped"
"""The name of a job's setting."""
# An instalment lays out all the pages before it again, so they grow with the job.
_GROWTH = 1.5


class ReadingBar(QFrame):
    def __init__(self, window: Window, view: PageView) -> None:
        super().__init__()
        self._shell, self._session = window.shell, window.session
        self._places, self._view = window.places, view
        self._is_stopped = False
        self.message, self.button, self._bar = label(wrap=True), tool_button(""), progress_bar(tr("Progress"), 140)
        action = window.commands.add("read_on", tr("Stop or resume reading the pages"), self._switch)
        self.button.setObjectName("accept")
        self.button.clicked.connect(action.trigger)
        hbox(Stretched(self.message), self._bar, self.button, on=self, margins=(12, 3, 6, 3))
        self.setObjectName("banner")
        self.setProperty("proposal", True)
        self.hide()
        window.add_bar(self)
        self._session.job_changed.connect(self.hide)
        self._session.opened.connect(self._begin)

    def _begin(self) -> None:
        self._is_stopped = bool(self._session.job.settings.get(_STOPPED))
        self._go_on()

    def _switch(self) -> None:
        if self.isHidden():
            self._shell.say(tr("There are no pages left to read."))
            return
        self._session.job.configure(**{_STOPPED: not self._is_stopped})
        self._is_stopped = not self._is_stopped
        self._go_on()

    def _go_on(self) -> None:
        """When it is stopped, the pages that have been read still come into the job."""
        session = self._session
        session.background.cancel(self)
        files = session.job.store.unread()
        self.setVisible(bool(files))
        if not files:
            return
        file, pages = next(iter(files.items()))
        self._show(file, pages)
        if session.slices.is_busy(self):
            return
        # The last page read waits for the next, into which its text may run.
        is_due = pages.read - 1 >= (
            pages.shown + 1 if self._is_stopped else max(pages.shown + 1, pages.shown * _GROWTH)
        )
        if is_due or pages.read == pages.total:
            request = paged.instalment(session.path, session.setup, file)
            session.background.ask(self, request, self._take, failed=self._give_up)
        elif not self._is_stopped:
            session.background.ask(
                self, paged.more_pages(session.path, file), partial(self._keep, file), failed=self._fail
            )

    def _keep(self, file: int, pages: list[bytes]) -> None:
        try:
            self._session.job.store.add_pages(file, pages)
        except UserError as error:
            self._give_up(error)
        else:
            self._go_on()

    def _take(self, instalment: unread.Instalment) -> None:
        def taking() -> Stepwise[UserError | None]:
            try:
                yield from unread.take(self._session.job, instalment)
            except UserError as error:
                return error
            return None

        def taken(error: UserError | None) -> None:
            self._places.read()
            self._view.reload()
            self._give_up(error) if error else self._go_on()

        self._session.slices.run(self, taking(), taken)

    def _fail(self, error: Exception) -> None:
        """A page could not be read. Those before it are still wanted."""
        self._give_up(error)
        self._go_on()

    def _give_up(self, error: Exception) -> None:
        self._is_stopped = True
        self._show(*next(iter(self._session.job.store.unread().items())))
        self._shell.report(error)

    def _show(self, file: int, pages: PageCounts) -> None:
        name = self._session.job.file_names[file]
        if self._is_stopped:
            said = tr(
                "Only {shown} of the {total} pages of {name} are in this job.",
                shown=pages.shown,
                total=pages.total,
                name=name,
            )
        else:
            said = tr(
                "Reading {name}: page {page} of {total}. You can work meanwhile.",
                name=name,
                page=min(pages.read + 1, pages.total),
                total=pages.total,
            )
        self.message.setText(said)
        self.button.setText(tr("Read the rest") if self._is_stopped else tr("Stop"))
        self._bar.setVisible(not self._is_stopped)
        advance(self._bar, pages.read, pages.total)
