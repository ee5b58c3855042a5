"""`workbench doubts`: the words that the window underlines in a translation and in its source."""

from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from workbench.cli.assisting import Row, assisted_with_pairs
from workbench.cli.terminal import print_json, progress_bar

if TYPE_CHECKING:
    from workbench.assist.assistant import Assistant


@click.command("doubts")
@click.option("--sort", is_flag=True, help="The most doubtful lines first.")
@click.option("--untranslated", is_flag=True, help="Also find source words that have no translation. It is slower.")
@assisted_with_pairs
def command(assistant: "Assistant", rows: list[Row], as_json: bool, sort: bool, untranslated: bool) -> None:
    """Print each line's number, its doubt from 0 to 1, and its doubtful words. A line is `source<TAB>target`."""
    pairs = [(source, target) for source, target, _ in rows]
    with progress_bar("Weighing") as progress:
        found = list(enumerate(assistant.doubts(pairs, progress), 1))
    for line, doubt in sorted(found, key=lambda each: -each[1].degree) if sort else found:
        marked = {"doubtful": doubt.words}
        if untranslated:
            marked["untranslated"] = assistant.aligner.align(*pairs[line - 1], thorough=True).untranslated
        if as_json:
            words = {name: list(map(asdict, tokens)) for name, tokens in marked.items()}
            print_json({"line": line, "doubt": round(doubt.degree, 3), **words})
        else:
            print(
                line, f"{doubt.degree:.2f}", *(" ".join(word.text for word in own) for own in marked.values()), sep="\t"
            )
