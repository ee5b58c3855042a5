"""Adaptation: a simulated post-editor on TICO-19, an unrelated memory on FLORES, and how soon a correction acts.

`--first` takes only the first sentences of each set.
"""

import time
from contextlib import closing
from dataclasses import replace

from benchmarks.corpora import OPEN_BITEXT, Pairs, bitext, flores, tico
from benchmarks.harness import command_line, cpu_seconds, fresh_home, percentile, report
from benchmarks.post_editor import post_edit
from workbench.documents.document import State
from workbench.evaluation.metrics import Metric, measure
from workbench.jobs.segment import Key, Segment
from workbench.progress import unreported
from workbench.service.workspace import Workspace
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText
from workbench.text.words import word_texts

_LANGUAGES = LanguagePair("en", "ar")
_UNRELATED_UNITS = 5_000


def untuned(workspace: Workspace, pairs: Pairs) -> None:
    """As with tuning switched off, or with a model too large to be tuned unasked."""
    editing(workspace, pairs, is_tuning=False)


def editing(workspace: Workspace, pairs: Pairs, *, is_tuning: bool = True) -> None:
    post_edit(workspace, "TICO-19", pairs, target=8 if is_tuning else None, is_tuning=is_tuning)


def unrelated(workspace: Workspace, pairs: Pairs) -> None:
    """The memory is of a learning platform's interface."""
    memory = workspace.memories.create("unrelated")
    with memory.store.writing():
        for source, target in bitext(OPEN_BITEXT, "openedx")[:_UNRELATED_UNITS]:
            memory.confirm(TaggedText(source), TaggedText(target), _LANGUAGES)
    workspace.learning.train(memory.name, _LANGUAGES)
    report("Tuning on the newest units", cpu_seconds(lambda: workspace.tuning.tune(memory.name, _LANGUAGES)), "CPU s")
    drafter, systems, seconds = workspace.drafter(_LANGUAGES, memory.name, None), [], []
    for each in (replace(drafter, adaptation=None), drafter):
        # An engine remembers its searches.
        workspace.engines.close()
        start = time.process_time()
        drafts = each.translated([_segment(at, source) for at, (source, _) in enumerate(pairs)])
        systems.append([draft.target.text for draft in drafts])
        seconds.append(time.process_time() - start)
    before, after = measure(Metric.CHRF, systems, [[reference for _, reference in pairs]])
    name = f"FLORES dev, {len(pairs)} sentences"
    report(f"{name}: chrF above the fixed model's {before.score:.2f}", after.score - before.score, least=0)
    report(f"{name}: drafts changed", sum(map(str.__ne__, *systems)) / len(pairs) * 100, "%")
    report(f"{name}: CPU time beside the fixed model's", seconds[1] / seconds[0], "times")


def speed(workspace: Workspace, pairs: Pairs) -> None:
    """From a confirmation to the next segment's new draft, which was last adapted while this one was edited."""
    memory, readapter = workspace.memories.create("speed"), workspace.readapt
    drafter, waits, costs = workspace.drafter(_LANGUAGES, memory.name, None), [], []
    segments = drafter.translated([_segment(at, source) for at, (source, _) in enumerate(pairs)])
    for segment, following, (_, reference) in zip(segments, segments[1:], pairs, strict=False):
        if workspace.tuning.is_due(memory.name, _LANGUAGES, None):
            workspace.tuning.tune(memory.name, _LANGUAGES)
        readapter(drafter, following, unreported)
        start, cpu_start = time.perf_counter(), time.process_time()
        memory.confirm(segment.source, TaggedText(reference), _LANGUAGES, machine=segment.machine)
        readapter(drafter, following, unreported)
        waits.append((time.perf_counter() - start) * 1e3)
        costs.append((time.process_time() - cpu_start) * 1e3)
    words = sum(len(word_texts(source)) for source, _ in pairs) / len(pairs)
    for percent in (50, 95):
        name = f"A confirmation to the next draft ({words:.0f} words), p{percent}"
        report(name, percentile(waits, percent), "ms", most=200)
        report(f"{name}, CPU time", percentile(costs, percent), "ms")


def _segment(at: int, source: str) -> Segment:
    return Segment(Key(0, at, 0), TaggedText(source), state=State.NEW)


def main() -> None:
    options = command_line(editing, untuned, unrelated, speed, first=0)
    data = {editing: tico(), untuned: tico(), unrelated: flores(), speed: tico()[1000:1100]}
    with fresh_home() as home, closing(Workspace(home)) as workspace:
        for part in options.parts:
            part(workspace, data[part][: options.first or None])


if __name__ == "__main__":
    main()
