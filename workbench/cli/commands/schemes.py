"""`workbench segment` and `desegment`: Arabic into a scheme's tokens, and back."""

import sys
from dataclasses import replace

import click

from workbench.cli.terminal import Body, load_lexicon, memory_option, read_lines
from workbench.morphology.schemes.notation import Alphabet, Normalisation, Notation
from workbench.morphology.schemes.scheme import Keyword, Technique, find_scheme, load_schemes
from workbench.service.workspace import Workspace

_NORMALISATIONS = click.Choice([each.value for each in Normalisation], case_sensitive=False)

_scheme_option = click.option(
    "--scheme", "scheme_name", default="D3", metavar="NAME", help="ST, ON, WA, D1, D2, D3 (the default), S2, TB, MR…"
)


def _alphabet_options(command: Body) -> Body:
    """`--buckwalter` and `--safe-buckwalter`, passed as `alphabet`: an `Alphabet`'s value, or None."""
    for alphabet, name in ((Alphabet.SAFE_BUCKWALTER, "Safe Buckwalter"), (Alphabet.BUCKWALTER, "Buckwalter")):
        explanation = f"Read and write {name}."
        command = click.option(f"--{alphabet.value}", "alphabet", flag_value=alphabet.value, help=explanation)(command)
    return command


@click.command()
@click.argument("file")
@_scheme_option
@click.option("--technique", type=click.Choice(Technique, case_sensitive=False), default="mada", show_default=True)
@click.option("--normalisation", "--normalization", type=_NORMALISATIONS, default="enriched", show_default=True)
@click.option("--pronoun-features", is_flag=True, help="Write a pronoun as +P_3MS or +O_3FS.")
@_alphabet_options
@memory_option
@click.pass_obj
def segment(
    workspace: Workspace,
    file: str,
    scheme_name: str,
    technique: Technique,
    normalisation: str,
    pronoun_features: bool,
    alphabet: str | None,
    client: str | None,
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
    segmented = segment_text(workspace.morphology_of(client), workspace.home, lines, scheme, technique, client)
    sys.stdout.writelines(f"{notation.write(line)}\n" for line in segmented)


@click.command()
@click.argument("file")
@_scheme_option
@click.option(
    "--normalisation",
    "--normalization",
    type=_NORMALISATIONS,
    help="That of the input. By default it is reduced if it has no hamza on an alif and no alif maqsura.",
)
@_alphabet_options
@click.pass_obj
def desegment(
    workspace: Workspace, file: str, scheme_name: str, normalisation: str | None, alphabet: str | None
) -> None:
    """Join the tokens in FILE (- for standard input) into words, and restore reduced spelling."""
    from workbench.morphology.schemes.desegmenting import Desegmenter, normalisation_of

    scheme, script = find_scheme(scheme_name, load_schemes(workspace.home)), Alphabet(alphabet or "arabic")
    lines = list(map(script.read, read_lines(file)))
    spelling = Normalisation(normalisation) if normalisation else normalisation_of(lines)
    desegmenter = Desegmenter(workspace.morphology, scheme, spelling, words_kept=200_000)
    load_lexicon(workspace.morphology)
    for line in lines:
        print(script.write(desegmenter.join(line)))
