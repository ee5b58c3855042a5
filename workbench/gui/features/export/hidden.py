"""The list of what a file holds out of sight, where the translator says what becomes of each item."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker

from workbench.documents.hidden.item import Kind
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog, ask_text
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.hidden import HIDDEN, Fate, Hidden, decisions
from workbench.service.requests import hidden

_LONGEST_SHOWN = 300


class HiddenDialog(Dialog):
    """Accepting it stores the decisions with the job, and passes the items on."""

    def __init__(
        self, window: Window, items: Sequence[Hidden], accept: str, done: Callable[[list[Hidden]], object]
    ) -> None:
        self._session, self._shell, self.items, self._done = window.session, window.shell, list(items), done
        self.listed = CardList(window.shell.look, tr("The job's files hide nothing."), name=tr("Out of sight"))
        about = label(tr("The file holds these where its pages do not show them. The client can read them."), wrap=True)
        hint = label(tr("Select one or several. Enter edits a translation."), "note")
        super().__init__(window, tr("Out of sight"), about, self.listed, hint)
        buttons = self.add_buttons(accept)
        names = {Fate.TRANSLATE: tr("&Translate"), Fate.REMOVE: tr("&Remove"), Fate.KEEP: tr("&Keep as it is")}
        self._actions = {fate: self.add_action(name, partial(self._decide, fate)) for fate, name in names.items()}
        self.listed.setSelectionMode(CardList.SelectionMode.ExtendedSelection)
        self.listed.itemSelectionChanged.connect(self._enable)
        self.listed.chosen.connect(self._edit)
        self.finished.connect(lambda: self._session.background.cancel(HiddenDialog))
        self.resize(720, 520)
        self._show()
        self.listed.setCurrentRow(0)
        buttons.setFocus()

    def accept(self) -> None:
        """Not before the drafts that were asked for are in sight."""
        if not self._session.background.is_busy(HiddenDialog):
            items = [item.fated(item.outcome) for item in self.items]
            self._shell.attempt(lambda: self._session.job.configure(**{HIDDEN: decisions(items)}))
            super().accept()
            self._done(items)

    def _selected(self) -> list[int]:
        return [index.row() for index in self.listed.selectedIndexes()]

    def _enable(self) -> None:
        possible = {fate for row in self._selected() for fate in self.items[row].fates}
        for fate, button in self._actions.items():
            button.setEnabled(fate in possible)

    def _decide(self, fate: Fate) -> None:
        for row in self._selected():
            self.items[row] = self.items[row].fated(fate)
        self._show()
        self.listed.setFocus()
        self._session.background.ask(HiddenDialog, hidden.translated(self._session.path, self.items), self._take)

    def _take(self, drafted: list[Hidden]) -> None:
        pairs = zip(self.items, drafted, strict=True)
        self.items = [replace(item, translation=item.translation or new.translation) for item, new in pairs]
        self._show()

    def _edit(self, row: int) -> None:
        def save(text: str) -> None:
            self.items[row] = replace(self.items[row], translation=text).fated(Fate.TRANSLATE)
            self._show()

        if not (item := self.items[row]).kind.has_segments and Fate.TRANSLATE in item.fates:
            ask_text(self, self._shell, tr("Translation"), item.text[:80], save, item.translation)

    def _show(self) -> None:
        current, selected = self.listed.currentRow(), self._selected()
        self.listed.show_cards([self._card(row, item) for row, item in enumerate(self.items)])
        self.listed.setCurrentRow(current)
        with QSignalBlocker(self.listed):
            for row in selected:
                self.listed.item(row).setSelected(True)
        self._enable()

    def _card(self, row: int, item: Hidden) -> Card:
        job = self._session.job
        lines = [Line(item.text[:_LONGEST_SHOWN], colour="muted")] * bool(item.text)
        if item.outcome is Fate.TRANSLATE and item.translation:
            lines.append(Line(item.translation[:_LONGEST_SHOWN], job.languages.target))
        badge, colour = {
            Fate.TRANSLATE: (tr("Translated in the grid") if item.kind.has_segments else tr("Translated"), "good"),
            Fate.REMOVE: (tr("Removed"), "muted"),
            Fate.KEEP: (tr("Kept"), "warning"),
        }[item.outcome]
        title = " · ".join(filter(None, [_kind_name(item.kind), item.place]))
        return Card(lines, title, badge, colour, job.file_names[item.file] * (len(job.file_names) > 1), row)


def _kind_name(kind: Kind) -> str:
    return {
        Kind.TEXT: tr("Hidden text"),
        Kind.DELETION: tr("Tracked deletion"),
        Kind.INDEX_ENTRY: tr("Index entry"),
        Kind.PROPERTY: tr("Document property"),
        Kind.FILING: tr("Document property"),
        Kind.CACHE: tr("Stored preview of the source"),
        Kind.LEFTOVER: tr("Text of deleted cells"),
        Kind.REMARK: tr("HTML comment"),
        Kind.PRINTED: tr("Printed header or footer"),
        Kind.PROMPT: tr("Validation message"),
        Kind.COMMENTS: tr("Comments"),
        Kind.NOTES: tr("Speaker notes"),
        Kind.SLIDE: tr("Hidden slide"),
        Kind.SHEET: tr("Hidden sheet"),
        Kind.CELLS: tr("Hidden rows or columns"),
    }[kind]
