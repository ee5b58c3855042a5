"""The checks: underlines, their pane, going from finding to finding, and mending or dismissing one."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from workbench.checks.finding import Finding
from workbench.errors import UserError
from workbench.gui.features.checks.counter import Counter
from workbench.gui.features.checks.marks import Marks
from workbench.gui.features.checks.pane import ChecksPane, message_of
from workbench.gui.features.checks.settings import WordListDialog, ask_rules
from workbench.gui.features.checks.watch import BATCH, Watch
from workbench.gui.panes import Place
from workbench.gui.widgets.controls import literal
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.checking import ignoring
from workbench.jobs.filtering import Filter
from workbench.jobs.segment import Segment
from workbench.language.splicing import fitted
from workbench.progress import Stepwise, batches
from workbench.service.requests import checks

_NEXT = "checks: next"


class Checks(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._session, self._navigator, self._texts = (
            window,
            window.session,
            window.navigator,
            window.texts,
        )
        add = window.commands.add
        add("next_finding", tr("Next finding"), partial(self._go, 1), "F7")
        add("previous_finding", tr("Previous finding"), partial(self._go, -1), "Shift+F7")
        fix = add("fix_finding", tr("Fix the finding, or choose a spelling"), self._fix, "Ctrl+.")
        others = [
            add("ignore_finding", tr("Ignore the finding once"), self._ignore, "Ctrl+F7"),
            add("add_word", tr("Add the word to my word list"), self._add_word, "Ctrl+Shift+F7"),
            add("rule_off", tr("Switch the finding's rule off for this job"), self._switch_off),
            add("check_rules", tr("Checks for this job…"), self._ask_rules),
            add("word_list", tr("Personal word list…"), self._show_word_list, needs_job=False),
        ]
        self.watch = Watch(self._navigator)
        self.pane = ChecksPane(self._session.shell.look, fix, others)
        self.counter = Counter(window)
        self.marks = Marks(window, self.watch, self.pane)
        window.panes.add("checks", tr("Checks"), self.pane, Place.SIDE_BOTTOM)
        self.pane.counted.connect(partial(window.panes.count, "checks"))
        window.grid.painter.flags.append(self._flag)
        with_findings = Filter(condition=lambda segment: self.watch.findings.known(segment))
        window.filter_bar.offer(tr("With findings"), with_findings, partial(self.watch.when_all_checked, Filter))
        with_errors = Filter(
            condition=lambda segment: any(f.is_error for f in self.watch.findings.known(segment) or ())
        )
        window.filter_bar.offer(tr("With errors"), with_errors, partial(self.watch.when_all_checked, Filter))
        self.watch.swept.connect(window.grid.update_statuses)
        self.watch.checked.connect(window.grid.update_statuses)
        self.pane.list.clicked.connect(lambda: self._select(self._chosen()))
        self.pane.list.chosen.connect(lambda: self._session.shell.attempt(self._fix))
        self._texts.editor.menu_requested.connect(self._fill_context_menu)

    def _flag(self, segment: Segment) -> tuple[str, str] | None:
        is_current = segment.key == self._navigator.segment.key
        findings = self.marks.shown if is_current else self.watch.findings.known(segment)
        colour = "danger" if any(each.is_error for each in findings or ()) else "warning"
        return (colour, "\n".join(map(message_of, findings))) if findings else None

    def _go(self, step: int) -> None:
        """To the next finding of this segment, or else of the next segment shown that has any."""
        marks = self.marks
        marks.stop_holding_back()
        self._window.panes.raise_pane("checks")
        ahead = marks.shown[::step]
        if marks.visited in ahead:
            ahead = ahead[ahead.index(marks.visited) + 1 :]
        if ahead:
            self._select(ahead[0])
        else:
            segments, order = self._session.job.segments, [*self._navigator.others(step), self._navigator.index]
            self._search(self._navigator.segment, step, map(segments.__getitem__, order))

    def _search(self, origin: Segment, step: int, ahead: Iterator[Segment]) -> None:
        """Segments are checked as they are reached. The search ends if the translator does anything meanwhile."""
        known = self.watch.findings.known

        def next_batch() -> Stepwise[list[Segment]]:
            for batch in batches(ahead, BATCH):
                if any(known(segment) != [] for segment in batch):
                    return batch
                yield
            return []

        def arrive(batch: list[Segment]) -> None:
            if self._navigator.segment is not origin:
                return
            if found := next(((segment, findings) for segment in batch if (findings := known(segment))), None):
                self._navigator.go_to(self._session.job.index(found[0].key))
                self._select(found[1][::step][0])
            elif batch:
                self._search(origin, step, ahead)
            else:
                self._session.shell.say(tr("No findings in the segments shown."))

        def check(batch: list[Segment]) -> None:
            self.watch.check(_NEXT, batch, partial(arrive, batch))

        self._session.slices.run(_NEXT, next_batch(), check)

    def _select(self, finding: Finding) -> None:
        self.marks.select(finding)
        self._texts.editor.setFocus()
        self._session.shell.say(message_of(finding))

    def _chosen(self) -> Finding:
        self.marks.stop_holding_back()
        if (finding := self.marks.chosen) is None:
            raise UserError("This segment has no findings. F7 goes to the next one that has.")
        return finding

    def _fix(self) -> None:
        finding, editor = self._chosen(), self._texts.editor
        if finding.fix is not None:
            self._replace(finding, finding.fix)
            return
        if finding.rule == "misread":
            self._window.commands.run("correct_source")
            return
        self.marks.select(finding)
        menu = QMenu(editor)
        menu.aboutToHide.connect(menu.deleteLater)
        offered = self._add_actions(menu, finding)
        menu.popup(editor.mapToGlobal(editor.caret_line().p2().toPoint()))
        # Enter by habit must never dismiss a finding.
        if offered:
            menu.setActiveAction(offered[0])

    def _replace(self, finding: Finding, new: str) -> None:
        """A step of its own to undo. The caret stays where it was typing, unless it was in the finding.

        What the target lacks goes in at the caret.
        """
        editor = self._texts.editor
        caret, segment = editor.offset, self._navigator.segment
        start, end = finding.start, finding.end
        if not end:
            start, end, new = fitted(segment.target.text, editor.selection, new, editor.language)
            caret = end
        self._session.editing.change([segment.rewritten(segment.target.replace(start, end, new))])
        if caret >= start:
            caret = max(caret - end, 0) + start + len(new)
        editor.select(caret, caret)
        editor.setFocus()

    def _ignore(self) -> None:
        self._session.editing.change([ignoring(self._navigator.segment, self._chosen())])

    def _add_word(self) -> None:
        finding = self._chosen()
        if not finding.is_misspelling:
            raise UserError("This finding is not about a word's spelling.")
        word = finding.text_in(self._navigator.segment.target)
        said = tr("“{word}” is now in your word list.", word=word)
        shell = self._session.shell
        shell.errands.ask(
            WordListDialog, checks.change_word_list(self._session.owner, [word]), lambda _: shell.say(said)
        )

    def _switch_off(self) -> None:
        self.watch.switch_off([*self.watch.off, self._chosen().rule])
        self._session.shell.say(tr("The rule is off for this job. Tools, Checks switches it on again."))

    def _fill_context_menu(self, menu: QMenu) -> None:
        self.marks.stop_holding_back()
        if finding := self.marks.at_caret:
            self.marks.choose(finding)
            others = menu.actions()
            self._add_actions(menu, finding)
            menu.addSeparator()
            # Adding an action again moves it to the end.
            menu.addActions(others)

    def _add_actions(self, menu: QMenu, finding: Finding) -> list[QAction]:
        """Gives those that put in an offer."""
        actions = self._window.commands.actions
        menu.addAction(literal(message_of(finding))).setEnabled(False)
        offers, offered = self.marks.offers(finding), []
        for offer in offers:
            text = offer if finding.end else tr("Insert “{text}” at the caret", text=offer)
            put = partial(self._session.shell.attempt, partial(self._replace, finding, offer))
            offered.append(menu.addAction(literal(text), put))
        if finding.fix is not None and finding.fix not in offers:
            menu.addAction(actions["fix_finding"])
        menu.addActions(
            [actions[name] for name in ("ignore_finding", *["add_word"] * finding.is_misspelling, "rule_off")]
        )
        return offered

    def _ask_rules(self) -> None:
        session = self._session

        def ask(titles: dict[str, str]) -> None:
            ask_rules(
                self._window,
                titles,
                self.watch.off,
                lambda off: session.shell.attempt(lambda: self.watch.switch_off(off)),
            )

        session.background.ask(ask_rules, checks.rule_titles(session.job.languages.target), ask)

    def _show_word_list(self) -> None:
        WordListDialog(self._window, self._session.shell, self._session.owner).open()
