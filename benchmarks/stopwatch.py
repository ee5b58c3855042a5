"""`stopwatch.py FIGURES PROGRAM...` runs a program, and writes its seconds, CPU seconds and peak memory to FIGURES.

It is a process of its own, and a small one, because a child's peak memory starts from its parent's.
"""

import os
import sys
import time
from pathlib import Path

start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ), 0)
peak_mb = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
Path(sys.argv[1]).write_text(f"{time.perf_counter() - start} {usage.ru_utime + usage.ru_stime} {peak_mb}")
sys.exit(os.waitstatus_to_exitcode(status))
