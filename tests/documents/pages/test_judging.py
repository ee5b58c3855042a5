"""Which pages are given to OCR. It is scripted here."""

import io

import pytest
from PIL import Image

from tests.documents.pages.made_pdfs import ADVANCE, RIGHT, Sheet, sources
from workbench.documents.pages.file import read_parts
from workbench.documents.pages.page import Box, Page, PlacedWord
from workbench.documents.pages.pdf import reader

# The committee met in the town hall and read the year's accounts; then its members asked the treasurer.
TEXT = "اجتمعت اللجنة في قاعة البلدية وقرأت حسابات السنة ثم سأل أعضاء اللجنة أمين الصندوق"
CIPHER = TEXT.translate({code: code + 1 for code in (*range(0x627, 0x63A), *range(0x641, 0x64A))})
PICTURE = "q 600 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"


@pytest.fixture
def ocr(monkeypatch):
    """It reads `text` where `Sheet.line` puts it, and notes the size and resolution of each picture."""

    class Scripted:
        def __init__(self):
            self.text, self.pictures = TEXT, []

        def __call__(self, picture, dpi, language, progress):
            self.pictures.append((picture, round(dpi)))
            words, right = [], RIGHT
            for word in self.text.split():
                left = right - len(word) * ADVANCE * 10
                words.append(PlacedWord(word, Box(left, 392, right, 402), 10))
                right = left - ADVANCE * 10
            return Page(600, 842, (tuple(words),), is_scanned=True)

    monkeypatch.setattr(reader, "recognised", scripted := Scripted())
    return scripted


def test_neither_a_sound_layer_nor_a_blank_page_is_given_to_ocr(ocr):
    assert sources(Sheet().line(TEXT, 400), Sheet()) == [TEXT]
    assert not ocr.pictures


def test_a_scan_is_read_though_the_scanner_stamped_it_with_text(ocr):
    assert sources(Sheet().draw(PICTURE).line("Scanned with a phone", 600)) == [TEXT, "Scanned with a phone"]


def test_a_layer_of_nonsense_is_deciphered_and_outvotes_a_slip_of_ocr(ocr):
    ocr.text = TEXT.replace("اللجنة أمين", "اللجتة أمين")
    assert sources(Sheet().line(CIPHER, 400)) == [TEXT]


def test_the_hidden_text_of_a_scan_gives_way_to_a_better_reading(ocr):
    hidden = Sheet().draw(f"{PICTURE} 3 Tr")
    assert sources(hidden.line(TEXT.replace("حسابات", "حسابلث"), 400)) == [TEXT]


def saved(picture, kind, **options):
    picture.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def test_each_frame_of_a_fax_is_a_page_of_its_true_shape(ocr):
    frame = Image.new("1", (1728, 1100), 1)
    assert len(list(read_parts(saved(frame, "TIFF", save_all=True, append_images=[frame], dpi=(200, 100))))) == 2
    assert [(picture.size, dpi) for picture, dpi in ocr.pictures] == [((1728, 2200), 200)] * 2


@pytest.mark.parametrize(("own", "given"), [(96, 96), (200, 300)])
def test_a_coarse_scan_in_a_pdf_is_read_from_its_own_pixels(ocr, own, given):
    list(read_parts(saved(Image.new("L", (400, 300), 200), "PDF", resolution=own)))
    assert [dpi for _, dpi in ocr.pictures] == [given]


def test_a_photograph_is_turned_as_its_camera_says(ocr):
    exif = Image.Exif()
    exif[0x0112] = 6
    list(read_parts(saved(Image.new("RGB", (1170, 800)), "JPEG", exif=exif, dpi=(72, 72))))
    assert [(picture.size, dpi) for picture, dpi in ocr.pictures] == [((800, 1170), 100)]


@pytest.mark.parametrize(("mode", "blank"), [("RGBA", (0, 0, 0, 0)), ("I;16", 65535)])
def test_the_paper_of_a_transparent_or_deep_picture_is_white(ocr, mode, blank):
    list(read_parts(saved(Image.new(mode, (40, 40), blank), "PNG")))
    assert ocr.pictures[0][0].convert("L").getextrema() == (255, 255)
