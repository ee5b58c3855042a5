"""`workbench segment`: Arabic as the tokens of a scheme."""

from __future__ import annotations

import sys
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from workbench.cli.lexicon_loading import load_lexicon
from workbench.cli.scheme_options import NORMALISATIONS, alphabet_options, scheme_option
from workbench.cli.terminal import read_lines
from workbench.morphology.schemes.notation import Alphabet, Normalisation, Notation
from workbench.morphology.schemes.scheme import Keyword, Technique, find_scheme, load_schemes

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@click.command()
@click.argument("file")
@scheme_option
@click.option("--technique", type=click.Choice(Technique, case_sensitive=False), default="mada", show_default=True)
@click.option("--normalisation", "--normalization", type=NORMALISATIONS, default="enriched", show_default=True)
@click.option("--pronoun-features", is_flag=True, help="Write a pronoun as +P_3MS or +O_3FS.")
@alphabet_options
@click.pass_obj
def command(
    workspace: Workspace,
    file: str,
    scheme_name: str,
    technique: Technique,
    normalisation: str,
    pronoun_features: bool,
    alphabet: str | None,
) -> None:
    """Split the Arabic in FILE (- for standard input) into a scheme's tokens, line by line."""
    from workbench.morphology.schemes.parallel import segment_text

    scheme = find_scheme(scheme_name, load_schemes(workspace.home))
    if pronoun_features:
        scheme = replace(scheme, keywords=scheme.keywords | {Keyword.FEATURES})
    notation = Notation(Alphabet(alphabet or "arabic"), Normalisation(normalisation))
    lines = list(map(notation.alphabet.read, read_lines(file)))
    if scheme.needs_lexicon(technique):
        load_lexicon(workspace.morphology)
    segmented = segment_text(workspace.morphology, workspace.home, lines, scheme, technique)
    sys.stdout.writelines(f"{notation.write(line)}\n" for line in segmented)
