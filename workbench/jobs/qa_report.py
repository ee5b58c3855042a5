"""The QA report: what the checks found, as a spreadsheet or a web page, to send with a delivery."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from workbench.checks.finding import Finding
from workbench.documents.new_csv import new_csv
from workbench.documents.office.sheets import new_workbook
from workbench.errors import UserError
from workbench.jobs.export import illegibility
from workbench.jobs.inner_files import inner_name
from workbench.jobs.passages import is_translated
from workbench.jobs.segment import Segment
from workbench.storage.files import write_file
from workbench.text.languages import LanguagePair, is_right_to_left

_HEADINGS = ("File", "Segment", "Severity", "Check", "Finding", "Source", "Target", "Suggestion")
_PAGES = (".html", ".htm")
_STYLE = (
    "body{font:15px/1.5 system-ui,sans-serif;margin:2em}table{border-collapse:collapse;width:100%}"
    "th,td{border:1px solid #ccc;padding:.3em .6em;vertical-align:top;text-align:start;white-space:pre-wrap}"
    "th{background:#f2f2f2}.Error{color:#b3261e;font-weight:bold}mark{background:#ffe08a}"
)


class Remark(NamedTuple):
    file: str
    number: int
    segment: Segment
    finding: Finding

    @property
    def severity(self) -> str:
        return "Error" if self.finding.is_error else "Warning"


def remarks(segments: Sequence[Segment], found: Iterable[list[Finding]], names: Mapping[int, str]) -> Iterator[Remark]:
    """The checks' findings in each segment, with the untranslated and the illegible. Comments stay private."""
    for number, (segment, own) in enumerate(zip(segments, found, strict=True), 1):
        if segment.locked:
            continue
        findings = own if is_translated(segment) else [Finding("Not translated", rule="untranslated")]
        if complaint := illegibility(segment):
            findings = [*findings, Finding("{complaint}", values={"complaint": complaint}, rule="subtitle")]
        file = inner_name(names[segment.key.file], segment)
        yield from (Remark(file, number, segment, finding) for finding in findings)


def refuse_unknown_ending(path: Path) -> None:
    if path.suffix.lower() not in (".xlsx", ".csv", *_PAGES):
        raise UserError("{path}: a QA report goes in a file whose name ends in .xlsx, .csv or .html.", path=path)


def write_report(listed: Sequence[Remark], title: str, languages: LanguagePair, path: Path) -> None:
    refuse_unknown_ending(path)
    if (suffix := path.suffix.lower()) in _PAGES:
        write_file(path, _page(listed, title, languages).encode(errors="replace"))
        return
    rows: list[Sequence[str | float]] = [_HEADINGS]
    for each in listed:
        rows.append((*_facts(each), each.segment.source.text, each.segment.target.text, each.finding.fix or ""))
    columns = ("",) * 5 + (languages.source, languages.target, languages.target)
    write_file(path, new_csv(rows) if suffix == ".csv" else new_workbook(rows, columns))


def _facts(remark: Remark) -> tuple[str | int, ...]:
    return remark.file, remark.number, remark.severity, remark.finding.rule, remark.finding.message


def _page(listed: Sequence[Remark], title: str, languages: LanguagePair) -> str:
    def cell(text: str, language: str, start: int = 0, end: int = 0) -> str:
        marked = f"<mark>{escape(text[start:end])}</mark>" if start < end else ""
        direction = "rtl" if is_right_to_left(language) else "ltr"
        return (
            f'<td lang="{escape(language)}" dir="{direction}">{escape(text[:start])}{marked}{escape(text[end:])}</td>'
        )

    def row(remark: Remark) -> str:
        finding, segment = remark.finding, remark.segment
        facts = (escape(str(fact)) for fact in _facts(remark))
        cells = [f'<td class="{fact}">{fact}</td>' if at == 2 else f"<td>{fact}</td>" for at, fact in enumerate(facts)]
        in_source = (finding.in_source.start, finding.in_source.end) if finding.in_source else (0, 0)
        cells.append(cell(segment.source.text, languages.source, *in_source))
        cells.append(cell(segment.target.text, languages.target, finding.start, finding.end))
        return f"<tr>{''.join(cells)}{cell(finding.fix or '', languages.target)}</tr>\n"

    errors, heading = sum(each.finding.is_error for each in listed), f"QA report: {escape(title)}"
    return (
        f'<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8"><title>{heading}</title>'
        f"<style>{_STYLE}</style></head><body>\n<h1>{heading}</h1>\n"
        f"<p>Errors: {errors}. Warnings: {len(listed) - errors}.</p>\n"
        f"<table><tr>{''.join(f'<th>{name}</th>' for name in _HEADINGS)}</tr>\n{''.join(map(row, listed))}</table>\n"
        "</body></html>\n"
    )
