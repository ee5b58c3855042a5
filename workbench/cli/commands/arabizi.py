"""`workbench arabizi`: Arabic typed in Latin letters, into Arabic script."""

import click

from workbench.cli.terminal import json_option, print_json, progress_bar, read_lines
from workbench.service.workspace import Workspace
from workbench.text.tagged import TaggedText

_BATCH = 100


@click.command("arabizi")
@click.argument("file", metavar="FILE|-")
@click.option("--top", type=click.IntRange(1, 10), default=5, show_default=True, help="Spellings of each word in JSON.")
@json_option
@click.pass_obj
def command(workspace: Workspace, file: str, top: int, as_json: bool) -> None:
    """Write Arabizi in Arabic script, word for word. French and English words, numbers, links and emoji stay."""
    from workbench.dialect.arabizi.script import in_script

    lines, reader = read_lines(file), workspace.pivot.transliterator()
    with progress_bar("Transliterating") as progress:
        for done, line in enumerate(lines):
            if done % _BATCH == 0:
                progress(done, len(lines))
                reader.prepare(lines[done : done + _BATCH])
            words = reader.words(line)
            text = in_script(TaggedText(line), words, word_for_word=True).text
            if as_json:
                listed = [
                    {"word": word.typed, "start": word.start, "end": word.end, "spellings": word.spellings[:top]}
                    for word in words
                ]
                print_json({"text": text, "words": listed})
            else:
                print(text)
