"""`workbench [FILE]`: the window."""

from pathlib import Path

import click

from workbench.cli.machine_output import machine_output_option
from workbench.cli.terminal import PATH, language_options, memory_option
from workbench.jobs.source_file import SourceFile
from workbench.workspace import Workspace


@click.command("open")
@click.argument("files", metavar="[FILE]...", nargs=-1, type=PATH)
@machine_output_option
@language_options
@memory_option
@click.pass_obj
def command(
    workspace: Workspace,
    files: tuple[Path, ...],
    machine_output: SourceFile | None,
    source: str | None,
    target: str | None,
    memory_name: str | None,
) -> None:
    """Open the window, on these files as one job if any are given. The word `open` can be left out."""
    from workbench.gui.requirements import require_qt

    require_qt()

    from workbench.gui.application import run_window
    from workbench.gui.features.files import taker_of
    from workbench.jobs.opening import Request

    # The window imports into the default memory, which must never get a named client's text.
    if not memory_name and (taker := taker_of(files)):
        run_window(workspace, lambda window: taker(window, files))
    else:
        request = Request([SourceFile.at(file) for file in files], source, target, memory_name, machine_output)
        run_window(workspace, lambda window: window.desk.open(request) if files else None)
