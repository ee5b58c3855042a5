"""What came back changed, against the translator's own text, and the choice between the two."""

from functools import partial

from workbench.gui.features.checks.pane import message_of
from workbench.gui.features.checks.watch import Watch
from workbench.gui.widgets.cards import SMALL, Card, CardList, Line, caption, change_lines
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.window import Window
from workbench.gui.wording import state_name, tr
from workbench.jobs.returned import Returned, chosen, is_conflict, returned
from workbench.jobs.segment import Key, Segment
from workbench.progress import Stepwise, batches

_MOST_LISTED = 200


class ChangesDialog(Dialog):
    """Conflicts come first, then rejections and comments. Approvals are only counted. Each choice can be undone."""

    def __init__(self, window: Window, watch: Watch) -> None:
        self._session, self._navigator, self._watch = window.session, window.navigator, watch
        self._banner = window.banner
        self._ranks: dict[Key, tuple[bool, bool]] = {}
        """As each segment first stood, so that a choice moves no row."""
        self._conflicts: list[Segment] = []
        self._shown: list[Segment] = []
        self.totals = label()
        self.listed = CardList(window.shell.look, tr("Nothing has come back changed."), name=tr("What came back"))
        hint = label(tr("Your text is above theirs. Enter goes to the segment."), "note")
        super().__init__(window, tr("What came back"), self.totals, self.listed, hint)
        self.add_buttons(None)
        self.add_action(tr("Keep &mine"), partial(self._choose_current, ours=True))
        self.add_action(tr("Take &theirs"), partial(self._choose_current, ours=False))
        self._for_all = [
            self.add_action(tr("Mine in all conflicts"), partial(self._choose_all, ours=True)),
            self.add_action(tr("Theirs in all conflicts"), partial(self._choose_all, ours=False)),
        ]
        self.listed.chosen.connect(self._go_to)
        self.finished.connect(lambda: self._session.slices.cancel(ChangesDialog))
        self.finished.connect(lambda: watch.stop_waiting(ChangesDialog))
        self.resize(760, 540)
        self._refresh()

    def _refresh(self, _: object = None) -> None:
        """At once, and again when the checks have seen the new targets."""
        self._gather()
        self._watch.when_all_checked(ChangesDialog, self._gather)

    def _gather(self) -> None:
        def sorted_out() -> Stepwise[tuple[list[Segment], list[Segment], int]]:
            changed, conflicts, approved = [], [], 0
            for batch in batches(list(self._session.job.segments), 100):
                for segment in batch:
                    if (change := returned(segment)) and change.is_only_approved:
                        approved += 1
                    elif change:
                        self._ranks.setdefault(segment.key, (not change.is_conflict, not change.awaits_answer))
                        changed.append(segment)
                        conflicts += [segment] * change.is_conflict
                yield
            return sorted(changed, key=lambda each: self._ranks[each.key]), conflicts, approved

        self._session.slices.run(ChangesDialog, sorted_out(), lambda found: self._show(*found))

    def _show(self, changed: list[Segment], conflicts: list[Segment], approved: int) -> None:
        self._conflicts, self._shown, row = conflicts, changed[:_MOST_LISTED], self.listed.currentRow()
        faulty = sum(bool(self._errors(each)) for each in self._shown)
        totals = {
            tr("Segments that came back changed: {count}", count=len(changed)): True,
            tr("Changed on both sides, for you to choose: {count}", count=len(conflicts)): bool(conflicts),
            tr("With errors, in red below: {count}", count=faulty): bool(faulty),
            tr("Approved as they were: {count}", count=approved): bool(approved),
            tr("The first {count} are listed. The filter shows all.", count=_MOST_LISTED): len(changed) > _MOST_LISTED,
        }
        self.totals.setText("\n".join(filter(totals.get, totals)))
        self.listed.show_cards([self._card(each, change) for each in self._shown if (change := returned(each))])
        self.listed.setCurrentRow(max(row, 0))
        self.listed.setFocus()
        for button in self._for_all:
            button.setEnabled(bool(conflicts))

    def _card(self, segment: Segment, change: Returned) -> Card:
        job, (ours, theirs) = self._session.job, (change.ours, change.theirs)
        lines = [Line(segment.source, job.languages.source, colour="muted", scale=SMALL)]
        if change.is_reworded:
            # Red is what has gone, and green what stands.
            order = -1 if segment.target == ours.target and not change.is_conflict else 1
            old, new = (ours.target, theirs.target)[::order]
            lines += change_lines(old, new, job.languages.target)[::order]
            taken = {theirs.target: tr("Theirs is taken"), ours.target: tr("Yours is kept")}
            title = tr("You both changed it") if change.is_conflict else taken.get(segment.target, tr("Edited since"))
        else:
            lines.append(Line(theirs.target, job.languages.target))
            title = tr("They did not accept it") if change.is_rejected else tr("They commented on it")
        lines += (Line(remark, colour="machine") for remark in change.remarks)
        lines += (errors := self._errors(segment))
        colour = "danger" if change.is_conflict or errors else "warning" if change.awaits_answer else "accent"
        return Card(lines, title, str(job.index(segment.key) + 1), colour, state_name(segment.state), segment.key)

    def _errors(self, segment: Segment) -> list[Line]:
        findings = self._watch.settled_findings(segment) or ()
        return [caption(message_of(each), "danger") for each in findings if each.is_error]

    def _choose_current(self, *, ours: bool) -> None:
        self._choose([each for each in self._shown if each.key == self.listed.current_value], ours)
        self.listed.setCurrentRow(min(self.listed.currentRow() + 1, len(self._shown) - 1))

    def _choose_all(self, *, ours: bool) -> None:
        self._choose(self._conflicts, ours)

    def _choose(self, segments: list[Segment], ours: bool) -> None:
        # It says whose text a conflict has.
        if any(map(is_conflict, segments)):
            self._banner.hide()
        choices = (chosen(each, ours=ours) for each in segments)
        self._session.perform(self._session.editing.save_all(choices, remembers_all=True), self._refresh)

    def _go_to(self, key: Key) -> None:
        self._navigator.go_to(self._session.job.index(key))
        self.reject()
