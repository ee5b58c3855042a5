"""Choosing what fills a segment, for the job or for all of its client's."""

from PySide6.QtWidgets import QCheckBox, QFormLayout, QSpinBox, QWidget

from workbench.clients import DEFAULT_NAME
from workbench.gui.widgets.controls import choice, label, literal
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.widgets.layouts import NO_MARGINS, vbox
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.filling import Fill, Filling
from workbench.memory.match import EXACT, LEAST_SCORE
from workbench.service.requests import drafts


def install(window: Window) -> None:
    def show(now: Filling) -> None:
        form = FillingForm(window, now)
        dialog = Dialog(window, tr("Pre-translation"), form)
        dialog.add_buttons(tr("OK"))
        dialog.accepted.connect(lambda: window.shell.attempt(form.save))
        dialog.open()

    def ask() -> None:
        window.session.background.ask(FillingForm, drafts.filling(window.session.setup), show)

    window.commands.add("filling", tr("Pre-translation and machine translation…"), ask)


class FillingForm(QWidget):
    """With no job open, it is for the jobs without a client."""

    def __init__(self, window: Window, now: Filling) -> None:
        super().__init__()
        self._window, self._session = window, window.session
        fills = {
            tr("The memory, then machine translation"): Fill.ENGINE,
            tr("The memory only"): Fill.MEMORY,
            tr("Nothing"): Fill.NOTHING,
        }
        self.fill = choice(tr("Fill segments with"), fills)
        self.fill.setCurrentIndex(list(fills.values()).index(now.fill))
        self.least = QSpinBox(minimum=LEAST_SCORE, maximum=EXACT, value=now.least, suffix="%")
        self.least.setAccessibleName(tr("Lowest match"))
        self.least.setEnabled(now.fill is not Fill.NOTHING)
        client, has_job = self._session.client, self._session.has_job
        own = tr("For every job without a client") if client in (None, DEFAULT_NAME) else None
        self.for_client = QCheckBox(own or literal(tr("For every job of {client}", client=client)))
        self.for_client.setChecked(not has_job or (not own and self._session.setup.filling is None))
        self.for_client.setEnabled(has_job)
        form = QFormLayout()
        for control in (self.fill, self.least):
            form.addRow(control.accessibleName(), control)
        note = tr("Without machine translation, none is shown, stored or used to repair a match. Your own work stays.")
        vbox(form, self.for_client, label(note, "note", wrap=True), on=self, margins=NO_MARGINS, spacing=10)
        self.fill.currentIndexChanged.connect(self._follow_fill)
        self._at_first = self._chosen

    @property
    def is_changed(self) -> bool:
        return self._chosen != self._at_first

    def save(self) -> None:
        session, commands, navigator = self._session, self._window.commands, self._window.navigator
        chosen, for_client = self._chosen

        def configure(own: Filling | None) -> None:
            session.configure(filling=own and own.stored)
            navigator.mark(())
            commands.run("redraft")

        if not session.has_job:
            session.shell.errands.ask(FillingForm, drafts.set_filling(None, chosen))
        elif for_client:
            request = drafts.set_filling(session.client, chosen)
            session.background.ask(FillingForm, request, lambda _: session.when_saved(lambda: configure(None)))
        else:
            session.when_saved(lambda: configure(chosen))

    @property
    def _chosen(self) -> tuple[Filling, bool]:
        return Filling(Fill(self.fill.currentData()), self.least.value()), self.for_client.isChecked()

    def _follow_fill(self) -> None:
        fill = Fill(self.fill.currentData())
        self.least.setEnabled(fill is not Fill.NOTHING)
        self.least.setValue(Filling.of(fill).least)
