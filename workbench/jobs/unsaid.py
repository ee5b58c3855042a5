"""Keeping one job's names and numbers out of another's drafts, where neither has a client.

Such jobs share a memory though they may be for different people. Its wording may shape a draft, but not with who "the
Company" was last time.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from workbench.clients import NO_JOB
from workbench.drafting.drafts import cancellable
from workbench.errors import UserError
from workbench.jobs.drafting import Drafter
from workbench.jobs.segment import FROM_MEMORY, Segment
from workbench.language import usage
from workbench.language.clitics import without_proclitics
from workbench.memory import provenance
from workbench.models.engines import COPY, PHRASES
from workbench.progress import Progress, unreported
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import bare, has_arabic
from workbench.text.words import word_texts

_SHORTEST = 3


@dataclass(frozen=True)
class NoClientDrafter(Drafter):
    """A draft with something unsaid gives way to the model's own. The match is still in its pane."""

    job: str = NO_JOB

    def drafts(self, waiting: Sequence[tuple[Segment, str]], progress: Progress = unreported) -> list[Segment]:
        return self._screened(super().drafts(waiting, progress), progress)

    def translated(self, segments: Sequence[Segment], progress: Progress = unreported) -> list[Segment]:
        drafts = super().translated(segments, progress)
        return self._screened(drafts, progress) if self.adaptation else drafts

    def _screened(self, drafts: list[Segment], progress: Progress) -> list[Segment]:
        if self.engine_name == COPY or not provenance.has_other_jobs(self.memories.open(None), self.job):
            return drafts
        plain = {draft.key: draft.emptied() for draft in drafts if self._has_unsaid(draft)}
        # Without a model, or where machine translation is off, they stay empty.
        with suppress(UserError):
            if plain and self.engine_name != PHRASES:
                own = replace(self, adaptation=None).translated(list(plain.values()), cancellable(progress))
                plain = {draft.key: draft for draft in own}
        return [plain.get(draft.key, draft) for draft in drafts]

    def _has_unsaid(self, draft: Segment) -> bool:
        """Whether a draft has a name or a number that its source does not say, and that only other jobs wrote."""
        source, target = draft.source.text, draft.target.text
        if not target or (draft.origin == FROM_MEMORY and not self._is_anothers(target.strip(), as_a_whole=True)):
            return False
        pieces = set(self._pieces(source, target))
        terms = [hit.term.target for hit in self.termbases().find(None, source, self.languages)] if pieces else []
        return any(
            not any(form in term for term in terms for form in forms) and any(map(self._is_anothers, forms))
            for forms in (
                [form for form in without_proclitics(piece) if len(form) > _SHORTEST] + [piece] for piece in pieces
            )
        )

    def _is_anothers(self, text: str, as_a_whole: bool = False) -> bool:
        return provenance.is_only_other_jobs(self.memories.open(None), self.job, text, as_a_whole=as_a_whole)

    def _pieces(self, source: str, target: str) -> Iterator[str]:
        from workbench.checks.spelling.names import is_transliteration
        from workbench.facts.comparing import differences
        from workbench.facts.names.comparing import lost_names

        yield from (name.text for name in lost_names(target, source, self.languages.reversed()))
        added = (each.found for each in differences(source, target, self.languages) if each.found and not each.wanted)
        yield from (target[fact.start : fact.end] for fact in added)
        said = word_texts(source)
        for word in word_texts(target):
            is_copied = word.casefold() in source.casefold()
            if not is_copied and self._is_unknown(word) and not is_transliteration(bare(word), said):
                yield word

    def _is_unknown(self, word: str) -> bool:
        from workbench.language.english_words import is_listed

        if len(word) < _SHORTEST or not word[0].isalpha():
            return False
        if has_arabic(word):
            return not usage.count(bare(word)) and not self.morphology().is_known(word, exactly=True)
        return self.languages.target == ARABIC or (self.languages.target == ENGLISH and not is_listed(word.lower()))
