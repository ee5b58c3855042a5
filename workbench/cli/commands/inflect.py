"""`workbench inflect`: a word of each line in another form, or in all its forms."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

import click

from workbench.cli.lexicon_loading import load_lexicon
from workbench.cli.terminal import read_lines
from workbench.errors import UserError
from workbench.text.languages import ENGLISH
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from workbench.morphology.analysis import Morphology
    from workbench.morphology.reading import Reading
    from workbench.service.workspace import Workspace


@click.command()
@click.argument("file")
@click.argument("changes", nargs=-1)
@click.option("--word", "number", type=click.IntRange(min=1), default=1, metavar="N", help="The Nth Arabic word.")
@click.option("--alone", is_flag=True, help="Leave the words that agree with it as they are.")
@click.option("--paradigm", is_flag=True, help="Print all the word's forms, as a table.")
@click.pass_obj
def command(
    workspace: Workspace, file: str, changes: tuple[str, ...], number: int, alone: bool, paradigm: bool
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
    lines, morphology, unchanged = read_lines(file), workspace.morphology, []
    load_lexicon(morphology)
    for line_number, line in enumerate(lines, 1):
        words, edits = morphology.analyse(line), []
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
            file="standard input" if file == "-" else file,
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
