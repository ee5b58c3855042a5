"""The `workbench` command."""

import gc
import io
import pkgutil
import sys
from importlib import import_module
from typing import Any

import click

from workbench.cli import commands
from workbench.errors import UserError
from workbench.storage.home import Home
from workbench.workspace import Workspace

# Each command is the `command` of the module of its name, which is imported only when it is wanted.
_COMMANDS = [module.name.replace("_", "-") for module in pkgutil.iter_modules(commands.__path__)]


class _Workbench(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = cmd_name.replace("-", "_")
        return import_module(f"{commands.__name__}.{module}").command if cmd_name in _COMMANDS else None

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or args[0] not in (*_COMMANDS, "--help", "-h", "--version"):
            args = ["open", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (UserError, click.UsageError) as error:
            message = error.format_message() if isinstance(error, click.UsageError) else str(error)
            click.echo(f"workbench: {message}", err=True)
            ctx.exit(2 if isinstance(error, click.UsageError) else 1)


@click.group(cls=_Workbench, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="arabic-workbench")
@click.pass_context
def workbench(context: click.Context) -> None:
    """An offline translation workbench that knows Arabic. `workbench [FILE]` opens the window."""
    context.obj = Workspace(Home.default())
    context.call_on_close(context.obj.close)


def main() -> None:
    # A pipe on Windows would otherwise use a code page that has no Arabic.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # A full collection walks every segment and the whole lexicon, which slows reading and stalls typing.
    gc.set_threshold(20_000, 20, 10_000)
    workbench()
