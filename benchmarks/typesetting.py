"""Documents whose text and layout are known, printed to PDF by LibreOffice and by Qt."""

import random
import subprocess
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import NamedTuple

from workbench.text.script import has_arabic

_OFFICE = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{space}:1.0"'
    for name, space in {
        "fo": "xsl-fo-compatible",
        **{each: each for each in ("office", "style", "text", "table")},
    }.items()
)


class Block(NamedTuple):
    kind: str
    """`h`, `p`, `li` or `table`."""
    rows: list[list[str]]


class Printed(NamedTuple):
    blocks: list[Block]
    head: str
    font: str
    columns: int = 1
    is_justified: bool = False
    is_ruled: bool = True

    @property
    def paragraphs(self) -> list[str]:
        return [text for block in self.blocks for row in block.rows for text in row]

    @property
    def right_to_left(self) -> bool:
        return has_arabic(self.head)


def composed(sentences: list[str], font: str, chance: random.Random) -> Printed:
    """About two pages of these sentences."""
    supply = iter(chance.sample(sentences, 90))

    def words(count: int) -> str:
        return " ".join([word for word in next(supply).split() if word.isalpha()][:count])

    def section() -> Iterator[Block]:
        yield Block("h", [[words(4)]])
        yield from (Block("p", [[" ".join(next(supply) for _ in range(chance.randint(2, 4)))]]) for _ in range(3))

    def amount() -> str:
        return chance.choice(["{:,}", "{}.5%", "{}"]).format(chance.randint(10, 99_999))

    items = [Block("li", [[next(supply)]]) for _ in range(3)]
    table = Block("table", [[words(1) for _ in range(3)], *([words(2), amount(), amount()] for _ in range(4))])
    blocks = [*section(), *items, *section(), table, *section(), *section()]
    return Printed(blocks, words(3), font, chance.randint(1, 2), chance.random() < 0.5, chance.random() < 0.6)


def by_libreoffice(documents: dict[Path, Printed]) -> None:
    """The paths are those of the PDFs to make, all in one folder."""
    folder = next(iter(documents)).parent
    for path, document in documents.items():
        path.with_suffix(".fodt").write_text(_opendocument(document), "utf-8")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    sources = [path.with_suffix(".fodt") for path in documents]
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "--outdir", folder, *sources]
    subprocess.run(command, check=True, capture_output=True)


def _opendocument(document: Printed) -> str:
    mode = "rl-tb" if document.right_to_left else "lr-tb"
    align = "justify" if document.is_justified else "end" if document.right_to_left else "start"

    def style(name: str, size: int, weight: str, after: int, alignment: str = align) -> str:
        return (
            f'<style:style style:name="{name}" style:family="paragraph"><style:paragraph-properties '
            f'style:writing-mode="{mode}" fo:text-align="{alignment}" fo:margin-bottom="{after}pt"/>'
            f'<style:text-properties fo:font-family="{document.font}" style:font-family-complex="{document.font}" '
            f'fo:font-size="{size}pt" style:font-size-complex="{size}pt" fo:font-weight="{weight}" '
            f'style:font-weight-complex="{weight}"/></style:style>'
        )

    def paragraph(name: str, text: str) -> str:
        return f'<text:p text:style-name="{name}">{escape(text)}</text:p>'

    def block(kind: str, rows: list[list[str]]) -> str:
        if kind == "li":
            item = f"<text:list-item>{paragraph('p', rows[0][0])}</text:list-item>"
            return f'<text:list text:style-name="list">{item}</text:list>'
        if kind != "table":
            return paragraph(kind, rows[0][0])
        cell = '<table:table-cell table:style-name="cell">{}</table:table-cell>'
        cells = ("".join(cell.format(paragraph("td", text)) for text in row) for row in rows)
        return (
            f'<table:table table:style-name="table">'
            f'<table:table-column table:number-columns-repeated="{len(rows[0])}"/>'
            f"{''.join(f'<table:table-row>{row}</table:table-row>' for row in cells)}</table:table>"
        )

    border = "0.5pt solid #000000" if document.is_ruled else "none"
    start = "end" if document.right_to_left else "start"
    return (
        f'<?xml version="1.0" encoding="UTF-8"?><office:document {_OFFICE} office:version="1.2" '
        'office:mimetype="application/vnd.oasis.opendocument.text"><office:styles>'
        f"{style('p', 11, 'normal', 8)}{style('h', 16, 'bold', 8, start)}{style('td', 11, 'normal', 0, start)}"
        f"{style('head', 9, 'normal', 14, 'center')}"
        '<text:list-style style:name="list"><text:list-level-style-bullet text:level="1" text:bullet-char="•">'
        '<style:list-level-properties text:min-label-width="18pt"/></text:list-level-style-bullet></text:list-style>'
        '</office:styles><office:automatic-styles><style:style style:name="cell" style:family="table-cell">'
        f'<style:table-cell-properties fo:padding="3pt" fo:border="{border}"/>'
        '</style:style><style:style style:name="table" style:family="table"><style:table-properties '
        f'style:writing-mode="{mode}" fo:margin-bottom="8pt"/></style:style><style:page-layout style:name="page">'
        f'<style:page-layout-properties fo:page-width="595pt" fo:page-height="842pt" fo:margin="50pt" '
        f'style:writing-mode="{mode}"><style:columns fo:column-count="{document.columns}" fo:column-gap="18pt"/>'
        "</style:page-layout-properties></style:page-layout></office:automatic-styles><office:master-styles>"
        f'<style:master-page style:name="Standard" style:page-layout-name="page"><style:header>'
        f'{paragraph("head", document.head)}</style:header><style:footer><text:p text:style-name="head">'
        "<text:page-number>1</text:page-number></text:p></style:footer></style:master-page></office:master-styles>"
        f"<office:body><office:text>{''.join(block(*each) for each in document.blocks)}</office:text></office:body>"
        "</office:document>"
    )


def by_qt(document: Printed, path: Path) -> None:
    """In one column, with the head once. It needs a `QGuiApplication`."""
    from PySide6.QtGui import QFont, QPdfWriter, QTextDocument

    direction = f'dir="{"rtl" if document.right_to_left else "ltr"}"'
    markup = {"h": f"<h2 {direction}>{{}}</h2>", "p": f"<p {direction}>{{}}</p>"}
    markup["li"] = f"<ul {direction}><li {direction}>{{}}</li></ul>"
    body = [markup["p"].format(escape(document.head))]
    for kind, rows in document.blocks:
        if kind == "table":
            ordered = (row[:: -1 if document.right_to_left else 1] for row in rows)
            cells = ("".join(f"<td>{markup['p'].format(escape(text))}</td>" for text in row) for row in ordered)
            table = f'<table width="100%" cellpadding="3" cellspacing="0" border="{document.is_ruled:d}">'
            body.append(f"{table}{''.join(f'<tr>{row}</tr>' for row in cells)}</table>")
        else:
            body.append(markup[kind].format(escape(rows[0][0])))
    text = QTextDocument()
    text.setDefaultFont(QFont(document.font, 11))
    text.setHtml("".join(body))
    text.print_(QPdfWriter(str(path)))
