"""Every aid with a model of over 200 million weights, for which `benchmarks.stand_ins` has two stand-ins.

`aids` times each in CPU time, beside the starter. `completing` measures what following a better model's draft is
worth, with Google's translations of FLORES as those drafts. `widened` and `opus_big` type in the real window, with
everything on.
"""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import cache, partial
from statistics import median

from benchmarks import window
from benchmarks.corpora import DIRECTIONS, facing, flores, lines
from benchmarks.engines import keystrokes
from benchmarks.harness import command_line, cpu_seconds, fresh_home, percentile, report
from benchmarks.stand_ins import add_opus_big, add_widened_starter
from benchmarks.workload import furnished_home, workload
from workbench.assist.assistant import Assistant
from workbench.assist.offer import Seen
from workbench.jobs.segment import Key, Segment
from workbench.models.engines import STARTER
from workbench.models.pivot import PivotEngine
from workbench.service.workspace import Workspace
from workbench.storage.home import Home
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText
from workbench.text.words import words

_DOCUMENT, _SEGMENTS, _TYPED_SEGMENTS = 100, 2_000, 6


def aids(size: int) -> None:
    pairs, languages = flores()[:: 997 // (size or 7)][: size or 7], LanguagePair()
    with fresh_home() as home, closing(Workspace(home)) as workspace:
        add_widened_starter(home)
        workspace.morphology.analyse(pairs[0][1])
        for name in (STARTER, "wide"):
            drafter, spent = workspace.drafter(languages, None, name), {}
            segments = [
                Segment(Key(0, at, 0), TaggedText(pair[0])) for at, pair in enumerate(flores()[1 : _DOCUMENT + 1])
            ]
            drafter.translated(segments[:1])
            each = 1000 * cpu_seconds(partial(drafter.translated, segments)) / len(segments)
            report(f"{name}: drafting, for each of {_DOCUMENT} sentences", each, "CPU ms")
            for pair in pairs:
                for aid, work in _aids(Assistant(workspace, languages, None, name), *pair):
                    spent.setdefault(aid, []).append(1000 * cpu_seconds(work))
            for aid, times in spent.items():
                report(f"{name}: {aid}, median", median(times), "CPU ms")


def _aids(assistant: Assistant, source: str, target: str) -> Iterator[tuple[str, Callable[[], object]]]:
    middle, completer = words(target)[len(words(target)) // 2], assistant.completer
    typed = target[: middle.start + 2]
    yield "the next words", lambda: completer.offer(source, typed, "", 2)
    yield "the whole rest", lambda: completer.offer(source, typed, "")
    yield "a new ending inside a draft", lambda: completer.offer(source, target[: middle.end], target[middle.end :])
    yield "doubtful words", lambda: assistant.doubts([(source, target)])
    yield "thorough alignment", lambda: assistant.aligner.align(source, target, thorough=True)
    yield "other words", lambda: assistant.other_words(source, target, middle)
    yield "other translations", lambda: assistant.other_sentences(TaggedText(source), target)


def completing(size: int) -> None:
    with fresh_home() as home, closing(Workspace(home)) as workspace:
        for languages in DIRECTIONS:
            drafts = lines(f"systems/flores-dev.google.{languages.target}")
            cases = list(zip(facing(flores(), languages), drafts, strict=True))[:: 997 // (size or 20)]
            alone = Assistant(workspace, languages).completer
            alone.engine.complete = cache(alone.engine.complete)
            # Any other engine will do as the large one, since the next words never ask it.
            large = PivotEngine("large", alone.engine, alone.engine)
            large.smaller = lambda _, starter=alone.engine: starter
            characters = sum(len(reference) for (_, reference), _ in cases)
            for name, engine in (("the starter alone", alone.engine), ("following a better draft", large)):
                keys = sum(
                    keystrokes(
                        partial(replace(alone, engine=engine, seen=Seen((draft,))).completion, source), reference
                    )
                    for (source, reference), draft in cases
                )
                report(f"FLORES {languages}: keystrokes for each character, {name}", 100 * keys / characters, "%")


def widened(size: int) -> None:
    _in_the_window("The widened starter:", add_widened_starter, size)


def opus_big(size: int) -> None:
    _in_the_window("OPUS-MT big's shape:", add_opus_big, size)


def _in_the_window(name: str, add: Callable[[Home], None], size: int) -> None:
    with workload() as made, furnished_home(made) as home:
        add(home)
        figures = window.measure(window.text_file(home, size or _SEGMENTS), _TYPED_SEGMENTS)
    keys, bare = percentile(figures["keys"], 95), percentile(figures["baseline"], 95)
    report(f"{name} keystroke to paint, p95", keys, "ms")
    report("  against a bare QTextEdit", keys / bare, "times", most=1.5)
    report(f"{name} a completion, median", percentile(figures["completions"], 50), "ms", most=150)
    report("  p95", percentile(figures["completions"], 95), "ms")
    report(f"{name} longest stall", figures["stall"][0], "ms", most=50)
    report(f"{name} peak memory with its service", figures["window"][0] + figures["service"][0], "MB", most=1500)


if __name__ == "__main__":
    options = command_line(aids, completing, widened, opus_big, sentences=0)
    for part in options.parts:
        part(options.sentences)
