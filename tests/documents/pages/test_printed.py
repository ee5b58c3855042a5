"""PDFs with real fonts."""

import pytest

from benchmarks import pdfs, typesetting
from benchmarks.typesetting import Block, Printed
from workbench.shipped import RESOURCES


@pytest.mark.parametrize("font", ["Noto Naskh Arabic", "Noto Sans Arabic"])
def test_our_own_sample_is_read_back_from_print(qapp, tmp_path, font):
    from PySide6.QtGui import QFontDatabase

    if font not in QFontDatabase.families():
        pytest.skip(f"needs the font {font}")
    title, *texts = filter(None, (RESOURCES / "samples/sample.ar.txt").read_text("utf-8").splitlines())
    typesetting.by_qt(Printed([Block("p", [[text]]) for text in texts], title, font), path := tmp_path / "sample.pdf")
    assert min(pdfs.scores(pdfs.ours(path), "\n".join([title, *texts]))) >= 97


@pytest.mark.parametrize(
    ("name", "least"),
    [("docling_right_to_left_01", 99), ("arafix_iraq_constitution", 95), ("kitab_pdf11", 96), ("kitab_pdf35", 93)],
)
def test_real_files_are_read_in_order(shared, name, least):
    path = pdfs.FOLDER / f"{name}.pdf"
    assert min(pdfs.scores(pdfs.ours(path), pdfs.truth_of(path))) >= least


def test_signs_that_the_file_gives_as_spaces_are_read_from_their_font(shared):
    assert "Major: >30%" in pdfs.ours(pdfs.FOLDER / "kitab_pdf31.pdf").splitlines()
