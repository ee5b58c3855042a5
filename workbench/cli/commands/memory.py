"""`workbench memory`: translation memories."""

from pathlib import Path

import click

from workbench.cli.backups import number_argument, numbered, print_backups
from workbench.cli.columns import ColumnOptions, column_options, tell_columns
from workbench.cli.filling import FillChoice, fill_options
from workbench.cli.terminal import (
    PATH,
    Direction,
    json_option,
    language_options,
    memory_option,
    on_one_line,
    print_json,
    print_line,
    progress_bar,
    read_lines,
)
from workbench.errors import UserError
from workbench.jobs.filling import Fill, Filling, client_filling, set_client_filling
from workbench.memory.doubts import Doubt, is_unreviewed
from workbench.memory.exchange.reading import ImportReport
from workbench.memory.hits import Mode
from workbench.memory.match import Match
from workbench.memory.units import Unit
from workbench.service.requests import memories
from workbench.service.workspace import Workspace
from workbench.text.languages import guess_language, primary_language
from workbench.text.tagged import TaggedText


@click.group("memory")
def command() -> None:
    """Import, export, search and look after translation memories."""


@command.command("import")
@click.argument("files", nargs=-1, required=True, type=PATH)
@language_options
@column_options
@memory_option
@json_option
@click.pass_obj
def import_(
    workspace: Workspace,
    files: tuple[Path, ...],
    direction: Direction,
    columns: ColumnOptions,
    client: str | None,
    as_json: bool,
) -> None:
    """Add the translations in TMX, SDLTM, XLIFF, PO or table FILES. The memory is made if it is new."""
    for path in files:
        with progress_bar(path.name) as progress:
            report = memories.import_file(client, path, direction.stated, columns.choice).answer(workspace, progress)
        tell_columns(path, report.tables)
        _print_report(workspace, client, str(path), report, as_json)


@command.command()
@click.argument("file", type=PATH)
@memory_option
@click.option("--job", metavar="JOB", help="Write only this job's confirmed segments.")
@json_option
@click.pass_obj
def export(workspace: Workspace, file: Path, client: str | None, job: str | None, as_json: bool) -> None:
    """Write a memory, or one job, to FILE as TMX."""
    from workbench.service.requests.alignment import job_as_tmx

    if job and client:
        raise click.UsageError("Give --job or --memory, not both.")
    request = job_as_tmx(workspace.jobs.named(job).path, file) if job else memories.export(client, file)
    with progress_bar(file.name) as progress:
        written = request.answer(workspace, progress)
    print_line(as_json, {"file": str(file), "units": written}, f"{file}: {written:,} written")


@command.command()
@click.argument("original", type=PATH)
@click.argument("translation", type=PATH)
@click.option("-o", "--output", type=PATH, required=True, help="The TMX file to write.")
@language_options
@json_option
@click.pass_obj
def align(
    workspace: Workspace, original: Path, translation: Path, output: Path, direction: Direction, as_json: bool
) -> None:
    """Pair the sentences of an ORIGINAL with those of its TRANSLATION, each pair with a confidence.

    Given two folders, it first pairs their files by name and content.
    """
    from workbench.aligner.documents import write_pairs
    from workbench.aligner.folders import align_paths

    with progress_bar("Aligning") as progress:
        alignment = align_paths(original, translation, lambda: workspace.morphology, *direction, progress)
    written = write_pairs(alignment, output)
    doubtful = sum(pair.is_kept and pair.is_doubtful for pair in alignment.pairs)
    unpaired = len(alignment.pairs) - written
    told = f"{output}: {written:,} pairs written, {doubtful:,} of them doubtful; {unpaired:,} sentences unpaired"
    fields: dict[str, object] = {"file": str(output), "units": written, "doubtful": doubtful, "unpaired": unpaired}
    if alignment.documents:
        fields["documents"] = [list(map(str, pair)) for pair in alignment.documents]
        fields["left_out"] = [str(path) for path, _ in alignment.left_out]
        told = "".join(f"{one} = {other}\n" for one, other in alignment.documents) + told
    for path, reason in alignment.left_out:
        click.echo(f"Left out {path}: {str(reason).removeprefix(f'{path}: ')}", err=True)
    print_line(as_json, fields, told)


@command.command()
@click.argument("numbers", metavar="ID...", nargs=-1, required=True, type=click.IntRange(1, 2**62))
@memory_option
@click.pass_obj
def accept(workspace: Workspace, numbers: tuple[int, ...], client: str | None) -> None:
    """Accept doubtful aligned pairs, by the ids that `review` gives, so that they may be exact matches."""
    memory = workspace.memories.open(client)
    units = {number: unit for number, unit in memory.get(numbers).items() if is_unreviewed(unit)}
    if unknown := set(numbers) - units.keys():
        raise UserError("No doubtful pair has the id {number}.", number=min(unknown))
    for unit in units.values():
        memory.edit(unit, unit.source, unit.target)
    print(f"Pairs accepted: {len(units)}")


@command.command()
@click.argument("file")
@language_options
@memory_option
@click.option("--top", type=click.IntRange(1, 100), default=5, show_default=True, help="Matches for each line.")
@json_option
@click.pass_obj
def search(workspace: Workspace, file: str, direction: Direction, client: str | None, top: int, as_json: bool) -> None:
    """The best matches for each line of FILE, or of standard input for -, and those of its clauses."""
    from workbench.drafting.clause_matches import ClauseSearch

    languages = direction.languages
    lines, search = read_lines(file), ClauseSearch(workspace.memories, lambda: workspace.morphology, client, languages)
    for context, line in zip(["", *lines], lines, strict=False):
        matches = search.matches(TaggedText(line), context, top)
        if as_json:
            print_json({"matches": list(map(_match_fields, matches))})
        else:
            print(*(cell for each in matches for cell in on_one_line(each.score, each.source, each.target)), sep="\t")


@command.command()
@memory_option
@json_option
@click.pass_obj
def stats(workspace: Workspace, client: str | None, as_json: bool) -> None:
    """How many units a memory holds."""
    _print_memory(workspace, client, as_json)


@command.command("list")
@json_option
@click.pass_obj
def list_(workspace: Workspace, as_json: bool) -> None:
    """Every memory."""
    for name in workspace.memories.names():
        _print_memory(workspace, name, as_json)


@command.command("set")
@memory_option
@click.option("--reference/--writable", default=None, help="Consulted for every client, or one client's own.")
@click.option("--penalty", type=click.IntRange(0, 50), help="Points taken off each match.")
@fill_options
@click.pass_obj
def set_(
    workspace: Workspace, client: str | None, reference: bool | None, penalty: int | None, fill_choice: FillChoice
) -> None:
    """Change how a memory is used. With `--fill memory` or `nothing`, its client gets no machine translation."""
    if any(fill_choice):
        folder = workspace.memories.open(client, create=True).folder
        set_client_filling(folder, fill_choice.over(client_filling(folder)))
    memories.configure(client, reference, penalty).answer(workspace)
    _print_memory(workspace, client, as_json=False)


@command.command()
@click.argument("text")
@click.option("--by", type=click.Choice([mode.value for mode in Mode]), default="normalised")
@click.option("--in", "language", metavar="LANG", help="The side to search. By default, that of the text's script.")
@click.option("--top", type=click.IntRange(1), default=100, show_default=True)
@memory_option
@json_option
@click.option("--counterparts", is_flag=True, help="Also give the words that translate TEXT in each unit.")
@click.pass_obj
def concordance(
    workspace: Workspace,
    text: str,
    by: str,
    language: str | None,
    top: int,
    client: str | None,
    as_json: bool,
    counterparts: bool,
) -> None:
    """The units that hold TEXT."""
    side = primary_language(language or "") or guess_language(text)
    for hit in workspace.memories.concordance(client, text, side, Mode(by), top):
        unit, found = hit.unit, {"language": hit.language, "spans": hit.spans, "memory": hit.memory}
        fields, cells = _unit_fields(unit) | found, [unit.source.text, unit.target.text]
        if counterparts:
            [spans] = workspace.learning.counterparts([hit], unit.languages)
            other = (unit.target if hit.language == unit.languages.source else unit.source).text
            fields["counterparts"] = spans
            cells.append(" ".join(other[start:end] for start, end in spans))
        print_line(as_json, fields, *on_one_line(*cells))


@command.command()
@memory_option
@json_option
@click.pass_obj
def review(workspace: Workspace, client: str | None, as_json: bool) -> None:
    """Duplicates, conflicting translations and suspect pairs."""
    memory = workspace.memories.open(client)
    with progress_bar(memory.name) as progress:
        found = memory.review(progress)
    groups = [("duplicate", ids) for ids in found.duplicates] + [("conflict", ids) for ids in found.conflicts]
    for kind, ids in groups + [(doubt.value, [number]) for number, doubt in found.suspects.items()]:
        units = list(filter(None, map(memory.get(ids).get, ids)))
        texts = on_one_line(*(side.text for unit in units for side in (unit.source, unit.target)))
        fields = [_unit_fields(unit) | {"id": unit.id} for unit in units]
        print_line(as_json, {"kind": kind, "units": fields}, kind, *texts, *ids[: kind == Doubt.ALIGNED])


@command.command()
@click.argument("other")
@memory_option
@json_option
@click.pass_obj
def merge(workspace: Workspace, other: str, client: str | None, as_json: bool) -> None:
    """Add the units of the memory named OTHER, which stays as it is."""
    with progress_bar(other) as progress:
        report = memories.merge(client, other).answer(workspace, progress)
    _print_report(workspace, client, other, report, as_json)


@command.command()
@click.option("--take", is_flag=True, help="Take a backup first.")
@memory_option
@click.pass_obj
def backups(workspace: Workspace, take: bool, client: str | None) -> None:
    """A memory's backups, the newest first."""
    if take:
        memories.back_up(client).answer(workspace)
    print_backups(memories.backups(client).answer(workspace))


@command.command()
@number_argument
@memory_option
@click.pass_obj
def restore(workspace: Workspace, number: int, client: str | None) -> None:
    """Go back to the backup that `backups` lists as NUMBER. The memory as it stands becomes backup 1."""
    backup = numbered(memories.backups(client).answer(workspace), number)
    memories.restore(client, backup).answer(workspace)
    _print_memory(workspace, client, as_json=False)


@command.command()
@click.argument("name")
@click.confirmation_option(prompt="Erase this client's jobs, memory, terms and backups for good?")
@click.pass_obj
def erase(workspace: Workspace, name: str) -> None:
    """Erase the client NAME for good: jobs, memory, terms, history, backups and all that was learned from them."""
    if unknown := memories.erase(name).answer(workspace):
        click.echo(f"Damaged jobs whose client is unknown were kept: {unknown}. `job list` shows them.", err=True)


def _print_memory(workspace: Workspace, name: str | None, as_json: bool) -> None:
    memory = memories.summary(name).answer(workspace)
    fields = {field: getattr(memory, field) for field in ("name", "units", "reference", "penalty")}
    notes = ", for reference" * memory.reference + f", penalty {memory.penalty}" * bool(memory.penalty)
    if (filling := client_filling(workspace.memories.open(name).folder)) != Filling():
        fields |= {"fill": filling.fill, "min_match": filling.least}
        notes += f", fills from {filling.fill}" + f" down to {filling.least}%" * (filling.fill is not Fill.NOTHING)
    print_line(as_json, fields, f"{memory.name}: {memory.units:,} {'unit' if memory.units == 1 else 'units'}{notes}")


def _print_report(workspace: Workspace, client: str | None, name: str, report: ImportReport, as_json: bool) -> None:
    if as_json:
        count = memories.summary(client).answer(workspace).units
        tables = {"tables": list(map(vars, report.tables))} if report.tables else {}
        print_json({"from": name, "added": report.added, "skipped": report.skipped, "units": count, **tables})
    else:
        skipped = "".join(f"; {count:,} skipped, {reason}" for reason, count in report.skipped.most_common())
        print(f"{name}: {report.added:,} added{skipped}")


def _match_fields(match: Match) -> dict[str, object]:
    texts = {"source": match.source.text, "target": match.target.text, "suggestion": match.suggestion.text}
    part = dict(zip(("start", "end"), match.part or (), strict=False))
    sentence = {"sentence": match.sentence} if match.sentence else {}
    return {"score": match.score, **texts, "memory": match.memory, **part, **sentence}


def _unit_fields(unit: Unit) -> dict[str, object]:
    date = unit.date.isoformat(timespec="seconds") if unit.date else None
    return {"source": unit.source.text, "target": unit.target.text, "date": date, "author": unit.author}
