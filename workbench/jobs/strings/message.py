"""One message without branches as the engine is to see it, and the way back from what the engine wrote."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from workbench.drafting.raised import collapsed
from workbench.jobs.strings.access_keys import with_access_key, without_access_key
from workbench.jobs.strings.arguments import Arguments
from workbench.jobs.strings.branching import Leaf
from workbench.jobs.strings.counts import WITH_OWN_EXAMPLES, Count, count_in
from workbench.jobs.strings.cues import cue_cuts
from workbench.jobs.strings.labels import Labels
from workbench.jobs.strings.lifting import Lifted
from workbench.jobs.strings.lines import line_gaps, wrapped_like
from workbench.jobs.strings.pieces import block_cuts, cut_at, cut_up, length_cuts, order_cuts
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.markup.placeholders import is_numeric
from workbench.text.markup.string_format import StringFormat
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from workbench.morphology.analysis import Morphology

_ELLIPSIS = "\N{HORIZONTAL ELLIPSIS}"
# Qt has one source for all forms: `%n file(s)`.
_EITHER_NUMBER = re.compile(r"(?<=[a-z]{2})\((e?s)\)")


@dataclass(frozen=True)
class Setting:
    """What all the branches of a segment share."""

    languages: LanguagePair
    stated: StringFormat
    is_subtitle: bool
    is_branch: bool
    is_second_try: bool
    """The first lost a count or reordered arguments that cannot be numbered, and this one gives it no chance to."""


class Message:
    def __init__(self, leaf: Leaf, setting: Setting, *, borrows: bool = False) -> None:
        """If it `borrows`, the engine is shown the number that it is shown for the form `other`."""
        self._setting = setting
        text, self._sign = without_access_key(_EITHER_NUMBER.sub(r"\1", leaf.text) if leaf.form else leaf.text)
        self._arguments = arguments = Arguments(text, setting.stated)
        self._labels = labels = Labels(arguments.shown)
        keeps_order = arguments.is_order_unseen or (setting.is_second_try and arguments.must_keep_order)
        count = None if setting.is_second_try or keeps_order else _count(labels.shown, leaf, setting.languages)
        if borrows and count and (usual := count_in(labels.shown, "other", leaf.count)):
            count = replace(count, example=usual.example, is_borrowed=True)
        self.has_own_example = bool(count and count.form in WITH_OWN_EXAMPLES)
        may_go = setting.is_branch or setting.stated.may_drop_count
        self._count = count and replace(count, may_go=may_go, is_oblique=leaf.is_oblique)
        self._lifted = Lifted(labels.shown, setting.stated, (count.start, count.example) if count else None)
        tagged = self._lifted.tagged
        cuts = [*block_cuts(tagged), *length_cuts(tagged), *(order_cuts(tagged) if keeps_order else ())]
        # A subtitle's lines are laid out anew at export.
        if setting.is_subtitle:
            cuts += cue_cuts(tagged, setting.languages)
        else:
            cuts += (cut_at(tagged, *gap) for gap in line_gaps(tagged.text))
        self._own_pieces, self._gaps = cut_up(tagged, cuts)
        self.pieces = [*self._own_pieces, *map(TaggedText, labels.texts)]
        self.sources = [collapsed(piece)[0].text for piece in self.pieces]
        has_lines = "\n" in text.strip() and not setting.is_subtitle
        self.is_plain = not (self._sign or (count and leaf.form) or cuts or has_lines)

    def draft(self, translations: Sequence[TaggedText], morphology: Callable[[], Morphology]) -> str | None:
        """From the translations of its `pieces`, with their codes. None if it needs a second try."""
        parts, size = [self._gaps[0]], len(self._own_pieces)
        for piece, given, gap in zip(self._own_pieces, translations[:size], self._gaps[1:], strict=True):
            text = given.text if self._setting.is_subtitle else wrapped_like(piece.text, given.text)
            own = TaggedText(text, given.codes)
            # A model closes any input with a full stop.
            if gap and text.endswith(".") and piece.text[-1].isalnum():
                own = own.replace(len(text) - 1, len(text), "")
            if piece.text.endswith(_ELLIPSIS) and text.endswith("..."):
                own = own.replace(len(text) - 3, len(text), _ELLIPSIS)
            parts += [own, gap]
        whole = TaggedText.of(parts)
        counted = self._count.restored(whole, morphology()) if self._count else whole
        if counted is None:
            return None
        marked = self._lifted.restored(counted, self._count.placeholder if self._count else "")
        draft = self._arguments.restored(self._labels.restored(marked, [each.text for each in translations[size:]]))
        if draft is None:
            return self._arguments.text if self._setting.is_second_try else None
        return with_access_key(draft, self._sign) if self._sign else draft


def _count(text: str, leaf: Leaf, languages: LanguagePair) -> Count | None:
    """A message with one wording for every number gets the plain singular, as Arabic interfaces have it."""
    if count := count_in(text, leaf.form, leaf.count):
        return count
    count = count_in(text, "other") if languages.target == ARABIC and not leaf.form else None
    return count if count and is_numeric(count.placeholder) else None
