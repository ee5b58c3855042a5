"""The data that several benchmarks read."""

import csv
import json
import lzma
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

from benchmarks.harness import SHARED, fresh_home, report, run
from workbench.storage.home import Home
from workbench.text.languages import ENGLISH, LanguagePair

Pairs = list[tuple[str, str]]
"""English and Arabic, unless `facing` has turned them."""

DATA = SHARED / "data"
CASES = Path(__file__).with_name("cases")
CALIMA = DATA / "lexicons/calima-msa-r13/morphology.db.gz"
OPEN_BITEXT = "open-bitext.tsv.xz"
FIRST_MEASURED = 2400
"""The manuals' documents from this one on are for measuring only."""
DIRECTIONS = LanguagePair("en", "ar"), LanguagePair("ar", "en")


def lines(name: str) -> Iterator[str]:
    with (lzma.open if name.endswith(".xz") else open)(DATA / name, "rt", encoding="utf-8-sig", newline="\n") as file:
        yield from (line.rstrip("\r\n") for line in file)


def rows(name: str) -> Iterator[list[str]]:
    return (line.split("\t") for line in lines(name))


def bitext(name: str, *sources: str) -> Pairs:
    """All of a file in `bitext/`, or its rows from these sources."""
    return [(row[0], row[1]) for row in rows(f"bitext/{name}") if not sources or row[2] in sources]


def flores(system: str = "") -> Pairs:
    """FLORES dev with its professional Arabic, or with a system's."""
    arabic = f"{system}.ar" if system else "ar"
    return list(zip(lines("systems/flores-dev.en"), lines(f"systems/flores-dev.{arabic}"), strict=True))


def tico() -> Pairs:
    return bitext("tico19-test.tsv.xz")


def manuals(is_wanted: Callable[[int], bool]) -> Pairs:
    """The different pairs, in order, of the documents whose numbers are wanted."""
    table = rows("bitext/business-manuals.tsv.xz")
    return list({(english, arabic): None for english, arabic, document in table if is_wanted(int(document))})


def unseen_sets() -> dict[str, Pairs]:
    """Professional translations that the starter model has not seen."""
    return {"FLORES": flores(), "TICO-19": tico()}


class DocumentRow(NamedTuple):
    kind: str
    language: str
    """That of the source."""
    english: str
    arabic: str


def document_rows() -> list[DocumentRow]:
    """Twelve model-written documents. No segment of them is trained on."""
    return [DocumentRow(*line.split("\t")) for line in (CASES / "documents.tsv").read_text("utf-8").splitlines()]


def facing(pairs: Iterable[tuple[str, str]], languages: LanguagePair) -> Pairs:
    return [(english, arabic) if languages.source == ENGLISH else (arabic, english) for english, arabic in pairs]


def is_a_sentence(text: str) -> bool:
    """One, and of a usual length."""
    return 8 <= len(text.split()) <= 35 and "." not in text[:-1] and text.isprintable()


def sentences(count: int) -> list[str]:
    english = (row[0] for row in rows(f"bitext/{OPEN_BITEXT}"))
    return list(islice(filter(is_a_sentence, english), 0, 3 * count, 3))


def short_phrases() -> Pairs:
    """Entries of up to four words in the open bitext, to stand for terms."""
    pairs = ((row[0].split(), row[1].split()) for row in rows(f"bitext/{OPEN_BITEXT}"))
    return sorted({(" ".join(one), " ".join(other)) for one, other in pairs if 0 < len(one) <= 4 >= len(other) > 0})


def zaebuc() -> list[list[dict[str, str]]]:
    """ZAEBUC's sentences, as a row for each word with its gold lemma and word class."""
    table = csv.DictReader(lines("morphology/zaebuc/zaebuc-data.csv.xz"))
    return [list(words) for _, words in groupby(table, lambda row: row["sentence_index"])]


def aligned_words() -> list[tuple[str, str, set[tuple[str, str]]]]:
    """The sentences of en-ar-alignments, each with its gold links of an English word to an Arabic one."""

    def links(written: str) -> set[tuple[str, str]]:
        found = re.findall(r"\((\[.*?\]|\S+), (\[.*?\]|\S+?)\)(?=, \(|$)", written)
        sides = ([side[1:-1].split(", ") if side[0] == "[" else [side] for side in link] for link in found)
        return {(one, other) for arabic, english in sides for one in english for other in arabic}

    table = json.loads("".join(lines("morphology/en-ar-alignments/gold_test.aralects.json.xz")))
    return [(row["en"], row["ar"], links(row["alignment_string"])) for row in table]


def lexicons() -> Iterator[tuple[str, Home]]:
    """A fresh home for each lexicon, in which it is compiled and in use."""
    for name, preparing in (("built-in", ("analyze", "-")), ("calima-msa-r13", ("models", "add", CALIMA))):
        with fresh_home() as home:
            report(f"{name}: compiling", run(*preparing).cpu_seconds, "CPU s")
            yield name, home
