"""Drafts from the translator's own words: real fuzzy matches, an imported memory, clauses, and a post-editor.

`--count` high matches, and a third as many low ones, are measured each way, after `--skip` shuffled pairs. The
post-editor does `--segments` of the manuals. `--lines` of TICO-19 and of FLORES are used.
"""

import csv
import random
import time
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace

from sacrebleu import CHRF

from benchmarks.corpora import DIRECTIONS, FIRST_MEASURED, Pairs, facing, flores, manuals, rows, tico
from benchmarks.harness import command_line, fresh_home, report, run
from benchmarks.post_editor import post_edit
from workbench.checks.table import RULES_BY_NAME
from workbench.jobs.drafting import Drafter
from workbench.jobs.filling import Fill, Filling
from workbench.jobs.segment import FROM_REPAIR, Key, Segment
from workbench.memory.match import EXACT, HIGH, Match
from workbench.memory.memory import Memory
from workbench.service.workspace import Workspace
from workbench.text.clauses import clause_spans
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

_MUCH = 10


@dataclass(frozen=True)
class Found:
    source: str
    reference: str
    match: Match


def remember(workspace: Workspace, pairs: Pairs, client: str = "manuals") -> Memory:
    table = workspace.home.root / f"{client}.csv"
    with table.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("en", "ar"), *pairs])
    memory = workspace.memories.create(client)
    memory.import_file(table, DIRECTIONS[0])
    return memory


def fuzzy_matches(memory: Memory, pairs: Pairs, languages: LanguagePair, count: int) -> tuple[list[Found], list[Found]]:
    """The first so many pairs whose best match is of 75-99%, and a third as many of 50-74%."""
    bands: tuple[list[Found], list[Found]] = [], []
    for source, reference in facing(pairs, languages):
        for match in memory.search(TaggedText(source), languages, limit=1):
            if match.score < EXACT:
                bands[match.score < HIGH].append(Found(source, reference, match))
        if min(map(len, bands)) >= count:
            break
    return bands[0][:count], bands[1][: count // 3]


def matches(workspace: Workspace, options: Namespace) -> None:
    """The drafts are those of `translate`, with no tuned model. A match that stays in doubt gets the engine's."""
    memory = remember(workspace, manuals(lambda document: document < FIRST_MEASURED))
    pairs = manuals(lambda document: document >= FIRST_MEASURED)
    random.Random(7).shuffle(pairs)
    del pairs[: options.skip]
    for languages in DIRECTIONS:
        drafter = replace(workspace.drafter(languages, memory.name, None), adaptation=None, keeps_doubtful=False)
        for band, found in zip(
            ("75-99%", "50-74%"), fuzzy_matches(memory, pairs, languages, options.count), strict=True
        ):
            _report_band(f"{languages}, {len(found)} matches of {band}", drafter, found, is_high=band == "75-99%")


def _report_band(name: str, drafter: Drafter, found: Sequence[Found], *, is_high: bool) -> None:
    segments = [Segment(Key(0, at, 0), TaggedText(each.source)) for at, each in enumerate(found)]
    references, stored = [each.reference for each in found], [each.match.target.text for each in found]
    start = time.process_time()
    made = drafter.drafted(segments)
    seconds, drafts = time.process_time() - start, [draft.target.text for draft in made]
    gains = [
        _chrf([new], [own]) - _chrf([old], [own]) for new, old, own in zip(drafts, stored, references, strict=True)
    ]
    ours, theirs = _chrf(drafts, references), _chrf(stored, references)
    machine = _chrf([draft.target.text for draft in drafter.translated(segments)], references)
    report(f"{name}: chrF above their {theirs:.1f}", ours - theirs, least=5 if is_high else 0)
    report(f"  above the engine's {machine:.1f}", ours - machine, least=0)
    report(
        f"  {_MUCH} or more below the match",
        _share([gain <= -_MUCH for gain in gains]),
        "%",
        most=3 if is_high else None,
    )
    report(f"  {_MUCH} or more above it", _share([gain >= _MUCH for gain in gains]), "%")
    report("  repaired", _share([draft.origin == FROM_REPAIR for draft in made]), "%")
    report("  CPU time for each", 1000 * seconds / len(found), "ms")
    if is_high:
        alone = replace(drafter, own_filling=Filling.of(Fill.MEMORY), keeps_doubtful=True).drafted(segments)
        texts = [draft.target.text or old for draft, old in zip(alone, stored, strict=True)]
        report("  with machine translation off, chrF above theirs", _chrf(texts, references) - theirs)


def imported(workspace: Workspace, options: Namespace) -> None:
    """Through the commands, as a user would."""
    pairs = tico()[: options.lines]
    remember(workspace, pairs[::2], "tico")
    sources, references = zip(*pairs[1::2], strict=True)
    before, after = (
        _chrf(
            run("translate", "-", *client, text="".join(f"{each}\n" for each in sources)).output.splitlines(),
            references,
        )
        for client in ((), ("--memory", "tico"))
    )
    report(f"TICO-19, {len(sources)} even lines: chrF above {before:.1f}, with the odd ones", after - before, least=2)


def omissions(workspace: Workspace, options: Namespace) -> None:
    """Professional translations as they are, and with one of their clauses taken out."""
    pairs, chance = [*tico()[: options.lines], *flores()[: options.lines]], random.Random(7)
    for languages in DIRECTIONS:
        checker = workspace.checker(languages, None, RULES_BY_NAME.keys() - {"omission"})
        whole, cut = facing(pairs, languages), []
        for source, target in whole:
            if len(spans := clause_spans(target, languages.target)) > 1:
                start, end = chance.choice(spans)
                cut.append((source, (target[:start] + target[end:]).strip()))
        flagged = [
            _share([bool(checker.check(TaggedText(source), TaggedText(target))) for source, target in own])
            for own in (whole, cut)
        ]
        report(
            f"{languages}: of {len(whole)} professional segments, flagged for an omission", flagged[0], "%", most=0.5
        )
        report(f"  of {len(cut)} with a clause taken out", flagged[1], "%")


def editing(workspace: Workspace, options: Namespace) -> None:
    """From an empty memory, through the measure-only documents in order, with their repetitions."""
    table = (row for row in rows("bitext/business-manuals.tsv.xz") if int(row[2]) >= FIRST_MEASURED)
    post_edit(workspace, "The manuals", [(row[0], row[1]) for row in table][: options.segments], target=20)


def _chrf(texts: Sequence[str], references: Sequence[str]) -> float:
    return CHRF().corpus_score(texts, [references]).score


def _share(cases: Sequence[bool]) -> float:
    return 100 * sum(cases) / len(cases)


def main() -> None:
    options = command_line(matches, imported, omissions, editing, count=500, skip=0, lines=2100, segments=3000)
    with fresh_home() as home, closing(Workspace(home)) as workspace:
        for part in options.parts:
            part(workspace, options)


if __name__ == "__main__":
    main()
