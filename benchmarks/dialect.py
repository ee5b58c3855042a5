"""Arabizi and the dialect pivot: their speed, the words that they get right, and what translation gains."""

import csv
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import groupby
from pathlib import Path
from random import Random
from typing import NamedTuple

import sacrebleu

from benchmarks.corpora import DATA, lines, rows
from benchmarks.harness import command_line, fresh_home, milliseconds_each, percentile, report
from training.arabizi import narabizi
from training.arabizi_rules import MAGHREB, romanised
from workbench.dialect.arabizi.candidates import Method, Speller
from workbench.dialect.arabizi.script import in_script
from workbench.dialect.arabizi.transliterator import Transliterator
from workbench.dialect.arabizi.typed import Word
from workbench.dialect.identification import likely_dialects
from workbench.drafting.drafts import machine_translations
from workbench.service.workspace import Workspace
from workbench.text.languages import LanguagePair
from workbench.text.script import bare, fold, has_arabic
from workbench.text.tagged import TaggedText
from workbench.text.words import token_texts

_INTO_ENGLISH = LanguagePair("ar", "en")
_TUNISIAN_SENTENCES = 300
_MESSAGES = Path(__file__).with_name("chat_messages.tsv")


class Pair(NamedTuple):
    typed: str
    reference: str
    """In Latin letters if the word is foreign."""


Sentence = Sequence[Pair]


def _algerian(part: str) -> list[Sentence]:
    sentences = narabizi(DATA / f"dialect/narabizi-arabic-script/{part}_NArabizi.conllu.xz")
    return [[Pair(row[1], row[4]) for row in sentence] for sentence in sentences]


def _tunisian() -> list[Sentence]:
    _, *table = rows("dialect/tarc/tarc.tsv.xz")
    groups = groupby(table, lambda row: row[3] == "<eos>")
    sentences = [
        [Pair(row[2], row[4] if row[3] == "arabizi" else row[2]) for row in group] for end, group in groups if not end
    ]
    return Random(0).sample(sentences, _TUNISIAN_SENTENCES)


def _tatoeba(code: str) -> tuple[list[str], list[str]]:
    table = [row for row in rows(f"dialect/tatoeba-dialects/{code}-en.tsv") if has_arabic(row[0])]
    return [row[0] for row in table], [row[1] for row in table]


class _Fixed(Random):
    """Makes the rules give each letter its first spelling and add no short vowel, as a table of letters would."""

    def random(self) -> float:
        return 0.9

    def choices(self, population, **weights):
        return population[:1]


def _rule_made(random: Random) -> list[Sentence]:
    """The paper's kind of test: Algerian sentences, put into Arabizi by the rules that made the training pairs."""

    def typed(word: str) -> str:
        letters = "".join(letter for letter in word if "\u0621" <= letter <= "\u063a" or "\u0641" <= letter <= "\u064a")
        return "".join(latin for _, latin in romanised(letters, MAGHREB, random)) if letters else word

    sentences = (token_texts(bare(text).replace("ڨ", "ق").replace("ڤ", "ق")) for text in _tatoeba("arq")[0])
    return [[Pair(typed(word), word) for word in words] for words in sentences]


def _read(reader: Transliterator, sentence: Sentence) -> Iterator[tuple[Pair, Word | None]]:
    """Each token that has Latin letters, and the word that the transliterator finds in just that place."""
    words, at = {(word.start, word.end): word for word in reader.words(_text(sentence))}, 0
    for pair in sentence:
        if any(letter.isascii() and letter.isalpha() for letter in pair.typed):
            yield pair, words.get((at, at + len(pair.typed)))
        at += len(pair.typed) + 1


def _text(sentence: Sentence) -> str:
    return " ".join(pair.typed for pair in sentence)


def _accuracy(name: str, reader: Transliterator, sentences: Sequence[Sentence], *, has_targets: bool = False) -> None:
    reader.prepare(list(map(_text, sentences)))
    ranks, kept = [], []
    for pair, word in (each for sentence in sentences for each in _read(reader, sentence)):
        if has_arabic(pair.reference):
            spellings = [fold(each) for each in word.spellings[:5]] if word else []
            ranks.append(spellings.index(fold(pair.reference)) if fold(pair.reference) in spellings else 5)
        else:
            kept.append(word is None or word.is_kept)
    for top, target in ((1, 50), (5, 75)):
        share = 100 * sum(rank < top for rank in ranks) / len(ranks)
        report(f"{name}: {len(ranks)} Arabic words, top-{top}", share, "%", least=target if has_targets else None)
    if kept:
        report(f"{name}: {len(kept)} foreign words left as typed", 100 * sum(kept) / len(kept), "%")


def _readers(workspace: Workspace) -> Iterator[tuple[str, Transliterator]]:
    for method in Method:
        speller = Speller(workspace.morphology.is_known, method)
        yield method.value, Transliterator(speller, workspace.pivot.corrections())


def words(workspace: Workspace) -> None:
    sets = {"NArabizi dev": _algerian("dev"), "Tunisian": _tunisian()}
    sets |= {"Rule-made, varied": _rule_made(Random(0)), "Rule-made, fixed": _rule_made(_Fixed())}
    for method, reader in _readers(workspace):
        for name, sentences in sets.items():
            _accuracy(f"{name}, {method}", reader, sentences, has_targets=name == "NArabizi dev")


def corrections(workspace: Workspace) -> None:
    """A user corrects each wrong word of NArabizi's training part. The home that learns them is thrown away."""
    reader = workspace.pivot.transliterator()
    reader.prepare(list(map(_text, sentences := _algerian("train"))))
    for sentence in sentences:
        for pair, word in _read(reader, sentence):
            right = bare(pair.reference) if has_arabic(pair.reference) else pair.typed
            if word and fold(word.spellings[0]) != fold(right):
                reader.correct(word, right)
    _accuracy("NArabizi dev, after corrections", reader, _algerian("dev"))
    workspace.pivot.corrections().forget()


def _into_english(workspace: Workspace, texts: Sequence[str]) -> list[str]:
    return machine_translations(workspace.engines.engine(_INTO_ENGLISH, None), texts, _INTO_ENGLISH)


def _pivoted(workspace: Workspace, texts: Sequence[str]) -> list[str]:
    return [each.text for each in workspace.pivot.rewritten(list(map(TaggedText, texts)), None)]


def _chrf(outputs: Sequence[str], references: Sequence[str]) -> float:
    return sacrebleu.corpus_chrf(outputs, [references]).score


def translation(workspace: Workspace) -> None:
    originals, english = _tatoeba("arq")
    typed = list(map(_text, _rule_made(Random(0))))
    sources = {"no transliteration": typed}
    for method, reader in _readers(workspace):
        reader.prepare(typed)
        sources[method] = _pivoted(workspace, [in_script(TaggedText(text), reader.words(text)).text for text in typed])
    sources["the reference"] = _pivoted(workspace, originals)
    for name, texts in sources.items():
        outputs = _into_english(workspace, texts)
        report(f"Rule-made Algerian Arabizi into English, {name}", _chrf(outputs, english), "chrF")
        report("", sacrebleu.corpus_bleu(outputs, [english], force=True).score, "BLEU")


def pivot(workspace: Workspace) -> None:
    for name, code in (("Algerian", "arq"), ("Egyptian", "arz")):
        texts, english = _tatoeba(code)
        direct, pivoted = (
            _chrf(_into_english(workspace, each), english) for each in (texts, _pivoted(workspace, texts))
        )
        report(f"Tatoeba {name} into English: gain over {direct:.1f}", pivoted - direct, "chrF", least=3)
        report(
            f"Tatoeba {name}: taken for dialect", 100 * sum(map(workspace.pivot.applies_to, texts)) / len(texts), "%"
        )


def tweets(workspace: Workspace) -> None:
    for code, name in (("egy", "egyptian"), ("lev", "levantine"), ("glf", "gulf"), ("mgr", "maghrebi")):
        table = list(csv.DictReader(f"{line}\n" for line in lines(f"dialect/dial2msa/{code}_dev.csv.xz")))
        texts = [row["cleanedtweet2"] for row in table]
        standard = [row.get("msa") or row["msa_verified"] for row in table]
        copied = _chrf(texts, standard)
        gain = _chrf(_pivoted(workspace, texts), standard) - copied
        report(f"Dial2MSA {name}: gain over copying's {copied:.1f}", gain, "chrF", least=0.01)
        taken = sum(map(workspace.pivot.applies_to, texts))
        report(f"Dial2MSA {name}: taken for dialect", 100 * taken / len(texts), "%")
        named = [likely_dialects(text)[0] for text in texts]
        report(f"Dial2MSA {name}: the likeliest of the four", 100 * named.count(name) / len(named), "%")
    for language in ("ar", "en"):
        texts = list(lines(f"systems/flores-dev.{language}"))
        changed = sum(old != new for old, new in zip(texts, _pivoted(workspace, texts), strict=True))
        report(f"FLORES dev, {language}: sentences changed", 100 * changed / len(texts), "%", most=1)


def messages(workspace: Workspace) -> None:
    """Chat messages that nothing was trained on. `workbench translate` gives the drafts for a reader to judge."""
    table = [line.split("\t") for line in _MESSAGES.read_text("utf-8").splitlines()[1:]]
    for kind, group in groupby(table, lambda row: row[0]):
        _, texts, english, *_ = zip(*group, strict=True)
        report(f"Messages, {kind}", _chrf(_into_english(workspace, _pivoted(workspace, texts)), english), "chrF")


def speed(workspace: Workspace) -> None:
    reader = workspace.pivot.transliterator()
    reader.typing("salam")
    typed = (pair.typed for sentence in _tunisian()[:80] for pair in sentence if has_arabic(pair.reference))
    times = milliseconds_each(reader.typing, dict.fromkeys(typed), time.process_time)
    report("Candidates for a new word, median CPU time", percentile(times, 50), "ms")
    report("Candidates for a new word, 95th percentile", percentile(times, 95), "ms", most=30)
    times = milliseconds_each(workspace.pivot.applies_to, lines("systems/flores-dev.ar"), time.process_time)
    report("The test that passes a Standard sentence by, mean CPU time", 1000 * sum(times) / len(times), "µs")


if __name__ == "__main__":
    options = command_line(speed, words, tweets, messages, pivot, translation, corrections)
    with fresh_home() as home, closing(Workspace(home)) as workspace:
        for part in options.parts:
            part(workspace)
