"""`workbench [FILE]` and `desktop-entry`: the window, and its place among the desktop's applications."""

from contextlib import closing
from pathlib import Path

import click

from workbench.cli.machine_output import machine_output_path_option, translation_path_option
from workbench.cli.terminal import PATH, Direction, language_options, memory_option
from workbench.service.workspace import Workspace
from workbench.storage.files import explained


@click.command("open")
@click.argument("files", metavar="[FILE]...", nargs=-1, type=PATH)
@machine_output_path_option
@translation_path_option
@language_options
@memory_option
@click.option("--new-window", is_flag=True, help="Open another window, though one is running.")
@click.pass_obj
def open_window(
    workspace: Workspace,
    files: tuple[Path, ...],
    machine_output: Path | None,
    translation: Path | None,
    direction: Direction,
    client: str | None,
    new_window: bool,
) -> None:
    """Open these files as one job, in the running window or else a new one. The word `open` can be left out."""
    from workbench.gui.requirements import require_qt

    require_qt()

    from workbench.gui.launch import Launch
    from workbench.gui.single_instance import SingleInstance

    beside = (_readable(path) if path else None for path in (machine_output, translation))
    launch = Launch(tuple(map(_readable, files)), *direction, client, *beside)
    with closing(SingleInstance(workspace.home)) as instance:
        if new_window or not instance.hand_over(launch):
            from workbench.gui.application import run_window

            run_window(workspace.home, launch, instance)


def _readable(path: Path) -> Path:
    with explained(path):
        path.open("rb").close()
    return path.absolute()


@click.command("desktop-entry")
@click.option("--remove", is_flag=True, help="Take it out again.")
def desktop_entry(remove: bool) -> None:
    """Add the workbench, with its icon, to the applications of a Linux desktop."""
    from workbench.gui.features.view import desktop_entry as entry

    if remove:
        entry.remove()
    else:
        click.echo(entry.install())
