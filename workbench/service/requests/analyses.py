"""The morphological analysis of a segment's Arabic side, and of a whole job's."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from workbench.clients import Owner
from workbench.jobs.segment import Segment
from workbench.morphology.disambiguator import Disambiguator
from workbench.morphology.pins import PINS, pins_in
from workbench.morphology.reading import AnalysedWord, Reading, index_at
from workbench.morphology.schemes.scheme import Scheme, SegmentedWord
from workbench.progress import Progress
from workbench.service.request import Queue, Resource, request
from workbench.storage.files import write_file
from workbench.syntax.tree import Tree
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.literals import literals
from workbench.text.script import has_arabic
from workbench.text.spans import overlaps_any
from workbench.text.words import Token, tokens

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace
    from workbench.syntax.sentences import Sentence

_DETAILED_EITHER_SIDE = 10


@dataclass(frozen=True)
class ArabicSide:
    """A segment's Arabic, with all else that its analysis depends on."""

    text: str
    english: str
    annotations: Mapping[str, Any]
    is_source: bool
    """Only a source may be meant as dialect."""
    client: str | None = None
    was_arabizi: bool = False

    @classmethod
    def of(cls, segment: Segment, languages: LanguagePair, client: str | None = None) -> ArabicSide | None:
        """None if neither side is Arabic, and the target if both are."""
        sides = {languages.source: segment.source.text, languages.target: segment.target.text}
        if ARABIC not in sides:
            return None
        pins = {PINS: segment.annotations.get(PINS)}
        return cls(sides[ARABIC], sides.get(ENGLISH, ""), pins, languages.target != ARABIC, client)

    def words(self, workspace: Workspace) -> list[AnalysedWord]:
        return self.sentence(workspace).words

    def sentence(self, workspace: Workspace) -> Sentence:
        from workbench.syntax.sentences import clients_sentence

        text, client = self.text, self.client
        pins = pins_in(text, self.annotations)
        dialect = workspace.pivot.readings(text, client, was_arabizi=self.was_arabizi) if self.is_source else {}
        analyse = workspace.morphology_of(client).analyse_tokens
        words = analyse(_tokens(text), english=self.english, pins=pins, leading=dialect)
        return clients_sentence(words, workspace.choices, client)


@dataclass(frozen=True)
class Analysis:
    words: Sequence[AnalysedWord]
    segmented: Mapping[Scheme, Sequence[SegmentedWord]]
    detailed: range = range(0)
    """The places of the words that have all their readings. Those far from the caret have only their best."""
    lexicon_is_built_in: bool = False
    tree: Tree = field(default_factory=Tree)


@request()
def analyse(
    workspace: Workspace, _: Progress, side: ArabicSide, schemes: Sequence[Scheme], caret: int
) -> Analysis | None:
    """None until the lexicon has been prepared."""
    from workbench.morphology.schemes.segmenting import segment_words

    if not workspace.morphology.is_ready:
        return None
    words, tree = side.sentence(workspace)
    is_built_in = any(each.is_built_in and each.is_default for each in workspace.morphology.lexicons.installed())
    # Most schemes agree on a word, and one object is pickled once.
    alike: dict[SegmentedWord, SegmentedWord] = {}
    segmented = {scheme: [alike.setdefault(each, each) for each in segment_words(words, scheme)] for scheme in schemes}
    index = index_at(words, caret) or 0
    detailed = range(index - _DETAILED_EITHER_SIDE, index + _DETAILED_EITHER_SIDE + 1)
    brief = [
        word if place in detailed else replace(word, readings=word.readings[:1], scores=word.scores[:1])
        for place, word in enumerate(words)
    ]
    return Analysis(brief, segmented, detailed, is_built_in, tree)


@request()
def reading_at(workspace: Workspace, _: Progress, side: ArabicSide, caret: int) -> Reading | None:
    words = side.words(workspace)
    return None if (index := index_at(words, caret)) is None else words[index].best


@request()
def prepare_lexicon(workspace: Workspace, progress: Progress) -> None:
    workspace.morphology.prepare(progress)


@request(Queue.WRITE, Resource.LEXICON)
def remember_pick(workspace: Workspace, _: Progress, reading: Reading, after: str, owner: Owner) -> None:
    from workbench.morphology import picks

    picks.remember_pick(workspace.choices, owner, reading, after)


@request(Queue.WRITE, Resource.LEXICON)
def forget_picks(workspace: Workspace, _: Progress, word: str, client: str | None) -> None:
    from workbench.morphology import picks

    picks.forget_picks(workspace.choices, client, word)


@request()
def disambiguator(workspace: Workspace, _: Progress) -> Disambiguator:
    return workspace.morphology.disambiguator


@request(changes=Resource.LEXICON)
def use_disambiguator(workspace: Workspace, _: Progress, kind: Disambiguator) -> None:
    workspace.morphology.use(kind)


@request(Queue.BULK)
def export(workspace: Workspace, progress: Progress, path: Path, destination: Path, *, as_conllu: bool) -> None:
    """Write the analyses of a job's Arabic side, with its pins and corrections, as CoNLL-U or in MADA's format."""
    from workbench.morphology.mada import mada_lines
    from workbench.syntax.conllu import conllu_lines

    with workspace.jobs.reading(path) as job:
        sides = [side for segment in job.segments if (side := ArabicSide.of(segment, job.languages, job.client))]

    def lines() -> Iterator[str]:
        for number, side in enumerate(sides, 1):
            progress(number, len(sides))
            words, tree = side.sentence(workspace)
            yield from (conllu_lines(side.text, words, tree, number, side.english) if as_conllu else mada_lines(words))

    write_file(destination, "".join(f"{line}\n" for line in lines()).encode())


def _tokens(text: str) -> list[Token]:
    """A placeholder or an address is one token."""
    whole = [Token(text[each.start : each.end], each.start, each.end) for each in literals(text)]
    whole = [token for token in whole if not has_arabic(token.text)]
    rest = [token for token in tokens(text) if not overlaps_any(token, whole)]
    return sorted(whole + rest, key=lambda token: token.start)
