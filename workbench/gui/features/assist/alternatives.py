"""The model's other words for the one at the caret, and its other translations of the segment."""

from dataclasses import replace

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from workbench.documents.document import State
from workbench.gui.features.assist.asking import ask
from workbench.gui.features.assist.choices import Choices
from workbench.gui.features.assist.completions import Completions
from workbench.gui.text.typeset import Highlight
from workbench.gui.widgets.cards import Card, Line
from workbench.gui.widgets.glossed import glossed_line
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.service.requests import assistance
from workbench.text.differences import differences
from workbench.text.tagged import TaggedText
from workbench.text.words import Token, words

_LANE = "alternatives"


class Alternatives(QObject):
    def __init__(self, window: Window, completions: Completions) -> None:
        super().__init__(window)
        self._window, self._completions = window, completions
        self._session, self._navigator, self._texts = window.session, window.navigator, window.texts
        add = window.commands.add
        self._actions = [
            add("other_words", tr("Other words here…"), self._for_word, "Ctrl+Space; Alt+/"),
            add(
                "other_sentences",
                tr("Other translations of the segment…"),
                self._for_sentence,
                "Ctrl+Alt+Space",
            ),
        ]
        window.texts.editor.menu_requested.connect(self._add_to_menu)

    def _add_to_menu(self, menu: QMenu) -> None:
        menu.addActions(self._actions)

    def _for_word(self) -> None:
        editor = self._texts.editor
        self._navigator.unlocked()
        source, target, caret = self._texts.engine_source.text, editor.tagged.text, editor.selection[0]
        # Between words, the choices are for a new word there.
        word = next((word for word in words(target) if word.start <= caret <= word.end), Token("", caret, caret))
        editor.set_offer("")
        choices = Choices(self._window, _LANE, tr("Other words here"), 400, lambda other: self._use_word(word, other))

        def card(other: str, probability: float, gloss: str) -> Card:
            share = f"{probability:.0%}" if probability > 0.005 else ""
            return Card([glossed_line(other, editor.language, gloss, share)], value=other)

        ask(
            self._window,
            _LANE,
            assistance.other_words(self._session.setup, source, target, word),
            lambda found: choices.fill([card(*each) for each in found]),
            choices.explain,
        )

    def _use_word(self, word: Token, other: str) -> None:
        """The word goes in at once, and then the model's own words after it are fitted to it."""
        editor = self._texts.editor
        completions = self._completions
        rest = editor.tagged.text[word.end :]
        if not word.text:
            before = editor.tagged.text[: word.start]
            editor.replace(word.start, word.end, " " * bool(before[-1:].strip()) + other + " " * rest[:1].isalnum())
            return
        target, end = editor.tagged.replace(word.start, word.end, other), word.start + len(other)
        self._session.editing.change([self._navigator.segment.rewritten(target)])
        editor.select(end, end)
        if completions.is_the_models(rest):
            completions.refit(target, end)

    def _for_sentence(self) -> None:
        editor = self._texts.editor
        self._navigator.unlocked()
        source, target = self._texts.engine_source, editor.tagged.text
        editor.set_offer("")
        choices = Choices(
            self._window, _LANE, tr("Other translations of the segment"), max(420, editor.width()), self._use_sentence
        )

        def card(other: TaggedText, engine: str) -> Card:
            added = differences(target, other.text).added if target else ()
            return Card(
                [Line(other, editor.language, [Highlight(*span, "added") for span in added])], value=(other, engine)
            )

        ask(
            self._window,
            _LANE,
            assistance.other_sentences(self._session.setup, source, target),
            lambda found: choices.fill([card(*each) for each in found]),
            choices.explain,
        )

    def _use_sentence(self, chosen: tuple[TaggedText, str]) -> None:
        draft, engine = chosen
        taken = replace(self._navigator.segment, target=draft, state=State.DRAFT, origin=engine, score=0, machine=draft)
        self._session.editing.change([taken])
