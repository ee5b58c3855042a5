"""`workbench quote`: words by match band and repetitions."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from decimal import Decimal
from math import isnan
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
from workbench.jobs.inner_files import inner_files
from workbench.jobs.rates import MOST_PER_WORD, MOST_SHARE, Rates
from workbench.jobs.segment import Segment
from workbench.jobs.source_file import SourceFile, refuse_originals
from workbench.jobs.word_counts import Band, Counts
from workbench.service.requests import quote
from workbench.service.workspace import Workspace


@click.command("quote")
@click.argument("files", nargs=-1, required=True, type=PATH)
@click.option("-o", "--output", type=PATH, help="Also write the table to this CSV or XLSX file.")
@click.option("--rate", type=click.FloatRange(0, MOST_PER_WORD), help="The price of a word with no match.")
@click.option("--currency", help="Its currency, such as SAR.")
@click.option("--band", "shares", metavar="BAND=PERCENT", multiple=True, help="A band's share of the rate: 95=50.")
@click.option("--save-rates", is_flag=True, help="Keep these rates for the client, or with no client for all.")
@language_options
@memory_option
@json_option
@click.pass_obj
def command(
    workspace: Workspace,
    files: tuple[Path, ...],
    output: Path | None,
    rate: float | None,
    currency: str | None,
    shares: tuple[str, ...],
    save_rates: bool,
    direction: Direction,
    client: str | None,
    as_json: bool,
) -> None:
    """Count the words of FILES by match band and repetitions, for each file and in all."""
    from workbench.jobs.word_analysis import analyse, export

    if output:
        refuse_originals(files, output)
    rates = quote.rates(client).answer(workspace)
    rates = Rates(
        rates.per_word if rate is None or isnan(rate) else Decimal(str(rate)),
        rates.currency if currency is None else currency,
        {**rates.shares, **dict(map(_share, shares))},
    )
    if save_rates:
        quote.keep_rates(client, rates).answer(workspace)
    documents = [SourceFile.at(path).read(*direction) for path in files]
    languages = documents[0][1]
    drafter = workspace.drafter(languages, client, None)
    segmented: list[tuple[str, Sequence[Segment]]] = []
    for path, (document, own) in zip(files, documents, strict=True):
        if own != languages:
            raise UserError("{path} is not in the languages of the first file. Analyse it by itself.", path=path)
        segmented += inner_files(str(path), drafter.segments(document))
    with progress_bar("Analysing") as progress:
        analysis = analyse(segmented, workspace.memories, client, languages, progress)
    if output:
        export(analysis, output, rates)
    for counts in analysis if as_json or len(segmented) > 1 else analysis[:1]:
        prices = rates.prices(counts) if rates.per_word else []
        if as_json:
            bands = {band.value: asdict(count) for band, count in counts.bands.items()}
            whole = {"file": counts.name, **asdict(counts.total)}
            for facts, price in zip([*bands.values(), whole], prices, strict=False):
                facts["price"] = float(price)
            print_json({**whole, **({"currency": rates.currency} if prices else {}), "bands": bands})
        else:
            _print(counts, prices, rates.currency)


def _print(counts: Counts, prices: list[Decimal], currency: str) -> None:
    lines = counts.lines()
    width = max(12, *(len(line[0]) for line in lines))
    priced = f"Price {currency}".strip().rjust(23) if prices else ""
    print(counts.name or "All files", f"{'Segments':>{width + 12}}{'Words':>11}{'Characters':>12}{priced}", sep="\n")
    for at, (name, *figures) in enumerate(lines):
        price = f"{prices[at]:>14,}" if prices else ""
        print(f"  {name:<{width}}" + "{:>10,}{:>11,}{:>12,}{:>8.1f}%".format(*figures) + price)


def _share(said: str) -> tuple[Band, int]:
    """A band goes by its first word or number."""
    bands = {"new" if band is Band.NEW else re.split(r"\W", band.value)[0].lower(): band for band in Band}
    name, _, share = said.lower().replace("%", "").partition("=")
    if name not in bands or not re.fullmatch(r"\d{1,3}", share) or int(share) > MOST_SHARE:
        raise UserError("--band takes one of {names}, then = and a percentage.", names=", ".join(bands))
    return bands[name], int(share)
