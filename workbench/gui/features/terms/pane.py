"""The terms of the current segment: listed, underlined in the source, inserted and added."""

from functools import partial

from workbench.errors import UserError
from workbench.gui.features.terms.appearance import remarks, side_line, status_name, term_cards
from workbench.gui.features.terms.form import TermForm
from workbench.gui.text.typeset import Highlight, Stroke
from workbench.gui.widgets.card_table import CardTable
from workbench.gui.widgets.cards import Card, Line
from workbench.gui.widgets.dialogs import Picker
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.memory.terms.term import Hit, Status, Term, Termbase
from workbench.progress import Progress
from workbench.text.languages import ARABIC
from workbench.text.script import fold

_LANE = "terms"
# The annotation of `morphology.pins`, which is too slow to import while the window opens.
_PINS = "pins"


class TermsPane(CardTable[Term]):
    def __init__(self, window: Window) -> None:
        super().__init__(window.desk.look, (tr("Source"), tr("Target"), tr("Note")), partial(term_cards, brief=True))
        self._window, self._desk = window, window.desk
        self._shown: object = None
        self.horizontalHeader().hide()
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.keys = {"Return; Enter": self._insert_current, "F2": self._edit_current}
        self.doubleClicked.connect(self._insert_current)
        for signal in (self._desk.moved, self._desk.resources_changed, self._desk.job_changed):
            signal.connect(self._clear)
        self._desk.settled.connect(self._look_up)

    def insert_term(self) -> None:
        """Type the segment's one translation, or offer them all, first those that the target still lacks."""
        terms = [term for term in self.rows if term.status is not Status.FORBIDDEN]
        if not terms:
            raise UserError("This segment has no term to insert.")
        if len(terms) == 1:
            self._insert(terms[0])
            return
        written = fold(self._desk.editor.tagged.text)
        used = {term.source for term in terms if fold(term.target) in written}
        terms.sort(key=lambda term: term.source in used)

        def cards(typed: str) -> list[Card]:
            return [_offer(term) for term in terms if fold(typed) in fold(f"{term.source}\n{term.target}")]

        Picker(self._window, self._desk, tr("Insert a term"), cards, self._insert).open()

    def add_term(self) -> None:
        """With words selected on both sides the term is added at once. Otherwise a form asks for the rest."""
        desk, job, annotations = self._desk, self._desk.job, self._desk.segment.annotations
        sides = [(view.tagged.text, view.selection, view.language) for view in (desk.source_view, desk.editor)]

        def add(progress: Progress) -> Term:
            from workbench.memory.terms.selection import listed_form
            from workbench.morphology.pins import pins_in

            workspace = desk.workspace
            source, target = (
                listed_form(workspace.morphology, text, span, pins_in(text, annotations), other[0])
                if language == ARABIC and span[0] < span[1]
                else text[slice(*span)].strip()
                for (text, span, language), other in zip(sides, sides[::-1], strict=True)
            )
            termbase = Termbase(client=workspace.memories.open(job.memory_name, create=True).name)
            term = Term(source, target, job.languages, termbase=termbase)
            if source and target:
                workspace.termbases.learn(term)
            return term

        def added(term: Term) -> None:
            if term.source and term.target:
                self._tell_of(term)
                desk.resources_changed.emit()
            else:
                TermForm(self._window, desk, term, job.memory_name, self._tell_of, is_new=True).open()

        # A lane of its own, since a second term must not cancel the first.
        desk.errands.run((_LANE, *sides), add, added)

    def _tell_of(self, term: Term) -> None:
        self._desk.say(tr("Term saved: {source} = {target}", source=term.source, target=term.target))
        self._window.panes.raise_pane("terms")

    def _insert_current(self) -> None:
        for term in self.selected:
            self._desk.attempt(partial(self._insert, term))

    def _edit_current(self) -> None:
        for term in self.selected:
            TermForm(self._window, self._desk, term, self._desk.job.memory_name, self._tell_of, is_new=False).open()

    def _insert(self, term: Term) -> None:
        if term.status is Status.FORBIDDEN:
            raise UserError("“{term}” is a forbidden translation.", term=term.target)
        self._desk.unlocked()
        self._desk.editor.insert(term.target)
        self._desk.editor.setFocus()

    def _clear(self) -> None:
        self._shown = None
        self._desk.background.cancel(_LANE)
        self.show_rows([])

    def _look_up(self) -> None:
        desk, job, segment = self._desk, self._desk.job, self._desk.segment
        text, is_arabic = segment.source.text, job.languages.source == ARABIC
        if self._shown == (wanted := (segment.key, text, is_arabic and segment.annotations.get(_PINS))):
            return
        self._shown = wanted

        def find(progress: Progress) -> list[Hit]:
            from workbench.morphology.pins import pins_in

            pins = pins_in(text, segment.annotations) if is_arabic else {}
            return desk.workspace.termbases.find(job.memory_name, text, job.languages, pins=pins)

        desk.background.run(_LANE, find, self._show)

    def _show(self, hits: list[Hit]) -> None:
        hint = tr("No terms here. Select words on both sides, and {keys} adds them.", keys=self._keys())
        terms = dict.fromkeys(hit.term for hit in hits)
        self.show_rows(sorted(terms, key=lambda term: term.status is Status.FORBIDDEN), hint)
        self._window.panes.count("terms", len(terms))
        self.setColumnHidden(2, not any(map(remarks, terms)))
        marks = [Highlight(hit.start, hit.end, "accent", Stroke.UNDERLINE, _tip(hit.term)) for hit in hits]
        self._desk.source_view.set_highlights(_LANE, marks)

    def _keys(self) -> str:
        return self._window.commands.keys_of("add_term")


def _tip(term: Term) -> str:
    return term.target if term.status is Status.ADMITTED else f"{term.target} ({status_name(term.status)})"


def _offer(term: Term) -> Card:
    target = side_line(term.target, term.languages.target, term.status)
    return Card([Line(term.source, term.languages.source, colour="muted"), target, *remarks(term)], value=term)
