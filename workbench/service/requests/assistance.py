"""The job's model at the translator's side."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from workbench.aligner.word_links import Alignment
from workbench.assist.offer import NOTHING_SEEN, Offer, Seen
from workbench.jobs.job import Setup
from workbench.progress import Progress
from workbench.service.request import Queue, request
from workbench.service.requests.drafts import filling_of
from workbench.text.tagged import TaggedText
from workbench.text.words import Token

if TYPE_CHECKING:
    from workbench.assist.assistant import Assistant
    from workbench.service.workspace import Workspace


@request()
def completion(
    workspace: Workspace,
    _: Progress,
    setup: Setup,
    source: str,
    typed: str,
    rest: str,
    words: int | None = None,
    *,
    may_replace: bool = True,
    spared: set[str] | None = None,
    seen: Seen = NOTHING_SEEN,
) -> Offer:
    """With `spared`, neither those words nor the client's terms are offered to be replaced."""
    assistant = _translator(workspace, setup)
    offer = replace(assistant.completer, seen=seen).offer(source, typed, rest, words, may_replace=may_replace)
    return assistant.sparing(offer, source, typed, rest, spared) if offer.stale and spared is not None else offer


@request()
def anticipate(workspace: Workspace, _: Progress, setup: Setup, source: str, typed: str) -> None:
    _translator(workspace, setup).completer.anticipate(source, typed)


@request()
def other_words(
    workspace: Workspace, _: Progress, setup: Setup, source: str, target: str, word: Token
) -> list[tuple[str, float, str]]:
    """Each with its probability and its gloss."""
    others = _translator(workspace, setup).other_words(source, target, word)
    return [(other.word, other.probability, other.gloss) for other in others]


@request()
def other_sentences(
    workspace: Workspace, _: Progress, setup: Setup, source: TaggedText, target: str
) -> list[tuple[TaggedText, str]]:
    """Each with the name of its engine."""
    assistant = _translator(workspace, setup)
    return [(other, assistant.engine.name) for other in assistant.other_sentences(source, target)]


@request()
def doubtful_words(workspace: Workspace, progress: Progress, setup: Setup, source: str, target: str) -> Sequence[Token]:
    return _assistant(workspace, setup).doubts([(source, target)], progress)[0].words


@request(Queue.BULK)
def doubt(workspace: Workspace, progress: Progress, setup: Setup, pairs: Sequence[tuple[str, str]]) -> list[float]:
    """From 0 to 1, for each source and target."""
    from workbench.assist.confidence import doubts

    return [each.degree for each in doubts(_assistant(workspace, setup).engine, pairs, setup.languages, progress)]


@request()
def word_alignment(
    workspace: Workspace, progress: Progress, setup: Setup, source: str, target: str, *, thorough: bool
) -> Alignment:
    return _assistant(workspace, setup).aligner.align(source, target, thorough=thorough, progress=progress)


def _translator(workspace: Workspace, setup: Setup) -> Assistant:
    """The assistant, for what shows the model's own words."""
    filling_of(workspace, setup).require_machine()
    return _assistant(workspace, setup)


def _assistant(workspace: Workspace, setup: Setup) -> Assistant:
    from workbench.assist.assistant import Assistant

    return Assistant(workspace, setup.languages, setup.client, setup.engine)
