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
from benchmarks.harness import command_line, report

_OWN_MOUNTS = "WORKBENCH_OWN_MOUNTS"

trials = [*kills.TRIALS, *disk.TRIALS, *damage.TRIALS, *mishaps.TRIALS, *limits.TRIALS]
options = command_line(*trials, random_kills, kills=100)
if not os.environ.get(_OWN_MOUNTS):
    os.environ[_OWN_MOUNTS] = "1"
    os.execvp("unshare", ["unshare", "--map-root-user", "--mount", *sys.orig_argv])

failed = []
with TemporaryDirectory() as folder:
    furnished = furnish(Path(folder))
    for trial in filter(trials.__contains__, options.parts):
        print(trial.__name__.replace("_", " "), flush=True)
        try:
            with Scene.like(furnished) as scene:
                trial(scene)
        except AssertionError:
            traceback.print_exc()
            failed.append(trial)
report(f"trials failed, of {len(set(trials) & set(options.parts))}", len(failed), most=0)
if random_kills in options.parts:
    random_kills(options.kills)
