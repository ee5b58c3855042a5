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
from workbench.memory.terms.term import Hit, Status, Term
from workbench.service.request import Resource
from workbench.service.requests import terms as requests
from workbench.text.languages import ARABIC
from workbench.text.script import fold

_LANE = "terms"
# The annotation of `morphology.pins`, which the window does not import.
_PINS = "pins"


class TermsPane(CardTable[Term]):
    def __init__(self, window: Window) -> None:
        super().__init__(window.shell.look, (tr("Source"), tr("Target"), tr("Note")), partial(term_cards, brief=True))
        self._window, self._shell, self._session, self._texts = window, window.shell, window.session, window.texts
        self._shown: object = None
        self.horizontalHeader().hide()
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.keys = {"Return; Enter": self._insert_current, "F2": self._edit_current}
        self.doubleClicked.connect(self._insert_current)
        for signal in (window.navigator.moved, self._session.job_changed):
            signal.connect(self._clear)
        self._shell.service.on_change(Resource.TERMS | Resource.SETUP | Resource.LEXICON, self._clear)
        window.navigator.settled.connect(self._look_up)

    def insert_term(self) -> None:
        """Type the segment's one translation, or offer them all, first those that the target still lacks."""
        terms = [term for term in self.rows if term.status is not Status.FORBIDDEN]
        if not terms:
            raise UserError("This segment has no term to insert.")
        if len(terms) == 1:
            self._insert(terms[0])
            return
        written = fold(self._texts.editor.tagged.text)
        used = {term.source for term in terms if fold(term.target) in written}
        terms.sort(key=lambda term: term.source in used)

        def cards(typed: str) -> list[Card]:
            return [_offer(term) for term in terms if fold(typed) in fold(f"{term.source}\n{term.target}")]

        Picker(self._window, self._shell, tr("Insert a term"), cards, self._insert).open()

    def add_term(self) -> None:
        """With words selected on both sides the term is added at once. Otherwise a form asks for the rest."""
        setup, segment = self._session.setup, self._window.navigator.segment
        sides = [(view.tagged.text, view.selection) for view in (self._texts.source_view, self._texts.editor)]

        def ask_for_rest(term: Term) -> None:
            TermForm(self._window, self._shell, term, setup.client, self._tell_of, is_new=True).open()

        if all(text[slice(*span)].strip() for text, span in sides):
            self._shell.errands.ask(_LANE, requests.add_selected(setup, segment, sides), self._tell_of)
        else:
            self._session.background.ask(TermForm, requests.selected(setup, segment, sides), ask_for_rest)

    def _tell_of(self, term: Term) -> None:
        self._shell.say(tr("Term saved: {source} = {target}", source=term.source, target=term.target))
        self._window.panes.raise_pane("terms")

    def _insert_current(self) -> None:
        for term in self.selected:
            self._shell.attempt(partial(self._insert, term))

    def _edit_current(self) -> None:
        for term in self.selected:
            TermForm(self._window, self._shell, term, self._session.client, self._tell_of, is_new=False).open()

    def _insert(self, term: Term) -> None:
        if term.status is Status.FORBIDDEN:
            raise UserError("“{term}” is a forbidden translation.", term=term.target)
        self._window.navigator.unlocked()
        self._texts.editor.insert(term.target)
        self._texts.editor.setFocus()

    def _clear(self) -> None:
        self._shown = None
        self._session.background.cancel(_LANE)
        self.show_rows([])

    def _look_up(self) -> None:
        setup, segment = self._session.setup, self._window.navigator.segment
        wanted = segment.key, segment.source.text, setup.languages.source == ARABIC and segment.annotations.get(_PINS)
        if self._shown != wanted:
            self._shown = wanted
            self._session.background.ask(_LANE, requests.find(setup, segment), self._show)

    def _show(self, hits: list[Hit]) -> None:
        keys = self._window.commands.keys_of("add_term")
        hint = tr("No terms here. Select words on both sides, and {keys} adds them.", keys=keys)
        terms = dict.fromkeys(hit.term for hit in hits)
        self.show_rows(sorted(terms, key=lambda term: term.status is Status.FORBIDDEN), hint)
        self._window.panes.count("terms", len(terms))
        self.setColumnHidden(2, not any(map(remarks, terms)))
        marks = [Highlight(hit.start, hit.end, "accent", Stroke.UNDERLINE, _tip(hit.term)) for hit in hits]
        self._texts.source_view.set_highlights(_LANE, marks)


def _tip(term: Term) -> str:
    return term.target if term.status is Status.ADMITTED else f"{term.target} ({status_name(term.status)})"


def _offer(term: Term) -> Card:
    target = side_line(term.target, term.languages.target, term.status)
    return Card([Line(term.source, term.languages.source, colour="muted"), target, *remarks(term)], value=term)
