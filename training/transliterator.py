"""Rebuild the transliterator in models/names from lists of names, the lexicon, the open bitext and Arabic Wikipedia.

Run as `python -m training.transliterator`. It prints its accuracy on held-out names before it saves.
"""

import csv
import gzip
import lzma
import math
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from benchmarks.harness import SHARED, fresh_home
from training.corpora import read_bitext, read_text
from workbench.language.clitics import ARTICLE, without_proclitics
from workbench.language.names import FOLDER, NameTransliterator
from workbench.language.sounds import plain, sound_key, sounds_like
from workbench.morphology.analysis import Morphology
from workbench.morphology.lexicon import Lexicon
from workbench.morphology.reading import senses_of
from workbench.statistics.ngrams import NgramModel
from workbench.text.buckwalter import to_arabic
from workbench.text.script import bare

Pair = tuple[str, str]
Table = dict[str, float]
"""The probability of a token, which is a Latin letter and its Arabic letters, given the Latin letter."""

_ORDER = 5
_NAME = ("pos", "noun_prop")
_LATIN = re.compile(r"\b[A-Za-z][a-z]{2,}\b")
_ARABIC = re.compile("[\u0621-\u064a]{2,}")
# For each letter. A pair that aligns worse is a translation or an accident.
_LEAST_FIT = -1.25
_RARE_TOKEN = 0.002
_DICTIONARY_WEIGHT = 2
_MOST_REPORTED = 300


def main() -> None:
    with fresh_home() as home:
        lexicon = Morphology(home).lexicon()
        assert lexicon
        listed = sorted(set(_listed(lexicon)))
        table = _table(listed)
        mined, names = _mined(table, lexicon)
        attested = frozenset(names | _foreign_words(lexicon))
    people = _people()
    pairs = sorted({*listed, *mined, *people})
    table = _table(pairs)
    aligned = {pair: tokens for pair in pairs if (tokens := _aligned(pair, table))}
    held_out = {pair for pair in aligned if not zlib.crc32(pair[0].encode()) % 20}
    trial = NgramModel.train((tokens for pair, tokens in aligned.items() if pair not in held_out), _ORDER)
    _report(NameTransliterator(trial, attested), set(sorted(held_out)[:: 1 + len(held_out) // _MOST_REPORTED]))
    NgramModel.train(aligned.values(), _ORDER).save(FOLDER / "letters.npz")
    seen = [pair for pair, _ in mined.most_common() if pair in aligned and pair[0] in names]
    _write("seen.tsv.gz", map("\t".join, seen))
    sound = [(pair, count) for pair, count in people.most_common() if pair in aligned]
    _write("people.tsv.gz", (f"{latin}\t{arabic}\t{count}" for (latin, arabic), count in sound))
    _write("attested.txt.gz", sorted(attested))
    print(f"{len(aligned):,} pairs, {len(seen):,} names from the bitext, {len(sound):,} of people")


def _listed(lexicon: Lexicon) -> Iterator[Pair]:
    for stem in lexicon.all_stems():
        if _NAME in stem.values:
            arabic = plain(stem.lex)
            yield from ((plain(name), arabic) for name in senses_of(stem.gloss) if _is_spelled_out(name, arabic))


def _people() -> Counter[Pair]:
    """The words of people's names, with how often each pair was seen."""
    people: Counter[Pair] = Counter()
    for path in sorted((SHARED / "data/names").glob("*.tsv.xz")):
        for latin, arabic, *count in read_bitext(path):
            if (latin := plain(latin)).isascii() and len(latin) > 1 and _ARABIC.fullmatch(arabic := plain(arabic)):
                # The lists often leave the article out on one side only.
                is_lopsided = arabic.startswith(ARTICLE) and "l" not in latin[:3]
                people[latin, arabic.removeprefix(ARTICLE) if is_lopsided else arabic] += int(*count or "1")
    with lzma.open(
        SHARED / "data/lexicons/camel-morph-tables/MSA-Noun-Prop-LEX.csv.xz", "rt", encoding="utf-8"
    ) as file:
        for row in csv.DictReader(file):
            arabic = plain(to_arabic(row["LEMMA"]))
            for name in row["GLOSS"].split(";") if "rat:i" not in row["FEAT"] else ():
                if _is_spelled_out(name, arabic):
                    people[plain(name), arabic] += _DICTIONARY_WEIGHT
    return people


def _is_spelled_out(name: str, arabic: str) -> bool:
    return name.istitle() and name.isalpha() and name.isascii() and sounds_like(name, arabic)


def _mined(table: Table, lexicon: Lexicon) -> tuple[Counter[Pair], set[str]]:
    """Names and loanwords beside their transliterations; and the English words that nearly always have a capital."""
    sounds = cache(sound_key)
    readings = cache(lambda word: [(sounds(rest), rest) for rest in without_proclitics(word)])
    together: Counter[tuple[str, tuple[str, ...]]] = Counter()
    written: Counter[str] = Counter()
    for english, arabic, _ in read_bitext(SHARED / "data/bitext/open-bitext.tsv.xz"):
        words = set(_LATIN.findall(english))
        written.update(words)
        wanted = {sounds(word.lower()): word.lower() for word in words}
        for word in set(_ARABIC.findall(bare(arabic))):
            for sound in wanted.keys() & {sound for sound, _ in readings(word)}:
                together[wanted[sound], tuple(rest for own, rest in readings(word) if own == sound)] += 1
    names = {word.lower() for word, count in written.items() if word.istitle() and count > 4 * written[word.lower()]}
    mined: Counter[Pair] = Counter()
    for (latin, spellings), count in together.items():
        length, share = len(sounds(latin)), count / (written[latin] + written[latin.title()])
        if length >= (1 if latin in names else 3) and share >= 0.15:
            fit, arabic = max((_viterbi((latin, arabic), table)[0] / len(latin), arabic) for arabic in spellings)
            # A short name sounds like many an ordinary word.
            if fit >= _LEAST_FIT and (length > 2 or count > 1 or not lexicon.matches(arabic)):
                mined[latin, arabic] += count
    return mined, names


def _foreign_words(lexicon: Lexicon) -> set[str]:
    """Wikipedia's words that could be names: those that the lexicon lacks, or lists as names."""
    texts = map(read_text, (SHARED / "data/text").glob("*.xz"))
    words = {word for text in texts for word in _ARABIC.findall(bare(text))}
    stems = {word: [stem for stem, _ in lexicon.matches(word)] for word in words if len(word) > 2}
    return {
        word
        for word, own in stems.items()
        if not own or any(_NAME in stem.values and word == stem.letters for stem in own)
    }


def _steps(pair: Pair) -> Iterator[tuple[tuple[int, int], tuple[int, int], str]]:
    latin, arabic = pair
    for at, letter in enumerate(latin):
        for start in range(max(0, len(arabic) - 2 * (len(latin) - at)), min(len(arabic), 2 * at) + 1):
            for end in range(start, min(len(arabic), start + 2) + 1):
                yield (at, start), (at + 1, end), letter + arabic[start:end]


def _table(pairs: list[Pair], rounds: int = 5) -> Table:
    """The tokens' probabilities, by expectation maximisation over all the ways to align each pair."""
    table: Table = defaultdict(lambda: 1.0)
    for _ in range(rounds):
        counts: Table = defaultdict(float)
        for pair in pairs[:: 1 + len(pairs) // 6000]:
            # Without a price on two letters at once, a consonant would take its vowel's letter too.
            steps = [(*step, table[step[2]] * (0.1 if len(step[2]) > 2 else 1)) for step in _steps(pair)]
            last = len(pair[0]), len(pair[1])
            forward, backward = defaultdict(float, {(0, 0): 1.0}), defaultdict(float, {last: 1.0})
            for start, end, _, weight in steps:
                forward[end] += forward[start] * weight
            for start, end, token, weight in reversed(steps) if forward[last] else ():
                backward[start] += backward[end] * weight
                counts[token] += forward[start] * weight * backward[end] / forward[last]
        totals: Table = defaultdict(float)
        for token, count in counts.items():
            totals[token[0]] += count
        table = defaultdict(float, {token: count / totals[token[0]] for token, count in counts.items()})
    return {token: share for token, share in table.items() if share >= _RARE_TOKEN}


def _viterbi(pair: Pair, table: Table) -> tuple[float, list[str]]:
    lost: tuple[float, list[str]] = -math.inf, []
    best: dict[tuple[int, int], tuple[float, list[str]]] = {(0, 0): (0.0, [])}
    for start, end, token in _steps(pair):
        if start in best and token in table:
            score, tokens = best[start]
            best[end] = max(best.get(end, lost), (score + math.log(table[token]), [*tokens, token]))
    return best.get((len(pair[0]), len(pair[1])), lost)


def _aligned(pair: Pair, table: Table) -> list[str]:
    score, tokens = _viterbi(pair, table)
    return tokens if score / len(pair[0]) >= 1.5 * _LEAST_FIT else []


def _report(transliterator: NameTransliterator, pairs: set[Pair]) -> None:
    for direction, step in (("into Arabic", 1), ("from Arabic", -1)):
        wanted = defaultdict(set)
        for pair in pairs:
            wanted[pair[::step][0]].add(pair[::step][1])
        found = {word: [spelling for spelling, _ in transliterator.spellings(word)] for word in wanted}
        for top in (1, 5):
            right = sum(not wanted[word].isdisjoint(found[word][:top]) for word in wanted)
            print(f"Held out, {direction}, top {top}: {right / len(wanted):.1%} of {len(wanted)}")


def _write(name: str, lines: Iterable[str]) -> None:
    (FOLDER / name).write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))


if __name__ == "__main__":
    main()
