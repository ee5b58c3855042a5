"""Count the statistics in models/checks: words, nouns' habits, their adjectives, and words that imply a negative.

usage: python -m training.usage wikipedia-ar.txt.xz open-bitext.tsv.xz
"""

import lzma
import re
import sys
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import pairwise
from pathlib import Path

from training.corpora import read_bitext, read_text
from workbench.checks.vocabulary import listed
from workbench.language.clitics import ARTICLE, after_article
from workbench.language.letters import ALEF, NUN, TA_MARBUTA, WAW, YA
from workbench.language.stems import forms, is_negation
from workbench.language.usage import STATISTICS, Habits
from workbench.text.script import bare, letters_for_presentation_forms

_LETTERS = "[\u0621-\u064a]+"
_TOKEN = re.compile(rf"{_LETTERS}|[A-Za-z0-9]+|\S")
_ARABIC = re.compile(_LETTERS)
LOWER_CASE = re.compile(r"(?<![\w'./@<{%&-])[a-z]{3,}(?![\w'/@>}=-]|\.\w)")
_GENDERS = {"ms": "masculine", "fs": "feminine", "mp": "plural"}
_ROW = 5000

_core = cache(after_article)


def is_held_out(arabic: str) -> bool:
    """One sentence in 25 is never counted, so that rules can be tried on text that the statistics have not seen."""
    return zlib.crc32(arabic.encode()) % 25 == 0


def adjectives_of(seen: Mapping[str, Counter[str]]) -> dict[str, str]:
    """The gender of each form of the words that have two genders and mostly stand where adjectives do."""
    genders = {}
    for core in list(seen["definite"]):
        both = core, core + TA_MARBUTA
        definite, after = (sum(seen[name][form] for form in both) for name in ("definite", "after_definite"))
        if all(seen["after_definite"][form] for form in both) and after > 0.5 * definite:
            genders |= {core: "masculine", core + ALEF: "masculine", core + TA_MARBUTA: "feminine"}
            genders |= {core + WAW + NUN: "plural", core + YA + NUN: "plural"}
    return genders


def habits_of(sentences: list[list[str]]) -> tuple[dict[str, Counter[str]], Counter[str]]:
    seen: dict[str, Counter[str]] = {name: Counter() for name in Habits._fields}
    for words in sentences:
        for before, word in pairwise(["", *words]):
            # A preposition joined to a word shows nothing about its class but that it is a noun.
            if core := _core(word):
                seen["definite"][core] += not word.startswith(WAW)
                seen["after_definite"][core] += word.startswith(ARTICLE) and bool(_core(before))
    adjectives = adjectives_of(seen)
    demonstratives, relatives = (
        {word: name for code, name in _GENDERS.items() for word in listed(f"{kind} {code}", joined=True)}
        for kind in ("demonstrative", "relative")
    )
    lone, openers = listed("lone demonstrative", joined=True), listed("preposition", "inna") | {"", *demonstratives}
    pairs: Counter[str] = Counter()
    for words in sentences:
        for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
            core = _core(word)
            adjective = (after.startswith(ARTICLE) and _core(after)) if core else after
            if core and before in demonstratives and before not in lone:
                seen[demonstratives[before]][core] += 1
            if adjective in adjectives and _ARABIC.match(word):
                pairs[f"{core or word} {adjective}"] += 1
            if before in openers or (core and ARTICLE + core != word.removeprefix(WAW)):
                relative = core and after.startswith(ARTICLE) and relatives.get(after)
                if (gender := relative or adjectives.get(adjective or "")) and _ARABIC.match(word):
                    seen[gender][core or word] += 1
    return seen, pairs


def implying_negation(pairs: Iterable[tuple[list[str], list[str]]]) -> Counter[str]:
    """The words, such as `unable`, that are often translated by a negative in sentences that hold none."""
    seen: Counter[str] = Counter()
    negated: Counter[str] = Counter()
    strong = listed("strong negation en", "strong negation ar")
    for ours, theirs in pairs:
        if not any(map(is_negation, ours)) and len(ours) < 30:
            seen.update(set(ours))
            if any(word in strong or word.endswith("n't") for word in theirs):
                negated.update(set(ours))
    return Counter({word: times for word, times in negated.items() if times >= max(2, 0.2 * seen[word])})


def english_words(bitext: list[list[str]]) -> Counter[str]:
    """For each word in lower case, how many of the bitext's sources use it."""
    used = {(word, source) for english, _, source in bitext for word in LOWER_CASE.findall(english)}
    return Counter(word for word, _ in used)


def grouped(counts: Counter[str], least: int) -> Iterator[tuple[object, str]]:
    by_count = defaultdict(list)
    for entry, times in sorted(counts.items()):
        if times >= least:
            by_count[times].append(entry)
    for times, entries in sorted(by_count.items()):
        yield from ((times, ",".join(entries[at : at + _ROW])) for at in range(0, len(entries), _ROW))


def write(name: str, rows: Iterable[tuple[object, str]]) -> None:
    text = "".join(f"{first}\t{rest}\n" for first, rest in rows)
    (STATISTICS / f"{name}.tsv.xz").write_bytes(lzma.compress(text.encode()))


def main(wikipedia: Path, bitext_path: Path) -> None:
    bitext = [row for row in read_bitext(bitext_path) if not is_held_out(row[1])]
    lines = [line for line in read_text(wikipedia).split("\n") if not is_held_out(line)]
    texts = dict.fromkeys([*lines, *(row[1] for row in bitext)])
    sentences = [list(map(sys.intern, _TOKEN.findall(bare(letters_for_presentation_forms(text))))) for text in texts]
    tokens = Counter(word for words in sentences for word in words)
    write("arabic", grouped(Counter({word: times for word, times in tokens.items() if _ARABIC.match(word)}), 2))
    seen, pairs = habits_of(sentences)
    table = {core: [seen[name][core] for name in Habits._fields] for name in seen for core in seen[name]}
    write("habits", ((core, " ".join(map(str, row))) for core, row in sorted(table.items()) if sum(row) > 1))
    write("pairs", grouped(pairs, 2))
    write("english", grouped(english_words(bitext), 3))
    sides = [(forms(english), forms(arabic)) for english, arabic, _ in bitext]
    implying = implying_negation(sides) + implying_negation((arabic, english) for english, arabic in sides)
    write("negatives", grouped(Counter({word: times for word, times in implying.items() if word.isalpha()}), 2))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
