"""What one model makes of a source, remembered, as the window adapts a draft again after each confirmation."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from workbench.engines.drafts import machine_translations
from workbench.engines.guided import Decoding, GuidedEngine, Hypothesis
from workbench.engines.joints import with_joints_mended
from workbench.engines.numbers import with_plain_numbers
from workbench.progress import Progress
from workbench.text.languages import ARABIC, LanguagePair

_Output = TypeVar("_Output")
_CANDIDATES = Decoding(beam=8, count=8)
_MOST_REMEMBERED = 256


class Outputs:
    def __init__(self, engine: GuidedEngine, languages: LanguagePair) -> None:
        self.engine, self._languages = engine, languages
        self._drafts: dict[str, str] = {}
        self._candidates: dict[str, list[Hypothesis]] = {}

    def drafts(self, sources: Sequence[str], progress: Progress) -> dict[str, str]:
        def translated(new: list[str]) -> list[str]:
            return machine_translations(self.engine, new, self._languages, progress)

        found, self._drafts = _remembered(self._drafts, sources, translated)
        return found

    def candidates(self, sources: Sequence[str], progress: Progress) -> dict[str, list[Hypothesis]]:
        def searched(new: list[str]) -> list[list[Hypothesis]]:
            texts = list(map(with_plain_numbers, new)) if self._languages.source == ARABIC else new
            ranked = self.engine.hypotheses(texts, self._languages, _CANDIDATES, progress=progress)
            return [
                [Hypothesis(with_joints_mended(text, each.text), each.score) for each in own]
                for text, own in zip(texts, ranked, strict=True)
            ]

        found, self._candidates = _remembered(self._candidates, sources, searched)
        return found


def _remembered(
    known: dict[str, _Output], sources: Sequence[str], make: Callable[[list[str]], list[_Output]]
) -> tuple[dict[str, _Output], dict[str, _Output]]:
    """Each source's output, and what to remember from now on. `known` is not changed: another thread may read it."""
    new = [source for source in sources if source not in known]
    known = known | dict(zip(new, make(new), strict=True))
    return {source: known[source] for source in sources}, dict(list(known.items())[-_MOST_REMEMBERED:])
