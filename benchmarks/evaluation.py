"""Scores against the published ones and sacrebleu's speed, and what recording and reporting effort cost."""

import csv
import json
import os
import random
import re
import sys
import time
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from benchmarks.corpora import DATA, lines
from benchmarks.harness import Run, command_line, fresh_home, report, run
from workbench.documents.document import State
from workbench.evaluation.effort.log import Stopwatch
from workbench.jobs.assignment import Assignment
from workbench.jobs.effort import log_path, spot_of
from workbench.jobs.segment import Key, Segment
from workbench.jobs.source_file import SourceFile
from workbench.service.workspace import Workspace
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

SACREBLEU = str(Path(sys.executable).with_name("sacrebleu"))
NAMES = ("argos", "google", "nllb", "opusmt")


def flores_file(name: str) -> Path:
    return DATA / f"systems/flores-dev.{name}"


def report_speed(name: str, ours: Run, option: str, theirs: Run) -> None:
    """By the clock too, since a large input is scored on several cores."""
    report(name, ours.seconds, "s")
    report(f"  against sacrebleu {option}", theirs.seconds / ours.seconds, "x", least=2)
    report("  the same in CPU time", theirs.cpu_seconds / ours.cpu_seconds, "x")


def scores(workspace: Workspace) -> None:
    table = csv.DictReader(lines("systems/published_scores.tsv"), delimiter="\t")
    published = {(row["direction"][-2:], row["system"]): row["score"] for row in table if row["metric"] == "bleu"}
    right = 0
    for language in ("ar", "en"):
        outputs, reference = [flores_file(f"{name}.{language}") for name in NAMES], flores_file(language)
        ours = run("score", *outputs, "--reference", reference, "--json")
        found = [json.loads(line) for line in ours.output.splitlines()]
        right += sum(f"{each['bleu']:.1f}" == published[language, n] for n, each in zip(NAMES, found, strict=True))
        metrics = ("-m", "bleu", "chrf", "ter", "--quiet", "--width", "4", "--format", "text")
        theirs = run(reference, "-i", *outputs, *metrics, "--paired-bs", program=SACREBLEU)
        # Its table gives each score before its mean and interval.
        printed = map(float, re.findall(r"([\d.]+) \([\d.]+ ±", theirs.output))
        pairs = zip((each[key] for each in found for key in ("bleu", "chrf", "ter")), printed, strict=True)
        report(f"Into {language}: largest gap from sacrebleu's scores", max(abs(a - b) for a, b in pairs), most=0.001)
        report_speed(f"Into {language}: four systems with significance", ours, "--paired-bs", theirs)
        ours = run("score", outputs[0], "--reference", reference, "--json")
        theirs = run(reference, "-i", outputs[0], *metrics, "--confidence", program=SACREBLEU)
        report_speed(f"Into {language}: one system with intervals", ours, "--confidence", theirs)
    report("Published BLEU scores reproduced", right, "of 8", least=8)


def post_edited_job(workspace: Workspace, days: int) -> None:
    """FLORES as a job: a system's output as the drafts, the references as their post-edits, and made-up times."""
    chance, segments = random.Random(0), []
    texts = [map(TaggedText, lines(f"systems/flores-dev.{name}")) for name in ("en", "google.ar", "ar")]
    for number, (source, draft, target) in enumerate(zip(*texts, strict=True)):
        segment = Segment(Key(0, number, 0), source, target, State.CONFIRMED)
        segments.append(replace(segment, origin="engine", machine=draft) if number % 8 else segment)
    now = 0.0
    with (
        closing(workspace.jobs.create([SourceFile("flores.txt", b"", None)], segments, LanguagePair())) as job,
        closing(Stopwatch(log_path(job.store.path), print, lambda: now)) as stopwatch,
    ):
        for number, segment in enumerate(segments):
            now = datetime(2026, 1, 1, 12).timestamp() + 86400 * (number * days // len(segments))
            stopwatch.pause()
            stopwatch.move(spot_of(segment))
            for _ in range(2 if segment.origin else 4):
                now += chance.uniform(10, 50)
                stopwatch.act(chance.randrange(60), confirmed=True)
            stopwatch.save()


def effort(workspace: Workspace) -> None:
    workspace.morphology.prepare()
    for jobs in (1, 9):
        for _ in range(jobs):
            post_edited_job(workspace, 20)
        done = run("effort", "--json")
        segments = sum(each["segments"] for each in json.loads(done.output)["origins"])
        report(f"Effort report on {segments:,} segments, CPU", done.cpu_seconds, "s")


def typing(workspace: Workspace) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from workbench.gui.application import open_window

    application = QApplication([])
    window = open_window(workspace.home)
    window.session.open(Assignment([SourceFile("a.txt", b"A sentence to translate.", None)]))
    while not (window.session.has_job and window.is_idle):
        QTest.qWait(50)
    recording, spent = window.features.evaluation.recording, {True: 0.0, False: 0.0}
    for is_on in (True, False, False, True) * 10:
        recording.switch(is_on)
        for view in (window.texts.editor, window.texts.source_view):
            view.installEventFilter(recording) if is_on else view.removeEventFilter(recording)
        start = time.thread_time()
        for key in (Qt.Key.Key_A, Qt.Key.Key_Backspace) * 25:
            QTest.keyClick(window.texts.editor, key)
            application.processEvents()
        spent[is_on] += time.thread_time() - start
    window.close()
    report("A keystroke without recording, CPU", spent[False], "ms")
    report("  with recording", spent[True] / spent[False], "x", most=1.05)


if __name__ == "__main__":
    options = command_line(scores, effort, typing)
    with fresh_home() as home, closing(Workspace(home)) as opened:
        for part in options.parts:
            part(opened)
