"""A strip that follows the current segment's words. Its columns are worked out off the window's thread."""

from collections.abc import Callable, Sequence

from workbench.gui.desk import Desk
from workbench.gui.features.morphology.following import Following
from workbench.gui.features.morphology.lettering import Lettering
from workbench.gui.features.morphology.strip import Column, Strip


class SentencePane(Strip):
    def __init__(self, lettering: Lettering, following: Following, desk: Desk) -> None:
        super().__init__(lettering)
        self._following, self._desk = following, desk
        self._shown: Sequence[object] = ()
        self.chosen.connect(self._go_to)
        following.analysed.connect(self.refresh)
        following.waiting.connect(self._wait)
        following.word_changed.connect(self._follow)

    @property
    def is_current(self) -> bool:
        """Whether it shows the Arabic as it now stands."""
        return self._following.is_current and self._shown is self._following.words

    def refresh(self) -> None:
        raise NotImplementedError

    def _fill(self, columns: Callable[[], list[Column]], show: Callable[[list[Column]], None]) -> None:
        words = self._following.words

        def done(filled: list[Column]) -> None:
            self._shown, self.current = words, self._following.index
            show(filled)

        if words and self.isVisible():
            self._desk.background.run(self, lambda _: columns(), done)

    def _wait(self, note: str) -> None:
        self._desk.background.cancel(self)
        self.show_note(note)

    def _follow(self) -> None:
        if self.is_current:
            self.set_current(self._following.index)

    def _go_to(self, index: int) -> None:
        if self.is_current:
            self._following.go_to(index)
