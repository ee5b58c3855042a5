"""`workbench complete`: the grey text that the window offers at the caret."""

from typing import TYPE_CHECKING

import click

from workbench.cli.assisting import Row, assisted
from workbench.cli.terminal import print_json
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from workbench.assist.assistant import Assistant


@click.command("complete")
@assisted
def command(assistant: "Assistant", rows: list[Row], as_json: bool) -> None:
    """Finish translations that have been begun, even in the middle of a word.

    Each line is `source<TAB>typed`, or `source<TAB>typed<TAB>rest` for a caret in the middle of a draft.
    """
    completer = assistant.completer
    for source, typed, rest in rows:
        offer = completer.offer(source, typed, rest)
        target = offer.taken(TaggedText(typed + rest), len(typed)).text
        if as_json:
            print_json({"completion": offer.text, "replaces": offer.stale, "target": target})
        else:
            print(target)
