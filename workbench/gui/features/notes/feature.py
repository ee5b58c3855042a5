"""What is known about the current segment: its comments, its changes against the machine, and its history."""

from functools import partial

from workbench.documents.subtitles.layout import legibility
from workbench.gui.features.notes.comment import CommentDialog, ask_name
from workbench.gui.grid.status import leverage_text, origin_name
from workbench.gui.panes import Place
from workbench.gui.text.typeset import Highlight
from workbench.gui.widgets.cards import Card, CardList, Line, change_lines
from workbench.gui.widgets.controls import label
from workbench.gui.window import Window
from workbench.gui.wording import date_and_time, state_name, tr
from workbench.jobs.comments import for_client, their_notes
from workbench.jobs.returned import returned
from workbench.jobs.segment import Segment
from workbench.text.differences import differences
from workbench.text.tagged import TaggedText


class Notes:
    def __init__(self, window: Window) -> None:
        self._window, self._shell = window, window.shell
        self._session, self._navigator = window.session, window.navigator
        commands, panes, look = window.commands, window.panes, window.shell.look
        commands.add("comment", tr("Add a comment…"), self._ask_comment, "Ctrl+M; Ctrl+Shift+N")
        commands.add("history", tr("Changes and history"), partial(panes.raise_pane, "history"), "Ctrl+Shift+H")
        commands.add("sign_as", tr("Your name on comments…"), partial(ask_name, window), needs_job=False)
        self.comments = CardList(look, tr("No comments. {keys} adds one.", keys=commands.keys_of("comment")))
        self.history = CardList(look, tr("Your changes to the machine's draft, and earlier versions, will show here."))
        self.facts = label(role="note")
        self.facts.setContentsMargins(8, 0, 8, 0)
        window.statusBar().insertPermanentWidget(0, self.facts)
        panes.add("history", tr("History"), self.history, Place.SIDE_BOTTOM).visibilityChanged.connect(self._show)
        panes.add("comments", tr("Comments"), self.comments, Place.SIDE_BOTTOM).visibilityChanged.connect(self._show)
        self.comments.chosen.connect(self._ask_comment)
        self.history.chosen.connect(self._restore)
        window.grid.painter.flags.append(_comment_flag)
        self._navigator.settled.connect(self._show)
        window.places.changed.connect(self._show)
        self._session.job_changed.connect(self.facts.clear)

    def _show(self) -> None:
        if not self._session.has_job:
            return
        segment = self._navigator.segment
        self._show_facts(segment)
        marked = for_client(segment)
        own = [
            Card([Line(text)], tr("For the client") if text in marked else tr("Private comment"), value=at)
            for at, text in enumerate(segment.comments)
        ]
        notes = [Card([Line(note)], tr("Note in the file")) for note in their_notes(segment, set(marked))]
        self.comments.show_cards([*notes, *own])
        self._window.panes.count("comments", len(self.comments.cards))
        if not self.history.visibleRegion().isEmpty():
            self.history.show_cards(self._history_cards(segment))

    def _show_facts(self, segment: Segment) -> None:
        facts, too_much = [self._window.places.description(segment), leverage_text(segment)], False
        if segment.seconds is not None and segment.target:
            measured = legibility(segment.target.text, segment.seconds)
            too_much = measured.too_long or measured.too_fast
            facts.append(tr("Longest line: {length}", length=measured.longest_line))
            facts.append(tr("Characters a second: {speed}", speed=round(measured.characters_per_second)))
        self.facts.setText("  ·  ".join(filter(None, facts)))
        self.facts.setStyleSheet(f"color: {self._shell.look.colours.danger}" if too_much else "")

    def _history_cards(self, segment: Segment) -> list[Card]:
        job, language = self._session.job, self._session.job.languages.target
        cards = []
        if (change := returned(segment)) and change.ours.target != change.theirs.target:
            lines = change_lines(change.ours.target, change.theirs.target, language)
            cards.append(Card(lines, tr("Yours, and what came back"), value=change.ours.target))
        if segment.machine is not None and segment.machine != segment.target:
            lines = change_lines(segment.machine, segment.target, language)
            cards.append(Card(lines, tr("Against the machine's draft"), value=segment.machine))
        for version in reversed(job.store.history(segment.key)):
            removed = differences(version.target.text, segment.target.text).removed
            line = Line(version.target, language, [Highlight(*span, "removed") for span in removed])
            title = " · ".join(filter(None, [state_name(version.state), origin_name(version.origin)]))
            cards.append(Card([line], title, hint=date_and_time(version.time), value=version.target))
        return cards

    def _restore(self, target: TaggedText) -> None:
        navigator, editing = self._navigator, self._session.editing
        # The history is the current segment's alone, whatever others are selected.
        navigator.mark(())
        self._shell.attempt(lambda: editing.change([segment.rewritten(target) for segment in navigator.unlocked()]))
        self._window.texts.editor.setFocus()

    def _ask_comment(self, at: int | None = None) -> None:
        CommentDialog(self._window, at).open()


def _comment_flag(segment: Segment) -> tuple[str, str] | None:
    remarks = (*their_notes(segment, set(for_client(segment))), *segment.comments)
    return ("machine", "\n".join(remarks)) if remarks else None
