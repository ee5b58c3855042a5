"""Choosing what fills a segment, for the job or for all of its client's."""

from PySide6.QtWidgets import QCheckBox, QFormLayout, QSpinBox

from workbench.clients import DEFAULT_NAME
from workbench.gui.widgets.controls import choice, label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.filling import Fill, Filling
from workbench.memory.match import EXACT, LEAST_SCORE
from workbench.service.requests import drafts


def install(window: Window) -> None:
    def show() -> None:
        session = window.session
        session.background.ask(
            FillingDialog, drafts.filling(session.setup), lambda now: FillingDialog(window, now).open()
        )

    window.commands.add("filling", tr("Pre-translation and machine translation…"), show)


class FillingDialog(Dialog):
    def __init__(self, window: Window, now: Filling) -> None:
        super().__init__(window, tr("Pre-translation"))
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
        client = self._session.client
        own = tr("For every job without a client") if client in (None, DEFAULT_NAME) else None
        self.for_client = QCheckBox(own or tr("For every job of {client}", client=client))
        self.for_client.setChecked(not own and self._session.setup.filling is None)
        form = QFormLayout()
        for control in (self.fill, self.least):
            form.addRow(control.accessibleName(), control)
        note = tr("Without machine translation, none is shown, stored or used to repair a match. Your own work stays.")
        self.add(form, self.for_client, label(note, "note", wrap=True))
        self.add_buttons(tr("OK"))
        self.fill.currentIndexChanged.connect(self._follow_fill)
        self.accepted.connect(lambda: window.shell.attempt(self._save))

    def _follow_fill(self) -> None:
        fill = Fill(self.fill.currentData())
        self.least.setEnabled(fill is not Fill.NOTHING)
        self.least.setValue(Filling.of(fill).least)

    def _save(self) -> None:
        session, commands, navigator = self._session, self._window.commands, self._window.navigator
        chosen = Filling(Fill(self.fill.currentData()), self.least.value())

        def configure(own: Filling | None) -> None:
            session.configure(filling=own and own.stored)
            navigator.mark(())
            commands.run("redraft")

        if self.for_client.isChecked():
            request = drafts.set_filling(session.client, chosen)
            session.background.ask(FillingDialog, request, lambda _: session.when_saved(lambda: configure(None)))
        else:
            session.when_saved(lambda: configure(chosen))
