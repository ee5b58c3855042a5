"""What to offer at the caret: the rest of the sentence, fitted to what stands before it."""

from dataclasses import dataclass, replace
from functools import cached_property

import regex

from workbench.assist.due_facts import DueFacts
from workbench.assist.following import next_in
from workbench.assist.offer import NOTHING_SEEN, SPACED_WORD, Offer, Seen
from workbench.drafting.faults import without_loops
from workbench.drafting.plain import as_given
from workbench.drafting.term_use import TermUse
from workbench.facts.comparing import differences
from workbench.language.joints import with_joints_mended
from workbench.models.guided import GuidedEngine, begun_word
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.literals import literals, lost_literals
from workbench.text.sentences import sentence_spans
from workbench.text.style import Style, departures
from workbench.text.words import count_words

_OF_A_LITERAL = regex.compile(r"\S*(?:[{}%@\\]|://|www)\S*?(?=[.,،!?؟]?(?:\s|$))")
_LATIN_WORD = regex.compile(r"(?<![A-Za-z])[A-Za-z]{2,}")
_SENTENCE_END = regex.compile(r"[.!?؟][\"”»)]?\s+")
_MOST_WORDS_AT_ONCE = 60
_WORDS_OF_A_STAND_IN = 4
_CLEARLY_BETTER = 0.7
"""In natural logs. What is there gives way only to something twice as likely."""


@dataclass(frozen=True)
class Completer:
    engine: GuidedEngine
    languages: LanguagePair
    style: Style
    terms: TermUse | None = None
    seen: Seen = NOTHING_SEEN
    """It counts only for a large model, which takes too long to give the next words after each key."""

    def completion(self, source: str, typed: str, words: int | None = None) -> str:
        """All that should follow `typed`, or about so many words, with no fact or literal but the source's."""
        if copied := _rest_of_literal(source, typed):
            return copied
        due = DueFacts(as_given(source, self.languages), typed, self.languages)
        if begun_fact := due.rest_of_begun() or self._expected_fact(due):
            text = begun_fact
        else:
            text = due.truthful(self._continued(*self._in_hand(due.shown, typed), words))
            text = _up_to_invention(source, typed, text)
        if self.languages.target == ARABIC:
            text = _up_to_stray_latin(source, typed, text)
            begun = begun_word(typed)
            if (mended := with_joints_mended(source, begun + text)).startswith(begun):
                text = mended[len(begun) :]
            for change in reversed(departures(typed + text, self.style)):
                if change.start >= len(typed):
                    text = text[: change.start - len(typed)] + change.fix + text[change.end - len(typed) :]
        return text

    def anticipate(self, source: str, typed: str) -> None:
        """Weigh what could come next, so that an offer after any next letter comes sooner."""
        shown = DueFacts(as_given(source, self.languages), typed, self.languages).shown
        self._quick.complete(*self._in_hand(shown, typed), self.languages, words=0)

    def offer(self, source: str, typed: str, rest: str, words: int | None = None, *, may_replace: bool = True) -> Offer:
        """For a caret between `typed` and `rest`. A rest that may not be replaced gets at most the word's ending."""
        if not rest.strip() and not words and self._quick is not self.engine and (kept := self.seen.offer.rstrip()):
            # Words that are on show stay, or a Tab could take another than the one that was read.
            return Offer(kept + self.completion(source, typed + kept))
        if not rest.strip():
            return Offer(self.completion(source, typed, words))
        if not may_replace:
            is_word_end = typed[-1:].isalnum() and not rest[0].isalnum()
            ending = regex.match(r"[\p{L}\p{M}]*", self.completion(source, typed, 2) if is_word_end else "")
            return Offer(ending[0] if ending else "")
        text = self.completion(source, typed)
        new, old = SPACED_WORD.findall(text), SPACED_WORD.findall(rest.rstrip())
        while new and old and new[-1] == old[-1]:
            del new[-1], old[-1]
        if not new or len(lost_literals(source, typed + text)) > len(lost_literals(source, typed + rest)):
            return Offer()
        if len(differences(source, typed + text, self.languages)) > len(
            differences(source, typed + rest, self.languages)
        ):
            return Offer()
        plain = as_given(source, self.languages)
        offered, there = self.engine.score([(plain, typed + text), (plain, typed + rest)], self.languages)
        # By the piece, since in all a shorter sentence is nearly always the likelier.
        is_better = (offered.mean - there.mean) * (there.pieces + 1) > _CLEARLY_BETTER
        return Offer("".join(new), "".join(old)) if is_better else Offer()

    @cached_property
    def _quick(self) -> GuidedEngine:
        return self.engine.smaller(self.languages)

    def _expected_fact(self, due: DueFacts) -> str:
        """The rest of a fact after its first letter, if the model would have come to that fact here."""
        if not (facts := due.may_be_begun()):
            return ""
        before = replace(due, typed=due.typed[:-1])
        expected = before.truthful(self._continued(*self._in_hand(before.shown, before.typed), _WORDS_OF_A_STAND_IN))
        return next((fact[1:] for fact in facts if expected.lstrip().startswith(fact)), "")

    def _continued(self, source: str, typed: str, words: int | None) -> str:
        if not words:
            return self._whole_rest(self.engine, source, typed)
        text = next_in(self.seen.translations, typed, words) if self._quick is not self.engine else ""
        text = text or without_loops(self._quick.complete(source, typed, self.languages, words))
        if not self.terms or not text.strip():
            return text
        # A term's place and form can be told only in the whole sentence, which takes longer.
        return self.terms.before_due(source, typed, text) or self._whole_rest(self._quick, source, typed)

    def _whole_rest(self, engine: GuidedEngine, source: str, typed: str) -> str:
        text = without_loops(engine.complete(source, typed, self.languages, None))
        return self.terms.after(engine, source, typed, text) if self.terms and text.strip() else text

    def _in_hand(self, source: str, typed: str) -> tuple[str, str]:
        """The sentence of a paragraph that is being typed, and its source, since models lose their way in more."""
        if count_words(source) <= _MOST_WORDS_AT_ONCE:
            return source, typed
        sentences = sentence_spans(source, self.languages.source)
        starts = [start for start, _ in sentence_spans(typed, self.languages.target)] or [0]
        if any(end.end() == len(typed) for end in _SENTENCE_END.finditer(typed)):
            starts.append(len(typed))
        at = min(len(starts), len(sentences)) - 1
        return source[slice(*sentences[at])], typed[starts[at] :]


def _rest_of_literal(source: str, typed: str) -> str:
    """A placeholder or an address that has been begun is copied, and not left to the model."""
    begun = begun_word(typed).lstrip('([«"“')
    lost = lost_literals(source, typed) if begun else []
    fitting = (literal[len(begun) :] for literal in lost if literal.startswith(begun))
    return next(fitting, "") if len(begun) > 2 or not begun.isalpha() else ""


def _up_to_stray_latin(source: str, typed: str, text: str) -> str:
    """A model that has lost its way in Arabic writes Latin words of its own."""
    strays = (word for word in _LATIN_WORD.finditer(typed + text, len(typed)) if word[0].lower() not in source.lower())
    return (typed + text)[len(typed) : next((word.start() for word in strays), None)]


def _up_to_invention(source: str, typed: str, text: str) -> str:
    """Up to a mangled literal, for which it has the next that is due."""
    whole, end, ending = typed + text, len(typed + text), ""
    given = [source[literal.start : literal.end] for literal in literals(source)]
    for found in _OF_A_LITERAL.finditer(whole, len(typed), end) if given else ():
        if not any(literal in whole[max(0, found.start() - len(literal)) : found.end()] for literal in given):
            due = lost_literals(source, whole[: found.start()])
            end, ending = found.start(), due[0] if due and not whole[: found.start()][-1:].strip() else ""
            break
    return whole[len(typed) : end] + ending
