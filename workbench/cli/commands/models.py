"""`workbench models`: the translation models and lexicons that are installed, and those that can be."""

from collections.abc import Iterable

import click

from workbench.cli.terminal import Direction, json_option, language_options, print_line, progress_bar
from workbench.errors import UserError
from workbench.models.library import Kind, Library, Listing
from workbench.models.server.address import is_an_address
from workbench.service.requests.models import library_of

_MOST_USES_SHOWN = 6


@click.group("models")
@click.pass_context
def command(context: click.Context) -> None:
    """List, add and remove translation models and lexicons."""
    context.obj = library_of(context.obj)


@command.command("list")
@json_option
@click.pass_obj
def list_installed(library: Library, as_json: bool) -> None:
    """Print each one's name, its kind, what it is for, and what it is the default for."""
    _print(library.installed(), as_json)


@command.command()
@json_option
@click.pass_obj
def recommended(library: Library, as_json: bool) -> None:
    """Print what can be downloaded by name, with its size, licence and published BLEU / chrF."""
    _print(library.available(), as_json)


@command.command()
@click.argument("what", metavar="NAME|PATH|URL")
@language_options
@click.pass_obj
def add(library: Library, what: str, direction: Direction) -> None:
    """Add a model or a lexicon, as the default for its languages.

    PATH is an OPUS-MT release, a CTranslate2 or Hugging Face folder, or a CAMeL morphology.db, zipped or not.
    NAME is a recommended one, or OWNER/MODEL on Hugging Face. An interrupted download goes on where it stopped.
    URL is an OpenAI-compatible server on this computer, whose language models are added under their own names.
    """
    if is_an_address(what):
        added = library.add_server(what)
        for name in added.relayed:
            click.echo(f"{name} runs in the cloud, and was left out.", err=True)
        print("\n".join(f"Added {name}." for name in added.names))
        return
    try:
        with progress_bar("Downloading") as downloading, progress_bar("Installing") as installing:
            name = library.add(what, direction.stated, downloading=downloading, installing=installing)
    except UserError as error:
        if not (other := library.next_best(what)):
            raise
        raise UserError("{problem} The next best model is {name}.", problem=error, name=other.name) from error
    print(f"Added {name}.")


@command.command()
@click.argument("name")
@click.pass_obj
def prefer(library: Library, name: str) -> None:
    """Make a model that was added the default for its languages again."""
    library.engines.prefer(name)
    use = "rewrites" if library.engines.language_models.find(name) else "its languages"
    print(f"{name} is the default for {use}.")


@command.command()
@click.argument("name")
@click.pass_obj
def remove(library: Library, name: str) -> None:
    """Remove a model or a lexicon that was added."""
    library.remove(name)
    print(f"Removed {name}.")


def _print(entries: Iterable[Listing], as_json: bool) -> None:
    for entry in entries:
        fields = {"name": entry.name, "kind": entry.kind, "for": entry.uses, "default_for": entry.defaults}
        facts = {fact: getattr(entry, fact) or None for fact in ("megabytes", "licence", "score")}
        uses = [f"{use} (default)" if use in entry.defaults else use for use in entry.uses] or ["damaged"]
        shown = uses if len(uses) <= _MOST_USES_SHOWN else [*uses[:_MOST_USES_SHOWN], f"{len(uses)} pairs in all"]
        size = f"{'' if entry.is_installed else 'about '}{entry.megabytes} MB" if entry.megabytes else ""
        if entry.kind is Kind.LANGUAGE_MODEL:
            size = facts["address"] = entry.url
        row = "\t".join([entry.name, entry.kind, ", ".join(shown), size, entry.licence, entry.score]).rstrip()
        print_line(as_json, fields | facts, row)
