"""`workbench counterparts`: which words of a source and of its translation belong together."""

from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from workbench.cli.assisting import Row, assisted_with_pairs
from workbench.cli.terminal import print_json

if TYPE_CHECKING:
    from workbench.assist.assistant import Assistant


@click.command("counterparts")
@click.option("--thorough", is_flag=True, help="Also weigh the target without each source word. It is slower.")
@assisted_with_pairs
def command(assistant: "Assistant", rows: list[Row], as_json: bool, thorough: bool) -> None:
    """Align the words of each line, `source<TAB>target`, and print the pairs between tabs."""
    aligner = assistant.aligner
    for source, target, _ in rows:
        alignment = aligner.align(source, target, thorough=thorough)
        pairs = [(alignment.source[i], alignment.target[j]) for i, j in sorted(alignment.links)]
        if as_json:
            print_json({"links": [{"source": asdict(one), "target": asdict(other)} for one, other in pairs]})
        else:
            print(*(f"{one.text}={other.text}" for one, other in pairs), sep="\t")
