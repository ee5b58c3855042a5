"""Train the parser. Needs torch and transformers, and about half an hour of one core.

usage: python -m training.parser DATA WORK OUT.npz

Each stage leaves its result in the folder WORK, and is skipped when that is there.
"""

import argparse
import gc
import pickle
import random
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

import torch

from training.parser import examples, student
from training.parser.simple_clauses import simple_clauses
from training.parser.treebank import Part
from workbench.morphology.analysis import Morphology
from workbench.storage.home import Home

_Result = TypeVar("_Result")


def _kept(path: Path, make: Callable[[], _Result]) -> _Result:
    if not path.exists():
        path.write_bytes(pickle.dumps(make()))
    return pickle.loads(path.read_bytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("data", "work", "out"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--tokens", type=int, default=160_000, help="Of plain text.")
    parser.add_argument("--teacher-seconds", type=float, default=680)
    parser.add_argument("--student-seconds", type=float, default=560)
    options = parser.parse_args()
    data, work, morphology = options.data, options.work, cache(lambda: Morphology(Home.default()))
    gc.disable()
    random.seed(0)
    torch.manual_seed(0)

    def with_labels() -> tuple[list[examples.Example], ...]:
        trees = (examples.gold(data, morphology(), part) for part in (Part.TRAIN, Part.DEV))
        return *trees, list(examples.vowelled(data, morphology()))

    gold, dev, vowelled = _kept(work / "labelled.pkl", with_labels)
    others = vowelled + _kept(work / "plain.pkl", lambda: list(examples.plain(data, morphology(), options.tokens)))

    def teachers_opinions() -> list[examples.Opinion]:
        from training.parser import teacher

        if not (path := work / "teacher.pt").exists():
            torch.save(teacher.taught(gold, dev, vowelled, options.teacher_seconds).state_dict(), path)
        trained = teacher.Teacher()
        trained.load_state_dict(torch.load(path))
        return teacher.opinions(trained, others)

    opinions = _kept(work / "opinions.pkl", teachers_opinions)
    trees = gold + simple_clauses(others, opinions, morphology())
    genders = _kept(work / "genders.pkl", lambda: examples.other_genders(trees + others, morphology()))
    student.taught(trees, dev, others, opinions, genders, options.student_seconds).export(options.out)


if __name__ == "__main__":
    main()
