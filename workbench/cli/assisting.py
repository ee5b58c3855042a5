"""What the commands that ask the model about a translation share."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

import click

from workbench.cli.terminal import json_option, language_options, memory_option, read_lines
from workbench.errors import UserError
from workbench.text.languages import guess_language, language_pair

Row = tuple[str, str, str]
"""A line's first three tab-separated cells, empty where it has fewer."""


def assisted(body: Callable[..., None], *, needs_target: bool = False) -> Callable[..., None]:
    """Give a command its input and the usual options, and call it with an assistant and the input's rows."""

    @click.argument("file", metavar="FILE|-")
    @click.option("--engine", metavar="NAME", help="An installed model other than the default.")
    @language_options
    @memory_option
    @json_option
    @wraps(body)
    def command(
        file: str,
        engine: str | None,
        source: str | None,
        target: str | None,
        memory_name: str | None,
        **options: Any,
    ) -> None:
        from workbench.assist.assistant import Assistant

        rows = []
        for number, line in enumerate(read_lines(file), 1):
            if needs_target and line.strip() and "\t" not in line:
                raise UserError("{path}: line {number} has no tab between source and target.", path=file, number=number)
            first, second, third, *_ = f"{line}\t\t".split("\t")
            rows.append((first, second, third))
        if source is None and target is None:
            source = guess_language("\n".join(row[0] for row in rows[:200]))
        body(
            Assistant(click.get_current_context().obj, language_pair(source, target), memory_name, engine),
            rows,
            **options,
        )

    return command


assisted_with_pairs = partial(assisted, needs_target=True)
