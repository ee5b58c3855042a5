"""`workbench check`: what is wrong with each translation."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from workbench.checks.finding import Finding
from workbench.cli.terminal import (
    PATH,
    STANDARD_INPUT,
    Direction,
    json_option,
    language_options,
    memory_option,
    on_one_line,
    print_json,
    progress_bar,
    read_lines,
)
from workbench.errors import UserError
from workbench.service.workspace import Workspace
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from workbench.checks.checker import Checker

_LINES_TO_GUESS_FROM = 500


@click.command("check")
@click.argument("file", metavar="FILE|-")
@click.option("--off", metavar="RULE", multiple=True, help="Switch a rule off. May be repeated.")
@click.option("--suggest", is_flag=True, help="List suggestions where no fix is certain.")
@click.option("--strict", is_flag=True, help="Exit with status 1 if there is any finding.")
@click.option("--translation", type=PATH, metavar="FILE", help="Check this translation of a file of software strings.")
@language_options
@memory_option
@json_option
@click.pass_obj
def command(
    workspace: Workspace,
    file: str,
    off: tuple[str, ...],
    suggest: bool,
    strict: bool,
    translation: Path | None,
    direction: Direction,
    client: str | None,
    as_json: bool,
) -> None:
    """Check a bilingual file, or each line of `source<TAB>target` on standard input."""
    from workbench.checks.table import RULES_BY_NAME
    from workbench.cli.checking import checked
    from workbench.jobs.checking import Rivalled, with_rivals
    from workbench.jobs.job import Setup
    from workbench.jobs.segment import Key, Segment
    from workbench.jobs.segmenting import segments_of
    from workbench.jobs.source_file import SourceFile
    from workbench.models.machine import cores

    if unknown := next((name for name in off if name not in RULES_BY_NAME), None):
        raise UserError("there is no rule {name}. The rules are {names}.", name=unknown, names=", ".join(RULES_BY_NAME))
    if file == STANDARD_INPUT and translation:
        raise UserError("--translation needs the source in a file, not on standard input.")
    if file == STANDARD_INPUT:
        pairs = (_pair(line, number) for number, line in enumerate(read_lines(file), 1))
        segments = [Segment(Key(0, at, 0), *pair) for at, pair in enumerate(pairs)]
        languages = direction.or_guessed("\n".join(each.source.text for each in segments[:_LINES_TO_GUESS_FROM]))
        rivalled = [Rivalled(segment, []) for segment in segments]
    else:
        document, languages = SourceFile.at(Path(file)).read(
            *direction, translation=SourceFile.at(translation) if translation else None
        )
        segments = segments_of(document, languages.source)
        if not any(segment.target for segment in segments):
            raise UserError("{path} holds no translation to check. Give a bilingual file.", path=file)
        rivalled = list(with_rivals(segments))
    suggester, found = workspace.checker(languages, client, off) if suggest else None, 0
    with progress_bar("Checking") as progress:
        results = list(checked(workspace, Setup(languages, client), off, rivalled, cores(), progress))
    for number, (segment, own) in enumerate(zip(segments, results, strict=True), 1):
        described = [_described(finding, segment.target, suggester) for finding in own if not segment.locked]
        found += len(described)
        if as_json:
            print_json({"findings": described})
        else:
            _print(number, described)
    if strict and found:
        raise click.exceptions.Exit(1)


def _pair(line: str, number: int) -> tuple[TaggedText, TaggedText]:
    source, tab, rest = line.partition("\t")
    if source.strip() and not tab:
        raise UserError("standard input: line {number} has no tab between source and target.", number=number)
    return TaggedText(source), TaggedText(rest.partition("\t")[0])


def _described(finding: Finding, target: TaggedText, suggester: Checker | None) -> dict[str, object]:
    described = {name: getattr(finding, name) for name in ("rule", "message", "start", "end", "fix")}
    described |= {"error": True} if finding.is_error else {}
    if suggester and finding.is_misspelling:
        described["suggestions"] = suggester.suggestions(finding.text_in(target))
    elif suggester and finding.offers:
        described["suggestions"] = list(finding.offers)
    return described


def _print(number: int, findings: list[dict[str, object]]) -> None:
    for finding in findings:
        offers = finding.get("suggestions") or [finding["fix"]] * (finding["fix"] is not None)
        assert isinstance(offers, list)
        cells = (f"{number}:{finding['start']}", finding["rule"], finding["message"], " | ".join(offers))
        print(*on_one_line(*cells), sep="\t")
