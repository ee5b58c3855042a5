"""What a post-editor did to a draft, word by word, in the terms of Arabic grammar."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from enum import StrEnum, auto
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from rapidfuzz.distance import OSA, LCSseq

from workbench.errors import Phrase
from workbench.language.stems import searchable, stem_and_skeleton
from workbench.morphology.morphemes import Role
from workbench.text.script import has_arabic, without_marks
from workbench.text.words import token_texts

if TYPE_CHECKING:
    from workbench.morphology.analysis import Morphology


class EditKind(StrEnum):
    CLITIC = auto()
    INFLECTION = auto()
    SPELLING = auto()
    WORD_CHOICE = auto()
    ORDER = auto()
    ADDED = auto()
    REMOVED = auto()
    PUNCTUATION = auto()


EDIT_NAMES = {
    EditKind.CLITIC: Phrase("Clitic"),
    EditKind.INFLECTION: Phrase("Inflection"),
    EditKind.SPELLING: Phrase("Spelling"),
    EditKind.WORD_CHOICE: Phrase("Word choice"),
    EditKind.ORDER: Phrase("Word order"),
    EditKind.ADDED: Phrase("Word added"),
    EditKind.REMOVED: Phrase("Word removed"),
    EditKind.PUNCTUATION: Phrase("Punctuation"),
}
# A word's rarest readings would relate it to nearly anything.
_LIKELY_READINGS = 6
_SHORTEST_STEM = 3
_SHORTEST_TYPO = 4
_HOST = (Role.STEM, Role.INFLECTION)


class _Shape(NamedTuple):
    lemma: str
    host: str
    """The word without its clitics or its case ending."""
    clitics: tuple[str, ...]


class _Changed(NamedTuple):
    text: str
    gap: int
    """Which stretch between unchanged words it stands in."""


class EditClassifier:
    def __init__(self, morphology: Callable[[], Morphology]) -> None:
        """The lexicon is asked for only when an Arabic word was changed."""
        self._morphology = morphology
        self._shapes = cache(self._shapes_of)
        self._lemmas = cache(lambda word: frozenset(morphology().lemmas(word)))
        self._form = cache(searchable)

    def classify(self, draft: str, final: str) -> Counter[EditKind]:
        """Each changed word counts once, or twice if it was also moved."""
        olds, news = _changed(*(token_texts(without_marks(text)) for text in (draft, final)))
        edits: Counter[EditKind] = Counter()
        edits[EditKind.PUNCTUATION] = _larger_side(*([w for w in side if not _is_word(w)] for side in (olds, news)))
        olds, news = (list(filter(_is_word, side)) for side in (olds, news))
        _take_joined(olds, news, edits)
        _take_joined(news, olds, edits)
        for in_place, relation in ((True, _same), (False, _same), (True, self._relation), (False, self._relation)):
            for old in list(olds):
                for new in news:
                    if (old.gap == new.gap) == in_place and (kind := relation(old.text, new.text)):
                        edits.update({kind} if in_place else {kind, EditKind.ORDER})
                        olds.remove(old)
                        news.remove(new)
                        break
        replaced = (_gaps(olds) & _gaps(news)).total()
        edits[EditKind.WORD_CHOICE] += replaced
        edits[EditKind.REMOVED] += len(olds) - replaced
        edits[EditKind.ADDED] += len(news) - replaced
        return +edits

    def _relation(self, old: str, new: str) -> EditKind | None:
        """How two different words are forms of one word, if they are."""
        old_form, new_form = self._form(old), self._form(new)
        if not old_form or not new_form or old[0].isdigit():
            return EditKind.SPELLING if old_form == new_form else None
        if not (has_arabic(old) and has_arabic(new)):
            same_stem = stem_and_skeleton(old_form)[0] == stem_and_skeleton(new_form)[0]
            return EditKind.SPELLING if old_form == new_form else EditKind.INFLECTION if same_stem else None
        if old_form == new_form:
            return EditKind.SPELLING
        # Lemmas are far quicker to find than ranked readings, and most pairs of words share none.
        old_lemmas, new_lemmas = self._lemmas(old), self._lemmas(new)
        is_unknown = not (old_lemmas and new_lemmas)
        if LCSseq.similarity(old_form, new_form) < _SHORTEST_STEM if is_unknown else old_lemmas.isdisjoint(new_lemmas):
            return None
        olds, news = self._shapes(old), self._shapes(new)
        if related := [(one, other) for one in olds for other in news if one.lemma == other.lemma]:
            reclothed = any(one.host == other.host and one.clitics != other.clitics for one, other in related)
            return EditKind.CLITIC if reclothed else EditKind.INFLECTION
        is_near = min(len(old_form), len(new_form)) >= _SHORTEST_TYPO and OSA.distance(old_form, new_form) == 1
        return EditKind.SPELLING if is_unknown and is_near else None

    def _shapes_of(self, word: str) -> frozenset[_Shape]:
        shapes = set()
        for reading in self._morphology().readings(word)[:_LIKELY_READINGS]:
            morphemes = reading.morphemes
            host = "".join(part.form for part in morphemes if part.role in _HOST and not part.tag.startswith("CASE"))
            clitics = tuple(searchable(part.form) for part in morphemes if part.role not in _HOST)
            shapes.add(_Shape(reading.lex, searchable(host), clitics))
        return frozenset(shapes)


def _changed(olds: list[str], news: list[str]) -> tuple[list[_Changed], list[_Changed]]:
    removed: list[_Changed] = []
    added: list[_Changed] = []
    old_at = new_at = 0
    for gap, block in enumerate(LCSseq.opcodes(olds, news).as_matching_blocks()):
        removed += [_Changed(text, gap) for text in olds[old_at : block.a]]
        added += [_Changed(text, gap) for text in news[new_at : block.b]]
        old_at, new_at = block.a + block.size, block.b + block.size
    return removed, added


def _take_joined(parts: list[_Changed], wholes: list[_Changed], edits: Counter[EditKind]) -> None:
    """Two words on one side that are one on the other, as with a detached wa, differ only in spelling."""
    for first, second in pairwise(parts[:]):
        whole = _Changed(first.text + second.text, first.gap)
        if first.gap == second.gap and whole in wholes and first in parts and second in parts[parts.index(first) + 1 :]:
            parts.remove(first)
            parts.remove(second)
            wholes.remove(whole)
            edits[EditKind.SPELLING] += 1


def _same(old: str, new: str) -> EditKind | None:
    return EditKind.ORDER if old == new else None


def _is_word(changed: _Changed) -> bool:
    return changed.text[0].isalnum()


def _gaps(changed: list[_Changed]) -> Counter[int]:
    return Counter(each.gap for each in changed)


def _larger_side(olds: list[_Changed], news: list[_Changed]) -> int:
    return (_gaps(olds) | _gaps(news)).total()
