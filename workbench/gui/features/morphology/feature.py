"""The Words, Analyses and Schemes panes, and the commands that go with them."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QLabel, QMenu, QToolButton

from workbench.errors import UserError
from workbench.gui.features.models.feature import Models
from workbench.gui.features.morphology.analyser import choose_disambiguator, export_analyses
from workbench.gui.features.morphology.following import Following
from workbench.gui.features.morphology.inspector import RAW, Inspector
from workbench.gui.features.morphology.lettering import Lettering
from workbench.gui.features.morphology.schemes import SchemesPane
from workbench.gui.features.morphology.word_line import WordLine
from workbench.gui.features.morphology.words import WordsPane
from workbench.gui.panes import Place
from workbench.gui.text.typeset import Highlight, Stroke
from workbench.gui.widgets.controls import tool_button
from workbench.gui.widgets.layouts import NO_MARGINS, STRETCH, hbox
from workbench.gui.window import Window
from workbench.gui.wording import is_mirrored, tr
from workbench.morphology.own_words import Change
from workbench.morphology.schemes.scheme import Scheme

if TYPE_CHECKING:
    from workbench.gui.features.morphology.forms import Forms

_IN_CONTEXT_MENU = ("reinflect", "paradigm", "vowel", "vowel_ambiguous")
_GLANCE_HEIGHT = 190


class MorphologyPanes:
    def __init__(self, window: Window, models: Models) -> None:
        self._window, self._texts = window, window.texts
        shell, panes, add = window.shell, window.panes, window.commands.add
        self.lettering = Lettering(shell.look)
        self.following = following = Following(
            window, lambda: any(not dock.isHidden() for dock in docks), self._shown_schemes
        )
        self.words = WordsPane(self.lettering, following, window.session)
        self.inspector = Inspector(self.lettering, following, window)
        self.schemes = SchemesPane(self.lettering, following, window.session)
        self.line = WordLine(self.lettering, following)
        self.line.clicked.connect(lambda: window.commands.run("inspect"))
        self._is_glancing = False
        for view in (self._texts.editor, self._texts.source_view):
            view.focused.connect(self._end_glance)
        self._docks = docks = [
            panes.add("words", tr("Words"), self.words, Place.UNDER_GRID),
            panes.add("analyses", tr("Analyses"), self.inspector, Place.BOTTOM_START),
            panes.add("schemes", tr("Schemes"), self.schemes, Place.BOTTOM_END),
            panes.add("word", tr("The word at the caret"), self.line, Place.WORD_LINE, shown=False),
        ]
        for dock in docks:
            dock.visibilityChanged.connect(self._catch_up)
        add("inspect", tr("Choose a reading of the word"), self._inspect, "Ctrl+I")
        add("next_word", tr("Inspect the next word"), partial(following.step, 1), "Ctrl+]")
        add("previous_word", tr("Inspect the previous word"), partial(following.step, -1), "Ctrl+[")
        is_raw = bool(shell.preferences.value(RAW, False, bool))
        raw = add("raw_features", tr("Show raw features"), self.inspector.show_raw, checked=is_raw)
        raw.setIconText(tr("Raw"))
        add("schemes", tr("Choose schemes…"), self._choose_schemes)
        add("reinflect", tr("Change the word's form…"), lambda: self._forms.offer_changes(), "Ctrl+R")
        add("paradigm", tr("All forms of the word…"), lambda: self._forms.show_paradigm(), "Ctrl+Shift+R")
        add("vowel", tr("Vowel fully"), lambda: self._forms.vowel(only_ambiguous=False), "Ctrl+Shift+D")
        add(
            "vowel_ambiguous", tr("Vowel where ambiguous"), lambda: self._forms.vowel(only_ambiguous=True), "Ctrl+Alt+D"
        )
        add("own_word", tr("Add a word or reading…"), partial(self._own_words, Change.WORD))
        add("own_name", tr("Mark as a name…"), partial(self._own_words, Change.NAME))
        add("own_gloss", tr("Change the gloss…"), partial(self._own_words, Change.GLOSS))
        add("disambiguator", tr("Disambiguator…"), partial(choose_disambiguator, window), needs_job=False)
        add("export_mada", tr("Export the analyses as MADA…"), partial(export_analyses, window, as_conllu=False))
        add("export_conllu", tr("Export the analyses as CoNLL-U…"), partial(export_analyses, window, as_conllu=True))
        window.texts.editor.menu_requested.connect(self._extend_menu)
        raw_button = tool_button("")
        raw_button.setDefaultAction(raw)
        _put_in_heading(docks[1], self.inspector.offer, raw_button)
        _put_in_heading(docks[2], self.schemes.button)
        self.inspector.offer.clicked.connect(lambda: models.open("calima-msa-r13"))
        following.word_changed.connect(self._underline_source)

    @property
    def has_analyses(self) -> bool:
        """Whether the panes show the Arabic as it now stands."""
        return self.words.is_current

    def keep_analysing_for(self, dock: QDockWidget) -> None:
        """For another feature's pane that shows the analysis."""
        self._docks.append(dock)
        dock.visibilityChanged.connect(self._catch_up)

    @cached_property
    def _forms(self) -> "Forms":
        from workbench.gui.features.morphology.forms import Forms

        return Forms(self._window, self.following, self.lettering)

    def _shown_schemes(self) -> Sequence[Scheme]:
        return self.schemes.view.schemes if self.schemes.isVisible() else ()

    def _catch_up(self, is_visible: bool) -> None:
        """Hidden panes do no work."""
        if is_visible and self._window.session.has_job:
            self.line.refresh()
            self.words.refresh()
            self.schemes.refresh()
            self.following.refresh()

    def _extend_menu(self, menu: QMenu) -> None:
        if self._texts.arabic_view is self._texts.editor:
            menu.addSeparator()
            menu.addActions([self._window.commands.actions[name] for name in _IN_CONTEXT_MENU])

    def _own_words(self, change: Change) -> None:
        from workbench.gui.features.morphology.own_words import OwnWordsDialog

        selected = self.inspector.readings.selected if self.inspector.isVisible() else None
        self.following.with_reading(selected, lambda reading: OwnWordsDialog(self._window, change, reading).open())

    def _inspect(self) -> None:
        if self.following.is_current and self.following.word is None:
            raise UserError("There is no Arabic word in this segment.")
        panes = self._window.panes
        self._is_glancing |= panes.docks["analyses"].isHidden() and not panes.word_line.isHidden()
        panes.raise_strip("analyses", _GLANCE_HEIGHT)
        panes.raise_pane("analyses")
        self.inspector.readings.setFocus()

    def _end_glance(self) -> None:
        """In the post-editing layout, the room goes back to the text with the keyboard."""
        if self._is_glancing:
            self._is_glancing = False
            if not self._window.panes.word_line.isHidden():
                self._window.panes.hide_strip("analyses")

    def _choose_schemes(self) -> None:
        self._window.panes.raise_pane("schemes")
        self.schemes.open_menu()

    def _underline_source(self) -> None:
        """The source shows no caret while the user types in the target."""
        word, view = self.following.word, self._texts.source_view
        if word and view is self._texts.arabic_view and self.following.is_current:
            view.set_highlights("inspected", [Highlight(word.start, word.end, "accent", Stroke.DOTTED)])


def _put_in_heading(dock: QDockWidget, *buttons: QToolButton) -> None:
    heading = dock.titleBarWidget()
    assert isinstance(heading, QLabel)
    side = Qt.AlignmentFlag.AlignRight if is_mirrored() else Qt.AlignmentFlag.AlignLeft
    heading.setAlignment(side | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter)
    hbox(STRETCH, *buttons, on=heading, margins=NO_MARGINS)
    for button in buttons:
        button.setStyleSheet("QToolButton { padding: 0 6px; font-size: 12px; color: palette(link) }")
