"""The parser's accuracy and speed, and what it does for vowelling. The treebank's test part is never trained on."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import accumulate, islice, pairwise

from benchmarks.corpora import DATA, lines
from benchmarks.harness import command_line, fresh_home, milliseconds_each, percentile, report
from benchmarks.marks import impossible_marks
from training.parser.treebank import GoldSentence, Part, treebank
from workbench.language.letters import letters_of
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.vowelling import vowelled
from workbench.morphology.reading import AnalysedWord, Place
from workbench.morphology.vowels import disagreement, marks_of
from workbench.syntax.clauses import clause_starts, first_words
from workbench.syntax.parser import parsed
from workbench.syntax.sentences import sentence
from workbench.syntax.tree import ROOT, Arc, Tree
from workbench.text.clauses import LEAST_WORDS, clause_spans
from workbench.text.languages import ARABIC
from workbench.text.script import has_arabic
from workbench.text.tagged import TaggedText
from workbench.text.words import token_texts, word_texts

SEGMENT_WORDS = 30
MILLION = 1_000_000
_PLACES = [Place("n", "i"), Place("a", "i"), Place("g", "c")]


def _arcs(forms: Sequence[str], arcs: Iterable[Arc]) -> set[tuple[object, object, str]]:
    """Each word and its head as the letters that they cover, so that two ways to split a sentence can be compared."""
    spans = list(pairwise(accumulate((len(letters_of(form) or form) for form in forms), initial=0)))
    return {(spans[at], None if head == ROOT else spans[head], relation) for at, (head, relation) in enumerate(arcs)}


def _gold_arcs(gold: GoldSentence) -> list[Arc]:
    return [Arc(row.head - 1, row.relation) for row in gold.rows]


def _from_raw_text(morphology: Morphology, gold: GoldSentence) -> Counter[str]:
    words, tree = sentence(morphology.analyse(gold.text))
    written = [words[token].text[word.start : word.end] for word, token in zip(tree.words, tree.tokens, strict=True)]
    # The two count a kashida and an unwritten clitic alike, as nothing.
    ours, theirs = _arcs(written, tree.arcs), _arcs([row.form for row in gold.rows], _gold_arcs(gold))
    shared = {name: len({a[:n] for a in ours} & {a[:n] for a in theirs}) for name, n in (("W", 1), ("U", 2), ("L", 3))}
    return Counter(shared, both=len(ours) + len(theirs))


def attachment(morphology: Morphology, part: Part = Part.TEST) -> None:
    """Punctuation counts, and so do the subtypes of relations."""
    golds = treebank(DATA, part)
    pairs = [
        pair for gold in golds for pair in zip(parsed(Tree(gold.words(morphology))).arcs, _gold_arcs(gold), strict=True)
    ]
    unlabelled = sum(ours.head == theirs.head for ours, theirs in pairs)
    report(f"From gold tokens, {len(pairs):,} in {len(golds)} sentences: UAS", 100 * unlabelled / len(pairs), least=82)
    report("  LAS", 100 * sum(ours == theirs for ours, theirs in pairs) / len(pairs), least=75)
    counts = sum((_from_raw_text(morphology, gold) for gold in golds), Counter())
    for label, name in (("From raw text: words, F1", "W"), ("  UAS", "U"), ("  LAS", "L")):
        report(label, 200 * counts[name] / counts["both"])


def clauses(morphology: Morphology, part: Part = Part.TEST) -> None:
    """The treebank's clauses are those of its trees, with as many words on either side as the product asks for."""
    counts: Counter[str] = Counter()
    for gold in treebank(DATA, part):
        offsets = [0]
        for row in gold.rows:
            offsets.append(gold.text.index(row.form, offsets[-1]) + len(row.form))
        firsts = first_words(Tree(arcs=_gold_arcs(gold)), lambda at, gold=gold: gold.rows[at].upos == "VERB")
        starts = (offsets[at + 1] - len(gold.rows[at].form) for at in firsts)
        right = {at for at in starts if min(map(len, map(word_texts, (gold.text[:at], gold.text[at:])))) >= LEAST_WORDS}
        for name, parsed_starts in (("rules", ()), ("both", clause_starts(sentence(morphology.analyse(gold.text))))):
            found = {start for start, _ in clause_spans(gold.text, ARABIC, parsed_starts)[1:]}
            counts.update({name: len(found), f"{name} right": len(found & right)})
        counts["gold"] += len(right)
    for name, label in (("rules", "by marks and opening words"), ("both", "with the parser too")):
        report(f"Clause boundaries {label}: precision", 100 * counts[f"{name} right"] / counts[name], "%")
        report(f"  recall, of {counts['gold']}", 100 * counts[f"{name} right"] / counts["gold"], "%")


def speed(morphology: Morphology) -> None:
    words = word_texts(" ".join(lines("systems/flores-dev.ar")))
    segments = (" ".join(words[at : at + SEGMENT_WORDS]) for at in range(0, 201 * SEGMENT_WORDS, SEGMENT_WORDS))
    first, *times = milliseconds_each(lambda text: sentence(morphology.analyse(text)), segments, time.process_time)
    report("The first parse", first, "CPU ms")
    report("A new 30-word sentence, analysed and parsed: median", percentile(times, 50), "CPU ms", most=15)
    report("  95th percentile", percentile(times, 95), "CPU ms", most=15)


def _vowelled_right(line: str, read: Callable[[str], list[AnalysedWord]]) -> list[bool]:
    gold = token_texts(line)
    text = " ".join(letters_of(word) or word for word in gold)
    pairs = zip(gold, vowelled(TaggedText(text), read(text)).text.split(), strict=True)
    return [disagreement(marks_of(word), marks_of(ours)) < 0.2 for word, ours in pairs if has_arabic(word)]


def vowelling(morphology: Morphology) -> None:
    """What `vowel` prints. A word is right when it has every vowel and shadda that CATT's gold text gives it."""
    golds = list(lines("morphology/catt-benchmark/CATT_data_gt.txt.xz"))
    ways = {"without the parser": morphology.analyse, "with it": lambda text: sentence(morphology.analyse(text)).words}
    for name, read in ways.items():
        results = [_vowelled_right(line, read) for line in golds]
        for label, part in ((f"Vowelled right, {name}", results), ("  the odd lines alone", results[1::2])):
            least = 85 if label.endswith("with it") else None
            report(label, 100 * sum(map(sum, part)) / sum(map(len, part)), "%", least=least)


def marks(morphology: Morphology, size: int = MILLION) -> None:
    """Each different word of the text, in its three likeliest readings and, if one has no ending, in each case."""
    words = islice((word for line in lines("text/wikipedia-ar.txt.xz") for word in word_texts(line)), size)
    found: dict[str, list[str]] = {}
    tried = 0
    for word in filter(has_arabic, dict.fromkeys(map(letters_of, words))):
        for reading, _ in morphology.likely_readings(word, 0.05)[:3]:
            analysed = AnalysedWord(word, 0, len(word), (reading,), (1,))
            for place in _PLACES if reading.cas == "u" and not reading.is_guess else _PLACES[:1]:
                printed = vowelled(TaggedText(word), [replace(analysed, place=place)]).text
                tried += 1
                for name in impossible_marks(printed, reading):
                    found.setdefault(name, []).append(printed)
    count = len({word for printed in found.values() for word in printed})
    report(f"Impossible marks in {tried:,} vowellings of {size:,} words", count, most=0)
    for name, printed in found.items():
        print(f"    {name}: {' '.join(list(dict.fromkeys(printed))[:25])}")


def main() -> None:
    parts = command_line(speed, attachment, clauses, vowelling, marks).parts
    with fresh_home() as home, closing(Morphology(home)) as morphology:
        morphology.prepare()
        for part in parts:
            part(morphology)


if __name__ == "__main__":
    main()
