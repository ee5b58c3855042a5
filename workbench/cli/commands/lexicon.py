"""`workbench lexicon`: a client's own Arabic words, names and glosses."""

from pathlib import Path

import click

from workbench.cli.terminal import PATH, json_option, load_lexicon, memory_option, print_line
from workbench.clients import Owner
from workbench.errors import UserError
from workbench.language.letters import letters_of
from workbench.morphology.own_words import Change, OwnWord
from workbench.service.requests import own_words
from workbench.service.workspace import Workspace

_gloss_option = click.option("--gloss", default="", metavar="ENGLISH", help="Its senses, with semicolons between them.")


@click.group("lexicon")
def command() -> None:
    """Add your own Arabic words, names and glosses to the lexicon, for one client."""


@command.command()
@click.argument("word")
@click.option("--like", required=True, metavar="WORD", help="A word of the lexicon that inflects like it.")
@_gloss_option
@memory_option
@click.pass_obj
def add(workspace: Workspace, word: str, like: str, gloss: str, client: str | None) -> None:
    """Add WORD, in its dictionary form, as a new word or as a new reading of its letters."""
    _add(workspace, client, OwnWord(Change.WORD, word, like, gloss))


@command.command()
@click.argument("word")
@_gloss_option
@memory_option
@click.pass_obj
def name(workspace: Workspace, word: str, gloss: str, client: str | None) -> None:
    """Read WORD as a name."""
    _add(workspace, client, OwnWord(Change.NAME, word, gloss=gloss))


@command.command()
@click.argument("word")
@click.argument("english")
@memory_option
@click.pass_obj
def gloss(workspace: Workspace, word: str, english: str, client: str | None) -> None:
    """Give the dictionary form WORD another gloss. Its diacritics choose among lemmas of the same letters."""
    _add(workspace, client, OwnWord(Change.GLOSS, word, gloss=english))


@command.command("list")
@memory_option
@json_option
@click.pass_obj
def list_words(workspace: Workspace, client: str | None, as_json: bool) -> None:
    """Print a client's entries."""
    for entry in own_words.listed(client).answer(workspace):
        _print(entry, as_json=as_json)


@command.command()
@click.argument("word")
@memory_option
@click.pass_obj
def remove(workspace: Workspace, word: str, client: str | None) -> None:
    """Remove the entries for WORD: all that have its letters, if it has no diacritics."""
    entries = own_words.listed(client).answer(workspace)
    if not (doomed := [each for each in entries if word in (each.word, each.headword, letters_of(each.headword))]):
        raise UserError("You have no entry for {word}.", word=word)
    own_words.remove(client, doomed).answer(workspace)
    print(f"Removed: {len(doomed)}")


@command.command("import")
@click.argument("file", type=PATH)
@memory_option
@click.pass_obj
def import_table(workspace: Workspace, file: Path, client: str | None) -> None:
    """Add the entries of a CSV, TSV or XLSX table with the columns word, kind, like and gloss: all or none."""
    load_lexicon(workspace.morphology)
    with workspace.memories.trying(client):
        print(f"Imported: {own_words.import_table(Owner(client), file).answer(workspace)}")


@command.command("export")
@click.argument("file", type=PATH)
@memory_option
@click.pass_obj
def export_table(workspace: Workspace, file: Path, client: str | None) -> None:
    """Write a client's entries as CSV."""
    print(f"Exported: {own_words.export_table(client, file).answer(workspace)}")


def _add(workspace: Workspace, client: str | None, word: OwnWord) -> None:
    load_lexicon(workspace.morphology)
    with workspace.memories.trying(client):
        _print(own_words.add(Owner(client), word).answer(workspace))


def _print(entry: OwnWord, *, as_json: bool = False) -> None:
    fields = {"word": entry.headword, "kind": entry.change.value, "like": entry.model, "gloss": entry.gloss}
    print_line(as_json, fields, *fields.values())
