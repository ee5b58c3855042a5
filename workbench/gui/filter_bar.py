"""Choosing which segments the grid shows."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from workbench.documents.document import State
from workbench.gui.navigator import Navigator
from workbench.gui.text.field import Field
from workbench.gui.text.typeset import Highlight
from workbench.gui.texts import Texts
from workbench.gui.widgets.controls import choice
from workbench.gui.wording import state_name, tr
from workbench.jobs.export import faults_of
from workbench.jobs.filtering import Filter
from workbench.jobs.numbers import is_only_numbers
from workbench.jobs.segment import Segment
from workbench.service.requests import search
from workbench.text.finding import Query

Preparation = Callable[[Callable[[], object]], object]
"""Finds out what a filter needs to know of the segments, and then makes the call."""


class FilterBar(QWidget):
    def __init__(self, navigator: Navigator, texts: Texts) -> None:
        super().__init__()
        self._navigator, self._texts, session = navigator, texts, navigator.session
        self.field = Field(session.shell.look, tr("Filter by text"))
        self.kinds = choice(tr("Filter by status"), takes_focus=False)
        self.by_lemma = QCheckBox(tr("All forms"))
        self.by_lemma.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.by_lemma.setToolTip(tr("Find the word by its lemma, with any clitics and endings"))
        self._filters: list[tuple[Filter, Preparation]] = []
        self._pause = QTimer(self, singleShot=True, interval=150)
        self.offer(tr("All segments"), Filter())
        self.offer(tr("Unconfirmed"), Filter(condition=lambda segment: segment.is_open))
        for state in State:
            self.offer(state_name(state), Filter(condition=_in_state(state)))
        self.offer(tr("Locked"), Filter(condition=lambda segment: segment.locked))
        self.offer(tr("With comments or notes"), Filter(condition=lambda segment: segment.comments or segment.notes))
        self.offer(tr("Repeated"), Filter(condition=lambda segment: session.job.is_repeated(segment)))
        self.offer(tr("Only numbers"), Filter(condition=is_only_numbers))
        self.offer(tr("With faulty tags"), Filter(condition=faults_of))
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 0, 14, 0)
        row.addWidget(self.field, 1)
        row.addWidget(self.by_lemma)
        row.addWidget(self.kinds)
        self.field.edited.connect(lambda: self._pause.start())
        self.field.entered.connect(texts.editor.setFocus)
        self._pause.timeout.connect(self._apply)
        self.kinds.activated.connect(self._apply)
        self.by_lemma.toggled.connect(self._apply)
        navigator.rows_changed.connect(self._follow)
        session.job_changed.connect(self._follow)
        navigator.settled.connect(self._mark_hits)

    def offer(self, title: str, kind: Filter, prepare: Preparation = lambda then: then()) -> None:
        """List one more kind of filter or order."""
        self._filters.append((kind, prepare))
        self.kinds.addItem(title)

    def choose(self, title: str) -> None:
        self.kinds.setCurrentText(title)
        self._apply()

    def _apply(self) -> None:
        session, text = self._navigator.session, self.field.text
        if not session.has_job:
            return
        session.background.cancel(FilterBar)
        if not (text.strip() and self.by_lemma.isChecked()):
            self._show(Query(text) if text else None)
            return
        request = search.forms(session.path, text)
        session.when_saved(
            lambda: session.background.ask(FilterBar, request, lambda forms: self._show(Query(text, forms=forms)))
        )

    def _show(self, query: Query | None) -> None:
        navigator = self._navigator
        kind, prepare = self._filters[place := self.kinds.currentIndex()]
        chosen = replace(kind, query=query)

        def tell() -> None:
            self._mark_hits()
            shown = tr("Segments shown: {count}", count=len(navigator.rows))
            navigator.session.shell.say(shown if chosen != Filter() else "")

        if navigator.session.has_job and (chosen != navigator.filter or navigator.session.slices.is_busy(Filter)):
            prepare(lambda: navigator.set_filter(chosen, tell) if place == self.kinds.currentIndex() else None)

    def _follow(self) -> None:
        if (
            self._navigator.filter == Filter()
            and not self._pause.isActive()
            and not self._navigator.session.background.is_busy(FilterBar)
        ):
            self.kinds.setCurrentIndex(0)
            self.field.set_text("")

    def _mark_hits(self) -> None:
        query = self._navigator.filter.query
        for view in (self._texts.source_view, self._texts.editor):
            view.set_highlights("filter", [Highlight(*span) for span in query.spans(view.tagged.text)] if query else [])


def _in_state(state: State) -> Callable[[Segment], bool]:
    return lambda segment: segment.state is state
