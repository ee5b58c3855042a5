"""One job as a TMX file, for a client who asks for the memory of this work and no other."""

from pathlib import Path

from workbench.errors import UserError
from workbench.jobs.job import Job
from workbench.memory.exchange.tmx_writer import write_tmx
from workbench.memory.units import Unit, trimmed
from workbench.progress import Progress


def write_job_tmx(job: Job, destination: Path, progress: Progress) -> int:
    """Its confirmed segments, each different one once. Drafts, comments and the engine's output stay private."""
    job.refuse_original(destination)
    units = {
        Unit(
            trimmed(each.source),
            trimmed(each.target),
            job.languages,
            job.context(each),
            origin=job.file_names[each.key.file],
        ): None
        for each in job.segments
        if each.state.is_confirmed and each.source.text.strip() and each.target.text.strip()
    }
    if not units:
        raise UserError("No segment of the job is confirmed yet, so there is nothing to write.")
    return write_tmx(destination, units, len(units), progress)
