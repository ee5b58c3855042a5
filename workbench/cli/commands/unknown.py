"""`workbench unknown`: how much of a document's vocabulary is new to a memory."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from workbench.cli.reports import deliver, html_option
from workbench.cli.terminal import (
    STANDARD_INPUT,
    json_option,
    language_options,
    memory_option,
    print_json,
    progress_bar,
    read_lines,
)
from workbench.text.languages import language_pair

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@click.command()
@click.argument("file")
@language_options
@memory_option
@html_option
@json_option
@click.pass_obj
def command(
    workspace: Workspace,
    file: str,
    source: str | None,
    target: str | None,
    memory_name: str | None,
    html: Path | None,
    as_json: bool,
) -> None:
    """Count the words of FILE (- for standard input) that the memory has never seen."""
    from workbench.evaluation.vocabulary import memory_coverage
    from workbench.jobs.source_file import SourceFile

    if file == STANDARD_INPUT:
        texts, languages = read_lines(file), language_pair(source, target)
    else:
        document, languages = SourceFile.at(Path(file)).read(source, target)
        texts = [passage.source.text for passage in document.passages]
    with progress_bar("Reading the memory") as progress:
        found = memory_coverage(texts, workspace.memories.consulted(memory_name), languages, progress)
    if html or not as_json:
        deliver(found.report(Path(file).name), html)
    if as_json:
        rates = {name: {"words": each.word_rate, "types": each.type_rate} for name, each in vars(found).items()}
        print_json({"words": found.forms.words.total(), **rates, "unknown": dict(found.stems.unknown.most_common())})
