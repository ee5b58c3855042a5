"""`workbench [FILE]` and `desktop-entry`: the window, and its place among the desktop's applications."""

from functools import partial
from pathlib import Path

import click

from workbench.cli.machine_output import machine_output_option, translation_option
from workbench.cli.terminal import PATH, Direction, language_options, memory_option
from workbench.jobs.source_file import SourceFile
from workbench.service.workspace import Workspace
from workbench.storage.files import explained


@click.command("open")
@click.argument("files", metavar="[FILE]...", nargs=-1, type=PATH)
@machine_output_option
@translation_option
@language_options
@memory_option
@click.pass_obj
def open_window(
    workspace: Workspace,
    files: tuple[Path, ...],
    machine_output: SourceFile | None,
    translation: SourceFile | None,
    direction: Direction,
    client: str | None,
) -> None:
    """Open the window, on these files as one job if any are given. The word `open` can be left out."""
    from workbench.gui.requirements import require_qt

    require_qt()

    from workbench.gui.application import run_window
    from workbench.gui.assembly import MainWindow
    from workbench.jobs.assignment import Assignment

    source, target = direction
    opening = partial(
        Assignment, source=source, target=target, client=client, machine_output=machine_output, translation=translation
    )
    for file in files:
        with explained(file):
            file.open("rb").close()

    def begin(window: MainWindow) -> None:
        # The window imports into the default memory, which must never get a named client's text.
        if files and client:
            window.session.open(opening([SourceFile.at(file) for file in files]))
        elif files:
            window.features.files.open(files, opening)

    run_window(workspace.home, begin)


@click.command("desktop-entry")
@click.option("--remove", is_flag=True, help="Take it out again.")
def desktop_entry(remove: bool) -> None:
    """Add the workbench, with its icon, to the applications of a Linux desktop."""
    from workbench.gui.features.view import desktop_entry as entry

    if remove:
        entry.remove()
    else:
        click.echo(entry.install())
