"""`workbench extract`: a file's segments."""

from pathlib import Path

import click

from workbench.cli.columns import ColumnOptions, column_options, tell_columns
from workbench.cli.machine_output import machine_output_option, translation_option
from workbench.cli.terminal import PATH, Direction, json_option, language_options, on_one_line, print_json, progress_bar
from workbench.jobs.segmenting import segments_of
from workbench.jobs.source_file import SourceFile


@click.command("extract")
@click.argument("file", type=PATH)
@machine_output_option
@translation_option
@language_options
@column_options
@json_option
def command(
    file: Path,
    machine_output: SourceFile | None,
    translation: SourceFile | None,
    direction: Direction,
    columns: ColumnOptions,
    as_json: bool,
) -> None:
    """Print each segment's source and target. Inline codes appear as <1>, </1> and <2/>."""
    with progress_bar("Reading") as progress:
        original = SourceFile.at(file, columns.choice).with_reading(direction[0], progress)
    document, languages = original.read(*direction, machine_output, translation)
    tell_columns(original.name, document.tables)
    for segment in segments_of(document, languages.source):
        texts = {"source": str(segment.source), "target": str(segment.target)}
        if as_json:
            print_json(
                {
                    **texts,
                    "state": segment.state,
                    "locked": segment.locked,
                    "notes": segment.notes,
                    "place": segment.place,
                }
            )
        else:
            print(*on_one_line(*texts.values()), sep="\t")
