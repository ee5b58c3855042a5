"""What is known of each word at the site of a change: whether it must go, must stay, or translates the new words."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from workbench.drafting.repair.bitext import SOME, SURE, Linker, Word
from workbench.drafting.repair.donors import Origin
from workbench.drafting.repair.options import MISFIT, Option, Site

_NEAR = 3


class Evidence:
    def __init__(self, linker: Linker, site: Site, options: Sequence[Option]) -> None:
        self.linker, self.site = linker, site
        stored, old = site.stored, site.change.old
        self.words = words = stored.target.words
        self.new = [word for word in site.new if word.is_content and not word.is_among(site.old)]
        """The source's content words that the stored source lacks here."""
        known = list(dict.fromkeys([*words, *(word for option in options for word in option.added)]))
        matrix = linker.evidence([*site.new, *stored.source.words], known).clip(0, 1)
        table = dict(zip(known, matrix.T.tolist(), strict=True))
        rows = [at for at, word in enumerate(site.new) if word in self.new]
        self._for_new = {word: [own[at] for at in rows] for word, own in table.items()}
        self._for_stored = {word: own[len(site.new) :] for word, own in table.items()}
        self.support = {word: max(own[: len(site.new)], default=0) for word, own in table.items()}
        """How surely a target word translates any of the change's words."""
        self.falls = site.falls or [0.0] * (len(words) + 1)
        self.stale = dict.fromkeys(site.strays, 1.0)
        """How surely each stored token translates only what is gone."""
        self.needed: dict[int, float] = {}
        """How surely each of the other content words translates what stays."""
        for at, word in enumerate(words):
            if word.is_content and at not in site.strays:
                strength, owner = stored.owners.get(at, (0, -1))
                lexical = table[word][len(site.new) + owner] if strength else 0
                if not strength or not (given := stored.source.words[owner]).is_content:
                    self.needed[at] = 0
                elif owner not in old or given.is_among(site.new):
                    self.needed[at] = lexical
                else:
                    sureness = max(lexical, min(strength, 1) * 0.7, self.falls[at] / MISFIT * SURE)
                    self.stale[at] = min(sureness, 1) * (0.3 if self._is_still_right(at, given, lexical) else 1)
        self.bound = {at for at in range(len(words)) if not stored.is_free(at, old)}
        """The tokens that are linked to a content word outside the change."""
        self._own = [at for at in range(len(words)) if at not in self.bound]

    @cached_property
    def may_be_synonym(self) -> bool:
        """That the engine minds no stored word tells nothing if the old words were freely translated, or were fewer."""
        stored = self.site.stored.source.words
        gone = [at for at in self.site.change.old if stored[at].is_content and not stored[at].is_among(self.site.new)]
        is_known = any(self._for_stored[word][at] >= SOME for word in self.words for at in gone)
        return is_known and len(self.new) <= len(gone)

    def at_hand(self, option: Option) -> list[Word]:
        """The words of an option's result that may translate the change's."""
        return [*option.added, *(self.words[at] for at in self._own if at not in option.run)]

    def coverage(self, option: Option) -> list[float]:
        """For each new content word, the best evidence that the result translates it."""
        words = self.at_hand(option)
        return [max((self._for_new[word][at] for word in words), default=0) for at in range(len(self.new))]

    def omitted(self, option: Option) -> set[int]:
        """The source words that stay, and whose only translation the option takes away."""
        run, skeletons = option.run, {word.skeleton for word in option.added}
        lost = (at for at in run if self.needed.get(at, 0) >= SOME and self.words[at].skeleton not in skeletons)
        near = [*self.words[max(0, run.start - _NEAR) : run.start], *option.added, *self.words[run.stop :][:_NEAR]]
        owners = {self.site.stored.owners[at][1] for at in lost if not self.words[at].is_among(option.added)}
        return {at for at in owners if all(self._for_stored[word][at] < SOME for word in near)}

    def is_amid_stale(self, at: int) -> bool:
        """Whether a token stands by one that must go, and so may be part of the same expression."""
        return any(near in self.stale for near in range(at - 2, at + 3))

    def joints(self, option: Option) -> list[tuple[Word | None, Word | None]]:
        """The pairs of neighbours that the option makes. None is an end of the sentence."""
        padded: list[Word | None] = [None, *self.words, None]
        before, after = padded[option.run.start], padded[option.run.stop + 1]
        return list(pairwise([before, *option.added, after])) if option.run or option.added else []

    def _is_still_right(self, at: int, given: Word, lexical: float) -> bool:
        """Whether a stored word translates the new words too, as it may a synonym. Names that sound alike are two."""
        site, word = self.site, self.words[at]
        if given.text[0].isdigit() or self.linker.is_name(given, self.linker.languages.source):
            return False
        if any(each.origin is Origin.STORED and each.translation for each in site.donors):
            # The stored sentence has both the old words and the new, and so tells them apart.
            return False
        drafts = (each.bitext.target.forms for each in site.donors if each.origin is Origin.DRAFT)
        if (
            site.falls
            and self.falls[at] < 2 * MISFIT
            and any(forms.count(word.form) >= site.stored.target.forms.count(word.form) for forms in drafts)
        ):
            # The engine writes this very word for the new source, wherever its links may lead.
            return True
        trusted = (each for each in site.donors if each.origin in (Origin.DRAFT, Origin.MEMORY))
        votes = sum(1 + (each.origin is Origin.DRAFT) for each in trusted if word.is_among(each.translation))
        return votes >= 2 or (self.support[word] >= max(SOME, lexical - 0.1) and self.falls[at] < MISFIT)
