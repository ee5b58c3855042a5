"""Finding and replacing, whatever the diacritics, kashida or hamza."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QCheckBox, QHBoxLayout

from workbench.errors import UserError
from workbench.gui.text.field import Field
from workbench.gui.widgets.cards import Card, CardList, change_lines
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.filtering import Rewrite, replaced, rewritten
from workbench.jobs.segment import Segment
from workbench.progress import gathered
from workbench.service.pages import Pages
from workbench.service.requests import search
from workbench.text.finding import Query

_MOST_PREVIEWED = 100
_Replace = Callable[[Segment], Segment]


class Search(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._navigator, self._texts = window, window.navigator, window.texts
        add = window.commands.add
        add("find", tr("Find: filter by text"), self._focus_filter, QKeySequence.StandardKey.Find)
        add("find_next", tr("Find next"), self._find_next, "F3; F4")
        add("find_forms", tr("Find all forms of a word"), self._find_forms)
        add("filter", tr("Filter by status"), window.filter_bar.kinds.showPopup, "Ctrl+Shift+F")
        add("replace", tr("Replace…"), lambda: ReplaceDialog(window).open(), "Ctrl+H")

    def _focus_filter(self) -> None:
        field = self._window.filter_bar.field
        if selected := self._texts.active_view.selected_text:
            field.set_text(selected)
        field.select_all()
        field.setFocus()

    def _find_forms(self) -> None:
        self._focus_filter()
        self._window.filter_bar.by_lemma.setChecked(False)
        self._window.filter_bar.by_lemma.setChecked(True)

    def _find_next(self) -> None:
        navigator, texts, query = self._navigator, self._texts, self._navigator.filter.query
        if query is None:
            raise UserError("Type the text to find in the filter first.")
        later = [span for span in query.spans(texts.editor.tagged.text) if span[0] >= texts.editor.selection[1]]
        if not later:
            navigator.seek(lambda segment: query.is_in(segment.target.text) or query.is_in(segment.source.text))
        for span in (later or query.spans(texts.editor.tagged.text))[:1]:
            texts.editor.select(*span)
        texts.editor.setFocus()


class ReplaceDialog(Dialog):
    """It shows each change before any is made, and all of them are one step to undo."""

    def __init__(self, window: Window) -> None:
        shell, session = window.shell, window.session
        self._session, self._navigator = session, window.navigator
        self.wanted = Field(shell.look, tr("Find in the targets"), session.job.languages.target)
        self.new = Field(shell.look, tr("Replace with"), session.job.languages.target)
        self.exact = QCheckBox(tr("Match diacritics, hamza and letter case"))
        self.whole_words = QCheckBox(tr("Whole words"))
        self.by_lemma = QCheckBox(tr("All forms"))
        self.preview = CardList(shell.look, tr("The changes will show here before they are made."))
        self._count = label(role="note")
        options = QHBoxLayout()
        options.addWidget(self.exact)
        options.addWidget(self.whole_words)
        options.addWidget(self.by_lemma, 1)
        super().__init__(window, tr("Replace"), self.wanted, self.new, options, self.preview, self._count)
        self._pause = QTimer(self, singleShot=True, interval=150)
        self._pause.timeout.connect(self._find)
        self.preview.setAccessibleName(tr("Preview"))
        self.preview.chosen.connect(self._replace_one)
        self.add_buttons(tr("Replace all"))
        self.resize(680, 520)
        for signal in (
            self.wanted.edited,
            self.new.edited,
            self.exact.toggled,
            self.whole_words.toggled,
            self.by_lemma.toggled,
        ):
            signal.connect(lambda: self._pause.start())
        for option in (self.exact, self.whole_words):
            self.by_lemma.toggled.connect(option.setDisabled)
        self.accepted.connect(self._replace_all)
        self.finished.connect(lambda: session.slices.cancel(ReplaceDialog))
        self.finished.connect(lambda: session.background.cancel(ReplaceDialog))
        self.wanted.set_text(window.texts.editor.selected_text)
        self.wanted.select_all()

    def _replacing(self, lane: Hashable, then: Callable[[list[Segment], _Replace, int], object]) -> None:
        """Gives the segments shown, the change to each, and how many places have no form that is sure to fit."""
        session, wanted, new = self._session, self.wanted.text, self.new.text
        shown = list(map(session.job.segments.__getitem__, self._navigator.rows))
        session.background.cancel(lane)
        if not self.by_lemma.isChecked():
            query = Query(wanted, self.exact.isChecked(), self.whole_words.isChecked())
            then(shown, partial(replaced, query=query, new=new), 0)
            return

        def take(found: tuple[Pages[Rewrite], int]) -> None:
            def ready(rewrites: list[Rewrite]) -> None:
                then(shown, partial(rewritten, rewrites={each.key: each for each in rewrites}), found[1])

            session.slices.run(lane, gathered(found[0]), ready)

        request = search.rewrites(session.path, wanted, new)
        session.when_saved(lambda: session.background.ask(lane, request, take))

    def _find(self) -> None:
        def preview(segments: list[Segment], replace: _Replace, left: int) -> None:
            changed = (None if (new := replace(old)) is old else new for old in segments)
            self._session.slices.run(
                ReplaceDialog, gathered(changed, 25), lambda found: self._show(list(filter(None, found)), left)
            )

        self._replacing(ReplaceDialog, preview)

    def _show(self, changed: list[Segment], left: int) -> None:
        self.preview.show_cards(
            list(map(self._card, changed[:_MOST_PREVIEWED])), tr("Nothing matches.") if self.wanted.text else None
        )
        count = tr("Segments that will change: {count}. Choose one to replace in it alone.", count=len(changed))
        self._count.setText(" ".join([*[count] * bool(changed), *_left(left)]))

    def _card(self, changed: Segment) -> Card:
        job = self._session.job
        index = job.index(changed.key)
        return Card(
            change_lines(job.segments[index].target, changed.target, job.languages.target),
            badge=str(index + 1),
            value=changed,
        )

    def _replace_one(self, changed: Segment) -> None:
        self._session.shell.attempt(lambda: self._session.editing.change([changed]))
        self._find()

    def _replace_all(self) -> None:
        session = self._session

        def change(segments: list[Segment], replace: _Replace, left: int) -> None:
            def tell(count: int) -> None:
                session.shell.say("  ".join([tr("Segments changed: {count}", count=count), *_left(left)]))

            session.change_all(segments, replace, tell)

        self._replacing(object(), change)


def _left(count: int) -> list[str]:
    return [tr("Places left, where no form is sure to fit: {count}", count=count)] if count else []
