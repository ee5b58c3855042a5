"""A strip that follows the current segment's words."""

from collections.abc import Iterable, Sequence

from workbench.gui.features.morphology.following import Following
from workbench.gui.features.morphology.lettering import Lettering
from workbench.gui.features.morphology.strip import Column, Strip
from workbench.gui.session import Session
from workbench.progress import Stepwise


class SentencePane(Strip):
    def __init__(self, lettering: Lettering, following: Following, session: Session) -> None:
        super().__init__(lettering)
        self._following, self._session = following, session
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

    def _fill(self, columns: Iterable[Column], heights: Sequence[int], labels: Sequence[str] = ()) -> None:
        """Columns are made and measured between keystrokes, since a segment may have hundreds of words."""
        words, text = self._following.words, self._following.text

        def measuring() -> Stepwise[list[Column]]:
            measured = []
            for column in columns:
                self.column_width(column)
                measured.append(column)
                yield
            return measured

        def show(measured: list[Column]) -> None:
            self._shown, self.current = words, self._following.index
            self.arrange_as(text, [(word.start, word.end) for word in words])
            self.show_columns(measured, heights, labels)

        if words and self.isVisible():
            self._session.slices.run(self, measuring(), show)

    def _wait(self, note: str) -> None:
        self._session.slices.cancel(self)
        self.show_note(note)

    def _follow(self) -> None:
        if self.is_current:
            self.set_current(self._following.index)

    def _go_to(self, index: int) -> None:
        if self.is_current:
            self._following.go_to(index)
