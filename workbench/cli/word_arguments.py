"""Words given as arguments, or a line each on standard input."""

import click

from workbench.cli.terminal import STANDARD_INPUT, read_lines


def _words(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> list[str]:
    return [word.strip() for word in (read_lines(STANDARD_INPUT) if given == (STANDARD_INPUT,) else given)]


words_argument = click.argument("words", metavar="WORD...|-", nargs=-1, required=True, callback=_words)
