"""Reading PDFs: words, their order and time, against `pdftotext` and plain Tesseract."""

import hashlib
import os
import random
import subprocess
import time
import unicodedata
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import regex
from rapidfuzz.distance import LCSseq

from benchmarks import typesetting
from benchmarks.corpora import flores
from benchmarks.harness import SHARED, command_line, report
from benchmarks.workload import KEPT
from workbench.documents.pages.file import read_parts
from workbench.documents.pages.pdf.file import Pdf
from workbench.documents.pages.reading import Reading
from workbench.language.letters import letters_of
from workbench.text.script import has_arabic, western_digits

FOLDER = SHARED / "data/formats/pdf"
_SOUND = ("arafix", "docling", "pypdf", "kitab_pdf3.", "kitab_pdf11", "kitab_pdf15", "kitab_pdf29")
"""Those whose text layer has the right letters."""
_ARABIC_FONTS = ("Amiri", "Noto Naskh Arabic", "Noto Sans Arabic", "Noto Kufi Arabic", "DejaVu Sans")
_ENGLISH_FONTS = ("Noto Serif", "DejaVu Sans")
_MARKUP = regex.compile(r"<!--.*?-->|</?[a-z][^<>]*>|&\w+;|\\[a-z]+")
_WORD = regex.compile(r"\p{Arabic}+(?<!\d)|\p{Latin}+|\d+(?:[.,]\d+)*")


def words(text: str) -> list[str]:
    """Without diacritics, kashida and punctuation, and with one form of each letter and digit."""
    plain = western_digits(letters_of(unicodedata.normalize("NFKC", text))).lower()
    return _WORD.findall(regex.sub(r"\p{P}(?<![.,])", " ", plain))


def scores(text: str, truth: str) -> tuple[float, float]:
    """Word F1, and the same for the words that are also in order (their longest common subsequence)."""
    ours, theirs = words(text), words(truth)
    shared = (Counter(ours) & Counter(theirs)).total(), LCSseq.similarity(ours, theirs)
    return 200 * shared[0] / (len(ours) + len(theirs)), 200 * shared[1] / (len(ours) + len(theirs))


def truth_of(path: Path) -> str:
    return _MARKUP.sub(" ", next(FOLDER.glob(f"{path.stem}.truth.*")).read_text("utf-8"))


def timed(work: Callable[[], str]) -> tuple[str, float]:
    """With the processor time of the programs that it runs."""

    def clock() -> float:
        return time.process_time() + sum(os.times()[2:4])

    start = clock()
    return work(), clock() - start


def ours(path: Path) -> str:
    return "\n".join(each.source.text for each in Reading(tuple(read_parts(path.read_bytes()))).document().passages)


def pdftotext(path: Path) -> str:
    return subprocess.run(["pdftotext", path, "-"], capture_output=True, encoding="utf-8", check=True).stdout


def tesseract(path: Path, language: str) -> tuple[str, float]:
    """Its text at 300 dpi, and its seconds without the rendering. Both are kept with the workload."""
    with TemporaryDirectory() as scratch, closing(Pdf(data := path.read_bytes())) as pdf:
        kept = Path(os.environ.get(KEPT, scratch), f"tesseract-{hashlib.sha256(data).hexdigest()[:16]}.txt")
        if not kept.exists():
            pages = []
            for index in range(pdf.page_count):
                pdf.picture(index, 300, 0)[0].save(picture := Path(scratch, "page.ppm"))
                command = ["tesseract", picture, "-", "-l", language, "--dpi", "300"]
                one_thread = os.environ | {"OMP_THREAD_LIMIT": "1"}
                pages.append(
                    timed(
                        lambda run=command, env=one_thread: subprocess.run(
                            run, capture_output=True, env=env, check=True
                        ).stdout.decode()
                    )
                )
            kept.write_text(f"{sum(spent for _, spent in pages)}\n{''.join(text for text, _ in pages)}", "utf-8")
        spent, _, text = kept.read_text("utf-8").partition("\n")
        return text, float(spent)


def real() -> None:
    ours(FOLDER / "docling_right_to_left_01.pdf")  # It loads the word lists.
    print(f"{'word F1, and in order':<32}{'ours':>12}{'pdftotext':>14}{'Tesseract':>14}   seconds a page")
    arabic, sound, margins, text_pages, scans = [], [], [], [], []
    for path in sorted(FOLDER.glob("*.pdf")):
        truth = truth_of(path)
        (text, spent), layer = timed(lambda path=path: ours(path)), pdftotext(path)
        seen, their_time = tesseract(path, "ara" if has_arabic(truth) else "eng")
        found = [scores(each, truth) for each in (text, layer, seen)]
        pages = layer.count("\f")
        print(f"{path.stem:<30}", *(f"{f1:8.1f} {order:4.1f}" for f1, order in found), f"{spent / pages:10.2f}")
        arabic += [found] * has_arabic(truth)
        margins.append(found[0][0] - max(found[1][0], found[2][0]))
        if path.name.startswith(_SOUND):
            sound.append(found)
            text_pages.append(spent / pages)
        elif not layer.strip():
            scans.append((spent, their_time))
    for title, files, least in ("Arabic PDFs", arabic, 90), ("Sound text layers", sound, 97):
        for at, name in enumerate((title, "  pdftotext", "  Tesseract")):
            report(f"{name}: word F1", mean(each[at][0] for each in files), least=None if at else least)
            report(f"{name}: in order", mean(each[at][1] for each in files))
    report("Least lead over the better peer", min(margins), least=-2)
    report("A text page, in the slowest file", max(text_pages), "s", most=0.3)
    report("A scanned page, to Tesseract's time", sum(a for a, _ in scans) / sum(b for _, b in scans), "x", most=1.5)


def printed(seed: int) -> None:
    """FLORES sentences, laid out at random. Each seed gives other documents."""
    from PySide6.QtGui import QGuiApplication

    _application = QGuiApplication.instance() or QGuiApplication(["", "-platform", "offscreen"])
    chance, (english, arabic) = random.Random(seed), map(list, zip(*flores(), strict=True))
    with TemporaryDirectory() as scratch:
        for program in ("LibreOffice", "Qt"):
            fonts = [(font, arabic) for font in _ARABIC_FONTS] + [(font, english) for font in _ENGLISH_FONTS]
            documents = {
                Path(scratch, f"{program}, {font}, {'ar' if text is arabic else 'en'}.pdf"): typesetting.composed(
                    text, font, chance
                )
                for font, text in fonts
            }
            if program == "LibreOffice":
                typesetting.by_libreoffice(documents)
            found = []
            for path, document in documents.items():
                if program == "Qt":
                    typesetting.by_qt(document, path)
                text, truth = ours(path), "\n".join([document.head, *document.paragraphs])
                whole = _paragraphs_found(text.split("\n"), document.paragraphs)
                found.append((*scores(text, truth), whole, scores(pdftotext(path), truth)[0]))
                print(f"{path.stem:<40}", *(f"{each:8.1f}" for each in found[-1]))
            names = "word F1", "in order", "paragraphs and cells found whole", "pdftotext's word F1"
            for name, values in zip(names, zip(*found, strict=True), strict=True):
                report(f"Printed by {program}: {name}", mean(values), least=97 if name == names[0] else None)


def _paragraphs_found(passages: list[str], paragraphs: list[str]) -> float:
    """A passage counts if nine tenths of its words and the paragraph's agree."""
    return 100 * mean(
        any(scores(each, paragraph)[1] >= 90 for each in passages) for paragraph in paragraphs if words(paragraph)
    )


def main() -> None:
    options = command_line(real, printed, seed=6)
    for part in options.parts:
        part(options.seed) if part is printed else part()


if __name__ == "__main__":
    main()
