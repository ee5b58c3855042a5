"""The dialog that shows a job's words by match band."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from workbench.gui.desk import Desk
from workbench.gui.widgets.activity import Activity, button
from workbench.gui.widgets.controls import choice, label
from workbench.gui.widgets.dialogs import Dialog, ask_destination
from workbench.gui.wording import tr
from workbench.jobs.word_analysis import TOTAL, Band, Counts, analyse, export

_ROW_HEIGHT = 28


class QuoteDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, tr("Analysis for a quote"))
        self._desk, self._job = desk, desk.job
        self._analysis: Sequence[Counts] = ()
        self.files = choice(tr("File"))
        self.table = QTableWidget(len(Band) + 1, 5)
        self.activity = Activity(desk)
        self.export_button = button(tr("Export…"), desk, self._ask_export)
        self.export_button.setEnabled(False)
        self._compose()
        self.files.currentIndexChanged.connect(self._show)
        job, memories = desk.job, desk.workspace.memories
        files = [(name, job.file_segments(file)) for file, name in job.file_names.items()]
        self.activity.run(
            tr("Analysing"),
            lambda progress: analyse(files, memories, job.memory_name, job.languages, progress),
            self._take,
        )

    def export(self, path: Path) -> None:
        self._job.refuse_original(path)
        export(self._analysis, path)
        self.activity.say(tr("Written to {name}.", name=path.name))

    def reject(self) -> None:
        self._desk.errands.cancel(self.activity)
        self._desk.progressed.emit(tr("Analysing"), -1, 0)
        super().reject()

    def _compose(self) -> None:
        table, foot = self.table, QHBoxLayout()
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
        foot.addWidget(self.activity, 1)
        foot.addWidget(self.export_button)
        foot.addWidget(button(tr("Close"), self._desk, self.reject))
        note = tr("Against the memory as it is now, so segments that you have confirmed count as matches.")
        self.add(self.files, table, label(note, "note", wrap=True), foot)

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
                item.setForeground(self._desk.look.colour("text" if counts[0] else "muted"))
                self.table.setItem(row, column, item)

    def _ask_export(self) -> None:
        suggestion = Path(f"{Path(self._job.name).stem} analysis.xlsx")
        ask_destination(self, self._desk, tr("Export as Excel (.xlsx) or CSV (.csv)"), suggestion, self.export)


def _alignment(column: int) -> Qt.AlignmentFlag:
    return Qt.AlignmentFlag.AlignVCenter | (Qt.AlignmentFlag.AlignTrailing if column else Qt.AlignmentFlag.AlignLeading)
