"""A simulated post-editor: each sentence is drafted as the window would, and then its reference is confirmed."""

import time
from collections.abc import Sequence
from dataclasses import replace

from benchmarks.corpora import DIRECTIONS, Pairs
from benchmarks.harness import report
from workbench.drafting.drafts import machine_translations
from workbench.evaluation.metrics import Metric, measure
from workbench.jobs.segment import FROM_MEMORY, FROM_REPAIR, Key, Segment
from workbench.learning.adaptation.adaptation import Adaptation
from workbench.learning.adaptation.adapter import STAGES
from workbench.service.workspace import Workspace
from workbench.text.tagged import TaggedText

_LANGUAGES = DIRECTIONS[0]
_PARTS = ("repaired matches", "the tuned model", "the memory's phrases", "learned replacements")


class _Noting:
    """The workspace's adaptation, which keeps the stages of the last draft."""

    def __init__(self, adaptation: Adaptation) -> None:
        self.of, self.engine = adaptation.of, adaptation.engine
        self.stages: Sequence[str] = []

    def adapted(self, client, languages, engine, sources, drafts, progress) -> Sequence[str]:
        adapter = self.of(client, languages)
        staged = adapter.stages(engine, sources, drafts) if adapter else [[draft] * STAGES for draft in drafts]
        self.stages = staged[0] if len(staged) == 1 else []
        return [stages[-1] for stages in staged]


def post_edit(workspace: Workspace, name: str, pairs: Pairs, *, target: float | None, is_tuning: bool = True) -> None:
    """The baseline has exact matches and the fixed model. Each means of learning is added to those before it."""
    memory, learning = workspace.memories.create(f"{name} {is_tuning}"), workspace.learning
    workspace.tuning.switch(memory.name, is_tuning)
    drafter, engine = workspace.drafter(_LANGUAGES, memory.name, None), workspace.engines.engine(_LANGUAGES)
    sources = [source for source, _ in pairs]
    outputs = dict(zip(sources, machine_translations(engine, sources, _LANGUAGES), strict=True))
    noting = _Noting(workspace.adaptation)
    rows, start = [], time.process_time()
    for at, (source, reference) in enumerate(pairs):
        segment, noting.stages = Segment(Key(0, at, 0), TaggedText(source)), []
        [draft] = replace(drafter, adaptation=noting).drafts([(segment, "")])
        earlier = [] if draft.origin == FROM_MEMORY else [outputs[source]]
        if earlier and draft.origin != FROM_REPAIR:
            earlier += [outputs[source], *noting.stages[:-1]]
        # Every system is given the steps that follow adaptation, such as the client's style.
        given = (replace(drafter, adaptation=None, translate=lambda *_, text=text: [text]) for text in earlier)
        texts = [each.translated([segment])[0].target.text for each in given]
        rows.append([*texts, *[draft.target.text] * (len(_PARTS) + 1 - len(texts))])
        # The window tunes while this segment is being edited, too late for its own draft.
        if workspace.tuning.is_due(memory.name, _LANGUAGES, None):
            workspace.tuning.tune(memory.name, _LANGUAGES)
        memory.confirm(segment.source, TaggedText(reference), _LANGUAGES, machine=draft.machine)
        if learning.cache(memory.name, _LANGUAGES).is_behind():
            learning.train(memory.name, _LANGUAGES)
    report(f"{name}: CPU time for each segment, with learning", (time.process_time() - start) / len(pairs) * 1e3, "ms")
    _report_parts(name, list(zip(*rows, strict=True)), [reference for _, reference in pairs], target)


def _report_parts(name: str, systems: list[tuple[str, ...]], references: list[str], target: float | None) -> None:
    rates = measure(Metric.TER, systems, [references])
    fixed, whole = rates[0].score, rates[-1].score
    report(f"{name}, {len(references)} segments: TER of exact matches and the fixed model", fixed)
    for part, before, after in zip(_PARTS, rates, rates[1:], strict=False):
        changes = after.segment_scores - before.segment_scores
        counts = f"{(changes < 0).sum()} segments better, {(changes > 0).sum()} worse"
        report(f"  lowered by {part} ({counts})", (before.score - after.score) / fixed * 100, "%")
    report(f"{name}: TER of the drafts ({whole:.2f}) is lower by", (1 - whole / fixed) * 100, "%", least=target)
    before, after = measure(Metric.CHRF, [systems[0], systems[-1]], [references])
    report(f"{name}: chrF above their {before.score:.2f}", after.score - before.score)
