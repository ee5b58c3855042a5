"""The Words pane: the Arabic side word by word."""

from __future__ import annotations

from typing import TYPE_CHECKING

from workbench.gui.features.morphology.lettering import caption
from workbench.gui.features.morphology.phrases import arabic, class_line, coloured, gloss, latin
from workbench.gui.features.morphology.sentence_pane import SentencePane
from workbench.gui.features.morphology.strip import Cell, Column
from workbench.gui.text.tooltips import tooltip
from workbench.gui.widgets.cards import Line
from workbench.gui.wording import interface_language, tr
from workbench.morphology.feature_names import inflection_names
from workbench.text.languages import ARABIC, ENGLISH

if TYPE_CHECKING:
    from workbench.morphology.reading import Reading

_HEIGHTS = (40, 27, 17, 18)
_WORD_SCALE = 1.3
_LONGEST_GLOSS = 16


class WordsPane(SentencePane):
    def refresh(self) -> None:
        words = self._following.words
        self._fill(
            lambda: [Column(_cells(word.best), word.is_pinned) for word in words],
            lambda columns: self.show_columns(columns, _HEIGHTS),
        )


def _cells(reading: Reading) -> list[Cell]:
    if not reading.is_arabic:
        language = ARABIC if reading.pos == "punc" else ENGLISH
        return [Cell([Line(reading.word, language, colour="muted", scale=1.1)]), Cell(), Cell(), Cell()]
    sense = "".join(reading.senses[:1])
    short = sense if len(sense) <= _LONGEST_GLOSS else sense[: _LONGEST_GLOSS - 1].rstrip() + "…"
    explanation = tooltip(gloss(reading), " · ".join(inflection_names(reading, interface_language())))
    kind = caption(tr("dialect"), "machine") if reading.is_dialect else class_line(reading)
    lines = [coloured(reading, _WORD_SCALE), arabic(reading.lex, "muted", 0.93), kind, latin(short)]
    return [Cell([line], explanation) for line in lines]
