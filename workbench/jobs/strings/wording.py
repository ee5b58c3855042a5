"""A segment as the engine is to see it, and the way back from what the engine wrote."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from workbench.drafting.raised import collapsed
from workbench.jobs.segment import Segment
from workbench.jobs.strings.branching import Branching, Leaf
from workbench.jobs.strings.buttons import as_an_order
from workbench.jobs.strings.counts import is_only_singular
from workbench.jobs.strings.message import Message, Setting
from workbench.jobs.strings.stated import string_format
from workbench.text.languages import LanguagePair
from workbench.text.markup.branches import is_broken, parts_of
from workbench.text.markup.printf import directives
from workbench.text.markup.string_format import StringFormat
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from workbench.morphology.analysis import Morphology

_USUAL = LanguagePair()


class Wording:
    def __init__(self, segment: Segment, languages: LanguagePair = _USUAL, *, is_second_try: bool = False) -> None:
        stated = string_format(segment)
        self._text = _with_every_argument(collapsed(segment.source)[0].text, stated)
        if languages == _USUAL and not segment.source.codes:
            self._text = as_an_order(segment, self._text)
            if not is_second_try and is_only_singular(self._text, stated.plural, segment.variant):
                self._text = stated.plural
        self._is_broken = is_broken(self._text)
        self._leaf = None if self._is_broken or len(parts_of(self._text)) > 1 else Leaf(self._text, segment.variant)
        self._target = languages.target
        setting = Setting(languages, stated, segment.seconds is not None, not self._leaf, is_second_try)
        leaves: dict[Leaf, str] = {}
        self._joined(lambda leaf: leaves.setdefault(leaf, leaf.text))
        self._messages = {leaf: Message(leaf, setting) for leaf in leaves}
        counted = (leaf for leaf, message in self._messages.items() if message.has_own_example)
        self._borrowing = {leaf: Message(leaf, setting, borrows=True) for leaf in counted}
        messages = [*self._messages.values(), *self._borrowing.values()]
        self.sources = [source for message in messages for source in message.sources]
        self.pieces = [piece for message in messages for piece in message.pieces]
        """Each of the `sources` with its tags as codes."""
        self.is_plain = self._leaf is not None and self._messages[self._leaf].is_plain

    def draft(self, translations: Sequence[TaggedText], morphology: Callable[[], Morphology]) -> str | None:
        """From the translations of its `pieces`, with their codes. None if it needs a second try."""
        given, drafts = iter(translations), {}
        for leaf, message in self._messages.items():
            if (draft := message.draft(list(islice(given, len(message.pieces))), morphology)) is None:
                return None
            drafts[leaf] = draft
        # An engine words a sentence anew for each number, and the translator would have to correct every wording.
        for leaf, message in self._borrowing.items():
            usual = message.draft(list(islice(given, len(message.pieces))), morphology)
            if usual and _lemmas(usual, morphology()) != _lemmas(drafts[leaf], morphology()):
                drafts[leaf] = usual
        return self._joined(drafts.__getitem__)

    def _joined(self, translate: Callable[[Leaf], str]) -> str:
        """A plural whose syntax is broken is copied, since its keywords cannot be told from its words."""
        if self._is_broken:
            return self._text
        return translate(self._leaf) if self._leaf else Branching(self._target, translate).translated(self._text)


def _lemmas(text: str, morphology: Morphology) -> list[tuple[str, str]]:
    """Each word's lemma and aspect."""
    return [(word.best.lex, word.best.asp) for word in morphology.analyse(text)]


def _with_every_argument(text: str, stated: StringFormat) -> str:
    """A singular is given the plural's arguments, and cannot skip one that comes before its own."""
    if not stated.plural or not stated.is_printf:
        return text
    own, given = ([(d.argument, d.type) for d in directives(each, stated)] for each in (text, stated.plural))
    are_named = all(isinstance(argument, str) for argument, _ in given)
    fits = set(own) <= set(given) if are_named else set(own) == set(sorted(set(given), key=str)[: len(set(own))])
    return text if fits and (are_named or stated.can_number or own == given) else stated.plural
