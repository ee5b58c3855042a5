"""The `--fill` and `--min-match` options, which all commands that draft share."""

from dataclasses import replace
from typing import NamedTuple

import click

from workbench.cli.terminal import passed_as
from workbench.jobs.filling import Fill, Filling
from workbench.memory.match import EXACT, LEAST_SCORE


class FillChoice(NamedTuple):
    fill: str | None
    min_match: int | None

    def over(self, usual: Filling) -> Filling:
        """The usual filling with what was given in the place of its own."""
        chosen = Filling.of(Fill(self.fill)) if self.fill and self.fill != usual.fill else usual
        return replace(chosen, least=self.min_match or chosen.least)


fill_options = passed_as(
    "fill_choice",
    FillChoice,
    click.option(
        "--fill",
        type=click.Choice(list(map(str, Fill))),
        help="What fills a segment: nothing, the memory only, or the memory and then the engine.",
    ),
    click.option("--min-match", type=click.IntRange(LEAST_SCORE, EXACT), metavar="N", help="The lowest match to use."),
)
