"""List the rare words that dictionaries and edited texts know, and that the spelling checks would not.

usage: python -m training.rare_words lexicons open-bitext.tsv.xz

`lexicons` is a folder with `arabic-wordnet` and `camel-morph-tables` in it. Run training.usage first.
"""

import csv
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from training.corpora import read_bitext, read_text
from training.usage import LOWER_CASE, grouped, is_held_out, write
from workbench.language.clitics import after_article
from workbench.language.english_words import is_listed
from workbench.text.buckwalter import to_arabic
from workbench.text.script import bare

_ARABIC = re.compile("[\u0621-\u064a]{3,}")
# Software strings are full of slips, and these sources have had an editor.
_EDITED = ("aquifer", "mt_mmlu", "qatar_laws", "tico19", "wikipedia_geneval", "xquad", "un_")
_LEAST = 2


def entries(lexicons: Path) -> Iterator[tuple[str, str]]:
    """Each entry's English, if it has any, and its Arabic."""
    for line in read_text(lexicons / "arabic-wordnet/en-arb-enwiktionary.txt.xz").split("\n"):
        english, _, arabic = line.partition(" :: ")
        yield english.partition("{")[0], arabic
    for line in read_text(lexicons / "arabic-wordnet/wn-data-arb.tab.xz").split("\n"):
        yield "", "" if ":root" in line else line
    for name in ("Adj", "Noun-Prop"):
        for row in csv.DictReader(read_text(lexicons / f"camel-morph-tables/MSA-{name}-LEX.csv.xz").split("\n")):
            yield "", to_arabic(row["FORM"].replace("{", "A"))


def main(lexicons: Path, bitext: Path) -> None:
    edited = {row[0] for row in read_bitext(bitext) if row[2].startswith(_EDITED) and not is_held_out(row[1])}
    words = Counter(word for text in edited for word in set(LOWER_CASE.findall(text)))
    for english, arabic in entries(lexicons):
        found = [after_article(word) or word for word in _ARABIC.findall(bare(arabic))]
        words.update(dict.fromkeys([*LOWER_CASE.findall(english), *found], _LEAST))
    write(
        "rare",
        grouped(Counter({word: 1 for word, times in words.items() if times >= _LEAST and not is_listed(word)}), 1),
    )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
