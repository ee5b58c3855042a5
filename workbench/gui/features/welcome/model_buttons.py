"""The first screen's offer of the best model for each direction that only the starter translates."""

from PySide6.QtWidgets import QPushButton, QWidget

from workbench.gui.features.models.best_models import BestModels
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.layouts import NO_MARGINS, hbox, vbox
from workbench.gui.wording import tr
from workbench.text.languages import LanguagePair


class ModelButtons(QWidget):
    def __init__(self, best: BestModels) -> None:
        super().__init__()
        self._best = best
        into_arabic = LanguagePair()
        self._titles = {into_arabic: tr("English into Arabic"), into_arabic.reversed(): tr("Arabic into English")}
        self.buttons = {pair: QPushButton(autoDefault=True) for pair in self._titles}
        for pair, button in self.buttons.items():
            button.clicked.connect(lambda _=False, pair=pair: best.get(best.wanted[pair][0]))
        heading = label(tr("Download the best model"), "heading")
        note = label(
            tr("It is free, and translates much better than the small one that is built in."), "note", wrap=True
        )
        vbox(heading, hbox(*self.buttons.values()), note, on=self, margins=NO_MARGINS, spacing=8)
        best.changed.connect(self._show)
        self.hide()

    def _show(self) -> None:
        wanted, coming = self._best.wanted, self._best.coming()
        for pair, button in self.buttons.items():
            button.setVisible(pair in wanted)
            if pair in wanted:
                size = tr("Coming") if pair in coming else tr("{size} MB", size=wanted[pair][0].megabytes)
                button.setText(f"{self._titles[pair]}\n{size}")
                button.setEnabled(pair not in coming)
        self.setVisible(bool(wanted))
