"""`workbench learn`: what a memory teaches."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from workbench.cli.reports import Delivery, report_options
from workbench.cli.terminal import (
    PATH,
    Direction,
    json_option,
    language_options,
    memory_option,
    print_json,
    print_line,
    progress_bar,
    read_lines,
)
from workbench.errors import UserError
from workbench.morphology.schemes.scheme import Technique
from workbench.service.requests import learning
from workbench.service.workspace import Workspace

if TYPE_CHECKING:
    from workbench.learning.phrases.fragments import Fragment

_TECHNIQUES = click.Choice(Technique, case_sensitive=False)
_LONGEST_TEST_LINE = 100


@click.group("learn")
def command() -> None:
    """Learn a tuned model, a phrase engine, fragments, terms and the best scheme from a memory."""


@command.command()
@click.option("--scheme", metavar="NAME", help="Segment the Arabic so, from now on. At first it is D3.")
@click.option("--technique", type=_TECHNIQUES, help="At first it is mada.")
@click.option("--move-verbs/--leave-verbs", default=None, help="Put a verb after its subject to align words.")
@language_options
@memory_option
@click.pass_obj
def train(
    workspace: Workspace,
    scheme: str | None,
    technique: Technique | None,
    move_verbs: bool | None,
    direction: Direction,
    client: str | None,
) -> None:
    """Train the memory's phrase engine now, for `translate --engine phrases`."""
    languages = direction.languages
    workspace.learning.cache(client, languages).require_units()
    choice = learning.SchemeChoice(scheme, technique.name if technique else None, move_verbs)
    with progress_bar("Training") as progress:
        trained = learning.train(client, languages, choice).answer(workspace, progress)
    print(f"Learned {languages} with {trained.recipe}. Units: {trained.units:,}")


@command.command()
@click.option("--engine", "name", metavar="NAME", help="The model to tune, if not the default.")
@click.option("--off", is_flag=True, help="Delete the client's tuned models, and stop the window from making them.")
@language_options
@memory_option
@click.pass_obj
def tune(workspace: Workspace, name: str | None, off: bool, direction: Direction, client: str | None) -> None:
    """Tune the client's own copy of a neural model on the memory's newest units, as the window does."""
    if off:
        workspace.tuning.switch(client, False)
        return
    workspace.learning.cache(client, direction.languages).require_units()
    with progress_bar("Tuning") as progress:
        print(learning.tune(client, direction.languages, name).answer(workspace, progress).outcome)


@command.command()
@click.argument("file", metavar="FILE|-")
@click.option("--engine", "from_engine", is_flag=True, help="List the phrases of the phrase engine's translation.")
@json_option
@language_options
@memory_option
@click.pass_obj
def fragments(
    workspace: Workspace, file: str, from_engine: bool, as_json: bool, direction: Direction, client: str | None
) -> None:
    """The parts of each line that the memory has translated before, and the units that they come from."""
    from workbench.learning.phrases.fragments import fragments as fragments_of

    languages, lines = direction.languages, read_lines(file)
    with progress_bar("Training") as progress:
        learning.catch_up(client, languages).answer(workspace, progress)
    learned, memory = workspace.learning.required(client, languages), workspace.memories.open(client)

    def described(line: str, fragment: Fragment) -> dict[str, object]:
        units = (unit.facing(languages) for unit in memory.get(fragment.option.units).values())
        return {
            "source": line[fragment.start : fragment.end],
            "target": fragment.text,
            "start": fragment.start,
            "end": fragment.end,
            "count": fragment.option.count,
            "units": [{"source": unit.source.text, "target": unit.target.text} for unit in units],
        }

    translations = workspace.engines.phrases(client).explained(lines, languages)
    for line in lines:
        found = next(translations).phrases if from_engine else fragments_of(learned, line)
        if as_json:
            print_json({"fragments": [described(line, each) for each in found]})
        else:
            print(*(f"{line[each.start : each.end]} = {each.text}" for each in found), sep="\t")


@command.command()
@click.option("--limit", type=click.IntRange(1), default=200, show_default=True)
@click.option("-o", "--output", type=PATH, help="Write a CSV file to prune and import.")
@json_option
@language_options
@memory_option
@click.pass_obj
def terms(
    workspace: Workspace, limit: int, output: Path | None, as_json: bool, direction: Direction, client: str | None
) -> None:
    """Terms and expressions that the memory translates in one way and its termbases lack, the best first."""
    from workbench.documents.new_csv import new_csv
    from workbench.storage.files import write_file

    languages = direction.languages
    with progress_bar("Looking for terms") as progress:
        found = learning.term_candidates(client, languages, limit).answer(workspace, progress)
    if output:
        write_file(output, new_csv([[languages.source, languages.target], *([it.source, it.target] for it in found)]))
    for each in () if output else found:
        row = {"source": each.source, "target": each.target, "kind": each.kind, "count": each.count}
        print_line(as_json, row, *row.values())


@command.command()
@click.option("--scheme", "names", multiple=True, metavar="NAME", help="Try these rather than the usual ones.")
@click.option("--technique", "techniques", multiple=True, type=_TECHNIQUES, help="Try these rather than all three.")
@click.option("--move-verbs", is_flag=True, help="Try each again with verbs put after their subjects.")
@click.option(
    "--units", type=click.IntRange(100, 200_000), default=20_000, show_default=True, help="Train on at most this many."
)
@click.option("--test", nargs=2, metavar="SOURCE REFERENCE", help="Test on these two files too, line by line.")
@click.option("--dry-run", is_flag=True, help="Leave the memory's scheme as it is.")
@report_options
@language_options
@memory_option
@click.pass_obj
def schemes(
    workspace: Workspace,
    names: tuple[str, ...],
    techniques: tuple[Technique, ...],
    move_verbs: bool,
    units: int,
    test: tuple[str, str] | None,
    dry_run: bool,
    delivery: Delivery,
    direction: Direction,
    client: str | None,
) -> None:
    """Which scheme suits this memory? Try each on 1%, 10% and all of it, and make the winner its scheme."""
    from workbench.research.schemes.outcome import Plan

    chosen = tuple(dict.fromkeys(techniques)) or Plan.techniques
    plan = Plan(direction.languages, units, names, chosen, move_verbs, _test_pairs(*test) if test else ())
    with progress_bar("Experimenting") as progress:
        report, rows = learning.experiment(client, plan, keeps_winner=not dry_run).answer(workspace, progress)
    delivery.deliver(lambda: report, lambda: rows)


def _test_pairs(source: str, reference: str) -> list[tuple[str, str]]:
    sources, references = read_lines(source), read_lines(reference)
    if len(sources) != len(references):
        raise UserError("{one} and {other} differ in their number of lines.", one=source, other=reference)
    pairs = [pair for pair in zip(sources, references, strict=True) if all(map(str.strip, pair))]
    if not pairs or any(len(text.split()) > _LONGEST_TEST_LINE for text, _ in pairs):
        raise UserError(
            "{path} must have a sentence a line, of up to {limit} words.", path=source, limit=_LONGEST_TEST_LINE
        )
    return pairs
