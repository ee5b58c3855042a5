"""A stored unit as it is offered for a segment: with the segment's numbers and codes, and what to look at twice."""

from collections import Counter, defaultdict
from collections.abc import Callable

from workbench.language.stems import is_negation, searchable
from workbench.memory.match import EXACT, Match, Spans
from workbench.memory.units import Unit, trimmed
from workbench.text.codes import carry_codes
from workbench.text.script import western_digits
from workbench.text.tagged import TaggedText
from workbench.text.words import Token, words

_ONE_SEPARATOR = str.maketrans("\N{ARABIC DECIMAL SEPARATOR}\N{ARABIC THOUSANDS SEPARATOR}", ".,")


def offered(unit: Unit, segment: TaggedText, score: int, memory: str) -> Match:
    suggestion = carry_codes(unit.source, unit.target, segment) if unit.target.codes else unit.target
    # White space round a string, as in a PO file, is the segment's own.
    if (core := trimmed(segment).text) != segment.text:
        lead, _, tail = segment.text.partition(core)
        suggestion = TaggedText.of([lead, suggestion, tail])
    alerts: tuple[Spans, Spans, Spans] = (), (), ()
    if score < EXACT:
        ours, theirs = words(segment.text), words(unit.source.text)
        added, dropped = _unshared(ours, theirs, _number), _unshared(theirs, ours, _number)
        suggestion, carried = _with_numbers(suggestion, theirs, dropped, added)
        our_negations, their_negations = _negations(ours), _negations(theirs)
        if len(our_negations) != len(their_negations):
            added += _unshared(our_negations, their_negations, searchable)
            dropped += _unshared(their_negations, our_negations, searchable)
        alerts = _spans(added), _spans(dropped), carried
    return Match(score, unit.source, unit.target, suggestion, memory, unit.date, unit.author, unit.origin, *alerts)


def _number(word: str) -> str:
    """A number's digits and separators in one style; empty for any other word."""
    return western_digits(word).translate(_ONE_SEPARATOR) if word[0].isdecimal() else ""


def _digits(word: str) -> str:
    """What a number keeps in translation, where `1,500` may become `1500`."""
    return _number(word).replace(",", "").replace(".", "")


def _negations(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if is_negation(searchable(token.text))]


def _unshared(ours: list[Token], theirs: list[Token], key: Callable[[str], str]) -> list[Token]:
    """Our tokens with a key that theirs lack: place by place if both have as many, since `3 of 5` is not `5 of 3`."""
    ours, keys = [token for token in ours if key(token.text)], [found for token in theirs if (found := key(token.text))]
    if len(ours) == len(keys):
        return [token for token, theirs_here in zip(ours, keys, strict=True) if key(token.text) != theirs_here]
    available = Counter(keys)
    unshared = []
    for token in ours:
        available[key(token.text)] -= 1
        if available[key(token.text)] < 0:
            unshared.append(token)
    return unshared


def _with_numbers(
    target: TaggedText, source: list[Token], old: list[Token], new: list[Token]
) -> tuple[TaggedText, Spans]:
    """The target with its source's old numbers replaced by the new, where they pair off, and the places to check."""
    successors = dict(zip(old, new if len(old) == len(new) else old, strict=True))
    waiting: defaultdict[str, list[Token]] = defaultdict(list)
    for token in source:
        waiting[_digits(token.text)].append(token)
    spans, shift = [], 0
    for token in words(target.text):
        digits = _digits(token.text)
        if digits and waiting[digits] and (successor := successors.get(waiting[digits].pop(0))):
            number = _styled(_number(successor.text), like=token.text)
            target = target.replace(token.start + shift, token.end + shift, number)
            spans.append((token.start + shift, token.start + shift + len(number)))
            shift += len(number) - len(token.text)
    return target, tuple(spans)


def _styled(number: str, like: str) -> str:
    zero = ord(like[0]) - int(like[0])
    if zero == ord("0"):
        return number
    separators = {western: arabic for arabic, western in _ONE_SEPARATOR.items() if chr(western) not in like}
    return number.translate({ord("0") + digit: zero + digit for digit in range(10)} | separators)


def _spans(tokens: list[Token]) -> Spans:
    return tuple(sorted((token.start, token.end) for token in tokens))
