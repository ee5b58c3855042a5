"""The entry points, `workbench` and `workbench-window`, and how each reports a failure."""

import errno
import io
import sys
from contextlib import closing, suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NoReturn

import click

from workbench.cli.command_table import COMMAND_NAMES, command_named
from workbench.cli.console import make_arabic_legible, with_files_for_patterns
from workbench.cli.streams import has_reader_gone, stand_in_for_closed_streams
from workbench.errors import UserError
from workbench.processes import collect_garbage_seldom
from workbench.service.workspace import Workspace
from workbench.storage.home import Home


class _Workbench(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMAND_NAMES

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return command_named(cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or args[0] not in (*COMMAND_NAMES, "--help", "-h", "--version"):
            _refuse_misspelled(ctx, args)
            args = ["open", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            super().invoke(ctx)
            sys.stdout.flush()
        except click.exceptions.NoArgsIsHelpError:
            raise
        except click.UsageError as error:
            _fail(ctx, error.format_message(), status=2)
        except UserError as error:
            _fail(ctx, str(error))
        except OSError as error:
            # Windows calls a write to a broken pipe invalid. Any pipe but the output's is worth a message.
            if error.errno in (errno.EPIPE, errno.EINVAL) and has_reader_gone():
                ctx.exit(1)
            _fail(ctx, ": ".join(map(str, filter(None, (error.filename, error.strerror or error)))) + ".")


def _refuse_misspelled(context: click.Context, arguments: list[str]) -> None:
    """Anything that is no command is taken for a file to open."""
    name = arguments[0] if arguments else ""
    if (close := get_close_matches(name, COMMAND_NAMES, n=1, cutoff=0.8)) and not Path(name).exists():
        _fail(context, f"{name} is no command or file. Did you mean `{close[0]}`?", status=2)


def _fail(context: click.Context, message: str, status: int = 1) -> NoReturn:
    click.echo(f"workbench: {message}", err=True)
    context.exit(status)


@click.group(cls=_Workbench, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="arabic-workbench")
@click.pass_context
def workbench(context: click.Context) -> None:
    """An offline translation workbench that knows Arabic. `workbench [FILE]` opens the window."""
    context.obj = Workspace(Home.default(), low_priority=False)
    context.call_on_close(context.obj.close)


def main() -> None:
    _set_up()
    try:
        workbench(with_files_for_patterns(sys.argv[1:]), prog_name="workbench")
    finally:
        # Python would try once more to write what a full disk refused, and complain in its own words.
        with suppress(OSError):
            sys.stdout.close()


def window() -> None:
    """`workbench open` for a desktop, where there is no console to say why the window does not come."""
    _set_up()
    from workbench.cli.commands.window import open_window

    home = Home.default()
    try:
        with closing(Workspace(home, low_priority=False)) as workspace:
            # Given no arguments, click would on Windows take the brackets in a file's name for a pattern.
            open_window.main(sys.argv[1:], "workbench-window", standalone_mode=False, obj=workspace)
    except Exception as error:
        _show(home, error)


def _show(home: Home, error: Exception) -> NoReturn:
    from workbench.gui.requirements import require_qt

    try:
        require_qt()
    except UserError as lack:
        sys.exit(f"workbench: {lack}")

    from workbench.gui.application import show_failure

    if isinstance(error, click.UsageError):
        error = UserError("The command cannot be followed: {problem}", problem=error.format_message())
    show_failure(home, error)
    sys.exit(1)


def _set_up() -> None:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
    stand_in_for_closed_streams()
    # A pipe on Windows would otherwise use a code page that has no Arabic.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    make_arabic_legible()
    collect_garbage_seldom()
