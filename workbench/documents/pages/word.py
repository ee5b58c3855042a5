"""The translation of a PDF or a scan, as a new Word document."""

from collections.abc import Iterator, Mapping
from itertools import accumulate

from workbench.documents.document import Translation
from workbench.documents.office.new_runs import run, script_runs
from workbench.documents.office.package import RELATIONSHIPS, WORD, new_package
from workbench.documents.office.paragraphs import with_direction_marks
from workbench.documents.office.pieces import PLAIN, Text
from workbench.documents.pages.reading import Block, Cell, Paragraph, Part, Reading, Role, Table
from workbench.shipped import RESOURCES
from workbench.text.languages import LanguagePair, is_right_to_left

_NAMESPACES = f'xmlns:w="{WORD}" xmlns:r="{RELATIONSHIPS}"'
_STYLES = {
    Role.BULLET: "ListBullet",
    Role.NUMBERED: "List",
    Role.NOTE: "Note",
    Role.HEADER: "Header",
    Role.FOOTER: "Footer",
}
_HEADS = {Role.HEADER: "hdr", Role.FOOTER: "ftr"}
# In twentieths of a point.
_A4, _LETTER, _MARGIN = (11906, 16838), (12240, 15840), 1247
_PAGE_NUMBER = (
    '<w:p><w:pPr><w:pStyle w:val="Footer"/><w:jc w:val="center"/></w:pPr>'
    f'<w:fldSimple w:instr=" PAGE ">{run("1")}</w:fldSimple></w:p>'
)


def word_document(reading: Reading, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
    return _Writer(reading, translations, languages).written()


def _sections(parts: tuple[Part, ...]) -> Iterator[list[Part]]:
    """A new one begins with a new running head, unless that only alternates with the last."""
    section: list[Part] = []
    for part in parts:
        if len(section) > 2 and not set(part.heads) <= {head for each in section for head in each.heads}:
            yield section
            section = []
        section.append(part)
    yield section


def _blocks(section: list[Part]) -> list[Block]:
    """With each table whole."""
    blocks: list[Block] = []
    at = 0
    for block in (each for part in section for each in part.blocks):
        if isinstance(block, Table) and block.continues and blocks and isinstance(above := blocks[at], Table):
            blocks[at] = block._replace(rows=above.rows + block.rows)
        else:
            at = len(blocks) if isinstance(block, Table) else at
            blocks.append(block)
    return blocks


class _Writer:
    def __init__(self, reading: Reading, translations: Mapping[int, Translation], languages: LanguagePair) -> None:
        self._reading, self._languages = reading, languages
        passages = (paragraph for part in reading.parts for paragraph, _ in part.paragraphs())
        self._translations = {id(paragraph): translations.get(at) for at, paragraph in enumerate(passages)}
        self._right_to_left = is_right_to_left(languages.target)
        self._heads: dict[Role, dict[str, str]] = {role: {} for role in _HEADS}
        self._parts = {
            "document.xml": ("document.main", ""),
            **{f"{name}.xml": (name, _fixed_part(name)) for name in ("styles", "numbering", "settings")},
        }
        first = reading.parts[0]
        sides = sorted((first.width, first.height))
        self._paper = (_LETTER if abs(sides[1] / sides[0] - 11 / 8.5) < 0.01 else _A4)[
            :: 1 if first.width <= first.height else -1
        ]

    def written(self) -> bytes:
        body, properties = [], ""
        for section in _sections(self._reading.parts):
            if properties:
                body.append(f"<w:p><w:pPr>{properties}</w:pPr></w:p>")
            for block in _blocks(section):
                if isinstance(block, Table):
                    body.append(self._table(block))
                elif block.role in _HEADS:
                    self._heads[block.role][block.text] = self._paragraph(block)
                else:
                    body.append(self._paragraph(block))
            properties = self._section(section)
        content = f"<w:document {_NAMESPACES}><w:body>{''.join(body)}{properties}</w:body></w:document>"
        return new_package("word", self._parts | {"document.xml": ("document.main", content)})

    def _paragraph(self, paragraph: Paragraph, style: str = "") -> str:
        """One that has no translation keeps its own direction."""
        translation = self._translations.get(id(paragraph))
        is_kept = translation is None and any(map(str.isalpha, paragraph.text))
        language = self._languages.source if is_kept else self._languages.target
        text = with_direction_marks(translation.target, language).text if translation else paragraph.text
        style = style or (f"Heading{paragraph.level}" if paragraph.level else _STYLES.get(paragraph.role, ""))
        properties = (
            f'<w:pStyle w:val="{style}"/>' * bool(style)
            + "<w:bidi/>" * is_right_to_left(language)
            + '<w:jc w:val="center"/>' * paragraph.is_centred
        )
        bold = "<w:b/><w:bCs/>" * (paragraph.is_bold and not paragraph.level)
        runs = script_runs([Text(text, PLAIN)], language, {PLAIN: bold})
        return f"<w:p><w:pPr>{properties}</w:pPr>{runs}</w:p>"

    def _table(self, table: Table) -> str:
        measure = self._paper[0] - 2 * _MARGIN
        # No column is too narrow for a word in the other language.
        shares = [max(width, sum(table.widths) / len(table.widths) / 2) for width in table.widths]
        widths = [round(measure * share / sum(shares)) for share in shares]
        properties = (
            f'<w:tblStyle w:val="{"TableGrid" if table.is_ruled else "TableNormal"}"/>'
            f'{"<w:bidiVisual/>" * self._right_to_left}<w:tblW w:w="{sum(widths)}" w:type="dxa"/>'
        )
        rows: list[str] = []
        for row, below in zip(table.rows, [*table.rows[1:], ()], strict=True):
            merged = {at for at, cell in _placed(below) if cell.continues}
            cells = [self._cell(cell, sum(widths[at : at + cell.columns]), at in merged) for at, cell in _placed(row)]
            header = "<w:trPr><w:tblHeader/></w:trPr>" * (table.repeats_header and not rows)
            rows.append(f"<w:tr>{header}{''.join(cells)}</w:tr>")
        grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
        # Without a paragraph after it, Word would join it to the next table.
        return (
            f"<w:tbl><w:tblPr>{properties}</w:tblPr><w:tblGrid>{grid}</w:tblGrid>{''.join(rows)}</w:tbl>"
            '<w:p><w:pPr><w:pStyle w:val="TableText"/></w:pPr></w:p>'
        )

    def _cell(self, cell: Cell, width: int, is_continued: bool) -> str:
        span = f'<w:gridSpan w:val="{cell.columns}"/>' * (cell.columns > 1)
        merge = "<w:vMerge/>" if cell.continues else '<w:vMerge w:val="restart"/>' * is_continued
        content = "".join(self._paragraph(each, "TableText") for each in cell.paragraphs) or "<w:p/>"
        return f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{span}{merge}</w:tcPr>{content}</w:tc>'

    def _section(self, section: list[Part]) -> str:
        texts = dict.fromkeys(head for part in section for head in part.heads)
        references = ""
        for role, tag in _HEADS.items():
            content = "".join(self._heads[role].get(text, "") for text in texts)
            content += _PAGE_NUMBER * (role is Role.FOOTER and any(part.is_numbered for part in section))
            references += f'<w:{role}Reference w:type="default" r:id="rId{len(self._parts)}"/>'
            self._parts[f"{role}{len(self._parts)}.xml"] = (
                role,
                f"<w:{tag} {_NAMESPACES}>{content or '<w:p/>'}</w:{tag}>",
            )
        (width, height), margins = (
            self._paper,
            "".join(f' w:{side}="{_MARGIN}"' for side in ("top", "right", "bottom", "left")),
        )
        landscape = ' w:orient="landscape"' * (width > height)
        return (
            f'<w:sectPr>{references}<w:pgSz w:w="{width}" w:h="{height}"{landscape}/>'
            f'<w:pgMar{margins} w:header="600" w:footer="600" w:gutter="0"/>'
            f"{'<w:bidi/>' * self._right_to_left}</w:sectPr>"
        )


def _placed(row: tuple[Cell, ...]) -> Iterator[tuple[int, Cell]]:
    """Each cell with its first column."""
    return zip(accumulate((cell.columns for cell in row), initial=0), row, strict=False)


def _fixed_part(name: str) -> str:
    return (RESOURCES / "pages" / f"{name}.xml").read_text("utf-8")
