"""The picture of the current segment's page, which the service draws. The scene is measured in the page's points."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QImage,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QShowEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from workbench.documents.layout.reading import Pixels
from workbench.documents.pages.page import Box
from workbench.gui.look import LIGHT
from workbench.gui.navigator import Navigator
from workbench.gui.widgets.painting import paint_note
from workbench.gui.wording import tr
from workbench.jobs.job import Change
from workbench.jobs.printed import PrintedPage, PrintedWord
from workbench.jobs.segment import Key
from workbench.service.request import Request
from workbench.service.requests import paged

ZOOM_STEP = 1.25
_LEAST_ZOOM, _MOST_ZOOM = 0.3, 6.0
# In points.
_MARGIN, _PADDING = 10, 1.5
_DRAWING_LAG_MS = 120
# Paper is white in the dark theme too.
_OUTLINE, _UNCERTAIN = QColor(LIGHT.accent), QColor(255, 190, 0, 90)


class PageView(QGraphicsView):
    """At a zoom of 1, the page's text is as wide as the view."""

    turned = Signal()
    """Another page is shown, or none."""
    clicked = Signal(Key)
    """With the key of a word."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self._navigator, self._session = navigator, navigator.session
        self.page: PrintedPage | None = None
        self.picture = QImage()
        self.outline = QPainterPath()
        self._zoom, self._angle, self._pressed_at = 1.0, 0, QPointF()
        self._drawing = QTimer(self, singleShot=True, interval=_DRAWING_LAG_MS)
        self._drawing.timeout.connect(self._ask_for_picture)
        self.setScene(QGraphicsScene(self))
        self.setAccessibleName(tr("Page"))
        self.setFrameShape(self.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setDragMode(self.DragMode.ScrollHandDrag)
        # A bar that came and went would change the width, and so the scale.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        navigator.moved.connect(self._follow)
        self._session.job_changed.connect(self._clear)
        self._session.segments_changed.connect(self._follow_change)

    @property
    def uncertain(self) -> list[PrintedWord]:
        """The page's words that the translator has yet to look at."""
        job = self._session.job
        doubted = (word for word in self.page.words if word.is_uncertain) if self.page else ()
        return [word for word in doubted if word.text in job.segments[job.index(word.key)].uncertain]

    def zoom(self, factor: float) -> None:
        self._zoom = min(max(self._zoom * factor, _LEAST_ZOOM), _MOST_ZOOM)
        self._fit()

    def rotate_page(self) -> None:
        self._angle = (self._angle + 90) % 360
        self._fit()
        self._show_current()

    def turn(self, pages: int) -> None:
        if (page := self.page) and 0 <= page.number + pages < page.page_count:
            self._ask(paged.page(self._session.path, page.file, page.number + pages))

    def reload(self) -> None:
        """More of the file has been read."""
        if self.isVisible() and not self._session.background.is_busy(self):
            self.turn(0)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, self._session.shell.look.colour("window"))
        if self.page:
            painter.fillRect(_rect(self.page.box), Qt.GlobalColor.white)
            painter.drawImage(_rect(self.page.box), self.picture)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self.page:
            for word in self.uncertain:
                painter.fillRect(_rect(word.box, _PADDING / 2), _UNCERTAIN)
            pen = QPen(_OUTLINE, 1.6, j=Qt.PenJoinStyle.RoundJoin)
            pen.setCosmetic(True)
            painter.strokePath(self.outline, pen)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.page and not self._session.background.is_busy(self):
            paint_note(self.viewport(), tr("The page of a PDF or a scan shows here."), self._session.shell.look)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._session.has_job:
            self._ask(paged.page_at(self._session.path, self._navigator.segment.key))

    def hideEvent(self, event: QHideEvent) -> None:
        self._clear()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
        self._show_current()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120))
        else:
            super().wheelEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self.page and (event.position() - self._pressed_at).manhattanLength() < QApplication.startDragDistance():
            point = self.mapToScene(event.position().toPoint())
            # The space between two words is theirs too.
            for margin in (0, _MARGIN / 2):
                if word := next((each for each in self.page.words if _rect(each.box, margin).contains(point)), None):
                    self.clicked.emit(word.key)
                    return

    def _clear(self) -> None:
        for lane in (self, self._drawing):
            self._session.background.cancel(lane)
        self._drawing.stop()
        self.page, self.picture, self.outline = None, QImage(), QPainterPath()
        self.viewport().update()
        self.turned.emit()

    def _follow(self) -> None:
        if self.isVisible():
            self._session.background.cancel(self)
            self._trace()
            if self.outline.isEmpty():
                self._ask(paged.page_at(self._session.path, self._navigator.segment.key))
            self._show_current()

    def _follow_change(self, change: Change) -> None:
        if self.page and [each.uncertain for each in change.old] != [each.uncertain for each in change.new]:
            self.viewport().update()

    def _ask(self, request: Request[PrintedPage | None]) -> None:
        self._session.background.ask(self, request, self._show)

    def _show(self, page: PrintedPage | None) -> None:
        old, self.page = self.page, page
        if not page:
            self._clear()
            return
        self._trace()
        if not old or (old.file, old.number) != (page.file, page.number):
            self.picture = QImage()
            self.setSceneRect(_rect(page.box))
            self._fit()
            text = self.transform().mapRect(self._text_area(page))
            self.centerOn(
                self.transform().inverted()[0].map(QPointF(text.center().x(), text.top() + self.height() / 2))
            )
            self._show_current()
            self._ask_for_picture()
        self.turned.emit()

    def _trace(self) -> None:
        segment = self._navigator.segment
        self.outline = _around(word.box for word in (self.page.words if self.page else ()) if word.is_in(segment))
        self.viewport().update()

    def _show_current(self) -> None:
        if not self.outline.isEmpty():
            own = self.mapFromScene(self.outline.boundingRect()).boundingRect()
            spare = max(0, min(self.viewport().height() // 5, (self.viewport().height() - own.height()) // 2))
            self.ensureVisible(self.outline.boundingRect(), 2, spare)

    def _text_area(self, page: PrintedPage) -> QRectF:
        """A few words are not blown up to fill the view."""
        area = _rect(Box.around(word.box for word in page.words), _MARGIN) if page.words else _rect(page.box)
        lacking = max(0, page.box.width * 0.6 - area.width()) / 2
        return area.adjusted(-lacking, 0, lacking, 0)

    def _fit(self) -> None:
        if self.page:
            turn = QTransform().rotate(self._angle)
            text = self._text_area(self.page)
            scale = self._zoom * max(self.viewport().width(), 1) / max(turn.mapRect(text).width(), 1)
            self.setTransform(turn.scale(scale, scale))
            if self._zoom <= 1:
                bar = self.horizontalScrollBar()
                bar.setValue(bar.value() + self.mapFromScene(text.center()).x() - self.viewport().width() // 2)
            self._drawing.start()

    def _ask_for_picture(self) -> None:
        def take(pixels: Pixels) -> None:
            # With no alpha to blend, it is painted without being converted.
            self.picture = QImage(pixels.rgba, pixels.width, pixels.height, QImage.Format.Format_RGBX8888).copy()
            self.viewport().update()

        self._drawing.stop()
        if page := self.page:
            scale = abs(self.transform().determinant()) ** 0.5 * self.devicePixelRatioF()
            request = paged.picture(self._session.path, page.file, page.number, scale)
            self._session.background.ask(self._drawing, request, take)


def _rect(box: Box, margin: float = 0) -> QRectF:
    return QRectF(box.left, box.top, box.width, box.height).adjusted(-margin, -margin, margin, margin)


def _around(boxes: Iterable[Box]) -> QPainterPath:
    """One shape for the lines that touch."""
    lines: list[Box] = []
    for box in boxes:
        if lines and abs(lines[-1].y - box.y) < max(lines[-1].height, box.height) / 2:
            lines[-1] = Box.around([lines[-1], box])
        else:
            lines.append(box)
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for line in lines:
        path.addRect(_rect(line, _PADDING))
    return path.simplified()
