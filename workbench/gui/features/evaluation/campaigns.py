"""The organiser's side of ratings: dealing packs, collecting them, and reading the results."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFormLayout, QMessageBox, QPushButton, QSpinBox, QWidget

from workbench.evaluation.trial import Trial
from workbench.gui.desk import Desk
from workbench.gui.features.evaluation.problems import showing
from workbench.gui.text.field import Field
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.widgets.controls import choice, label, message_box
from workbench.gui.widgets.dialogs import Dialog, ask_files, ask_folder
from workbench.gui.widgets.report_view import ReportDialog
from workbench.gui.wording import tr
from workbench.research.ratings.campaign import USUAL_SEGMENTS, Campaign, deal
from workbench.research.ratings.campaigns import Campaigns, write_packs
from workbench.research.ratings.pack import SUFFIX
from workbench.research.ratings.results import Results


class DealDialog(Dialog):
    def __init__(
        self, parent: QWidget, desk: Desk, name: str, client: str | None, trial: Trial, said: Callable[[str], object]
    ) -> None:
        self._desk, self._trial, self._said = desk, trial, said
        self.judges = Field(desk.look, tr("Names, with commas between them"))
        self.name = Field(desk.look, tr("Campaign"))
        self.name.set_text(name)
        self.segments = QSpinBox(minimum=1, maximum=len(trial), value=min(USUAL_SEGMENTS, len(trial)))
        self.client = choice(tr("Client"))
        self.client.addItems(desk.workspace.memories.names())
        self.client.setCurrentText(client or "")
        self.problem = label(role="problem", wrap=True)
        form = QFormLayout()
        form.addRow(tr("Judges"), self.judges)
        form.addRow(tr("Campaign"), self.name)
        form.addRow(tr("Segments"), self.segments)
        form.addRow(tr("Client"), self.client)
        note = tr("Each translation goes to two judges. The packs hold the client's text, but name no system.")
        super().__init__(parent, tr("Deal to judges"), form, label(note, "note", wrap=True), self.problem)
        self.add_buttons(tr("Write the packs…"))
        self.resize(480, self.sizeHint().height())

    def accept(self) -> None:
        showing(self.problem, self._deal)()

    def _deal(self) -> None:
        judges = re.split("[,\N{ARABIC COMMA}]", self.judges.text)
        campaign = deal(self.name.text.strip() or tr("Campaign"), self._trial, judges, self.segments.value())

        def start(folder: Path) -> None:
            packs = Campaigns(self._desk.workspace.memories).start(campaign, self.client.currentText(), folder)
            self._said(_written(packs))
            self.done(self.DialogCode.Accepted)

        ask_folder(self, self._desk, tr("Folder for the packs"), showing(self.problem, start))


class CampaignsDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        self._desk, self._campaigns = desk, Campaigns(desk.workspace.memories)
        self.list = CardList(
            desk.look, tr("No campaigns. Compare engines or score files, and choose “Deal to judges”.")
        )
        self.list.setAccessibleName(tr("Campaigns"))
        self.status = label(wrap=True)
        super().__init__(parent, tr("Rating campaigns"), self.list, self.status)
        buttons = self.add_buttons(None)
        self._buttons: list[QPushButton] = []
        for text, handler in (
            (tr("Report"), self._report),
            (tr("Collect packs…"), self._collect),
            (tr("Write the packs again…"), self._write_packs),
            (tr("Delete…"), self._delete),
        ):
            button = buttons.addButton(text, buttons.ButtonRole.ActionRole)
            button.setAutoDefault(False)
            button.clicked.connect(handler)
            self._buttons.append(button)
        self.list.chosen.connect(self._report)
        self.resize(720, 380)
        self._list()

    def _list(self) -> None:
        for button in self._buttons:
            button.setEnabled(False)
        self._desk.errands.run("campaigns", lambda _: self._campaigns.all(), self._show)

    def done(self, result: int) -> None:
        self._desk.errands.cancel("campaigns")
        super().done(result)

    def _show(self, campaigns: list[Campaign]) -> None:
        self.list.show_cards(list(map(_card, campaigns)))
        self.list.setCurrentRow(0)
        for button in self._buttons:
            button.setEnabled(bool(campaigns))

    def _report(self) -> None:
        campaign, dialog = self.list.current_value, ReportDialog(self, self._desk, tr("Ratings"))
        dialog.make(lambda _: Results(campaign).report())
        dialog.open()

    def _collect(self) -> None:
        def collect(packs: list[Path]) -> None:
            self._campaigns.collect(packs)
            self.status.setText(tr("Packs collected: {count}.", count=len(packs)))
            self._list()

        ask_files(self, self._desk, tr("Collect packs"), _patterns(), showing(self.status, collect), several=True)

    def _write_packs(self) -> None:
        def write(folder: Path) -> None:
            self.status.setText(_written(write_packs(self.list.current_value, folder)))

        ask_folder(self, self._desk, tr("Folder for the packs"), showing(self.status, write))

    def _delete(self) -> None:
        campaign = self.list.current_value

        def delete() -> None:
            self._campaigns.delete(campaign)
            self._list()

        question = tr("Delete “{name}” and its answers? Its packs can no longer be collected.", name=campaign.name)
        box = message_box(self, question, QMessageBox.Icon.Warning)
        box.addButton(tr("Delete"), QMessageBox.ButtonRole.AcceptRole)
        box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
        box.accepted.connect(showing(self.status, delete))
        box.open()


def ask_pack(parent: QWidget, desk: Desk, chosen: Callable[[Path], object]) -> None:
    ask_files(parent, desk, tr("Rate a pack"), _patterns(), lambda paths: chosen(paths[0]))


def _card(campaign: Campaign) -> Card:
    state = tr("Grades collected: {given} of {asked}.", given=campaign.grades_given, asked=campaign.grades_asked)
    return Card([Line(campaign.name), Line(", ".join(campaign.hands), colour="muted")], state, value=campaign)


def _written(packs: list[Path]) -> str:
    return tr("Packs in {folder}: {count}. Send each judge theirs.", folder=packs[0].parent, count=len(packs))


def _patterns() -> str:
    return f"{tr('Rating packs')} (*{SUFFIX})"
