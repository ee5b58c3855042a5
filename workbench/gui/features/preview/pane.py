"""The Preview pane. Only the blocks in sight are laid out, so a document's length costs it nothing."""

from functools import partial

from cachetools import LRUCache
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea

from workbench.gui.features.preview.composing import composed
from workbench.gui.features.preview.lines import Setting
from workbench.gui.features.preview.pictures import Pictures
from workbench.gui.features.preview.proof import Proof
from workbench.gui.features.preview.wording import Wording
from workbench.gui.panes import Place
from workbench.gui.widgets.scrolling import Scroll
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.job import Change
from workbench.jobs.segment import Key
from workbench.text.languages import is_right_to_left

_MARGIN = 14
_PIXELS_A_POINT = 1.15
_SHARE_ABOVE, _SHARE_ABOVE_SLIDE = 0.4, 0.7
_PROOFS_KEPT = 150
# The keystroke is painted first, and keys that come fast share one layout.
_LAG_MS = 40


class Preview(QAbstractScrollArea):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._session = window, window.session
        self._navigator, self._places = window.navigator, window.places
        self.in_sight: list[tuple[QPointF, Proof]] = []
        self._proofs: LRUCache[int, Proof] = LRUCache(_PROOFS_KEPT)
        self._pictures = Pictures(window.session, lambda: self.viewport().update())
        self._file, self._scroll = 0, Scroll()
        self._current = Key(0, 0, 0)
        self._follows = True
        self._lag = QTimer(self, singleShot=True, interval=_LAG_MS)
        self._lag.timeout.connect(self._catch_up)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setMinimumSize(200, 80)
        self.horizontalScrollBar().setSingleStep(20)
        self.verticalScrollBar().valueChanged.connect(self._scroll_to)
        self.horizontalScrollBar().valueChanged.connect(lambda: self._arrange())
        for signal in (self._places.changed, self._session.job_changed):
            signal.connect(self._pictures.clear)
            signal.connect(self._start_over)
        window.shell.look.changed.connect(self._start_over)
        self._session.segments_changed.connect(self._follow_change)
        self._navigator.moved.connect(self._follow_soon)
        window.panes.add("preview", tr("Preview"), self, Place.PREVIEW, shown=False)

    @property
    def is_current(self) -> bool:
        return not self._lag.isActive()

    @property
    def text(self) -> str:
        return "\n".join(text.lines.text for _, proof in self.in_sight for text in proof.texts)

    def rects(self, key: Key) -> list[QRectF]:
        """Where a segment is in the viewport."""
        return [rect.translated(origin) for origin, proof in self.in_sight for rect in proof.rects(key)]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            # Paper is white in the dark theme too, since the file's own colours are made for it.
            painter.fillRect(event.rect(), Qt.GlobalColor.white)
            painter.setClipRect(event.rect())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for origin, proof in self.in_sight:
                painter.translate(origin)
                proof.paint(painter, self._current, partial(self._pictures.image, self._file))
                painter.translate(-origin)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._proofs.clear()
        self._follow_soon()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_soon()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._count and (pixels := event.pixelDelta().y() or event.angleDelta().y() * 3 // 4):
            self._move(Scroll(self._scroll.top, self._scroll.hidden - pixels))
        else:
            super().wheelEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        keys = (proof.key_at(event.position() - origin) for origin, proof in self.in_sight)
        if self._session.has_job and (key := next(filter(None, keys), None)):
            # What is clicked stays under the pointer.
            self._current = key
            self._navigator.go_to(self._session.job.index(key))
            self._follows = False
            self._window.texts.editor.setFocus()

    @property
    def _count(self) -> int:
        return len(self._places.files[self._file].blocks) if self._file in self._places.files else 0

    @property
    def _is_leftwards(self) -> bool:
        return is_right_to_left(self._session.job.languages.target)

    def _proof(self, block: int) -> Proof:
        if block not in self._proofs:
            job, look = self._session.job, self._session.shell.look
            self._proofs[block] = composed(
                self._places.files[self._file].blocks[block],
                QSize(max(self.viewport().width() - 2 * _MARGIN, 60), self.viewport().height() - 2 * _MARGIN),
                Wording(job, self._file, self._current),
                Setting(look, self._is_leftwards, _PIXELS_A_POINT * look.zoom),
            )
        return self._proofs[block]

    def _height(self, block: int) -> int:
        return self._proof(block).height

    def _start_over(self) -> None:
        self._proofs.clear()
        if not self._places.files:
            self.in_sight, self._scroll = [], Scroll()
            self.viewport().update()
        self._follow_soon()

    def _follow_change(self, change: Change) -> None:
        passages = {segment.key.passage for segment in (*change.old, *change.new) if segment.key.file == self._file}
        for block in [block for block, proof in self._proofs.items() if not passages.isdisjoint(proof.passages)]:
            del self._proofs[block]
        if self._session.unsaved.typing:
            self._follow_soon()
        elif any(not passages.isdisjoint(proof.passages) for _, proof in self.in_sight):
            self._refresh_soon()

    def _follow_soon(self) -> None:
        self._follows = True
        self._refresh_soon()

    def _refresh_soon(self) -> None:
        if self.isVisible() and not self._lag.isActive():
            self._lag.start()

    def _catch_up(self) -> None:
        if not self._session.has_job:
            return
        key, follows, self._follows = self._navigator.segment.key, self._follows, False
        if key.file != self._file:
            self._file, self._scroll = key.file, Scroll()
            self._proofs.clear()
        if not self._count:
            return
        block, has_moved, self._current = self._places.of(key).block, key != self._current, key
        if has_moved and block in self._proofs and self._proofs[block].passages.get(key.passage):
            del self._proofs[block]
        if follows:
            self._show_current(block, has_moved)
        self._move(self._scroll)

    def _show_current(self, block: int, has_moved: bool) -> None:
        """The view stays still while the segment is well in sight. A slide that fits is shown whole."""
        proof, room, bar = self._proof(block), self.viewport().height(), self.horizontalScrollBar()
        own = QRectF()
        for rect in proof.rects(self._current):
            own |= rect
        whole = QRectF(0, 0, 1, proof.height) if not own or (proof.clip and proof.height <= room) else own
        top, hidden = self._scroll
        y = sum(map(self._height, range(top, block))) - hidden if 0 <= block - top <= len(self.in_sight) else -room
        spare = min(room // 6, max(0, room - whole.height()) // 2) * has_moved
        if y == -room or y + whole.top() < spare or y + whole.bottom() > room - spare:
            share = _SHARE_ABOVE_SLIDE if proof.clip else _SHARE_ABOVE
            self._scroll = Scroll(block, round(whole.top() - max(0, room - whole.height()) * share))
        if own and (extra := round(proof.width) + 2 * _MARGIN - self.viewport().width()) > 0:
            width = self.viewport().width() - 2 * _MARGIN
            bar.setMaximum(max(bar.maximum(), extra))
            # The segment's whole cell, unless that is wider than the pane.
            for rect in (*(text.rect for text in proof.texts if text.lines.rects(self._current)), own):
                start = width - rect.right() if self._is_leftwards else rect.left()
                bar.setValue(round(min(max(bar.value(), start + rect.width() - width), start)))

    def _scroll_to(self, top: int) -> None:
        if top != self._scroll.top and self._count:
            self._move(Scroll(top, 0))

    def _move(self, scroll: Scroll) -> None:
        scroll = scroll.filling(self._count, self._height, self.viewport().height() - _MARGIN)
        if scroll != self._scroll:
            self._pictures.forget_asking()
        self._scroll = scroll
        self._arrange()

    def _arrange(self) -> None:
        if not (self._session.has_job and self._count):
            return
        down, across = self.verticalScrollBar(), self.horizontalScrollBar()
        left, top = _MARGIN + across.value() * (1 if self._is_leftwards else -1), _MARGIN // 2 - self._scroll.hidden
        self.in_sight = []
        for block in range(self._scroll.top, self._count):
            if top >= self.viewport().height():
                break
            self.in_sight.append((QPointF(left + self._proof(block).left, top), self._proof(block)))
            top += self._height(block)
        widest = max((round(proof.width) for _, proof in self.in_sight), default=0)
        across.setLayoutDirection(Qt.LayoutDirection(int(self._is_leftwards)))
        across.setPageStep(self.viewport().width())
        across.setRange(0, max(0, widest + 2 * _MARGIN - self.viewport().width()))
        down.setRange(0, self._count - 1)
        down.setPageStep(max(1, len(self.in_sight) - 1))
        down.setValue(self._scroll.top)
        self.viewport().update()
