"""The review document: a Word table of sources and targets that goes out to a reviewer, and comes back edited."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby, starmap
from xml.sax.saxutils import quoteattr
from zlib import crc32

from workbench.documents import xml
from workbench.documents.office.new_runs import run, script_runs
from workbench.documents.office.package import WORD, Package, W, new_package
from workbench.documents.office.paragraphs import with_direction_marks
from workbench.documents.office.pieces import PLAIN, Style, Text
from workbench.documents.office.review_codes import CODE, from_visible_codes, with_visible_codes
from workbench.documents.office.word_looks import is_on
from workbench.documents.office.word_tables import accepted_text
from workbench.errors import UserError
from workbench.text.languages import LanguagePair, guess_language, is_right_to_left
from workbench.text.script import without_marks
from workbench.text.tagged import TaggedText

_CODE_STYLE = Style("code", (), None)
_LABEL = re.compile(r"(?P<id>\d{1,18})(?:#(?P<digest>[0-9a-f]{8}))?")
_REFERENCE = re.compile(r"Review reference: *([0-9a-f]{8})")
_WIDTHS = (800, 7300, 7300)
_SHADED = '<w:shd w:val="clear" w:color="auto" w:fill="F2F2F2"/>'
_STYLES = (
    f'<w:styles xmlns:w="{WORD}"><w:docDefaults><w:rPrDefault><w:rPr>'
    '<w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:cs="Arial"/><w:sz w:val="21"/><w:szCs w:val="24"/></w:rPr>'
    '</w:rPrDefault><w:pPrDefault><w:pPr><w:spacing w:before="60" w:after="60"/></w:pPr></w:pPrDefault></w:docDefaults>'
    '<w:style w:type="character" w:styleId="Code"><w:name w:val="Code"/>'
    '<w:rPr><w:noProof/><w:color w:val="8E24AA"/></w:rPr></w:style></w:styles>'
)
_INSTRUCTIONS = (
    "Edit the targets in the last column, and add comments as you like. Keep each purple code: "
    "it stands for formatting, and may be moved."
)
_LOCKS = "Grey targets are locked: comment on them instead."
_FILE = "File"
_NO_COLOURS = ("none", "auto", "white", "ffffff", "f2f2f2")
_MOST_NOTES = 500
"""So many rows get their notes as comments. Word grows slow with more."""


@dataclass(frozen=True, slots=True)
class ReviewRow:
    id: int
    source: TaggedText
    target: TaggedText
    locked: bool = False
    note: str = ""
    file: str = ""


@dataclass(frozen=True, slots=True)
class ReviewedRow:
    """A row as it came back. Its codes have their kind and number but no data, and may be missing or crossed."""

    id: int
    source: TaggedText
    target: TaggedText
    edited: bool
    """The target is not the one that went out."""
    comments: tuple[str, ...]
    digest: str | None = field(default=None, compare=False)

    def went_out_as(self, target: TaggedText, language: str) -> bool:
        return self.digest == _digest(_shown(target, language))


def write_review(
    rows: Iterable[ReviewRow], languages: LanguagePair, *, job: str, title: str, target_tag: str = ""
) -> bytes:
    """`job` is any text that tells this job from every other. Word opens the document with changes tracked.

    It proofs the targets by `target_tag`, such as `en-GB`.
    """
    rows = list(rows)
    notes = dict([(row.id, row.note) for row in rows if row.note][:_MOST_NOTES])
    instructions = f"{_INSTRUCTIONS} {_LOCKS}" if any(row.locked for row in rows) else _INSTRUCTIONS
    has_files, table = len({row.file for row in rows}) > 1, ""
    for file, own in groupby(rows, lambda row: row.file):
        table += _file_row(file) * has_files
        table += "".join(_row(row, languages, target_tag, has_note=row.id in notes) for row in own)
    borders = "".join(
        f'<w:{side} w:val="single" w:sz="4" w:color="BFBFBF"/>'
        for side in ("top", "left", "bottom", "right", "insideH", "insideV")
    )
    margins = '<w:left w:w="100" w:type="dxa"/><w:right w:w="100" w:type="dxa"/>'
    grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in _WIDTHS)
    headings = ("No.", f"Source ({languages.source})", f"Target ({languages.target})")
    header = "".join(
        _cell(f"<w:p>{run(text, '<w:b/>')}</w:p>", column, is_shaded=True) for column, text in enumerate(headings)
    )
    body = (
        f"<w:p>{run(title, '<w:b/><w:bCs/>')}</w:p><w:p>{run(instructions)}</w:p>"
        f"<w:p>{run(f'Review reference: {_digest(job)}')}</w:p>"
        f'<w:tbl><w:tblPr><w:tblW w:w="{sum(_WIDTHS)}" w:type="dxa"/><w:tblBorders>{borders}</w:tblBorders>'
        f'<w:tblLayout w:type="fixed"/><w:tblCellMar>{margins}</w:tblCellMar></w:tblPr><w:tblGrid>{grid}</w:tblGrid>'
        f"<w:tr><w:trPr><w:tblHeader/></w:trPr>{header}</w:tr>{table}</w:tbl>"
        '<w:p/><w:sectPr><w:pgSz w:w="16838" w:h="11906" w:orient="landscape"/><w:pgMar w:top="720" w:right="719" '
        'w:bottom="720" w:left="719" w:header="0" w:footer="0" w:gutter="0"/></w:sectPr>'
    )
    settings = (
        '<w:trackRevisions/><w:compat><w:compatSetting w:name="compatibilityMode" '
        'w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>'
        f'<w:docVars><w:docVar w:name="review" w:val={quoteattr(_digest(job))}/></w:docVars>'
    )
    parts = {
        "document.xml": ("document.main", f'<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>'),
        "styles.xml": ("styles", _STYLES),
        "settings.xml": ("settings", f'<w:settings xmlns:w="{WORD}">{settings}</w:settings>'),
    }
    if notes:
        comments = "".join(starmap(_comment, notes.items()))
        parts["comments.xml"] = ("comments", f'<w:comments xmlns:w="{WORD}">{comments}</w:comments>')
    return new_package("word", parts)


def _row(row: ReviewRow, languages: LanguagePair, target_tag: str, *, has_note: bool) -> str:
    source, target = _shown(row.source, languages.source), _shown(row.target, languages.target)
    # The hidden digest tells the reviewer's edits from those that the translator has made since.
    label = run(str(row.id)) + run(f"#{_digest(target)}", "<w:vanish/>")
    cells = (
        _cell(f"<w:p>{label}</w:p>", 0, is_shaded=True),
        _cell(_paragraph(source, languages.source, row.id if has_note else None), 1, is_shaded=True),
        _cell(_paragraph(target, languages.target, tag=target_tag), 2, is_shaded=row.locked),
    )
    return f"<w:tr><w:trPr><w:cantSplit/></w:trPr>{''.join(cells)}</w:tr>"


def _file_row(name: str) -> str:
    """The row that heads a file's segments. It has all three cells, since Word cannot sort merged ones."""
    paragraphs = (f"<w:p><w:pPr><w:keepNext/></w:pPr>{run(text, '<w:b/><w:bCs/>')}</w:p>" for text in (_FILE, name, ""))
    return f"<w:tr>{''.join(_cell(each, column, is_shaded=True) for column, each in enumerate(paragraphs))}</w:tr>"


def _cell(paragraph: str, column: int, *, is_shaded: bool) -> str:
    shading = _SHADED if is_shaded else ""
    return f'<w:tc><w:tcPr><w:tcW w:w="{_WIDTHS[column]}" w:type="dxa"/>{shading}</w:tcPr>{paragraph}</w:tc>'


def _comment(id: int, note: str) -> str:
    """Its initials are its digest, which tells it from a comment that the reviewer has written or added to."""
    paragraphs = "".join(_paragraph(line, guess_language(line)) for line in note.splitlines())
    return f'<w:comment w:id="{id}" w:author="Note" w:initials="{_note_digest(note)}">{paragraphs}</w:comment>'


def _note_digest(note: str) -> str:
    return _digest("".join(xml.writable(note).split()))


def _shown(tagged: TaggedText, language: str) -> str:
    shown = with_visible_codes(with_direction_marks(tagged, language), is_right_to_left(language))
    return xml.writable(shown).replace("\r", "")


def _paragraph(shown: str, language: str, comment: int | None = None, tag: str = "") -> str:
    right_to_left = is_right_to_left(language)
    pieces = [Text(part, _CODE_STYLE if index % 2 else PLAIN) for index, part in enumerate(CODE.split(shown))]
    runs = script_runs(pieces, language, {_CODE_STYLE: '<w:rStyle w:val="Code"/>'}, tag)
    if comment is not None:
        at = f'w:id="{comment}"'
        runs = f"<w:commentRangeStart {at}/>{runs}<w:commentRangeEnd {at}/><w:r><w:commentReference {at}/></w:r>"
    return f"<w:p>{'<w:pPr><w:bidi/><w:rPr><w:rtl/></w:rPr></w:pPr>' * right_to_left}{runs}</w:p>"


def _digest(text: str) -> str:
    return f"{crc32(without_marks(text).encode()):08x}"


def read_review(data: bytes, *, job: str) -> list[ReviewedRow]:
    """The rows that a reviewer sent back, with tracked changes accepted. Rows that were removed are left out.

    Remarks that belong to no row come with the first.
    """
    package = Package(data, ".docx")
    _check_reference(package, job)
    comments = {
        comment.get(W + "id"): ": ".join(filter(None, (comment.get(W + "author"), accepted_text(comment).strip())))
        for part in package.main.related("comments")
        for comment in part.root.iter(W + "comment")
        if comment.get(W + "initials") != _note_digest(accepted_text(comment))
    }
    rows: dict[int, ReviewedRow] = {}
    beside_files: list[str] = []
    for row in package.main.root.iter(W + "tr"):
        _delete_struck_out(row)
        texts = [accepted_text(cell) for cell in row.iter(W + "tc")]
        label = _LABEL.fullmatch("".join(texts[0].split())) if texts else None
        if row.find(f"{W}trPr/{W}del") is not None or row.find(f"{W}trPr/{W}tblHeader") is not None:
            continue
        if texts and texts[0].strip() == _FILE:
            beside_files += (f"{texts[1]}: {text.strip()}" for text in texts[2:] if text.strip())
            continue
        if label is None:
            _check_unnumbered(texts)
            continue
        number = int(label["id"])
        if number in rows:
            raise UserError("row {number} is in the table twice. Remove one of the two.", number=number)
        if len(texts) < len(_WIDTHS):
            raise UserError("row {number} has lost a cell. Give it its source and its target again.", number=number)
        notes = (comments.pop(reference.get(W + "id"), "") for reference in row.iter(W + "commentReference"))
        # A column that the reviewer added holds remarks.
        remarks = tuple(filter(None, (*notes, *_highlights(row), *(text.strip() for text in texts[3:]))))
        edited = _digest(texts[2]) != label["digest"]
        source, target = map(from_visible_codes, texts[1:3])
        rows[number] = ReviewedRow(number, source, target, edited, remarks, label["digest"])
    outside = (*comments.values(), *beside_files, *_written_outside(package))
    general = [f"On the whole document: {text}" for text in outside if text]
    if general and rows:
        first = rows[min(rows)]
        rows[first.id] = replace(first, comments=(*first.comments, *general))
    return list(rows.values())


def _delete_struck_out(row: xml.Element) -> None:
    """A reviewer who does not track changes strikes words out, as on paper."""
    for each in list(row.iterfind(f"{W}tc//{W}r")):
        if is_on(each.find(f"{W}rPr/{W}strike")) or is_on(each.find(f"{W}rPr/{W}dstrike")):
            each[:] = each.findall(W + "commentReference")


def _highlights(row: xml.Element) -> Iterator[str]:
    """A reviewer may only mark what they doubt. What they inserted is seen without that."""
    for paragraph in row.iter(W + "p"):
        runs = (each for each in paragraph.iterfind(W + "r") if each.findtext(W + "t"))
        for is_marked, own in groupby(runs, _is_highlighted):
            words = "".join(text.text or "" for each in own for text in each.iter(W + "t"))
            if is_marked and (words := from_visible_codes(words).text.strip()):
                yield f"Highlighted: {words}"


def _is_highlighted(text_run: xml.Element) -> bool:
    """LibreOffice and Google Docs shade the words instead."""
    colours = [each.get(W + "val") for each in text_run.iterfind(f"{W}rPr/{W}highlight")]
    colours += (each.get(W + "fill") for each in text_run.iterfind(f"{W}rPr/{W}shd"))
    return any(colour and colour.lower() not in _NO_COLOURS for colour in colours)


def _written_outside(package: Package) -> Iterator[str]:
    """What the reviewer has typed above or below the table."""
    is_below = False
    for block in package.main.root.iterfind(f"{W}body/*"):
        is_below |= block.tag == W + "tbl"
        if block.tag == W + "p" and (is_below or block.find(W + "ins") is not None):
            yield accepted_text(block).strip()


def _check_reference(package: Package, job: str) -> None:
    """It is there twice: a reviewer may delete the visible one, and some programs drop the other."""
    found = _REFERENCE.findall("\n".join(map(accepted_text, package.main.root.iterfind(f"{W}body/{W}p"))))
    for part in package.main.related("settings"):
        found += (variable.get(W + "val") for variable in part.root.iterfind(f".//{W}docVar[@{W}name='review']"))
    if not found:
        raise UserError("this is not a review document. Choose the file that was exported for review.")
    if _digest(job) not in found:
        raise UserError("this review document belongs to another job.")


def _check_unnumbered(texts: list[str]) -> None:
    if len(texts) >= len(_WIDTHS) and texts[2].strip() and not texts[2].startswith("Target ("):
        raise UserError("the row for “{text}” has lost its number. Type it in the first column.", text=texts[1][:40])
