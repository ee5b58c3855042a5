"""The dialog that shows a job's words by match band, and their price."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QDoubleSpinBox, QHeaderView, QLineEdit, QSpinBox, QTableWidget, QTableWidgetItem, QWidget

from workbench.gui.session import Session
from workbench.gui.widgets.activity import Activity, button
from workbench.gui.widgets.controls import choice, label
from workbench.gui.widgets.dialogs import Dialog, ask_destination
from workbench.gui.widgets.layouts import Stretched, hbox
from workbench.gui.wording import tr
from workbench.jobs.rates import MOST_PER_WORD, MOST_SHARE, Rates
from workbench.jobs.word_counts import TOTAL, Band, Counts
from workbench.service.requests import quote

_ROW_HEIGHT = 28
_SHARE, _PRICE = 5, 6


class QuoteDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Analysis for a quote"))
        self._shell, self._job = session.shell, session.job
        self._analysis: Sequence[Counts] = ()
        self.files = choice(tr("File"))
        self.table = QTableWidget(len(Band), 7)
        self.rate = QDoubleSpinBox(decimals=4, maximum=MOST_PER_WORD, singleStep=0.01)
        self.currency = QLineEdit(maxLength=8)
        self._rates = Rates()
        self.activity = Activity(self._shell)
        self.export_button = button(tr("Export…"), self._shell, self._ask_export)
        self.export_button.setEnabled(False)
        self._compose()
        self.files.currentIndexChanged.connect(self._show)
        self.rate.valueChanged.connect(lambda rate: self._change(per_word=Decimal(f"{rate:.4f}")))
        self.currency.textEdited.connect(lambda text: self._change(currency=text.strip()))
        self._shell.errands.ask(self, quote.rates(self._job.client), self._take_rates)
        self.activity.run(tr("Analysing"), quote.analyse(session.path), self._take)

    def export(self, path: Path) -> None:
        self._job.refuse_original(path)
        message = tr("Written to {name}.", name=path.name)
        request = quote.export(self._analysis, path, self._rates)
        self.activity.run(tr("Exporting"), request, lambda _: self.activity.say(message))

    def reject(self) -> None:
        self.activity.abandon()
        for lane in (self, self.table):
            self._shell.errands.cancel(lane)
        super().reject()

    def _compose(self) -> None:
        table = self.table
        table.setAccessibleName(self.windowTitle())
        counted = [tr("Match"), tr("Segments"), tr("Words"), tr("Characters"), tr("% of words")]
        table.setHorizontalHeaderLabels([*counted, tr("% of rate"), tr("Price")])
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        table.horizontalHeader().setSectionsClickable(False)
        table.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        table.verticalHeader().hide()
        table.setShowGrid(False)
        table.setTabKeyNavigation(False)
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        table.setMinimumSize(780, _ROW_HEIGHT * (len(Band) + 2) + 6)
        for column in range(table.columnCount()):
            if heading := table.horizontalHeaderItem(column):
                heading.setTextAlignment(_alignment(column))
        foot = hbox(Stretched(self.activity), self.export_button, button(tr("Close"), self._shell, self.reject))
        note = tr("Against the memory as it is now, so segments that you have confirmed count as matches.")
        self.rate.setAccessibleName(tr("Rate for a word"))
        self.currency.setAccessibleName(tr("Currency"))
        self.currency.setMaximumWidth(80)
        head = hbox(
            Stretched(self.files), label(tr("Rate for a word")), self.rate, label(tr("Currency")), self.currency
        )
        self.add(head, table, label(note, "note", wrap=True), foot)
        self.setMinimumSize(self.column.minimumSize())

    def _take(self, analysis: Sequence[Counts]) -> None:
        self._analysis = analysis
        shown = [analysis[-1], *analysis[:-1]] if len(analysis) > 2 else analysis[:1]
        for counts in shown:
            self.files.addItem(counts.name or tr("All files"), analysis.index(counts))
        self.export_button.setEnabled(True)
        self.export_button.setFocus()

    def _take_rates(self, rates: Rates) -> None:
        self._rates = rates
        with QSignalBlocker(self.rate):
            self.rate.setValue(float(rates.per_word))
        self.currency.setText(rates.currency)
        if self._analysis:
            self._show()

    def _change(self, **changes: Any) -> None:
        """Rates are kept for the job's client as they are typed."""
        self._rates = replace(self._rates, **changes)
        self._shell.errands.ask(Rates, quote.keep_rates(self._job.client, self._rates))
        self._price()

    def _show(self) -> None:
        names = {
            Band.LOCKED.value: tr("Locked"),
            Band.REPETITION.value: tr("Repetitions"),
            Band.MACHINE.value: tr("Machine translation"),
            Band.NEW.value: tr("No match"),
            TOTAL: tr("Total"),
        }
        counts = self._analysis[self.files.currentData()]
        self.table.setRowCount(len(counts.bands) + 1)
        for row, (name, *figures, share) in enumerate(counts.lines()):
            texts = [names.get(name, name), *(f"{count:,}" for count in figures), f"{share:.1f}", "", ""]
            for column, text in enumerate(texts):
                item, font = QTableWidgetItem(text), self.table.font()
                font.setBold(name == TOTAL)
                item.setFont(font)
                item.setTextAlignment(_alignment(column))
                item.setForeground(self._shell.look.colour("text" if figures[0] else "muted"))
                self.table.setItem(row, column, item)
        earlier: QWidget = self.table
        for row, band in enumerate(counts.bands):
            box = QSpinBox(maximum=MOST_SHARE, singleStep=5, value=self._rates.shares[band])
            box.setAlignment(_alignment(1))
            box.setAccessibleName(f"{tr('% of rate')}: {names.get(band.value, band.value)}")
            box.valueChanged.connect(lambda share, band=band: self._change(shares={**self._rates.shares, band: share}))
            self.table.setCellWidget(row, _SHARE, box)
            self.setTabOrder(earlier, earlier := box)
        self._price()

    def _price(self) -> None:
        def show(prices: list[Decimal]) -> None:
            for row, price in enumerate(prices):
                if item := self.table.item(row, _PRICE):
                    item.setText(f"{price:,}" if self._rates.per_word else "")

        if self._analysis:
            request = quote.prices(self._analysis[self.files.currentData()], self._rates)
            self._shell.errands.ask(self.table, request, show)

    def _ask_export(self) -> None:
        suggestion = Path(f"{Path(self._job.name).stem} analysis.xlsx")
        ask_destination(self, self._shell, tr("Export as Excel (.xlsx) or CSV (.csv)"), suggestion, self.export)


def _alignment(column: int) -> Qt.AlignmentFlag:
    return Qt.AlignmentFlag.AlignVCenter | (Qt.AlignmentFlag.AlignTrailing if column else Qt.AlignmentFlag.AlignLeading)
