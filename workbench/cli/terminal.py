"""What all commands share: lines in, lines out, progress and the language options."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from workbench.progress import Progress
from workbench.storage.file_names import legible, reachable
from workbench.storage.files import naming, read_file, sound_text
from workbench.text.languages import LanguagePair, guess_language, language_pair, primary_language

if TYPE_CHECKING:
    from workbench.morphology.analysis import Morphology

Body = Callable[..., None]
"""The function behind a command."""

STANDARD_INPUT = "-"


class _AnyPath(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return reachable(Path(os.fsdecode(super().convert(value, param, ctx))))


PATH = _AnyPath(path_type=Path, readable=False)
"""Unchecked by click, so that a file which cannot be read gets the same message here as in the window."""


def input_name(name: str) -> str:
    """What a message calls a `FILE|-` argument."""
    return "standard input" if name == STANDARD_INPUT else name


def read_lines(name: str) -> list[str]:
    """The lines of a text file, or of standard input for `-`, empty ones too."""
    data = sys.stdin.buffer.read() if name == STANDARD_INPUT else read_file(Path(name))
    with naming(input_name(name)):
        lines = re.split("\r\n|\n|\r", sound_text(data))
    return lines if lines[-1] else lines[:-1]


def print_json(value: object) -> None:
    line = legible(json.dumps(value, ensure_ascii=False))
    # JSON allows these three raw, but many readers end a line at them.
    print(re.sub("[\x85\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", line))


def print_line(as_json: bool, fields: object, *cells: object) -> None:
    """One line of a command's output: the fields as JSON, or else the cells between tabs."""
    if as_json:
        print_json(fields)
    else:
        print(*cells, sep="\t")


def on_one_line(*cells: object) -> list[str]:
    """Cells without the tabs and line breaks that would cut their row."""
    return [" ".join(str(cell).split()) for cell in cells]


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Progress on standard error, drawn only on a terminal and only for work that reports any."""
    drawn = ""

    def report(done: int, total: int) -> None:
        nonlocal drawn
        if sys.stderr.isatty():
            bar = f"[{'#' * (30 * done // total):-<30}] {done / total:4.0%}" if total else f"{done:,}"
            if bar != drawn:
                click.echo(f"\r{label} {bar}", err=True, nl=False)
            drawn = bar

    try:
        yield report
    finally:
        if drawn:
            click.echo(err=True)


def load_lexicon(morphology: Morphology) -> None:
    """Load the lexicon with a progress bar, since its first use compiles it."""
    with progress_bar("Compiling the lexicon") as progress:
        morphology.prepare(progress)


def passed_as(name: str, kind: type, *options: Callable[[Body], Body]) -> Callable[[Body], Body]:
    """Options that reach a command as one argument: a value of this kind, with a field for each of them."""

    def decorate(body: Body) -> Body:
        @wraps(body)
        def command(*arguments: Any, **given: Any) -> None:
            fields = {field: given.pop(field) for field in signature(kind).parameters}
            body(*arguments, **given, **{name: kind(**fields)})

        decorated: Body = command
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate


class Direction(NamedTuple):
    """`--from` and `--to` as primary subtags. One that is not given is None."""

    source: str | None
    target: str | None

    @property
    def languages(self) -> LanguagePair:
        return language_pair(*self)

    @property
    def stated(self) -> LanguagePair | None:
        """The languages, unless neither is given."""
        return self.languages if any(self) else None

    def or_guessed(self, source_text: str) -> LanguagePair:
        return self.stated or language_pair(guess_language(source_text), None)


def _language(context: click.Context, parameter: click.Parameter, tag: str | None) -> str | None:
    language = primary_language(tag) if tag is not None else None
    if tag is not None and language is None:
        raise click.BadParameter(f"{tag!r} is not a language tag such as en or ar.")
    return language


language_options = passed_as(
    "direction",
    Direction,
    click.option("--from", "source", metavar="LANG", callback=_language, help="Source language."),
    click.option("--to", "target", metavar="LANG", callback=_language, help="Target language."),
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
memory_option = click.option("--memory", "client", metavar="NAME", help="A memory other than the default.")
