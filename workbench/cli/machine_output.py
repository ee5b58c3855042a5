"""The `--machine-output` option, which all commands that open a document share."""

import click

from workbench.cli.terminal import PATH
from workbench.jobs.source_file import SourceFile

machine_output_option = click.option(
    "--machine-output",
    type=PATH,
    metavar="FILE",
    callback=lambda context, parameter, path: SourceFile.at(path) if path else None,
    help="A translation of the file, line for line, to post-edit.",
)
