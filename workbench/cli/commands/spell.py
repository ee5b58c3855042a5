"""`workbench spell`: an amount in words."""

from dataclasses import replace

import click

from workbench.cli.terminal import STANDARD_INPUT, json_option, print_line, read_lines
from workbench.errors import UserError
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import has_arabic


@click.command("spell")
@click.argument("amounts", metavar="AMOUNT...|-", nargs=-1, required=True)
@click.option("--to", "language", type=click.Choice([ARABIC, ENGLISH]), default=ARABIC, show_default=True)
@click.option("--case", type=click.Choice(["nominative", "accusative", "genitive"]), default="nominative")
@click.option("--feminine", is_flag=True, help="For a number that counts a feminine noun.")
@click.option("--ordinal", is_flag=True, help="First, second, and so on.")
@json_option
def command(amounts: tuple[str, ...], language: str, case: str, feminine: bool, ordinal: bool, as_json: bool) -> None:
    """Spell out a number, with its currency or unit if it has one: "SAR 1,250.50", "30 days", 1999."""
    from workbench.facts.amounts import amounts_in, spelled_out
    from workbench.facts.spelling import Case
    from workbench.facts.writing import Setting

    for text in read_lines(STANDARD_INPUT) if amounts == (STANDARD_INPUT,) else amounts:
        found, words = amounts_in(text, ARABIC if has_arabic(text) else ENGLISH), ""
        if text.strip():
            if len(found) != 1 or text[found[0].start : found[0].end] != text.strip().removesuffix("."):
                raise UserError("{text} is not one number with a currency or unit that is known.", text=text.strip())
            amount = replace(
                found[0], number=replace(found[0].number, is_ordinal=ordinal or found[0].number.is_ordinal)
            )
            words = spelled_out(amount, Setting(language, Case(case), feminine))
        print_line(as_json, {"amount": text, "words": words}, words)
