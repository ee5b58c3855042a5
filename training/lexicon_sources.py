"""The tables of calima-msa-r13, Camel Morph, Arramooz, Arabic WordNet and Wiktionary."""

import csv
import gzip
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from training.corpora import read_text
from workbench.text.buckwalter import to_buckwalter

_HAMZAS = str.maketrans("|>&<}AY", "''''''y")
_NOMINAL = ("jamid", "masdar", "fa3il", "maf3oul", "moubalagha", "mouchabbaha", "sifates", "mansoub", "tafdil")
_SPELLINGS = [("[FNKaiu]*$|[FNK]", ""), ("a~", "~a"), ("i~", "~i"), ("u~", "~u"), ("aA", "A"), ("^A[iu]", "{i")]
_SPELLINGS += [("(?<=[^aiuo~A])p$", "ap"), ("iyo", "iy"), ("uwo", "uw")]


class Noun(NamedTuple):
    """A singular noun or adjective of Arramooz."""

    lex: str
    root: str
    table: str
    plurals: tuple[str, ...]


def as_in_tables(vowelled: str) -> str:
    """A headword without its case ending, and with the conventions of Buckwalter's tables."""
    form = to_buckwalter(vowelled.strip())
    for pattern, replacement in _SPELLINGS:
        form = re.sub(pattern, replacement, form)
    return form


def said(lemma: str) -> str:
    """What two lexicons' spellings of one lemma share."""
    form = re.sub("[o`]|a(?=[AYp])|(?<=^[<{A])i|i(?=y)|u(?=w)", "", as_in_tables(lemma))
    return form.replace("{", "A")


def radicals_of(written: str) -> str:
    """Empty for what is no root of three or four radicals."""
    root = re.sub(r"[. FNKaui~o]", "", to_buckwalter(written)).translate(_HAMZAS)
    return root if len(root) in (3, 4) and re.fullmatch(r"[btvjHxd*rzs$SDTZEgfqklmnhwy'#]+", root) else ""


def calima(data: Path) -> str:
    return gzip.decompress((data / "lexicons/calima-msa-r13/morphology.db.gz").read_bytes()).decode()


def camel(data: Path, table: str) -> list[dict[str, str]]:
    return list(csv.DictReader(read_text(data / f"lexicons/camel-morph-tables/MSA-{table}.csv.xz").splitlines()))


def _arramooz(data: Path, table: str) -> Iterator[list[str]]:
    lines = read_text(data / f"lexicons/arramooz/{table}.csv.xz").splitlines()
    return (row for line in lines if not line.startswith("#") and len(row := line.split("\t")) > 3)


def arramooz_nouns(data: Path) -> Iterator[Noun]:
    for table in _NOMINAL:
        for row in _arramooz(data, table):
            if len(row) > 12 and to_buckwalter(row[11].strip()) == "mfrd":
                plurals = tuple(as_in_tables(each) for each in row[12].split(";") if each.strip() and "+" not in each)
                yield Noun(as_in_tables(row[1]), radicals_of(row[3].split(";")[0]), table, plurals)


def arramooz_verbs(data: Path) -> Iterator[tuple[str, str]]:
    """Each verb and its root."""
    return ((as_in_tables(row[2]), radicals_of(row[1])) for row in _arramooz(data, "verb_dic_data-net"))


def wordnet(data: Path) -> Iterator[tuple[str, str, str]]:
    """Each sense's synset, its lemma, and its root if it has one."""
    rows = [
        line.split("\t") for line in read_text(data / "lexicons/arabic-wordnet/wn-data-arb.tab.xz").splitlines()[1:]
    ]
    for row, following in zip(rows, [*rows[1:], ["", "", ""]], strict=True):
        if row[1] == "arb:lemma":
            yield row[0], row[2], radicals_of(following[2]) if following[1] == "arb:lemma:root" else ""


def wiktionary(data: Path) -> Iterator[tuple[str, str, list[str]]]:
    """Each sense's English word, its class, and its translations of one word, in Arabic script."""
    for line in read_text(data / "lexicons/arabic-wordnet/en-arb-enwiktionary.txt.xz").splitlines():
        if found := re.fullmatch(r"([^#{]+) \{(\w+)\}.* :: (.+)", line):
            translations = re.sub(r"\{.*?\}|/.*?/|\[.*?\]|\(.*?\)", "", found[3]).split(",")
            yield (
                found[1],
                found[2],
                [word for each in translations if re.fullmatch("[\u0621-\u0652]+", word := each.strip())],
            )
