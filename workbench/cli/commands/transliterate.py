"""`workbench transliterate`: names in the other script."""

import click

from workbench.cli.terminal import json_option, print_json
from workbench.cli.word_arguments import words_argument
from workbench.service.workspace import Workspace


@click.command("transliterate")
@words_argument
@click.option("--top", type=click.IntRange(1, 20), default=5, show_default=True, help="How many spellings to give.")
@json_option
@click.pass_obj
def command(workspace: Workspace, words: list[str], top: int, as_json: bool) -> None:
    """Write Latin names in Arabic, and Arabic names in Latin letters. A known translation comes first."""
    from workbench.assist.out_of_vocabulary import name_spellings

    for name in words:
        found = name_spellings(workspace.morphology, name, top)
        if as_json:
            print_json({"name": name, "spellings": found})
        else:
            print("\t".join(found))
