"""What a job leaves behind when it goes to another client: all that it had from the former one."""

from dataclasses import replace

from workbench.clients import is_named
from workbench.documents.document import State
from workbench.errors import UserError
from workbench.jobs.enclosures import TAKEN
from workbench.jobs.former_wording import FormerWording
from workbench.jobs.hidden import HIDDEN
from workbench.jobs.job import Job
from workbench.jobs.returned import without_replaced_draft
from workbench.jobs.segment import FROM_CLIENT, FROM_FILE, FROM_REPAIR, FROM_REPETITION, Key, Segment
from workbench.jobs.telltales import without_drafts
from workbench.memory import provenance
from workbench.memory.memory import Memory
from workbench.memory.terms.termbases import Termbases
from workbench.memory.units import Unit
from workbench.storage.choices import Choices

_MOST_NAMED = 20


class Handover:
    """A target is *borrowed* if the former client's memory offered it and the translator confirmed it as it was.

    One that has their wording among the translator's own is *mixed*. It stays, as a draft, and enters no memory.
    """

    def __init__(self, job: Job, former: Memory, client: str, termbases: Termbases, choices: Choices) -> None:
        self._job, self._former = job, former
        if versions := [version for _, version in job.store.confirmations()]:
            targets, since = {each.target.text.strip() for each in versions}, min(each.time for each in versions)
            provenance.claim(former, job.id, provenance.Traces(list(job.file_names.values()), targets, since))
        self._typed = job.store.typed_targets()
        self._borrowed = {each.key: each for each in job.segments if self._is_borrowed(each)}
        self._mixed: dict[Key, Segment] = {}
        if is_named(former.name):
            self._mixed = self._mixed_with(FormerWording(job, former, client, termbases, choices))

    def units_left(self) -> list[int]:
        """The ids of the job's units that hold the former client's wording, and so do not go with the job."""
        texts = {each.target.text.strip() for each in (self._borrowed | self._mixed).values()}

        def is_left(unit: Unit) -> bool:
            is_known = unit.jobs[0] != self._job.id and unit.languages == self._job.languages
            return unit.target.text in texts or (is_known and unit.target.text not in self._typed)

        return [unit.id for unit in provenance.units_of(self._former, self._job.id) if is_left(unit)]

    def give(self, **settings: object) -> UserError | None:
        """Clear the job of the former client's drafts, in one step with its new settings.

        Returns what to tell the translator. A job that had no client keeps all that was confirmed.
        """
        job, is_private = self._job, is_named(self._former.name)
        reopened = self._borrowed if is_private else {}
        unsettled = reopened | self._mixed
        settled = {each.wording for each in job.segments if each.state.is_confirmed and each.key not in unsettled}

        def cleared(segment: Segment) -> Segment:
            is_offered = segment.state in (State.MACHINE, State.MATCH) and segment.origin != FROM_FILE
            is_repeated = segment.origin == FROM_REPETITION and segment.wording in settled
            if segment.key in reopened or (is_offered and not is_repeated and (is_private or not segment.locked)):
                return without_drafts(replace(segment.emptied(), locked=False))
            if segment.key in self._mixed:
                segment = replace(segment, state=State.DRAFT, locked=False)
            return without_drafts(segment) if is_private and segment.origin != FROM_FILE else segment

        segments = [cleared(without_replaced_draft(each) if is_private else each) for each in job.segments]
        offers = job.store.offered_targets() | {each.target.text for each in reopened.values()}

        def also() -> None:
            job.store.forget_versions(offers - {each.target.text for each in segments})
            job.configure(**settings, **({HIDDEN: {}, TAKEN: None} if is_private else {}))

        job.save([new for old, new in zip(job.segments, segments, strict=True) if new != old], also=also)
        return _notice(len(reopened), sorted(job.index(key) + 1 for key in self._mixed))

    def _mixed_with(self, wording: FormerWording) -> dict[Key, Segment]:
        kept = [
            each
            for each in self._job.segments
            if each.state is State.DRAFT or (each.state.is_confirmed and each.key not in self._borrowed)
            if each.origin not in (FROM_FILE, FROM_CLIENT) or each.target.text.strip() in self._typed
        ]
        # With their repetitions, which do not say where they came from.
        texts = {each.target.text for each in kept if each in wording}
        return {each.key: each for each in kept if each.target.text in texts}

    def _is_borrowed(self, segment: Segment) -> bool:
        job, former = self._job, self._former
        if not segment.state.is_confirmed or segment.origin == FROM_FILE or segment.target.text.strip() in self._typed:
            return False
        pairs = [(segment.source, segment.target)]
        if segment.origin == FROM_REPAIR:
            matches = former.search(segment.source, job.languages)
            pairs += [(match.source, match.target) for match in matches if match.score >= segment.score]
        return any(provenance.is_from_elsewhere(former, job.id, a.text, b.text, job.languages) for a, b in pairs)


def _notice(reopened: int, mixed: list[int]) -> UserError | None:
    emptied = UserError(
        "Segments that were confirmed from the former client's memory are open again: {count}.", count=reopened
    )
    kept = UserError(
        "These segments keep wording from the former client's memory, terms or names, and are drafts for you to read "
        "again: {numbers}.",
        numbers=", ".join([*map(str, mixed[:_MOST_NAMED]), *["…"] * (len(mixed) > _MOST_NAMED)]),
    )
    if reopened and mixed:
        return UserError("{first} {second}", first=emptied, second=kept)
    return emptied if reopened else kept if mixed else None
