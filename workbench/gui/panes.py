"""The docks round the grid, which remember their places."""

from enum import Enum, auto

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDockWidget, QLabel, QMainWindow, QTabWidget, QToolBar, QWidget

from workbench.gui.wording import is_mirrored

_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
# Heights, in pixels.
_SEPARATOR, _HEADING = 5, 22
_STRIP, _LEAST_BOTTOM, _MOST_BOTTOM = 140, 180, 230


class Place(Enum):
    """Panes with the same place are tabs of one another."""

    SIDE_TOP = auto()
    SIDE_BOTTOM = auto()
    ABOVE_WORDS = auto()
    UNDER_GRID = auto()
    BOTTOM_START = auto()
    """The lowest strip under the grid."""
    BOTTOM_END = auto()
    """The foot of the side column."""


_BESIDE = (Place.SIDE_TOP, Place.SIDE_BOTTOM, Place.BOTTOM_END)
_FOR_WORDS = (Place.UNDER_GRID, Place.BOTTOM_START, Place.BOTTOM_END)


class _Heading(QLabel):
    """As high in Arabic as in English, and next to nothing without a text."""

    def __init__(self, title: str) -> None:
        super().__init__(title, indent=9)
        self.setProperty("role", "heading")

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), _HEADING if self.text() else 1)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())


class Panes:
    def __init__(self, area: QMainWindow) -> None:
        self.docks: dict[str, QDockWidget] = {}
        self._area = area
        self._places: dict[Place, list[QDockWidget]] = {place: [] for place in Place}
        self._hidden_at_first: list[QDockWidget] = []
        area.setDockNestingEnabled(True)
        area.setAnimated(False)
        area.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)

    def add(self, name: str, title: str, widget: QWidget, place: Place, *, shown: bool = True) -> QDockWidget:
        """A specialist's pane is not `shown` until it is raised or chosen in the View menu."""
        dock = self.docks[name] = QDockWidget(title, self._area)
        dock.setObjectName(name)
        dock.setWidget(widget)
        widget.setAccessibleName(title)
        dock.setTitleBarWidget(_Heading(title))
        dock.visibilityChanged.connect(self._retitle)
        dock.windowTitleChanged.connect(self._retitle)
        self._places[place].append(dock)
        if not shown:
            self._hidden_at_first.append(dock)
        return dock

    def raise_pane(self, name: str) -> None:
        self.docks[name].show()
        self.docks[name].raise_()

    def count(self, name: str, count: int) -> None:
        """Say in the pane's tab how much it holds, which cannot be seen while another is in front."""
        dock = self.docks[name]
        title = dock.widget().accessibleName()
        dock.setWindowTitle(f"{title} {count}" if count else title)

    @property
    def word_panes(self) -> list[QDockWidget]:
        """Words, Analyses and Schemes."""
        return [dock for place in _FOR_WORDS for dock in self._places[place][:1]]

    def raise_strip(self, name: str, height: int) -> None:
        """Open a pane under the grid with room from the grid, rather than from the panes below it."""
        if (strip := self.docks[name]).isHidden():
            under = self._heights_beside(strip)
            self.raise_pane(name)
            self._area.resizeDocks([strip, *under], [height, *under.values()], _DOWN)

    def hide_strip(self, name: str) -> None:
        """Give its room back to the grid."""
        if not (strip := self.docks[name]).isHidden():
            under = self._heights_beside(strip)
            strip.hide()
            self._area.resizeDocks(list(under), list(under.values()), _DOWN)

    def _heights_beside(self, strip: QDockWidget) -> dict[QDockWidget, int]:
        side = self._area.dockWidgetArea
        others = (dock for dock in self.docks.values() if dock is not strip and dock.isVisible())
        return {dock: dock.height() for dock in others if side(dock) == side(strip)}

    def arrange(self) -> None:
        """Put every pane in its first place: a column beside the grid as tall as the window, and strips under it."""
        area, firsts = self._area, {place: docks[0] for place, docks in self._places.items() if docks}
        side = Qt.DockWidgetArea.LeftDockWidgetArea if is_mirrored() else Qt.DockWidgetArea.RightDockWidgetArea
        area.setCorner(Qt.Corner.BottomLeftCorner if is_mirrored() else Qt.Corner.BottomRightCorner, side)
        for dock in self.docks.values():
            dock.setFloating(False)
            area.removeDockWidget(dock)
        for place, first in firsts.items():
            area.addDockWidget(side if place in _BESIDE else Qt.DockWidgetArea.BottomDockWidgetArea, first, _DOWN)
            first.show()
            for dock in self._places[place][1:]:
                area.tabifyDockWidget(first, dock)
                dock.show()
            first.raise_()
        for dock in self._hidden_at_first:
            dock.hide()
        self._fit(firsts)

    def _fit(self, firsts: dict[Place, QDockWidget]) -> None:
        # The area itself has no size yet when the first job opens.
        page = self._area.parentWidget() or self._area
        bars = sum(bar.sizeHint().height() for bar in self._area.findChildren(QToolBar))
        bottom = min(max(page.height() * 0.25, _LEAST_BOTTOM), _MOST_BOTTOM)
        upper = page.height() - bars - bottom - 2 * _SEPARATOR
        self._resize(firsts, _ACROSS, {Place.SIDE_TOP: page.width() * 0.32})
        heights = {Place.SIDE_TOP: upper * 0.58, Place.SIDE_BOTTOM: upper * 0.42, Place.UNDER_GRID: _STRIP}
        self._resize(firsts, _DOWN, heights | {Place.BOTTOM_START: bottom, Place.BOTTOM_END: bottom})

    def _resize(self, firsts: dict[Place, QDockWidget], way: Qt.Orientation, sizes: dict[Place, float]) -> None:
        if present := [place for place in sizes if place in firsts]:
            self._area.resizeDocks([firsts[place] for place in present], [int(sizes[place]) for place in present], way)

    def _retitle(self) -> None:
        """A tab names its pane already."""
        for dock in self.docks.values():
            tabbed = any(not other.isHidden() for other in self._area.tabifiedDockWidgets(dock))
            heading = dock.titleBarWidget()
            assert isinstance(heading, QLabel)
            heading.setText("" if tabbed else dock.windowTitle())
