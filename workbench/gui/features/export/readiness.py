"""What the translator should know before delivering, and the way to each segment concerned."""

from collections.abc import Callable, Iterable
from itertools import repeat
from typing import TypeVar

from workbench.checks.finding import Finding
from workbench.gui.features.checks.pane import message_of
from workbench.gui.text.tooltips import tooltip
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.window import Window
from workbench.gui.wording import code_problem, explanation, interface_language, tr
from workbench.jobs.export import Readiness
from workbench.jobs.segment import Key, Segment

_Why = TypeVar("_Why")
_MOST_LISTED = 200

Concern = tuple[Segment, Finding]
"""A segment to look at before delivery, and why."""


class ReadinessDialog(Dialog):
    """Only faulty codes prevent an export."""

    def __init__(self, window: Window, state: Readiness, findings: list[Concern]) -> None:
        self._session, self._navigator = window.session, window.navigator
        counts = {
            tr("Segments whose codes must be mended first: {count}", count=len(state.faulty)): state.faulty,
            tr(
                "Untranslated segments, which will keep their source: {count}", count=len(state.untranslated)
            ): state.untranslated,
            tr("Subtitles too long or too fast to read: {count}", count=len(state.illegible)): state.illegible,
            tr("Findings of the checks: {count}", count=len(findings)): findings,
            tr("Segments not yet confirmed: {count}", count=len(state.unconfirmed)): state.unconfirmed,
        }
        self.listed = CardList(window.shell.look)
        totals = (label(text) for text, concerned in counts.items() if concerned)
        hint = label(tr("Choose a segment to go to it."), "note")
        super().__init__(window, tr("Before you export"), *totals, self.listed, hint)
        self.listed.setAccessibleName(tr("Segments to look at"))
        self.listed.show_cards(self._cards(state, findings))
        self.listed.setCurrentRow(0 if state.faulty else -1)
        self.listed.chosen.connect(self._go_to)
        buttons = self.add_buttons(None if state.faulty else tr("Export anyway"))
        (self.listed if state.faulty else buttons).setFocus()
        self.resize(640, 480)

    def _cards(self, state: Readiness, findings: list[Concern]) -> list[Card]:
        """One for each segment, the gravest first."""
        listed: dict[Key, tuple[Segment, str, list[str]]] = {}

        def add(colour: str, concerns: Iterable[tuple[Segment, _Why]], say: Callable[[_Why], str]) -> None:
            for segment, why in concerns:
                if segment.key in listed or len(listed) < _MOST_LISTED:
                    listed.setdefault(segment.key, (segment, colour, []))[2].append(say(why))

        add("danger", state.faulty, code_problem)
        add("warning", zip(state.untranslated[:_MOST_LISTED], repeat(tr("Not translated"))), str)
        add("warning", state.illegible, explanation)
        add("warning", findings, message_of)
        unconfirmed = [segment for segment in state.unconfirmed[: 2 * _MOST_LISTED] if segment.key not in listed]
        add("muted", zip(unconfirmed, repeat(tr("Not confirmed"))), str)
        return [self._card(*entry) for entry in listed.values()]

    def _card(self, segment: Segment, colour: str, reasons: list[str]) -> Card:
        job = self._session.job
        text = (segment.target, job.languages.target) if segment.target else (segment.source, job.languages.source)
        first, *others = reasons
        lines = [*(Line(why, interface_language(), colour="muted") for why in others), Line(*text)]
        return Card(lines, first, str(job.index(segment.key) + 1), colour, value=segment.key, tooltip=tooltip(first))

    def _go_to(self, key: Key) -> None:
        self._navigator.go_to(self._session.job.index(key))
        self.reject()
