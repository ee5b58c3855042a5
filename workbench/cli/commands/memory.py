"""`workbench memory`: translation memories."""

from pathlib import Path

import click

from workbench.cli.terminal import json_option, language_options, memory_option, print_json, progress_bar, read_lines
from workbench.text.languages import language_pair
from workbench.text.tagged import TaggedText
from workbench.workspace import Workspace

_PATH = click.Path(path_type=Path)


@click.group()
def command() -> None:
    """Import, export and search translation memories."""


@command.command("import")
@click.argument("files", nargs=-1, required=True, type=_PATH)
@language_options
@memory_option
@json_option
@click.pass_obj
def import_(
    workspace: Workspace,
    files: tuple[Path, ...],
    source: str | None,
    target: str | None,
    memory_name: str | None,
    as_json: bool,
) -> None:
    """Add the translations in TMX, SDLTM, XLIFF, PO or table FILES. The memory is made if it is new."""
    memory = workspace.memories.open(memory_name, create=True)
    for path in files:
        with progress_bar(path.name) as progress:
            report = memory.import_file(path, language_pair(source, target) if source or target else None, progress)
        if as_json:
            print_json({"file": str(path), "added": report.added, "skipped": report.skipped, "units": memory.count()})
        else:
            skipped = "".join(f"; {count:,} skipped, {reason}" for reason, count in report.skipped.most_common())
            print(f"{path}: {report.added:,} added{skipped}")


@command.command()
@click.argument("file", type=_PATH)
@memory_option
@json_option
@click.pass_obj
def export(workspace: Workspace, file: Path, memory_name: str | None, as_json: bool) -> None:
    """Write a memory to FILE as TMX."""
    with progress_bar(file.name) as progress:
        written = workspace.memories.open(memory_name).export_tmx(file, progress)
    if as_json:
        print_json({"file": str(file), "units": written})
    else:
        print(f"{file}: {written:,} written")


@command.command()
@click.argument("file")
@language_options
@memory_option
@click.option("--top", type=click.IntRange(1, 100), default=5, show_default=True, help="Matches for each line.")
@json_option
@click.pass_obj
def search(
    workspace: Workspace,
    file: str,
    source: str | None,
    target: str | None,
    memory_name: str | None,
    top: int,
    as_json: bool,
) -> None:
    """The best matches for each line of FILE, or of standard input for -."""
    languages = language_pair(source, target)
    lines = read_lines(file)
    for context, line in zip(["", *lines], lines, strict=False):
        matches = workspace.memories.search(memory_name, TaggedText(line), languages, context, top)
        if as_json:
            rows = [
                {
                    "score": match.score,
                    "source": match.source.text,
                    "target": match.target.text,
                    "suggestion": match.suggestion.text,
                    "memory": match.memory,
                }
                for match in matches
            ]
            print_json({"matches": rows})
        else:
            cells = (cell for match in matches for cell in (str(match.score), match.source.text, match.target.text))
            print("\t".join(" ".join(cell.split()) for cell in cells))


@command.command()
@memory_option
@json_option
@click.pass_obj
def stats(workspace: Workspace, memory_name: str | None, as_json: bool) -> None:
    """How many units a memory holds."""
    memory = workspace.memories.open(memory_name)
    if as_json:
        print_json({"name": memory.name, "units": memory.count()})
    else:
        print(f"{memory.name}: {memory.count():,} units")
