"""The first screen: ways to start, and the jobs to go on with."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QPushButton, QWidget

from workbench.gui.features.models.best_models import BestModels
from workbench.gui.features.welcome.model_buttons import ModelButtons
from workbench.gui.features.welcome.recent_jobs import RecentJobs
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.layouts import NO_MARGINS, STRETCH, Stretched, add_parts, hbox, vbox
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.assignment import Assignment
from workbench.jobs.source_file import SourceFile
from workbench.shipped import RESOURCES, SAMPLES

_START_WIDTH, _PANEL_WIDTH, _MOST_HEIGHT = 350, 520, 560


class Welcome(QWidget):
    def __init__(self, window: Window, best: BestModels) -> None:
        super().__init__()
        self._session, self._commands = window.session, window.commands
        self.buttons: dict[str, QPushButton] = {}
        self.recent = RecentJobs(window.session)
        self.models = ModelButtons(best)
        self._heading = label(role="heading")
        self._steps = self._first_steps()
        self._compose()
        self.buttons["open"].setDefault(True)
        window.pages.addWidget(self)
        self._steps.hide()
        self.recent.listed.connect(self._show_panel)

    def _compose(self) -> None:
        for part in (self._steps, self.recent):
            part.setFixedWidth(_PANEL_WIDTH)
        setting_up = 12, label(tr("Set up"), "heading"), self._links()
        panel = vbox(self._heading, Stretched(self._steps), Stretched(self.recent), *setting_up, spacing=6)
        page = QWidget()
        page.setMaximumHeight(_MOST_HEIGHT)
        hbox(self._ways_to_start(), panel, on=page, spacing=64)
        hbox(STRETCH, page, STRETCH, on=self)

    def _ways_to_start(self) -> QWidget:
        icon, run = QLabel(), self._commands.run
        icon.setPixmap(QIcon(str(RESOURCES / "icon.svg")).pixmap(56))
        promise = tr("Translate, post-edit and inspect Arabic. Nothing leaves this computer.")
        formats = tr(
            "Or drop files here: Office, PDF, scans, Trados, memoQ, XLIFF, software strings, subtitles, HTML or text."
        )
        greeting = icon, label(tr("Arabic Workbench"), "title"), label(promise, "note", wrap=True)
        opening = self._button("open", tr("Open a document…"), partial(run, "open"))
        pasting = self._button("paste", tr("Paste text"), partial(run, "paste_job"))
        english = self._button("en", tr("English into Arabic"), partial(self._open_sample, "en"))
        arabic = self._button("ar", tr("Arabic into English"), partial(self._open_sample, "ar"))
        own_text = opening, pasting, label(formats, "note", wrap=True)
        manual = self._button("manual", tr("Tutorial and manual"), partial(run, "manual"), "link")
        samples = hbox(label(tr("Try a sample"), "heading"), STRETCH, manual), hbox(english, arabic)
        start = QWidget()
        start.setFixedWidth(_START_WIDTH)
        parts = *greeting, 12, *own_text, 12, *samples, 12, self.models, STRETCH
        vbox(*parts, on=start, margins=NO_MARGINS, spacing=8)
        return start

    def _first_steps(self) -> QFrame:
        """The steps of the work, shown in place of the list of jobs until there is one."""
        keys = self._commands.keys_of
        steps = {
            tr("Open a document"): tr("It is split into sentences, and each gets a draft from your memory or a model."),
            tr("Correct and confirm"): tr(
                "{keys} stores a sentence in the memory and goes on. Every keystroke is saved.", keys=keys("confirm")
            ),
            tr("Inspect any Arabic word"): tr("Its vowels, clitics, lemma and meaning are under the text as you work."),
            tr("Export"): tr("The translation keeps the original's format and layout, mirrored for Arabic."),
        }
        frame = QFrame()
        frame.setObjectName("card")
        column = vbox(STRETCH, on=frame, margins=(24, 8, 24, 8))
        for number, (title, text) in enumerate(steps.items(), 1):
            step = QGridLayout()
            step.setHorizontalSpacing(16)
            step.setVerticalSpacing(2)
            step.addWidget(label(str(number), "step"), 0, 0, 2, 1, Qt.AlignmentFlag.AlignTop)
            step.addWidget(label(title, "strong"), 0, 1)
            step.addWidget(label(text, "note", wrap=True), 1, 1)
            step.setColumnStretch(1, 1)
            add_parts(column, step, STRETCH)
        return frame

    def _links(self) -> QGridLayout:
        links = {
            "import_memory": tr("Import a translation memory…"),
            "import_terms": tr("Import terms…"),
            "align": tr("Align an old translation…"),
            "models": tr("Models and lexicons…"),
        }
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        for at, (command, text) in enumerate(links.items()):
            link = self._button(command, text, partial(self._commands.run, command), "link")
            grid.addWidget(link, *divmod(at, 2), Qt.AlignmentFlag.AlignLeading)
        return grid

    def _button(self, name: str, text: str, clicked: Callable[[], object], role: str = "large") -> QPushButton:
        button = self.buttons[name] = QPushButton(text, autoDefault=True)
        button.setProperty("role", role)
        button.clicked.connect(lambda: clicked())
        return button

    def _show_panel(self) -> None:
        has_jobs = bool(self.recent.cards)
        self._heading.setText(tr("Recent jobs") if has_jobs else tr("How it works"))
        self.recent.setVisible(has_jobs)
        self._steps.setVisible(not has_jobs)
        if self.isVisible():
            (self.recent if has_jobs else self.buttons["open"]).setFocus()

    def _open_sample(self, language: str) -> None:
        self._session.open(Assignment([SourceFile.at(SAMPLES / f"sample.{language}.txt")]))
