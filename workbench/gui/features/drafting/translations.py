"""The pane of memory matches and engines' translations for the current segment."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer

from workbench.clients import DEFAULT_NAME
from workbench.documents.document import State
from workbench.errors import UserError
from workbench.gui.features.drafting.repair_marks import RepairMarks, marks_of
from workbench.gui.panes import Place
from workbench.gui.text.typeset import Highlight, Stroke
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.window import Window
from workbench.gui.wording import explanation, tr
from workbench.jobs.filling import Filling
from workbench.jobs.repair_note import is_in_doubt
from workbench.jobs.segment import (
    FROM_DICTIONARY,
    FROM_FILE,
    FROM_MEMORY,
    FROM_REFERENCE,
    FROM_REFERENCE_AND_ENGINE,
    FROM_REPAIR,
    REPAIR_NOTE,
    Segment,
)
from workbench.memory.match import EXACT, Match
from workbench.service.requests import drafts as drafting
from workbench.text.differences import differences
from workbench.text.faces import Dress
from workbench.text.script import has_arabic
from workbench.text.tagged import TaggedText

_PATIENCE_MS = 600


class Translations(CardList):
    """A card's value is the current segment as it would be with that translation, or a clause's match to insert."""

    def __init__(self, window: Window) -> None:
        super().__init__(window.shell.look)
        self._session, self._navigator, self._texts = window.session, window.navigator, window.texts
        self._commands = window.commands
        self._marks = RepairMarks(window)
        self._matches: Sequence[Match] = ()
        self._drafts: dict[str, Segment] = {}
        self._shown: object = None
        self._has_every_engine = False
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(lambda: self.show_cards(self.cards, self.empty_text or tr("Looking…")))
        window.panes.add("translations", tr("Translations"), self, Place.SIDE_TOP)
        for number in range(1, 10):
            text = tr("Use translation {number}", number=number)
            window.commands.add(f"use_{number}", text, partial(self._use_number, number), f"Ctrl+{number}")
        self.chosen.connect(self._use)
        window.navigator.moved.connect(self._clear)
        window.shell.service.changed.connect(lambda: self._clear())
        window.navigator.settled.connect(self._look_up)

    def _clear(self) -> None:
        self._matches, self._drafts, self._shown, self._has_every_engine = (), {}, None, False
        for lane in ("matches", "repair", "translations"):
            self._session.background.cancel(lane)
        self.show_cards([], "")
        self._patience.start()

    def _look_up(self) -> None:
        session, segment, script = self._session, self._navigator.segment, self._texts.script_view
        sources = [segment.source, *([script.tagged] if script else [])]
        if self._shown != (segment.key, sources, segment.state.is_confirmed):
            self._shown = segment.key, sources, segment.state.is_confirmed
            request = drafting.matches(session.setup, sources, session.job.context(segment))
            session.background.ask("matches", request, self._take_matches)
        if segment.state is State.MACHINE and segment.origin not in self._drafts:
            self._take_draft(segment)
        if segment.origin == FROM_REPAIR and segment.is_untouched and self._drafts.get(FROM_REPAIR) != segment:
            self._take_draft(segment)
        if not (self._has_every_engine or session.background.is_busy("translations")):
            session.background.ask("translations", drafting.filling(session.setup), self._take_filling)

    def _take_filling(self, filling: Filling) -> None:
        if not filling.allows_machine:
            self._has_every_engine = True
            self.show_cards(self.cards, tr("No match in the memory. Machine translation is off."))
        elif not self._navigator.segment.awaits_draft:
            self._translate_with_next_engine()

    def _translate_with_next_engine(self) -> None:
        def take(draft: Segment | None) -> None:
            self._has_every_engine = draft is None
            if draft:
                self._take_draft(draft)
                self._translate_with_next_engine()
            elif not self.cards:
                self.show_cards([], tr("No match in the memory, and no model for these languages."))

        request = drafting.next_translation(self._session.setup, self._navigator.segment, list(self._drafts))
        self._session.background.ask("translations", request, take, failed=self._explain)

    def _explain(self, error: Exception) -> None:
        if isinstance(error, UserError):
            self.show_cards(self.cards, explanation(error))
        else:
            self._session.shell.report(error)

    def _take_matches(self, matches: list[Match]) -> None:
        self._matches = matches
        self._show()
        if matches and FROM_REPAIR not in self._drafts:
            request = drafting.repaired(self._session.setup, self._navigator.segment, matches)

            def take(drafts: list[Segment]) -> None:
                for draft in drafts:
                    self._take_draft(draft)

            self._session.background.ask("repair", request, take, failed=self._explain)

    def _take_draft(self, draft: Segment) -> None:
        self._drafts[draft.origin] = draft
        self._show()

    def _show(self) -> None:
        drafts = [draft for origin, draft in self._drafts.items() if origin != FROM_REPAIR]
        if given := self._drafts.get(FROM_FILE):
            drafts = [draft for draft in drafts if draft is given or draft.target != given.target]
        cards = [*map(self._match_card, self._matches), *(self._draft_card(draft, drafts[0]) for draft in drafts)]
        repair = self._drafts.get(FROM_REPAIR)
        if repair and not any(match.score >= EXACT and match.suggestion == repair.target for match in self._matches):
            cards.insert(min(1, sum(not match.part for match in self._matches)), self._repair_card(repair))
        keys = self._commands.keys_of
        self.show_cards(
            [replace(card, hint=keys(f"use_{at}")) if at < 10 else card for at, card in enumerate(cards, 1)]
        )

    def _match_card(self, match: Match) -> Card:
        segment, languages = self._navigator.segment, self._session.job.languages
        lines = [self._line(match.suggestion, _alerts(match.suggestion_alerts))]
        script = self._texts.script_view
        view = script if script and has_arabic(match.source.text) else self._texts.source_view
        start, end = match.part or (0, len(view.tagged.text))
        if match.sentence or match.source.text != view.tagged.text:
            changes = differences(match.source.text, view.tagged.text[start:end])
            theirs = [*(Highlight(*span, "removed") for span in changes.removed), *_alerts(match.source_alerts)]
            lines.insert(0, Line(match.source, languages.source, theirs, "muted"))
            if match is self._matches[0] and not match.part:
                ours = [*(Highlight(*span, "added") for span in changes.added), *_alerts(match.segment_alerts)]
                view.set_highlights("match", ours)
        exact = match.score >= EXACT
        state = State.MATCH if exact else State.DRAFT
        taken = replace(
            segment, target=match.suggestion, state=state, origin=FROM_MEMORY, score=match.score, machine=None
        )
        title = tr("Memory") if match.memory == DEFAULT_NAME else match.memory
        if match.part or match.sentence:
            title = tr("{memory}: a clause", memory=title)
        value = match if match.part else taken.annotated(REPAIR_NOTE, None)
        return Card(lines, title, f"{match.score}%", "good" if exact else "warning", value=value)

    def _repair_card(self, draft: Segment) -> Card:
        line = self._line(draft.target, marks_of(draft))
        title = tr("Partly repaired match") if is_in_doubt(draft) else tr("Repaired match")
        return Card([line], title, f"{draft.score}%", "machine", value=draft)

    def _draft_card(self, draft: Segment, first: Segment) -> Card:
        marks = [Highlight(*span, "added") for span in differences(first.target.text, draft.target.text).added]
        titles = {FROM_FILE: tr("In the client's file"), FROM_REFERENCE_AND_ENGINE: tr("With a label or formula")}
        title = titles.get(draft.origin, draft.origin)
        listed = {FROM_REFERENCE: tr("Labels and formulas"), FROM_DICTIONARY: tr("Dictionary")}.get(draft.origin)
        title, badge = (listed, tr("Ref")) if listed else (title, tr("MT"))
        return Card([self._line(draft.target, marks)], title, badge, "machine", value=draft)

    def _line(self, target: TaggedText, marks: Sequence[Highlight]) -> Line:
        """Its chips read as they do in the grid."""
        shown = self._texts.places.of(self._navigator.segment.key).dress.shown
        return Line(target, self._session.job.languages.target, marks, dress=Dress(shown=shown))

    def _use_number(self, number: int) -> None:
        if number > len(self.cards):
            raise UserError("There is no translation {number} for this segment.", number=number)
        self._use(self.cards[number - 1].value)

    def _use(self, draft: Segment | Match) -> None:
        segment = self._navigator.segment
        if segment.locked:
            pass
        elif isinstance(draft, Match):
            self._texts.editor.insert(draft.suggestion)
        else:
            self._session.editing.change([segment.with_draft_of(draft)])
        self._texts.editor.setFocus()


def _alerts(spans: Sequence[tuple[int, int]]) -> list[Highlight]:
    why = tr("A number or a negation differs from the stored sentence.")
    return [
        Highlight(*span, "danger", stroke, why * (stroke is Stroke.INK))
        for span in spans
        for stroke in (Stroke.INK, Stroke.UNDERLINE)
    ]
