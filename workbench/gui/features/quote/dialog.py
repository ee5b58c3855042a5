"""The dialog that shows a job's words by match band."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from workbench.gui.session import Session
from workbench.gui.widgets.activity import Activity, button
from workbench.gui.widgets.controls import choice, label
from workbench.gui.widgets.dialogs import Dialog, ask_destination
from workbench.gui.widgets.layouts import Stretched, hbox
from workbench.gui.wording import tr
from workbench.jobs.word_counts import TOTAL, Band, Counts
from workbench.service.requests import quote

_ROW_HEIGHT = 28


class QuoteDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Analysis for a quote"))
        self._shell, self._job = session.shell, session.job
        self._analysis: Sequence[Counts] = ()
        self.files = choice(tr("File"))
        self.table = QTableWidget(len(Band) + 1, 5)
        self.activity = Activity(self._shell)
        self.export_button = button(tr("Export…"), self._shell, self._ask_export)
        self.export_button.setEnabled(False)
        self._compose()
        self.files.currentIndexChanged.connect(self._show)
        self.activity.run(tr("Analysing"), quote.analyse(session.path), self._take)

    def export(self, path: Path) -> None:
        self._job.refuse_original(path)
        message = tr("Written to {name}.", name=path.name)
        self.activity.run(tr("Exporting"), quote.export(self._analysis, path), lambda _: self.activity.say(message))

    def reject(self) -> None:
        self.activity.abandon()
        super().reject()

    def _compose(self) -> None:
        table = self.table
        table.setAccessibleName(self.windowTitle())
        table.setHorizontalHeaderLabels([tr("Match"), tr("Segments"), tr("Words"), tr("Characters"), tr("% of words")])
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.horizontalHeader().setSectionsClickable(False)
        table.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        table.verticalHeader().hide()
        table.setShowGrid(False)
        table.setTabKeyNavigation(False)
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        table.setMinimumSize(600, _ROW_HEIGHT * (table.rowCount() + 1) + 6)
        for column in range(table.columnCount()):
            if heading := table.horizontalHeaderItem(column):
                heading.setTextAlignment(_alignment(column))
        foot = hbox(Stretched(self.activity), self.export_button, button(tr("Close"), self._shell, self.reject))
        note = tr("Against the memory as it is now, so segments that you have confirmed count as matches.")
        self.add(self.files, table, label(note, "note", wrap=True), foot)
        self.setMinimumSize(self.column.minimumSize())

    def _take(self, analysis: Sequence[Counts]) -> None:
        self._analysis = analysis
        shown = [analysis[-1], *analysis[:-1]] if len(analysis) > 2 else analysis[:1]
        for counts in shown:
            self.files.addItem(counts.name or tr("All files"), analysis.index(counts))
        self.export_button.setEnabled(True)
        self.export_button.setFocus()

    def _show(self) -> None:
        names = {
            Band.LOCKED.value: tr("Locked"),
            Band.REPETITION.value: tr("Repetitions"),
            Band.NEW.value: tr("No match"),
            TOTAL: tr("Total"),
        }
        for row, (name, *counts, share) in enumerate(self._analysis[self.files.currentData()].lines()):
            for column, text in enumerate([names.get(name, name), *(f"{count:,}" for count in counts), f"{share:.1f}"]):
                item, font = QTableWidgetItem(text), self.table.font()
                font.setBold(name == TOTAL)
                item.setFont(font)
                item.setTextAlignment(_alignment(column))
                item.setForeground(self._shell.look.colour("text" if counts[0] else "muted"))
                self.table.setItem(row, column, item)

    def _ask_export(self) -> None:
        suggestion = Path(f"{Path(self._job.name).stem} analysis.xlsx")
        ask_destination(self, self._shell, tr("Export as Excel (.xlsx) or CSV (.csv)"), suggestion, self.export)


def _alignment(column: int) -> Qt.AlignmentFlag:
    return Qt.AlignmentFlag.AlignVCenter | (Qt.AlignmentFlag.AlignTrailing if column else Qt.AlignmentFlag.AlignLeading)
