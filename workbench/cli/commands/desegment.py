"""`workbench desegment`: a scheme's tokens as whole words again."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from workbench.cli.lexicon_loading import load_lexicon
from workbench.cli.scheme_options import NORMALISATIONS, alphabet_options, scheme_option
from workbench.cli.terminal import read_lines
from workbench.morphology.schemes.notation import Alphabet, Normalisation
from workbench.morphology.schemes.scheme import find_scheme, load_schemes

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@click.command()
@click.argument("file")
@scheme_option
@click.option(
    "--normalisation",
    "--normalization",
    type=NORMALISATIONS,
    help="That of the input. By default it is reduced if it has no hamza on an alif and no alif maqsura.",
)
@alphabet_options
@click.pass_obj
def command(workspace: Workspace, file: str, scheme_name: str, normalisation: str | None, alphabet: str | None) -> None:
    """Join the tokens in FILE (- for standard input) into words, and restore reduced spelling."""
    from workbench.morphology.schemes.desegmenting import Desegmenter, normalisation_of

    scheme, script = find_scheme(scheme_name, load_schemes(workspace.home)), Alphabet(alphabet or "arabic")
    lines = list(map(script.read, read_lines(file)))
    spelling = Normalisation(normalisation) if normalisation else normalisation_of(lines)
    desegmenter = Desegmenter(workspace.morphology, scheme, spelling)
    load_lexicon(workspace.morphology)
    for line in lines:
        print(script.write(desegmenter.join(line)))
