"""Editing both texts of a pair."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from workbench.aligner.pairs import Pair
from workbench.gui.desk import Desk
from workbench.gui.text.editor import Editor
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.wording import tr
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText


class PairEditor(Dialog):
    def __init__(
        self,
        parent: QWidget,
        desk: Desk,
        pair: Pair,
        languages: LanguagePair,
        edited: Callable[[TaggedText, TaggedText], object],
    ) -> None:
        super().__init__(parent, tr("Edit the pair"))
        source = self._editor(desk, tr("Source"), pair.source, languages.source)
        target = self._editor(desk, tr("Target"), pair.target, languages.target)
        self.add_buttons(tr("Save"))
        self.accepted.connect(lambda: edited(source.tagged, target.tagged))
        self.setMinimumWidth(680)
        target.setFocus()

    def _editor(self, desk: Desk, name: str, text: TaggedText, language: str) -> Editor:
        editor = Editor(desk.look)
        editor.show_text(text, language)
        editor.setAccessibleName(name)
        editor.setAutoFillBackground(True)
        editor.setBackgroundRole(editor.palette().ColorRole.Base)
        editor.setContentsMargins(8, 6, 8, 6)
        self.add(label(name, "heading"))
        self.column.addWidget(editor, 1)
        return editor
