"""The last step for whatever an engine writes: its source's codes, the client's style, and a sound direction."""

from collections.abc import Sequence

from workbench.drafting.client_style import Styling
from workbench.drafting.code_placement import with_codes
from workbench.models.engine import Engine
from workbench.progress import Progress
from workbench.text.languages import LanguagePair
from workbench.text.list_letters import relettered
from workbench.text.tagged import TaggedText


def finished(
    engine: Engine,
    sources: Sequence[TaggedText],
    texts: Sequence[str],
    languages: LanguagePair,
    styling: Styling,
    progress: Progress,
) -> list[TaggedText]:
    drafts = with_codes(engine, sources, texts, languages, progress)
    return [
        styling(source.text, relettered(source.text, draft, languages.target))
        for source, draft in zip(sources, drafts, strict=True)
    ]
