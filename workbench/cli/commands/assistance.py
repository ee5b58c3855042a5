"""The commands that ask the model about a translation, as the editor does."""

from __future__ import annotations

from dataclasses import asdict
from functools import partial, wraps
from typing import TYPE_CHECKING, Any

import click

from workbench.cli.terminal import (
    Body,
    Direction,
    json_option,
    language_options,
    memory_option,
    print_line,
    progress_bar,
    read_lines,
)
from workbench.errors import UserError
from workbench.jobs.filling import client_filling
from workbench.text.tagged import TaggedText
from workbench.text.words import words

if TYPE_CHECKING:
    from workbench.assist.assistant import Assistant


Row = tuple[str, str, str]
"""A line's first three tab-separated cells, empty where it has fewer."""


def _assisted(body: Body, *, needs_target: bool = False) -> Body:
    """Give a command its input and the usual options, and call it with an assistant and the input's rows."""

    @click.argument("file", metavar="FILE|-")
    @click.option("--engine", metavar="NAME", help="An installed model other than the default.")
    @language_options
    @memory_option
    @json_option
    @wraps(body)
    def command(file: str, engine: str | None, direction: Direction, client: str | None, **options: Any) -> None:
        from workbench.assist.assistant import Assistant

        workspace, rows = click.get_current_context().obj, []
        if not needs_target:
            # Those that read no target write one.
            client_filling(workspace.memories.open(client).folder).require_machine()
        for number, line in enumerate(read_lines(file), 1):
            if needs_target and line.strip() and "\t" not in line:
                raise UserError("{path}: line {number} has no tab between source and target.", path=file, number=number)
            first, second, third, *_ = f"{line}\t\t".split("\t")
            rows.append((first, second, third))
        languages = direction.or_guessed("\n".join(row[0] for row in rows[:200]))
        body(Assistant(workspace, languages, client, engine), rows, **options)

    return command


_assisted_with_pairs = partial(_assisted, needs_target=True)


@click.command()
@click.option("--word", type=click.IntRange(min=1), metavar="N", help="For the target's Nth word alone, with glosses.")
@_assisted
def alternatives(assistant: Assistant, rows: list[Row], as_json: bool, word: int | None) -> None:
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
        print_line(as_json, {"alternatives": found}, *shown)


@click.command()
@_assisted
def complete(assistant: Assistant, rows: list[Row], as_json: bool) -> None:
    """Finish translations that have been begun, even in the middle of a word.

    Each line is `source<TAB>typed`, or `source<TAB>typed<TAB>rest` for a caret in the middle of a draft.
    """
    completer = assistant.completer
    for source, typed, rest in rows:
        offer = completer.offer(source, typed, rest)
        target = offer.taken(TaggedText(typed + rest), len(typed)).text
        print_line(as_json, {"completion": offer.text, "replaces": offer.stale, "target": target}, target)


@click.command()
@click.option("--thorough", is_flag=True, help="Also weigh the target without each source word. It is slower.")
@_assisted_with_pairs
def counterparts(assistant: Assistant, rows: list[Row], as_json: bool, thorough: bool) -> None:
    """Align the words of each line, `source<TAB>target`, and print the pairs between tabs."""
    aligner = assistant.aligner
    for source, target, _ in rows:
        alignment = aligner.align(source, target, thorough=thorough)
        pairs = [(alignment.source[i], alignment.target[j]) for i, j in sorted(alignment.links)]
        links = [{"source": asdict(one), "target": asdict(other)} for one, other in pairs]
        print_line(as_json, {"links": links}, *(f"{one.text}={other.text}" for one, other in pairs))


@click.command()
@click.option("--sort", is_flag=True, help="The most doubtful lines first.")
@click.option("--untranslated", is_flag=True, help="Also find source words that have no translation. It is slower.")
@_assisted_with_pairs
def doubts(assistant: Assistant, rows: list[Row], as_json: bool, sort: bool, untranslated: bool) -> None:
    """Print each line's number, its doubt from 0 to 1, and its doubtful words. A line is `source<TAB>target`."""
    pairs = [(source, target) for source, target, _ in rows]
    with progress_bar("Weighing") as progress:
        found = list(enumerate(assistant.doubts(pairs, progress), 1))
    for line, doubt in sorted(found, key=lambda each: -each[1].degree) if sort else found:
        marked = {"doubtful": doubt.words}
        if untranslated:
            marked["untranslated"] = assistant.aligner.align(*pairs[line - 1], thorough=True).untranslated
        listed = {name: list(map(asdict, tokens)) for name, tokens in marked.items()}
        fields = {"line": line, "doubt": round(doubt.degree, 3), **listed}
        cells = (" ".join(token.text for token in tokens) for tokens in marked.values())
        print_line(as_json, fields, line, f"{doubt.degree:.2f}", *cells)
