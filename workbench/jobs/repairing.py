"""From segments and their fuzzy matches to drafts, with codes, the client's style and a note of what was changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from workbench.documents.document import State
from workbench.drafting.client_style import Styling
from workbench.drafting.code_neighbours import spaced
from workbench.drafting.code_placement import place_codes, with_codes
from workbench.drafting.drafts import cancellable
from workbench.drafting.repair.bitext import Linker
from workbench.drafting.repair.case import Repair, SourceTerm
from workbench.drafting.source_terms import Uses
from workbench.drafting.term_writing import usage_of
from workbench.facts.counting import with_counted_nouns
from workbench.jobs.fuzzy_drafts import FuzzyDraft, FuzzyDrafter, Piece, pieces_of
from workbench.jobs.repair_note import noted
from workbench.jobs.segment import FROM_REPAIR, Segment
from workbench.jobs.strings.wording import Wording
from workbench.memory.match import HIGH, Match
from workbench.models.engine import Engine
from workbench.models.guided import GuidedEngine
from workbench.progress import Progress, batches
from workbench.text.codes import code_faults
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.tagged import TaggedText
from workbench.text.words import tokens

_BATCH = 64


@dataclass(frozen=True)
class Repairing:
    linker: Linker
    uses: Uses
    styling: Styling
    machine: tuple[Engine, Callable[[Sequence[str]], Sequence[str]]] | None
    """The engine, and how its drafts are made. None where machine translation is off."""
    keeps_doubtful: bool

    def __call__(self, found: Sequence[tuple[Segment, Sequence[Match]]], progress: Progress) -> list[Segment]:
        engine, translate = self.machine or (None, None)
        # Dozens of rivals are weighed for each match, by weights that were fitted to the starter's scores.
        guide = engine.smaller(self.linker.languages) if isinstance(engine, GuidedEngine) else None
        # Where a doubt would cost the whole match, it is better to reword a little more of it.
        drafter = FuzzyDrafter(self.linker, self._terms, translate, guide, bool(engine) and not self.keeps_doubtful)
        drafts, planned = [], []
        for segment, matches in found:
            if _lacks_only_codes(match := matches[0], segment):
                whole = FuzzyDraft(Repair(match.suggestion.text.strip()), match.suggestion.text, match.score)
                drafts.append(self._finished(segment, [], whole, progress))
            elif Wording(segment, self.linker.languages).is_plain and (
                plan := pieces_of(segment.source.text, matches, has_engine=bool(engine))
            ):
                planned.append((segment, plan))
        for number, batch in enumerate(batches(planned, _BATCH)):
            progress(number * _BATCH, len(planned))
            made = drafter([plan for _, plan in batch], cancellable(progress))
            for (segment, plan), draft in zip(batch, made, strict=True):
                is_worth_seeing = self.keeps_doubtful and (draft.score >= HIGH or not engine)
                if is_worth_seeing or not draft.repair.doubts:
                    drafts.append(self._finished(segment, plan, draft, progress))
        return drafts

    def _terms(self, source: str, translation: str) -> list[SourceTerm]:
        sure = (use for use in self.uses.of(source, translation) if use.allowed and not use.is_doubtful)
        return [
            SourceTerm(span, use.allowed[0].target, usage_of(use.sentence, span, use.entry))
            for use in sure
            for span in [(use.start, use.end)]
        ]

    def _finished(self, segment: Segment, plan: Sequence[Piece], draft: FuzzyDraft, progress: Progress) -> Segment:
        """Without an engine's part in it, it is a match, and nothing calls it machine output."""
        lead, _, tail = segment.source.text.partition(segment.source.text.strip())
        text = lead + draft.repair.text + tail
        if self.linker.languages == LanguagePair(ENGLISH, ARABIC) and len(plan) == 1 and not draft.repair.doubts:
            former = plan[0].match.source.text if plan[0].match else ""
            text = with_counted_nouns(lambda: self.linker.morphology, segment.source.text, text, former)
        coded = self._coded(segment.source, plan[0].match if len(plan) == 1 else None, text, cancellable(progress))
        target = self.styling(segment.source.text, coded)
        state, machine = (State.MACHINE, target) if self.machine else (State.MATCH, None)
        new = replace(segment, target=target, state=state, origin=FROM_REPAIR, score=draft.score, machine=machine)
        return noted(
            new, draft.stored, text, [(start + len(lead), end + len(lead)) for start, end in draft.repair.doubts]
        )

    def _coded(self, source: TaggedText, match: Match | None, text: str, progress: Progress) -> TaggedText:
        """The translator's own codes stay where they were, if they are the source's."""
        if not source.codes:
            return TaggedText(text)
        if match and not code_faults(source, kept := _reworded(match.suggestion, text)) and _same_places(source, match):
            return kept
        if self.machine:
            return with_codes(self.machine[0], [source], [text], self.linker.languages, progress)[0]
        bitext = self.linker.link(self.linker.source(source.text), self.linker.target(text))
        ours, theirs = bitext.source.tokens, bitext.target.tokens
        links = [(ours[i], theirs[j], own) for (i, j), own in bitext.links.items()]
        return spaced(source, place_codes(source, text, {}, links))


def _reworded(tagged: TaggedText, text: str) -> TaggedText:
    """With this text, and each code by the word that it stood by."""
    old, new = (_words_and_gaps(each) for each in (tagged.text, text))
    for edit in reversed(Levenshtein.opcodes(old, new)):
        size = edit.src_end - edit.src_start
        is_word_for_word = size == edit.dest_end - edit.dest_start
        runs = [(at, 1, at - edit.src_start + edit.dest_start, 1) for at in range(edit.src_start, edit.src_end)]
        whole = [(edit.src_start, size, edit.dest_start, edit.dest_end - edit.dest_start)]
        for at, count, there, other in reversed(runs if is_word_for_word else whole) if edit.tag != "equal" else ():
            start = sum(map(len, old[:at]))
            tagged = tagged.replace(start, start + sum(map(len, old[at:][:count])), "".join(new[there:][:other]))
    return tagged


def _words_and_gaps(text: str) -> list[str]:
    edges = sorted({0, len(text), *(edge for token in tokens(text) for edge in (token.start, token.end))})
    return [text[start:end] for start, end in pairwise(edges)]


def _same_places(source: TaggedText, match: Match) -> bool:
    """Whether the codes stand by the same words in both sources, with no word added or lost beside one."""
    moved = _reworded(match.source, source.text)
    is_even = len(tokens(match.source.text)) == len(tokens(source.text))
    edges = [[_beside(each.text, at) for at, _ in each.codes] for each in (match.source, source)]
    return [at for at, _ in moved.codes] == [at for at, _ in source.codes] and (is_even or edges[0] == edges[1])


def _beside(text: str, at: int) -> list[str]:
    return [*text[:at].split()[-1:], *text[at:].split()[:1]]


def _lacks_only_codes(match: Match, segment: Segment) -> bool:
    same_words = match.source.text.strip() == segment.source.text.strip() and not segment.variant
    return same_words and bool(code_faults(segment.source, match.suggestion))
