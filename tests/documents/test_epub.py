from xml.etree import ElementTree

import pytest
from ebooklib import epub

from workbench.documents.archive import Archive
from workbench.errors import UserError

TIDES, MOON = "المد والجزر", "القمر"


def test_a_book_is_read_in_the_order_of_its_spine(opened):
    book = opened("tides.epub")
    assert book.sources == [
        "Tides",
        "Tides",
        "The moon",
        "The moon",
        "The sea rises <1>twice</1> a day.",
        "Contents",
        "The moon",
    ]
    assert (book.passages[4].place, book.document.source_language) == ("part one.xhtml <p>", "en")


def test_an_arabic_book_turns_its_pages_the_other_way(opened, tmp_path):
    # "The sea rises twice", with a control character that was pasted in
    data = opened("tides.epub").translated({0: TIDES, 2: MOON, 4: "يرتفع\x02 البحر <1>مرتين</1>", 6: MOON}).data
    (tmp_path / "a.epub").write_bytes(data)
    for ignore_ncx in (True, False):
        book = epub.read_epub(tmp_path / "a.epub", {"ignore_ncx": ignore_ncx})
        assert (book.title, book.direction, book.toc[0].title) == (TIDES, "rtl", MOON)
    assert book.get_metadata("DC", "language")[0][0] == "ar"
    page = ElementTree.fromstring(Archive(data).read("book/part one.xhtml"))
    assert (page.get("dir"), page.get("lang"), page.findtext(".//{*}em")) == ("rtl", "ar", "مرتين")
    assert b"page-spread-left" in Archive(data).read("book/package.opf")


def test_drm_is_named_and_obfuscated_fonts_are_let_through(opened):
    def encrypted(address):
        listing = f'<encryption><CipherReference URI="{address}"/></encryption>'.encode()
        return Archive(opened("tides.epub").data).rewritten({"META-INF/encryption.xml": listing})

    assert opened("a.epub", encrypted("book/font.otf")).passages
    with pytest.raises(UserError, match="DRM"):
        opened("a.epub", encrypted("book/part%20one.xhtml"))
