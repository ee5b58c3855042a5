import pytest

from workbench.documents.archive import Archive
from workbench.documents.formats import format_for, platform_place, translated_name
from workbench.errors import UserError

OLD_OFFICE = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(64)


@pytest.mark.parametrize("name", ["plain.xlf", "messages.pot", "film.srt", "talk.vtt", "page.html"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_content_outranks_the_name(opened, name, encoding):
    file = opened(name)
    assert format_for("download.txt", file.text.encode(encoding)) is file.format


@pytest.mark.parametrize(
    ("name", "data", "advice"),
    [
        ("a.txt", b"", "empty"),
        ("a.doc", OLD_OFFICE, "save it as .docx"),
        ("a.xlsx", OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "without the password"),
        ("a.docx", b"%PDF-1.7", "PDF is damaged"),
        ("a.indd", bytes.fromhex("0606edf5d81d46e5bd31efe7fe74b71d"), "as IDML"),
        ("a.odt", Archive().rewritten({"mimetype": b""}), "damaged"),
        ("a.zip", Archive().rewritten({"a.docx": b""}), "Unpack"),
        ("a.docx", b"PK\x03\x04 cut short", "another copy"),
        ("a.pptx", b"Just words", "another copy"),
        ("a.xlf", b'<?xml version="1.0"?>\n<!DOCTYPE tmx SYSTEM "tmx14.dtd">\n<tmx/>', "Import it into a memory"),
        ("a.xml", b"<mtf/>", "Import it as terms"),
        ("a.xml", b"<martif/>", "Import it as terms"),
        ("a.xlf", b"<catalogue/>", "not an XLIFF file"),
        ("a.xlf", b'<!DOCTYPE xliff [<!ENTITY a "b">]><xliff/>', "entities"),
        ("a.json", b'{"width": 20, "icon": "a.png", "title": "Hello"}', "settings or data"),
        ("scan", b"\x89PNG\r\n", "picture is damaged"),
        ("scan", b"GIF89a", "Save it as PNG"),
    ],
)
def test_a_file_that_cannot_be_used_gets_advice(opened, name, data, advice):
    with pytest.raises(UserError, match=advice):
        opened(name, data)


@pytest.mark.parametrize(
    ("name", "offered"), [("a.DOCX", "a.ar.DOCX"), ("app.pot", "app.ar.po"), ("test.en", "test.en.ar.txt")]
)
def test_the_translation_is_named_for_its_language(name, offered):
    assert translated_name(name, "ar") == offered


def test_an_apps_strings_are_offered_the_folder_that_their_project_has_for_the_language(tmp_path):
    for folder in ("values-ar", "ar.lproj"):
        (tmp_path / folder).mkdir()
    assert platform_place(tmp_path / "values" / "strings.xml", "ar") == tmp_path / "values-ar" / "strings.xml"
    assert platform_place(tmp_path / "en.lproj" / "a.strings", "ar") == tmp_path / "ar.lproj" / "a.strings"
    assert platform_place(tmp_path / "values" / "strings.xml", "fr") is None
    assert platform_place(tmp_path / "letter.docx", "ar") is None
