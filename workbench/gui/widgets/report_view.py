"""Any report, in a dialog that asks the service for it and can save it as a page."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QScrollArea, QWidget

from workbench.evaluation.charts import Ink, Style
from workbench.evaluation.page import page
from workbench.evaluation.report import Bars, Curves, Report, Text
from workbench.gui.look import Look
from workbench.gui.session import Session
from workbench.gui.widgets.controls import advance, label, progress_bar
from workbench.gui.widgets.dialogs import ask_destination
from workbench.gui.widgets.layouts import Stretched, add_parts, hbox, vbox
from workbench.gui.widgets.problems import AskingDialog, showing
from workbench.gui.wording import explanation, interface_language, is_mirrored, tr
from workbench.progress import Stepwise
from workbench.service.request import Request
from workbench.storage.files import write_file
from workbench.text.script import FSI, PDI

_Result = TypeVar("_Result")
_SERIES_COLOURS = ("accent", "warning", "machine", "danger", "good", "chip", "muted")


def say(text: Text) -> str:
    return text if isinstance(text, str) else explanation(text)


class ReportDialog(AskingDialog):
    def __init__(self, parent: QWidget, session: Session, title: str, *controls: QWidget) -> None:
        """Call `make` to fill it, and again whenever one of the `controls` changes."""
        super().__init__(parent, session.shell, title)
        self.session = session
        self.report: Report | None = None
        self._progress = progress_bar(tr("Progress"), 140)
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setAccessibleName(title)
        self.add(hbox(*controls, Stretched(self.status), self._progress), self._scroll)
        self.add_buttons(None)
        self._needing_report = [self.add_action(tr("Save as a web page…"), self._ask_to_save)]
        self.finished.connect(lambda: session.slices.cancel(self))
        self.resize(820, 680)
        self._scroll.setFocus()

    def make(self, request: Request[Report]) -> None:
        self.work(request, self.show_report)

    def work(self, request: Request[_Result], done: Callable[[_Result], object]) -> None:
        """Empty the dialog, and show progress until `done` shows a report."""
        self.show_report(None, tr("Working…"))
        self._progress.setRange(0, 0)
        self._progress.show()
        self.ask(request, done, partial(advance, self._progress))

    def show_problem(self, problem: str) -> None:
        self.show_report(None, problem)

    def show_report(self, report: Report | None, status: str = "") -> None:
        self.report = report
        self.status.setText(status)
        self._progress.hide()
        for button in self._needing_report:
            button.setEnabled(report is not None)
        sheet = QWidget()
        column = vbox(on=sheet, margins=(18, 12, 18, 12))
        column.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.session.slices.cancel(self)
        self._scroll.setWidget(sheet)
        sheet.setAutoFillBackground(False)
        if report:
            self.session.slices.run(self, _lay_out(report, column, self._shell.look))

    def _ask_to_save(self) -> None:
        assert self.report
        data = page(self.report, say, interface_language())

        def save(path: Path) -> None:
            if self.session.has_job:
                self.session.job.refuse_original(path)
            write_file(path, data)
            self.status.setText(tr("Saved as {name}.", name=path.name))

        ask_destination(self, self._shell, tr("Save as a web page"), Path("report.html"), showing(self.status, save))


class Chart(QWidget):
    """A chart that is drawn afresh at each width, so that its lettering stays one size."""

    def __init__(self, chart: Bars | Curves, look: Look) -> None:
        super().__init__()
        self._chart, self._look = chart, look
        self._renderer = QSvgRenderer(self)
        self.setAccessibleName(say(chart.title))
        self._draw(self.minimumSizeHint().width())

    def minimumSizeHint(self) -> QSize:
        return QSize(320, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._draw(self.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            self._renderer.render(painter, QRectF(self.rect()))

    def _draw(self, width: int) -> None:
        colours = self._look.colours
        ink = Ink(colours.text, colours.line, tuple(getattr(colours, name) for name in _SERIES_COLOURS))
        self._renderer.load(self._chart.svg(say, Style(width, ink, is_mirrored())).encode())
        self.setFixedHeight(self._renderer.defaultSize().height())


def _lay_out(report: Report, column: QBoxLayout, look: Look) -> Stepwise[None]:
    """Lay the report out a row at a time, since a long report has hundreds of labels."""
    column.addWidget(label(say(report.title), "title", wrap=True))
    for finding in report.findings:
        column.addWidget(label(say(finding), wrap=True))
    for section in report.sections:
        add_parts(column, 14, label(say(section.heading), "heading", wrap=True))
        if section.rows:
            column.addLayout(grid := QGridLayout())
            yield from _lay_out_table(section.rows, grid, look)
        for chart in section.telling_charts:
            add_parts(column, label(say(chart.title), "note"), Chart(chart, look))
            yield
        for note in section.notes:
            column.addWidget(label(say(note), "note", wrap=True))


def _lay_out_table(rows: Sequence[Sequence[Text]], grid: QGridLayout, look: Look) -> Stepwise[None]:
    grid.setContentsMargins(0, 0, 0, 6)
    grid.setVerticalSpacing(3)
    for row, cells in enumerate(rows):
        for column, text in enumerate(cells):
            cell = label(f"{FSI}{say(text)}{PDI}", "" if row else "note")
            side = Qt.AlignmentFlag.AlignTrailing if column else Qt.AlignmentFlag.AlignLeading
            grid.addWidget(cell, 2 * row, column, side)
        rule = QFrame()
        rule.setFixedHeight(1)
        rule.setStyleSheet(f"background: {look.colours.line}")
        grid.addWidget(rule, 2 * row + 1, 0, 1, len(cells))
        yield
