"""The options that take a document's targets from a second file, which all commands that open one share."""

from functools import partial
from pathlib import Path

import click

from workbench.cli.terminal import PATH
from workbench.jobs.source_file import SourceFile


def _read(context: click.Context, parameter: click.Parameter, path: Path | None) -> SourceFile | None:
    return SourceFile.at(path) if path else None


_option = partial(click.option, type=PATH, metavar="FILE")
_machine_output = partial(_option, "--machine-output", help="A translation of the file, line for line, to post-edit.")
_translation = partial(_option, "--translation", help="An existing translation of software strings, to go on from.")
machine_output_option, translation_option = _machine_output(callback=_read), _translation(callback=_read)
machine_output_path_option, translation_path_option = _machine_output(), _translation()
