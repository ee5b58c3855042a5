"""What the translator should know before delivering, and the way to each segment concerned."""

from collections.abc import Callable, Iterable, Iterator
from itertools import repeat
from typing import TypeVar

from workbench.gui.features.checks.pane import message_of
from workbench.gui.features.export.review import what_they_said
from workbench.gui.features.export.survey import Survey, Surveyor
from workbench.gui.text.tooltips import tooltip
from workbench.gui.widgets.cards import Card, CardList, Line
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.window import Window
from workbench.gui.wording import code_problem, explanation, interface_language, tr
from workbench.jobs.segment import Key, Segment

_Why = TypeVar("_Why")
_MOST_LISTED = 200


class ReadinessDialog(Dialog):
    """Only faulty codes prevent an export. It keeps up with the checks, and does not wait for them."""

    def __init__(self, window: Window, survey: Survey, surveyor: Surveyor) -> None:
        self._session, self._navigator, self._surveyor = window.session, window.navigator, surveyor
        self.totals, self.listed = label(), CardList(window.shell.look, name=tr("Segments to look at"))
        hint = label(tr("Choose a segment to go to it."), "note")
        super().__init__(window, tr("Before you export"), self.totals, self.listed, hint)
        self.listed.chosen.connect(self._go_to)
        self.finished.connect(surveyor.stop)
        is_barred = bool(survey.state.faulty)
        buttons = self.add_buttons(None if is_barred else tr("Export anyway"))
        self._show(survey)
        self.listed.setCurrentRow(0 if is_barred else -1)
        (self.listed if is_barred else buttons).setFocus()
        self.resize(640, 480)

    def _show(self, survey: Survey) -> None:
        self.totals.setText("\n".join(_totals(survey)) or tr("The checks have found nothing."))
        chosen, cards = self.listed.current_value, self._cards(survey)
        if cards != self.listed.cards:
            self.listed.show_cards(cards)
            self.listed.setCurrentRow(next((row for row, card in enumerate(cards) if card.value == chosen), -1))
        self._surveyor.follow(survey, self._show)

    def _cards(self, survey: Survey) -> list[Card]:
        """One for each segment, the gravest first."""
        state, findings = survey.state, survey.findings
        listed: dict[Key, tuple[Segment, str, list[str]]] = {}

        def add(colour: str, concerns: Iterable[tuple[Segment, _Why]], say: Callable[[_Why], str]) -> None:
            for segment, why in concerns:
                if segment.key in listed or len(listed) < _MOST_LISTED:
                    listed.setdefault(segment.key, (segment, colour, []))[2].append(say(why))

        add("danger", state.faulty, code_problem)
        add("danger", (each for each in findings if each[1].is_error), message_of)
        add("danger", zip(state.conflicts, repeat(tr("You both changed it"))), str)
        add("warning", zip(state.unanswered, state.unanswered, strict=True), what_they_said)
        add("warning", zip(state.untranslated[:_MOST_LISTED], repeat(tr("Not translated"))), str)
        add("warning", state.illegible, explanation)
        add("warning", (each for each in findings if not each[1].is_error), message_of)
        add("muted", _first_of_each(survey.leftovers), lambda words: tr("In the source's script: {words}", words=words))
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


def _first_of_each(leftovers: Iterable[tuple[Segment, list[str]]]) -> Iterator[tuple[Segment, str]]:
    """A brand that stays in every other sentence is listed where it first stands."""
    seen: set[str] = set()
    for segment, words in leftovers:
        if new := [word for word in words if word not in seen]:
            seen.update(new)
            yield segment, ", ".join(new)


def _totals(survey: Survey) -> list[str]:
    state, errors = survey.state, sum(finding.is_error for _, finding in survey.findings)
    others = len(survey.findings) - errors
    counts = {
        tr("Segments whose tags must be mended first: {count}", count=len(state.faulty)): state.faulty,
        tr("Errors, such as a changed number or name: {count}", count=errors): errors,
        tr(
            "Untranslated segments, which will keep their source: {count}", count=len(state.untranslated)
        ): state.untranslated,
        tr("Changed on both sides, for you to choose: {count}", count=len(state.conflicts)): state.conflicts,
        tr("Rejected or commented on, for you to look at: {count}", count=len(state.unanswered)): state.unanswered,
        tr("Subtitles too long or too fast to read: {count}", count=len(state.illegible)): state.illegible,
        tr("Other findings of the checks: {count}", count=others): others,
        tr("Segments with words in the source's script: {count}", count=len(survey.leftovers)): survey.leftovers,
        tr("Segments not yet confirmed: {count}", count=len(state.unconfirmed)): state.unconfirmed,
        tr("Segments still being checked: {count}", count=survey.unchecked): survey.unchecked,
    }
    return [text for text, concerned in counts.items() if concerned]
