"""Finding the job that holds an earlier version of a new document, which clients send under another name."""

from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from workbench.clients import client_key
from workbench.errors import UserError
from workbench.jobs.job import Job
from workbench.jobs.jobs import Jobs, JobSummary
from workbench.jobs.revision import Revision, revise
from workbench.jobs.store import JobStore

_MOST_JOBS = 40
# In characters. Two short texts that share a sentence are no versions of each other.
_LEAST_SHARED, _LEAST_SHARE = 300, 0.25


@dataclass(frozen=True)
class EarlierVersion:
    summary: JobSummary
    shared: int
    """How many of the new job's segments it has too."""


def earlier_version(jobs: Jobs, path: Path) -> EarlierVersion | None:
    """Of the recent jobs with work in them, the one that has most of this job's text."""
    recent = jobs.recent()
    rivals = [other for job in recent if job.path == path for other in recent if _may_precede(other, job)]
    sources = _sources(path) if rivals else []
    best, most = None, max(_LEAST_SHARED, _LEAST_SHARE * sum(map(len, sources)))
    for summary in rivals[:_MOST_JOBS]:
        with suppress(UserError):
            shared = list(filter(set(_sources(summary.path)).__contains__, sources))
            if (size := sum(map(len, shared))) > most:
                best, most = EarlierVersion(summary, len(shared)), size
    return best


def reuse(job: Job, earlier: EarlierVersion) -> Revision:
    """Give the job the earlier one's client, and its work wherever the text is the same. That job stays as it is."""
    # Drafts made without the client's memory and terms are made again.
    segments = [segment.emptied() if segment.is_untouched else segment for segment in job.segments]
    with closing(JobStore(earlier.summary.path)) as store:
        revision = revise(store.segments(), segments)
    job.configure(memory=earlier.summary.client)
    job.save(revision.segments, [segment.key for segment in segments])
    return revision


def _sources(path: Path) -> list[str]:
    with closing(JobStore(path)) as store:
        return store.sources()


def _may_precede(summary: JobSummary, job: JobSummary) -> bool:
    """A job that has a client draws on no other client's work."""
    return (
        summary.path != job.path
        and summary.languages == job.languages
        and summary.tally.done_words > 0
        and client_key(job.client) in (client_key(None), client_key(summary.client))
    )
