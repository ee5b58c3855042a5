"""The `workbench` command."""

import gc
import io
import pkgutil
import sys
from contextlib import suppress
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

import click

from workbench.cli import commands
from workbench.errors import UserError
from workbench.service.workspace import Workspace
from workbench.storage.home import Home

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
            _refuse_misspelled(ctx, args)
            args = ["open", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            super().invoke(ctx)
            if sys.stdout:
                sys.stdout.flush()
        except (BrokenPipeError, click.exceptions.NoArgsIsHelpError):
            raise
        except click.UsageError as error:
            _fail(ctx, error.format_message(), status=2)
        except UserError as error:
            _fail(ctx, str(error))
        except OSError as error:
            _fail(ctx, ": ".join(map(str, filter(None, (error.filename, error.strerror or error)))) + ".")


def _refuse_misspelled(context: click.Context, arguments: list[str]) -> None:
    """Anything that is no command is taken for a file to open."""
    name = arguments[0] if arguments else ""
    if (close := get_close_matches(name, _COMMANDS, n=1, cutoff=0.8)) and not Path(name).exists():
        _fail(context, f"{name} is no command or file. Did you mean `{close[0]}`?", status=2)


def _fail(context: click.Context, message: str, status: int = 1) -> NoReturn:
    click.echo(f"workbench: {message}", err=True)
    context.exit(status)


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
    try:
        workbench()
    finally:
        # Python would try once more to write what a full disk refused, and complain in its own words.
        with suppress(OSError, AttributeError):
            sys.stdout.close()
