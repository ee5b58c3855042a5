"""A translator's data folder with everything switched on, and inputs of any size for every feature."""

import os
import random
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count, cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar
from xml.etree import ElementTree
from xml.sax.saxutils import escape

from benchmarks.corpora import DATA, DIRECTIONS, flores, is_a_sentence, lines, rows, short_phrases
from benchmarks.harness import SHARED, fresh_home, report, run
from training.arabizi import narabizi
from workbench.aligner.word_evidence import is_function_word
from workbench.documents.new_csv import new_csv
from workbench.documents.office.package import WORD, new_package
from workbench.storage.home import Home
from workbench.text.languages import ENGLISH
from workbench.text.words import word_texts

_Item = TypeVar("_Item")

KEPT = "WORKBENCH_WORKLOAD"
"""The variable that names a folder in which the workload is kept, so that it is made once for several runs."""
_UNITS, _TERMS = 100_000, 10_000
_USUAL_SEGMENTS, _USUAL_DRAFTS, _USUAL_LOOK_UPS = 100, 10, 3
_USUAL_PARAGRAPHS, _USUAL_UNITS, _USUAL_TERMS = 300, 2_000, 1_000


@contextmanager
def workload() -> Iterator[Path]:
    with TemporaryDirectory() as scratch:
        folder = Path(os.environ.get(KEPT, scratch))
        if not (folder / "home").exists():
            _furnish(folder)
        yield folder


@contextmanager
def furnished_home(folder: Path) -> Iterator[Home]:
    """A copy of the workload's: a large memory and what it teaches each way, a termbase, and a client's style."""
    with fresh_home() as home:
        shutil.copytree(folder / "home", home.root, dirs_exist_ok=True)
        yield home


def _furnish(folder: Path) -> None:
    run(SHARED / "tools/make_memory.py", _UNITS, folder, program=sys.executable)
    terms = random.Random(1).sample([pair for pair in short_phrases() if _may_be_a_term(pair[0])], _TERMS)
    (folder / "terms.csv").write_bytes(new_csv([("en", "ar"), *terms]))
    with fresh_home() as home:
        run("analyze", "-")
        run("memory", "import", folder / "memory.tmx")
        run("terms", "import", folder / "terms.csv")
        run("style", "--digits", "western", "--quotes", "guillemets")
        for languages in DIRECTIONS:
            training = run("learn", "train", "--from", languages.source)
            report(f"Training on {_UNITS:,} units, {languages}", training.seconds, "s", most=180)
            report("  its peak memory", training.peak_mb, "MB", most=2000)
        shutil.copytree(home.root, folder / "home")


def _may_be_a_term(english: str) -> bool:
    """Most short phrases are the labels of some interface, and no termbase would list `On` or `Close (Esc)`."""
    return all(word.isalpha() and not is_function_word(word, ENGLISH) for word in english.split())


def write_inputs(made: Path, folder: Path, scale: int) -> None:
    """`scale` times a usual input, or one line for 0. A tenth of the segments are near misses of the memory's."""

    def read(name: str) -> list[str]:
        return (made / name).read_text("utf-8").splitlines()

    def some(items: Iterable[_Item], usual: int) -> list[_Item]:
        return list(islice(items, max(1, scale * usual)))

    unseen = cycle((*pair, machine) for pair, (_, machine) in zip(flores(), flores("google"), strict=True))
    stored = [answer.split("\t")[1] for answer in read("answers.tsv")]
    near = cycle(zip(read("queries.en.txt"), read("queries.ar.txt"), stored, strict=True))
    segments = some((next(near if at % 10 == 5 else unseen) for at in count()), _USUAL_SEGMENTS)
    english, arabic, machine = zip(*segments, strict=True)
    declaration, header, *units, end = read("memory.tmx")
    languages, *terms = read("terms.csv")
    chats = narabizi(DATA / "dialect/narabizi-arabic-script/train_NArabizi.conllu.xz")
    names = lines("morphology/anetac/EN-AR-Named-entities.txt.xz")
    texts = {
        "en.txt": english,
        "ar.txt": arabic,
        "machine.txt": machine,
        "pairs.txt": map("\t".join, zip(english, machine, strict=True)),
        "page.txt": some(arabic, _USUAL_DRAFTS),
        "dialect.txt": some((row[0] for row in rows("dialect/tatoeba-dialects/arq-en.tsv")), _USUAL_DRAFTS),
        "arabizi.txt": some((" ".join(row[1] for row in sentence) for sentence in chats), _USUAL_DRAFTS),
        "few.txt": some(english, _USUAL_LOOK_UPS),
        "begun.txt": some((f"{source}\t{target[:40]}" for source, target, _ in segments), _USUAL_LOOK_UPS),
        "words.txt": some((max(word_texts(text), key=len) for text in arabic), _USUAL_LOOK_UPS),
        "names.txt": some((row.split()[1] for row in names), _USUAL_LOOK_UPS),
        "terms.csv": [languages, *some(terms, _USUAL_TERMS)],
        "units.tmx": [declaration, header, *some(units, _USUAL_UNITS), end],
    }
    for name, own in texts.items():
        (folder / name).write_text("".join(f"{text}\n" for text in own), "utf-8")
    (folder / "table.csv").write_bytes(new_csv([("en", "ar"), *zip(english, machine, strict=True)]))
    (folder / "page.docx").write_bytes(_word_document(some(english, _USUAL_DRAFTS), bold_every=5))
    sources = (ElementTree.fromstring(unit).findtext("tuv/seg", "") for unit in units)
    known = some(filter(is_a_sentence, sources), _USUAL_PARAGRAPHS)
    (folder / "known.docx").write_bytes(_word_document(known))
    (folder / "revised.docx").write_bytes(
        _word_document(text if at % _USUAL_PARAGRAPHS else f"Also: {text}" for at, text in enumerate(known))
    )


def _word_document(sentences: Iterable[str], bold_every: int = 0) -> bytes:
    def paragraph(number: int, text: str) -> str:
        start = len(" ".join(text.split(" ")[:2])) if bold_every and not number % bold_every else 0
        pieces = ("<w:rPr><w:b/></w:rPr>", text[:start]), ("", text[start:])
        runs = (f'<w:r>{look}<w:t xml:space="preserve">{escape(piece)}</w:t></w:r>' for look, piece in pieces if piece)
        return f"<w:p>{''.join(runs)}</w:p>"

    body = "".join(paragraph(*each) for each in enumerate(sentences, 1))
    return new_package(
        "word",
        {"document.xml": ("document.main", f'<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>')},
    )
