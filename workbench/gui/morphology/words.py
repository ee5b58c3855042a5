"""The Words pane: the Arabic side word by word."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from workbench.gui.cards import Line
from workbench.gui.morphology.following import Following
from workbench.gui.morphology.lettering import Lettering
from workbench.gui.morphology.phrases import arabic, class_line, coloured, gloss, latin
from workbench.gui.morphology.strip import Cell, Column, Strip
from workbench.gui.text.tooltips import tooltip
from workbench.gui.wording import interface_language
from workbench.morphology.feature_names import inflection_names
from workbench.text.languages import ARABIC, ENGLISH

if TYPE_CHECKING:
    from workbench.morphology.reading import Reading

_HEIGHTS = (40, 27, 17, 18)
_WORD_SCALE = 1.3
_LONGEST_GLOSS = 16


class WordsPane(Strip):
    def __init__(self, lettering: Lettering, following: Following) -> None:
        super().__init__(lettering)
        self._following = following
        self._cells = lru_cache(2000)(_cells)
        self.chosen.connect(following.go_to)
        following.analysed.connect(self._show)
        following.waiting.connect(self.show_note)
        following.word_changed.connect(lambda: self.set_current(following.index))

    def _show(self) -> None:
        self.current = None
        self.show_columns([Column(self._cells(word.best), word.is_pinned) for word in self._following.words], _HEIGHTS)


def _cells(reading: Reading) -> list[Cell]:
    if not reading.is_arabic:
        language = ARABIC if reading.pos == "punc" else ENGLISH
        return [Cell([Line(reading.word, language, colour="muted", scale=1.1)]), Cell(), Cell(), Cell()]
    sense = "".join(reading.senses[:1])
    short = sense if len(sense) <= _LONGEST_GLOSS else sense[: _LONGEST_GLOSS - 1].rstrip() + "…"
    explanation = tooltip(gloss(reading), " · ".join(inflection_names(reading, interface_language())))
    lines = [coloured(reading, _WORD_SCALE), arabic(reading.lex, "muted", 0.93), class_line(reading), latin(short)]
    return [Cell([line], explanation) for line in lines]
