"""What a language model is told of a segment and its client, and who hears how it went."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from workbench.documents.subtitles.layout import MAX_CHARACTERS_PER_SECOND, MAX_LINE, MAX_LINES
from workbench.errors import UserError
from workbench.jobs.segment import Key, Segment
from workbench.progress import Stream, unstreamed
from workbench.text.rewrites import Neighbours

if TYPE_CHECKING:
    from workbench.drafting.prompted.engine import PromptedEngine
    from workbench.jobs.drafting import Drafter
    from workbench.models.server.chat import LanguageModel

_MOST_MATCHES, _MOST_TERMS = 3, 30
_STATED_LIMIT = re.compile(r"At most (\d{1,5}) characters")


def _untold(segment: Segment, reason: UserError) -> None:
    """For drafts that nobody is waiting for."""


@dataclass(frozen=True)
class Prompting:
    neighbours: Mapping[Key, Neighbours] = field(default_factory=dict)
    stream: Stream = unstreamed
    tell: Callable[[Segment, UserError], object] = _untold
    """It is given each segment whose reply was dropped."""


def neighbours_at(segments: Sequence[Segment], index: int) -> Neighbours:
    """In its own file. A machine's draft is no example to follow."""
    before, after = (
        segments[at] if 0 <= at < len(segments) and segments[at].key.file == segments[index].key.file else None
        for at in (index - 1, index + 1)
    )
    translated = before.target.text if before and not before.is_untouched else ""
    return Neighbours(before.source.text if before else "", translated, after.source.text if after else "")


def length_limit(segment: Segment) -> int | None:
    """The one that its file states, or what can be read of a subtitle in its time."""
    if segment.seconds is not None:
        return max(1, min(MAX_LINE * MAX_LINES, int(segment.seconds * MAX_CHARACTERS_PER_SECOND)))
    return next((int(found[1]) for note in segment.notes if (found := _STATED_LIMIT.fullmatch(note))), None)


def prompted_engine(
    drafter: Drafter, model: LanguageModel, segment: Segment, *, is_rewriting: bool = False
) -> PromptedEngine:
    """The only way to a language model, so that none is sent anything while machine translation is off."""
    from workbench.drafting.prompted.engine import PromptedEngine
    from workbench.facts.names.name import Origin
    from workbench.memory.client_instructions import instructions_of
    from workbench.models.server.prompts import Brief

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
