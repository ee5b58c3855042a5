"""Kill the program, fill and lock its disk, and damage its files. Needs Linux, where it mounts a disk of its own.

Each fault must end in a plain message or a silent recovery, with no typing lost.
"""

import os
import sys
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.faults import damage, disk, kills, limits, mishaps
from benchmarks.faults.memory_kills import random_kills
from benchmarks.faults.scene import Scene, furnish
from benchmarks.faults.window_kills import window_kills
from benchmarks.harness import command_line, report

_OWN_MOUNTS = "WORKBENCH_OWN_MOUNTS"

trials = [*kills.TRIALS, *disk.TRIALS, *damage.TRIALS, *mishaps.TRIALS, *limits.TRIALS]
options = command_line(*trials, random_kills, window_kills, kills=100)
if set(disk.TRIALS) & set(options.parts) and not os.environ.get(_OWN_MOUNTS):
    os.environ[_OWN_MOUNTS] = "1"
    os.execvp("unshare", ["unshare", "--map-root-user", "--mount", *sys.orig_argv])

# These fork, so they come before any trial has started a thread.
for part in (window_kills, random_kills):
    if part in options.parts:
        part(options.kills)
if chosen := [trial for trial in options.parts if trial in trials]:
    failed = []
    with TemporaryDirectory() as folder:
        furnished = furnish(Path(folder))
        for trial in chosen:
            print(trial.__name__.replace("_", " "), flush=True)
            try:
                with Scene.like(furnished) as scene:
                    trial(scene)
            except AssertionError:
                traceback.print_exc()
                failed.append(trial)
    report(f"trials failed, of {len(chosen)}", len(failed), most=0)
