"""The organiser's side of ratings: dealing packs, collecting them, and reading the results."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFormLayout, QMessageBox, QSpinBox, QWidget

from workbench.gui.session import Session
from workbench.gui.shell import Shell
from workbench.gui.text.field import Field
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.widgets.controls import choice, label
from workbench.gui.widgets.dialogs import ask_files, ask_folder, confirm
from workbench.gui.widgets.problems import AskingDialog
from workbench.gui.widgets.report_view import ReportDialog
from workbench.gui.wording import tr
from workbench.research.ratings.pack import SUFFIX, USUAL_SEGMENTS
from workbench.service.requests import ratings
from workbench.service.requests.evaluation import TrialSource


class DealDialog(AskingDialog):
    def __init__(
        self,
        parent: QWidget,
        session: Session,
        name: str,
        source: TrialSource,
        segments: int,
        clients: Sequence[str],
        said: Callable[[str], object],
    ) -> None:
        super().__init__(parent, session.shell, tr("Deal to judges"), "problem")
        self._source, self._said = source, said
        self.judges = Field(self._shell.look, tr("Names, with commas between them"))
        self.name = Field(self._shell.look, tr("Campaign"))
        self.name.set_text(name)
        self.segments = QSpinBox(minimum=1, maximum=segments, value=min(USUAL_SEGMENTS, segments))
        self.client = choice(tr("Client"))
        self.client.addItems(clients)
        self.client.setCurrentText(session.client or "")
        form = QFormLayout()
        form.addRow(tr("Judges"), self.judges)
        form.addRow(tr("Campaign"), self.name)
        form.addRow(tr("Segments"), self.segments)
        form.addRow(tr("Client"), self.client)
        note = tr("Each translation goes to two judges. The packs hold the client's text, but name no system.")
        self.add(form, label(note, "note", wrap=True), self.status)
        self.add_buttons(tr("Write the packs…"))
        self.resize(480, self.sizeHint().height())

    def accept(self) -> None:
        judges = re.split("[,\N{ARABIC COMMA}]", self.judges.text)
        deal = ratings.Deal(self.name.text.strip() or tr("Campaign"), self._source, judges, self.segments.value())

        def start(folder: Path) -> None:
            self.ask(ratings.start(deal, self.client.currentText(), folder), self._finish)

        self.status.clear()
        self.ask(ratings.check_deal(deal), lambda _: ask_folder(self, self._shell, tr("Folder for the packs"), start))

    def _finish(self, packs: list[Path]) -> None:
        self._said(_written(packs))
        self.done(self.DialogCode.Accepted)


class CampaignsDialog(AskingDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session.shell, tr("Rating campaigns"), status_role="")
        self._session = session
        empty_text = tr("No campaigns. Compare engines or score files, and choose “Deal to judges”.")
        self.list = CardList(session.shell.look, empty_text, name=tr("Campaigns"))
        self.add(self.list, self.status)
        self.add_buttons(None)
        self._needing_campaign = [
            self.add_action(tr("Report"), self._report),
            self.add_action(tr("Collect packs…"), self._collect),
            self.add_action(tr("Write the packs again…"), self._write_packs),
            self.add_action(tr("Delete…"), self._delete),
        ]
        self.list.chosen.connect(self._report)
        self.resize(720, 380)
        self._list()

    def _list(self, news: str = "") -> None:
        self.status.setText(news)
        for button in self._needing_campaign:
            button.setEnabled(False)
        self.ask(ratings.summaries(), self._show)

    def _show(self, campaigns: list[ratings.CampaignSummary]) -> None:
        self.list.show_cards(list(map(_card, campaigns)))
        self.list.setCurrentRow(0)
        for button in self._needing_campaign:
            button.setEnabled(bool(campaigns))

    def _report(self) -> None:
        dialog = ReportDialog(self, self._session, tr("Ratings"))
        dialog.make(ratings.report(self.list.current_value.id))
        dialog.open()

    def _collect(self) -> None:
        def collect(packs: list[Path]) -> None:
            self.ask(ratings.collect(packs), lambda _: self._list(tr("Packs collected: {count}.", count=len(packs))))

        ask_files(self, self._shell, tr("Collect packs"), _patterns(), collect, several=True)

    def _write_packs(self) -> None:
        def write(folder: Path) -> None:
            request = ratings.packs(self.list.current_value.id, folder)
            self.ask(request, lambda packs: self.status.setText(_written(packs)))

        ask_folder(self, self._shell, tr("Folder for the packs"), write)

    def _delete(self) -> None:
        campaign = self.list.current_value
        question = tr("Delete “{name}” and its answers? Its packs can no longer be collected.", name=campaign.name)
        delete = partial(self.ask, ratings.delete(campaign.id), lambda _: self._list())
        confirm(self, question, tr("Delete"), delete, QMessageBox.Icon.Warning, refusal=tr("Cancel"))


def ask_pack(parent: QWidget, shell: Shell, chosen: Callable[[Path], object]) -> None:
    ask_files(parent, shell, tr("Rate a pack"), _patterns(), lambda paths: chosen(paths[0]))


def _card(campaign: ratings.CampaignSummary) -> Card:
    state = tr("Grades collected: {given} of {asked}.", given=campaign.grades_given, asked=campaign.grades_asked)
    return Card([Line(campaign.name), Line(", ".join(campaign.judges), colour="muted")], state, value=campaign)


def _written(packs: list[Path]) -> str:
    return tr("Packs in {folder}: {count}. Send each judge theirs.", folder=packs[0].parent, count=len(packs))


def _patterns() -> str:
    return f"{tr('Rating packs')} (*{SUFFIX})"
