"""The checks' false alarms, what they find, and their speed.

usage: python -m benchmarks.checks [--sample]    With --sample, it lists findings to read.
"""

import csv
import json
import lzma
import random
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial

from benchmarks import planted_faults
from benchmarks.harness import SHARED, fresh_home, percentile, report, run
from benchmarks.planted_faults import Spoiled
from workbench.checks.checker import Checker
from workbench.checks.finding import Kind
from workbench.checks.table import RULES_BY_NAME
from workbench.morphology.transliteration import to_arabic
from workbench.text.languages import LanguagePair
from workbench.text.script import bare
from workbench.text.tagged import TaggedText
from workbench.workspace import Workspace

Pairs = list[tuple[str, str]]

_DATA = SHARED / "data"
_ONE_LETTER = str.maketrans(to_arabic("><|&}Yp"), to_arabic("AAA''yh"))


def lines_of(name: str) -> list[str]:
    data = (_DATA / name).read_bytes()
    return (lzma.decompress(data) if name.endswith(".xz") else data).decode().rstrip("\n").split("\n")


def flores(system: str = "") -> Pairs:
    return list(zip(lines_of("systems/flores-dev.en"), lines_of(f"systems/flores-dev{system}.ar"), strict=True))


def bitext(name: str) -> Pairs:
    return [(row[0], row[1]) for line in lines_of(f"bitext/{name}.tsv.xz") if (row := line.split("\t"))]


def false_alarms(checker: Checker, name: str, pairs: Pairs, *, has_targets: bool = True) -> None:
    rules = [{finding.rule for finding in checker.check(*map(TaggedText, pair))} for pair in pairs]
    grammar = sum(any(RULES_BY_NAME[rule].kind is Kind.GRAMMAR for rule in found) for found in rules)
    limits = (10, 2) if has_targets else (None, None)
    report(f"{name}: segments with a finding", 100 * sum(map(bool, rules)) / len(pairs), "%", most=limits[0])
    report(f"{name}: segments with a grammar finding", 100 * grammar / len(pairs), "%", most=limits[1])
    print("   ", dict(Counter(rule for found in rules for rule in found).most_common()))


def planted(checker: Checker, name: str, pairs: Pairs, spoil: Callable[..., Iterable[Spoiled]], least: int) -> None:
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


def learners_errors(checker: Checker) -> None:
    """A word is an error of this kind if its correction differs from it only in hamza, ta marbuta or ya.

    A word that has other faults as well counts for nothing, whether or not it is flagged.
    """
    rows = csv.reader(
        lines_of("morphology/zaebuc/AR-all.alignment-FINAL.tsv.xz")[1:], delimiter="\t", quoting=csv.QUOTE_NONE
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


def speed(checker: Checker, pairs: Pairs) -> None:
    """Every word is new to the checker at first, as in a job that has just been opened."""
    checker.check(*map(TaggedText, pairs[0]))
    times = []
    for pair in pairs[1:1000]:
        start = time.process_time()
        checker.check(*map(TaggedText, pair))
        times.append(1000 * (time.process_time() - start))
    report("One segment, median", percentile(times, 50), "ms", most=20)
    report("One segment, 99th percentile", percentile(times, 99), "ms", most=20)
    long = [pair for pair in bitext("open-bitext") if len(pair[0].split()) >= 12]
    job = [*pairs, *random.Random(1).sample(long, 10_000 - len(pairs))]
    done = run("check", "-", "--json", text="".join(f"{source}\t{target}\n" for source, target in job))
    assert len([json.loads(line) for line in done.output.splitlines()]) == len(job)
    words = sum(len(source.split()) for source, _ in job)
    report(f"workbench check, 10,000 segments of {words:,} words", done.seconds, "s", most=30)
    report("    its CPU time", done.cpu_seconds, "s", most=30)
    report("    its peak memory", done.peak_mb, "MB")


def sample(checker: Checker, pairs: Pairs) -> None:
    found = [(pair, finding) for pair in pairs for finding in checker.check(*map(TaggedText, pair))]
    for (source, target), finding in random.Random(1).sample(found, 60):
        print(f"{finding.rule}: {finding.message}\n    {source}\n    {target}")


def main() -> None:
    with fresh_home() as home, closing(Workspace(home)) as workspace:
        checker = workspace.checker(LanguagePair(), None)
        sets = {"FLORES dev": flores(), "TICO-19 test": bitext("tico19-test")}
        pairs = [pair for each in sets.values() for pair in each]
        if "--sample" in sys.argv:
            sample(checker, pairs)
            return
        speed(checker, pairs)
        for name, each in sets.items():
            false_alarms(checker, name, each)
        for system in ("google", "opusmt"):
            false_alarms(checker, f"FLORES dev by {system}", flores(f".{system}"), has_targets=False)
        english = workspace.checker(LanguagePair().reversed(), None)
        false_alarms(english, "FLORES dev into English", [pair[::-1] for pair in sets["FLORES dev"]])
        for spoil in (planted_faults.numbers, planted_faults.codes, planted_faults.punctuation):
            planted(checker, spoil.__name__, pairs, partial(spoil, chance=random.Random(2)), 95)
        planted(checker, "agreement", pairs, partial(planted_faults.agreement, morphology=workspace.morphology), 75)
        learners_errors(checker)


if __name__ == "__main__":
    main()
