"""A word on one line with what is known of it, so that a short list shows many."""

from workbench.gui.text.typeset import Highlight, Stroke
from workbench.gui.widgets.cards import Line
from workbench.text.script import FSI, PDI


def glossed_line(word: str, language: str, *notes: str) -> Line:
    text = word + "".join(f"\N{EM SPACE}{FSI}{note}{PDI}" for note in notes if note)
    return Line(text, language, [Highlight(len(word), len(text), "muted", Stroke.INK)], scale=1)
