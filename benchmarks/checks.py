"""The checks' speed, their false alarms, and what they find. `--sample N` lists N findings to read instead."""

import csv
import json
import random
import time
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial

from benchmarks import planted_faults
from benchmarks.corpora import DIRECTIONS, OPEN_BITEXT, Pairs, bitext, facing, flores, lines, tico, unseen_sets
from benchmarks.harness import command_line, fresh_home, milliseconds_each, percentile, report, run
from benchmarks.planted_faults import Spoiled
from workbench.checks.checker import Checker
from workbench.checks.finding import Kind
from workbench.checks.table import RULES_BY_NAME
from workbench.service.workspace import Workspace
from workbench.text.buckwalter import to_arabic
from workbench.text.languages import LanguagePair
from workbench.text.script import bare
from workbench.text.tagged import TaggedText

_ONE_LETTER = str.maketrans(to_arabic("><|&}Yp"), to_arabic("AAA''yh"))


def _count_findings(checker: Checker, name: str, pairs: Pairs, *, has_targets: bool = True) -> None:
    rules = [{finding.rule for finding in checker.check(*map(TaggedText, pair))} for pair in pairs]
    grammar = sum(any(RULES_BY_NAME[rule].kind is Kind.GRAMMAR for rule in found) for found in rules)
    limits = (6, 1) if has_targets else (None, None)
    report(f"{name}: segments with a finding", 100 * sum(map(bool, rules)) / len(pairs), "%", most=limits[0])
    report(f"{name}: segments with a grammar finding", 100 * grammar / len(pairs), "%", most=limits[1])
    print("   ", dict(Counter(rule for found in rules for rule in found).most_common()))


def _plant(checker: Checker, name: str, pairs: Pairs, spoil: Callable[..., Iterable[Spoiled]], least: int) -> None:
    """One fault a segment, drawn from all that it could have. It is found if some rule has more to say than before."""
    chance = random.Random(1)
    tried: Counter[str] = Counter()
    found: Counter[str] = Counter()
    for pair in pairs:
        if faults := list(spoil(*pair)):
            kind, source, target = chance.choice(faults)
            before = Counter(finding.rule for finding in checker.check(*map(TaggedText, pair)))
            after = Counter(finding.rule for finding in checker.check(source, target))
            tried[kind] += 1
            found[kind] += bool((after - before).keys() - {"spacing"} if "number" in kind else after - before)
    report(f"Planted {name} faults found, of {tried.total()}", 100 * found.total() / tried.total(), "%", least=least)
    print("   ", {kind: f"{found[kind]}/{times}" for kind, times in tried.items()})


def false_alarms(workspace: Workspace) -> None:
    arabic, english = (workspace.checker(languages, None) for languages in DIRECTIONS)
    for name, pairs in unseen_sets().items():
        _count_findings(arabic, name, pairs)
    for system in ("google", "opusmt"):
        _count_findings(arabic, f"FLORES by {system}", flores(system), has_targets=False)
    _count_findings(english, "FLORES into English", facing(flores(), DIRECTIONS[1]))


def planted(workspace: Workspace) -> None:
    checker, pairs = workspace.checker(LanguagePair(), None), flores() + tico()
    for spoil in (planted_faults.numbers, planted_faults.codes, planted_faults.punctuation):
        _plant(checker, spoil.__name__, pairs, partial(spoil, chance=random.Random(2)), 95)
    _plant(checker, "agreement", pairs, partial(planted_faults.agreement, morphology=workspace.morphology), 80)


def typos(workspace: Workspace) -> None:
    """Many slips make another word, most of all in Arabic, so that no rule can find them."""
    for languages, least in zip(DIRECTIONS, (55, 85), strict=True):
        checker, pairs = workspace.checker(languages, None), facing((flores() + tico())[::3], languages)
        _plant(
            checker,
            f"{languages.target} spelling",
            pairs,
            partial(planted_faults.typos, chance=random.Random(2)),
            least,
        )


def learners_errors(workspace: Workspace) -> None:
    """A word is an error of this kind if its correction differs from it only in hamza, ta marbuta or ya.

    A word that has other faults as well counts for nothing, whether or not it is flagged.
    """
    checker = workspace.checker(LanguagePair(), None)
    _, *rows = csv.reader(
        lines("morphology/zaebuc/AR-all.alignment-FINAL.tsv.xz"), delimiter="\t", quoting=csv.QUOTE_NONE
    )
    essays: dict[str, list[tuple[str, str]]] = {}
    for essay, raw, corrected, _ in rows:
        essays.setdefault(essay, []).extend([(raw, corrected)] if raw else [])
    tally: Counter[tuple[bool, bool]] = Counter()
    for words in essays.values():
        findings = checker.check(TaggedText(), TaggedText(" ".join(raw for raw, _ in words)))
        starts, start = {finding.start for finding in findings if finding.rule == "orthography"}, 0
        for raw, corrected in words:
            is_flagged = not starts.isdisjoint(range(start, start + len(raw)))
            written, meant = ("".join(filter(str.isalpha, bare(word))) for word in (raw, corrected))
            if written.translate(_ONE_LETTER) == meant.translate(_ONE_LETTER):
                tally[written != meant, is_flagged] += 1
            start += len(raw) + 1
    hits = tally[True, True]
    report("ZAEBUC hamza, ta marbuta and ya: precision", 100 * hits / (hits + tally[False, True]), "%", least=95)
    report(f"ZAEBUC: recall, of {hits + tally[True, False]}", 100 * hits / (hits + tally[True, False]), "%", least=80)


def speed(workspace: Workspace) -> None:
    """Every word is new to the checker at first, as in a job that has just been opened."""
    checker, pairs = workspace.checker(LanguagePair(), None), flores() + tico()
    _, *times = milliseconds_each(lambda pair: checker.check(*map(TaggedText, pair)), pairs[:1000], time.process_time)
    report("One segment, median", percentile(times, 50), "ms", most=20)
    report("One segment, 99th percentile", percentile(times, 99), "ms", most=20)
    long = [pair for pair in bitext(OPEN_BITEXT) if len(pair[0].split()) >= 12]
    job = [*pairs, *random.Random(1).sample(long, 10_000 - len(pairs))]
    done = run("check", "-", "--json", text="".join(f"{source}\t{target}\n" for source, target in job))
    assert len([json.loads(line) for line in done.output.splitlines()]) == len(job)
    words = sum(len(source.split()) for source, _ in job)
    report(f"workbench check, 10,000 segments of {words:,} words", done.seconds, "s", most=30)
    report("    its CPU time", done.cpu_seconds, "s", most=30)


def sample(workspace: Workspace, count: int) -> None:
    checker, pairs = workspace.checker(LanguagePair(), None), flores() + tico()
    found = [(pair, finding) for pair in pairs for finding in checker.check(*map(TaggedText, pair))]
    for (source, target), finding in random.Random(1).sample(found, count):
        print(f"{finding.rule}: {finding.message}\n    {source}\n    {target}")


def main() -> None:
    options = command_line(speed, false_alarms, planted, typos, learners_errors, sample=0)
    with fresh_home() as home, closing(Workspace(home)) as workspace:
        for part in [partial(sample, count=options.sample)] if options.sample else options.parts:
            part(workspace)


if __name__ == "__main__":
    main()
