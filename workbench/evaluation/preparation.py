"""What is done to outputs and references before they are scored, so that a missed hamza or clitic costs less."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from workbench.errors import Phrase
from workbench.evaluation.trial import Lines, Trial
from workbench.morphology.schemes.scheme import Core, Scheme, load_schemes
from workbench.progress import Progress, unreported
from workbench.storage.home import Home
from workbench.text.script import fold, letters_for_presentation_forms
from workbench.text.words import token_texts

if TYPE_CHECKING:
    from workbench.morphology.analysis import Morphology

_LATIN_PUNCTUATION = str.maketrans(
    "\N{ARABIC COMMA}\N{ARABIC SEMICOLON}\N{ARABIC QUESTION MARK}\N{ARABIC PERCENT SIGN}"
    "\N{ARABIC DECIMAL SEPARATOR}\N{ARABIC THOUSANDS SEPARATOR}«»“”‘’",
    ',;?%.,""""\'\'',
)


@dataclass(frozen=True)
class Preparation:
    normalised: bool = False
    scheme: Scheme | None = None

    @property
    def name(self) -> Phrase:
        if self.scheme and self.normalised:
            return Phrase("Segmented as {scheme} and normalised", scheme=self.scheme.name)
        if self.scheme:
            return Phrase("Segmented as {scheme}", scheme=self.scheme.name)
        return Phrase("Normalised") if self.normalised else Phrase("As written")

    def apply(self, trial: Trial, morphology: Callable[[], Morphology], progress: Progress = unreported) -> Trial:
        if scheme := self.scheme:
            trial = trial.rewritten(lambda lines: _segmented(lines, scheme, morphology(), progress))
        if self.normalised:
            trial = trial.rewritten(lambda lines: list(map(_normalised, lines)))
        return trial


def usual_preparations(home: Home) -> list[Preparation]:
    schemes = [scheme for scheme in load_schemes(home) if scheme.core is not Core.WRITTEN]
    return [Preparation(), Preparation(True), *(Preparation(True, scheme) for scheme in schemes)]


def _segmented(lines: Lines, scheme: Scheme, morphology: Morphology, progress: Progress) -> Lines:
    from workbench.morphology.schemes.segmenting import segment_lines

    segmented: list[str] = []
    for line in segment_lines(morphology, lines, scheme):
        if len(segmented) % 100 == 0:
            progress(len(segmented), len(lines))
        # BLEU's tokeniser would make a word of each plus sign and underscore, and those would match far too easily.
        segmented.append(" ".join(token.strip("+").replace("_", "") or token for token in line.split()))
    return segmented


def _normalised(line: str) -> str:
    line = fold(unicodedata.normalize("NFC", letters_for_presentation_forms(line))).translate(_LATIN_PUNCTUATION)
    return " ".join(token_texts(line))
