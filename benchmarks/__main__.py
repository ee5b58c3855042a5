"""Runs every benchmark at its default size, or those named: `python -m benchmarks [NAME...]`."""

import pkgutil
import subprocess
import sys

import benchmarks

_NOT_BENCHMARKS = ("__main__", "harness", "window_probe")

names = sys.argv[1:] or [m.name for m in pkgutil.iter_modules(benchmarks.__path__) if m.name not in _NOT_BENCHMARKS]
failed = []
for name in names:
    print(f"\n== {name}", flush=True)
    if subprocess.call([sys.executable, "-m", f"benchmarks.{name}"]):
        failed.append(name)
sys.exit(f"Did not finish: {', '.join(failed)}" if failed else 0)
