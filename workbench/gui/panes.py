"""The docks round the grid, which remember their places."""

from enum import Enum, auto

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QLabel, QMainWindow, QTabWidget, QWidget

from workbench.gui.wording import is_mirrored

_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical


class Place(Enum):
    """Panes with the same place are tabs of one another."""

    SIDE_TOP = auto()
    SIDE_BOTTOM = auto()
    ABOVE_WORDS = auto()
    UNDER_GRID = auto()
    BOTTOM_START = auto()
    BOTTOM_END = auto()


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
        heading = QLabel(title)
        heading.setProperty("role", "heading")
        dock.setTitleBarWidget(heading)
        dock.visibilityChanged.connect(self._retitle)
        self._places[place].append(dock)
        if not shown:
            self._hidden_at_first.append(dock)
        return dock

    def raise_pane(self, name: str) -> None:
        self.docks[name].show()
        self.docks[name].raise_()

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
        """Put every pane in its first place."""
        area, firsts = self._area, {place: docks[0] for place, docks in self._places.items() if docks}
        side = Qt.DockWidgetArea.LeftDockWidgetArea if is_mirrored() else Qt.DockWidgetArea.RightDockWidgetArea
        bottom = [Place.BOTTOM_END, Place.BOTTOM_START] if is_mirrored() else [Place.BOTTOM_START, Place.BOTTOM_END]
        for dock in self.docks.values():
            dock.setFloating(False)
            area.removeDockWidget(dock)
        for place in (Place.SIDE_TOP, Place.SIDE_BOTTOM, Place.ABOVE_WORDS, Place.UNDER_GRID, *bottom):
            if place in firsts:
                beside = place in (Place.SIDE_TOP, Place.SIDE_BOTTOM)
                area.addDockWidget(side if beside else Qt.DockWidgetArea.BottomDockWidgetArea, firsts[place], _DOWN)
                firsts[place].show()
        if all(place in firsts for place in bottom):
            area.splitDockWidget(firsts[bottom[0]], firsts[bottom[1]], _ACROSS)
        for first, *others in filter(None, self._places.values()):
            for dock in others:
                area.tabifyDockWidget(first, dock)
                dock.show()
            first.raise_()
        for dock in self._hidden_at_first:
            dock.hide()
        width, height = area.window().width(), area.window().height()
        self._resize(firsts, _ACROSS, {Place.SIDE_TOP: width * 0.3, bottom[0]: width / 2, bottom[1]: width / 2})
        heights = {Place.UNDER_GRID: 140, bottom[0]: height * 0.24, Place.SIDE_TOP: height * 0.28}
        self._resize(firsts, _DOWN, heights | {Place.SIDE_BOTTOM: height * 0.17})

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
            heading.setStyleSheet("font-size: 1px" if tabbed else "padding: 2px 5px")
