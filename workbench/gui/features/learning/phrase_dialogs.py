"""The dialogs of phrases and their translations: a segment's fragments, and the memory's term candidates."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter

from workbench.gui.features.terms.appearance import termbase_title
from workbench.gui.text.typeset import Highlight
from workbench.gui.widgets.activity import button
from workbench.gui.widgets.card_table import CardTable
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.widgets.controls import advance, choice, progress_bar
from workbench.gui.widgets.layouts import Stretched, hbox
from workbench.gui.widgets.problems import AskingDialog
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.memory.terms.term import Term, Termbase
from workbench.progress import Progress, unreported
from workbench.service.request import Request
from workbench.service.requests import learning
from workbench.service.requests.learning import PhrasePair
from workbench.text.script import fold, fold_with_offsets
from workbench.text.tagged import TaggedText

_MOST_CANDIDATES = 300


class _PhraseDialog(AskingDialog):
    """A table of phrases of the open job's memory, over the units that the selected one was learned from."""

    def __init__(self, window: Window, title: str, empty_text: str) -> None:
        super().__init__(window, window.shell, title)
        self._client, self._languages = window.session.client, window.session.job.languages
        self._empty_text = empty_text
        headings = tr("Source"), tr("Target"), tr("Units")
        self.table = CardTable[PhrasePair](window.shell.look, headings, self._cards, tr("Phrases"))
        self.table.fix_width(2, 170)
        self.table.changed.connect(self._show_units)
        self.units = CardList(window.shell.look, name=tr("The units that it came from"))
        self._splitter = QSplitter(Qt.Orientation.Vertical)
        self._splitter.addWidget(self.table)
        self._splitter.addWidget(self.units)
        self._splitter.setSizes([320, 190])
        self.finished.connect(lambda: window.shell.errands.cancel(self.units))

    def show_problem(self, problem: str) -> None:
        self.table.show_rows([], problem)

    def _fill(self, request: Request[Sequence[PhrasePair]], progress: Progress = unreported) -> None:
        self.table.show_rows([], tr("Working…"))
        self.ask(request, self._show_rows, progress)

    def _show_rows(self, rows: Sequence[PhrasePair], place: int = 0) -> None:
        self.table.show_rows(rows, self._empty_text)
        self.table.go_to(place)
        self.table.setFocus()

    def _cards(self, row: PhrasePair) -> list[Card]:
        kinds = {"term": tr("Term"), "expression": tr("Expression")}
        return [
            Card([Line(row.source, self._languages.source)]),
            Card([Line(row.target, self._languages.target)]),
            Card(badge=kinds.get(row.kind, ""), hint=f"{row.count:,}" if row.count else tr("Not in the memory")),
        ]

    def _show_units(self) -> None:
        row, languages = next(iter(self.table.selected), PhrasePair("", "", 0, ())), self._languages

        def card(source: TaggedText, target: TaggedText, origin: str) -> Card:
            sides = (source, languages.source, row.source), (target, languages.target, row.target)
            return Card([Line(text, language, _marks(text.text, phrase)) for text, language, phrase in sides], origin)

        def show(found: Sequence[tuple[TaggedText, TaggedText, str]]) -> None:
            self.units.show_cards([card(*unit) for unit in reversed(found)])

        self._shell.errands.ask(self.units, learning.units(self._client, languages, row.units), show)


class FragmentsDialog(_PhraseDialog):
    """The current segment's fragments, or the phrases of the phrase engine's translation, to inspect and insert."""

    def __init__(self, window: Window) -> None:
        super().__init__(window, tr("Fragments of this segment"), tr("The memory has no part of this segment yet."))
        self._editor, self._source = window.texts.editor, window.navigator.segment.source.text
        kinds = {tr("Fragments in the memory"): False, tr("Phrases of the phrase engine's translation"): True}
        self.kind = choice(tr("What to list"), kinds)
        self.add(self.kind, self._splitter)
        self.add_buttons(tr("Insert"))
        self.resize(760, 560)
        self.table.keys["Return; Enter"] = self.accept
        self.table.doubleClicked.connect(self.accept)
        self.kind.currentIndexChanged.connect(self._look_up)
        self.accepted.connect(self._insert)
        self._look_up()

    def _look_up(self) -> None:
        self._fill(learning.fragments(self._client, self._languages, self._source, from_engine=self.kind.currentData()))

    def _insert(self) -> None:
        if selected := self.table.selected:
            self._editor.insert(" ".join(row.target for row in selected))
        self._editor.setFocus()


class CandidatesDialog(_PhraseDialog):
    """Term candidates from the job's memory, to accept into a termbase."""

    def __init__(self, window: Window, termbases: Sequence[Termbase]) -> None:
        empty_text = tr("No other phrase is translated in one way three times or more.")
        super().__init__(window, tr("Find terms in the memory"), empty_text)
        self._termbases, self.termbase = termbases, choice(tr("Termbase"))
        self.termbase.addItems(list(map(termbase_title, termbases)))
        add, bar = button(tr("Add the selected to"), window.shell, self._add), progress_bar(tr("Progress"), 140)
        self.add(self._splitter, hbox(add, self.termbase, Stretched(self.status), bar))
        self.add_buttons(None)
        self.resize(820, 640)
        self.table.keys["Return; Enter"] = self._add
        self.table.changed.connect(lambda: add.setEnabled(bool(self.table.selected)))
        self._fill(learning.term_candidates(self._client, self._languages, _MOST_CANDIDATES), partial(advance, bar))
        # The table changes next when the search has ended, well or ill.
        self.table.changed.connect(bar.hide)

    def _add(self) -> None:
        table, termbase = self.table, self._termbases[self.termbase.currentIndex()]
        selected = table.selected

        def added(_: None) -> None:
            self._show_rows([each for each in table.rows if each not in selected], table.place)
            self.status.setText(tr("Terms added: {count}", count=len(selected)))

        terms = [Term(each.source, each.target, self._languages, termbase=termbase) for each in selected]
        self._shell.errands.ask(self, learning.accept_candidates(terms), added)


def _marks(text: str, phrase: str) -> list[Highlight]:
    (folded, offsets), wanted = fold_with_offsets(text), fold(phrase)
    start = folded.find(wanted)
    return [Highlight(offsets[start], offsets[start + len(wanted)])] if start >= 0 else []
