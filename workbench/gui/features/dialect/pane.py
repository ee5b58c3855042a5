"""The steps between an Arabizi or dialect source and the engine, each of which can be corrected."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QMenu, QScrollArea, QWidget

from workbench.dialect.arabizi.script import words_at
from workbench.dialect.arabizi.typed import Word
from workbench.dialect.versions import Versions
from workbench.gui.keys import pressed
from workbench.gui.look import Look
from workbench.gui.text.editor import Editor
from workbench.gui.text.typeset import Highlight, Stroke
from workbench.gui.text.view import TextView
from workbench.gui.widgets.controls import label, literal
from workbench.gui.wording import tr
from workbench.text.languages import ARABIC
from workbench.text.tagged import TaggedText


def dialect_name(versions: Versions) -> str:
    """The likely dialects of the source, the likeliest first."""
    names = {"egyptian": tr("Egyptian"), "levantine": tr("Levantine"), "gulf": tr("Gulf"), "maghrebi": tr("Maghrebi")}
    return " / ".join(names[dialect] for dialect in versions.dialects)


def dialect_marks(versions: Versions) -> list[Highlight]:
    """The marks under the dialect words of the Arabic-script text."""
    return [
        Highlight(change.start, change.end, "machine", Stroke.DOTTED, change.new)
        for change in versions.changes
        if change.is_dialect and change.start < change.end
    ]


class DialectPane(QScrollArea):
    spelling_chosen = Signal(object, str)
    other_spelling_wanted = Signal(object)
    standard_written = Signal(object, str)
    """The versions that were shown, and the Standard one as the user has it."""

    def __init__(self, look: Look, leave: Callable[[], object]) -> None:
        """`leave` gives the keyboard back to the target."""
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.versions: Versions | None = None
        self.script, self.standard = TextView(look), Editor(look)
        self._leave = leave
        self._is_edited = False
        self._standard_hint = label(role="note")
        self._note = label(role="note", wrap=True)
        self.script.setAccessibleName(tr("The source in Arabic script"))
        self.script.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.standard.setAccessibleName(tr("The source in Standard Arabic"))
        self.standard.edited.connect(self._note_edit)
        self.setWidget(page := QWidget())
        page.setAutoFillBackground(False)
        self.setMinimumHeight(36)
        rows = QGridLayout(page)
        rows.setContentsMargins(8, 2, 8, 2)
        rows.setVerticalSpacing(0)
        self._script_row = label(tr("F9 corrects a word"), "note"), self.script, label(tr("Arabic script"), "note")
        self._standard_row = self._standard_hint, self.standard, label(tr("Standard Arabic"), "note")
        for row, widgets in enumerate((self._script_row, self._standard_row)):
            for column, widget in enumerate(widgets):
                rows.addWidget(widget, row, column)
            widgets[1].installEventFilter(self)
        rows.addWidget(self._note, 2, 0, 1, 3)
        rows.setColumnStretch(1, 1)
        rows.setRowStretch(3, 1)
        self.show_versions(None)

    def show_versions(self, versions: Versions | None, note: str = "") -> None:
        self.save()
        self.versions = versions
        has_script = bool(versions and versions.words)
        for widget in self._script_row:
            widget.setVisible(has_script)
        for widget in self._standard_row:
            widget.setVisible(versions is not None)
        self._note.setText(note)
        self._note.setVisible(bool(note))
        if versions:
            offset = self.script.offset if self.script.hasFocus() else 0
            self.script.show_text(versions.script, ARABIC)
            self.script.select(*[min(offset, len(versions.script.text))] * 2)
            self.script.set_highlights("dialect", dialect_marks(versions))
            self.standard.show_text(TaggedText(versions.standard.text), ARABIC)
            state = tr("Confirmed") if versions.is_confirmed else tr("Shift+F9 edits this version")
            self._standard_hint.setText("  ·  ".join(filter(None, [dialect_name(versions), state])))

    def save(self) -> None:
        """An edit is kept as soon as the translator leaves it."""
        if self._is_edited and self.versions:
            self._is_edited = False
            self.standard_written.emit(self.versions, self.standard.tagged.text)

    def offer_spellings(self) -> None:
        """Offer spellings for the word at the caret of the Arabic-script line."""
        versions = self.versions
        if not (versions and versions.words):
            return
        *clitics, word = words_at(versions.source.text, versions.words, self.script.offset)
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._list_spellings(menu, word)
        for clitic in clitics:
            self._list_spellings(menu.addMenu(literal(clitic.typed)), clitic)
        menu.popup(self.script.mapToGlobal(self.script.caret_line().p2().toPoint() + QPoint(0, 4)))
        menu.setActiveAction(menu.actions()[0])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_press = event.type() == QEvent.Type.KeyPress
        is_enter = isinstance(event, QKeyEvent) and is_press and pressed(event, "Return; Enter")
        is_click = isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonRelease
        if isinstance(watched, Editor):
            if is_enter:
                self._is_edited = True
                self.save()
                self._leave()
            elif event.type() == QEvent.Type.FocusOut:
                self.save()
        elif isinstance(watched, TextView) and (is_enter or (is_click and not watched.selected_text)):
            self.offer_spellings()
        return (is_enter and isinstance(watched, TextView)) or super().eventFilter(watched, event)

    def _list_spellings(self, menu: QMenu, word: Word) -> None:
        for spelling in word.spellings:
            text = tr("Keep “{word}”", word=spelling) if spelling == word.typed else spelling
            menu.addAction(literal(text), partial(self.spelling_chosen.emit, word, spelling))
        menu.addSeparator()
        menu.addAction(tr("Another spelling…"), lambda: self.other_spelling_wanted.emit(word))

    def _note_edit(self) -> None:
        self._is_edited = True
