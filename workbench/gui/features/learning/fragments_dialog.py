"""The current segment's fragments, or the phrases of the phrase engine's translation, to inspect and insert."""

from PySide6.QtWidgets import QWidget

from workbench.gui.desk import Desk
from workbench.gui.features.learning.fragments import finder
from workbench.gui.features.learning.table import PhraseTable, Row
from workbench.gui.widgets.controls import choice
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.wording import tr
from workbench.progress import Progress


class FragmentsDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        self._desk = desk
        self.kind = choice(tr("What to list"))
        self.kind.addItems([tr("Fragments in the memory"), tr("Phrases of the phrase engine's translation")])
        self.phrases = PhraseTable(desk, tr("The memory has no part of this segment yet."))
        super().__init__(parent, tr("Fragments of this segment"), self.kind, self.phrases)
        self.add_buttons(tr("Insert"))
        self.resize(760, 560)
        self.phrases.table.keys["Return; Enter"] = self.accept
        self.phrases.table.doubleClicked.connect(self.accept)
        self.kind.currentIndexChanged.connect(self._look_up)
        self.accepted.connect(self._insert)
        self.finished.connect(self.phrases.stop)
        self._look_up()

    def _look_up(self) -> None:
        source, find = self._desk.segment.source.text, finder(self._desk, from_engine=self.kind.currentIndex() == 1)

        def rows(progress: Progress) -> list[Row]:
            return [Row(source[it.start : it.end], it.text, it.option.count, it.option.units) for it in find(progress)]

        self.phrases.fill(rows)

    def _insert(self) -> None:
        if selected := self.phrases.table.selected:
            self._desk.editor.insert(" ".join(row.target for row in selected))
        self._desk.editor.setFocus()
