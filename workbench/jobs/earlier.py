"""What to propose for a new job: the job that holds an earlier version of its document, or else a client."""

from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from workbench.clients import client_key, is_named
from workbench.errors import UserError
from workbench.jobs.job import Job
from workbench.jobs.jobs import Jobs
from workbench.jobs.opening import LEAST_SHARE
from workbench.jobs.revision import Revision, revise
from workbench.jobs.store import JobStore
from workbench.jobs.summary import JobSummary
from workbench.jobs.three_way import note_changes

_MOST_JOBS = 40
# In characters. Two short texts that share a sentence are no versions of each other, unless of one path.
_LEAST_SHARED = 300


@dataclass(frozen=True)
class EarlierVersion:
    summary: JobSummary
    shared: int
    """How many of the new job's segments it has too."""
    is_at_same_path: bool


def earlier_version(jobs: Jobs, path: Path) -> EarlierVersion | None:
    """The recent job with work in it that has most of this job's text."""
    job = jobs.summary(path)
    rivals = [other for other in jobs.recent() if _may_precede(other, job)]
    sources = _sources(path) if rivals else []
    best, most, whole = None, 0, sum(map(len, sources))
    for summary in sorted(rivals, key=lambda rival: not _shares_paths(rival, job))[:_MOST_JOBS]:
        with suppress(UserError):
            theirs, is_at_same_path = set(_sources(summary.path)), _shares_paths(summary, job)
            shared = list(filter(theirs.__contains__, sources))
            shorter = min(whole, sum(map(len, theirs)))
            least = LEAST_SHARE * shorter if is_at_same_path else max(_LEAST_SHARED, LEAST_SHARE * whole)
            if (size := sum(map(len, shared))) > most and size >= least:
                best, most = EarlierVersion(summary, len(shared), is_at_same_path), size
    return best


def likely_client(jobs: Jobs, path: Path) -> str | None:
    """For a job with no client: the one whose jobs alone came from the same folder."""
    job = jobs.summary(path)
    folders = {original.parent for original in job.originals.values()}
    neighbours = (each for each in jobs.recent() if any(known.parent in folders for known in each.originals.values()))
    clients = {client_key(each.client): each.client for each in neighbours if is_named(each.client)}
    return clients.popitem()[1] if len(clients) == 1 and not is_named(job.client) else None


def reuse(job: Job, earlier: EarlierVersion) -> Revision:
    """Give the job the earlier one's work wherever the text is the same. That job stays as it is."""
    # Drafts made without the client's memory and terms are made again.
    segments = [segment.emptied() if segment.is_untouched else segment for segment in job.segments]
    with closing(JobStore(earlier.summary.path)) as store:
        snapshots = [each for file in store.file_names() for each in store.snapshots(file)]
        revision = revise(store.segments(), segments, snapshots)
    job.save(revision.segments, [segment.key for segment in segments], lambda: note_changes(job, revision.changed))
    return revision


def _shares_paths(summary: JobSummary, job: JobSummary) -> bool:
    return bool(job.originals) and set(job.originals.values()) <= set(summary.originals.values())


def _sources(path: Path) -> list[str]:
    with closing(JobStore(path)) as store:
        return store.sources()


def _may_precede(summary: JobSummary, job: JobSummary) -> bool:
    """A job that has a client draws on no other client's work."""
    return (
        summary.path != job.path
        and summary.languages == job.languages
        and not summary.is_damaged
        and (summary.tally.done_words > 0 or _shares_paths(summary, job))
        and client_key(job.client) in (client_key(None), client_key(summary.client))
    )
