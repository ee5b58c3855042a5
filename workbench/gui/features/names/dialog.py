"""The dialog that lists a job's names, in which a spelling is corrected for the whole job and its client."""

from collections.abc import Sequence

from PySide6.QtGui import QKeyEvent

from workbench.facts.names.name import Bearer, JobName, Origin
from workbench.gui.keys import pressed
from workbench.gui.text.field import Field
from workbench.gui.widgets.activity import Activity, button
from workbench.gui.widgets.card_table import CardTable
from workbench.gui.widgets.cards import Card, Line
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.widgets.layouts import Stretched, hbox
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.service.requests import names


class NamesDialog(Dialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window, tr("Names in this job"))
        self._window, self._session, shell = window, window.session, window.shell
        titles = [tr("Name"), tr("Spelling"), tr("Kind"), tr("Times"), tr("Spelling from")]
        self.table = CardTable(shell.look, titles, self._cards, self.windowTitle())
        for column, width in ((2, 90), (3, 70), (4, 140)):
            self.table.fix_width(column, width)
        self.table.setSelectionMode(CardTable.SelectionMode.SingleSelection)
        self.spelling = Field(shell.look, tr("Spelling"), self._session.job.languages.target)
        self.activity = Activity(shell)
        self.change = button(tr("Use this spelling"), shell, lambda: self._spell(self.spelling.text))
        self.reset = button(tr("Back to the usual"), shell, lambda: self._spell(""))
        self.go = button(tr("Go to the first"), shell, self._go)
        note = tr("A spelling holds in this job's untouched drafts, and in the client's other jobs.")
        self.add(
            Stretched(self.table),
            hbox(Stretched(self.spelling), self.change, self.reset),
            label(note, "note", wrap=True),
            hbox(Stretched(self.activity), self.go, button(tr("Close"), shell, self.reject)),
        )
        self.resize(820, 520)
        self.table.changed.connect(self._follow)
        self.table.keys["Return; Enter"] = self.spelling.setFocus
        self.activity.changed.connect(self._enable)
        self.spelling.steer = self._steer
        self._list(0)

    def reject(self) -> None:
        self.activity.abandon()
        super().reject()

    def _steer(self, event: QKeyEvent) -> None:
        if pressed(event, "Return; Enter"):
            self.change.click()
        else:
            self.table.keyPressEvent(event)

    def _list(self, place: int) -> None:
        def show(found: Sequence[JobName]) -> None:
            self.table.show_rows(found, tr("No names were found in this job."))
            self.table.go_to(place)
            self.spelling.setFocus()

        self.activity.run(tr("Finding names"), names.listed(self._session.path), show)

    def _follow(self) -> None:
        selected = self.table.selected
        self.spelling.set_text(selected[0].spelling if selected else "")
        self.spelling.select_all()
        self._enable()

    def _enable(self) -> None:
        origin = next((name.origin for name in self.table.selected if not self.activity.is_busy), None)
        self.change.setEnabled(origin not in (None, Origin.TERM))
        self.reset.setEnabled(origin is Origin.CORRECTED)
        self.go.setEnabled(origin is not None)
        if origin is Origin.TERM:
            self.activity.message.setText(tr("A term gives this spelling. Change it in the termbase."))
        elif origin:
            self.activity.message.clear()

    def _spell(self, spelling: str) -> None:
        (name,), place = self.table.selected, self.table.place
        request = names.spell(self._session.owner, {name.text: spelling})
        self.activity.run(tr("Saving"), request, lambda _: self._list(place))

    def _go(self) -> None:
        self._window.navigator.go_to(self.table.selected[0].first - 1)
        self.accept()

    def _cards(self, name: JobName) -> list[Card]:
        languages = self._session.job.languages
        kinds = {
            Bearer.PERSON: tr("Person"),
            Bearer.PLACE: tr("Place"),
            Bearer.BODY: tr("Body"),
            Bearer.FEAST: tr("Feast"),
        }
        origins = {
            Origin.USUAL: tr("The usual"),
            Origin.LIKE_ANOTHER: tr("Another name"),
            Origin.CORRECTED: tr("Your correction"),
            Origin.TERM: tr("A term"),
        }
        lines = [Line(name.text, languages.source), Line(name.spelling, languages.target)]
        lines += [Line(text, colour="muted") for text in (kinds[name.bearer], f"{name.count:,}", origins[name.origin])]
        return [Card([line]) for line in lines]
