"""`workbench terms`: termbases."""

from pathlib import Path

import click

from workbench.cli.backups import number_argument, numbered, print_backups
from workbench.cli.columns import ColumnOptions, column_options, tell_columns
from workbench.cli.terminal import (
    PATH,
    Direction,
    json_option,
    language_options,
    memory_option,
    on_one_line,
    passed_as,
    print_json,
    print_line,
    progress_bar,
    read_lines,
)
from workbench.errors import UserError
from workbench.memory.terms.term import MAIN, Status, Term, Termbase
from workbench.service.requests import terms
from workbench.service.workspace import Workspace

_client_option = click.option("--memory", "client", metavar="NAME", help="A client's termbase, not a general one.")
_name_option = click.option(
    "--termbase", "name", metavar="NAME", default=MAIN, show_default=True, help="The termbase's name."
)
_termbase_options = passed_as("termbase", Termbase, _client_option, _name_option)


@click.group("terms")
def command() -> None:
    """Import, export, edit and find terms."""


@command.command("import")
@click.argument("files", nargs=-1, required=True, type=PATH)
@language_options
@column_options
@json_option
@_termbase_options
@click.pass_obj
def import_(
    workspace: Workspace,
    files: tuple[Path, ...],
    direction: Direction,
    columns: ColumnOptions,
    termbase: Termbase,
    as_json: bool,
) -> None:
    """Add the terms in TBX, MultiTerm XML, CSV, TSV or XLSX FILES."""
    for path in files:
        with progress_bar(path.name) as progress:
            report = terms.import_file(path, termbase, direction.stated, columns.choice).answer(workspace, progress)
        tell_columns(path, report.tables)
        skipped = "".join(f"; {count:,} skipped, {reason}" for reason, count in report.skipped.most_common())
        told = f"{path}: {report.added:,} added, {report.updated:,} updated, {report.known:,} known{skipped}"
        print_line(as_json, {"file": str(path), **vars(report), "tables": list(map(vars, report.tables))}, told)


@command.command()
@click.argument("file", type=PATH)
@language_options
@_termbase_options
@click.pass_obj
def export(workspace: Workspace, file: Path, direction: Direction, termbase: Termbase) -> None:
    """Write a termbase to FILE, as TBX or CSV by its name."""
    print(f"{file}: {terms.export(file, termbase, direction.languages).answer(workspace):,} written")


@command.command()
@click.argument("file", metavar="FILE|-")
@language_options
@memory_option
@json_option
@click.pass_obj
def find(workspace: Workspace, file: str, direction: Direction, client: str | None, as_json: bool) -> None:
    """The terms in each line of FILE, from the client's termbases and the general ones."""
    for line in read_lines(file):
        hits = workspace.termbases.find(client, line, direction.or_guessed(line))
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
def list_(workspace: Workspace, text: str, direction: Direction, client: str | None, as_json: bool) -> None:
    """The terms of the client's termbases and the general ones: all, or those that hold TEXT."""
    for termbase in workspace.termbases.sizes(client):
        for term in workspace.termbases.terms(termbase, direction.languages, text):
            fields = _described(term)
            print_line(as_json, fields, *on_one_line(*(value or "" for value in fields.values())))


@command.command()
@click.argument("term")
@click.argument("translation")
@click.option("--status", type=click.Choice([status.value for status in Status]), default=Status.ADMITTED.value)
@click.option("--note", default="")
@language_options
@_termbase_options
@click.pass_obj
def add(
    workspace: Workspace, term: str, translation: str, status: str, note: str, direction: Direction, termbase: Termbase
) -> None:
    """Add a TERM with its TRANSLATION, or set their status and note."""
    languages = direction.or_guessed(term)
    terms.change(add=[Term(term, translation, languages, Status(status), note, termbase=termbase)]).answer(workspace)


@command.command()
@click.argument("term")
@click.argument("translation", required=False)
@language_options
@_termbase_options
@click.pass_obj
def remove(workspace: Workspace, term: str, translation: str | None, direction: Direction, termbase: Termbase) -> None:
    """Remove a TERM with one TRANSLATION, or with all of them."""
    found = workspace.termbases.terms(termbase, direction.or_guessed(term), term)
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


def _described(term: Term) -> dict[str, str | None]:
    facts = {"source": term.source, "target": term.target, "status": term.status, "note": term.note}
    return {**facts, "termbase": term.termbase.name, "memory": term.termbase.client}
