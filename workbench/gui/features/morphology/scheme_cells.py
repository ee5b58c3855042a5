"""What the Schemes pane shows for each word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from workbench.gui.features.morphology.phrases import ROLE_COLOURS, arabic, latin
from workbench.gui.features.morphology.strip import COLUMNS_KEPT, Cell, Column
from workbench.gui.text.tooltips import tooltip
from workbench.gui.widgets.cards import Line
from workbench.gui.wording import tr
from workbench.morphology.morphemes import Role
from workbench.morphology.schemes.joining import PRONOUNS
from workbench.morphology.schemes.notation import Alphabet, Notation
from workbench.morphology.schemes.scheme import Scheme, SegmentedWord, Technique
from workbench.text.buckwalter import to_arabic
from workbench.text.script import has_arabic

_ROLES = {
    **{f"+{pronoun}": Role.PRONOUN for pronoun in PRONOUNS},
    **dict.fromkeys(to_arabic("w+ f+").split(), Role.CONJUNCTION),
    **dict.fromkeys(to_arabic("b+ k+ l+ s+").split(), Role.PARTICLE),
    to_arabic("Al+"): Role.ARTICLE,
}


@dataclass(frozen=True)
class SchemeView:
    schemes: tuple[Scheme, ...]
    technique: Technique
    notation: Notation

    def line(self, words: Sequence[SegmentedWord]) -> str:
        return self.notation.write(" ".join(token for word in words for token in word.tokens.get(self.technique, ())))


@lru_cache(COLUMNS_KEPT)
def scheme_column(word: tuple[SegmentedWord, ...], technique: Technique, notation: Notation, language: str) -> Column:
    """One word in each scheme. The interface's `language` is that of the tooltips."""
    return Column([_cell(segmented, technique, notation) for segmented in word])


def _cell(word: SegmentedWord, technique: Technique, notation: Notation) -> Cell:
    if technique not in word.tokens:
        return Cell([latin("–", "muted")], tooltip(tr("REGEX cannot produce this scheme.")))
    phrase = [line for token in word.tokens[technique] for line in _lines(token, notation)]
    if not word.is_disputed:
        return Cell(phrase)
    versions = (text for each, tokens in word.tokens.items() for text in (each.name, notation.write(" ".join(tokens))))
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
