"""Bringing a job up to date with what is now read from its files: list labels, boxes and limits of length."""

from contextlib import suppress
from dataclasses import replace
from pathlib import PurePath

from workbench.errors import UserError
from workbench.jobs.job import Job
from workbench.jobs.segment import Segment
from workbench.jobs.segmenting import segments_of

READING = {"reading": 2}
"""The setting of a job whose files were read as they are now. A new kind of passage goes last in its file."""
_CHANGED = (".od", ".ot", ".doc", ".dot", ".pp", ".potx", ".xlsx", ".xlsm", ".xltx", ".xlf", ".xliff", ".mqxl")


def is_outdated(job: Job) -> bool:
    is_concerned = any(PurePath(name).suffix.lower().startswith(_CHANGED) for name in job.file_names.values())
    return is_concerned and not READING.items() <= job.settings.items()


def bring_up_to_date(job: Job) -> None:
    """No translation changes. A file that cannot be read here stays as it is."""
    if not is_outdated(job):
        return
    changed: list[Segment] = []
    for number in job.file_names:
        with suppress(UserError):
            changed += _reread(job, number)
    when = job.settings["changed"]
    job.save(changed, also=lambda: job.configure(**READING, changed=when))


def _reread(job: Job, number: int) -> list[Segment]:
    file, old = job.store.file(number), job.file_segments(number)
    if not old or file.is_table:
        return []
    document, _ = file.read(job.languages.source, job.languages.target)
    passages, last = document.passages, old[-1].key.passage + old[-1].joined
    if last >= len(passages) or any(
        each.file_source.text not in passages[each.key.passage].source.text for each in old if not each.joined
    ):
        return []
    updated = (
        replace(each, room=passage.room, notes=tuple(dict.fromkeys(each.notes + passage.notes)))
        for each in old
        if (passage := passages[each.key.passage]).room or not set(passage.notes) <= set(each.notes)
    )
    added = segments_of(document, job.languages.source, number) if last + 1 < len(passages) else []
    return [*updated, *(each for each in added if each.key.passage > last)]
