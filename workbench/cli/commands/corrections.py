"""`workbench corrections`: the replacements that a client's drafts have learned."""

import click

from workbench.cli.terminal import (
    Direction,
    json_option,
    language_options,
    memory_option,
    on_one_line,
    print_line,
    progress_bar,
)
from workbench.errors import UserError
from workbench.service.workspace import Workspace


@click.command("corrections")
@click.option("--remove", "ids", metavar="ID", multiple=True, help="Stop repeating this one. May be given again.")
@language_options
@memory_option
@json_option
@click.pass_obj
def command(
    workspace: Workspace, ids: tuple[str, ...], direction: Direction, client: str | None, as_json: bool
) -> None:
    """List or remove the corrections that new drafts repeat: id, languages, source, old and new words, and uses."""
    memory = workspace.memories.open(client)
    pairs = [direction.stated] if direction.stated else memory.feed.corrected_pairs()
    with progress_bar("Reading") as progress:
        known = [(pair, workspace.adaptation.replacements(client, pair, progress)) for pair in pairs]
    found = {each.id: (pair, each) for pair, own in known if own for each in own.all()}
    if unknown := [given for given in ids if given not in found]:
        raise UserError("There is no learned correction {id}. `workbench corrections` lists them.", id=unknown[0])
    for pair, each in (found[given] for given in dict.fromkeys(ids or found)):
        if ids:
            workspace.adaptation.remove(client, pair, [each])
        words = {"source": each.latest.source, "old": each.latest.old, "new": each.latest.new}
        row = {"id": each.id, "languages": str(pair), **words, "uses": each.uses}
        print_line(as_json, row, *on_one_line(*row.values()))
