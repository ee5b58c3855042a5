"""What the commands that ask the model about a translation share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from workbench.cli.terminal import json_option, language_options, memory_option, read_lines
from workbench.text.languages import guess_language, language_pair

Row = tuple[str, str, str]
"""A line's first three tab-separated cells, empty where it has fewer."""


def assisted(body: Callable[..., None]) -> Callable[..., None]:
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
        from workbench.engines.assistant import Assistant

        rows = [(cells[0], cells[1], cells[2]) for line in read_lines(file) for cells in [f"{line}\t\t".split("\t")]]
        if source is None and target is None:
            source = guess_language("\n".join(row[0] for row in rows[:200]))
        body(
            Assistant(click.get_current_context().obj, language_pair(source, target), memory_name, engine),
            rows,
            **options,
        )

    return command
