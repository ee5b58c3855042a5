"""`workbench rewrite` and `workbench instructions`: a language model's changes, and what it is told of a client."""

import click

from workbench.cli.terminal import (
    Direction,
    json_option,
    language_options,
    memory_option,
    on_one_line,
    print_line,
    progress_bar,
    read_lines,
)
from workbench.clients import Owner
from workbench.errors import UserError
from workbench.jobs.job import Setup
from workbench.jobs.segment import Key, Segment
from workbench.service.requests import language_models
from workbench.service.requests.drafts import filling_of
from workbench.service.workspace import Workspace
from workbench.text.languages import ARABIC, guess_language, language_pair
from workbench.text.rewrites import Neighbours, Task
from workbench.text.tagged import TaggedText


@click.command()
@click.argument("how", type=click.Choice([str(task) for task in Task if task is not Task.TRANSLATE]))
@click.argument("file", metavar="FILE|-")
@click.option("--engine", metavar="NAME", help="A language model other than the default.")
@click.option("--limit", type=click.IntRange(1), metavar="N", help="The most characters, for `shorten`.")
@language_options
@memory_option
@json_option
@click.pass_obj
def rewrite(
    workspace: Workspace,
    how: str,
    file: str,
    engine: str | None,
    limit: int | None,
    direction: Direction,
    client: str | None,
    as_json: bool,
) -> None:
    """Have a language model rewrite each line: a text, or a source, a tab and its translation.

    `standard` puts dialect into Standard Arabic. A line whose rewriting is dropped comes out as it went in.
    """
    from workbench.drafting.prompted.replies import Dropped

    task = Task(how)
    if (task is Task.SHORTEN) != bool(limit):
        raise click.UsageError("`shorten` needs --limit, and the others take none.")
    rows = [line.rpartition("\t")[::2] for line in read_lines(file)]
    language = ARABIC if task is Task.STANDARD else guess_language("\n".join(text for _, text in rows[:200]))
    setup = Setup(direction.stated or language_pair(None, language), client, engine)
    if task is Task.STANDARD and setup.languages.target != ARABIC:
        raise click.UsageError("`standard` rewrites Arabic, so leave out --from and --to.")
    filling_of(workspace, setup).require_machine()
    if workspace.engines.language_models.chosen(engine).name != engine and engine:
        raise UserError("There is no language model named {name}.", name=engine)
    with progress_bar("Rewriting") as progress:
        for at, (source, text) in enumerate(rows):
            progress(at, len(rows))
            segment, new, remarks = Segment(Key(0, at, 0), TaggedText(source), TaggedText(text)), text, []
            request = language_models.propose(setup, task, segment, Neighbours(), limit or 0)
            try:
                if text.strip():
                    proposal = request.answer(workspace)
                    new, remarks = proposal.new.text, [each.message for each in proposal.findings]
            except Dropped as error:
                remarks = [str(error)]
            for remark in remarks:
                click.echo(f"Line {at + 1}: {remark}", err=True)
            fields = {"text": new, "changed": new != text, "remarks": remarks}
            print_line(as_json, fields, *on_one_line(new) if new != text else [text])


@click.command()
@click.argument("file", metavar="[FILE|-]", required=False)
@memory_option
@click.pass_obj
def instructions(workspace: Workspace, file: str | None, client: str | None) -> None:
    """Show what a language model is told about a client, or set it to a file's lines. An empty file clears it."""
    if file:
        language_models.set_instructions(Owner(client), "\n".join(read_lines(file))).answer(workspace)
    for line in language_models.instructions(client).answer(workspace):
        print(line)
