"""The commands that read Arabic word by word: its analyses, other forms and diacritics."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from workbench.cli.terminal import (
    STANDARD_INPUT,
    input_name,
    json_option,
    load_lexicon,
    memory_option,
    print_json,
    read_lines,
)
from workbench.errors import UserError
from workbench.service.workspace import Workspace
from workbench.text.languages import ENGLISH
from workbench.text.tagged import TaggedText
from workbench.text.words import Token, tokens

if TYPE_CHECKING:
    from workbench.morphology.analysis import Morphology
    from workbench.morphology.reading import AnalysedWord, Reading


@click.command()
@click.argument("file")
@json_option
@click.option("--format", "layout", type=click.Choice(["text", "json", "mada", "conllu", "catib"]), default="text")
@click.option("--top", type=click.IntRange(min=1), metavar="N", help="Print the N best readings of each word.")
@click.option("--pretokenized", is_flag=True, help="Take each run between spaces as one token.")
@click.option("--english", "english_file", metavar="FILE", help="The English of each line, which helps to rank.")
@click.option(
    "--disambiguator",
    type=click.Choice(["workbench", "camel-mle", "camel-bert"]),
    help="Rank with this one, for this run. CAMeL's need CAMeL's data.",
)
@memory_option
@click.pass_obj
def analyze(
    workspace: Workspace,
    file: str,
    as_json: bool,
    layout: str,
    top: int | None,
    pretokenized: bool,
    english_file: str | None,
    disambiguator: str | None,
    client: str | None,
) -> None:
    """Analyse the Arabic in FILE (- for standard input), one segment a line."""
    from workbench.morphology.disambiguator import Disambiguator
    from workbench.morphology.mada import mada_lines
    from workbench.syntax.catib import as_catib
    from workbench.syntax.conllu import conllu_lines
    from workbench.syntax.sentences import clients_sentence

    if as_json and layout not in ("text", "json"):
        raise click.UsageError(f"--json and --format {layout} cannot be used together.")
    layout, morphology = "json" if as_json else layout, workspace.morphology_of(client)
    top = top or (None if layout in ("json", "mada") else 1)
    if disambiguator:
        morphology.use(Disambiguator(disambiguator), lasting=False)
    lines = _paired_lines(file, english_file)
    load_lexicon(morphology)
    for number, (line, english) in enumerate(lines, 1):
        split = [Token(run[0], *run.span()) for run in re.finditer(r"\S+", line)] if pretokenized else tokens(line)
        dialect = workspace.pivot.readings(line, client)
        words = morphology.analyse_tokens(split, english=english, leading=dialect)
        words, tree = clients_sentence(words, workspace.choices, client)
        words = [replace(word, readings=word.readings[:top], scores=word.scores[:top]) for word in words]
        if layout == "json":
            print_json({"words": list(map(_as_json, words))})
        elif layout in ("conllu", "catib"):
            tree = as_catib(tree) if layout == "catib" else tree
            print(*(f"{row}\n" for row in conllu_lines(line, words, tree, number, english)), sep="", end="")
        else:
            print(*(mada_lines(words) if layout == "mada" else _table(words)), sep="\n")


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


@click.command()
@click.argument("file")
@click.argument("changes", nargs=-1)
@click.option("--word", "number", type=click.IntRange(min=1), default=1, metavar="N", help="The Nth Arabic word.")
@click.option("--alone", is_flag=True, help="Leave the words that agree with it as they are.")
@click.option("--paradigm", is_flag=True, help="Print all the word's forms, as a table.")
@memory_option
@click.pass_obj
def inflect(
    workspace: Workspace,
    file: str,
    changes: tuple[str, ...],
    number: int,
    alone: bool,
    paradigm: bool,
    client: str | None,
) -> None:
    """Put the first Arabic word of each line of FILE (- for standard input) into another form.

    CHANGES are such as: plural, feminine, definite, past, second, l+, +hA, or a feature=value of CAMeL's.
    A line whose word has no such form is printed as it is, and the exit status is then 1.
    """
    from workbench.morphology.inflection.agreement import carried, in_its_state
    from workbench.morphology.inflection.changes import values_of
    from workbench.morphology.inflection.choices import Edit, edited
    from workbench.morphology.inflection.reinflection import reinflect

    if bool(changes) == paradigm:
        raise click.UsageError("Give either changes, such as plural or l+, or --paradigm.")
    values = {feature: value for change in changes for feature, value in values_of(change).items()}
    lines, morphology, unchanged = read_lines(file), workspace.morphology_of(client), []
    load_lexicon(morphology)
    for line_number, line in enumerate(lines, 1):
        words, edits = morphology.analyse_tokens(tokens(line)), []
        for index in [index for index, word in enumerate(words) if word.best.is_arabic][number - 1 : number]:
            if paradigm:
                _print_paradigm(morphology, words[index].best)
            elif form := reinflect(morphology, in_its_state(words, index), **values):
                edits = [Edit(words[index], form), *([] if alone else carried(morphology, words, index, form))]
            else:
                unchanged.append(line_number)
        print("" if paradigm else edited(TaggedText(line), edits).text)
    if unchanged:
        raise UserError(
            "{file}: the word has no such form in line {first}. Lines left as they were: {count}.",
            file=input_name(file),
            first=unchanged[0],
            count=len(unchanged),
        )


def _print_paradigm(morphology: Morphology, reading: Reading) -> None:
    from workbench.morphology.feature_names import value_names
    from workbench.morphology.inflection.paradigm import paradigm

    def heading(values: Mapping[str, str]) -> str:
        return " ".join(value_names(values, ENGLISH))

    table = paradigm(morphology, reading)
    print(reading.lex, *map(heading, table.columns), sep="\t")
    for row, cells in zip(table.rows, table.cells, strict=True):
        print(heading(row), *(" ".join(form.vowelled for form in cell) for cell in cells), sep="\t")


@click.command()
@click.argument("file")
@click.option("--ambiguous", is_flag=True, help="Write only the marks that tell a word from its likely rivals.")
@memory_option
@click.pass_obj
def vowel(workspace: Workspace, file: str, ambiguous: bool, client: str | None) -> None:
    """Vowel the Arabic in FILE (- for standard input), line by line."""
    from workbench.morphology.inflection.vowelling import vowelled
    from workbench.syntax.sentences import clients_sentence

    lines, morphology = read_lines(file), workspace.morphology_of(client)
    load_lexicon(morphology)
    for line in lines:
        words = morphology.analyse_tokens(tokens(line))
        words = clients_sentence(words, workspace.choices, client).words
        print(vowelled(TaggedText(line), words, only_ambiguous=ambiguous).text)
