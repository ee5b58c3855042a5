"""Drafts from the reference, under the client's memory and terms, and drafts that leave a quotation alone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from workbench.aligner.word_evidence import is_function_word
from workbench.documents.document import State
from workbench.drafting.client_style import Styling
from workbench.drafting.reference.composing import Composer
from workbench.drafting.reference.entries import Domain, reference
from workbench.drafting.reference.named import takes_a_name, value_as_a_name
from workbench.drafting.reference.piece import Piece, Way, joined, splits_a_wording
from workbench.drafting.reference.wordings import LONGEST, Wordings
from workbench.facts.names.reading import names_in
from workbench.jobs.segment import FROM_DICTIONARY, FROM_REFERENCE, FROM_REFERENCE_AND_ENGINE, Key, Segment
from workbench.jobs.strings.access_keys import with_access_key, without_access_key
from workbench.jobs.strings.buttons import as_a_button
from workbench.jobs.strings.stated import string_format
from workbench.language.quran import quotations
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.markup.scanning import marks
from workbench.text.markup.string_format import UNSTATED
from workbench.text.script import bare, has_arabic
from workbench.text.tagged import TaggedText
from workbench.text.words import count_words

if TYPE_CHECKING:
    from workbench.drafting.source_terms import Uses
    from workbench.morphology.analysis import Morphology

_AFTER_A_LABEL = ": *"
_LONGEST_NAME, _LONGEST_VALUE = 3, 7
_MID_SENTENCE = tuple(',"”»}\N{ORNATE LEFT PARENTHESIS}')


@dataclass(frozen=True)
class Plan:
    segment: Segment
    source: TaggedText
    """The segment's, without the `sign` of its access key."""
    pieces: Sequence[Piece]
    sign: str = ""
    is_quoting: bool = False

    def said(self, piece: Piece) -> str:
        return self.source.text[piece.start : piece.end]

    def opens_a_field(self, piece: Piece) -> bool:
        return piece.way is Way.LOOKED_UP and self.source.text.startswith(":", piece.end)

    @property
    def is_prose(self) -> bool:
        """Whether more is left to the engine than a field's value, as after "First Party:"."""
        return self._words(Way.DRAFTED) > _LONGEST_VALUE

    @property
    def origin(self) -> str:
        is_mostly_drafted = self._words(Way.DRAFTED) > max(self._words(Way.LOOKED_UP), _LONGEST_NAME)
        return FROM_REFERENCE_AND_ENGINE if is_mostly_drafted else FROM_REFERENCE

    def _words(self, way: Way) -> int:
        return sum(count_words(self.said(each)) for each in self.pieces if each.way is way)


@dataclass(frozen=True)
class LookingUp:
    languages: LanguagePair
    styling: Callable[[], Styling]
    stored: Callable[[Sequence[str]], Sequence[str | None]]
    """The memory's exact translation of each of some texts."""
    stored_label: Callable[[str], str | None]
    """The memory's translation of a field's label, whatever value followed it."""
    uses: Callable[[], Uses | None]
    """None if the client has no terms."""
    translated: Callable[[Sequence[Segment]], Sequence[Segment]]

    @property
    def _is_covered(self) -> bool:
        return self.languages.is_arabic_and_english

    def quoting(self, segments: Sequence[Segment]) -> list[Plan]:
        """For those that quote the Qur'an: the quotation is copied, and what stands round it is translated."""
        found = ((each, quotations(each.source.text)) for each in segments) if self._is_covered else ()
        return [
            Plan(each, each.source, self._round(each.source.text, spans), is_quoting=True)
            for each, spans in found
            if spans
        ]

    def _round(self, text: str, spans: Sequence[tuple[int, int]]) -> list[Piece]:
        wordings, pieces, done = Wordings(reference(self.languages.source)), [], 0
        for start, end in [*spans, (len(text), len(text))]:
            gap = text[done:start]
            own = Composer(wordings, gap).pieces() or _as_a_whole(gap)
            pieces += [replace(piece, start=piece.start + done, end=piece.end + done) for piece in own]
            pieces.append(Piece(start, end, Way.COPIED, text[start:end]))
            done = end
        return pieces

    def plans(self, segments: Sequence[Segment]) -> list[Plan]:
        """For those that the reference has, wholly or in part."""
        # A subtitle's "Right" or "Fine" is speech, and a plural form is no label.
        fit = [each for each in segments if each.seconds is None and not each.variant] if self._is_covered else []
        if not fit:
            return []
        short = (each.source.text for each in fit if len(each.source.text) <= LONGEST)
        wordings = Wordings(reference(self.languages.source)).about(short)
        found = (self._plan(wordings, each, before) for before, each in zip([None, *fit], fit, strict=False))
        return self._the_clients_way([plan for plan in found if plan])

    def _plan(self, wordings: Wordings, segment: Segment, before: Segment | None) -> Plan | None:
        text, sign = (segment.source.text, "") if segment.source.codes else without_access_key(segment.source.text)
        source = TaggedText(text, segment.source.codes)
        if self.languages.source == ENGLISH and (action := as_a_button(segment, text)):
            return Plan(segment, source, [Piece(0, len(text), Way.LOOKED_UP, action)], sign)
        if sign or string_format(segment) != UNSTATED:
            wordings = wordings.within(Domain.INTERFACE)
        pieces = Composer(wordings, text).pieces()
        if not pieces or marks(text) or "\n" in text or splits_a_wording(source, pieces):
            return None
        # The cell after "Name" may hold one that is also a value.
        asking = before and wordings.label(before.source.text.rstrip(_AFTER_A_LABEL))
        if asking and takes_a_name(asking.english[0]) and (name := value_as_a_name(text)):
            pieces = [Piece(0, len(text), Way.COPIED, name)]
        # Bakr is a bride's status only among the labels of a civil record.
        elif (label := wordings.label(text)) and label.domain not in wordings.subject and value_as_a_name(text):
            pieces = [] if any(each.parts for each in names_in(text, self.languages.source)) else pieces
        return Plan(segment, source, pieces, sign) if pieces else None

    def _the_clients_way(self, plans: Sequence[Plan]) -> list[Plan]:
        said = list({plan.said(each): None for plan in plans for each in plan.pieces if each.way is Way.LOOKED_UP})
        if not said:
            return list(plans)
        own = {text: target for text, target in zip(said, self.stored(said), strict=True) if target}
        uses, stored_label, kept = self.uses(), cache(self.stored_label), []
        for plan in plans:
            pieces = []
            for piece in plan.pieces:
                text = plan.said(piece)
                if piece.way is Way.LOOKED_UP and text in own:
                    pieces.append(replace(piece, text=own[text]))
                elif plan.opens_a_field(piece) and (label := stored_label(text)):
                    pieces.append(replace(piece, text=label))
                elif piece.way is Way.LOOKED_UP and uses and _goes_against(uses, text, piece.text):
                    break
                else:
                    pieces.append(piece)
            else:
                kept.append(replace(plan, pieces=pieces))
        return kept

    def buttons(self, texts: Sequence[str]) -> dict[str, str]:
        """The labels' translations, from the memory, or else from the reference where no term is against it."""
        wordings, uses = Wordings(reference(self.languages.source)), self.uses()
        listed = {text: wordings.best(label) for text in texts if (label := wordings.label(text, [Domain.INTERFACE]))}
        listed = {text: target for text, target in listed.items() if not (uses and _goes_against(uses, text, target))}
        return listed | {text: target for text, target in zip(texts, self.stored(texts), strict=True) if target}

    def drafts(self, plans: Sequence[Plan]) -> list[Segment]:
        if not plans:
            return []
        texts = list({plan.said(each): None for plan in plans for each in plan.pieces if each.way is Way.DRAFTED})
        drafts = self.translated([Segment(Key(0, at, 0), TaggedText(text)) for at, text in enumerate(texts)])
        drafted = {text: draft.target.text for text, draft in zip(texts, drafts, strict=True)}
        styling = self.styling()
        return [self._draft(plan, drafted, styling) for plan in plans]

    def glossed(self, draft: Segment, morphology: Morphology) -> Segment:
        """The engine's draft of a word alone, or the dictionary's in its place. Names and terms stay as they are."""
        from workbench.drafting.reference.glosses import gloss

        word = draft.source.text.rstrip(_AFTER_A_LABEL)
        # A word that is in the target's language already must not be turned round.
        is_foreign = has_arabic(word) != (self.languages.source == ARABIC)
        if not self._is_covered or is_foreign or names_in(word, self.languages.source):
            return draft
        better = gloss(morphology, word, draft.target.text)
        if not better or ((uses := self.uses()) and uses.of(word, draft.target.text)):
            return draft
        end = len(draft.source.text)
        pieces = (
            Piece(0, len(word), Way.LOOKED_UP, better),
            Piece(len(word), end, Way.COPIED, draft.source.text[len(word) :]),
        )
        target = joined(draft.source, pieces)
        return replace(draft, target=target, machine=target, origin=FROM_DICTIONARY)

    def _draft(self, plan: Plan, drafted: dict[str, str], styling: Styling) -> Segment:
        pieces: list[Piece] = []
        for piece in plan.pieces:
            said = plan.said(piece)
            text = drafted[said] if piece.way is Way.DRAFTED else piece.text
            # A model closes any input with a full stop, and opens it with a capital.
            if piece.way is Way.DRAFTED and said[-1].isalnum():
                text = text.removesuffix(".")
            if "".join(each.text for each in pieces).rstrip().endswith(_MID_SENTENCE) and _loses_its_capital(text):
                text = text[0].lower() + text[1:]
            pieces.append(replace(piece, text=text))
        target = joined(plan.source, pieces)
        # The client's style would strip a verse of its diacritics.
        if not plan.is_quoting:
            target = styling(plan.source.text, target)
        if plan.sign:
            target = TaggedText(with_access_key(target.text, plan.sign))
        new = replace(plan.segment.emptied(), target=target, machine=target)
        return replace(new, state=State.MACHINE, origin=plan.origin)


def is_a_word_alone(segment: Segment) -> bool:
    """Outside software and subtitles, whose words have senses of their own. Capitals may be an abbreviation."""
    word = bare(segment.source.text).rstrip(_AFTER_A_LABEL)
    is_word = word.isalpha() and len(word) > 2 and word[1:] == word[1:].lower()
    return is_word and segment.seconds is None and not segment.variant and string_format(segment) == UNSTATED


def _as_a_whole(text: str) -> list[Piece]:
    if not any(map(str.isalpha, text)):
        return [Piece(0, len(text), Way.COPIED, text)]
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    spaces = Piece(0, start, Way.COPIED, text[:start]), Piece(end, len(text), Way.COPIED, text[end:])
    return [spaces[0], Piece(start, end, Way.DRAFTED), spaces[1]]


def _loses_its_capital(text: str) -> bool:
    word = text.partition(" ")[0].partition("'")[0]
    return word.istitle() and word != "I" and is_function_word(word.lower(), ENGLISH)


def _goes_against(uses: Uses, source: str, target: str) -> bool:
    """Whether the client has a term for some of a label's words that its translation lacks, or forbids one in it."""
    return any(
        (use.allowed and not uses.places(use.allowed, target)) or uses.places(use.forbidden, target)
        for use in uses.of(source, target)
    )
