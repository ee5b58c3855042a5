"""`workbench desktop-entry`: a place among the desktop's applications."""

import click

from workbench.gui.features.view import desktop_entry


@click.command("desktop-entry")
@click.option("--remove", is_flag=True, help="Take it out again.")
def command(remove: bool) -> None:
    """Add the workbench, with its icon, to the applications of a Linux desktop."""
    if remove:
        desktop_entry.remove()
    else:
        click.echo(desktop_entry.install())
