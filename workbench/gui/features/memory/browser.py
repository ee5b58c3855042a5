"""Searching, reviewing, editing and deleting one memory's units."""

from collections.abc import Callable, Sequence, Sized
from enum import StrEnum
from itertools import count

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from workbench.gui.features.memory.concordance import mode_choice
from workbench.gui.features.memory.unit_table import UnitTable
from workbench.gui.keys import bindings
from workbench.gui.shell import Shell
from workbench.gui.text.field import Field
from workbench.gui.widgets.activity import Activity, button
from workbench.gui.widgets.controls import choice
from workbench.gui.widgets.layouts import NO_MARGINS, STRETCH, Stretched, hbox, vbox
from workbench.gui.widgets.pair_editor import PairEditor
from workbench.gui.wording import tr
from workbench.memory.doubts import Doubt, Review, is_unreviewed
from workbench.memory.hits import Mode
from workbench.progress import batches
from workbench.service.request import Request
from workbench.service.requests import units
from workbench.text.tagged import TaggedText

_TYPING_PAUSE_MS = 150


class View(StrEnum):
    ALL = "all"
    DUPLICATES = "duplicates"
    CONFLICTS = "conflicts"
    SUSPECTS = "suspects"


class Browser(QWidget):
    edited = Signal()
    """The memory's units were changed here."""

    def __init__(self, shell: Shell, activity: Activity) -> None:
        super().__init__()
        self._shell, self._activity = shell, activity
        self._name: str | None = None
        self._review: Review | None = None
        self._receipts: list[bytes] = []
        self.field = Field(shell.look, tr("Search either side"))
        self.mode = mode_choice(Mode.NORMALISED.value)
        titles = tr("All units"), tr("Duplicates"), tr("Conflicting translations"), tr("Suspect pairs")
        self.view = choice(tr("Show"), {title: view.value for title, view in zip(titles, View, strict=True)})
        self.table = UnitTable(shell)
        self.edit = button(tr("Edit…"), shell, self._ask_for_edit)
        self.accept = button(tr("Accept"), shell, self._accept)
        self.delete = button(tr("Delete"), shell, lambda: self._delete([row.unit.id for row in self.table.selected]))
        self.prune = button(tr("Delete all older copies"), shell, self._delete_older_copies)
        self.undo = button(tr("Undo"), shell, self._undo)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        top = hbox(Stretched(self.field), self.mode, self.view)
        foot = hbox(self.edit, self.accept, self.delete, self.prune, STRETCH, self.undo)
        vbox(top, Stretched(self.table), foot, on=self, margins=NO_MARGINS)
        self.field.edited.connect(self._typed)
        for signal in (self._pause.timeout, self.field.entered, self.mode.activated, self.view.activated):
            signal.connect(self._fill)
        for signal in (self.table.changed, activity.changed):
            signal.connect(self._enable)
        self.table.doubleClicked.connect(self.edit.click)
        self.table.keys = {"Return; Enter; F2": self.edit.click, "Del; Backspace": self.delete.click}
        undoing = QShortcut(self)
        undoing.setKeys(bindings(QKeySequence.StandardKey.Undo))
        undoing.activated.connect(self.undo.click)

    def show_memory(self, name: str | None, problem: str = "") -> None:
        """Read a memory afresh; or, with None, show why it cannot be."""
        if name != self._name:
            self._receipts.clear()
            self.view.setCurrentIndex(0)
        self._name, self._review = name, None
        self.table.empty(problem)
        self._fill()

    def _enable(self) -> None:
        idle, selected, view = not self._activity.is_busy, len(self.table.selected), View(self.view.currentData())
        self.edit.setEnabled(idle and selected == 1)
        self.accept.setVisible(any(is_unreviewed(row.unit) for row in self.table.selected[:1]))
        self.accept.setEnabled(idle and selected == 1)
        self.delete.setEnabled(idle and selected > 0)
        self.undo.setEnabled(idle and bool(self._receipts))
        self.view.setEnabled(idle)
        self.prune.setVisible(view is View.DUPLICATES)
        self.prune.setEnabled(idle and any(row.is_older for row in self.table.rows))
        self.mode.setEnabled(view is View.ALL)

    def _typed(self) -> None:
        if self.field.text:
            self.view.setCurrentIndex(0)
        self._pause.start()

    def _fill(self) -> None:
        self._pause.stop()
        name, view, text = self._name, View(self.view.currentData()), self.field.text.strip()
        if name is None:
            return
        if view is not View.ALL:
            self.field.set_text("")
            self._pause.stop()
            self._reviewed(lambda review: self._show_review(name, review, view))
        else:
            empty = tr("This memory is empty. Confirm segments in a job, or import TMX, SDLTM, XLIFF, PO or a table.")
            mode = Mode(self.mode.currentData())
            pages = (units.browse(name, text, mode, {row.unit.id for row in self.table.rows}) for _ in count())
            self.table.read(pages, tr("Nothing matches.") if text else empty)

    def _reviewed(self, then: Callable[[Review], object]) -> None:
        view = self.view.currentIndex()

        def keep(review: Review) -> None:
            self._review = review
            if view == self.view.currentIndex():
                then(review)

        if self._review:
            then(self._review)
        elif self._name and not self._activity.is_busy:
            self.table.empty("")
            self._activity.run(tr("Reading the memory"), units.review(self._name), keep)

    def _show_review(self, name: str, review: Review, view: View) -> None:
        found: Sized
        if view is View.SUSPECTS:
            found, notes = review.suspects, _doubt_names()
            wanted = ((number, notes[doubt], False) for number, doubt in reversed(review.suspects.items()))
        else:
            found = groups = review.duplicates if view is View.DUPLICATES else review.conflicts
            wanted = (
                (number, "" if place else tr("Newest of {count}", count=len(group)), place > 0)
                for group in groups
                for place, number in enumerate(group)
            )
        self.table.read((units.listed(name, batch) for batch in batches(wanted, units.PAGE)), tr("None found."))
        self._activity.say(tr("Found: {count}", count=len(found)))

    def _ask_for_edit(self) -> None:
        unit, name = self.table.selected[0].unit, self._name
        assert name

        def save(source: TaggedText, target: TaggedText) -> None:
            if (source, target) != (unit.source, unit.target):
                self._change(units.edit(name, unit, source, target), [unit.id], tr("The unit is saved."))

        title, sides = tr("Edit the unit"), (unit.source, unit.target)
        PairEditor(self, self._shell, title, sides, unit.languages, save, codes_of=unit.source).open()

    def _accept(self) -> None:
        unit = self.table.selected[0].unit
        assert self._name
        self._change(units.edit(self._name, unit, unit.source, unit.target), [unit.id], tr("The unit is saved."))

    def _delete(self, ids: Sequence[int]) -> None:
        assert self._name
        self._change(units.delete(self._name, ids), ids, tr("Units deleted: {count}", count=len(ids)))

    def _delete_older_copies(self) -> None:
        self._reviewed(lambda review: self._delete([number for group in review.duplicates for number in group[1:]]))

    def _change(self, request: Request[units.Changed], ids: Sequence[int], message: str) -> None:
        def changed(change: units.Changed) -> None:
            self._receipts.append(change.receipt)
            self._review = None
            self.table.swap(dict.fromkeys(ids, change.successor))
            self._activity.say(message)
            self.edited.emit()

        self._activity.run(tr("Saving"), request, changed)

    def _undo(self) -> None:
        assert self._name

        def undone(_: None) -> None:
            self._receipts.pop()
            self._activity.say(tr("Undone."))
            self.show_memory(self._name)
            self.edited.emit()

        self._activity.run(tr("Saving"), units.undo(self._name, self._receipts[-1]), undone)


def _doubt_names() -> dict[Doubt, str]:
    return {
        Doubt.GARBLED: tr("Garbled characters"),
        Doubt.UNTRANSLATED: tr("Not translated"),
        Doubt.LANGUAGE: tr("Wrong language"),
        Doubt.LENGTH: tr("Very different lengths"),
        Doubt.NUMBERS: tr("Different numbers"),
        Doubt.ALIGNED: tr("Aligned with doubt"),
        Doubt.CODES: tr("Different tags"),
    }
