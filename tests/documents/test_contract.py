"""What every format must do, on small files of our own and on real ones."""

from pathlib import Path

import pytest

from benchmarks.harness import SHARED
from benchmarks.round_trip import Broken, RoundTrip, sample_files
from workbench.documents.archive import Archive
from workbench.documents.document import Translation
from workbench.documents.formats import format_for
from workbench.errors import UserError
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

OWN = sorted((Path(__file__).parent / "samples").iterdir())
REFUSED = {"matecat_file-with-complex-structure.xliff": "prefix iws"}

own_files = pytest.mark.parametrize("path", OWN, ids=lambda path: path.name)


@own_files
def test_a_file_of_our_own_comes_back_whole(path):
    trip = RoundTrip(path.name, path.read_bytes())
    assert trip.passages
    trip.check()


def test_packages_come_back_whole(opened, trados_package):
    RoundTrip("Job.sdlppx", trados_package("ar-SA", "fr-FR")).check()
    RoundTrip("Job.mqxlz", Archive().rewritten({"document.mqxliff": opened("memoq.mqxliff").data})).check()


@pytest.mark.parametrize("path", sample_files(SHARED / "data/formats"), ids=lambda path: path.name)
def test_a_real_file_comes_back_whole(path, shared):
    if path.name in REFUSED:
        with pytest.raises(UserError, match=REFUSED[path.name]):
            RoundTrip(path.name, path.read_bytes())
    else:
        RoundTrip(path.name, path.read_bytes()).check()


@own_files
def test_typed_breaks_tabs_and_markup_leave_a_readable_file(path):
    trip = RoundTrip(path.name, path.read_bytes())
    typed = 'نص\n\t<x> & "="'
    translations = {index: Translation(TaggedText.of([typed, passage.source])) for index, passage in trip.open.items()}
    written = trip.format.write(trip.data, translations, trip.languages)
    again = format_for(path.name, written).read(written, trip.languages)
    text = " ".join(passage.source.text + passage.target.text for passage in again.passages)
    assert text.count('<x> & "="') == len(translations)


@own_files
def test_a_file_cut_short_is_read_or_explained(path):
    data = path.read_bytes()
    for end in range(0, len(data), len(data) // 23 + 1):
        try:
            passages = format_for(path.name, data[:end]).read(data[:end], LanguagePair()).passages
        except UserError as error:
            assert str(error)
        else:
            assert all(passage.source for passage in passages)


@pytest.mark.parametrize(("name", "old", "new"), [("plain.xlf", b"Appuyez", b""), ("film.srt", b"X1:10", b"")])
def test_the_contract_notices_a_writer_that_loses_something(opened, name, old, new):
    trip = RoundTrip(name, opened(name).data)
    honest = trip.format

    class Lossy:
        def write(self, *arguments):
            return honest.write(*arguments).replace(old, new)

    trip.format = Lossy()
    with pytest.raises(Broken, match="the rest of the file"):
        trip.check()
