"""PDFs made by hand, which need no fonts. Every glyph is Helvetica's `n`, and has whatever text the test gives it."""

import textwrap
import zlib

from bidi import get_display

from workbench.documents.pages.file import read_parts
from workbench.documents.pages.reading import Paragraph, Reading, Table
from workbench.text.script import has_arabic

LEFT, RIGHT, HEIGHT = 60, 540, 842
ADVANCE = 0.556


class Sheet:
    """A page. Places are in points from its top left."""

    def __init__(self, entries=""):
        self.entries = entries
        self.texts, self.drawn, self.over = [], [], []

    def glyphs(self, texts, x, y, size=10, font="Plain"):
        """From left to right."""
        self.texts.append((list(texts), x, y, size, font))
        return self

    def line(self, text, y, x=None, size=10, font="Plain"):
        """`x` is where reading starts."""
        if has_arabic(text):
            return self.glyphs(
                get_display(text, base_dir="R"), (x or RIGHT) - len(text) * ADVANCE * size, y, size, font
            )
        return self.glyphs(text, x or LEFT, y, size, font)

    def paragraph(self, text, y, x=None, letters=80, **style):
        for at, line in enumerate(textwrap.wrap(text, letters)):
            self.line(line, y + 14 * at, x, **style)
        return self

    def table(self, rows, top, edges, *, is_ruled=True):
        for at, row in enumerate(rows):
            for text, edge in zip(row, edges, strict=False):
                if text:
                    is_leftwards = edges[0] > edges[1]
                    start = (
                        edge - 5 - (0 if has_arabic(text) else len(text) * ADVANCE * 10) if is_leftwards else edge + 5
                    )
                    self.line(text, top + 20 * at + 14, start)
        for at in range(len(rows) + 1) if is_ruled else ():
            self.rule(edges[0], top + 20 * at, edges[-1], top + 20 * at)
        for edge in edges if is_ruled else ():
            self.rule(edge, top, edge, top + 20 * len(rows))
        return self

    def rule(self, x, y, to_x, to_y, width=0.5):
        return self.draw(f"{width} w {x} {HEIGHT - y} m {to_x} {HEIGHT - to_y} l S")

    def draw(self, operators):
        self.drawn.append(operators)
        return self

    def cover(self, operators):
        """They are drawn after the text."""
        self.over.append(operators)
        return self


def pdf(*sheets, trailer=""):
    texts = dict.fromkeys([" ", *(text for sheet in sheets for run in sheet.texts for text in run[0])])
    codes = {text: code for code, text in enumerate(texts, 32)}
    mapped = "".join(f"<{code:02x}> <{text.encode('utf-16-be').hex()}>\n" for text, code in codes.items())
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(sheets)}/Kids[{' '.join(f'{4 + 2 * at} 0 R' for at in range(len(sheets)))}]>>",
        _stream(f"1 begincodespacerange <00> <ff> endcodespacerange {len(codes)} beginbfchar {mapped} endbfchar"),
    ]
    encoding = f"/Encoding<</Differences[32/space{'/n' * (len(codes) - 1)}]>>/ToUnicode 3 0 R"
    widths = f"/FirstChar 32/LastChar {31 + len(codes)}/Widths[{'556 ' * len(codes)}]"
    fonts = "".join(
        f"/{name}<</Type/Font/Subtype/Type1/BaseFont/{base}{encoding}{widths}>>"
        for name, base in {"Plain": "Helvetica", "Bold": "Helvetica-Bold"}.items()
    )
    for sheet in sheets:
        shown = (
            f"BT /{font} {size} Tf {x:.2f} {HEIGHT - y:.2f} Td <{bytes(map(codes.get, run)).hex()}> Tj ET"
            for run, x, y, size, font in sheet.texts
        )
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 {HEIGHT}]/Resources<</Font<<{fonts}>>>>"
            f"/Contents {len(objects) + 2} 0 R{sheet.entries}>>"
        )
        objects.append(_stream("\n".join([*sheet.drawn, *shown, *sheet.over])))
    body, offsets = "%PDF-1.7\n", []
    for number, content in enumerate(objects, 1):
        offsets.append(f"{len(body):010} 00000 n \n")
        body += f"{number} 0 obj\n{content}\nendobj\n"
    count = len(objects) + 1
    index = f"xref\n0 {count}\n0000000000 65535 f \n{''.join(offsets)}"
    return f"{body}{index}trailer\n<</Size {count}/Root 1 0 R{trailer}>>\nstartxref\n{len(body)}\n%%EOF".encode(
        "latin-1"
    )


def _stream(content):
    packed = zlib.compress(content.encode("latin-1"), 1).decode("latin-1")
    return f"<</Length {len(packed)}/Filter/FlateDecode>>\nstream\n{packed}\nendstream"


def read(*sheets):
    return Reading(tuple(read_parts(pdf(*sheets))))


def sources(*sheets):
    return [passage.source.text for passage in read(*sheets).document().passages]


def paragraphs(*sheets):
    return [block for part in read(*sheets).parts for block in part.blocks if isinstance(block, Paragraph)]


def cells(*sheets):
    """The texts of the rows of all tables."""
    tables = (block for part in read(*sheets).parts for block in part.blocks if isinstance(block, Table))
    return [[" ".join(each.text for each in cell.paragraphs) for cell in row] for table in tables for row in table.rows]
