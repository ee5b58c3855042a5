"""How terms, statuses and termbases are shown."""

from dataclasses import replace

from workbench.clients import DEFAULT_NAME
from workbench.gui.text.tooltips import tooltip
from workbench.gui.text.typeset import Highlight, Stroke
from workbench.gui.widgets.cards import Card, Line, caption
from workbench.gui.wording import tr
from workbench.memory.terms.term import MAIN, Status, Term, Termbase

_COLOURS = {Status.PREFERRED: "good", Status.ADMITTED: "text", Status.FORBIDDEN: "danger"}
_NOTE_LETTERS = 140
_BRIEF_LETTERS = 17


def status_name(status: Status) -> str:
    names = {Status.PREFERRED: tr("Preferred"), Status.ADMITTED: tr("Allowed"), Status.FORBIDDEN: tr("Forbidden")}
    return names[status]


def termbase_name(termbase: Termbase) -> str:
    return tr("Main") if termbase.name == MAIN else termbase.name


def owner_name(termbase: Termbase) -> str:
    if termbase.client is None:
        return tr("For every job")
    if termbase.client == DEFAULT_NAME:
        return tr("For jobs with no client")
    return tr("For {client} only", client=termbase.client)


def termbase_title(termbase: Termbase) -> str:
    return f"{termbase_name(termbase)} · {owner_name(termbase)}"


def side_line(text: str, language: str, status: Status) -> Line:
    marks = [Highlight(0, len(text), "danger", Stroke.WAVY)] if status is Status.FORBIDDEN else []
    return Line(text, language, marks, _COLOURS[status])


def remarks(term: Term) -> list[Line]:
    """The target's status in words, for those who cannot tell it by its colour, and the start of the note."""
    facts = "" if term.status is Status.ADMITTED else status_name(term.status)
    note = _clipped(term.note, _NOTE_LETTERS)
    lines = [caption(facts, scale=0.82), Line(note, colour="muted", scale=0.82)]
    return [line for line in lines if line.text]


def term_cards(term: Term, *, brief: bool = False) -> list[Card]:
    """The cards of a term's source, target and remarks, which are `brief` on one short line."""
    source = side_line(term.source, term.languages.source, term.source_status)
    target = side_line(term.target, term.languages.target, term.status)
    said = remarks(term)
    if brief and said:
        line = said[0 if term.status is Status.FORBIDDEN else -1]
        said = [replace(line, text=_clipped(str(line.text), _BRIEF_LETTERS))]
    return [Card(lines, tooltip=tooltip(term.note)) for lines in ([source], [target], said)]


def _clipped(note: str, letters: int) -> str:
    note = " ".join(note.split())
    return note if len(note) <= letters else note[: letters - 1] + "…"
