"""PDFs and pictures that cannot be read."""

import io
import struct
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from tests.documents.pages.made_pdfs import Sheet, pdf
from workbench.documents.pages.file import MAX_PAGES, read_parts
from workbench.documents.pages.pdf.glyphs import MAX_CHARACTERS
from workbench.documents.pages.reading import Reading
from workbench.errors import UserError

LETTER = pdf(*(Sheet().line(f"This is page {number} of the letter.", 400) for number in (1, 2, 3)))
PASSWORD = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>"


def spoiled(*pages):
    data = LETTER
    for page in pages:
        at = data.index(b"stream\n", data.index(b"/Contents %d" % (3 + 2 * page))) + 9
        data = data[:at] + bytes(20) + data[at + 20 :]
    return data


def crowded():
    sheet = Sheet()
    for row in range(MAX_CHARACTERS // 500):
        sheet.line("the word " * 60, 20 + 2 * row, size=1)
    return pdf(sheet)


def png(side=None):
    """It may claim to be so many pixels each way."""
    Image.effect_noise((60, 60), 50).save(saved := io.BytesIO(), "PNG")
    data = saved.getvalue()
    header = data[12:16] + struct.pack(">II", side or 60, side or 60) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("name", "make", "message"),
    [
        ("locked.pdf", lambda: pdf(Sheet().line("Secret", 400), trailer=PASSWORD), "needs a password"),
        ("cut.pdf", lambda: LETTER[: len(LETTER) // 2], "damaged or cut short"),
        ("spoiled.pdf", lambda: spoiled(1, 2, 3), "page 3 of the PDF is damaged"),
        ("long.pdf", lambda: pdf(*[Sheet()] * (MAX_PAGES + 1)), "over 2,000 pages"),
        ("crowded.pdf", crowded, "over 50,000 characters"),
        ("blank.pdf", lambda: pdf(Sheet()), "no text"),
        ("cut.png", lambda: png()[:500], "damaged or cut short"),
        ("large.png", lambda: png(10_000), "over 80 million pixels"),
        ("vast.png", lambda: png(100_000), "over 80 million pixels"),
    ],
    ids=lambda each: each if isinstance(each, str) and "." in each else "",
)
def test_one_line_names_the_file_and_the_cause(cli, tmp_path, name, make, message):
    (path := tmp_path / name).write_bytes(make())
    [line] = cli("extract", path, status=1).stderr.splitlines()
    assert name in line
    assert message in line


@pytest.mark.parametrize("damaged", [(1,), (2,), (2, 3)])
def test_a_damaged_page_is_named_in_its_place_and_the_rest_are_read(damaged):
    passages = Reading(tuple(read_parts(spoiled(*damaged)))).document().passages
    assert [each.place for each in passages] == ["Page 1", "Page 2", "Page 3"]
    for page, passage in enumerate(passages, 1):
        said = f"Page {page} of the original is damaged" if page in damaged else f"This is page {page}"
        assert said in passage.source.text
        assert bool(passage.uncertain) == (page in damaged)


@given(st.integers(9, len(LETTER) - 1), st.binary(max_size=6))
def test_damage_anywhere_is_read_past_or_explained(at, junk):
    with suppress(UserError):
        list(read_parts(LETTER[:at] + junk + LETTER[at + 3 :]))
