"""What stands under each word of a tree: its relation in plain words and its traditional term, or CATiB's label."""

from collections.abc import Iterator
from functools import lru_cache

from workbench.gui.features.morphology.phrases import arabic, latin
from workbench.gui.features.morphology.strip import COLUMNS_KEPT, Cell, Column
from workbench.gui.widgets.cards import Line, caption
from workbench.gui.wording import interface_language
from workbench.syntax.relations import CATIB_NAMES, NAMES
from workbench.syntax.traditional import traditional_term
from workbench.syntax.tree import Tree
from workbench.syntax.words import Word
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import KASHIDA

_WORD_SCALE = 1.2


def columns(tree: Tree, *, is_catib: bool) -> Iterator[Column]:
    language = interface_language()
    for at, (word, (_, relation)) in enumerate(zip(tree.words, tree.arcs, strict=True)):
        if is_catib:
            name, term = latin(relation), CATIB_NAMES[relation]
        else:
            name, term = caption(NAMES[relation].plain(language), "text"), traditional_term(tree, at)
        if relation == "punct":
            name = caption("")
        yield _column(_line(word), name, term, relation, at in tree.corrected)


def shown_form(word: Word) -> str:
    """A clitic has a kashida on the side where it joins its word."""
    if not word.clitic or not word.reading.is_arabic:
        return word.form
    is_before = word.end < len(word.reading.word)
    return word.form + KASHIDA * (word.form[-1:] != "\N{ARABIC LETTER WAW}") if is_before else KASHIDA + word.form


def _line(word: Word) -> Line:
    language = ARABIC if word.reading.is_arabic or word.pos == "punc" else ENGLISH
    return Line(shown_form(word), language, scale=_WORD_SCALE)


@lru_cache(COLUMNS_KEPT)
def _column(word: Line, name: Line, term: str, relation: str, is_corrected: bool) -> Column:
    return Column([Cell(), Cell([word]), Cell([name], relation), Cell([arabic(term, "muted", 0.8)])], is_corrected)
