"""Finding and replacing, whatever the diacritics, kashida or hamza."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QCheckBox, QHBoxLayout

from workbench.errors import UserError
from workbench.gui.desk import Desk
from workbench.gui.text.field import Field
from workbench.gui.widgets.cards import Card, CardList, change_lines
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.filtering import replacements
from workbench.jobs.segment import Segment
from workbench.text.finding import Query

_MOST_PREVIEWED = 100


class Search(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._desk = window, window.desk
        add = window.commands.add
        add("find", tr("Find: filter by text"), self._focus_filter, QKeySequence.StandardKey.Find)
        add("find_next", tr("Find next"), self._find_next, "F3; F4")
        add("filter", tr("Filter by state"), window.filter_bar.kinds.showPopup, "Ctrl+Shift+F")
        add("replace", tr("Replace…"), lambda: ReplaceDialog(window, self._desk).open(), "Ctrl+H")

    def _focus_filter(self) -> None:
        field = self._window.filter_bar.field
        if selected := self._desk.active_view.selected_text:
            field.set_text(selected)
        field.select_all()
        field.setFocus()

    def _find_next(self) -> None:
        desk, query = self._desk, self._desk.filter.query
        if query is None:
            raise UserError("Type the text to find in the filter first.")
        later = [span for span in query.spans(desk.editor.tagged.text) if span[0] >= desk.editor.selection[1]]
        if not later:
            desk.seek(lambda segment: query.is_in(segment.target.text) or query.is_in(segment.source.text))
        for span in (later or query.spans(desk.editor.tagged.text))[:1]:
            desk.editor.select(*span)
        desk.editor.setFocus()


class ReplaceDialog(Dialog):
    """It shows each change before any is made, and all of them are one step to undo."""

    def __init__(self, window: Window, desk: Desk) -> None:
        self._desk = desk
        self.wanted = Field(desk.look, tr("Find in the targets"), desk.job.languages.target)
        self.new = Field(desk.look, tr("Replace with"), desk.job.languages.target)
        self.exact = QCheckBox(tr("Match diacritics, hamza and letter case"))
        self.whole_words = QCheckBox(tr("Whole words"))
        self.preview = CardList(desk.look, tr("The changes will show here before they are made."))
        self._count = label(role="note")
        options = QHBoxLayout()
        options.addWidget(self.exact)
        options.addWidget(self.whole_words, 1)
        super().__init__(window, tr("Replace"), self.wanted, self.new, options, self.preview, self._count)
        self._pause = QTimer(self, singleShot=True, interval=150)
        self._pause.timeout.connect(self._find)
        self.preview.setAccessibleName(tr("Preview"))
        self.preview.chosen.connect(self._replace_one)
        self.add_buttons(tr("Replace all"))
        self.resize(680, 520)
        for signal in (self.wanted.edited, self.new.edited, self.exact.toggled, self.whole_words.toggled):
            signal.connect(lambda: self._pause.start())
        self.accepted.connect(self._replace_all)
        self.finished.connect(lambda: desk.background.cancel("replace"))
        self.wanted.set_text(desk.editor.selected_text)
        self.wanted.select_all()

    def _replacing(self) -> Callable[[], list[Segment]]:
        query, new = Query(self.wanted.text, self.exact.isChecked(), self.whole_words.isChecked()), self.new.text
        segments = [self._desk.job.segments[index] for index in self._desk.rows]
        return lambda: replacements(segments, query, new)

    def _find(self) -> None:
        replacing = self._replacing()
        self._desk.background.run("replace", lambda _: replacing(), self._show)

    def _show(self, changed: list[Segment]) -> None:
        self.preview.show_cards(
            list(map(self._card, changed[:_MOST_PREVIEWED])), tr("Nothing matches.") if self.wanted.text else None
        )
        count = tr("Segments that will change: {count}. Choose one to replace in it alone.", count=len(changed))
        self._count.setText(count if changed else "")

    def _card(self, changed: Segment) -> Card:
        job = self._desk.job
        index = job.index(changed.key)
        return Card(
            change_lines(job.segments[index].target, changed.target, job.languages.target),
            badge=str(index + 1),
            value=changed,
        )

    def _replace_one(self, changed: Segment) -> None:
        self._desk.attempt(lambda: self._desk.editing.change([changed]))
        self._find()

    def _replace_all(self) -> None:
        desk, replacing = self._desk, self._replacing()
        before = {segment.key: segment for segment in desk.job.segments}

        def take(changed: list[Segment]) -> None:
            # The dialog is closed, and what was typed since then stays.
            current = [segment for segment in changed if desk.job.find(segment.key) is before[segment.key]]
            desk.editing.change(current)
            desk.say(tr("Segments changed: {count}", count=len(current)))

        desk.background.run("replace all", lambda _: replacing(), lambda found: desk.attempt(lambda: take(found)))
