"""`workbench models`: the translation models and lexicons that are installed."""

from pathlib import Path

import click

from workbench.cli.terminal import json_option, language_options, print_json, progress_bar
from workbench.text.languages import language_pair
from workbench.workspace import Workspace


@click.group("models")
def command() -> None:
    """List, add and remove translation models and lexicons."""


@command.command("list")
@json_option
@click.pass_obj
def list_installed(workspace: Workspace, as_json: bool) -> None:
    """Print each one's name, its kind, what it is for, and what it is the default for."""
    engines = workspace.engines
    rows = [
        (
            model.name,
            "model",
            list(map(str, model.pairs)),
            [str(p) for p in model.pairs if engines.names(p)[0] == model.name],
        )
        for model in engines.models()
    ] + [
        (lexicon.name, "lexicon", [lexicon.variety.value], [lexicon.variety.value] * lexicon.is_default)
        for lexicon in workspace.morphology.lexicons.installed()
    ]
    for name, kind, uses, defaults in rows:
        if as_json:
            print_json({"name": name, "kind": kind, "for": uses, "default_for": defaults})
        else:
            print(name, kind, ", ".join(f"{use} (default)" if use in defaults else use for use in uses), sep="\t")


@command.command()
@click.argument("path", type=click.Path(path_type=Path, readable=False))
@language_options
@click.pass_obj
def add(workspace: Workspace, path: Path, source: str | None, target: str | None) -> None:
    """Add an OPUS-MT release zip or a CAMeL morphology.db (also gzipped), as the default for its languages."""
    if path.suffix.lower() == ".zip":
        name = workspace.engines.add(path, language_pair(source, target) if source or target else None).name
    else:
        with progress_bar("Compiling") as progress:
            name = workspace.morphology.lexicons.add(path, progress).name
    print(f"Added {name}.")


@command.command()
@click.argument("name")
@click.pass_obj
def remove(workspace: Workspace, name: str) -> None:
    """Remove a model or a lexicon that was added."""
    lexicons = workspace.morphology.lexicons
    is_lexicon = any(lexicon.name == name for lexicon in lexicons.installed())
    (lexicons if is_lexicon else workspace.engines).remove(name)
    print(f"Removed {name}.")
