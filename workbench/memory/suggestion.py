"""A stored unit as it is offered for a segment: with the segment's facts and codes, and what to look at twice."""

from collections import Counter
from dataclasses import replace

import regex
from rapidfuzz.distance import Levenshtein

from workbench.language.stems import is_negation, searchable
from workbench.memory.match import EXACT, Match, Spans
from workbench.memory.units import Unit, trimmed
from workbench.text.codes import carry_codes
from workbench.text.list_labels import relabelling
from workbench.text.tagged import TaggedText
from workbench.text.words import Token, word_texts, words

_SIGN = regex.compile(r"[\p{Sc}%\u066a]|[-\u2212](?=\d)")


def offered(unit: Unit, segment: TaggedText, score: int, memory: str) -> Match:
    suggestion = carry_codes(unit.source, unit.target, segment) if unit.target.codes else unit.target
    alerts: tuple[Spans, Spans, Spans] = (), (), ()
    if score < EXACT:
        suggestion, added, dropped, carried = _with_label_and_facts(unit, segment.text, suggestion)
        ours, theirs = _negations(segment.text), _negations(unit.source.text)
        if len(ours) != len(theirs):
            added, dropped = added + _unshared(ours, theirs), dropped + _unshared(theirs, ours)
        alerts = tuple(sorted(added)), tuple(sorted(dropped)), carried
    # White space round a string, as in a PO file, is the segment's own.
    if (core := trimmed(segment).text) != segment.text:
        lead, _, tail = segment.text.partition(core)
        suggestion = TaggedText.of([lead, suggestion, tail])
        alerts = alerts[0], alerts[1], tuple((start + len(lead), end + len(lead)) for start, end in alerts[2])
    return Match(score, unit.source, unit.target, suggestion, memory, unit.date, unit.author, unit.origin, *alerts)


def _with_label_and_facts(unit: Unit, segment: str, target: TaggedText) -> tuple[TaggedText, Spans, Spans, Spans]:
    ours, theirs, label = relabelling(segment, unit.source.text, target.text) or (0, 0, "")
    if ours or label:
        unit, target = replace(unit, source=unit.source.replace(0, ours, label)), target.replace(0, theirs, label)
    target, added, dropped, carried = _with_facts(unit, segment, target)
    shift = ours - len(label)
    return target, added, tuple((start + shift, end + shift) for start, end in dropped), carried


def _with_facts(unit: Unit, segment: str, target: TaggedText) -> tuple[TaggedText, Spans, Spans, Spans]:
    """The target with the segment's facts, and the places of what differs in the segment, the source and the target."""
    from workbench.facts.comparing import compared
    from workbench.facts.reading import may_state_a_fact
    from workbench.facts.restating import changed_facts

    # Reading both sentences takes longer than the search, and most differ in no word that could be part of a fact.
    ours, theirs = word_texts(segment), word_texts(unit.source.text)
    steps = Levenshtein.editops(ours, theirs)
    differing = {ours[edit.src_pos] for edit in steps if edit.tag != "insert"}
    differing |= {theirs[edit.dest_pos] for edit in steps if edit.tag != "delete"}
    has_other_signs = _SIGN.findall(segment) != _SIGN.findall(unit.source.text)
    if not has_other_signs and not any(may_state_a_fact(word, unit.languages.source) for word in differing):
        return target, (), (), ()
    changes = changed_facts(segment, unit.source.text, target.text, unit.languages)
    added = tuple((now.start, now.end) for now, _, _ in changes if now)
    dropped = tuple((was.start, was.end) for _, was, _ in changes if was)
    edits = [edit for _, _, edit in changes if edit]
    if gone := [was for _, was, edit in changes if was and not edit]:
        # What is left over from the stored source stays, to be marked.
        left = (found for was, found in compared(unit.source.text, target.text, unit.languages).kept if was in gone)
        edits += [(found.start, found.end, target.text[found.start : found.end]) for found in left]
    spans, shift, done = [], 0, 0
    for start, end, text in sorted(edits):
        if start >= done:
            if text != target.text[start + shift : end + shift]:
                target = target.replace(start + shift, end + shift, text)
            spans.append((start + shift, start + shift + len(text)))
            shift, done = shift + len(text) - (end - start), end
    return target, added, dropped, tuple(spans)


def _negations(text: str) -> list[Token]:
    return [token for token in words(text) if is_negation(searchable(token.text))]


def _unshared(ours: list[Token], theirs: list[Token]) -> Spans:
    available = Counter(searchable(token.text) for token in theirs)
    unshared = []
    for token in ours:
        available[searchable(token.text)] -= 1
        if available[searchable(token.text)] < 0:
            unshared.append((token.start, token.end))
    return tuple(unshared)
