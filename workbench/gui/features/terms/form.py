"""The dialog for adding or editing one term."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from workbench.gui.features.terms.appearance import status_name, termbase_title
from workbench.gui.shell import Shell
from workbench.gui.text.field import Field
from workbench.gui.widgets.controls import choice, label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.wording import interface_language, tr
from workbench.memory.terms.term import Status, Term, Termbase
from workbench.service.requests import terms
from workbench.text.languages import language_name

_STATUSES = list(Status)


class TermForm(Dialog):
    """The form closes only once the term is stored, so that a refusal loses no typing."""

    def __init__(
        self,
        parent: QWidget,
        shell: Shell,
        term: Term,
        client: str | None,
        saved: Callable[[Term], object],
        *,
        is_new: bool,
    ) -> None:
        super().__init__(parent, tr("Add a term") if is_new else tr("Edit the term"))
        self._shell, self._term, self._is_new, self._saved = shell, term, is_new, saved
        self._termbases: list[Termbase] = []
        grid = QGridLayout()
        grid.setSpacing(8)
        self.source, self.source_status = self._side(grid, 0, term)
        self.target, self.status = self._side(grid, 1, term.reversed())
        self.note = Field(shell.look, tr("A definition, or when to use it"))
        self.note.set_text(term.note)
        self._shown_note = self.note.text
        self.termbase = choice(tr("Termbase"))
        self._offer([term.termbase])
        shell.errands.ask(self.termbase, terms.choices(client), self._offer)
        self.finished.connect(lambda: shell.errands.cancel(self.termbase))
        for row, (name, widget) in enumerate([(tr("Note"), self.note), (tr("Termbase"), self.termbase)], 2):
            grid.addWidget(label(name, "note"), row, 0)
            grid.addWidget(widget, row, 1, 1, 2)
        self.add(grid)
        self.add_buttons(tr("Add") if is_new else tr("Save"))
        order = self.source, self.target, self.status, self.note, self.termbase, self.source_status
        for first, second in pairwise(order):
            self.setTabOrder(first, second)
        self.setMinimumWidth(560)
        (self.target if term.source else self.source).setFocus()

    def accept(self) -> None:
        term = replace(
            self._term,
            source=self.source.text,
            target=self.target.text,
            status=_STATUSES[self.status.currentIndex()],
            source_status=_STATUSES[self.source_status.currentIndex()],
            # The field has one line, and an imported note may have several.
            note=self._term.note if self.note.text == self._shown_note else self.note.text,
            termbase=self._termbases[self.termbase.currentIndex()],
        )

        def stored(_: None) -> None:
            super(TermForm, self).accept()
            self._saved(term)

        if not self._shell.errands.is_busy(TermForm):
            self._shell.errands.ask(TermForm, terms.change([term], [] if self._is_new else [self._term]), stored)

    def reject(self) -> None:
        if not self._shell.errands.is_busy(TermForm):
            super().reject()

    def _offer(self, termbases: list[Termbase]) -> None:
        for termbase in termbases:
            if termbase not in self._termbases:
                self._termbases.append(termbase)
                self.termbase.addItem(termbase_title(termbase))

    def _side(self, grid: QGridLayout, row: int, term: Term) -> tuple[Field, QComboBox]:
        name = language_name(term.languages.source, interface_language())
        field = Field(self._shell.look, name, term.languages.source)
        field.set_text(term.source)
        status = choice(tr("Status in {language}", language=name))
        status.addItems(list(map(status_name, _STATUSES)))
        status.setCurrentIndex(_STATUSES.index(term.source_status))
        for column, widget in enumerate((label(name, "note"), field, status)):
            grid.addWidget(widget, row, column)
        return field, status
