"""What one model makes of a source, remembered, as the window adapts a draft again after each confirmation."""

from collections.abc import Sequence

from workbench.drafting.drafts import as_given, machine_translations
from workbench.language.joints import with_joints_mended
from workbench.models.guided import Decoding, GuidedEngine, Hypothesis
from workbench.progress import Progress
from workbench.text.languages import LanguagePair

_CANDIDATES = Decoding(beam=8, count=8)
_MOST_REMEMBERED = 64


class Outputs:
    def __init__(self, engine: GuidedEngine, languages: LanguagePair) -> None:
        self.engine, self._languages = engine, languages
        self._drafts: dict[str, str] = {}

    def drafts(self, sources: Sequence[str], progress: Progress) -> dict[str, str]:
        known = self._drafts
        new = [source for source in sources if source not in known]
        known = known | dict(zip(new, machine_translations(self.engine, new, self._languages, progress), strict=True))
        self._drafts = dict(list(known.items())[-_MOST_REMEMBERED:])
        return {source: known[source] for source in sources}

    def candidates(self, sources: Sequence[str], progress: Progress) -> dict[str, list[Hypothesis]]:
        """The engine itself remembers these."""
        texts = [as_given(source, self._languages) for source in sources]
        ranked = self.engine.hypotheses(texts, self._languages, _CANDIDATES, progress=progress)
        return {
            source: [Hypothesis(with_joints_mended(text, each.text), each.score) for each in own]
            for source, text, own in zip(sources, texts, ranked, strict=True)
        }
