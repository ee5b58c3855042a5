"""Builds the packages of one system in `dist/`."""

import argparse

from bundle import linux, windows
from bundle.program import best_models
from bundle.project import BUILD, DIST, NAME, VERSION

_BUILDERS = {"windows": windows.build, "linux": linux.build}

parser = argparse.ArgumentParser(prog="python start.py package", description=__doc__)
parser.add_argument("system", choices=_BUILDERS)
parser.add_argument("--with-models", action="store_true", help="also carry the best model each way, about 800 MB")
options = parser.parse_args()
DIST.mkdir(exist_ok=True)
stem = BUILD / f"{NAME}-{VERSION}-{options.system}{'-with-models' * options.with_models}"
for package in _BUILDERS[options.system](stem, best_models() if options.with_models else []):
    # Only a finished one is ever in dist.
    finished = package.replace(DIST / package.name)
    print(f"{finished}  {finished.stat().st_size / 1e6:.0f} MB")
