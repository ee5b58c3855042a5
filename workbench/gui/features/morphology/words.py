"""The Words pane: the Arabic side word by word."""

from functools import lru_cache

from workbench.gui.features.morphology.phrases import arabic, class_line, coloured, gloss, latin
from workbench.gui.features.morphology.sentence_pane import SentencePane
from workbench.gui.features.morphology.strip import COLUMNS_KEPT, Cell, Column
from workbench.gui.text.tooltips import tooltip
from workbench.gui.widgets.cards import Line, caption
from workbench.gui.wording import interface_language, tr
from workbench.morphology.feature_names import inflection_names
from workbench.morphology.reading import Reading
from workbench.text.languages import ARABIC, ENGLISH

_HEIGHTS = (40, 27, 17, 18)
_WORD_SCALE = 1.3
_LONGEST_GLOSS = 16


class WordsPane(SentencePane):
    def refresh(self) -> None:
        columns = (_column(word.best, word.is_pinned, interface_language()) for word in self._following.words)
        self._fill(columns, _HEIGHTS)


@lru_cache(COLUMNS_KEPT)
def _column(reading: Reading, is_pinned: bool, language: str) -> Column:
    if not reading.is_arabic:
        script = ARABIC if reading.pos == "punc" else ENGLISH
        word = Cell([Line(reading.word, script, colour="muted", scale=1.1)])
        return Column([word, Cell(), Cell(), Cell()], is_pinned)
    sense = "".join(reading.senses[:1])
    short = sense if len(sense) <= _LONGEST_GLOSS else sense[: _LONGEST_GLOSS - 1].rstrip() + "…"
    explanation = tooltip(gloss(reading), " · ".join(inflection_names(reading, language)))
    kind = caption(tr("dialect"), "machine") if reading.is_dialect else class_line(reading)
    lines = [coloured(reading, _WORD_SCALE), arabic(reading.lex, "muted", 0.93), kind, latin(short)]
    return Column([Cell([line], explanation) for line in lines], is_pinned)
