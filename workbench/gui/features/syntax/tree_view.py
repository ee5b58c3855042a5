"""A tree drawn over its words, in which a head is chosen by the keyboard or the mouse."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent

from workbench.gui.features.morphology.lettering import Lettering
from workbench.gui.features.morphology.strip import Column, Strip
from workbench.gui.features.syntax.arcs import Arrow, levels
from workbench.gui.keys import pressed
from workbench.syntax.tree import ROOT, Tree

_ROWS = (34, 18, 25)
_LEAST_LEVEL, _MOST_LEVEL, _FOOT = 4, 15, 6
_ENTER = "Return; Enter"


class TreeView(Strip):
    """Each column's first cell is empty, and the arcs are drawn there."""

    attached = Signal(int, int)
    """A word, and the head that was chosen for it."""
    relation_wanted = Signal(int)
    taken_back = Signal(int)
    choosing_changed = Signal()

    def __init__(self, lettering: Lettering) -> None:
        super().__init__(lettering)
        self.tree = Tree()
        self.orphan: int | None = None
        """The word whose head is being chosen. The current word is then the candidate."""
        self._levels: dict[int, int] = {}
        self._room = 0
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def show_tree(self, tree: Tree, columns: Sequence[Column]) -> None:
        self._choose_for(self.orphan if tree.words == self.tree.words else None)
        self.tree, self._levels = tree, {}
        self.show_columns(columns, (self._room, *_ROWS))
        arcs = enumerate(tree.arcs)
        self._levels = levels({at: (self._x(at), self._x(head)) for at, (head, _) in arcs if head != ROOT})
        self._fit_arcs()

    def show_note(self, note: str) -> None:
        self.tree, self._levels = Tree(), {}
        self._choose_for(None)
        super().show_note(note)

    def arrow(self, word: int, head: int) -> Arrow:
        room, highest = self.cell_rect(word, 0), self._highest
        level = highest if head != self.tree.arcs[word].head else self._levels.get(word, highest)
        top = room.bottom() - _FOOT - level * min(_MOST_LEVEL * self._look.zoom, (room.height() - _FOOT) / highest)
        return Arrow(self._x(word), None if head == ROOT else self._x(head), top, room.bottom())

    def event(self, event: QEvent) -> bool:
        # Escape would otherwise go back to the target, and leave the choice open.
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride and self.orphan is not None:
            event.setAccepted(pressed(event, "Esc"))
            return event.isAccepted()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (word := self.current) is None:
            super().keyPressEvent(event)
        elif (target := self._reached(event, word)) is not None:
            self._move(target)
        elif (orphan := self.orphan) is not None:
            if pressed(event, f"{_ENTER}; Esc"):
                self._stop_choosing()
            if pressed(event, _ENTER):
                self.attached.emit(orphan, ROOT if word == orphan else word)
        elif pressed(event, _ENTER):
            self._choose_for(word)
            self.set_current(word if self.tree.arcs[word].head == ROOT else self.tree.arcs[word].head)
        elif pressed(event, "Space"):
            self.relation_wanted.emit(word)
        elif pressed(event, "Del; Backspace"):
            self.taken_back.emit(word)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (word := self._index_at(event.position().toPoint())) is not None:
            self._move(word)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        word = self._index_at(event.position().toPoint())
        if event.buttons() & Qt.MouseButton.LeftButton and word not in (None, self.current):
            self._choose_for(self.current if self.orphan is None else self.orphan)
            self.set_current(word)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A word that is dragged away and back, or out of the pane, stays as it was."""
        if (word := self.orphan) is not None:
            point = event.position().toPoint()
            head = self._index_at(point) if self.viewport().rect().contains(point) else None
            self._stop_choosing()
            if head is not None and head != word:
                self.attached.emit(word, head)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._ask_relation_at(event.position().toPoint())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._ask_relation_at(event.pos())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._stop_choosing()
        super().focusOutEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_arcs()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        chosen, colour = self.current if self.orphan is None else self.orphan, self._look.colour
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for word, (head, relation) in enumerate(self.tree.arcs):
                ends = self._x(word), self._x(word if head == ROOT else head)
                if word != chosen and min(ends) < self.viewport().width() and max(ends) > 0:
                    self.arrow(word, head).paint(painter, colour("muted", 90 if relation == "punct" else 210), 1.1)
            if chosen is not None and self.current is not None:
                head = self.tree.arcs[chosen].head if self.orphan is None else self.current
                arrow = self.arrow(chosen, ROOT if head == chosen else head)
                arrow.paint(painter, colour("accent"), 2, is_dashed=self.orphan is not None)

    @property
    def _highest(self) -> int:
        return max(self._levels.values(), default=0) + 1

    def _x(self, word: int) -> float:
        return round(self.cell_rect(word, 0).center().x()) + 0.5

    def _fit_arcs(self) -> None:
        """They take the height that the words leave."""
        spare = round(self.viewport().height() / self._look.zoom) - sum(_ROWS) - _FOOT
        room = max(spare, _FOOT + _LEAST_LEVEL * self._highest)
        if self.columns and room != self._room:
            self._room = room
            self.show_columns(self.columns, (room, *_ROWS))
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _reached(self, event: QKeyEvent, word: int) -> int | None:
        """Left and Right go by what is on the screen, and Up and Down through the tree."""
        if pressed(event, "Left; Right"):
            leftwards = sorted(range(len(self.columns)), key=self._x, reverse=True)
            place = leftwards.index(word) + (1 if pressed(event, "Left") else -1)
            return leftwards[min(max(place, 0), len(leftwards) - 1)]
        head = self.tree.arcs[word].head
        below = next(iter(self.tree.dependants(word)), word)
        ways = {"Home": 0, "End": len(self.columns) - 1, "Up": word if head == ROOT else head, "Down": below}
        return next((target for key, target in ways.items() if pressed(event, key)), None)

    def _move(self, word: int) -> None:
        self.set_current(word)
        if self.orphan is None:
            self.chosen.emit(word)

    def _stop_choosing(self) -> None:
        if (word := self.orphan) is not None:
            self._choose_for(None)
            self.set_current(word)

    def _choose_for(self, word: int | None) -> None:
        if word != self.orphan:
            self.orphan = word
            self.choosing_changed.emit()

    def _ask_relation_at(self, point: QPoint) -> None:
        if (word := self._index_at(point)) is not None:
            self.relation_wanted.emit(word)
