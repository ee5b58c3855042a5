"""Finding the former client's wording in what a translator has edited or confirmed, before the job leaves them."""

from collections.abc import Container

from workbench.jobs.adapting import learned_words
from workbench.jobs.job import Job
from workbench.jobs.segment import FROM_MEMORY, FROM_REPAIR, Segment
from workbench.memory import provenance
from workbench.memory.memory import Memory
from workbench.memory.terms.term import Status
from workbench.memory.terms.termbases import Termbases
from workbench.storage.choices import Choices, Kind
from workbench.text.script import fold
from workbench.text.words import word_texts


class FormerWording:
    """What the job itself added moves with it, and what the new client has too gives nothing away."""

    def __init__(self, job: Job, former: Memory, client: str, termbases: Termbases, choices: Choices) -> None:
        self._job, self._former, self._client, self._termbases = job, former, client, termbases
        self._own_terms = {frozenset((term.source, term.target)) for term in termbases.of_job(job.id, former.name)}
        known = {*choices.of_job(job.setup.owner), *choices.of(client, Kind.NAME).values()}
        self._spellings = {fold(each) for each in choices.of(former.name, Kind.NAME).values() if each not in known}
        self._has_others = former.count() > len(provenance.units_of(former, job.id))

    def __contains__(self, segment: Segment) -> bool:
        words = set(word_texts(segment.target.text))
        return (
            (self._has_others and (bool(learned_words(segment) & words) or self._has_match(segment, words)))
            or self._has_spelling(segment)
            or self._has_term(segment)
        )

    def _has_match(self, segment: Segment, words: Container[str]) -> bool:
        """Whether it began as a match from their memory, and has half of that one's words."""
        if segment.origin not in (FROM_MEMORY, FROM_REPAIR):
            return False
        job, former = self._job, self._former
        sources = {match.source.text for match in former.search(segment.source, job.languages)}
        return any(
            provenance.is_from_elsewhere(former, job.id, source, unit.target.text, job.languages)
            for source in sources
            # The job's own confirmation has since taken the match's place.
            for unit in former.history(source, job.languages)
            if (theirs := word_texts(unit.target.text)) and 2 * sum(word in words for word in theirs) >= len(theirs)
        )

    def _has_spelling(self, segment: Segment) -> bool:
        target = fold(segment.target.text)
        return any(spelling in target for spelling in self._spellings)

    def _has_term(self, segment: Segment) -> bool:
        termbases, languages = self._termbases, self._job.languages

        def terms_of(client: str) -> set[tuple[str, str]]:
            found = (hit.term for hit in termbases.find(client, segment.source.text, languages))
            return {(term.source, term.target) for term in found if term.status is not Status.FORBIDDEN}

        theirs = {pair for pair in terms_of(self._former.name) if frozenset(pair) not in self._own_terms}
        private = theirs and theirs - terms_of(self._client)
        return any(termbases.locate(target, segment.target.text, languages.target) for _, target in private)
