"""Scans against plain Tesseract: real ones, PDFs taken as pictures, and our own pages printed and degraded.

The printed pages are in fonts that the network was not trained on, and need Noto's Arabic fonts.
"""

import io
import os
import resource
import subprocess
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import mean

import pypdfium2
import regex
from PIL import Image

from benchmarks import corpora, printing
from benchmarks.harness import command_line, report
from workbench.documents.pages.page import PlacedWord
from workbench.documents.pages.scans import tesseract
from workbench.documents.pages.scans.recognition import recognise
from workbench.text.script import EASTERN_DIGITS, bare, western_digits

PDFS = corpora.DATA / "formats/pdf"
SCANNED = {"kitab_pdf19": 96, "kitab_pdf21": 206, "kitab_pdf23": 300, "kitab_pdf25": 160, "kitab_pdf27": 188}
"""With the resolution of their pictures."""
BROKEN = {"kitab_pdf31": 300, "kitab_pdf35": 300}
TYPESET = ["arafix_iraq_constitution", "docling_right_to_left_01", *(f"kitab_pdf{n}" for n in (3, 11, 15, 17, 29))]
ENGLISH = ["docling_amt_handbook_sample", "pypdf_google-doc-document"]
FONTS = ("NotoNaskhArabic-Regular", "NotoSansArabic-Regular", "NotoNaskhArabic-Bold")


@dataclass(frozen=True)
class Sample:
    name: str
    pictures: list[Image.Image]
    dpi: int
    truth: str


def words(text: str) -> list[str]:
    """Without vowels or punctuation. A hamza or a dot counts, and the script of a digit does not."""
    return regex.findall(r"\p{L}+|\d+", western_digits(bare(regex.sub(r"</?[a-z!][^>]*>", " ", text))).lower())


def f1(read: str, truth: str) -> float:
    found, wanted = Counter(words(read)), Counter(words(truth))
    return 200 * (found & wanted).total() / (found.total() + wanted.total())


def numbers(text: str) -> Counter[str]:
    """Each whole, with the marks inside it."""
    return Counter(regex.findall(r"\d+(?:[.,/:-]\d+)*", text))


def plainly(picture: Image.Image, dpi: int, language: str) -> str:
    file = io.BytesIO()
    picture.save(file, "PPM")
    command = [str(tesseract.program()), "stdin", "stdout", "-l", language, "--dpi", str(dpi)]
    one_thread = os.environ | {"OMP_THREAD_LIMIT": "1"}
    return subprocess.run(
        command, input=file.getvalue(), capture_output=True, check=True, env=one_thread
    ).stdout.decode()


def cpu() -> float:
    return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def ours(sample: Sample) -> tuple[list[PlacedWord], float]:
    start = cpu()
    pages = [recognise(picture, sample.dpi, None) for picture in sample.pictures]
    return [word for page in pages for line in page.lines for word in line], cpu() - start


def peer(sample: Sample, language: str) -> tuple[str, float]:
    start = cpu()
    return "\n".join(plainly(picture, sample.dpi, language) for picture in sample.pictures), cpu() - start


def compare(title: str, samples: Iterable[Sample], languages: Sequence[str], least: float | None = None) -> None:
    scores, marks, times = [], Counter[tuple[bool, bool, bool]](), []
    digits = Counter[tuple[str, str]]()
    for sample in samples:
        read, seconds = ours(sample)
        plain = [peer(sample, language) for language in languages]
        texts = [" ".join(word.text for word in read), *(text for text, _ in plain)]
        scores.append([f1(text, sample.truth) for text in texts])
        times.append((seconds, plain[0][1]))
        others = ", ".join(f"{language} {score:.1f}" for language, score in zip(languages, scores[-1][1:], strict=True))
        report(f"{sample.name} ({others})", scores[-1][0], "F1", least=round(max(scores[-1][1:]) - 2, 1))
        wanted, right = numbers(sample.truth), set(words(sample.truth))
        for reader, text in zip(["in the truth", "ours", *languages], [sample.truth, *texts], strict=True):
            for number, count in (numbers(text) & wanted).items():
                digits["Arabic-Indic" if number[0] in EASTERN_DIGITS else "Western", reader] += count
        for word in read:
            if parts := words(word.text):
                marks[bool(numbers(word.text)), not right.issuperset(parts), word.is_uncertain] += 1
    for column, reader in enumerate(["ours", *languages]):
        report(f"{title}: mean, {reader}", mean(row[column] for row in scores), "F1", least=None if column else least)
    ratio = sum(own for own, _ in times) / sum(other for _, other in times)
    report(f"{title}: CPU time against {languages[0]}", ratio, "times", most=1.5)
    if title == "printed":  # The files' truth writes most Arabic-Indic digits as Western ones.
        for script in ("Arabic-Indic", "Western"):
            for reader in ["ours", *languages]:
                total = digits[script, "in the truth"]
                report(f"{title}: {total} {script} numbers, {reader}", 100 * digits[script, reader] / total, "% exact")
    for is_number, kind in enumerate(("words", "numbers")):
        caught, missed, idle = (marks[is_number, *case] for case in ((True, True), (True, False), (False, True)))
        report(f"{title}: {caught + missed} wrong {kind} that are marked", 100 * caught / max(1, caught + missed), "%")
        report(f"{title}: {caught + idle} marked {kind} that are wrong", 100 * caught / max(1, caught + idle), "%")


def from_pdfs(resolutions: dict[str, int]) -> Iterator[Sample]:
    for name, dpi in resolutions.items():
        with pypdfium2.PdfDocument(PDFS / f"{name}.pdf") as pages:
            pictures = [page.render(dpi / 72).to_pil() for page in pages]
        yield Sample(name, pictures, dpi, next(PDFS.glob(f"{name}.truth.*")).read_text("utf-8"))


def from_print(fonts: Sequence[str], sentences: Sequence[str]) -> Iterator[Sample]:
    for seed, (name, degraded) in enumerate(printing.DEGRADED.items()):
        font = fonts[seed % len(fonts)]
        picture, truth = printing.certificate(font, sentences[seed * 40 :], seed)
        picture = degraded(picture)
        yield Sample(f"{name}, {font}", [picture], round(max(picture.size) / printing.INCHES), truth)


def real() -> None:
    compare("real", from_pdfs(SCANNED | BROKEN), ("ara", "ara+eng"), least=90)


def typeset() -> None:
    compare("typeset", from_pdfs(dict.fromkeys(TYPESET, 200)), ("ara", "ara+eng"), least=90)


def english() -> None:
    compare("English", from_pdfs(dict.fromkeys(ENGLISH, 200)), ("eng",))


def printed() -> None:
    compare("printed", from_print(FONTS, [arabic for _, arabic in corpora.flores()]), ("ara", "ara+eng"), least=90)


if __name__ == "__main__":
    for part in command_line(real, typeset, english, printed).parts:
        part()
