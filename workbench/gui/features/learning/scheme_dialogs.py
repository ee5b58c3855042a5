"""Choosing the scheme of the job's memory: by experiment, or by hand."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from workbench.gui.session import Session
from workbench.gui.widgets.controls import choice, label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.widgets.report_view import ReportDialog
from workbench.gui.wording import tr
from workbench.service.requests.learning import SchemeChoice, choose_scheme

_SIZES = (2_000, 20_000, 100_000)


class ExperimentDialog(ReportDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        sizes = {tr("Up to {count} units", count=f"{size:,}"): size for size in _SIZES}
        self.units, self.verbs = choice(tr("Units to train on"), sizes), QCheckBox(tr("Try moving verbs too"))
        self.units.setCurrentIndex(1)
        super().__init__(parent, session, tr("Which scheme suits my data?"), self.units, self.verbs)
        self._setup = session.setup
        self.units.activated.connect(self._run)
        self.verbs.toggled.connect(self._run)
        self._run()

    def _run(self) -> None:
        setup = self._setup
        self.make(choose_scheme(setup.client, setup.languages, self.units.currentData(), verbs=self.verbs.isChecked()))


class SchemeDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        techniques: Mapping[str, Sequence[str]],
        present: SchemeChoice,
        chosen: Callable[[SchemeChoice], object],
    ) -> None:
        """`techniques` has each scheme on offer, with those that can produce it."""
        self._techniques, form = techniques, QFormLayout()
        self.scheme, self.technique = choice(tr("Scheme")), choice(tr("Technique"))
        self.verbs = QCheckBox(tr("Move a verb after its subject to align words"))
        self.scheme.addItems(list(techniques))
        self.scheme.setCurrentText(present.scheme or "")
        self._offer_techniques(present.technique or "")
        self.verbs.setChecked(bool(present.moves_verbs))
        for box in (self.scheme, self.technique):
            form.addRow(box.accessibleName(), box)
        note = tr("The phrase engine learns this memory's Arabic as the tokens of this scheme.")
        super().__init__(parent, tr("Train the phrase engine"), form, self.verbs, label(note, "note", wrap=True))
        self.add_buttons(tr("Train"))
        self.scheme.currentIndexChanged.connect(lambda: self._offer_techniques(self.technique.currentText()))
        self.accepted.connect(lambda: chosen(self._choice()))

    def _choice(self) -> SchemeChoice:
        return SchemeChoice(self.scheme.currentText(), self.technique.currentText(), self.verbs.isChecked())

    def _offer_techniques(self, chosen: str) -> None:
        self.technique.clear()
        self.technique.addItems(self._techniques[self.scheme.currentText()])
        self.technique.setCurrentText(chosen)
