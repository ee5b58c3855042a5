"""Previewing a table before it is imported or opened, and choosing its columns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialogButtonBox, QSpinBox, QWidget

from workbench.documents.columns.preview import Preview, PreviewRow
from workbench.documents.columns.table import NO_COLUMN, Choice, Purpose
from workbench.documents.columns.verdicts import Verdict
from workbench.errors import UserError
from workbench.gui.shell import Shell
from workbench.gui.widgets.card_table import CardTable
from workbench.gui.widgets.cards import Card, Line, caption
from workbench.gui.widgets.controls import choice, label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.widgets.layouts import STRETCH, Stretched, hbox, vbox
from workbench.gui.wording import explanation, tr
from workbench.service.requests import tables
from workbench.text.languages import LanguagePair
from workbench.text.script import FSI, PDI

_TABLES = {".csv", ".tsv", ".xlsx", ".xlsm", ".xltx"}
_NEVER_TABLES = {".tmx", ".tbx", ".sdltm", ".sqlite"}
_MOST_TITLE_ROWS = 9999


@dataclass(frozen=True)
class ColumnQuestion:
    """Asks about each table among some files in turn. Cancelling one drops them all."""

    parent: QWidget
    shell: Shell
    purpose: Purpose
    languages: LanguagePair | None = None
    always: bool = False
    """Ask about a document too that has a job already, or nothing to choose from."""

    def ask(self, paths: Sequence[Path], chosen: Callable[[dict[Path, Choice]], object]) -> None:
        choices: dict[Path, Choice] = dict.fromkeys(paths)
        waiting = [path for path in choices if self._may_be_table(path.suffix.lower())]

        def go_on() -> None:
            if waiting:
                request = tables.previews(waiting[0], self.purpose, self.languages, always=self.always)
                self.shell.errands.ask(ColumnQuestion, request, show)
            else:
                chosen(choices)

        def show(previews: list[Preview]) -> None:
            if previews:
                ColumnsDialog(self, waiting[0], previews, take).open()
            else:
                take(None)

        def take(columns: Choice) -> None:
            choices[waiting.pop(0)] = columns
            go_on()

        go_on()

    def _may_be_table(self, suffix: str) -> bool:
        return suffix in _TABLES if self.purpose is Purpose.JOB else suffix not in _NEVER_TABLES


class ColumnsDialog(Dialog):
    def __init__(
        self, question: ColumnQuestion, path: Path, previews: list[Preview], chosen: Callable[[Choice], object]
    ) -> None:
        super().__init__(question.parent, tr("The columns of {name}", name=path.name))
        self._question, self._path, self._previews, self._shell = question, path, previews, question.shell
        # Several columns may give statuses, so those that were not changed stay with the chooser.
        self._wishes = [replace(each.columns, status=None, notes=None) for each in previews]
        self._is_changed = False
        self.sheet = choice(tr("Sheet"), {f"{at + 1}. {each.sheet_name}": at for at, each in enumerate(previews)})
        self.is_taken = QCheckBox(tr("Read this sheet"))
        self.header = QSpinBox(maximum=_MOST_TITLE_ROWS)
        self.header.setSpecialValueText(tr("None"))
        self.header.setKeyboardTracking(False)
        self.header.setAccessibleName(tr("Header row"))
        names = [tr("Source"), tr("Target"), tr("Status"), tr("Notes")]
        self.source, self.target, self.status, self.notes = boxes = list(map(choice, names))
        self.rows: CardTable[PreviewRow] = CardTable(self._shell.look, [tr("Row"), *names], _cards, tr("Preview"))
        self.rows.fix_width(0, 56)
        self.rows.fix_width(3, 120)
        self.rows.keys = {"Return": self._accept_if_ready, "Enter": self._accept_if_ready}
        self.message = label(role="note", wrap=True)
        for box in boxes:
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setPlaceholderText(tr("Choose a column"))
            box.activated.connect(lambda _, box=box: self._choose(box))
        is_job = question.purpose is Purpose.JOB
        named = zip(names, boxes, strict=True)
        fields = [
            vbox(label(name, "note"), box, spacing=2) for name, box in named if not (is_job and box is self.status)
        ]
        self.add(
            hbox(*map(Stretched, fields)),
            hbox(self.sheet, self.is_taken, STRETCH, label(tr("Header row"), "note"), self.header),
            Stretched(self.rows),
            self.message,
        )
        buttons = self.add_buttons(tr("Open") if is_job else tr("Import"))
        [self._accept] = (
            each for each in buttons.buttons() if buttons.buttonRole(each) is QDialogButtonBox.ButtonRole.AcceptRole
        )
        if is_job and previews[0].sheet_name:
            self.add_action(tr("Open as an ordinary workbook"), self._open_whole)
        self.rows.setColumnHidden(3, is_job)
        for widget in (self.sheet, self.is_taken):
            widget.setVisible(len(previews) > 1)
        self.sheet.activated.connect(lambda _: self._show())
        self.is_taken.clicked.connect(self._take)
        self.header.valueChanged.connect(lambda number: self._change(header=number))
        self.finished.connect(lambda _: self._shell.errands.cancel(self))
        self.accepted.connect(lambda: self._shell.attempt(lambda: chosen(self._choice())))
        self.resize(920, 560)
        self.sheet.setCurrentIndex(next((at for at, each in enumerate(previews) if each.is_taken and each.doubt), 0))
        self._show()
        (self.target if self.target.currentIndex() < 0 else self.source).setFocus()

    def _choice(self) -> Choice:
        if not self._is_changed and not self._question.always:
            return None
        return [wish for wish, preview in zip(self._wishes, self._previews, strict=True) if preview.is_taken]

    def _accept_if_ready(self) -> None:
        self._accept.click()

    def _open_whole(self) -> None:
        self._is_changed, self._previews = True, [replace(each, is_taken=False) for each in self._previews]
        self.accept()

    def _take(self, is_taken: bool) -> None:
        at = self.sheet.currentIndex()
        self._is_changed, self._previews[at] = True, replace(self._previews[at], is_taken=is_taken)
        self._show()

    def _choose(self, box: QComboBox) -> None:
        """Choosing the other side's column exchanges the two."""
        wish, column = self._wishes[self.sheet.currentIndex()], box.currentData()
        if box is self.source:
            self._change(source=column, target=wish.source if column == wish.target else wish.target)
        elif box is self.target:
            self._change(target=column, source=wish.target if column == wish.source else wish.source)
        elif box is self.status:
            self._change(status=column)
        else:
            self._change(notes=[] if column == NO_COLUMN else [column])

    def _change(self, **changes: Any) -> None:
        at, question = self.sheet.currentIndex(), self._question
        self._is_changed, self._wishes[at] = True, replace(self._wishes[at], **changes)

        def show(preview: Preview) -> None:
            self._previews[at] = preview
            self._wishes[at] = replace(self._wishes[at], source=preview.columns.source, target=preview.columns.target)
            self._show()

        def refuse(error: Exception) -> None:
            if isinstance(error, UserError):
                self.message.setText(explanation(error))
            else:
                self._shell.report(error)

        self._accept.setEnabled(False)
        request = tables.preview(self._path, question.purpose, question.languages, self._wishes[at])
        self._shell.errands.ask(self, request, show, failed=refuse)

    def _show(self) -> None:
        preview = self._previews[self.sheet.currentIndex()]
        columns, notes = preview.columns, preview.columns.notes or [NO_COLUMN]
        for box, column in zip(
            (self.source, self.target, self.status, self.notes),
            (columns.source, columns.target, columns.status, notes[0]),
            strict=True,
        ):
            box.clear()
            if box in (self.status, self.notes):
                box.addItem(tr("None"), NO_COLUMN)
            for index, (title, example) in enumerate(preview.titles):
                box.addItem(f"{title} · {FSI}{example}{PDI}" if example else title, index)
            box.setCurrentIndex(-1 if column is None else box.findData(column))
        with QSignalBlocker(self.header):
            self.header.setValue(columns.header or 0)
        self.is_taken.setChecked(preview.is_taken)
        self.rows.show_rows(preview.rows, tr("This sheet has no rows to read."))
        taken = [each for each in self._previews if each.is_taken]
        doubtful = next((each for each in taken if each.doubt), None)
        self._accept.setEnabled(bool(taken) and not doubtful)
        if doubtful and doubtful.doubt:
            name = f"{FSI}{doubtful.sheet_name or self._path.name}{PDI}"
            self.message.setText(tr("{path}: {problem}", path=name, problem=explanation(doubtful.doubt)))
        else:
            self.message.setText(tr("Rows to read: {count}", count=sum(each.count for each in taken)))


def _cards(row: PreviewRow) -> list[Card]:
    statuses = {
        Verdict.APPROVED: tr("Approved"),
        Verdict.FORBIDDEN: tr("Forbidden"),
        Verdict.PENDING: tr("Not confirmed"),
        Verdict.MACHINE: tr("Machine output"),
    }
    status = caption(statuses.get(row.verdict, "") if row.verdict else "")
    lines = caption(str(row.number)), Line(row.source), Line(row.target), status, Line(row.note, colour="muted")
    return [Card([line]) for line in lines]
