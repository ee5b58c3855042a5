"""`workbench alternatives`: other translations of a sentence, or of one of its words."""

from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from workbench.cli.assisting import Row, assisted
from workbench.cli.terminal import print_json
from workbench.errors import UserError
from workbench.text.tagged import TaggedText
from workbench.text.words import words

if TYPE_CHECKING:
    from workbench.assist.assistant import Assistant


@click.command("alternatives")
@click.option("--word", type=click.IntRange(min=1), metavar="N", help="For the target's Nth word alone, with glosses.")
@assisted
def command(assistant: "Assistant", rows: list[Row], as_json: bool, word: int | None) -> None:
    """Print varied translations of each line, `source` or `source<TAB>target`, between tabs."""
    for number, (source, target, _) in enumerate(rows, 1):
        found: list[dict[str, object]] = []
        if word and source.strip():
            if word > len(words(target)):
                raise UserError("The target in line {line} has no word {number}.", line=number, number=word)
            others = assistant.other_words(source, target, words(target)[word - 1])
            found, shown = list(map(asdict, others)), [f"{o.word} ({o.gloss})" if o.gloss else o.word for o in others]
        else:
            shown = [draft.text for draft in assistant.other_sentences(TaggedText(source), target)]
            found = [{"target": text} for text in shown]
        print_json({"alternatives": found}) if as_json else print(*shown, sep="\t")
