"""Gathering what a language model is told of a segment and its client."""

from __future__ import annotations

from typing import TYPE_CHECKING

from workbench.drafting.prompted.engine import PromptedEngine
from workbench.facts.names.name import Origin
from workbench.jobs.segment import Segment
from workbench.memory.client_instructions import instructions_of
from workbench.models.server.chat import LanguageModel
from workbench.models.server.prompts import Brief
from workbench.text.rewrites import Neighbours

if TYPE_CHECKING:
    from workbench.jobs.drafting import Drafter

_MOST_MATCHES, _MOST_TERMS = 3, 30


def prompted_engine(
    drafter: Drafter, model: LanguageModel, segment: Segment, *, is_rewriting: bool = False
) -> PromptedEngine:
    """The only way to a language model, so that none is sent anything while machine translation is off."""
    drafter.filling.require_machine()
    source, client = segment.source.text, drafter.client
    uses = drafter.uses().of(source, "") if source and drafter.termbases().sizes(client) else []
    uses = [use for use in uses if not use.is_doubtful]
    names = [(name.text, text) for name, text, origin in drafter.names.spelled(source) if origin is not Origin.USUAL]
    terms = [*((use.allowed[0].source, use.allowed[0].target) for use in uses if use.allowed), *names]
    forbidden = [(term.source, term.target) for use in uses for term in use.forbidden]
    follows_memory = drafter.adaptation and not is_rewriting
    matches = drafter.search.matches(segment.source, "", _MOST_MATCHES) if follows_memory else []
    brief = Brief(
        drafter.languages,
        drafter.styling.style,
        instructions_of(drafter.memories.choices, client),
        list(dict.fromkeys(terms))[:_MOST_TERMS],
        list(dict.fromkeys(forbidden))[:_MOST_TERMS],
        [(match.source.text, match.target.text) for match in matches[:_MOST_MATCHES]],
        drafter.prompting.neighbours.get(segment.key, Neighbours()),
        source if is_rewriting else "",
    )
    return PromptedEngine(model, brief, drafter.morphology, drafter.prompting.stream)
