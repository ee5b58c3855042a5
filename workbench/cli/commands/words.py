"""The commands that look up single words, given as arguments or a line each on standard input."""

from dataclasses import asdict

import click

from workbench.cli.terminal import STANDARD_INPUT, json_option, memory_option, print_json, print_line, read_lines
from workbench.jobs.filling import client_filling
from workbench.service.workspace import Workspace
from workbench.text.languages import guess_language, language_pair


def _words(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> list[str]:
    return [word.strip() for word in (read_lines(STANDARD_INPUT) if given == (STANDARD_INPUT,) else given)]


_words_argument = click.argument("words", metavar="WORD...|-", nargs=-1, required=True, callback=_words)


@click.command()
@_words_argument
@memory_option
@json_option
@click.pass_obj
def dictionary(workspace: Workspace, words: list[str], client: str | None, as_json: bool) -> None:
    """Look up Arabic words in any form, or English words, in the lexicon."""
    from workbench.assist.dictionary import look_up

    for word in words:
        entries = look_up(workspace.morphology_of(client), word)
        if as_json:
            fields = [{**asdict(each.lemma), "plurals": each.plurals, "synonyms": each.synonyms} for each in entries]
            print_json({"word": word, "entries": fields})
            continue
        for entry in entries:
            lemma = entry.lemma
            cells = " ".join(entry.plurals), "; ".join(lemma.senses), " ".join(entry.synonyms)
            print(lemma.lex, lemma.pos, lemma.root, *cells, sep="\t")
        print()


@click.command()
@_words_argument
@memory_option
@json_option
@click.pass_obj
def suggest(workspace: Workspace, words: list[str], client: str | None, as_json: bool) -> None:
    """Suggest translations of Arabic or English words: by a known inflection, a near spelling, a gloss or by sound."""
    from workbench.jobs.suggesting import suggestions

    parts = workspace.morphology_of(client), workspace.termbases, workspace.memories
    for word in words:
        languages = language_pair(guess_language(word), None)
        is_on = client_filling(workspace.memories.open(client).folder).allows_machine
        found = suggestions(word, languages, workspace.engines.engine(languages) if is_on else None, *parts, client)
        cells = (f"{each.text} ({' of '.join(filter(None, [each.technique, each.through]))})" for each in found)
        print_line(as_json, {"word": word, "suggestions": list(map(asdict, found))}, *cells)


@click.command()
@_words_argument
@click.option("--top", type=click.IntRange(1, 20), default=5, show_default=True, help="How many spellings to give.")
@json_option
@click.pass_obj
def transliterate(workspace: Workspace, words: list[str], top: int, as_json: bool) -> None:
    """Write Latin names in Arabic, and Arabic names in Latin letters. A known translation comes first."""
    from workbench.assist.out_of_vocabulary import name_spellings

    for name in words:
        found = name_spellings(workspace.morphology, name, top)
        print_line(as_json, {"name": name, "spellings": found}, *found)
