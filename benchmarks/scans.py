"""Scans against plain Tesseract: real ones, PDFs taken as pictures, and our own pages printed and degraded.

The printed pages and the official papers are in fonts that the network was not trained on. They are in Debian's
fonts-noto-core, fonts-freefarsi, fonts-nafees, fonts-paktype and fonts-arabeyes, and among Google Fonts.
"""

import difflib
import io
import os
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from statistics import mean

import pypdfium2
import regex
from PIL import Image

from benchmarks import corpora, papers, printing
from benchmarks.harness import command_line, report
from workbench.documents.pages.page import PlacedWord
from workbench.documents.pages.scans.recognition import recognise
from workbench.text.script import EASTERN_DIGITS, bare, western_digits

PDFS = corpora.DATA / "formats/pdf"
SCANNED = {"kitab_pdf19": 96, "kitab_pdf21": 206, "kitab_pdf23": 300, "kitab_pdf25": 160, "kitab_pdf27": 188}
"""With the resolution of their pictures."""
BROKEN = {"kitab_pdf31": 300, "kitab_pdf35": 300}
TYPESET = ["arafix_iraq_constitution", "docling_right_to_left_01", *(f"kitab_pdf{n}" for n in (3, 11, 15, 17, 29))]
ENGLISH = ["docling_amt_handbook_sample", "pypdf_google-doc-document"]
FONTS = ("NotoNaskhArabic-Regular", "NotoSansArabic-Regular", "NotoNaskhArabic-Bold")
PAPER_FONTS = ("FreeFarsi", "Nafees Web Naskh", "PakType Naskh Basic", "Noto Naskh Arabic")
OTHER_FONTS = ("Markazi Text", "Almarai", "AlYarmook", "Noto Sans Arabic")


@dataclass(frozen=True)
class Sample:
    name: str
    pictures: list[Image.Image]
    dpi: int
    truth: str
    names: Sequence[str] = ()


def words(text: str) -> list[str]:
    """Without vowels or punctuation. A hamza or a dot counts, and the script of a digit does not."""
    return regex.findall(r"\p{L}+|\d+", western_digits(bare(regex.sub(r"</?[a-z!][^>]*>", " ", text))).lower())


def f1(read: str, truth: str) -> float:
    found, wanted = Counter(words(read)), Counter(words(truth))
    return 200 * (found & wanted).total() / (found.total() + wanted.total())


def numbers(text: str) -> list[str]:
    """Each whole, with the marks inside it."""
    return regex.findall(r"\d+(?:[.,/:-]\d+)*", text)


def fates(
    read: Sequence[PlacedWord], truth: str, split: Callable[[str], list[str]]
) -> Iterator[tuple[str, str, PlacedWord | None]]:
    """Each item of the truth, whether it is "exact", "marked" or "unmarked", and what was read in its place.

    A lost item counts as marked only if something marked is like it.
    """
    found, wanted = Counter(item for word in read for item in split(word.text)), Counter(split(truth))
    yield from ((item, "exact", None) for item in (found & wanted).elements())
    surplus = found - wanted
    wrong = {item: word for word in read for item in split(word.text) if item in surplus}
    wrong |= {word.text: word for word in read if not split(word.text) and word.text not in truth}
    for item in (wanted - found).elements():
        like = next((wrong[each] for each in difflib.get_close_matches(item, wrong, 1, 0.45)), None)
        yield item, "marked" if like and like.is_uncertain else "unmarked", like


def plainly(picture: Image.Image, dpi: int, language: str) -> str:
    file = io.BytesIO()
    picture.save(file, "PPM")
    command = ["tesseract", "stdin", "stdout", "-l", language, "--dpi", str(dpi)]
    one_thread = os.environ | {"OMP_THREAD_LIMIT": "1"}
    return subprocess.run(
        command, input=file.getvalue(), capture_output=True, check=True, env=one_thread
    ).stdout.decode()


def cpu() -> float:
    return time.process_time() + sum(os.times()[2:4])


def ours(sample: Sample) -> tuple[list[PlacedWord], float]:
    start = cpu()
    pages = [recognise(picture, sample.dpi, None) for picture in sample.pictures]
    return [word for page in pages for line in page.lines for word in line], cpu() - start


def peer(sample: Sample, language: str) -> tuple[str, float]:
    start = cpu()
    return "\n".join(plainly(picture, sample.dpi, language) for picture in sample.pictures), cpu() - start


def compare(title: str, samples: Iterable[Sample], languages: Sequence[str], least: float | None = None) -> None:
    scores, marks, times = [], Counter[tuple[bool, bool]](), []
    fields = Counter[tuple[str, str]]()
    for sample in samples:
        read, seconds = ours(sample)
        plain = [peer(sample, language) for language in languages]
        texts = [" ".join(word.text for word in read), *(text for text, _ in plain)]
        scores.append([f1(text, sample.truth) for text in texts])
        times.append([seconds, *(each for _, each in plain)])
        others = ", ".join(f"{language} {score:.1f}" for language, score in zip(languages, scores[-1][1:], strict=True))
        report(f"{sample.name} ({others})", scores[-1][0], "F1", least=round(max(scores[-1][1:]) - 2, 1))
        right = set(words(sample.truth))
        marks.update((not right.issuperset(words(word.text)), word.is_uncertain) for word in read if words(word.text))
        if sample.names:  # The files' truth writes most Arabic-Indic digits as Western ones.
            fields += _fields(sample, read, plain[-1][0])
    for column, reader in enumerate(["ours", *languages]):
        report(f"{title}: mean, {reader}", mean(row[column] for row in scores), "F1", least=None if column else least)
    own, *peers = map(sum, zip(*times, strict=True))
    for language, seconds in zip(languages, peers, strict=True):
        report(f"{title}: CPU time against {language}", own / seconds, "times", most=1.5)
    caught, missed, idle = marks[True, True], marks[True, False], marks[False, True]
    report(f"{title}: {caught + missed} wrong words that are marked", 100 * caught / max(1, caught + missed), "%")
    report(f"{title}: right words that are marked", 100 * idle / (idle + marks[False, False]), "%")
    for kind in dict.fromkeys(kind for kind, _ in sorted(fields)):
        total = sum(fields[kind, fate] for fate in ("exact", "marked", "unmarked"))
        report(f"{title}: {total} {kind}, exact", 100 * fields[kind, "exact"] / total, "%")
        report(f"  exact in {languages[-1]}", 100 * fields[kind, "peer"] / total, "%")
        report("  misread, and marked", fields[kind, "marked"])
        report("  misread or lost, and not marked", fields[kind, "unmarked"])


def _fields(sample: Sample, read: Sequence[PlacedWord], plain: str) -> Counter[tuple[str, str]]:
    def kind(item: str) -> str:
        return "names" if item.isalpha() else "Arabic-Indic numbers" if item[0] in EASTERN_DIGITS else "Western numbers"

    fields = Counter[tuple[str, str]]()
    for split in (numbers, words):
        found = [(item, fate) for item, fate, _ in fates(read, sample.truth, split)]
        found += [(item, "peer") for item in (Counter(split(plain)) & Counter(split(sample.truth))).elements()]
        fields.update((kind(item), fate) for item, fate in found if split is numbers or item in sample.names)
    return fields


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


def from_papers(fonts: Sequence[str], first_seed: int) -> Iterator[Sample]:
    for seed, (kind, (wear, worn)) in enumerate(product(papers.KINDS, papers.WEAR.items()), first_seed):
        font = fonts[seed % len(fonts)]
        picture, truth, names = papers.paper(kind, font, seed % 5 > 0, seed)
        picture = worn(picture)
        dpi = round(papers.DPI * picture.width / papers.SIZE[0])
        yield Sample(f"{kind}, {wear}, {font}", [picture], dpi, truth, names or ["okonkwo", "przybylski", "siobhan"])


def real() -> None:
    compare("real", from_pdfs(SCANNED | BROKEN), ("ara", "ara+eng"), least=90)


def typeset() -> None:
    compare("typeset", from_pdfs(dict.fromkeys(TYPESET, 200)), ("ara", "ara+eng"), least=90)


def english() -> None:
    compare("English", from_pdfs(dict.fromkeys(ENGLISH, 200)), ("eng",))


def printed() -> None:
    compare("printed", from_print(FONTS, [arabic for _, arabic in corpora.flores()]), ("ara", "ara+eng"), least=90)


def official() -> None:
    compare("official", from_papers(PAPER_FONTS, 0), ("ara", "ara+eng"), least=90)


def refilled() -> None:
    compare("refilled", from_papers(OTHER_FONTS, 101), ("ara", "ara+eng"), least=90)


if __name__ == "__main__":
    for part in command_line(real, typeset, english, printed, official, refilled).parts:
        part()
