"""Telling, on the command line, what a file holds besides its segments."""

from collections.abc import Iterable, Sequence

import click

from workbench.cli.terminal import on_one_line
from workbench.jobs.fitting import fit_of
from workbench.jobs.hidden import Fate, Hidden
from workbench.jobs.leftovers import words_left
from workbench.jobs.segment import Segment
from workbench.text.languages import LanguagePair

_SHOWN = 100
_MOST_LISTED = 30
_DONE = {Fate.TRANSLATE: "translated", Fate.REMOVE: "removed", Fate.KEEP: "kept"}

hidden_option = click.option(
    "--hidden",
    "fate",
    type=click.Choice([fate.value for fate in Fate]),
    help="What to do with all that an Office file or a web page holds out of sight.",
)


mirror_option = click.option(
    "--mirror/--no-mirror", default=None, help="Mirror the places on slides, which is the default, or leave them."
)


def tell_excess(segments: Sequence[Segment]) -> None:
    fits = ((at, fit_of(segments, at)) for at, each in enumerate(segments) if each.target and not each.locked)
    if over := [str(at + 1) for at, fit in fits if fit and fit.is_over]:
        click.echo(f"Segments too long for their box or limit: {_some(over)}", err=True)


def tell_leftovers(segments: Sequence[Segment], languages: LanguagePair) -> None:
    first: dict[str, int] = {}
    for number, segment in enumerate(segments, 1):
        for words in words_left(segment, languages):
            first.setdefault(words[:_SHOWN], number)
    if listed := [f"{words} ({number})" for words, number in first.items()]:
        click.echo(f"Words left in the source's script, with their first segment: {_some(listed)}", err=True)


def _some(items: Sequence[str]) -> str:
    return ", ".join(items[:_MOST_LISTED]) + f" and {len(items) - _MOST_LISTED} more" * (len(items) > _MOST_LISTED)


def all_fated(items: Sequence[Hidden], fate: str | None) -> list[Hidden]:
    return [item.fated(Fate(fate)) if fate else item for item in items]


def tell_hidden(items: Iterable[Hidden]) -> None:
    for item in items:
        what = ", ".join(filter(None, (item.kind, item.place)))
        becomes = f"→ {item.translation[:_SHOWN]}" * (item.outcome is Fate.TRANSLATE and bool(item.translation))
        [line] = on_one_line(f"Out of sight, {_DONE[item.outcome]} ({what}): {item.text[:_SHOWN]} {becomes}")
        click.echo(line, err=True)


def tell_of_ban() -> None:
    click.echo("Machine translation is off, as the instructions seem to ask. `--fill engine` turns it on.", err=True)


def tell_enclosures(names: Sequence[str]) -> None:
    if names:
        advice = "`job prepare --memory CLIENT --with-memories` imports them"
        click.echo(f"The package has memories or termbases: {', '.join(on_one_line(*names))}. {advice}.", err=True)
