"""A word's whole paradigm, from which a form can be taken into the target."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from workbench.gui.features.morphology.lettering import Lettering, Phrase
from workbench.gui.features.morphology.phrases import arabic, gloss
from workbench.gui.widgets.cards import Index
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.wording import interface_language, tr
from workbench.morphology.feature_names import value_names
from workbench.morphology.inflection.choices import Paradigm
from workbench.morphology.reading import Reading

_ROW_HEIGHT = 35
_ROUND_THE_TABLE = QSize(36, 104)


class _FormPainter(QStyledItemDelegate):
    def __init__(self, lettering: Lettering, phrase_at: Callable[[Index], Phrase], parent: QWidget) -> None:
        super().__init__(parent)
        self._lettering, self._phrase_at = lettering, phrase_at

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(
            round(self._lettering.width(self._phrase_at(index))) + 24, round(_ROW_HEIGHT * self._lettering.look.zoom)
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, self._lettering.look.colour("selection"))
        self._lettering.paint_centred(painter, QRectF(option.rect), self._phrase_at(index), True)


class ParadigmDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        lettering: Lettering,
        reading: Reading,
        paradigm: Paradigm,
        use: Callable[[Reading], object] | None,
    ) -> None:
        self.table = table = QTableWidget(len(paradigm.rows), len(paradigm.columns))
        super().__init__(
            parent, tr("Forms of {lemma}", lemma=reading.lex), label(gloss(reading), "note", wrap=True), table
        )
        self._paradigm, self._reading, self._use = paradigm, reading, use
        language = interface_language()
        table.setAccessibleName(self.windowTitle())
        table.setHorizontalHeaderLabels(["\n".join(value_names(values, language)) for values in paradigm.columns])
        table.setVerticalHeaderLabels([" · ".join(value_names(values, language)) for values in paradigm.rows])
        table.setItemDelegate(_FormPainter(lettering, self._phrase, table))
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        table.setCornerButtonEnabled(False)
        table.setStyleSheet("QTableCornerButton::section { background: palette(base); border: none }")
        table.setTabKeyNavigation(False)
        table.setShowGrid(False)
        table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
        for header in (table.horizontalHeader(), table.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
            header.setHighlightSections(False)
        for row, cells in enumerate(paradigm.cells):
            for column, forms in enumerate(cells):
                table.setItem(row, column, QTableWidgetItem(" ".join(form.vowelled for form in forms)))
        table.setCurrentCell(*paradigm.place_of(reading))
        self.add_buttons(tr("Use this form") if use else None)
        if use:
            table.doubleClicked.connect(self.accept)
            self.accepted.connect(self._use_current)
        self._fit_table()

    def _fit_table(self) -> None:
        table = self.table
        table.resizeColumnsToContents()
        table.resizeRowsToContents()
        across, down = table.horizontalHeader(), table.verticalHeader()
        whole = QSize(down.sizeHint().width() + across.length(), across.sizeHint().height() + down.length())
        self.resize((whole + _ROUND_THE_TABLE).boundedTo(self.screen().availableSize()))

    def _phrase(self, index: Index) -> Phrase:
        return [arabic(form.vowelled, scale=1.15) for form in self._paradigm.cells[index.row()][index.column()]]

    def _use_current(self) -> None:
        forms = self._paradigm.cells[self.table.currentRow()][self.table.currentColumn()]
        if forms and self._use:
            self._use(forms[0])
