"""Putting the memory's phrases into an engine's draft."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, takewhile

from workbench.aligner.word_alignment import WordAligner
from workbench.aligner.word_evidence import is_content_word
from workbench.aligner.word_links import Alignment
from workbench.drafting.substitution import replacing
from workbench.language.splicing import Edit, edited
from workbench.learning.adaptation.rescoring import MARGIN, Rescorer, spaced
from workbench.learning.adaptation.sense import is_label
from workbench.learning.phrases.cache import LEAST_UNITS
from workbench.learning.phrases.learned import Learned, PhraseMatch
from workbench.learning.phrases.tokenising import flat
from workbench.memory.memory import Memory
from workbench.statistics.corpus import Tokens
from workbench.statistics.phrase_table import Option
from workbench.text.buckwalter import to_arabic
from workbench.text.script import bare, has_arabic
from workbench.text.words import word_texts, words

_LEAST_PROBABILITY = 0.2
_FAMILIAR = 0.75
_OPTIONS = 3
_MOST_TRIED = 6
_WITNESSES = 4
_ARTICLE = to_arabic("Al") + "+"


@dataclass(frozen=True)
class _Proposal:
    gain: float
    first: int
    last: int
    """The draft's tokens that it replaces."""
    tokens: Tokens
    option: Option


@dataclass(frozen=True)
class Insertion:
    """One of the memory's phrases, as it would stand in a draft."""

    edit: Edit
    gain: float
    """By the memory's rescoring features."""
    first: int
    last: int
    """The draft's tokens that it replaces."""


class MemoryPhrases:
    """What a memory's phrases say about the translations of one source sentence."""

    def __init__(self, learned: Learned, memory: Memory, source: str) -> None:
        self._learned, self._memory, self._source = learned, memory, source
        self._known = self._matches = list(learned.phrases(source))
        if learned.size < LEAST_UNITS:
            # So few units align badly, and one sighting may be a slip.
            repeated = (replace(m, options=[each for each in m.options if each.count >= 2]) for m in self._matches)
            self._matches = [match for match in repeated if match.options]

    @property
    def has_advice(self) -> bool:
        """A memory on another subject knows some of a sentence's words, but not most, and no two of them together."""
        language = self._learned.method.languages.source
        starts = {
            word.start
            for word in words(self._source)
            if word.text.isalpha() and is_content_word(word.text, language, None)
        }
        known = [{at for at in starts if match.start <= at < match.end} for match in self._known]
        is_mostly_known = len(set().union(*known)) >= _FAMILIAR * max(1, len(starts))
        return bool(self._matches) and (is_mostly_known or any(len(own) > 1 for own in known))

    def insertions(self, aligner: WordAligner, draft: str) -> list[Insertion]:
        """The memory's phrases that the draft lacks and that are worth the model's opinion."""
        [parts] = self._learned.method.target.split([draft])
        written = spaced(flat(parts))
        unheeded = [
            (match, option)
            for match in self._matches
            for option in _likely(match)
            if spaced(option.target) not in written and self._is_from_like_text(option)
        ]
        if not unheeded:
            return []
        alignment = aligner.align(self._source, draft)
        tried: dict[str, Insertion] = {}
        for proposal in self._proposals(aligner, alignment, parts, unheeded)[:_MOST_TRIED]:
            span = alignment.target[proposal.first].start, alignment.target[proposal.last].end
            edit = replacing(draft, span, self._written(proposal), aligner.languages.target)
            tried.setdefault(edited(draft, [edit]), Insertion(edit, proposal.gain, proposal.first, proposal.last))
        return list(tried.values())

    def _is_from_like_text(self, option: Option) -> bool:
        """A label's translation stays with labels."""
        units = self._memory.get(option.units[:_WITNESSES]).values()
        sources = [
            (unit.source if unit.languages == self._learned.method.languages else unit.target).text for unit in units
        ]
        return is_label(self._source) or not sources or not all(map(is_label, sources))

    def _proposals(
        self,
        aligner: WordAligner,
        alignment: Alignment,
        parts: list[Tokens],
        unheeded: list[tuple[PhraseMatch, Option]],
    ) -> list[_Proposal]:
        rescorer = Rescorer(self._learned.model, self._source, self._matches, flat(parts))
        found: dict[Tokens, _Proposal] = {}
        for match, option in unheeded:
            if run := _counterpart(aligner, alignment, match):
                old = flat(parts[run.start : run.stop])
                for new in _with_clitics(option.target, old):
                    whole = (*flat(parts[: run.start]), *new, *flat(parts[run.stop :]))
                    if whole not in found and _signs(new) == _signs(old):
                        found[whole] = _Proposal(rescorer.gain(whole), run.start, run.stop - 1, new, option)
        promising = [proposal for proposal in found.values() if proposal.gain > MARGIN]
        return sorted(promising, key=lambda proposal: -proposal.gain)

    def _written(self, proposal: _Proposal) -> str:
        """With the diacritics that the memory has on these words."""
        text = self._learned.text_of(proposal.tokens)
        units = self._memory.get(proposal.option.units[:1]).values()
        spellings = {bare(word): word for unit in units for word in word_texts(f"{unit.source} {unit.target}")}
        respelled = [(each.start, each.end, spellings.get(each.text, each.text)) for each in words(text)]
        return edited(text, respelled)


def good_enough(phrases: Sequence[Insertion], odds: Sequence[float]) -> list[Edit]:
    """The edits of those that gain enough, given how much likelier the model finds the draft with each."""
    gains = [(phrase.gain + own, phrase) for phrase, own in zip(phrases, odds, strict=True)]
    taken: list[Insertion] = []
    for gain, phrase in sorted(gains, key=lambda each: -each[0]):
        # Two changes side by side were never weighed together.
        if gain > MARGIN and all(phrase.first > other.last + 1 or other.first > phrase.last + 1 for other in taken):
            taken.append(phrase)
    return [phrase.edit for phrase in taken]


def _likely(match: PhraseMatch) -> list[Option]:
    """One sighting of one word may be a slip of the alignment. A phrase cannot stop at a proclitic."""
    return [
        option
        for option in match.options[:_OPTIONS]
        if option.probability >= _LEAST_PROBABILITY and (option.count > 1 or len(match.source) > 1)
        if option.target[0][0].isalnum() and option.target[-1][-1].isalnum()
    ]


def _counterpart(aligner: WordAligner, alignment: Alignment, match: PhraseMatch) -> range:
    """The draft's tokens that translate a phrase and no other word of weight."""
    inside = {at for at, word in enumerate(alignment.source) if match.start <= word.start < match.end}
    linked = {at for given, at in alignment.links if given in inside}
    if not linked or max(linked) - min(linked) > len(inside) + 1:
        return range(0)
    run = range(min(linked), max(linked) + 1)
    for given, at in alignment.links:
        word = alignment.source[given].text
        if at in run and given not in inside and is_content_word(word, aligner.languages.source, aligner.morphology):
            return range(0)
    return run


def _with_clitics(phrase: Tokens, old: Tokens) -> Iterator[Tokens]:
    """The phrase with the clitics of the words that it replaces, and with its own article or lack of one."""
    lead, own = (tuple(takewhile(_is_proclitic, tokens)) for tokens in (old, phrase))
    core = tuple(dropwhile(_is_proclitic, phrase))
    core += old[-1:] if _is_enclitic(old[-1]) and not _is_enclitic(core[-1]) else ()
    if lead and not has_arabic(core[0]):
        return
    yield lead + core
    yield tuple(token for token in lead if token != _ARTICLE) + own[-1:] * (_ARTICLE in own) + core


def _is_proclitic(token: str) -> bool:
    return len(token) > 1 and token.endswith("+")


def _is_enclitic(token: str) -> bool:
    return len(token) > 1 and token.startswith("+")


def _signs(tokens: Tokens) -> list[str]:
    """Numbers and punctuation belong to the sentence, and are not the memory's to change."""
    return [token for token in tokens if token != "-" and not any(map(str.isalpha, token))]
