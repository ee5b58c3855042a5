"""List the Arabic words that the Arabizi models learn from: word, frequency, and vowels where the lexicon has them.

    python -m training.arabizi_words WORDFREQ_DATA_FOLDER wikipedia-arz.txt.xz OUT.tsv

wordfreq's Arabic list draws on tweets and subtitles, so it holds the dialects' words too. Reading it needs msgpack.
"""

import gzip
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from training.corpora import read_text
from workbench.dialect.arabizi.listed import PRESENT_SHAPES
from workbench.morphology.analysis import Morphology
from workbench.morphology.lexicon import Lexicon
from workbench.storage.home import Home
from workbench.text.script import bare, fold

_WORD = re.compile("[\u0621-\u063a\u0641-\u064a]{1,13}")
_MOST_WORDS, _MOST_VOWELLED = 260_000, 50_000
_TRIPLED = re.compile(r"(.)\1\1|اا")


def frequencies(folder: Path, language: str) -> dict[str, float]:
    """wordfreq's list, commonest first. Its nth group of words is n centibels below certainty."""
    import msgpack

    groups = msgpack.unpackb(gzip.decompress((folder / f"large_{language}.msgpack.gz").read_bytes()))[1:]
    return {word: 10 ** (-step / 100) for step, group in enumerate(groups) for word in group}


def _vowelled(lexicon: Lexicon, word: str) -> str:
    """The word with the vowels of a reading that spells it just so."""
    for stem, affixes in lexicon.matches(word):
        for prefix, suffix in affixes:
            vowelled = re.sub("[+#]", "", prefix.diac + stem.diac + suffix.diac).replace("\u0671", "ا")
            if bare(vowelled) == word:
                return vowelled
    return ""


def _respelled(lexicon: Lexicon, counts: Counter[str]) -> Counter[str]:
    """Careless spellings of hamza, ya and ta marbuta give their frequency to the careful one."""
    groups = defaultdict(list)
    for word, _ in counts.most_common():
        groups[fold(word)].append(word)
    merged: Counter[str] = Counter()
    for group in groups.values():
        common = [word for word in group if counts[word] * 30 > counts[group[0]]]
        kept = [word for word in common if len(common) > 1 and _vowelled(lexicon, word)] or group[:1]
        for word in group:
            merged[word if word in kept else kept[0]] += counts[word]
    return merged


def _dialect_forms(word: str, vowelled: str) -> Iterator[str]:
    """What the dialects make of a Standard verb in the present tense, such as يكتب."""
    if re.match("ي[\u064e\u064f]", vowelled) and 4 <= len(word) <= 5 and not word.endswith(("ى", "ون", "وا", "ه")):
        yield from (shape.replace("_", word[1:]) for shape in PRESENT_SHAPES.split())


def main(folder: Path, egyptian: Path, output: Path) -> None:
    lexicon = Morphology(Home.default()).lexicon()
    assert lexicon
    counts = Counter(dict(list(frequencies(folder, "ar").items())[:_MOST_WORDS]))
    text = Counter(bare(read_text(egyptian)).split())
    total = text.total()
    counts.update({word: 0.05 * times / total for word, times in text.items() if times > 1})
    counts = Counter({w: n for w, n in counts.items() if _WORD.fullmatch(w) and (w == "ههه" or not _TRIPLED.search(w))})
    counts = _respelled(lexicon, counts)
    vowels = {word: _vowelled(lexicon, word) for word, _ in counts.most_common(_MOST_VOWELLED)}
    for word, vowelled in vowels.items():
        counts.update(dict.fromkeys(_dialect_forms(word, vowelled), counts[word] / 40))
    lines = (f"{word}\t{frequency:.3g}\t{vowels.get(word, '')}\n" for word, frequency in counts.most_common())
    output.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:4]))
