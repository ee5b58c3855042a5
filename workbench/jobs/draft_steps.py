"""The steps of drafting that need more of the workspace. Each imports and opens what it needs when it has work."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from workbench.text.languages import ARABIC

if TYPE_CHECKING:
    from workbench.dialect.pivot import Pivot
    from workbench.jobs.drafting import Revision, Rewrite
    from workbench.memory.terms.termbases import Termbases
    from workbench.models.engine import Engine
    from workbench.morphology.analysis import Morphology
    from workbench.progress import Progress
    from workbench.text.languages import LanguagePair


def pivoting(pivot: Callable[[], Pivot], client: str | None, languages: LanguagePair) -> list[Rewrite]:
    """Arabizi and dialect go through Standard Arabic."""
    if languages.source != ARABIC:
        return []
    return [lambda sources, progress: pivot().rewritten(sources, client, progress)]


def using_terms(
    termbases: Callable[[], Termbases],
    morphology: Callable[[], Morphology],
    client: str | None,
    languages: LanguagePair,
) -> Revision:
    def revise(engine: Engine, sources: Sequence[str], drafts: Sequence[str], progress: Progress) -> Sequence[str]:
        if not termbases().sizes(client):
            return drafts
        from workbench.drafting.term_use import TermUse

        return TermUse(termbases(), morphology(), client, languages)(engine, sources, drafts, progress)

    return revise
