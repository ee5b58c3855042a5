"""Each feature through the command and through the window, on a usual input and on one ten times as large.

Everything is switched on: see `benchmarks.workload`. A command's baseline is the same command on one line, and the
window's is the command. The peers are in the benchmark of each area.
"""

import json
import shlex
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import CalledProcessError
from typing import NamedTuple

from benchmarks.harness import command_line, report, run
from benchmarks.workload import furnished_home, workload, write_inputs

_GROWTH_MARGIN, _LONGEST_STALL_MS = 1.2, 50
# Growth from less than this says nothing, and nobody feels it.
_INSTANT_SECONDS = 0.1


class Feature(NamedTuple):
    name: str
    command: str = ""
    """It runs in the folder of inputs, and `< FILE` is its standard input."""
    steps: str = ""
    """In the window, as `benchmarks.window_steps` takes them."""


# In order, since most work on what an earlier one has made.
FEATURES = [
    Feature("Draft a Word document", "translate page.docx -o page.ar.docx", "open; file page.docx"),
    Feature("Go to a segment and fill every pane", "", "page_down"),
    Feature("Memory matches", "memory search en.txt --json"),
    Feature("Terms in English", "terms find en.txt --json"),
    Feature("Terms in Arabic", "terms find ar.txt --from ar --json"),
    Feature("Fragments", "learn fragments en.txt", "fragments"),
    Feature("Completions", "complete - < begun.txt", "type الكتاب "),
    Feature("Other words", "", "other_words"),
    Feature("Other translations", "alternatives - < few.txt", "other_sentences"),
    Feature("Word alignment", "counterparts - < begun.txt"),
    Feature("Dictionary", "dictionary - < words.txt", "dictionary"),
    Feature("Suggestions for unknown words", "suggest - < words.txt"),
    Feature("Names", "transliterate - < names.txt"),
    Feature("Inflect", "inflect words.txt --paradigm", "previous; type كتاب ; previous_word; paradigm"),
    Feature("Vowel", "vowel ar.txt", "vowel"),
    Feature("Open one that the memory has", "job prepare known.docx", "open; file known.docx"),
    Feature("Analyse", "analyze ar.txt --format conllu", "export_conllu; file out.conllu"),
    Feature("Segment", "segment ar.txt --scheme D3 > tokens.txt"),
    Feature("Desegment", "desegment tokens.txt --scheme D3"),
    Feature("Quote", "quote revised.docx", "quote"),
    Feature("Words new to the memory", "unknown en.txt", "unknown_words"),
    Feature("Export", "job export known.docx -o out.docx", "export; accept; file out.docx"),
    Feature("Send for review", "job send-review known.docx -o review.docx", "send_review; file review.docx"),
    Feature("Take a review", "job take-review known.docx review.docx", "take_review; file review.docx"),
    Feature("Take a revised source", "job revise known.docx revised.docx", "revise; file revised.docx"),
    Feature("Replace everywhere", "", "replace; type في; accept"),
    Feature("Filter by text", "", "find; type the"),
    Feature("Check machine output", "check - --json < pairs.txt", "open; file table.csv"),
    Feature("Sort by doubt", "doubts - --sort < pairs.txt", "sort_by_doubt"),
    Feature("Confirm all", "", "mark_all; confirm"),
    Feature("Undo that", "", "undo"),
    Feature("Effort report", "", "effort"),
    Feature("Score", "score machine.txt -r ar.txt", "score_files; file machine.txt; file ar.txt"),
    Feature("Deal rating packs", "ratings deal machine.txt -r ar.txt --source en.txt --judge A --judge B -o packs"),
    Feature("Align two documents", "memory align en.txt ar.txt -o out.tmx", "align; file en.txt; file ar.txt"),
    Feature("Draft Arabic", "translate page.txt --from ar --to en -o out.txt", "open; file page.txt"),
    Feature("Arabizi", "arabizi arabizi.txt"),
    Feature("Draft dialect", "translate - --from ar --to en < dialect.txt", "open; file dialect.txt"),
    Feature("Import a memory", "memory import units.tmx --memory Acme", "client Acme; import_memory; file units.tmx"),
    Feature("Browse it", "memory review --memory Acme", "memories"),
    Feature("Concordance", "memory concordance كتاب --by lemma --memory Acme", "concordance; concordance; type book"),
    Feature("Export it", "memory export out.tmx --memory Acme", "export_memory; file out.tmx"),
    Feature("Import terms", "terms import terms.csv --memory Acme", "termbases; click Import…; file terms.csv; accept"),
    Feature("Train the phrase engine", "learn train --memory Acme", "train_phrases; accept"),
    Feature("Translate with it", "translate - --engine phrases --memory Acme < few.txt"),
    Feature("Find terms in the memory", "learn terms --memory Acme", "find_terms"),
]

Figures = dict[str, list[float]]
"""By feature: its seconds, and then a command's peak memory or the window's longest stall. Absent if it failed."""


def commands(folder: Path) -> Figures:
    figures = {}
    for name, command, _ in _through(commands):
        line, _, sink = command.partition(" > ")
        line, _, source = line.partition(" < ")
        with suppress(CalledProcessError):
            done = run(*shlex.split(line), text=(folder / source).read_text("utf-8") if source else "", folder=folder)
            (folder / (sink or "output")).write_text(done.output, "utf-8")
            figures[name] = [done.seconds, done.peak_mb]
    return figures


def window(folder: Path) -> Figures:
    steps = json.dumps({feature.name: feature.steps.split("; ") for feature in _through(window)})
    return json.loads(run("-m", "benchmarks.window_steps", folder, text=steps, program=sys.executable).output)


class Timing(NamedTuple):
    """Of one feature through one interface."""

    seconds: list[float]
    """At each scale, the last two of which are the usual and the large."""
    peak: float

    @property
    def growth(self) -> float:
        return self.seconds[-1] / max(self.seconds[-2], _INSTANT_SECONDS)

    def __str__(self) -> str:
        return f"{' / '.join(f'{each:.2f}' for each in self.seconds)} | {self.growth:.1f} | {self.peak:,.0f}"


def _timings(interface: Callable[[Path], Figures], made: Path, scales: Sequence[int]) -> dict[str, Timing]:
    runs = []
    for scale in scales:
        with furnished_home(made) as home:
            write_inputs(made, folder := home.folder("inputs"), scale)
            runs.append(interface(folder))
    names = [name for name in runs[0] if all(name in figures for figures in runs)]
    if failed := [each.name for each in _through(interface) if each.name not in names]:
        report(f"Failed in the {interface.__name__}: {', '.join(failed)}", len(failed), most=0)
    return {name: Timing([each[name][0] for each in runs], max(each[name][1] for each in runs)) for name in names}


def _through(interface: Callable[[Path], Figures]) -> list[Feature]:
    return [feature for feature in FEATURES if (feature.command if interface is commands else feature.steps)]


def main() -> None:
    options = command_line(commands, window, times=10)
    with workload() as made:
        by_command = _timings(commands, made, (0, 1, options.times)) if commands in options.parts else {}
        by_window = _timings(window, made, (1, options.times)) if window in options.parts else {}
    command_heads, window_heads = "Command, s: one line / usual / large", "Window, s: usual / large"
    print(f"| Feature | {command_heads} | Growth | MB | {window_heads} | Growth | Stall, ms |")
    print("|---" * 7 + "|")
    for name, *_ in FEATURES:
        print(f"| {name} | {by_command.get(name, '| |')} | {by_window.get(name, '| |')} |")
    for interface, timings in ("the command", by_command), ("the window", by_window):
        growths = {name: timing.growth for name, timing in timings.items()}
        _report_worst(f"Growth in {interface}", growths, "times", _GROWTH_MARGIN * options.times)
    _report_worst("Longest stall", {name: timing.peak for name, timing in by_window.items()}, "ms", _LONGEST_STALL_MS)


def _report_worst(measure: str, values: dict[str, float], unit: str, most: float) -> None:
    """The worst, and any other that misses."""
    for name, value in values.items():
        if value > most or value == max(values.values()):
            report(f"{measure}: {name}", value, unit, most=most)


if __name__ == "__main__":
    main()
