"""The organiser's side of ratings: dealing packs, collecting them, and reading the results."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QFormLayout, QMessageBox, QPushButton, QSpinBox, QWidget

from workbench.gui.session import Session
from workbench.gui.shell import Shell
from workbench.gui.text.field import Field
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.widgets.controls import choice, label, message_box
from workbench.gui.widgets.dialogs import Dialog, ask_files, ask_folder
from workbench.gui.widgets.problems import explaining
from workbench.gui.widgets.report_view import ReportDialog
from workbench.gui.wording import tr
from workbench.research.ratings.pack import SUFFIX, USUAL_SEGMENTS
from workbench.service.request import Request
from workbench.service.requests import ratings
from workbench.service.requests.evaluation import TrialSource

_Result = TypeVar("_Result")


class DealDialog(Dialog):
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
        self._shell, self._source, self._said = session.shell, source, said
        self.judges = Field(self._shell.look, tr("Names, with commas between them"))
        self.name = Field(self._shell.look, tr("Campaign"))
        self.name.set_text(name)
        self.segments = QSpinBox(minimum=1, maximum=segments, value=min(USUAL_SEGMENTS, segments))
        self.client = choice(tr("Client"))
        self.client.addItems(clients)
        self.client.setCurrentText(session.client or "")
        self.problem = label(role="problem", wrap=True)
        form = QFormLayout()
        form.addRow(tr("Judges"), self.judges)
        form.addRow(tr("Campaign"), self.name)
        form.addRow(tr("Segments"), self.segments)
        form.addRow(tr("Client"), self.client)
        note = tr("Each translation goes to two judges. The packs hold the client's text, but name no system.")
        super().__init__(parent, tr("Deal to judges"), form, label(note, "note", wrap=True), self.problem)
        self.add_buttons(tr("Write the packs…"))
        self.finished.connect(lambda: session.shell.errands.cancel(self))
        self.resize(480, self.sizeHint().height())

    def accept(self) -> None:
        judges = re.split("[,\N{ARABIC COMMA}]", self.judges.text)
        deal = ratings.Deal(self.name.text.strip() or tr("Campaign"), self._source, judges, self.segments.value())

        def start(folder: Path) -> None:
            self._ask(ratings.start(deal, self.client.currentText(), folder), self._finish)

        self._ask(ratings.check_deal(deal), lambda _: ask_folder(self, self._shell, tr("Folder for the packs"), start))

    def _ask(self, request: Request[_Result], done: Callable[[_Result], object]) -> None:
        self.problem.clear()
        self._shell.errands.ask(self, request, done, failed=explaining(self._shell, self.problem.setText))

    def _finish(self, packs: list[Path]) -> None:
        self._said(_written(packs))
        self.done(self.DialogCode.Accepted)


class CampaignsDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        self._session, self._shell = session, session.shell
        self.list = CardList(
            session.shell.look, tr("No campaigns. Compare engines or score files, and choose “Deal to judges”.")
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
        self.finished.connect(lambda: session.shell.errands.cancel(self))
        self.resize(720, 380)
        self._list()

    def _list(self, news: str = "") -> None:
        self.status.setText(news)
        for button in self._buttons:
            button.setEnabled(False)
        self._ask(ratings.summaries(), self._show)

    def _ask(self, request: Request[_Result], done: Callable[[_Result], object]) -> None:
        self._shell.errands.ask(self, request, done, failed=explaining(self._shell, self.status.setText))

    def _show(self, campaigns: list[ratings.CampaignSummary]) -> None:
        self.list.show_cards(list(map(_card, campaigns)))
        self.list.setCurrentRow(0)
        for button in self._buttons:
            button.setEnabled(bool(campaigns))

    def _report(self) -> None:
        dialog = ReportDialog(self, self._session, tr("Ratings"))
        dialog.make(ratings.report(self.list.current_value.id))
        dialog.open()

    def _collect(self) -> None:
        def collect(packs: list[Path]) -> None:
            self._ask(ratings.collect(packs), lambda _: self._list(tr("Packs collected: {count}.", count=len(packs))))

        ask_files(self, self._shell, tr("Collect packs"), _patterns(), collect, several=True)

    def _write_packs(self) -> None:
        def write(folder: Path) -> None:
            request = ratings.packs(self.list.current_value.id, folder)
            self._ask(request, lambda packs: self.status.setText(_written(packs)))

        ask_folder(self, self._shell, tr("Folder for the packs"), write)

    def _delete(self) -> None:
        campaign = self.list.current_value
        question = tr("Delete “{name}” and its answers? Its packs can no longer be collected.", name=campaign.name)
        box = message_box(self, question, QMessageBox.Icon.Warning)
        box.addButton(tr("Delete"), QMessageBox.ButtonRole.AcceptRole)
        box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
        box.accepted.connect(lambda: self._ask(ratings.delete(campaign.id), lambda _: self._list()))
        box.open()


def ask_pack(parent: QWidget, shell: Shell, chosen: Callable[[Path], object]) -> None:
    ask_files(parent, shell, tr("Rate a pack"), _patterns(), lambda paths: chosen(paths[0]))


def _card(campaign: ratings.CampaignSummary) -> Card:
    state = tr("Grades collected: {given} of {asked}.", given=campaign.grades_given, asked=campaign.grades_asked)
    return Card([Line(campaign.name), Line(", ".join(campaign.judges), colour="muted")], state, value=campaign)


def _written(packs: list[Path]) -> str:
    return tr("Packs in {folder}: {count}. Send each judge theirs.", folder=packs[0].parent, count=len(packs))


def _patterns() -> str:
    return f"{tr('Rating packs')} (*{SUFFIX})"
