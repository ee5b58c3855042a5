"""What came back changed, against the translator's own text, and the choice between the two."""

from functools import partial

from workbench.gui.widgets.cards import SMALL, Card, CardList, Line, change_lines
from workbench.gui.widgets.controls import label
from workbench.gui.widgets.dialogs import Dialog
from workbench.gui.window import Window
from workbench.gui.wording import state_name, tr
from workbench.jobs.returned import Returned, chosen, returned
from workbench.jobs.segment import Key, Segment
from workbench.progress import Stepwise, batches

_MOST_LISTED = 200


class ChangesDialog(Dialog):
    """Conflicts come first. Each choice is a step that can be undone."""

    def __init__(self, window: Window) -> None:
        self._session, self._navigator = window.session, window.navigator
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
        self.resize(760, 540)
        self._gather()

    def _gather(self, _: object = None) -> None:
        def sorted_out() -> Stepwise[tuple[list[Segment], list[Segment]]]:
            conflicts: list[Segment] = []
            others: list[Segment] = []
            for batch in batches(list(self._session.job.segments), 100):
                for segment in batch:
                    if change := returned(segment):
                        (conflicts if change.is_conflict else others).append(segment)
                yield
            return conflicts, others

        self._session.slices.run(ChangesDialog, sorted_out(), lambda found: self._show(*found))

    def _show(self, conflicts: list[Segment], others: list[Segment]) -> None:
        self._conflicts, changed = conflicts, [*conflicts, *others]
        self._shown = shown = changed[:_MOST_LISTED]
        keys, current = {each.key for each in conflicts[:_MOST_LISTED]}, self.listed.current_value
        totals = [
            tr("Segments that came back changed: {count}", count=len(changed)),
            tr("Changed on both sides, for you to choose: {count}", count=len(conflicts)),
        ]
        more = [tr("The first {count} are listed. The filter shows all.", count=len(shown))] * (
            len(changed) > len(shown)
        )
        self.totals.setText("\n".join((totals if conflicts else totals[:1]) + more))
        self.listed.show_cards([self._card(each, change) for each in shown if (change := returned(each))])
        row = next((row for row, each in enumerate(shown) if each.key == current), 0)
        self.listed.setCurrentRow(0 if conflicts and current not in keys else row)
        self.listed.setFocus()
        for button in self._for_all:
            button.setEnabled(bool(conflicts))

    def _card(self, segment: Segment, change: Returned) -> Card:
        job, (ours, theirs) = self._session.job, (change.ours, change.theirs)
        lines = [Line(segment.source, job.languages.source, colour="muted", scale=SMALL)]
        if ours.target.text == theirs.target.text:
            lines.append(Line(theirs.target, job.languages.target))
            title = tr("The same text") if theirs.state.is_confirmed else tr("They did not accept it")
        else:
            lines += change_lines(ours.target, theirs.target, job.languages.target)
            taken = {theirs.target: tr("Theirs is taken"), ours.target: tr("Yours is kept")}
            title = tr("You both changed it") if change.is_conflict else taken.get(segment.target, tr("Edited since"))
        colour = "danger" if change.is_conflict else "accent"
        return Card(lines, title, str(job.index(segment.key) + 1), colour, state_name(segment.state), segment.key)

    def _choose_current(self, *, ours: bool) -> None:
        self._choose([each for each in self._shown if each.key == self.listed.current_value], ours)

    def _choose_all(self, *, ours: bool) -> None:
        self._choose(self._conflicts, ours)

    def _choose(self, segments: list[Segment], ours: bool) -> None:
        choices = (chosen(each, ours=ours) for each in segments)
        self._session.perform(self._session.editing.save_all(choices, remembers_all=True), self._gather)

    def _go_to(self, key: Key) -> None:
        self._navigator.go_to(self._session.job.index(key))
        self.reject()
