"""`workbench analyze`: the ranked readings of every word."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from workbench.cli.lexicon_loading import load_lexicon
from workbench.cli.terminal import STANDARD_INPUT, json_option, print_json, read_lines
from workbench.errors import UserError
from workbench.text.words import Token, tokens

if TYPE_CHECKING:
    from workbench.morphology.reading import AnalysedWord
    from workbench.service.workspace import Workspace


@click.command()
@click.argument("file")
@json_option
@click.option("--format", "layout", type=click.Choice(["text", "json", "mada", "conllu"]), default="text")
@click.option("--top", type=click.IntRange(min=1), metavar="N", help="Print the N best readings of each word.")
@click.option("--pretokenized", is_flag=True, help="Take each run between spaces as one token.")
@click.option("--english", "english_file", metavar="FILE", help="The English of each line, which helps to rank.")
@click.option(
    "--disambiguator",
    type=click.Choice(["workbench", "camel-mle", "camel-bert"]),
    help="Rank with this one, for this run. CAMeL's need CAMeL's data.",
)
@click.pass_obj
def command(
    workspace: Workspace,
    file: str,
    as_json: bool,
    layout: str,
    top: int | None,
    pretokenized: bool,
    english_file: str | None,
    disambiguator: str | None,
) -> None:
    """Analyse the Arabic in FILE (- for standard input), one segment a line."""
    from workbench.morphology.conllu import conllu_lines
    from workbench.morphology.disambiguator import Disambiguator
    from workbench.morphology.mada import mada_lines

    if as_json and layout not in ("text", "json"):
        raise click.UsageError(f"--json and --format {layout} cannot be used together.")
    morphology = workspace.morphology
    if disambiguator:
        morphology.use(Disambiguator(disambiguator), lasting=False)
    lines = _paired_lines(file, english_file)
    load_lexicon(morphology)
    for number, (line, english) in enumerate(lines, 1):
        split = [Token(run[0], *run.span()) for run in re.finditer(r"\S+", line)] if pretokenized else tokens(line)
        dialect = workspace.pivot.readings(line)
        words = morphology.analyse_tokens(
            split, english=english, top=top or _default_top(layout, as_json), leading=dialect
        )
        if as_json or layout == "json":
            print_json({"words": list(map(_as_json, words))})
        elif layout == "conllu":
            print(*(f"{row}\n" for row in conllu_lines(line, words, number, english)), sep="", end="")
        else:
            print(*(mada_lines(words) if layout == "mada" else _table(words)), sep="\n")


def _default_top(layout: str, as_json: bool) -> int | None:
    return None if as_json or layout in ("json", "mada") else 1


def _paired_lines(file: str, english_file: str | None) -> list[tuple[str, str]]:
    if file == english_file == STANDARD_INPUT:
        raise click.UsageError("The Arabic and the English cannot both come from standard input.")
    lines = read_lines(file)
    english = read_lines(english_file) if english_file else [""] * len(lines)
    if len(english) != len(lines):
        raise UserError(
            "{path} has {count} lines, but the Arabic has {expected}.",
            path=english_file,
            count=len(english),
            expected=len(lines),
        )
    return list(zip(lines, english, strict=True))


def _as_json(word: AnalysedWord) -> dict[str, object]:
    ranked = zip(word.readings, word.scores, strict=True)
    analyses = [{"score": round(score, 4), **reading.as_camel()} for reading, score in ranked]
    return {"word": word.text, "start": word.start, "end": word.end, "analyses": analyses}


def _table(words: list[AnalysedWord]) -> Iterator[str]:
    for word in words:
        for reading, score in zip(word.readings, word.scores, strict=True):
            gloss = "(a guess)" if reading.is_guess else ", ".join(reading.senses)
            yield "\t".join((word.text, f"{score:.2f}", reading.vowelled, reading.lex, reading.pos, gloss))
    yield ""
