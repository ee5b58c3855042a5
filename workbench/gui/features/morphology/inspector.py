"""The Analyses pane: the readings of the word at the caret, and all that is known of the selected one."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QContextMenuEvent, QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from workbench.gui.features.morphology.flow import Flow
from workbench.gui.features.morphology.following import Following
from workbench.gui.features.morphology.lettering import Lettering
from workbench.gui.features.morphology.phrases import description
from workbench.gui.features.morphology.readings import ReadingList
from workbench.gui.widgets.controls import tool_button
from workbench.gui.widgets.layouts import NO_MARGINS, Stretched, hbox
from workbench.gui.window import Window
from workbench.gui.wording import tr

RAW = "inspector/raw"
_PAINTING_LAG_MS = 30


class Inspector(QWidget):
    def __init__(self, lettering: Lettering, following: Following, window: Window) -> None:
        super().__init__()
        self._following, self._preferences = following, window.shell.preferences
        self._commands = window.commands
        self.readings, self.details = ReadingList(lettering), Flow(lettering)
        self.details.setAccessibleName(tr("The selected reading"))
        self.offer = tool_button(
            tr("Get the fuller lexicon…"),
            tr("The built-in lexicon infers gender and number. calima-msa-r13, a free download, lists them."),
        )
        self.offer.hide()
        hbox(Stretched(self.readings), Stretched(self.details), on=self, margins=NO_MARGINS, spacing=1)
        self.readings.selectionModel().currentChanged.connect(self._describe)
        self.readings.pin_toggled.connect(lambda reading: window.shell.attempt(lambda: following.toggle_pin(reading)))
        self.readings.chosen_by_key.connect(window.texts.editor.setFocus)
        following.word_changed.connect(lambda: self._show(tr("There is no Arabic word in this segment.")))
        following.waiting.connect(self._show)
        following.analysed.connect(self._paint_later)

    def show_raw(self, raw: bool) -> None:
        self._preferences.setValue(RAW, raw)
        self._describe()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if reading := self.readings.selected:
            menu, copy = QMenu(self), QGuiApplication.clipboard().setText
            menu.addAction(tr("Copy the vowelled form"), lambda: copy(reading.vowelled))
            menu.addAction(tr("Copy the analysis"), lambda: copy(f"{reading.vowelled}\n{self.details.text}"))
            menu.addSeparator()
            menu.addActions([self._commands.actions[name] for name in ("own_word", "own_name", "own_gloss")])
            menu.aboutToHide.connect(menu.deleteLater)
            menu.popup(event.globalPos())

    def _paint_later(self) -> None:
        """Paint apart from the other two panes, so that a keystroke never waits for all three."""
        self.setUpdatesEnabled(False)
        QTimer.singleShot(_PAINTING_LAG_MS, self, lambda: self.setUpdatesEnabled(True))

    def _show(self, note: str) -> None:
        self.readings.note = note
        self.details.setVisible(self._following.word is not None)
        self.offer.setVisible(self._following.analysis.lexicon_is_built_in)
        self.readings.show_word(self._following.word)

    def _describe(self) -> None:
        reading, raw = self.readings.selected, bool(self._preferences.value(RAW, False, bool))
        self.details.show_paragraphs(description(reading, raw=raw) if reading else ())
