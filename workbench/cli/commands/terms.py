"""`workbench terms`: termbases."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from workbench.cli.backups import number_argument, numbered, print_backups
from workbench.cli.terminal import (
    PATH,
    json_option,
    language_options,
    memory_option,
    print_json,
    progress_bar,
    read_lines,
)
from workbench.errors import UserError
from workbench.memory.terms.term import MAIN, Status, Term, Termbase
from workbench.service.requests import terms
from workbench.service.workspace import Workspace
from workbench.text.languages import LanguagePair, guess_language, language_pair

_client_option = click.option("--memory", "client", metavar="NAME", help="A client's termbase, not a general one.")


def _termbase_options(function: Callable[..., None]) -> Callable[..., None]:
    """`--memory` and `--termbase`, passed as one `termbase`."""

    @_client_option
    @click.option("--termbase", "name", metavar="NAME", default=MAIN, show_default=True, help="The termbase's name.")
    @wraps(function)
    def with_termbase(*arguments: Any, client: str | None, name: str, **options: Any) -> None:
        function(*arguments, termbase=Termbase(name, client), **options)

    return with_termbase


@click.group()
def command() -> None:
    """Import, export, edit and find terms."""


@command.command("import")
@click.argument("files", nargs=-1, required=True, type=PATH)
@language_options
@json_option
@_termbase_options
@click.pass_obj
def import_(
    workspace: Workspace,
    files: tuple[Path, ...],
    source: str | None,
    target: str | None,
    termbase: Termbase,
    as_json: bool,
) -> None:
    """Add the terms in TBX, CSV, TSV or XLSX FILES."""
    languages = language_pair(source, target) if source or target else None
    for path in files:
        with progress_bar(path.name) as progress:
            report = terms.import_file(path, termbase, languages).answer(workspace, progress)
        if as_json:
            print_json({"file": str(path), **vars(report)})
        else:
            skipped = "".join(f"; {count:,} skipped, {reason}" for reason, count in report.skipped.most_common())
            print(f"{path}: {report.added:,} added, {report.updated:,} updated, {report.known:,} known{skipped}")


@command.command()
@click.argument("file", type=PATH)
@language_options
@_termbase_options
@click.pass_obj
def export(workspace: Workspace, file: Path, source: str | None, target: str | None, termbase: Termbase) -> None:
    """Write a termbase to FILE, as TBX or CSV by its name."""
    print(f"{file}: {terms.export(file, termbase, language_pair(source, target)).answer(workspace):,} written")


@command.command()
@click.argument("file", metavar="FILE|-")
@language_options
@memory_option
@json_option
@click.pass_obj
def find(
    workspace: Workspace, file: str, source: str | None, target: str | None, memory_name: str | None, as_json: bool
) -> None:
    """The terms in each line of FILE, from the client's termbases and the general ones."""
    for line in read_lines(file):
        hits = workspace.termbases.find(memory_name, line, _languages(line, source, target))
        if as_json:
            print_json({"terms": [{**_described(hit.term), "start": hit.start, "end": hit.end} for hit in hits]})
        else:
            signs = ((hit.term, "≠" if hit.term.status is Status.FORBIDDEN else "=") for hit in hits)
            print(*(f"{term.source} {sign} {term.target}" for term, sign in signs), sep="\t")


@command.command("list")
@click.argument("text", default="")
@language_options
@memory_option
@json_option
@click.pass_obj
def list_(
    workspace: Workspace, text: str, source: str | None, target: str | None, memory_name: str | None, as_json: bool
) -> None:
    """The terms of the client's termbases and the general ones: all, or those that hold TEXT."""
    for termbase in workspace.termbases.sizes(memory_name):
        for term in workspace.termbases.terms(termbase, language_pair(source, target), text):
            if as_json:
                print_json(_described(term))
            else:
                print(*(" ".join((value or "").split()) for value in _described(term).values()), sep="\t")


@command.command()
@click.argument("term")
@click.argument("translation")
@click.option("--status", type=click.Choice([status.value for status in Status]), default=Status.ADMITTED.value)
@click.option("--note", default="")
@language_options
@_termbase_options
@click.pass_obj
def add(
    workspace: Workspace,
    term: str,
    translation: str,
    status: str,
    note: str,
    source: str | None,
    target: str | None,
    termbase: Termbase,
) -> None:
    """Add a TERM with its TRANSLATION, or set their status and note."""
    languages = _languages(term, source, target)
    terms.change(add=[Term(term, translation, languages, Status(status), note, termbase=termbase)]).answer(workspace)


@command.command()
@click.argument("term")
@click.argument("translation", required=False)
@language_options
@_termbase_options
@click.pass_obj
def remove(
    workspace: Workspace, term: str, translation: str | None, source: str | None, target: str | None, termbase: Termbase
) -> None:
    """Remove a TERM with one TRANSLATION, or with all of them."""
    found = workspace.termbases.terms(termbase, _languages(term, source, target), term)
    doomed = [each for each in found if each.source == term and translation in (None, each.target)]
    if not doomed:
        raise UserError("The termbase “{name}” has no such term.", name=termbase.name)
    terms.change(remove=doomed).answer(workspace)
    print(f"{len(doomed):,} removed")


@command.command()
@_client_option
@click.pass_obj
def backups(workspace: Workspace, client: str | None) -> None:
    """The backups of the general termbases, or of a client's, the newest first."""
    print_backups(terms.backups(client).answer(workspace))


@command.command()
@number_argument
@_client_option
@click.pass_obj
def restore(workspace: Workspace, number: int, client: str | None) -> None:
    """Go back to the backup that `backups` lists as NUMBER. The termbases as they stand become backup 1."""
    terms.restore(client, numbered(terms.backups(client).answer(workspace), number)).answer(workspace)


def _languages(text: str, source: str | None, target: str | None) -> LanguagePair:
    return language_pair(source or (None if target else guess_language(text)), target)


def _described(term: Term) -> dict[str, str | None]:
    facts = {"source": term.source, "target": term.target, "status": term.status, "note": term.note}
    return {**facts, "termbase": term.termbase.name, "memory": term.termbase.client}
