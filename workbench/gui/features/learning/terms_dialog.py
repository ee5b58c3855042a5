"""Term candidates from the job's memory, to accept into a termbase."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHBoxLayout, QWidget

from workbench.gui.features.learning.table import PhraseTable
from workbench.gui.features.terms.appearance import owner_name, termbase_name
from workbench.gui.session import Session
from workbench.gui.widgets.activity import button
from workbench.gui.widgets.controls import choice, label, progress_bar
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.wording import tr
from workbench.memory.terms.term import Term, Termbase
from workbench.service.requests import learning

_MOST_CANDIDATES = 300


class CandidatesDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, termbases: Sequence[Termbase]) -> None:
        self._shell, self._languages, self._termbases = session.shell, session.job.languages, termbases
        self.phrases = PhraseTable(session, tr("No other phrase is translated in one way three times or more."))
        self.termbase = choice(tr("Termbase"))
        for each in self._termbases:
            self.termbase.addItem(f"{termbase_name(each)} · {owner_name(each)}")
        self.status = label(role="note", wrap=True)
        self._progress = progress_bar(tr("Progress"), 140)
        add, row, table = button(tr("Add the selected to"), session.shell, self._add), QHBoxLayout(), self.phrases.table
        for widget in (add, self.termbase, self.status, self._progress):
            row.addWidget(widget, widget is self.status)
        super().__init__(parent, tr("Find terms in the memory"), self.phrases, row)
        self.add_buttons(None)
        self.resize(820, 640)
        table.keys["Return; Enter"] = self._add
        table.changed.connect(lambda: add.setEnabled(bool(table.selected)))
        self.finished.connect(self.phrases.stop)
        self.finished.connect(lambda: session.shell.errands.cancel(self))
        self.phrases.fill(learning.term_candidates(session.client, self._languages, _MOST_CANDIDATES), self._advance)

    def _advance(self, done: int, total: int) -> None:
        self._progress.setVisible(not total or done < total)
        self._progress.setRange(0, total)
        self._progress.setValue(done)

    def _add(self) -> None:
        table, termbase = self.phrases.table, self._termbases[self.termbase.currentIndex()]
        selected = table.selected

        def added(_: None) -> None:
            self.phrases.show_rows([each for each in table.rows if each not in selected], table.place)
            self.status.setText(tr("Terms added: {count}", count=len(selected)))

        terms = [Term(each.source, each.target, self._languages, termbase=termbase) for each in selected]
        self._shell.errands.ask(self, learning.accept_candidates(terms), added)
