"""OpenDocument, IDML and EPUB alike: what they hide, and whether others can read their exports."""

from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
from ebooklib import epub
from odf import opendocument, teletype

from benchmarks.harness import SHARED
from benchmarks.packages import SUFFIXES
from benchmarks.round_trip import RoundTrip, edited, sample_files
from workbench.documents.archive import Archive
from workbench.documents.document import Translation
from workbench.documents.hidden.item import Kind
from workbench.jobs.hidden import Fate, hidden_items, with_fates
from workbench.jobs.source_file import SourceFile
from workbench.text.languages import LanguagePair
from workbench.text.script import has_arabic

FILES = [*sorted((Path(__file__).parent / "samples").iterdir()), *sample_files(SHARED / "data/formats")]
HIDDEN = {
    "lease.odt": {
        "Our lowest offer": Kind.TEXT,
        "mooring": Kind.INDEX_ENTRY,
        "at half price": Kind.DELETION,
        "Check this link.": Kind.COMMENTS,
        "Harbour lease": Kind.PROPERTY,
        "Legal team": Kind.FILING,
        "": Kind.CACHE,
    },
    "tasks.ods": {"Old task": Kind.CELLS, "Our margin": Kind.SHEET},
    "talk.odp": {"Speak slowly.": Kind.NOTES, "Spare slide": Kind.SLIDE},
    "leaflet.idml": {"Half price": Kind.DELETION, "Ask the printer.": Kind.COMMENTS, "Summer leaflet": Kind.PROPERTY},
    "tides.epub": {"Ask the editor": Kind.REMARK, "Harbour Press": Kind.FILING},
}


def in_arabic(name, data):
    trip = RoundTrip(name, data)
    targets = {index: Translation(edited(passage.source, index)) for index, passage in trip.open.items()}
    return trip.format.write(data, targets, LanguagePair())


def everything(data):
    archive = Archive(data)
    return b" ".join(map(archive.read, archive.names)).decode()


@pytest.mark.parametrize("name", HIDDEN)
def test_what_is_hidden_is_listed_and_can_be_removed(opened, name):
    file = SourceFile(name, opened(name).data)
    items = hidden_items(file, 0, LanguagePair(), {})
    assert HIDDEN[name].items() <= {item.text: item.kind for item in items}.items()
    translated = in_arabic(name, file.data)
    cleaned = with_fates(translated, file, [item.fated(Fate.REMOVE) for item in items])
    left = hidden_items(SourceFile(name, cleaned), 0, LanguagePair(), {})
    assert {item.kind for item in left if item.place != "sheet name"} <= {Kind.CELLS}
    assert not [text for text in (*HIDDEN[name], "thumbnail", "Press") if text and text in everything(cleaned)]


@pytest.mark.parametrize("name", ["lease.odt", "leaflet.idml", "tides.epub"])
def test_hidden_text_is_translated_in_place(opened, name):
    file = SourceFile(name, opened(name).data)
    texts = [item for item in hidden_items(file, 0, LanguagePair(), {}) if not item.kind.has_segments]
    decided = {item.id: ["translate", f"نص {at}"] for at, item in enumerate(texts) if Fate.TRANSLATE in item.fates}
    written = everything(with_fates(file.data, file, hidden_items(file, 0, LanguagePair(), {"0": decided})))
    assert decided and all(text in written for _, text in decided.values())


@pytest.mark.parametrize("path", [path for path in FILES if path.suffix in SUFFIXES], ids=lambda path: path.name)
def test_an_arabic_export_is_read_by_an_independent_parser(path, tmp_path):
    file = SourceFile.at(path)
    data = with_fates(in_arabic(file.name, file.data), file, hidden_items(file, 0, LanguagePair(), {}))
    archive = Archive(data)
    if path.suffix == ".epub":
        (tmp_path / path.name).write_bytes(data)
        book = epub.read_epub(tmp_path / path.name, {"ignore_ncx": True})
        assert book.direction == "rtl" and has_arabic(book.title)
    elif path.suffix == ".idml":
        roots = [ElementTree.fromstring(archive.read(name)) for name in archive.names if name.endswith(".xml")]
        assert any(has_arabic(each.text or "") for root in roots for each in root.iter("Content"))
        assert not [root for root in roots if root.find(".//ParagraphStyleRange/Content") is not None]
    else:
        assert has_arabic(teletype.extractText(opendocument.load(BytesIO(data)).body))
