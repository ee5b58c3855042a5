"""Names: what the check flags in professional translations and in spoiled ones, and what masking does to drafts."""

import random
from collections import Counter
from contextlib import closing
from itertools import product
from unittest.mock import patch

from sacrebleu import corpus_chrf

from benchmarks.corpora import DIRECTIONS, facing, unseen_sets
from benchmarks.harness import command_line, cpu_seconds, fresh_home, report
from workbench.drafting import maskers
from workbench.drafting.drafts import machine_translations
from workbench.drafting.names import name_masks
from workbench.facts.names.comparing import lost_names, renderings
from workbench.facts.names.reading import names_in
from workbench.facts.names.writing import written
from workbench.service.workspace import Workspace
from workbench.shipped import resource_rows


def checking(_: int) -> None:
    """Only names that were found, and that the professional wrote out once, are spoiled."""
    chance = random.Random(0)
    for (title, pairs), languages in product(unseen_sets().items(), DIRECTIONS):
        pairs = facing(pairs, languages)  # noqa: PLW2901
        flagged = sum(bool(lost_names(*pair, languages)) for pair in pairs)
        report(f"{title} {languages}: professional segments flagged", 100 * flagged / len(pairs), "%")
        every = [name for source, _ in pairs for name in names_in(source, languages.source)]
        tried, found = Counter[str](), Counter[str]()
        for source, target in pairs:
            for each in renderings(source, target, languages):
                if each.is_right and each.span and target.count(target[slice(*each.span)]) == 1:
                    others = [one for one in every if one.bearer is each.name.bearer and one.text != each.name.text]
                    for fault, text in (("lost", ""), ("changed", written(chance.choice(others or every)))):
                        spoiled = target[: each.span[0]] + text + target[each.span[1] :]
                        tried[fault] += 1
                        found[fault] += each.name in lost_names(source, spoiled, languages)
        for fault, count in tried.items():
            report(f"{title} {languages}: of {count} names {fault}, found", 100 * found[fault] / count, "%")


def drafting(every: int) -> None:
    """On the sentences that have names: the others are drafted alike either way."""
    for (title, pairs), languages in product(unseen_sets().items(), DIRECTIONS):
        named = [pair for pair in facing(pairs, languages) if names_in(pair[0], languages.source)]
        report(f"{title} {languages}: sentences with names", 100 * len(named) / len(pairs), "%")
        sources, references = (list(side) for side in zip(*named[::every], strict=True))
        for way in ("without", "with"):
            table = tuple(each for each in maskers.MASKERS if way == "with" or each is not name_masks)
            with fresh_home() as home, closing(Workspace(home)) as workspace, patch.object(maskers, "MASKERS", table):
                engine, drafts = workspace.engines.engine(languages), []
                engine.translate(["."], languages)
                spent = cpu_seconds(lambda: drafts.extend(machine_translations(engine, sources, languages)))  # noqa: B023
            report(f"{title} {languages}, {way} masks: chrF", corpus_chrf(drafts, [references]).score)
            report(f"{title} {languages}, {way} masks: time", spent, "CPU s")


def growth(_: int) -> None:
    """One segment that lists ever more people, read and compared with a translation that has lost the last."""
    rows = [row for row in resource_rows("names/arab.tsv") if "*" not in row[1]]
    men, families = ([(name, latin.split(",")[0]) for kind, name, latin in rows if kind == own] for own in "m-")
    people = random.Random(0).sample(list(product(men, families)), 505)

    def seconds(some: list[tuple[tuple[str, str], tuple[str, str]]]) -> float:
        source = "\N{ARABIC COMMA} ".join(f"{man[0]} {family[0]}" for man, family in some)
        target = ", ".join(f"{man[1]} {family[1]}" for man, family in some[:-1])
        return cpu_seconds(lambda: lost_names(source, target, DIRECTIONS[1]))

    _, few, many = seconds(people[:5]), seconds(people[5:55]), seconds(people[5:])
    report("Comparing 500 names in a segment, against 50", many / few, "times", most=15)


def main() -> None:
    options = command_line(checking, drafting, growth, every=1)
    for part in options.parts:
        part(options.every)


if __name__ == "__main__":
    main()
