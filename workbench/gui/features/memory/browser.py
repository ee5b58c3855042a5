"""Searching, reviewing, editing and deleting one memory's units."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from itertools import chain

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from workbench.gui.desk import Desk
from workbench.gui.features.memory.modes import mode_choice
from workbench.gui.features.memory.unit_table import Row, UnitTable
from workbench.gui.keys import bindings
from workbench.gui.text.editor import Editor
from workbench.gui.text.field import Field
from workbench.gui.widgets.activity import Activity, button
from workbench.gui.widgets.controls import choice, label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.wording import tr
from workbench.memory.concordance import Mode
from workbench.memory.memory import Memory, Receipt
from workbench.memory.review import Doubt, Review
from workbench.memory.units import Unit
from workbench.progress import Progress

_TYPING_PAUSE_MS = 150


class View(StrEnum):
    ALL = "all"
    DUPLICATES = "duplicates"
    CONFLICTS = "conflicts"
    SUSPECTS = "suspects"


class Browser(QWidget):
    edited = Signal()
    """The memory's units were changed here."""

    def __init__(self, desk: Desk, activity: Activity) -> None:
        super().__init__()
        self._desk, self._activity = desk, activity
        self._memory: Memory | None = None
        self._review: Review | None = None
        self._receipts: list[Receipt] = []
        self.field = Field(desk.look, tr("Search either side"))
        self.mode = mode_choice(Mode.NORMALISED.value)
        self.view = choice(tr("Show"))
        titles = tr("All units"), tr("Duplicates"), tr("Conflicting translations"), tr("Suspect pairs")
        for view, title in zip(View, titles, strict=True):
            self.view.addItem(title, view.value)
        self.table = UnitTable(desk)
        self.edit = button(tr("Edit…"), desk, self._ask_for_edit)
        self.delete = button(tr("Delete"), desk, lambda: self._delete([row.unit.id for row in self.table.selected]))
        self.prune = button(tr("Delete all older copies"), desk, self._delete_older_copies)
        self.undo = button(tr("Undo"), desk, self._undo)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._compose()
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

    def show_memory(self, memory: Memory | None, problem: str = "") -> None:
        """Read a memory afresh; or, with None, show why it cannot be."""
        if memory is not self._memory:
            self._receipts.clear()
            self.view.setCurrentIndex(0)
        self._memory, self._review = memory, None
        self.table.empty(problem)
        self._fill()

    def _compose(self) -> None:
        column, top, foot = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        top.addWidget(self.field, 1)
        top.addWidget(self.mode)
        top.addWidget(self.view)
        for each in (self.edit, self.delete, self.prune):
            foot.addWidget(each)
        foot.addStretch()
        foot.addWidget(self.undo)
        column.addLayout(top)
        column.addWidget(self.table, 1)
        column.addLayout(foot)

    def _enable(self) -> None:
        idle, selected, view = not self._activity.is_busy, len(self.table.selected), View(self.view.currentData())
        self.edit.setEnabled(idle and selected == 1)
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
        memory, view, text = self._memory, View(self.view.currentData()), self.field.text.strip()
        if memory is None:
            return
        if view is not View.ALL:
            self.field.set_text("")
            self._pause.stop()
            self._reviewed(lambda review: self._show_review(memory, review, view))
        elif text:
            memories, mode = self._desk.workspace.memories, Mode(self.mode.currentData())

            def found(progress: Progress) -> Iterator[Row]:
                hits = memories.hits_on_any_side(memory, text, mode, progress)
                return (Row(hit.unit, "", hit.is_older, hit.language, hit.spans) for hit in hits)

            self.table.read(found, tr("Nothing matches."))
        else:
            empty = tr("This memory is empty. Confirm segments in a job, or import TMX, SDLTM, XLIFF, PO or a table.")
            self.table.read(lambda progress: map(Row, memory.latest()), empty)

    def _reviewed(self, then: Callable[[Review], object]) -> None:
        view = self.view.currentIndex()

        def keep(review: Review) -> None:
            self._review = review
            if view == self.view.currentIndex():
                then(review)

        if self._review:
            then(self._review)
        elif self._memory and not self._activity.is_busy:
            self.table.empty("")
            self._activity.run(tr("Reading the memory"), self._memory.review, keep)

    def _show_review(self, memory: Memory, review: Review, view: View) -> None:
        groups = {View.DUPLICATES: review.duplicates, View.CONFLICTS: review.conflicts}.get(view)
        listed = [[number] for number in reversed(review.suspects)] if groups is None else groups
        notes = _doubt_names()

        def rows(ids: list[int]) -> Iterator[Row]:
            units = list(filter(None, map(memory.get(ids).get, ids)))
            if groups is None:
                return (Row(unit, notes[review.suspects[unit.id]]) for unit in units)
            newest = tr("Newest of {count}", count=len(units))
            return (Row(unit, "" if place else newest, is_older=place > 0) for place, unit in enumerate(units))

        self.table.read(lambda progress: chain.from_iterable(map(rows, listed)), tr("None found."))
        self._activity.say(tr("Found: {count}", count=len(listed)))

    def _ask_for_edit(self) -> None:
        unit, memory = self.table.selected[0].unit, self._memory
        assert memory
        source, target = Editor(self._desk.look), Editor(self._desk.look)
        dialog = Dialog(self, tr("Edit the unit"))
        for editor, name, text, language in (
            (source, tr("Source"), unit.source, unit.languages.source),
            (target, tr("Target"), unit.target, unit.languages.target),
        ):
            editor.show_text(text, language, unit.source)
            editor.setAccessibleName(name)
            editor.setAutoFillBackground(True)
            editor.setBackgroundRole(editor.palette().ColorRole.Base)
            editor.setContentsMargins(8, 6, 8, 6)
            dialog.add(label(name, "heading"))
            dialog.column.addWidget(editor, 1)
        dialog.add_buttons(tr("Save"))

        def save() -> None:
            if (new := (source.tagged, target.tagged)) != (unit.source, unit.target):
                self._change(lambda: memory.edit(unit, *new), [unit.id], tr("The unit is saved."))

        dialog.accepted.connect(lambda: self._desk.attempt(save))
        dialog.setMinimumWidth(680)
        dialog.open()
        target.setFocus()

    def _delete(self, ids: Sequence[int]) -> None:
        memory = self._memory
        assert memory
        self._change(lambda: memory.delete(ids), ids, tr("Units deleted: {count}", count=len(ids)))

    def _delete_older_copies(self) -> None:
        self._reviewed(lambda review: self._delete([number for group in review.duplicates for number in group[1:]]))

    def _change(self, change: Callable[[], Receipt], ids: Sequence[int], message: str) -> None:
        def changed(receipt: Receipt) -> None:
            self._receipts.append(receipt)
            self._review = None
            successor: Unit | None = next(iter(receipt.added), None)
            self.table.swap(dict.fromkeys(ids, successor))
            self._activity.say(message)
            self.edited.emit()

        self._activity.run(tr("Saving"), lambda progress: change(), changed, can_stop=False)

    def _undo(self) -> None:
        memory, receipt = self._memory, self._receipts[-1]
        assert memory

        def undone(redo: Receipt) -> None:
            self._receipts.remove(receipt)
            self._activity.say(tr("Undone."))
            self.show_memory(memory)
            self.edited.emit()

        self._activity.run(tr("Saving"), lambda progress: memory.retract(receipt), undone, can_stop=False)


def _doubt_names() -> dict[Doubt, str]:
    return {
        Doubt.GARBLED: tr("Garbled characters"),
        Doubt.UNTRANSLATED: tr("Not translated"),
        Doubt.LANGUAGE: tr("Wrong language"),
        Doubt.LENGTH: tr("Very different lengths"),
        Doubt.NUMBERS: tr("Different numbers"),
        Doubt.CODES: tr("Different codes"),
    }
