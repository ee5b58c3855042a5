"""Random sequences of work for several clients, with marker words that must stay with their owners."""

import traceback
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import command_line, fresh_home, report, run
from tests.faults.client_model import Model
from tests.models.tiny import tunable, write_release
from workbench.service.workspace import Workspace


def markers(sequences: int, steps: int, first: int) -> None:
    done: Counter[str] = Counter()
    failed = []
    with fresh_home() as home, TemporaryDirectory() as folder:
        run("models", "add", write_release(Path(folder, "tiny.zip"), weights=tunable))
        # Each sequence ends by erasing every client, so the next begins with the data folder as that left it.
        with closing(Workspace(home)) as workspace:
            for seed in range(first, first + sequences):
                model = Model(workspace, Path(folder), seed)
                try:
                    model.run(steps)
                except AssertionError:
                    print("seed", seed, traceback.format_exc())
                    failed.append(seed)
                    for client in workspace.memories.names():
                        workspace.erase_client(client)
                done += model.done
    for name, count in sorted(done.items()):
        report(name.replace("_", " "), count)
    report(f"sequences with a leak or a loss, of {sequences} with {steps} steps each", len(failed), most=0)


if __name__ == "__main__":
    options = command_line(sequences=40, steps=60, first=100)
    markers(options.sequences, options.steps, options.first)
