"""The options that take a document's targets from a second file, which all commands that open one share."""

from functools import partial

import click

from workbench.cli.terminal import PATH
from workbench.jobs.source_file import SourceFile

_file_option = partial(
    click.option,
    type=PATH,
    metavar="FILE",
    callback=lambda context, parameter, path: SourceFile.at(path) if path else None,
)
machine_output_option = _file_option("--machine-output", help="A translation of the file, line for line, to post-edit.")
translation_option = _file_option("--translation", help="An existing translation of software strings, to go on from.")
