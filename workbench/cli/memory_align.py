"""`workbench memory align`: a document and its translation, into TMX."""

from pathlib import Path

import click

from workbench.cli.terminal import PATH, json_option, language_options, print_json, progress_bar
from workbench.service.workspace import Workspace


@click.command()
@click.argument("original", type=PATH)
@click.argument("translation", type=PATH)
@click.option("-o", "--output", type=PATH, required=True, help="The TMX file to write.")
@language_options
@json_option
@click.pass_obj
def align(
    workspace: Workspace,
    original: Path,
    translation: Path,
    output: Path,
    source: str | None,
    target: str | None,
    as_json: bool,
) -> None:
    """Pair the sentences of an ORIGINAL with those of its TRANSLATION, each pair with a confidence."""
    from workbench.aligner.documents import align_files, write_pairs

    with progress_bar("Aligning") as progress:
        alignment = align_files(original, translation, lambda: workspace.morphology, source, target, progress)
    written = write_pairs(alignment, output)
    doubtful = sum(pair.is_kept and pair.is_doubtful for pair in alignment.pairs)
    unpaired = len(alignment.pairs) - written
    if as_json:
        print_json({"file": str(output), "units": written, "doubtful": doubtful, "unpaired": unpaired})
    else:
        print(f"{output}: {written:,} pairs written, {doubtful:,} of them doubtful; {unpaired:,} sentences unpaired")
