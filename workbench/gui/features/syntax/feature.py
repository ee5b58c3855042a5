"""The Syntax pane, which follows the current segment's Arabic side, and its commands."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from workbench.errors import UserError
from workbench.gui.features.morphology.feature import MorphologyPanes
from workbench.gui.features.morphology.strip import Column
from workbench.gui.features.syntax.columns import columns, shown_form
from workbench.gui.features.syntax.tree_view import TreeView
from workbench.gui.panes import Place
from workbench.gui.widgets.cards import Card
from workbench.gui.widgets.controls import label, tool_button
from workbench.gui.widgets.dialogs import Picker
from workbench.gui.widgets.layouts import NO_MARGINS, Stretched, hbox, vbox
from workbench.gui.window import Window
from workbench.gui.wording import interface_language, tr
from workbench.progress import Stepwise
from workbench.service.requests import syntax
from workbench.syntax.catib import as_catib
from workbench.syntax.relations import NAMES
from workbench.syntax.tree import ROOT, Arc, Tree

_CATIB = "syntax/catib"
_HEIGHT = 230
_LONGEST = 600
"""The greatest length of a segment whose tree is drawn, in words and clitics."""


class SyntaxPane:
    def __init__(self, window: Window, morphology: MorphologyPanes) -> None:
        self._window, self._following = window, morphology.following
        self._shown: Tree | None = None
        self.view = view = TreeView(morphology.lettering)
        self.hint, button, pane = label(role="note"), tool_button(""), QWidget()
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        is_catib = bool(window.shell.preferences.value(_CATIB, False, bool))
        window.commands.add("syntax", tr("Show the sentence's tree"), self._open, "Ctrl+Alt+I")
        self._catib = window.commands.add("catib", tr("Draw trees as CATiB does"), self._use_catib, checked=is_catib)
        self._catib.setIconText(tr("CATiB"))
        button.setDefaultAction(self._catib)
        vbox(view, hbox(Stretched(self.hint), button, margins=(9, 0, 4, 0)), on=pane, margins=NO_MARGINS, spacing=0)
        view.setAccessibleName(tr("The sentence's tree"))
        dock = window.panes.add("syntax", tr("Syntax"), pane, Place.UNDER_GRID, shown=False, height=_HEIGHT)
        morphology.keep_analysing_for(dock)
        dock.visibilityChanged.connect(self._refresh)
        self._following.analysed.connect(self._refresh)
        self._following.waiting.connect(self._wait)
        self._following.word_changed.connect(self._follow)
        view.chosen.connect(self._go_to)
        view.attached.connect(self._attach)
        view.relation_wanted.connect(self._ask_relation)
        view.taken_back.connect(self._take_back)
        view.choosing_changed.connect(self._explain)
        self._explain()

    @property
    def is_current(self) -> bool:
        """Whether it shows the tree of the Arabic as it now stands."""
        return self._following.is_current and self._shown is self._following.analysis.tree

    def _open(self) -> None:
        """Or close it, from inside."""
        if self.view.hasFocus():
            self._window.panes.hide_pane("syntax")
            self._window.texts.editor.setFocus()
        else:
            self._window.panes.raise_pane("syntax")
            self.view.setFocus()

    def _use_catib(self, is_on: bool) -> None:
        self._window.shell.preferences.setValue(_CATIB, is_on)
        self._window.panes.raise_pane("syntax")
        self._explain()
        self._refresh()

    def _refresh(self) -> None:
        tree, is_catib = self._following.analysis.tree, self._catib.isChecked()
        text, spans = self._following.text, [(word.start, word.end) for word in self._following.words]

        def measuring() -> Stepwise[tuple[Tree, list[Column]]]:
            drawn, measured = as_catib(tree) if is_catib else tree, []
            for column in columns(drawn, is_catib=is_catib):
                self.view.column_width(column)
                measured.append(column)
                yield
            return drawn, measured

        def show(made: tuple[Tree, list[Column]]) -> None:
            self._shown = tree
            self.view.arrange_as(text, [spans[token] for token in made[0].tokens])
            self.view.show_tree(*made)
            self._follow()

        if len(tree.words) > _LONGEST:
            self._wait(tr("This segment is too long to draw. Split it to see its tree."))
        elif self._following.words and self.view.isVisible():
            self._window.session.slices.run(self, measuring(), show)

    def _wait(self, note: str) -> None:
        self._shown = None
        self._window.session.slices.cancel(self)
        self.view.show_note(note)

    def _follow(self) -> None:
        """The caret's word, unless the one that is current here is a part of it, or was reached by the keyboard."""
        view, token = self.view, self._following.index
        if self.is_current and not (view.hasFocus() and view.current is not None):
            stems = (at for at, word in enumerate(view.tree.words) if view.tree.tokens[at] == token and not word.clitic)
            view.set_current(next(stems, 0))

    def _go_to(self, word: int) -> None:
        if self.is_current:
            self._following.go_to(self.view.tree.tokens[word])
            self.view.setFocus()

    def _attach(self, word: int, head: int) -> None:
        self._correct(word, Arc(head, ""))

    def _take_back(self, word: int) -> None:
        if word in self.view.tree.corrected:
            self._correct(word, None)

    def _ask_relation(self, word: int) -> None:
        if not self._may_correct():
            return
        tree, language = self.view.tree, interface_language()
        head, own = tree.arcs[word]
        cards = [Card(title=tr("Take back my correction"))] if word in tree.corrected else []
        cards += [
            Card(
                title=names.plain(language), title_colour="text", badge=relation, hint=names.traditional, value=relation
            )
            for relation, names in sorted(NAMES.items(), key=lambda item: item[0] != own)
            if head != ROOT or relation == "root"
        ]

        def cards_for(typed: str) -> list[Card]:
            return [card for card in cards if typed.casefold() in card.spoken.casefold()]

        def choose(relation: str | None) -> None:
            self.view.setFocus()
            if self.view.tree.words == tree.words:
                self._correct(word, Arc(ROOT if relation == "root" else head, relation) if relation else None)

        title = tr("The relation of “{word}”", word=shown_form(tree.words[word]))
        Picker(self._window, self._window.shell, title, cards_for, choose).open()

    def _may_correct(self) -> bool:
        if self._catib.isChecked():
            self._window.shell.report(
                UserError("CATiB's tree is made from the other one. Switch to that to correct it.")
            )
        return self.is_current and not self._catib.isChecked()

    def _correct(self, word: int, arc: Arc | None) -> None:
        if self._may_correct():
            request = syntax.correct_arc(self._window.session.owner, self.view.tree.words, word, arc)
            self._window.shell.errands.ask(self, request, lambda _: None)

    def _explain(self) -> None:
        if self.view.orphan is not None:
            word = shown_form(self.view.tree.words[self.view.orphan])
            hint = tr("Go to the head of “{word}” and press Enter. The word itself makes it the main word.", word=word)
        elif self._catib.isChecked():
            hint = tr("As the Columbia Arabic Treebank draws it, converted by rule.")
        else:
            hint = tr("Enter, or drag a word to its head. Space or a double click: its relation. Del: take back.")
        self.hint.setText(hint)
