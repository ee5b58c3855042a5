"""`workbench vowel`: Arabic with its diacritics."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from workbench.cli.lexicon_loading import load_lexicon
from workbench.cli.terminal import read_lines
from workbench.text.tagged import TaggedText
from workbench.text.words import tokens

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@click.command()
@click.argument("file")
@click.option("--ambiguous", is_flag=True, help="Write only the marks that tell a word from its likely rivals.")
@click.pass_obj
def command(workspace: Workspace, file: str, ambiguous: bool) -> None:
    """Vowel the Arabic in FILE (- for standard input), line by line."""
    from workbench.morphology.inflection.vowelling import vowelled

    lines = read_lines(file)
    load_lexicon(workspace.morphology)
    for line in lines:
        words = workspace.morphology.analyse_tokens(tokens(line), top=None if ambiguous else 1)
        print(vowelled(TaggedText(line), words, only_ambiguous=ambiguous).text)
