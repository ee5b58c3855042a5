"""The docks round the grid, which remember their places."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDockWidget, QLabel, QMainWindow, QTabBar, QTabWidget, QToolBar, QWidget

from workbench.gui.wording import is_mirrored

_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
# Heights, in pixels.
_SEPARATOR, _HEADING = 5, 22
_STRIP, _LEAST_BOTTOM, _MOST_BOTTOM = 140, 180, 230
# On a small screen the lowest strip gives way, so that four segments of two lines show under a banner.
_LEAST_LOWEST, _ABOVE_LOWEST = 140, 520


class Place(Enum):
    """Panes with the same place are tabs of one another."""

    SIDE_TOP = auto()
    SIDE_BOTTOM = auto()
    PREVIEW = auto()
    WORD_LINE = auto()
    """A line with no heading, which stands in for the word panes."""
    ABOVE_WORDS = auto()
    UNDER_GRID = auto()
    BOTTOM_START = auto()
    """The lowest strip under the grid."""
    BOTTOM_END = auto()
    """The foot of the side column."""


_BESIDE = (Place.SIDE_TOP, Place.SIDE_BOTTOM, Place.PREVIEW, Place.BOTTOM_END)
_FOR_WORDS = (Place.UNDER_GRID, Place.BOTTOM_START, Place.BOTTOM_END)
_SHARES = {Place.SIDE_TOP: 58, Place.SIDE_BOTTOM: 42, Place.PREVIEW: 90}
"""Each place's share of the side column's height."""
_PAGE_SHARE = 140
"""The page of a scan is read, where the preview is only glanced at."""
_SIDE_SHARE, _NARROW_SIDE_SHARE = 0.32, 0.28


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
        self._heights: dict[QDockWidget, int] = {}
        self._sizes: dict[frozenset[QDockWidget], dict[QDockWidget, QSize]] = {}
        area.setDockNestingEnabled(True)
        area.setAnimated(False)
        area.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)

    def add(
        self, name: str, title: str, widget: QWidget, place: Place, *, shown: bool = True, height: int = 0
    ) -> QDockWidget:
        """A specialist's pane is not `shown` until it is raised or chosen in the View menu.

        One that shares the strip under the grid may need more `height` than the strip usually has.
        """
        dock = self.docks[name] = QDockWidget(title, self._area)
        dock.setObjectName(name)
        dock.setWidget(widget)
        widget.setAccessibleName(title)
        dock.setTitleBarWidget(_Heading(title))
        dock.visibilityChanged.connect(self._retitle)
        dock.windowTitleChanged.connect(self._retitle)
        self._places[place].append(dock)
        if height:
            self._heights[dock] = height
        if not shown:
            self._hidden_at_first.append(dock)
        return dock

    def raise_pane(self, name: str) -> None:
        dock = self.docks[name]
        is_new = dock.isHidden()
        dock.show()
        dock.raise_()
        if is_new and dock in self._places[Place.PREVIEW]:
            self._share_side()
        elif is_new and dock in self._heights:
            self._fit_strip(dock, self._heights[dock])

    def hide_pane(self, name: str) -> None:
        (dock := self.docks[name]).hide()
        if dock in self._heights and (strip := self._shown_in(Place.UNDER_GRID)):
            self._fit_strip(strip, _STRIP)

    def is_behind(self, name: str) -> bool:
        """Whether another tab covers it."""
        return not self.docks[name].isHidden() and self.docks[name].visibleRegion().isEmpty()

    def exchange(self, hidden: Sequence[QDockWidget], shown: Sequence[QDockWidget]) -> None:
        """Put some panes in the place of others. Each has the size that it last had beside the same ones."""
        self._sizes[frozenset(self._in_sight())] = {dock: dock.size() for dock in self._in_sight()}
        for dock in hidden:
            dock.hide()
        for dock in shown:
            dock.show()
            dock.raise_()
        # The page of a scan is what its source is checked against, so the preview opens behind it.
        for dock in self._places[Place.PREVIEW][1:]:
            dock.raise_()
        if sizes := self._sizes.get(frozenset(self._in_sight())):
            self._area.resizeDocks(list(sizes), [size.width() for size in sizes.values()], _ACROSS)
            self._area.resizeDocks(list(sizes), [size.height() for size in sizes.values()], _DOWN)
        else:
            self._fit()

    def count(self, name: str, count: int) -> None:
        """Say in the pane's tab how much it holds, which cannot be seen while another is in front."""
        dock = self.docks[name]
        title = dock.widget().accessibleName()
        dock.setWindowTitle(f"{title} {count}" if count else title)

    @property
    def word_panes(self) -> list[QDockWidget]:
        """Words, Analyses and Schemes."""
        return [dock for place in _FOR_WORDS for dock in self._places[place][:1]]

    @property
    def tall_strips(self) -> list[QDockWidget]:
        return list(self._heights)

    @property
    def word_line(self) -> QDockWidget:
        return self._places[Place.WORD_LINE][0]

    @property
    def previews(self) -> list[QDockWidget]:
        return self._places[Place.PREVIEW][:1]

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

    def _fit_strip(self, strip: QDockWidget, height: int) -> None:
        tabs = self._area.tabifiedDockWidgets(strip)
        under = {dock: own for dock, own in self._heights_beside(strip).items() if dock not in tabs}
        self._area.resizeDocks([strip, *under], [height, *under.values()], _DOWN)

    def _heights_beside(self, strip: QDockWidget) -> dict[QDockWidget, int]:
        side = self._area.dockWidgetArea
        others = (dock for dock in self.docks.values() if dock is not strip and dock.isVisible())
        return {dock: dock.height() for dock in others if side(dock) == side(strip)}

    def arrange(self) -> None:
        """Put every pane in its first place: a column beside the grid as tall as the window, and strips under it."""
        area, firsts = self._area, {place: docks[0] for place, docks in self._places.items() if docks}
        # The area has no size of its own yet when the first job opens, and the panes would shrink to fit it.
        area.resize((area.parentWidget() or area).size())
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
        self._sizes.clear()
        self._fit()

    def _in_sight(self) -> list[QDockWidget]:
        """One for each place that shows."""
        return [dock for place in Place if (dock := self._shown_in(place))]

    def _shown_in(self, place: Place) -> QDockWidget | None:
        return next((dock for dock in self._places[place] if not dock.isHidden()), None)

    def _fit(self) -> None:
        share = _SIDE_SHARE if self.word_line.isHidden() else _NARROW_SIDE_SHARE
        self._resize(_ACROSS, {Place.SIDE_TOP: self._area.width() * share})
        bottom = min(max(self._area.height() * 0.25, _LEAST_BOTTOM), _MOST_BOTTOM)
        self._share_side(bottom)
        strip = max((height for dock, height in self._heights.items() if not dock.isHidden()), default=_STRIP)
        lowest = min(max(self._area.height() - _ABOVE_LOWEST, _LEAST_LOWEST), bottom)
        self._resize(_DOWN, {Place.UNDER_GRID: strip, Place.BOTTOM_START: lowest})

    def _share_side(self, bottom: float = _LEAST_BOTTOM) -> None:
        shown = [place for place in _BESIDE if self._shown_in(place)]
        bars = sum(bar.sizeHint().height() for bar in self._area.findChildren(QToolBar))
        room = self._area.height() - bars - (len(shown) - 1) * _SEPARATOR - bottom * (Place.BOTTOM_END in shown)
        has_page = any(not dock.isHidden() for dock in self._places[Place.PREVIEW][1:])
        shares = _SHARES | {Place.PREVIEW: _PAGE_SHARE} if has_page else _SHARES
        whole = sum(shares.get(place, 0) for place in shown)
        self._resize(_DOWN, {place: room * shares[place] / whole if place in shares else bottom for place in shown})

    def _resize(self, way: Qt.Orientation, sizes: dict[Place, float]) -> None:
        if present := [place for place in sizes if self._places[place]]:
            firsts = [self._shown_in(place) or self._places[place][0] for place in present]
            self._area.resizeDocks(firsts, [int(sizes[place]) for place in present], way)

    def _retitle(self) -> None:
        """A tab names its pane already."""
        for dock in self.docks.values():
            tabbed = any(not other.isHidden() for other in self._area.tabifiedDockWidgets(dock))
            heading = dock.titleBarWidget()
            assert isinstance(heading, QLabel)
            heading.setText("" if tabbed or dock in self._places[Place.WORD_LINE] else dock.windowTitle())
        # The column is never narrower than its tabs' names.
        for bar in self._area.findChildren(QTabBar, options=Qt.FindChildOption.FindDirectChildrenOnly):
            bar.setElideMode(Qt.TextElideMode.ElideNone)
            bar.setUsesScrollButtons(False)
