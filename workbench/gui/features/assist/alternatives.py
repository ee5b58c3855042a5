"""The model's other words for the one at the caret, and its other translations of the segment."""

from dataclasses import replace
from typing import TYPE_CHECKING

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
from workbench.text.differences import differences
from workbench.text.tagged import TaggedText
from workbench.text.words import Token, words

if TYPE_CHECKING:
    from workbench.assist.alternatives import Alternative

_LANE = "alternatives"


class Alternatives(QObject):
    def __init__(self, window: Window, completions: Completions) -> None:
        super().__init__(window)
        self._completions, self._desk = completions, window.desk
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
        window.desk.editor.menu_requested.connect(self._add_to_menu)

    def _add_to_menu(self, menu: QMenu) -> None:
        menu.addActions(self._actions)

    def _for_word(self) -> None:
        desk, editor = self._desk, self._desk.editor
        desk.unlocked()
        source, target, caret = desk.engine_source.text, editor.tagged.text, editor.selection[0]
        # Between words, the choices are for a new word there.
        word = next((word for word in words(target) if word.start <= caret <= word.end), Token("", caret, caret))
        editor.set_offer("")
        choices = Choices(desk, _LANE, tr("Other words here"), 400, lambda other: self._use_word(word, other))

        def card(other: "Alternative") -> Card:
            share = f"{other.probability:.0%}" if other.probability > 0.005 else ""
            return Card([glossed_line(other.word, editor.language, other.gloss, share)], value=other.word)

        ask(
            desk,
            _LANE,
            lambda it, _: it.other_words(source, target, word),
            lambda found: choices.fill(list(map(card, found))),
            choices.explain,
        )

    def _use_word(self, word: Token, other: str) -> None:
        """The word goes in at once, and then the model's own words after it are fitted to it."""
        desk, editor = self._desk, self._desk.editor
        completions = self._completions
        rest = editor.tagged.text[word.end :]
        if not word.text:
            before = editor.tagged.text[: word.start]
            editor.replace(word.start, word.end, " " * bool(before[-1:].strip()) + other + " " * rest[:1].isalnum())
            return
        target, end = editor.tagged.replace(word.start, word.end, other), word.start + len(other)
        desk.editing.change([desk.segment.rewritten(target)])
        editor.select(end, end)
        if completions.is_the_models(rest):
            completions.refit(target, end)

    def _for_sentence(self) -> None:
        desk, editor = self._desk, self._desk.editor
        desk.unlocked()
        source, target = desk.engine_source, editor.tagged.text
        editor.set_offer("")
        choices = Choices(
            desk, _LANE, tr("Other translations of the segment"), max(420, editor.width()), self._use_sentence
        )

        def card(other: TaggedText, engine: str) -> Card:
            added = differences(target, other.text).added if target else ()
            return Card(
                [Line(other, editor.language, [Highlight(*span, "added") for span in added])], value=(other, engine)
            )

        ask(
            desk,
            _LANE,
            lambda it, _: [(other, it.engine.name) for other in it.other_sentences(source, target)],
            lambda found: choices.fill([card(*each) for each in found]),
            choices.explain,
        )

    def _use_sentence(self, chosen: tuple[TaggedText, str]) -> None:
        draft, engine = chosen
        taken = replace(self._desk.segment, target=draft, state=State.DRAFT, origin=engine, score=0, machine=draft)
        self._desk.editing.change([taken])
