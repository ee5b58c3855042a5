"""One page of the manual, with its links and history."""

from collections.abc import Sequence
from pathlib import Path
from string import Template

from PySide6.QtCore import QMimeData, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QImage, QResizeEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from workbench.gui.features.manual.pages import page_html
from workbench.gui.look import Look
from workbench.gui.text.display import utf16_length
from workbench.gui.wording import tr
from workbench.shipped import RESOURCES, SAMPLES
from workbench.text.finding import Query
from workbench.text.script import without_marks

_HTML = QTextDocument.ResourceType.HtmlResource
_MARGIN = 22


class PageView(QTextBrowser):
    sample_chosen = Signal(Path)

    def __init__(self, look: Look) -> None:
        super().__init__(openLinks=False)
        self.page = Path()
        self._look = look
        self._words: Sequence[Query] = ()
        self.setAccessibleName(tr("Manual"))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.document().setDocumentMargin(_MARGIN)
        # Or a table's cell that opens with an Arabic example would run from the right.
        option = self.document().defaultTextOption()
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)
        self.document().setDefaultTextOption(option)
        self.anchorClicked.connect(self._follow)
        self.sourceChanged.connect(self._mark_words)
        look.changed.connect(self._dress)
        self._dress()

    def show_page(self, page: Path, anchor: str = "", words: Sequence[Query] = ()) -> None:
        """With the `words` of a search marked, and the first of them from the anchor on in sight."""
        url = QUrl.fromLocalFile(page)
        if anchor:
            url.setFragment(anchor)
        self._words = words
        self.setSource(url, _HTML)
        self._mark_words()
        tops = (self.cursorRect(mark.cursor).top() for mark in self.extraSelections())
        first, bar = min((top for top in tops if top >= 0), default=0), self.verticalScrollBar()
        bar.setValue(bar.value() + max(0, first - self.viewport().height() // 2))

    def loadResource(self, kind: int, name: QUrl | str) -> str | QImage:
        path = Path(QUrl(name).toLocalFile())
        if kind == _HTML.value:
            self.page = path
            return page_html(path)
        # Qt would shrink a picture by dropping pixels, which leaves a screenshot's text illegible.
        image, ratio = QImage(str(path)), self.devicePixelRatioF()
        width = min(image.width(), self.viewport().width() - 2 * _MARGIN)
        image = image.scaledToWidth(int(width * ratio), Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        return image

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._dress()

    def createMimeDataFromSelection(self) -> QMimeData:
        """Without the direction marks that lay out the Arabic, which would spoil a pasted command."""
        data = QMimeData()
        data.setText(without_marks(self.textCursor().selection().toPlainText()))
        return data

    def _follow(self, link: QUrl) -> None:
        url = self.source().resolved(link)
        path = Path(url.toLocalFile())
        if not url.isLocalFile():
            QDesktopServices.openUrl(url)
        elif path.parent == SAMPLES:
            self.sample_chosen.emit(path)
        else:
            self.show_page(path, url.fragment())

    def _mark_words(self) -> None:
        text, marks = self.toPlainText(), []
        for span in (span for word in self._words for span in word.spans(text)):
            start, end = (utf16_length(text[:at]) for at in span)
            cursor = QTextCursor(self.document())
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            marks.append(mark := QTextEdit.ExtraSelection())
            mark.cursor = cursor
            mark.format.setBackground(self._look.colour("found"))
        self.setExtraSelections(marks)

    def _dress(self) -> None:
        look, place = self._look, self.verticalScrollBar().value()
        arabic = look.font(True)
        self.document().setDefaultFont(look.font(False))
        self.document().setDefaultStyleSheet(
            Template((RESOURCES / "manual.css").read_text("utf-8")).substitute(
                vars(look.colours),
                arabic_families=", ".join(f'"{family}"' for family in arabic.families()),
                arabic_size=arabic.pixelSize(),
                line_height=look.line_height(False, roomy=True),
            )
        )
        if self.source().isValid():
            self.reload()
            self.verticalScrollBar().setValue(place)
