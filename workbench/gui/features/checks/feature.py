"""The checks: underlines, their pane, going from finding to finding, and mending or dismissing one."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from workbench.checks.finding import Finding
from workbench.errors import UserError
from workbench.gui.features.checks.marks import Marks
from workbench.gui.features.checks.pane import ChecksPane, message_of
from workbench.gui.features.checks.watch import Watch
from workbench.gui.features.export.feature import Export
from workbench.gui.panes import Place
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.checking import ignoring
from workbench.jobs.filtering import Filter
from workbench.jobs.segment import Key, Segment
from workbench.language.splicing import fitted
from workbench.progress import Progress


class Checks(QObject):
    def __init__(self, window: Window, export: Export) -> None:
        super().__init__(window)
        self._window, self._desk = window, window.desk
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
        self.watch = Watch(self._desk)
        self.pane = ChecksPane(self._desk.look, fix, others)
        self.marks = Marks(self._desk, self.watch, self.pane)
        window.panes.add("checks", tr("Checks"), self.pane, Place.SIDE_BOTTOM)
        self.pane.counted.connect(partial(window.panes.count, "checks"))
        window.grid.painter.flags.append(self._flag)
        window.filter_bar.offer(tr("With findings"), Filter(condition=self.watch.has_findings))
        export.reviewers.append(self._review)
        self.watch.swept.connect(window.grid.viewport().update)
        self.watch.checked.connect(window.grid.viewport().update)
        self.pane.list.clicked.connect(lambda: self._select(self._chosen()))
        self.pane.list.chosen.connect(lambda: self._desk.attempt(self._fix))
        self._desk.editor.menu_requested.connect(self._fill_context_menu)

    def _flag(self, segment: Segment) -> tuple[str, str] | None:
        is_current = segment.key == self._desk.segment.key
        findings = self.marks.shown if is_current else self.watch.findings.known(segment)
        return ("danger", "\n".join(map(message_of, findings))) if findings else None

    def _review(self, segments: list[Segment], progress: Progress) -> list[tuple[Segment, str]]:
        # The export lists faulty codes itself.
        return [
            (segment, message_of(finding))
            for segment, findings in zip(segments, self.watch.findings.of_all(segments, progress), strict=True)
            for finding in findings
            if finding.rule != "code" or not segment.source.codes
        ]

    def _go(self, step: int) -> None:
        """To the next finding of this segment, or else of the next segment shown that has any."""
        desk, marks = self._desk, self.marks
        marks.stop_holding_back()
        self._window.panes.raise_pane("checks")
        ahead = marks.shown[::step]
        if marks.visited in ahead:
            ahead = ahead[ahead.index(marks.visited) + 1 :]
        if ahead:
            self._select(ahead[0])
            return
        job, findings, rows = desk.job, self.watch.findings, desk.rows
        start = rows.index(desk.index) if desk.index in rows else 0
        segments = list(job.segments)
        order = (segments[rows[(start + step * far) % len(rows)]] for far in range(1, len(rows) + 1))

        def search(progress: Progress) -> tuple[Key, Finding] | None:
            for segment in order:
                progress(0, 0)
                if findings.known(segment) != [] and (found := findings.of(segment, job.repetitions(segment))):
                    return segment.key, found[::step][0]
            return None

        def arrive(outcome: tuple[Key, Finding] | None) -> None:
            if desk.segment is not origin:
                return
            if outcome is None:
                desk.say(tr("No findings in the segments shown."))
                return
            desk.go_to(job.index(outcome[0]))
            self._select(outcome[1])

        origin = desk.segment
        desk.background.run("checks: next", search, arrive)

    def _select(self, finding: Finding) -> None:
        self.marks.select(finding)
        self._desk.editor.setFocus()
        self._desk.say(message_of(finding))

    def _chosen(self) -> Finding:
        self.marks.stop_holding_back()
        if (finding := self.marks.chosen) is None:
            raise UserError("This segment has no findings. F7 goes to the next one that has.")
        return finding

    def _fix(self) -> None:
        finding, editor = self._chosen(), self._desk.editor
        if finding.fix is not None:
            self._replace(finding, finding.fix)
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
        desk, editor = self._desk, self._desk.editor
        caret, segment = editor.offset, desk.segment
        start, end = finding.start, finding.end
        if not end:
            start, end, new = fitted(segment.target.text, editor.selection, new, editor.language)
            caret = end
        desk.editing.change([segment.rewritten(segment.target.replace(start, end, new))])
        if caret >= start:
            caret = max(caret - end, 0) + start + len(new)
        editor.select(caret, caret)
        editor.setFocus()

    def _ignore(self) -> None:
        self._desk.editing.change([ignoring(self._desk.segment, self._chosen())])

    def _add_word(self) -> None:
        from workbench.checks.spelling.word_list import WordList

        finding = self._chosen()
        if not finding.is_misspelling:
            raise UserError("This finding is not about a word's spelling.")
        word = finding.text_in(self._desk.segment.target)
        WordList(self._desk.workspace.memories, self._desk.job.memory_name).change(add=[word])
        self.watch.check_afresh()
        self._desk.say(tr("“{word}” is now in your word list.", word=word))

    def _switch_off(self) -> None:
        self.watch.switch_off([*self.watch.off, self._chosen().rule])
        self._desk.say(tr("The rule is off for this job. Tools, Checks switches it on again."))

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
        menu.addAction(message_of(finding).replace("&", "&&")).setEnabled(False)
        offers, offered = self.watch.offers(finding), []
        for offer in offers:
            text = offer if finding.end else tr("Insert “{text}” at the caret", text=offer)
            put = partial(self._desk.attempt, partial(self._replace, finding, offer))
            offered.append(menu.addAction(text.replace("&", "&&"), put))
        if finding.fix is not None and finding.fix not in offers:
            menu.addAction(actions["fix_finding"])
        menu.addActions(
            [actions[name] for name in ("ignore_finding", *["add_word"] * finding.is_misspelling, "rule_off")]
        )
        return offered

    def _ask_rules(self) -> None:
        from workbench.gui.features.checks.settings import ask_rules

        desk = self._desk
        ask_rules(
            self._window,
            desk.job.languages.target,
            self.watch.off,
            lambda off: desk.attempt(lambda: self.watch.switch_off(off)),
        )

    def _show_word_list(self) -> None:
        from workbench.gui.features.checks.settings import WordListDialog

        WordListDialog(self._window, self._desk, self.watch.check_afresh).open()
