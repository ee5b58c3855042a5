"""Editing a source and its target together."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from workbench.gui.shell import Shell
from workbench.gui.text.editor import Editor
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.widgets.layouts import Stretched
from workbench.gui.wording import tr
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText


class PairEditor(Dialog):
    def __init__(
        self,
        parent: QWidget,
        shell: Shell,
        title: str,
        sides: tuple[TaggedText, TaggedText],
        languages: LanguagePair,
        edited: Callable[[TaggedText, TaggedText], object],
        codes_of: TaggedText | None = None,
    ) -> None:
        """`codes_of` is the text whose codes may be inserted."""
        super().__init__(parent, title)
        self._look, self._codes_of = shell.look, codes_of
        source = self._editor(tr("Source"), sides[0], languages.source)
        target = self._editor(tr("Target"), sides[1], languages.target)
        self.add_buttons(tr("Save"))
        self.accepted.connect(lambda: shell.attempt(lambda: edited(source.tagged, target.tagged)))
        self.setMinimumWidth(680)
        target.setFocus()

    def _editor(self, name: str, text: TaggedText, language: str) -> Editor:
        editor = Editor(self._look)
        editor.show_text(text, language, self._codes_of)
        editor.setAccessibleName(name)
        editor.setAutoFillBackground(True)
        editor.setBackgroundRole(editor.palette().ColorRole.Base)
        editor.setContentsMargins(8, 6, 8, 6)
        self.add(label(name, "heading"), Stretched(editor))
        return editor
