"""Matches for clauses: of a segment, of a stored sentence, or of both."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import TYPE_CHECKING

from workbench.language.stems import forms
from workbench.memory.cooccurrence import Cooccurrence
from workbench.memory.match import EXACT, HIGH, Match
from workbench.memory.memories import Memories
from workbench.memory.scoring import FuzzyText
from workbench.memory.suggestion import offered
from workbench.memory.units import Unit
from workbench.text.clauses import LEAST_WORDS, added_clause, clause_spans, pauses, spans_between
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.spans import Span
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from workbench.drafting.repair.bitext import Bitext, Linker
    from workbench.morphology.analysis import Morphology

_UNITS_READ, _FIELDS_READ = 6, 24
_LONGEST_TEXT, _MOST_PAUSES = 4000, 60
# Of the links of a clause's words, the most that may lead out of its translation; and how far its length may stray.
_MOST_CROSSING, _LENGTHS = 0.22, (0.55, 1.8)
_STOPS, _PAUSES = ".!?؟", ",;:،؛"
_INTO_ARABIC, _FROM_ARABIC = str.maketrans(",;?", "،؛؟"), str.maketrans("،؛؟", ",;?")


@dataclass(frozen=True)
class ClauseSearch:
    """A client's memories as they stand at this moment. The lexicon is opened only when a clause has been found."""

    memories: Memories
    morphology: Callable[[], "Morphology"]
    client: str | None
    languages: LanguagePair

    @cached_property
    def counts(self) -> list[Cooccurrence]:
        found = (Cooccurrence(memory, self.languages) for memory in self.memories.consulted(self.client))
        return list(filter(None, found))

    @cached_property
    def linker(self) -> "Linker":
        from workbench.drafting.repair.bitext import Linker

        return Linker(self.languages, self.morphology(), self.counts)

    def matches(self, source: TaggedText, context: str = "", limit: int = 5) -> list[Match]:
        """The best matches for the whole source. Unless one of them is high, those of its clauses follow.

        Where the source is a high match with one clause added, those of what stands round that clause follow.
        """
        found = self.memories.search(self.client, source, self.languages, context, limit)
        text = source.text.strip()
        if (found and found[0].score >= EXACT) or not self.counts or len(text) > _LONGEST_TEXT:
            return found
        if found and found[0].score >= HIGH:
            return found + self._round_an_added_clause(source.text, found[0])
        if inside := self._inside_a_unit(text):
            return [inside, *found][:limit]
        spans = clause_spans(source.text, self.languages.source)
        return found + (list(self._of_clauses(source.text, spans)) if len(spans) > 1 else [])

    def field_label(self, label: str) -> str | None:
        """The newest translation of a label before its colon, as of "Title" in "Title: General Manager"."""
        words = forms(label)
        units = (
            unit
            for counts in (self.counts if words else ())
            for unit in counts.holding(words, len(words), (), _FIELDS_READ)
            if unit.source.text.startswith(f"{label}:") and unit.source.text.count(":") == unit.target.text.count(":")
        )
        newest = max(units, key=lambda unit: (unit.date.timestamp() if unit.date else 0, unit.id), default=None)
        return newest.target.text.partition(":")[0].strip() if newest else None

    def _round_an_added_clause(self, text: str, whole: Match) -> list[Match]:
        if not (added := added_clause(text, whole.source.text, self.languages.source)):
            return []
        spans = spans_between(text, [0, *added])
        found = list(self._of_clauses(text, spans))
        return found if {match.part for match in found} >= set(spans) - {added} else []

    def _of_clauses(self, text: str, spans: Sequence[Span]) -> Iterator[Match]:
        for start, end in spans:
            clause = text[start:end]
            units = self.memories.search(self.client, TaggedText(clause), self.languages, limit=1)
            found = [*units, *filter(None, [self._inside_a_unit(clause)])]
            if found and (best := max(found, key=lambda match: match.score)).score >= HIGH:
                yield replace(best, score=min(best.score, EXACT - 1), part=(start, end))

    def _inside_a_unit(self, text: str) -> Match | None:
        """The best high match with a clause of a stored sentence. It is never exact, since nobody confirmed the cut."""
        query = FuzzyText(text.rstrip(_STOPS + _PAUSES))
        if len(query.forms) < LEAST_WORDS:
            return None
        least = -(-len(set(query.forms)) * HIGH // 100)
        found = [
            (min(score, EXACT - 1) - counts.memory.settings.penalty, unit.id, span, unit, counts.memory)
            for counts in self.counts
            for unit in counts.holding(query.forms, least, (), _UNITS_READ, longer_than=len(query.forms))
            for score, span in self._alike(query, unit.source.text)
        ]
        for score, _, span, unit, memory in sorted(found, key=lambda each: each[:2], reverse=True)[:3]:
            is_corrected = memory.history(unit.source.text, self.languages)[0].target.text != unit.target.text
            if score >= HIGH and not is_corrected and (target := self._translation(unit, span)):
                match = offered(self._clause(unit, span, target, text), TaggedText(text), score, memory.name)
                return replace(match, sentence=unit.source.text)
        return None

    def _alike(self, query: FuzzyText, text: str) -> Iterator[tuple[int, Span]]:
        cuts = pauses(text, self.languages.source) if len(text) <= _LONGEST_TEXT else []
        counts = {cut: len(forms(text[:cut])) for cut in cuts[:_MOST_PAUSES]}
        for start, end in combinations(counts, 2):
            sizes = sorted((counts[end] - counts[start], len(query.forms)))
            if (start, end) != (0, len(text)) and 100 * sizes[0] >= HIGH * sizes[1]:
                yield query.score(FuzzyText(text[start:end].rstrip(_STOPS + _PAUSES + " "))), (start, end)

    def _translation(self, unit: Unit, span: Span) -> str | None:
        """The part of the target between two pauses that has most of this clause's links and fewest of the others'."""
        source, target = unit.source.text, unit.target.text
        links = _placed(self.linker.link(self.linker.source(source), self.linker.target(target)), span)
        share = (span[1] - span[0]) / len(source)

        def crossing(part: Span) -> float:
            return sum(strength for at, is_own, strength in links if is_own != (part[0] <= at < part[1]))

        def length(part: Span) -> float:
            return (part[1] - part[0]) / len(target) / share

        parts = combinations(pauses(target, self.languages.target)[:_MOST_PAUSES], 2)
        fitting = [part for part in parts if _LENGTHS[0] <= length(part) <= _LENGTHS[1] and part != (0, len(target))]
        best = min(fitting, key=lambda part: crossing(part) + abs(1 - length(part)), default=None)
        own = sum(strength for _, is_own, strength in links if is_own)
        return target[slice(*best)].strip() if best and crossing(best) < _MOST_CROSSING * own else None

    def _clause(self, unit: Unit, span: Span, target: str, query: str) -> Unit:
        """The clause as a unit that ends as the query does. A translation that is a sentence may stay one."""
        ending = query[len(query.rstrip(_STOPS + _PAUSES)) :]
        source = unit.source.text[slice(*span)].strip().rstrip(_STOPS + _PAUSES) + ending
        if not (ending and ending in _PAUSES and target[-1] in _STOPS):
            marks = _INTO_ARABIC if self.languages.target == ARABIC else _FROM_ARABIC
            target = target.rstrip(_STOPS + _PAUSES) + ending.translate(marks)
        if ending and ending in _STOPS and target.split()[0].islower():
            target = target[0].upper() + target[1:]
        return replace(unit, source=TaggedText(source), target=TaggedText(target))


def _placed(bitext: "Bitext", span: Span) -> list[tuple[int, bool, float]]:
    """For each link of content words: its offset in the target, whether it is the span's, and its strength."""
    source, target = bitext.source, bitext.target
    return [
        (target.tokens[there].start, span[0] <= source.tokens[here].start < span[1], strength)
        for there, (strength, here) in bitext.owners.items()
        if source.words[here].is_content and target.words[there].is_content
    ]
