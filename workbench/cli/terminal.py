"""What all commands share: lines in, lines out, progress and the language options."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click

from workbench.progress import Progress
from workbench.storage.files import decode, naming, read_file
from workbench.text.languages import primary_language

_Command = TypeVar("_Command", bound=Callable[..., Any])

STANDARD_INPUT = "-"
PATH = click.Path(path_type=Path, readable=False)
"""Unchecked by click, so that a file which cannot be read gets the same message here as in the window."""


def input_name(name: str) -> str:
    """What a message calls a `FILE|-` argument."""
    return "standard input" if name == STANDARD_INPUT else name


def read_lines(name: str) -> list[str]:
    """The lines of a text file, or of standard input for `-`, empty ones too."""
    data = sys.stdin.buffer.read() if name == STANDARD_INPUT else read_file(Path(name))
    with naming(input_name(name)):
        lines = re.split("\r\n|\n|\r", decode(data))
    return lines if lines[-1] else lines[:-1]


def print_json(value: object) -> None:
    line = json.dumps(value, ensure_ascii=False)
    # JSON allows these three raw, but many readers end a line at them.
    print(re.sub("[\x85\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", line))


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Progress on standard error, drawn only on a terminal and only for work that reports any."""
    drawn = False

    def report(done: int, total: int) -> None:
        nonlocal drawn
        if sys.stderr.isatty():
            drawn = True
            bar = f"[{'#' * (30 * done // total):-<30}] {done / total:4.0%}" if total else f"{done:,}"
            click.echo(f"\r{label} {bar}", err=True, nl=False)

    try:
        yield report
    finally:
        if drawn:
            click.echo(err=True)


def _language(context: click.Context, parameter: click.Parameter, tag: str | None) -> str | None:
    language = primary_language(tag) if tag is not None else None
    if tag is not None and language is None:
        raise click.BadParameter(f"{tag!r} is not a language tag such as en or ar.")
    return language


def language_options(command: _Command) -> _Command:
    """`--from` and `--to`, passed as `source` and `target`: primary subtags, or None when not given."""
    source = click.option("--from", "source", metavar="LANG", callback=_language, help="Source language.")
    target = click.option("--to", "target", metavar="LANG", callback=_language, help="Target language.")
    return source(target(command))


json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
memory_option = click.option("--memory", "memory_name", metavar="NAME", help="A memory other than the default.")
