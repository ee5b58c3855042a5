"""`workbench dictionary`: the lexicon, looked up in either language."""

from dataclasses import asdict

import click

from workbench.cli.terminal import json_option, print_json
from workbench.cli.word_arguments import words_argument
from workbench.service.workspace import Workspace


@click.command("dictionary")
@words_argument
@json_option
@click.pass_obj
def command(workspace: Workspace, words: list[str], as_json: bool) -> None:
    """Look up Arabic words in any form, or English words, in the lexicon."""
    from workbench.assist.dictionary import look_up

    for word in words:
        entries = look_up(workspace.morphology, word)
        if as_json:
            print_json({"word": word, "entries": [{**asdict(each.lemma), "plurals": each.plurals} for each in entries]})
            continue
        for entry in entries:
            lemma = entry.lemma
            print("\t".join([lemma.lex, lemma.pos, lemma.root, " ".join(entry.plurals), "; ".join(lemma.senses)]))
        print()
