"""`workbench vowel`: Arabic with its diacritics."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from workbench.cli.terminal import progress_bar, read_lines
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from workbench.workspace import Workspace


@click.command()
@click.argument("file")
@click.option("--ambiguous", is_flag=True, help="Write only the marks that tell a word from its likely rivals.")
@click.pass_obj
def command(workspace: Workspace, file: str, ambiguous: bool) -> None:
    """Vowel the Arabic in FILE (- for standard input), line by line."""
    from workbench.morphology.inflection.vowelling import vowelled

    lines = read_lines(file)
    with progress_bar("Compiling the lexicon") as progress:
        workspace.morphology.prepare(progress)
    for line in lines:
        print(vowelled(TaggedText(line), workspace.morphology.analyse(line), only_ambiguous=ambiguous).text)
