"""Keeping a job's untouched machine drafts up with what its memory has taught since they were made."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from workbench.documents.document import State
from workbench.drafting.drafts import machine_translations
from workbench.errors import UserError
from workbench.jobs.drafting import Drafter
from workbench.jobs.segment import Segment
from workbench.models.engine import Engine
from workbench.progress import Progress
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText
from workbench.text.words import word_texts

if TYPE_CHECKING:
    from workbench.checks.checker import Checker
    from workbench.learning.adaptation.fitting import Mistakes

_NOTE = "adaptation"
_REFUSED = "refused"
_MOST_REMEMBERED = 64


def grammar_of(checker: Callable[[LanguagePair, None, Collection[str]], Checker], languages: LanguagePair) -> Mistakes:
    from workbench.checks.finding import Kind
    from workbench.checks.table import RULES

    off = [rule.name for rule in RULES if rule.kind is not Kind.GRAMMAR and rule.name != "doubled-word"]
    check = checker(languages, None, off).check
    return lambda source, target: len(check(TaggedText(source), TaggedText(target)))


def is_adaptable(segment: Segment) -> bool:
    return _is_as_drafted(segment) and segment.annotations.get(_NOTE) != _REFUSED


def unadapted(segment: Segment) -> TaggedText | None:
    """What the draft would be without adaptation, if that is known to have changed it."""
    note = segment.annotations.get(_NOTE)
    is_current = isinstance(note, dict) and _is_as_drafted(segment) and note["adapted"] == segment.target.text
    return TaggedText.from_columns(*note["plain"]) if note and is_current else None


def learned_words(segment: Segment) -> set[str]:
    """Those that adaptation put into the draft, even if it has been edited since."""
    note = segment.annotations.get(_NOTE)
    return set(word_texts(note["adapted"])) - set(word_texts(note["plain"][0])) if isinstance(note, dict) else set()


def toggled(segment: Segment) -> Segment:
    """With the model's own draft, which is then left alone. Or, the second time, open to adaptation again."""
    if plain := unadapted(segment):
        return replace(segment, target=plain, machine=plain).annotated(_NOTE, _REFUSED)
    if _is_as_drafted(segment) and not is_adaptable(segment):
        return segment.annotated(_NOTE, None)
    raise UserError("This is no adapted draft, or it has been edited since.")


def with_adaptation_of(segment: Segment, other: Segment) -> Segment:
    return segment.with_draft_of(other).annotated(_NOTE, other.annotations.get(_NOTE))


class Readapter:
    """It starts from the model's own output each time, so what is forgotten leaves the draft again."""

    def __init__(self) -> None:
        self._output: Callable[..., str] = lru_cache(_MOST_REMEMBERED)(_output)
        self._plain: dict[tuple[TaggedText, str], TaggedText] = {}

    def __call__(self, drafter: Drafter, segment: Segment, progress: Progress) -> Segment:
        drafter = replace(drafter, translate=self._translate)
        key = segment.source, segment.origin
        if (plain := self._plain.get(key)) is None:
            plain = replace(drafter, adaptation=None).translated([segment], progress)[0].target
            self._plain = dict([*self._plain.items(), (key, plain)][-_MOST_REMEMBERED:])
        [adapted] = drafter.translated([segment], progress)
        note = {"plain": [plain.text, plain.codes_column], "adapted": adapted.target.text}
        return adapted.annotated(_NOTE, note if adapted.target.text != plain.text else None)

    def _translate(self, engine: Engine, texts: Sequence[str], languages: LanguagePair, _: Progress) -> list[str]:
        return [self._output(engine, text, languages) for text in texts]


def _output(engine: Engine, text: str, languages: LanguagePair) -> str:
    return machine_translations(engine, [text], languages)[0]


def _is_as_drafted(segment: Segment) -> bool:
    return segment.is_untouched and segment.state is State.MACHINE and segment.target == segment.machine
