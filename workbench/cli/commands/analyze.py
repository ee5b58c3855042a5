"""`workbench analyze`: the ranked readings of every word."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

import click

from workbench.cli.terminal import json_option, print_json, progress_bar, read_lines
from workbench.text.words import Token, tokens

if TYPE_CHECKING:
    from workbench.morphology.analysis import AnalysedWord
    from workbench.workspace import Workspace


@click.command()
@click.argument("file")
@json_option
@click.option("--top", type=click.IntRange(min=1), metavar="N", help="Print only the N best readings of each word.")
@click.option("--pretokenized", is_flag=True, help="Take each run between spaces as one token.")
@click.pass_obj
def command(workspace: Workspace, file: str, as_json: bool, top: int | None, pretokenized: bool) -> None:
    """Analyse the Arabic in FILE (- for standard input), one segment a line."""
    lines = read_lines(file)
    with progress_bar("Compiling the lexicon") as progress:
        workspace.morphology.prepare(progress)
    for line in lines:
        split = [Token(run[0], *run.span()) for run in re.finditer(r"\S+", line)] if pretokenized else tokens(line)
        words = workspace.morphology.analyse_tokens(split)
        if as_json:
            print_json({"words": [_as_json(word, top) for word in words]})
        else:
            for word in words:
                for reading, score in list(zip(word.readings, word.scores, strict=True))[: top or 1]:
                    print(word.text, f"{score:.2f}", reading.diac, reading.lex, reading.pos, reading.gloss, sep="\t")
            print()


def _as_json(word: AnalysedWord, top: int | None) -> dict[str, object]:
    ranked = zip(word.readings[:top], word.scores, strict=False)
    analyses = [{"score": round(score, 4), **reading.as_camel()} for reading, score in ranked]
    return {"word": word.text, "start": word.start, "end": word.end, "analyses": analyses}
