"""The facts that a translation still lacks while it is typed, so that a completion states them truly or not at all."""

import re
from dataclasses import dataclass
from functools import cached_property

from workbench.drafting.maskers import first_masked, lacking
from workbench.drafting.masking import Mask, Masked
from workbench.facts.comparing import differences
from workbench.facts.restating import mending
from workbench.language.splicing import edited
from workbench.text.languages import LanguagePair
from workbench.text.spans import overlaps_any

_LEAST_BEGUN = 2


@dataclass(frozen=True)
class DueFacts:
    source: str
    typed: str
    languages: LanguagePair

    @cached_property
    def _due(self) -> list[Mask]:
        masks = first_masked(self.source, self.languages).masks
        lacks = lacking(self.source, self.languages, self.typed) if masks else []
        return [mask for mask in masks if overlaps_any(mask, lacks)]

    @property
    def shown(self) -> str:
        """The source for the engine, with stand-ins for what has not been typed yet."""
        return Masked(self.source, self._due).text

    def rest_of_begun(self) -> str:
        """A fact that has been begun is finished from the source, and not left to the model."""
        # A name may be typed with another title than its own, or with none.
        facts = (text for mask in self._due for text in (mask.written, mask.written.partition(". ")[2]))
        rests = (fact[size:] for fact in facts for size in range(len(fact) - 1, 0, -1) if self._has_begun(fact[:size]))
        return next(rests, "")

    def _has_begun(self, opening: str) -> bool:
        before = self.typed.removesuffix(opening)
        if before == self.typed or before[-1:].isdigit() or (before[-1:].isalpha() and len(opening) < 4):
            return False
        # One letter tells only where it is a capital inside a sentence.
        is_capital = opening.isupper() and bool(re.search(r"\w[,.]? $", before))
        return len(opening) >= _LEAST_BEGUN or opening.isdigit() or is_capital

    def may_be_begun(self) -> list[str]:
        """The facts whose first letter alone has been typed."""
        is_one_letter = not self.typed[-2:-1].strip()
        return [mask.written for mask in self._due if is_one_letter and mask.written[:1] == self.typed[-1:]]

    def truthful(self, text: str) -> str:
        """The engine's continuation with its stand-ins taken off, and cut before a fact that the source lacks."""
        typed = self.typed
        whole, _ = Masked(self.source, [mask for mask in self._due if mask.stand_in]).restored(typed + text)
        if not whole.startswith(typed):
            return ""
        edits, end = [], len(whole)
        for difference in differences(self.source, whole, self.languages):
            found = difference.found
            # The last words may be the start of a longer fact.
            if found and found.end > len(typed) and (found.end < len(whole.rstrip()) or not difference.is_of_unit):
                edit = mending(difference, self.source, whole, self.languages.target)
                if edit and edited(whole, [edit]).startswith(typed):
                    edits.append(edit)
                else:
                    end = min(end, max(found.start, len(typed)))
        return edited(whole[:end], [edit for edit in edits if edit[1] <= end])[len(typed) :]
