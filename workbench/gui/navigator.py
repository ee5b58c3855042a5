"""Where the translator is in the job: the rows shown, the current segment and the selected ones."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from workbench.errors import UserError
from workbench.gui.session import Session
from workbench.jobs.filtering import Filter
from workbench.jobs.job import Change
from workbench.jobs.segment import Key, Segment

_TYPING_PAUSE_MS, _TYPING_REST_MS = 90, 300
_LONG_SEGMENT = 1000
"""In characters and codes. The look-ups for a longer one would come between two keys, and delay the second."""


class Navigator(QObject):
    rows_changed = Signal()
    """The segments shown are others: the filter changed, or segments were split or merged."""
    rows_added = Signal()
    """More pages have been read. The translator is not disturbed."""
    arrived = Signal()
    """For the two texts alone, just before `moved`."""
    moved = Signal()
    """Another segment is current, and is on screen."""
    settled = Signal()
    """Soon after the current segment became another or changed, when typing pauses: the time for look-ups."""
    rested = Signal()
    """The same, but when typing has stopped: the time for work that would take a core from the completions."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session
        self.filter = Filter()
        self.rows: Sequence[int] = ()
        """The indexes of the segments shown, in the order shown."""
        self.index = 0
        self.marked: Sequence[int] = ()
        """The indexes of the segments selected for a bulk action, if more than the current one are."""
        self.is_first_sitting = False
        """Whether the job had never been open in a window."""
        self._key = Key(0, 0, 0)
        self._settling, self._resting = QTimer(self, singleShot=True), QTimer(self, singleShot=True)
        self._resting.timeout.connect(self.rested)
        self._settling.timeout.connect(self._settle)
        session.loaded.connect(self._begin)
        session.opened.connect(lambda: self.mark(()))
        session.segments_changed.connect(self._follow)
        session.shell.service.changed.connect(lambda: self._settle_soon())

    @property
    def is_settling(self) -> bool:
        return self._settling.isActive() or self._resting.isActive()

    @property
    def segment(self) -> Segment:
        return self.session.job.segments[self.index]

    @property
    def chosen(self) -> list[Segment]:
        """What an action applies to: the marked segments, or else the current one."""
        return list(map(self.session.job.segments.__getitem__, self.marked or [self.index]))

    def unlocked(self) -> list[Segment]:
        """Those of the chosen segments that may be changed, of which there must be some."""
        if unlocked := [segment for segment in self.chosen if not segment.locked]:
            return unlocked
        raise UserError("This segment is locked. Ctrl+L unlocks it.")

    def go_to(self, index: int, *, mark: bool = False) -> None:
        """Make a segment current, lifting the filter if it hides it. With `mark`, select all from the current one."""
        if not self.session.unsaved.save():
            return
        if index not in self.rows:
            self.show_rows(Filter(), range(len(self.session.job.segments)))
        anchor = self.marked[0] if self.marked else self.index
        self._arrive(index)
        self.mark(self._rows_between(anchor, index) if mark and anchor in self.rows else ())

    def mark(self, indexes: Sequence[int]) -> None:
        self.marked = indexes
        self.moved.emit()
        self._settle_soon()

    def step(self, rows: int, *, mark: bool = False) -> None:
        if self.index in self.rows:
            self.go_to(self.rows[min(max(self.rows.index(self.index) + rows, 0), len(self.rows) - 1)], mark=mark)

    def others(self, step: int = 1) -> list[int]:
        """The indexes of the other shown segments, from the next one on and round the end."""
        at = self.rows.index(self.index) if self.index in self.rows else 0
        return [*self.rows[at + 1 :], *self.rows[:at]][::step]

    def seek(self, wanted: Callable[[Segment], object], step: int = 1) -> bool:
        """Go to the next shown segment that is wanted. Whether there was one."""
        segments = self.session.job.segments
        found = next((index for index in self.others(step) if wanted(segments[index])), None)
        if found is not None:
            self.go_to(found)
        return found is not None

    def set_filter(self, chosen: Filter, done: Callable[[], object] = tuple) -> None:
        """Rows stay as they are filtered here: a segment does not vanish while it is being edited."""
        segments = self.session.job.segments

        def show(rows: Sequence[int]) -> None:
            # A split or merge makes a new list, in which these rows would be other segments.
            if segments is not self.session.job.segments:
                self.set_filter(chosen, done)
                return
            self.show_rows(chosen, rows)
            if rows and self.index not in rows:
                self.go_to(rows[0])
            done()

        self.session.slices.run(Filter, chosen.rows(segments), show)

    def show_rows(self, chosen: Filter, rows: Sequence[int]) -> None:
        self.filter, self.rows, self.marked = chosen, rows, ()
        self.rows_changed.emit()

    def _arrive(self, index: int) -> None:
        self.index = index
        self._key = self.segment.key
        self.arrived.emit()

    def _begin(self, key: Key | None) -> None:
        self.filter, self.rows, self.marked = Filter(), (), ()
        if key is None:
            self._settling.stop()
            self._resting.stop()
            self._note_place()
        else:
            job = self.session.job
            self.rows, self.is_first_sitting = range(len(job.segments)), "current" not in job.settings
            self._arrive(job.index(key))

    def _rows_between(self, anchor: int, index: int) -> Sequence[int]:
        first, last = self.rows.index(anchor), self.rows.index(index)
        return self.rows[first : last + 1] if first <= last else self.rows[last : first + 1][::-1]

    def _follow(self, change: Change) -> None:
        if change.new and not change.old:
            self._make_room(self.session.job.index(change.new[0].key), len(change.new))
            return
        if change.moves_rows:
            # The rows come first, since the grid lays them out if the editor's height changes on arriving.
            self.rows = self._rows_after(change)
            self._arrive(self.session.job.index(self._key))
            self.show_rows(self.filter, self.rows)
            self.moved.emit()
        if change.moves_rows or any(segment.key == self._key for segment in change.new):
            self._settle_soon(is_typing=not self.segment.is_unedited)

    def _make_room(self, first: int, count: int) -> None:
        """For added segments, which a filter does not show until it is chosen again."""
        total = len(self.session.job.segments)

        def shifted(indexes: Sequence[int]) -> Sequence[int]:
            return indexes if first + count == total else [at + count * (at >= first) for at in indexes]

        self.rows = range(total) if isinstance(self.rows, range) else shifted(self.rows)
        self.marked, [self.index] = shifted(self.marked), shifted([self.index])
        self.rows_added.emit()

    def _rows_after(self, change: Change) -> Sequence[int]:
        """What a split or a merge has made is shown in the place of what it was made from."""
        job, growth = self.session.job, len(change.new) - len(change.old)
        if isinstance(self.rows, range):
            return range(len(job.segments))
        first = job.index(min(segment.key for segment in change.new))
        end = first + len(change.old)
        place = next((at for at, row in enumerate(self.rows) if first <= row < end), len(self.rows))
        rows = [row + growth if row >= end else row for row in self.rows if not first <= row < end]
        return [*rows[:place], *range(first, end + growth), *rows[place:]]

    def _settle_soon(self, *, is_typing: bool = False) -> None:
        if self.session.has_job:
            is_long = is_typing and self.segment.target.atom_count > _LONG_SEGMENT
            self._settling.start(_TYPING_REST_MS if is_long else _TYPING_PAUSE_MS * is_typing)
            self._resting.start(_TYPING_REST_MS * is_typing)

    def _settle(self) -> None:
        self.settled.emit()
        self._note_place()

    def _note_place(self) -> None:
        if self.session.job.settings.get("current") != self._key:
            # The place in the job is not worth a message, which would hide the one about unsaved typing.
            with suppress(UserError):
                self.session.job.configure(current=self._key)
