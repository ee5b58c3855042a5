"""Correcting the current segment's source, and marking the words that may have been misread."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from workbench.gui.features.source.page_view import PageView
from workbench.gui.keys import pressed
from workbench.gui.text.editor import Editor
from workbench.gui.text.typeset import Highlight, Stroke
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.widgets.layouts import Stretched
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.filtering import Filter
from workbench.jobs.job import Change
from workbench.jobs.segment import Segment
from workbench.jobs.source_correction import corrected
from workbench.text.tagged import TaggedText
from workbench.text.uncertain import uncertain_in

_OWNER = "uncertain words"
_WIDTH, _PAGE_HEIGHT = 780, 220


class SourceCorrection:
    def __init__(self, window: Window) -> None:
        self._window, self._navigator = window, window.navigator
        self._action = window.commands.add("correct_source", tr("Correct the source…"), self._ask, "F2")
        window.texts.source_view.menu_requested.connect(self._offer)
        window.filter_bar.offer(tr("With words that may be misread"), Filter(condition=lambda each: each.uncertain))
        window.grid.painter.flags.append(_flag)
        window.navigator.moved.connect(self._mark)
        window.session.segments_changed.connect(self._follow)

    def _ask(self) -> None:
        self._navigator.mark(())
        CorrectionDialog(self._window, self._navigator.unlocked()[0]).open()

    def _offer(self, menu: QMenu) -> None:
        menu.addAction(self._action)

    def _follow(self, change: Change) -> None:
        if any(each.uncertain for each in (*change.old, *change.new)):
            self._mark()

    def _mark(self) -> None:
        segment = self._navigator.segment
        self._window.texts.source_view.set_highlights(_OWNER, _highlights(segment.source, segment))


class CorrectionDialog(Dialog):
    def __init__(self, window: Window, segment: Segment) -> None:
        self._window, self._segment = window, segment
        self.editor = editor = Editor(window.shell.look)
        editor.show_text(segment.source, window.session.job.languages.source, segment.source)
        editor.setAccessibleName(tr("Source"))
        editor.setAutoFillBackground(True)
        editor.setBackgroundRole(editor.palette().ColorRole.Base)
        editor.setContentsMargins(8, 6, 8, 6)
        editor.edited.connect(self._mark)
        note = tr("Compare the marked words with the page. Saving clears the marks.") if segment.uncertain else ""
        note = note or tr("The file itself is not changed. A draft that you have not touched is made again.")
        super().__init__(window, tr("Correct the source"), Stretched(editor), label(note, "note", wrap=True))
        self._is_from_a_page = segment.key.file in window.session.job.store.paged_files()
        if self._is_from_a_page:
            self.page = PageView(window.navigator)
            self.page.setMinimumHeight(_PAGE_HEIGHT)
            self.column.insertWidget(0, self.page, 2)
        self.add_buttons(tr("Save"))
        if segment.original is not None:
            self.add_action(tr("As in the file"), self._restore)
        self.setMinimumWidth(_WIDTH)
        self._mark()
        view, words = window.texts.source_view, uncertain_in(segment.source.text, segment.uncertain)
        editor.select(*(view.selection if view.hasFocus() or not words else (words[0].start, words[0].end)))
        editor.setFocus()

    def accept(self) -> None:
        """A correction that is refused stays in the dialog."""
        self._window.shell.attempt(self._save)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if pressed(event, "Ctrl+Z"):
            self.editor.follow(self._segment.source)
            self._mark()
        else:
            super().keyPressEvent(event)

    def _save(self) -> None:
        # Its draft may have come since the dialog was opened.
        session = self._window.session
        old = session.job.segments[session.job.index(self._segment.key)]
        session.editing.change([new := corrected(old, self.editor.tagged, is_from_a_page=self._is_from_a_page)])
        if new.source != old.source and new.target.text.strip():
            self._window.shell.say(
                tr("Your translation is as it was. Confirm it to store it with the corrected source.")
            )
        self._window.texts.editor.setFocus()
        super().accept()

    def _restore(self) -> None:
        self.editor.follow(self._segment.file_source)

    def _mark(self) -> None:
        self.editor.set_highlights(_OWNER, _highlights(self.editor.tagged, self._segment))


def _highlights(source: TaggedText, segment: Segment) -> list[Highlight]:
    words = uncertain_in(source.text, segment.uncertain)
    return [Highlight(word.start, word.end, "found", Stroke.WASH, tr("This word may be misread.")) for word in words]


def _flag(segment: Segment) -> tuple[str, str] | None:
    if segment.original is None:
        return None
    return "muted", tr("You corrected the source. The file has: {text}", text=segment.original.text)
