"""`workbench arabizi` and `dialect`: Latin letters into Arabic script, and dialect into Standard Arabic."""

import click

from workbench.cli.terminal import json_option, memory_option, print_json, print_line, progress_bar, read_lines
from workbench.service.workspace import Workspace
from workbench.text.tagged import TaggedText

_BATCH = 100


@click.command()
@click.argument("file", metavar="FILE|-")
@click.option("--top", type=click.IntRange(1, 10), default=5, show_default=True, help="Spellings of each word in JSON.")
@memory_option
@json_option
@click.pass_obj
def arabizi(workspace: Workspace, file: str, top: int, client: str | None, as_json: bool) -> None:
    """Write Arabizi in Arabic script, word for word. French and English words, numbers, links and emoji stay."""
    from workbench.dialect.arabizi.script import in_script

    lines, reader = read_lines(file), workspace.pivot.transliterator(client)
    with progress_bar("Transliterating") as progress:
        for done, line in enumerate(lines):
            if done % _BATCH == 0:
                progress(done, len(lines))
                reader.prepare(lines[done : done + _BATCH])
            words = reader.words(line)
            text = in_script(TaggedText(line), words, word_for_word=True).text
            listed = [
                {"word": word.typed, "start": word.start, "end": word.end, "spellings": word.spellings[:top]}
                for word in words
            ]
            print_line(as_json, {"text": text, "words": listed}, text)


@click.command()
@click.argument("file", metavar="FILE|-")
@click.option("--name", "names_only", is_flag=True, help="Print each line's likely dialect instead.")
@memory_option
@json_option
@click.pass_obj
def dialect(workspace: Workspace, file: str, names_only: bool, client: str | None, as_json: bool) -> None:
    """Put Arabizi and dialect into Standard Arabic, as `translate` does first. Other lines stay as they are."""
    from workbench.jobs.standard_lines import line_versions

    for versions in line_versions(workspace.pivot, read_lines(file), client):
        name = "/".join(versions.dialects) or "none"
        if as_json:
            script = versions.script.text
            changes = [
                {"word": script[each.start : each.end], "start": each.start, "end": each.end, "standard": each.new}
                for each in versions.changes
            ]
            print_json({"script": script, "standard": versions.standard.text, "dialect": name, "changes": changes})
        else:
            print(name if names_only else versions.standard.text)
