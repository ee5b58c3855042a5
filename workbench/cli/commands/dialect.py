"""`workbench dialect`: the Standard Arabic version of Arabizi or dialect, and the dialect's name."""

import click

from workbench.cli.terminal import json_option, memory_option, print_json, read_lines
from workbench.service.workspace import Workspace
from workbench.text.tagged import TaggedText


@click.command("dialect")
@click.argument("file", metavar="FILE|-")
@click.option("--name", "names_only", is_flag=True, help="Print each line's likely dialect instead.")
@memory_option
@json_option
@click.pass_obj
def command(workspace: Workspace, file: str, names_only: bool, memory_name: str | None, as_json: bool) -> None:
    """Put Arabizi and dialect into Standard Arabic, as `translate` does first. Other lines stay as they are."""
    from workbench.service.requests import dialect

    for line in read_lines(file):
        versions = dialect.versions(TaggedText(line), memory_name).answer(workspace)
        name = "/".join(versions.dialects) or ("dialect" if versions.is_dialect else "none")
        if as_json:
            script = versions.script.text
            changes = [
                {"word": script[each.start : each.end], "start": each.start, "end": each.end, "standard": each.new}
                for each in versions.changes
            ]
            print_json({"script": script, "standard": versions.standard.text, "dialect": name, "changes": changes})
        else:
            print(name if names_only else versions.standard.text)
