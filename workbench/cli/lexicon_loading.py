"""The analyser, for the commands that read Arabic."""

from __future__ import annotations

from typing import TYPE_CHECKING

from workbench.cli.terminal import progress_bar

if TYPE_CHECKING:
    from workbench.morphology.analysis import Morphology


def load_lexicon(morphology: Morphology) -> None:
    """With a progress bar, since its first use compiles it."""
    with progress_bar("Compiling the lexicon") as progress:
        morphology.prepare(progress)
