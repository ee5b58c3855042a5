"""The current segment's fragments, or the phrases of the phrase engine's translation, to inspect and insert."""

from workbench.gui.features.learning.table import PhraseTable
from workbench.gui.widgets.controls import choice
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.service.requests import learning


class FragmentsDialog(Dialog):
    def __init__(self, window: Window) -> None:
        self._setup, self._editor = window.session.setup, window.texts.editor
        self._source = window.navigator.segment.source.text
        self.kind = choice(tr("What to list"))
        self.kind.addItems([tr("Fragments in the memory"), tr("Phrases of the phrase engine's translation")])
        self.phrases = PhraseTable(window.session, tr("The memory has no part of this segment yet."))
        super().__init__(window, tr("Fragments of this segment"), self.kind, self.phrases)
        self.add_buttons(tr("Insert"))
        self.resize(760, 560)
        self.phrases.table.keys["Return; Enter"] = self.accept
        self.phrases.table.doubleClicked.connect(self.accept)
        self.kind.currentIndexChanged.connect(self._look_up)
        self.accepted.connect(self._insert)
        self.finished.connect(self.phrases.stop)
        self._look_up()

    def _look_up(self) -> None:
        setup, from_engine = self._setup, self.kind.currentIndex() == 1
        self.phrases.fill(learning.fragments(setup.client, setup.languages, self._source, from_engine=from_engine))

    def _insert(self) -> None:
        if selected := self.phrases.table.selected:
            self._editor.insert(" ".join(row.target for row in selected))
        self._editor.setFocus()
