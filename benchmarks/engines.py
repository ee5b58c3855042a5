"""The neural engine: its quality and speed against CTranslate2 called directly, and its help while editing.

`--sentences` takes so many of each set, at even steps. Without it each part has a size of its own.
"""

import random
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

import ctranslate2
import sentencepiece
from sacrebleu import corpus_chrf

from benchmarks.corpora import DIRECTIONS, Pairs, aligned_words, facing, unseen_sets
from benchmarks.harness import command_line, fresh_home, percentile, report, run, seconds
from workbench.aligner.word_alignment import WordAligner
from workbench.aligner.word_evidence import is_content_word
from workbench.assist.assistant import Assistant
from workbench.assist.completion import Completer
from workbench.assist.confidence import doubts
from workbench.models.guided import USUAL
from workbench.models.machine import cores
from workbench.service.workspace import Workspace
from workbench.shipped import MODELS
from workbench.text.languages import LanguagePair
from workbench.text.script import fold
from workbench.text.words import word_texts, words

_TAKEN_BY_TAB = re.compile(r"\s*\S+\s?")
_LOOP_SAMPLE = 50


def _samples(size: int, names: tuple[str, ...] = ("FLORES", "TICO-19")) -> Iterator[tuple[str, LanguagePair, Pairs]]:
    """Each set both ways: `size` sentences at even steps, or all of it for 0."""
    sets = unseen_sets()
    for name in names:
        pairs = sets[name][:: max(1, len(sets[name]) // size)][:size] if size else sets[name]
        yield from ((f"{name} {languages}", languages, facing(pairs, languages)) for languages in DIRECTIONS)


def translating(workspace: Workspace, size: int) -> None:
    folder = MODELS / "starter"
    cutter = sentencepiece.SentencePieceProcessor(model_file=str(folder / "source.spm"))
    for name, languages, pairs in _samples(size, ("FLORES",)):
        sources, references = map(list, zip(*pairs, strict=True))
        token = {"ar": ">>ara<<", "en": ">>eng<<"}[languages.target]
        inputs = [[token, *cutter.encode(source, out_type=str)] for source in sources]
        arguments = "translate", "-", "--from", languages.source, "--to", languages.target
        run(*arguments, text=sources[0])
        # In a new data folder, the first run that meets what may be dialect also compiles the lexicon, once.
        first = run(*arguments, text="\n".join(sources))
        start_up, ours = run(*arguments, text=sources[0]), run(*arguments, text="\n".join(sources))
        direct = ctranslate2.Translator(str(folder), compute_type="int8", inter_threads=cores(), intra_threads=1)
        results = direct.translate_batch(inputs, beam_size=USUAL.beam, max_batch_size=32)
        scores = [
            corpus_chrf(outputs, [references]).score
            for outputs in (ours.output.splitlines(), [cutter.decode(each.hypotheses[0]) for each in results])
        ]
        report(f"{name}: chrF through `workbench translate -`", scores[0])
        report(f"{name}: chrF above the model called directly", scores[0] - scores[1], least=-0.3)
        sample = inputs[:: max(1, len(inputs) // _LOOP_SAMPLE)]
        loops = [_loop(str(folder), sample, threads) for threads in sorted({1, cores()})]
        scale = sum(map(len, inputs)) / sum(map(len, sample))
        wall, cpu = (scale * min(loop[at] for loop in loops) for at in (0, 1))
        elapsed = ours.seconds - start_up.seconds
        report(f"{name}: words a second after start-up", sum(len(source.split()) for source in sources) / elapsed)
        report(f"{name}: speed against the best sentence-by-sentence loop", wall / elapsed, "x", least=7)
        report(f"{name}: the same on the first run", wall / (first.seconds - start_up.seconds), "x", least=4)
        report(
            f"{name}: the same by CPU time, if all cores were free",
            cpu * cores() / (ours.cpu_seconds - start_up.cpu_seconds),
            "x",
        )


def _loop(folder: str, inputs: list[list[str]], threads: int) -> tuple[float, float]:
    translator = ctranslate2.Translator(folder, compute_type="int8", intra_threads=threads)
    translator.translate_batch(inputs[:1])
    start = time.process_time()
    wall = seconds(lambda: [translator.translate_batch([pieces], beam_size=USUAL.beam) for pieces in inputs])
    return wall, time.process_time() - start


def completing(workspace: Workspace, size: int) -> None:
    for name, languages, pairs in _samples(size or 20):
        completer, times = Assistant(workspace, languages).completer, []
        keys = sum(keystrokes(partial(_timed, completer, times, source), reference) for source, reference in pairs)
        waits, efforts = zip(*times, strict=True)
        report(f"{name}: keystrokes for each character", keys / sum(len(text) for _, text in pairs) * 100, "%", most=50)
        for percent, most in ((50, 60), (95, 150)):
            report(f"{name}: the next words, p{percent}", percentile(waits, percent), "ms", most=most)
            report(f"{name}: the same in CPU time", percentile(efforts, percent), "ms")


def _timed(completer: Completer, times: list[tuple[float, float]], source: str, typed: str, count: int) -> str:
    start, cpu_start = time.perf_counter(), time.process_time()
    offer = completer.completion(source, typed, count)
    times.append((1000 * (time.perf_counter() - start), 1000 * (time.process_time() - cpu_start)))
    return offer


def keystrokes(next_words: Callable[[str, int], str], reference: str) -> int:
    """A translator types the reference, and presses Tab whenever the next grey word is right."""
    at, keys, offer = 0, 0, ""
    while at < len(reference):
        word = _TAKEN_BY_TAB.match(offer)
        step = word[0] if word and reference.startswith(word[0], at) else reference[at]
        at, keys, offer = at + len(step), keys + 1, offer[len(step) :] if offer.startswith(step) else ""
        # The window has the whole rest by now. Only the next words are fetched here, as they run out.
        if " " not in offer.lstrip() and at < len(reference):
            offer = next_words(reference[:at], 3)
    return keys


def doubting(workspace: Workspace, size: int) -> None:
    for name, languages, pairs in _samples(size or 200):
        engine, sources = Assistant(workspace, languages).engine, [source for source, _ in pairs]
        drafts, counts = engine.translate(sources, languages), Counter[tuple[bool, bool]]()
        found = doubts(engine, list(zip(sources, drafts, strict=True)), languages)
        for (_, reference), draft, doubt in zip(pairs, drafts, found, strict=True):
            present = set(word_texts(fold(reference)))
            counts.update((word in doubt.words, fold(word.text) not in present) for word in words(draft))
        marked, others = (counts[kind, True] / (counts[kind, True] + counts[kind, False]) for kind in (True, False))
        report(f"{name}: words underlined", 100 * (counts[True, True] + counts[True, False]) / counts.total(), "%")
        report(f"{name}: absent from the reference, underlined against others", marked / others, "x", least=2)


def aligning(workspace: Workspace, size: int) -> None:
    languages = LanguagePair("en", "ar")
    full = Assistant(workspace, languages).aligner
    for name, aligner, thorough in (
        ("position and spelling (the baseline)", WordAligner(languages), False),
        ("with the lexicon, and no model", WordAligner(languages, None, full.morphology), False),
        ("with attention too", full, False),
        ("thorough", full, True),
    ):
        right = total = 0
        for english, arabic, gold in aligned_words():
            found = aligner.align(english, arabic, thorough=thorough)
            ours = {(found.source[i].text, found.target[j].text) for i, j in found.links}
            right, total = right + len(ours & gold), total + len(ours) + len(gold)
        report(f"Word alignment F1: {name}", 200 * right / total, "%")
    for name, languages, pairs in _samples(size or 20, ("FLORES",)):
        _untranslated(name, Assistant(workspace, languages), pairs)


def _untranslated(name: str, assistant: Assistant, pairs: Pairs) -> None:
    """The model translates the source without one word, which should then be marked. In a reference, none should."""
    aligner, languages, chance = assistant.aligner, assistant.languages, random.Random(1)
    caught = marked = 0
    for source, reference in pairs:
        word = chance.choice(
            [w for w in words(source) if is_content_word(w.text, languages.source, aligner.morphology)]
        )
        (lacking,) = assistant.engine.translate([source[: word.start] + source[word.end :]], languages)
        caught += word in aligner.align(source, lacking, thorough=True).untranslated
        marked += len(aligner.align(source, reference, thorough=True).untranslated)
    report(f"{name}: left-out words that are marked", 100 * caught / len(pairs), "%")
    report(
        f"{name}: source words marked beside the reference", 100 * marked / sum(len(words(s)) for s, _ in pairs), "%"
    )


def main() -> None:
    options = command_line(translating, completing, doubting, aligning, sentences=0)
    with fresh_home() as home, closing(Workspace(home)) as workspace:
        for part in options.parts:
            part(workspace, options.sentences)


if __name__ == "__main__":
    main()
