"""The options that `segment` and `desegment` share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from workbench.morphology.schemes.notation import Alphabet, Normalisation

_Command = TypeVar("_Command", bound=Callable[..., Any])

NORMALISATIONS = click.Choice([each.value for each in Normalisation], case_sensitive=False)

scheme_option = click.option(
    "--scheme", "scheme_name", default="D3", metavar="NAME", help="ST, ON, WA, D1, D2, D3 (the default), S2, TB, MR…"
)


def alphabet_options(command: _Command) -> _Command:
    """`--buckwalter` and `--safe-buckwalter`, passed as `alphabet`: an `Alphabet`'s value, or None."""
    for alphabet, name in ((Alphabet.SAFE_BUCKWALTER, "Safe Buckwalter"), (Alphabet.BUCKWALTER, "Buckwalter")):
        explanation = f"Read and write {name}."
        command = click.option(f"--{alphabet.value}", "alphabet", flag_value=alphabet.value, help=explanation)(command)
    return command
