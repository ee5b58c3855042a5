"""`workbench translate`: the drafts that the window would make, written out."""

import sys
from dataclasses import replace
from pathlib import Path

import click

from workbench.cli.columns import ColumnOptions, column_options, tell_columns
from workbench.cli.delivery import (
    all_fated,
    hidden_option,
    mirror_option,
    tell_enclosures,
    tell_excess,
    tell_hidden,
    tell_leftovers,
    tell_of_ban,
)
from workbench.cli.dropped import TELLING
from workbench.cli.filling import FillChoice, fill_options
from workbench.cli.machine_output import machine_output_option, translation_option
from workbench.cli.terminal import (
    PATH,
    STANDARD_INPUT,
    Direction,
    language_options,
    memory_option,
    progress_bar,
    read_lines,
)
from workbench.documents.document import Document, Passage
from workbench.documents.finish import Finish
from workbench.documents.formats import is_paged, refuse_misnamed
from workbench.errors import UserError
from workbench.jobs.agency_instructions import bans_machine
from workbench.jobs.enclosures import enclosures
from workbench.jobs.export import translated_file
from workbench.jobs.hidden import hidden_items, with_fates
from workbench.jobs.hidden_drafts import drafted_by, with_translations
from workbench.jobs.passages import passage_targets
from workbench.jobs.preparing import learn_first
from workbench.jobs.segment import FROM_STARTER
from workbench.jobs.source_file import SourceFile, languages_of, refuse_originals
from workbench.memory.client_style import style_of
from workbench.models.engines import COPY
from workbench.service.requests.models import library_of
from workbench.service.workspace import Workspace
from workbench.storage.files import decode, naming, write_file
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText


@click.command("translate")
@click.argument("file", metavar="FILE|-")
@click.option(
    "--engine",
    "engine_name",
    metavar="NAME",
    help="A model, a language model, `phrases`, or `copy` to copy the source.",
)
@click.option("-o", "--output", type=PATH, help="Write here, not to standard output.")
@click.option("--no-adaptation", "plain", is_flag=True, help="Do not follow the memory's wording and corrections.")
@hidden_option
@mirror_option
@fill_options
@machine_output_option
@translation_option
@language_options
@column_options
@memory_option
@click.pass_obj
def command(
    workspace: Workspace,
    file: str,
    engine_name: str | None,
    output: Path | None,
    plain: bool,
    fate: str | None,
    mirror: bool | None,
    fill_choice: FillChoice,
    machine_output: SourceFile | None,
    translation: SourceFile | None,
    direction: Direction,
    columns: ColumnOptions,
    client: str | None,
) -> None:
    """Translate a file, or standard input line by line: from the memory where it matches, else by the engine."""
    original = None if file == STANDARD_INPUT else SourceFile.at(Path(file), columns.choice)
    if original:
        _refuse_bad_destination(original, output)
        with progress_bar("Reading") as progress:
            original = original.with_reading(direction[0], progress)
        document, languages = original.read(*direction, machine_output, translation)
        tell_columns(original.name, document.tables)
    elif machine_output:
        raise UserError("--machine-output needs the source in a file, not on standard input.")
    elif translation:
        raise UserError("--translation needs the source in a file, not on standard input.")
    else:
        document = Document(tuple(Passage(TaggedText(line)) for line in read_lines(file)))
        languages = languages_of(document, *direction)
    drafter = workspace.drafter(languages, client, engine_name)
    usual = drafter.filling
    if original and not fill_choice.fill and bans_machine(original):
        usual = usual.without_machine()
        tell_of_ban()
    drafter = replace(drafter, own_filling=fill_choice.over(usual), keeps_doubtful=False, prompting=TELLING)
    segments = drafter.segments(document)
    if plain:
        drafter = replace(drafter, adaptation=None)
    with progress_bar("Learning from the memory") as progress:
        learn_first(drafter, workspace.learning, workspace.tuning, segments, progress)
    with progress_bar("Translating") as progress:
        segments = drafter.drafted(segments, progress)
    if original:
        hidden = all_fated(hidden_items(original, 0, languages, {}), fate or ("keep" if engine_name == COPY else None))
        with progress_bar("Translating") as progress:
            hidden = with_translations(hidden, segments, drafted_by(drafter, progress))
        tell_hidden(hidden)
        tell_enclosures([each.name for each in enclosures(original, languages)])
        tell_excess(segments)
        tell_leftovers(() if engine_name == COPY else segments, languages)
        style = style_of(workspace.memories.open(client))
        finish = Finish(mirror is not False, style.font, style.size)
        data = with_fates(translated_file(original, segments, languages, finish=finish), original, hidden)
    else:
        translations = passage_targets(segments)
        lines = (translations[at].target if at in translations else p.source for at, p in enumerate(document.passages))
        data = "".join(line.text.replace("\n", " ") + "\n" for line in lines).encode()
    if output and output != Path(STANDARD_INPUT):
        write_file(output, data)
    elif sys.stdout.isatty():
        # A terminal shows text, whatever encoding the file keeps.
        sys.stdout.write(decode(data))
    else:
        sys.stdout.buffer.write(data)
    if sys.stderr.isatty() and not engine_name and any(each.origin == FROM_STARTER for each in segments):
        _offer_best_model(workspace, languages)


def _offer_best_model(workspace: Workspace, languages: LanguagePair) -> None:
    for best in library_of(workspace).better(languages)[:1]:
        command = f"`workbench models add {best.name}` ({best.megabytes} MB)"
        click.echo(f"These drafts are by the small built-in model. For much better ones, run {command}.", err=True)


def _is_binary(original: SourceFile) -> bool:
    with naming(original.name):
        return original.data.startswith(b"PK") or is_paged(original.name, original.data)


def _refuse_bad_destination(original: SourceFile, output: Path | None) -> None:
    if output in (None, Path(STANDARD_INPUT)) and sys.stdout.isatty() and _is_binary(original):
        raise UserError("{path}: its translation is not text. Name a file for it with -o.", path=original.name)
    if output and original.path:
        refuse_originals([original.path], output)
        refuse_misnamed(original.name, original.data, output)
