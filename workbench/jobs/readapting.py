"""Keeping a job's untouched machine drafts up with what its memory has taught since they were made."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from workbench.drafting.drafts import machine_translations
from workbench.jobs.adapting import noted
from workbench.jobs.drafting import Drafter
from workbench.jobs.segment import Segment
from workbench.models.engine import Engine
from workbench.progress import Progress
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from workbench.checks.checker import Checker
    from workbench.learning.adaptation.fitting import Mistakes

_MOST_REMEMBERED = 64


def grammar_of(checker: Callable[[LanguagePair, None, Collection[str]], Checker], languages: LanguagePair) -> Mistakes:
    from workbench.checks.finding import Kind
    from workbench.checks.table import RULES

    off = [rule.name for rule in RULES if rule.kind is not Kind.GRAMMAR and rule.name != "doubled-word"]
    check = checker(languages, None, off).check
    return lambda source, target: len(check(TaggedText(source), TaggedText(target)))


class Readapter:
    """It starts from the model's own output each time, so what is forgotten leaves the draft again."""

    def __init__(self) -> None:
        self._output: Callable[..., str] = lru_cache(_MOST_REMEMBERED)(_output)
        self._plain: dict[object, TaggedText] = {}

    def __call__(self, drafter: Drafter, segment: Segment, progress: Progress) -> Segment:
        drafter = replace(drafter, translate=self._translate)
        key = drafter.memory_name, drafter.languages, segment.source, segment.origin
        if (plain := self._plain.get(key)) is None:
            plain = replace(drafter, adaptation=None).translated([segment], progress)[0].target
            self._plain = dict([*self._plain.items(), (key, plain)][-_MOST_REMEMBERED:])
        [adapted] = drafter.translated([segment], progress)
        return noted(adapted, plain)

    def _translate(self, engine: Engine, texts: Sequence[str], languages: LanguagePair, _: Progress) -> list[str]:
        return [self._output(engine, text, languages) for text in texts]


def _output(engine: Engine, text: str, languages: LanguagePair) -> str:
    return machine_translations(engine, [text], languages)[0]
