"""A word's readings as rows, with those that differ only in their ending folded under the likeliest."""

from dataclasses import dataclass

from PySide6.QtCore import QAbstractListModel, Qt

from workbench.gui.features.morphology.phrases import gloss
from workbench.gui.text.tooltips import tooltip
from workbench.gui.widgets.cards import Index
from workbench.gui.wording import interface_language, tr
from workbench.morphology.feature_names import inflection_names
from workbench.morphology.reading import AnalysedWord, Reading


@dataclass(frozen=True)
class ReadingRow:
    reading: Reading
    score: float
    """Its score, with those of the readings that are folded under it."""
    variants: int = 0
    is_variant: bool = False
    is_open: bool = False

    @property
    def percentage(self) -> str:
        return "<1%" if self.score < 0.005 else f"{self.score:.0%}"


class ReadingRows(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.word: AnalysedWord | None = None
        self.rows: list[ReadingRow] = []

    def show_word(self, word: AnalysedWord | None, opened: Reading | None = None) -> None:
        """The variants of the `opened` reading get rows of their own."""
        kinds: dict[object, list[tuple[Reading, float]]] = {}
        for scored in zip(word.readings, word.scores, strict=True) if word else ():
            kinds.setdefault(scored[0].kind, []).append(scored)
        best, *others = kinds.values() or [[]]
        self.beginResetModel()
        self.word, self.rows = word, []
        for (reading, score), *variants in filter(None, [best, *sorted(others, key=_total, reverse=True)]):
            is_open = reading is opened
            folded = 0 if is_open else _total(variants)
            self.rows.append(ReadingRow(reading, score + folded, len(variants), is_open=is_open))
            self.rows += [ReadingRow(*variant, is_variant=True) for variant in variants] * is_open
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            return None
        row = self.rows[index.row()]
        facts = [gloss(row.reading), " · ".join(inflection_names(row.reading, interface_language()))]
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return ", ".join([row.percentage, row.reading.vowelled, *facts])
        endings = tr("Other endings: {count}. The left and right arrows show them.", count=row.variants)
        return tooltip(*facts, tr("Click the pin, or press Enter, to pin this reading."), endings * bool(row.variants))


def _total(scored: list[tuple[Reading, float]]) -> float:
    return sum(score for _, score in scored)
