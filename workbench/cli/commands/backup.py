"""`workbench backup` and `restore`: everything in the data folder, as one file."""

from pathlib import Path

import click

from workbench.cli.terminal import PATH, json_option, print_line, progress_bar
from workbench.errors import UserError
from workbench.service.requests import everything
from workbench.service.workspace import Workspace


@click.command()
@click.argument("file", type=PATH)
@click.pass_obj
def backup(workspace: Workspace, file: Path) -> None:
    """Write all jobs, memories, terms, added models and settings to FILE, a ZIP archive."""
    with progress_bar("Backing up") as progress:
        damaged = everything.back_up(file).answer(workspace, progress)
    for name in damaged:
        click.echo(f"{name} is damaged. Its newest backup, if it has one, went in instead.", err=True)


@click.command()
@click.argument("file", type=PATH)
@click.option("--replace", is_flag=True, help="Also where this computer has work in the same jobs and clients.")
@json_option
@click.pass_obj
def restore(workspace: Workspace, file: Path, replace: bool, as_json: bool) -> None:
    """Bring in everything from a FILE that `backup` wrote. Other jobs and clients stay as they are."""
    with progress_bar("Restoring") as progress:
        contents = everything.restore(file, may_replace=replace).answer(workspace, progress)
    if contents.replaced and not replace:
        raise UserError(
            "{path} would replace work on this computer, so nothing was changed. Add --replace to go on.", path=file
        )
    print_line(as_json, vars(contents), f"Restored. Jobs: {contents.jobs}. Memories: {contents.clients}.")
