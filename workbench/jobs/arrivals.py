"""Which untouched drafts a newly confirmed or withdrawn translation may be a match for."""

from collections.abc import Collection, Iterator, Sequence

from rapidfuzz import fuzz, process

from workbench.jobs.segment import FROM_REPETITION, Key, Segment
from workbench.language.stems import searchable
from workbench.memory.match import EXACT, HIGH
from workbench.memory.scoring import FuzzyText
from workbench.text.clauses import LEAST_WORDS, clause_spans

_LEAST_LIKENESS = 45
"""The likeness of two sentences' letters, which rules out most pairs at a hundredth of the cost of a score."""


def may_take_a_match(segment: Segment) -> bool:
    return segment.is_untouched and segment.origin != FROM_REPETITION and segment.score < EXACT


def reached(
    sources: Sequence[str], drafts: Sequence[tuple[Key, str, int]], near: Collection[Key], least: int, language: str
) -> Iterator[Key]:
    """`drafts` have their sources and scores. Only those `near` are worth drafting again for a low match."""
    texts = [text for _, text, _ in drafts]
    for source in sources:
        query = FuzzyText(source)
        for _, _, at in process.extract_iter(source, texts, scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS):
            key, text, score = drafts[at]
            enough = max(score, least, 0 if key in near else HIGH)
            if query.score(FuzzyText(text), enough) >= enough:
                yield key
    clauses = [own for source in sources for span in clause_spans(source, language) if (own := source[slice(*span)])]
    clauses = [searchable(clause) for clause in clauses if len(clause.split()) >= LEAST_WORDS]
    for key, text, score in drafts:
        may_gain = key in near and score < HIGH and len(text.split()) >= LEAST_WORDS
        if may_gain and process.extractOne(searchable(text), clauses, scorer=fuzz.partial_ratio, score_cutoff=HIGH):
            yield key
