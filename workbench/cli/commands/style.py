"""`workbench style`: how a client wants Arabic and English written."""

from collections.abc import Callable
from dataclasses import asdict
from enum import StrEnum
from typing import Any

import click

from workbench.cli.terminal import json_option, memory_option, print_json
from workbench.service.workspace import Workspace
from workbench.text.english_style import Article, Dates, Spelling
from workbench.text.style import SIZES, Digits, Hijri, Months, Punctuation, Quotes, Style, Tanwin, with_choices


def _option(aspect: type[StrEnum], explanation: str) -> Callable[[Any], Any]:
    return click.option(f"--{aspect.__name__.lower()}", type=click.Choice(list(map(str, aspect))), help=explanation)


def _size(_: click.Context, option: click.Parameter, size: str | None) -> str | None:
    if size is None or size == "any":
        return size and "0"
    try:
        return str(Style(size=float(size)).size)
    except ValueError:
        raise click.BadParameter(f"give a number from {SIZES[0]} to {SIZES[1]}, or `any`.") from None


@click.command("style")
@_option(Digits, "Western or Eastern Arabic digits.")
@_option(Months, "Whose month names to use; `both` is the Levantine name, a slash and the Egyptian.")
@_option(Tanwin, "Where the tanwin of a final alif sits.")
@_option(Quotes, "The outermost quotation marks.")
@_option(Punctuation, "Arabic's own comma, semicolon and question mark, with no space before them.")
@_option(Article, "In English, the article of Arab names; `joined` is Alotaibi.")
@_option(Dates, "In English: 14 March 2027; March 14, 2027; or 2027-03-14.")
@_option(Spelling, "British or American English.")
@_option(Hijri, "Add the Gregorian date in brackets after each Hijri one, in either language.")
@click.option("--font", metavar="NAME", help="The font of Arabic in exported Office files.")
@click.option("--size", metavar="POINTS", callback=_size, help="The size of Arabic body text in exported Word files.")
@memory_option
@json_option
@click.pass_obj
def command(workspace: Workspace, /, client: str | None, as_json: bool, **choices: str | None) -> None:
    """Show or set the style of a client's drafts. `any` leaves a matter as it is written."""
    from workbench.memory.client_style import set_style, style_of

    given = {aspect: choice for aspect, choice in choices.items() if choice}
    if given.get("font") == "any":
        given["font"] = ""
    memory = workspace.memories.open(client, create=bool(given))
    style = with_choices(style_of(memory), given)
    if given:
        set_style(memory, style)
    if as_json:
        print_json(asdict(style))
    else:
        print("\n".join(f"{aspect:<12} {choice or 'any'}" for aspect, choice in asdict(style).items()))
