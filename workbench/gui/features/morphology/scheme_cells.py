"""What the Schemes pane shows for each word. It is worked out off the window's thread."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from workbench.gui.features.morphology.phrases import ROLE_COLOURS, arabic, latin
from workbench.gui.features.morphology.strip import Cell, Column
from workbench.gui.text.tooltips import tooltip
from workbench.gui.widgets.cards import Line
from workbench.gui.wording import tr
from workbench.morphology.morphemes import Role
from workbench.morphology.schemes.joining import PRONOUNS
from workbench.morphology.schemes.notation import Alphabet, Notation
from workbench.morphology.schemes.scheme import Scheme, Technique
from workbench.morphology.schemes.segmenting import SegmentedWord, segment_words
from workbench.morphology.transliteration import to_arabic
from workbench.text.script import has_arabic

if TYPE_CHECKING:
    from workbench.morphology.analysis import AnalysedWord

_ROLES = {
    **{f"+{pronoun}": Role.PRONOUN for pronoun in PRONOUNS},
    **dict.fromkeys(to_arabic("w+ f+").split(), Role.CONJUNCTION),
    **dict.fromkeys(to_arabic("b+ k+ l+ s+").split(), Role.PARTICLE),
    to_arabic("Al+"): Role.ARTICLE,
}


@dataclass(frozen=True)
class SchemeView:
    schemes: Sequence[Scheme]
    technique: Technique
    notation: Notation

    def line(self, words: Sequence[AnalysedWord], scheme: Scheme) -> str:
        tokens = (token for word in segment_words(words, scheme) for token in word.tokens.get(self.technique, ()))
        return self.notation.write(" ".join(tokens))


def scheme_columns(words: Sequence[AnalysedWord], view: SchemeView) -> list[Column]:
    rows = [[_cell(word, view) for word in segment_words(words, scheme)] for scheme in view.schemes]
    return [Column(cells) for cells in zip(*rows, strict=True)]


def _cell(word: SegmentedWord, view: SchemeView) -> Cell:
    if view.technique not in word.tokens:
        return Cell([latin("–", "muted")], tooltip(tr("REGEX cannot produce this scheme.")))
    phrase = [line for token in word.tokens[view.technique] for line in _lines(token, view.notation)]
    if not word.is_disputed:
        return Cell(phrase)
    versions = (
        text for each, tokens in word.tokens.items() for text in (each.name, view.notation.write(" ".join(tokens)))
    )
    return Cell(phrase, tooltip(tr("The techniques disagree."), *versions), is_marked=True)


def _lines(token: str, notation: Notation) -> Iterator[Line]:
    """A token in its clitic's colour, with any tag in small letters as the paper prints it."""
    if not has_arabic(token):
        is_mark = len(token) == 1 and not token.isalnum() and notation.alphabet is Alphabet.ARABIC
        yield arabic(token, "muted") if is_mark else latin(token, "muted")
        return
    word, _, tag = token.partition("_")
    colour = ROLE_COLOURS[_ROLES[word]] if word in _ROLES else "muted" if "+" in word else "text"
    written = notation.write(word)
    yield arabic(written, colour) if notation.alphabet is Alphabet.ARABIC else latin(written, colour, 0.95)
    if tag:
        yield latin(tag, "muted", 0.7)
