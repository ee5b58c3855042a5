"""`workbench quote`: words by match band and repetitions."""

from dataclasses import asdict
from pathlib import Path

import click

from workbench.cli.terminal import (
    PATH,
    Direction,
    json_option,
    language_options,
    memory_option,
    print_json,
    progress_bar,
)
from workbench.errors import UserError
from workbench.jobs.source_file import SourceFile, refuse_originals
from workbench.service.workspace import Workspace


@click.command("quote")
@click.argument("files", nargs=-1, required=True, type=PATH)
@click.option("-o", "--output", type=PATH, help="Also write the table to this CSV or XLSX file.")
@language_options
@memory_option
@json_option
@click.pass_obj
def command(
    workspace: Workspace,
    files: tuple[Path, ...],
    output: Path | None,
    direction: Direction,
    client: str | None,
    as_json: bool,
) -> None:
    """Count the words of FILES by match band and repetitions, for each file and in all."""
    from workbench.jobs.word_analysis import analyse, export

    if output:
        refuse_originals(files, output)
    documents = [SourceFile.at(path).read(*direction) for path in files]
    languages = documents[0][1]
    drafter = workspace.drafter(languages, client, None)
    segmented = []
    for path, (document, own) in zip(files, documents, strict=True):
        if own != languages:
            raise UserError("{path} is not in the languages of the first file. Analyse it by itself.", path=path)
        segmented.append((str(path), drafter.segments(document)))
    with progress_bar("Analysing") as progress:
        analysis = analyse(segmented, workspace.memories, client, languages, progress)
    if output:
        export(analysis, output)
    for counts in analysis if as_json or len(files) > 1 else analysis[:1]:
        if as_json:
            bands = {band.value: asdict(count) for band, count in counts.bands.items()}
            print_json({"file": counts.name, **asdict(counts.total), "bands": bands})
        else:
            print(counts.name or "All files", f"{'Segments':>24}{'Words':>11}{'Characters':>12}", sep="\n")
            for line in counts.lines():
                print("  {:<12}{:>10,}{:>11,}{:>12,}{:>8.1f}%".format(*line))
