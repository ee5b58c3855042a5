"""What a translator changed in a draft, as far as it could be changed again in another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import regex
from rapidfuzz.distance import LCSseq

from workbench.aligner.word_alignment import WordAligner
from workbench.aligner.word_evidence import is_content_word, is_function_word
from workbench.aligner.word_links import Alignment
from workbench.language.splicing import edited
from workbench.language.stems import is_negation, searchable
from workbench.learning.adaptation.sense import UNKNOWN_ODDS, is_label, odds
from workbench.learning.adaptation.vocabulary import Vocabulary, key_of
from workbench.memory.terms.belonging import Sentence
from workbench.models.guided import GuidedEngine
from workbench.text.languages import LanguagePair
from workbench.text.script import bare, has_arabic, without_marks
from workbench.text.words import Token, tokens

_LONGEST = 4
"""In words. A longer change is a rewrite."""
_MOST_CHANGES = 3
_JOINERS = ("-", "/")
# Any last vowel but the tanween of an adverb is a case or a mood, and belongs to its sentence.
_CASE_ENDING = regex.compile(r"[\u064c-\u0650\u0652]\u0651?$")

_Change = tuple[Sequence[Token], Sequence[Token]]


@dataclass(frozen=True)
class Correction:
    source: str
    """The words that were translated otherwise."""
    old: str
    new: str
    is_plain: bool
    """Whether the rest of the draft was mostly kept, so that this is a choice of words and no part of a rewrite."""
    odds: float
    """How much likelier the model found the new words there than the old, in natural logs."""
    word_class: str = ""
    """The `WordClass` of the source words there. Journals of earlier versions do not say."""
    is_defined: bool = False

    @property
    def is_spelling(self) -> bool:
        """Whether only diacritics changed."""
        return bare(self.old) == bare(self.new)

    @cached_property
    def key(self) -> tuple[str, str, str]:
        """The same for every form in which one correction is made."""
        if self.is_spelling:
            return key_of(self.source), bare(self.old), self.new
        return key_of(self.source), key_of(self.old), key_of(self.new)


@dataclass(frozen=True)
class Proofreader:
    vocabulary: Vocabulary
    aligner: WordAligner

    def corrections(self, source: str, draft: str, target: str) -> list[Correction]:
        old, new = tokens(draft), tokens(target)
        kept, changes = self._compared(old, new)
        changes = [change for change in changes if any(map(_trimmed, change))]
        # In a heading or a label, the one word may be all that there is.
        share = sum(word.text[0].isalnum() for word, _ in kept) / max(1, sum(word.text[0].isalnum() for word in old))
        is_plain = is_label(source) or (len(changes) <= _MOST_CHANGES and share >= 0.5)
        lost, gained = ([word for change in changes for word in change[side]] for side in (0, 1))
        found = [(*change, is_plain) for change in _both_trimmed(changes) if self._is_a_choice(*change, lost, gained)]
        found += [([was], [now], False) for was, now in kept if _is_respelled(was.text, now.text)]
        alignment = self.aligner.align(source, draft) if found else Alignment((), (), {})
        linked = [(words, *each) for each in found if (words := self._source_words(alignment, each[0]))]
        texts = [edited(draft, [(was[0].start, was[-1].end, _text(target, now))]) for _, was, now, _ in linked]
        sentence = Sentence(self.vocabulary.morphology, source, target, self._languages)
        return [
            Correction(
                without_marks(entry.source),
                _text(draft, was),
                entry.target,
                is_plain,
                own,
                entry.word_class.value,
                entry.is_defined,
            )
            for (words, was, now, is_plain), own in zip(linked, self._odds(source, draft, texts), strict=True)
            for entry in [sentence.entry_at(words[0].start, words[-1].end, _text(target, now))]
        ]

    def _odds(self, source: str, draft: str, texts: list[str]) -> list[float]:
        if texts and isinstance(engine := self.aligner.engine, GuidedEngine):
            return odds(engine, self._languages, source, draft, texts)
        return [UNKNOWN_ODDS] * len(texts)

    @property
    def _languages(self) -> LanguagePair:
        return self.aligner.languages

    def _compared(self, old: list[Token], new: list[Token]) -> tuple[list[tuple[Token, Token]], list[_Change]]:
        """The words that stayed, perhaps in another form, and what changed between them."""
        lexemes = [self.vocabulary.lexeme(word.text) for word in (*old, *new)]
        numbers = [next(at for at, other in enumerate(lexemes) if own & other) for own in lexemes]
        kept: list[tuple[Token, Token]] = []
        changes: list[_Change] = []
        here = there = 0
        for block in LCSseq.opcodes(numbers[: len(old)], numbers[len(old) :]).as_matching_blocks():
            changes.append((old[here : block.a], new[there : block.b]))
            here, there = block.a + block.size, block.b + block.size
            kept += zip(old[block.a : here], new[block.b : there], strict=True)
        return kept, changes

    def _is_a_choice(self, was: Sequence[Token], now: Sequence[Token], lost: list[Token], gained: list[Token]) -> bool:
        """Rather than a rewrite, a move, or the repair of a number, a negation or a particle."""
        for side, others in ((was, gained), (now, lost)):
            texts = [word.text for word in side if word.text not in _JOINERS]
            if not 0 < len(texts) <= _LONGEST or any(not t[0].isalpha() or is_negation(searchable(t)) for t in texts):
                return False
            if not all(self._has_content(text, self._languages.target) for text in (texts[0], texts[-1])):
                return False
            if any(self.vocabulary.lexeme(text) & self.vocabulary.lexeme(o.text) for text in texts for o in others):
                return False
        return True

    def _source_words(self, alignment: Alignment, was: Sequence[Token]) -> Sequence[Token]:
        """The best partner of each old word, and the words whose own best partner is one of those."""
        links = [
            link
            for link in sorted(alignment.links, key=alignment.links.__getitem__)
            if self._has_content(alignment.source[link[0]].text, self._languages.source)
        ]
        best = {given for at, given in {at: given for given, at in links}.items() if alignment.target[at] in was}
        sure = {given for given, at in dict(links).items() if alignment.target[at] in was}
        linked = sorted(best | {given for given in sure if best & {given - 1, given + 1}})
        if not linked or linked[-1] - linked[0] >= _LONGEST:
            return ()
        return alignment.source[linked[0] : linked[-1] + 1]

    def _has_content(self, word: str, language: str) -> bool:
        if has_arabic(word):
            return is_content_word(word, language, self.vocabulary.morphology)
        return word[0].isalpha() and not is_function_word(word, language)


def _both_trimmed(changes: list[_Change]) -> Iterator[_Change]:
    return ((_trimmed(was), _trimmed(now)) for was, now in changes)


def _trimmed(side: Sequence[Token]) -> Sequence[Token]:
    """Without the punctuation at its ends."""
    inside = [at for at, word in enumerate(side) if word.text[0].isalnum()]
    return side[inside[0] : inside[-1] + 1] if inside else ()


def _is_respelled(was: str, now: str) -> bool:
    return without_marks(was) != without_marks(now) and bare(was) == bare(now) and not _CASE_ENDING.search(now)


def _text(text: str, run: Sequence[Token]) -> str:
    return without_marks(text[run[0].start : run[-1].end])
