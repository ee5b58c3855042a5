"""Jobs' effort logs laid beside their segments. It only reads, so the jobs may be open in a window."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing
from datetime import date
from itertools import takewhile
from typing import TYPE_CHECKING

from workbench.clients import client_key
from workbench.evaluation.effort.edits import EditClassifier, EditKind
from workbench.evaluation.effort.log import Spent, Spot, read_log
from workbench.evaluation.effort.summary import Effort, Origin, Start, Total, Work
from workbench.evaluation.metrics import count_edits
from workbench.evaluation.trial import MAX_LINE_WORDS
from workbench.jobs.effort import log_path, marks_of, spot_of
from workbench.jobs.segment import FROM_FILE, FROM_MEMORY, FROM_REPETITION, FROM_REVIEWER, Key, Segment
from workbench.jobs.store import JobStore
from workbench.jobs.summary import JobSummary
from workbench.progress import Progress, unreported
from workbench.text.script import without_marks
from workbench.text.words import count_words, token_texts

if TYPE_CHECKING:
    from workbench.morphology.analysis import Morphology

_STARTS = {"": Start.SCRATCH, FROM_FILE: Start.FILE, FROM_MEMORY: Start.MATCH, FROM_REPETITION: Start.MATCH}


def jobs_of_client(jobs: Sequence[JobSummary], name: str | None) -> list[JobSummary]:
    return [job for job in jobs if client_key(job.client) == client_key(name)]


def effort_of(
    jobs: Sequence[JobSummary],
    morphology: Callable[[], Morphology],
    since: date = date.min,
    progress: Progress = unreported,
) -> Effort:
    effort, classifier = Effort(), EditClassifier(morphology)
    jobs = [job for job in jobs if date.fromtimestamp(job.changed) >= since and job.path.exists()]
    done, total = 0, sum(job.tally.segments for job in jobs)
    for job in jobs:
        with closing(JobStore(job.path)) as store:
            segments, log = store.segments(), read_log(log_path(job.path))
            for _, day, spent in log:
                if day >= since:
                    effort.seconds[day] += spent.seconds
                    effort.keystrokes += spent.keystrokes
            sittings = _sittings(segments, log)
            for segment in segments:
                done += 1
                own, marks = sittings.get(segment.key, []), marks_of(segment)
                if not marks and not segment.state.is_confirmed:
                    continue
                progress(done, total)
                origin, draft, target = _history(store, segment)
                effort.marks[origin] += marks
                effort.target_words[origin] += count_words(target)
                confirmed_on = next((day for day, spent in own if spent.confirmed), None)
                if confirmed_on and confirmed_on >= since and segment.state.is_confirmed:
                    words = count_words(segment.source.text)
                    seconds, keystrokes = sum(each.seconds for _, each in own), sum(each.keystrokes for _, each in own)
                    cost = Total(1, words, seconds, keystrokes, *_edits(draft, target, classifier))
                    effort.works.append(Work(job.name, confirmed_on, origin, cost))
    return effort


def _sittings(segments: Sequence[Segment], log: list[tuple[Spot, date, Spent]]) -> dict[Key, list[tuple[date, Spent]]]:
    """The log's rows by the segments that they belong to now, after any splits, merges and revisions."""
    spots = list(map(spot_of, segments)) if log else []
    by_source: dict[tuple[int, int], list[Spot]] = defaultdict(list)
    for spot in spots:
        by_source[spot.file, spot.checksum].append(spot)
    unmoved, sittings = set(spots), defaultdict(list)
    for spot, day, spent in log:
        if spot in unmoved:
            now = spot
        elif namesakes := by_source.get((spot.file, spot.checksum)):
            now = min(namesakes, key=lambda other: abs(other.passage - spot.passage))
        else:
            now = spots[max(0, bisect_right(spots, spot[:3], key=lambda other: other[:3]) - 1)]
            # Whatever stands there now is not what was confirmed.
            spent.confirmed = False
        sittings[Key(*now[:3])].append((day, spent))
    return sittings


def _history(store: JobStore, segment: Segment) -> tuple[Origin, str, str]:
    """Where the draft came from, the draft, and what the translator made of it before any outside reviewer did."""
    name, target = segment.origin, segment.target.text
    versions = store.history(segment.key)[::-1] if name in (*_STARTS, FROM_REVIEWER) and name else []
    if name == FROM_REVIEWER and (versions := [version for version in versions if version.origin != FROM_REVIEWER]):
        name, target = versions[0].origin, versions[0].target.text
    if name not in (*_STARTS, FROM_REVIEWER):
        return Origin(Start.ENGINE, name), segment.machine.text if segment.machine else "", target
    origin = Origin(_STARTS.get(name, Start.FILE))
    own = list(takewhile(lambda version: version.origin == name, versions))
    return origin, own[-1].target.text if own and name else "", target


def _edits(draft: str, target: str, classifier: EditClassifier) -> tuple[int, int, Counter[EditKind]]:
    before, after = (token_texts(without_marks(text)) for text in (draft, target))
    if not before or max(len(before), len(after)) > MAX_LINE_WORDS:
        return 0, 0, Counter()
    return count_edits(before, after), len(after), classifier.classify(draft, target)
