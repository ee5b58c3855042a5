"""A report as one HTML page that needs no other file, runs no script and fetches nothing."""

from collections.abc import Iterator, Sequence
from html import escape

from workbench.evaluation.charts import Style
from workbench.evaluation.report import Report, Say, Section, Text
from workbench.shipped import RESOURCES
from workbench.text.languages import ENGLISH, is_right_to_left

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def page(report: Report, say: Say = str, language: str = ENGLISH) -> bytes:
    style = Style(720, mirrored=is_right_to_left(language))
    parts = [
        "<!DOCTYPE html>",
        f'<html lang="{language}" dir="{"rtl" if style.mirrored else "ltr"}"><head><meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(say(report.title))}</title>",
        f"<style>{(RESOURCES / 'report.css').read_text('utf-8')}</style></head><body>",
        f"<h1>{escape(say(report.title))}</h1>",
        *(f'<p class="finding">{escape(say(finding))}</p>' for finding in report.findings),
        *(part for section in report.sections for part in _section(section, say, style)),
        "</body></html>\n",
    ]
    # A file's name may hold bytes that are no text.
    return "\n".join(parts).encode(errors="replace")


def _section(section: Section, say: Say, style: Style) -> Iterator[str]:
    yield f"<section><h2>{escape(say(section.heading))}</h2>"
    if section.rows:
        head, *body = section.rows
        yield "".join(["<table>", _row("th", head, say), *(_row("td", row, say) for row in body), "</table>"])
    for chart in section.telling_charts:
        yield f"<figure><figcaption>{escape(say(chart.title))}</figcaption>{chart.svg(say, style)}</figure>"
    yield from (f'<p class="note"><bdi>{escape(say(note))}</bdi></p>' for note in section.notes)
    yield "</section>"


def _row(tag: str, cells: Sequence[Text], say: Say) -> str:
    return "<tr>" + "".join(f"<{tag}><bdi>{escape(say(cell))}</bdi></{tag}>" for cell in cells) + "</tr>"
