"""The first screen: ways to start, and the jobs to go on with."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QIcon
from PySide6.QtWidgets import QHBoxLayout, QLabel, QMessageBox, QPushButton, QVBoxLayout, QWidget

from workbench.gui.cards import Card, CardList, Line
from workbench.gui.controls import label, message_box
from workbench.gui.keys import bindings
from workbench.gui.window import Window
from workbench.gui.wording import date_and_time, interface_language, pair_name, tr
from workbench.jobs.jobs import JobSummary
from workbench.jobs.opening import Request
from workbench.jobs.source_file import SourceFile
from workbench.shipped import RESOURCES

ORDER = 1


class Welcome(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._desk = desk = window.desk
        self.recent = CardList(desk.look, tr("Your jobs will be listed here, and will reopen where you left them."))
        self.recent.setAccessibleName(tr("Recent jobs"))
        self.recent.chosen.connect(lambda job: desk.reopen(job.path))
        delete = QAction(tr("Delete this job…"), self.recent, shortcutContext=Qt.ShortcutContext.WidgetShortcut)
        delete.setShortcuts(bindings("Del"))
        delete.triggered.connect(self._ask_to_delete)
        self.recent.addAction(delete)
        self.recent.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.buttons = {
            "open": _button(tr("Open a document…"), partial(window.commands.run, "open")),
            "paste": _button(tr("Paste text"), partial(window.commands.run, "paste_job")),
            "en": _button(tr("Sample: English into Arabic"), partial(self._open_sample, "en")),
            "ar": _button(tr("Sample: Arabic into English"), partial(self._open_sample, "ar")),
        }
        self.buttons["open"].setDefault(True)
        self._compose()
        window.pages.addWidget(self)
        desk.job_changed.connect(self._list_jobs)
        desk.resources_changed.connect(self._list_jobs)
        self._list_jobs()

    def _compose(self) -> None:
        icon = QLabel()
        icon.setPixmap(QIcon(str(RESOURCES / "icon.svg")).pixmap(56))
        start, recent, row = QVBoxLayout(), QVBoxLayout(), QHBoxLayout(self)
        start.addStretch(2)
        start.addWidget(icon)
        start.addWidget(label(tr("Arabic Workbench"), "title"))
        start.addWidget(
            label(tr("Translate, post-edit and inspect Arabic. Nothing leaves this computer."), "note", wrap=True)
        )
        for name, button in self.buttons.items():
            start.addSpacing(18 if name in ("open", "en") else 2)
            start.addWidget(button)
        start.addSpacing(14)
        formats = tr(
            "Or drop files here: Word, PowerPoint, Excel, Trados, memoQ, Phrase, XLIFF, PO, subtitles, HTML or text."
        )
        start.addWidget(label(formats, "note", wrap=True))
        start.addStretch(3)
        recent.addStretch(1)
        recent.addWidget(label(tr("Recent jobs"), "heading"))
        recent.addWidget(self.recent, 6)
        recent.addStretch(1)
        for stretch, column in ((4, None), (6, start), (1, None), (9, recent), (4, None)):
            row.addLayout(column, stretch) if column else row.addStretch(stretch)

    def _list_jobs(self) -> None:
        if not self._desk.has_job:
            self._desk.errands.run("recent jobs", lambda _: self._desk.workspace.jobs.recent(), self._show_jobs)

    def _show_jobs(self, jobs: list[JobSummary]) -> None:
        self.recent.show_cards(list(map(_card, jobs)))
        self.recent.setCurrentRow(0)
        if self.isVisible():
            (self.recent if jobs else self.buttons["open"]).setFocus()

    def _open_sample(self, language: str) -> None:
        self._desk.open(Request([SourceFile.at(RESOURCES / "samples" / f"sample.{language}.txt")]))

    def _ask_to_delete(self) -> None:
        if job := self.recent.current_value:
            box = message_box(
                self, tr("Delete the job {name}? Its files and the memory are not touched.", name=job.name)
            )
            delete = box.addButton(tr("Delete"), QMessageBox.ButtonRole.DestructiveRole)
            box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
            delete.clicked.connect(lambda: self._desk.attempt(lambda: self._desk.workspace.jobs.delete(job.path)))
            delete.clicked.connect(self._list_jobs)
            box.open()


def _button(text: str, clicked: Callable[[], object]) -> QPushButton:
    button = QPushButton(text, autoDefault=True)
    button.setMinimumHeight(36)
    button.clicked.connect(lambda: clicked())
    return button


def _card(job: JobSummary) -> Card:
    done = tr("{done} of {total} words done", done=job.tally.done_words, total=job.tally.words)
    facts = "  ·  ".join(filter(None, [pair_name(job.languages), job.memory_name, done]))
    return Card(
        [Line(facts, interface_language(), colour="muted", scale=0.86)],
        title=job.name,
        hint=date_and_time(job.changed),
        value=job,
        title_colour="text",
    )


install = Welcome
