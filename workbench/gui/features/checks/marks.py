"""The findings that the translator sees now: underlined in the two texts, and listed in the pane."""

from collections.abc import Sequence

from workbench.checks.finding import Finding
from workbench.checks.unfinished import carried, ripe
from workbench.gui.features.checks.pane import ChecksPane, highlight_of
from workbench.gui.features.checks.watch import Watch
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.job import Change

_OWNER = "checks"


class Marks:
    def __init__(self, window: Window, watch: Watch, pane: ChecksPane) -> None:
        self.shown: list[Finding] = []
        self.visited: Finding | None = None
        """The finding that the translator last went to in this segment."""
        self._navigator, self._texts, self._watch, self._pane = window.navigator, window.texts, watch, pane
        navigator, session, texts = window.navigator, window.session, window.texts
        self._all: list[Finding] = []
        self._text = ""
        self._typed_at: int | None = None
        navigator.moved.connect(self._arrive)
        session.job_changed.connect(self._arrive)
        texts.editor.edited.connect(self._note_typing)
        texts.editor.caret_moved.connect(self._follow_caret)
        session.segments_changed.connect(self._follow)
        watch.checked.connect(self.refresh)

    @property
    def at_caret(self) -> Finding | None:
        start, end = self._texts.editor.selection
        touched = [finding for finding in self.shown if finding.end and finding.start <= start and end <= finding.end]
        return min(touched, key=lambda finding: finding.end - finding.start, default=None)

    @property
    def chosen(self) -> Finding | None:
        """What a command acts on: the finding selected in the pane, which follows the caret."""
        value: Finding | None = self._pane.list.current_value
        return value

    def offers(self, finding: Finding) -> Sequence[str]:
        return self._watch.offers(finding, self._texts.editor.tagged)

    def _follow(self, change: Change) -> None:
        """Typing has a refresh of its own."""
        segment = self._navigator.segment
        if any(new.key == segment.key for new in change.new) and not self._navigator.session.unsaved.typing:
            self.refresh()

    def stop_holding_back(self) -> None:
        self._typed_at = None
        self.refresh()

    def select(self, finding: Finding) -> None:
        self.visited = finding
        if finding.end:
            self._texts.editor.select(finding.start, finding.end)
        if finding in self.shown:
            self._pane.list.setCurrentRow(self.shown.index(finding))

    def refresh(self) -> None:
        navigator, texts = self._navigator, self._texts
        editor, known = texts.editor, self._watch.current
        text = editor.tagged.text
        # Until the new findings come, the old ones stay, so that nothing blinks at each keystroke.
        is_current = known is not None and navigator.segment.target.text == text
        self._all = known if known is not None and is_current else carried(self._all, self._text, text)
        self._text, chosen = text, self.chosen
        self.shown = self._all if self._typed_at is None else ripe(self._all, text, self._typed_at)
        editor.set_highlights(_OWNER, [highlight_of(each, each.place) for each in self.shown if each.end])
        in_source = [highlight_of(each, each.in_source) for each in self.shown if each.in_source]
        texts.source_view.set_highlights(_OWNER, in_source)
        empty = tr("No findings in this segment.") if is_current or self._typed_at is not None else tr("Checking…")
        self._pane.show_findings(self.shown, self.offers, empty)
        self.choose(chosen if chosen in self.shown else self.at_caret)

    def _arrive(self) -> None:
        self._all, self._typed_at, self.visited = [], None, None
        self._pane.list.setCurrentRow(-1)
        self.refresh()

    def _note_typing(self) -> None:
        self._typed_at = self._texts.editor.offset
        self.refresh()

    def _follow_caret(self) -> None:
        editor = self._texts.editor
        if editor.tagged.text != self._text:
            return
        if self._typed_at not in (None, editor.offset):
            self.stop_holding_back()
        if finding := self.at_caret:
            self.choose(finding)

    def choose(self, finding: Finding | None) -> None:
        """Without one, the last that can be mended before the caret, since that is the one just typed."""
        mendable = [each for each in self.shown if each.fix is not None or each.is_misspelling]
        before = [each for each in mendable if self._typed_at is not None and each.end <= self._typed_at]
        finding = finding or next(iter([*before[-1:], *mendable, *self.shown]), None)
        self._pane.list.setCurrentRow(self.shown.index(finding) if finding else -1)
