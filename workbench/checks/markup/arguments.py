"""The arguments of a printf string, judged as the program will read them, and as `msgfmt -c` does."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence

import regex

from workbench.checks.fidelity.copies import Copy, copy_in, markup_differences
from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair, Side
from workbench.text.markup.placeholders import is_numeric
from workbench.text.markup.printf import Directive, directives, numbered, unnumbered
from workbench.text.markup.string_format import StringFormat

REMAINS = regex.compile(
    r"(?<!\d ?)[%\u066a] ?(?:\d\$ ?)?[a-zA-Z](?![A-Za-z])|\{\{?[^{}]{1,30}\}?\}|\b[sd] ?[%\u066a]"
    r"|[%\u066a] ?\([^()]{1,30}\)[a-z]?|%\w+%?|\$?\{\w+|\u066a\d|(?<!\S):\w+"
)
"""What an engine or a keyboard makes of a placeholder: an Arabic percent sign or name, or a space inside it."""


def has_remains(target: Side) -> bool:
    return REMAINS.search(target.prose) is not None


def printf_format(pair: Pair) -> StringFormat | None:
    """The format in which the source is a sound printf string, if there is one."""
    text = pair.plural.text
    stated = pair.stated if pair.stated.name else StringFormat("c")
    if not stated.is_printf:
        return None
    strict = directives(text, stated)
    is_likely = pair.stated.name or ((strict or "%%" in text) and strict == directives(text, pair.stated))
    is_named = not pair.stated.name and regex.search(r"%[A-Za-z_]\w+%(?![%a-z(])", text)
    return stated if is_likely and not is_named and all(each.type for each in strict) else None


def faults(pair: Pair, stated: StringFormat) -> list[Finding]:
    target = pair.target
    own, given, found = (directives(side.text, stated) for side in (pair.source, pair.plural, target))
    has_spaces = any(" " in _text(pair.plural, each) for each in given)
    # A space is a flag, so that `50% sure` asks for a string.
    strays = [each for each in found if not each.type or (" " in _text(target, each) and not has_spaces)]
    found = [each for each in found if each not in strays]
    places = [each for each in found if isinstance(each.argument, int)]
    if any(not each.is_sequential for each in places) and not stated.can_number:
        span = Span(places[0].start, places[-1].end)
        return [Finding("This format cannot number its arguments. Keep the source's order.", span)]
    is_mixed = len({each.is_sequential for each in places}) > 1
    is_wrong = is_mixed or not all(_is_given(each, given) for each in places)
    if is_wrong and (mend := _numbering(target, places, given)):
        if not stated.can_number:
            return [Finding("This format cannot number its arguments. Keep the source's order.", mend[0])]
        return [Finding("The arguments are not in the source's order, so each needs its number.", mend[0], fix=mend[1])]
    lost, added = _unshared(pair, own, given, found, stated)
    if is_mixed and not (lost or added):
        added = [copy_in(target, each.start, each.end) for each in places if each.is_sequential]
    findings = markup_differences(lost, added, target, REMAINS) if lost or added else []
    findings += [
        Finding("A percent sign is written %% in this string.", Span(each.start, each.start + 1), fix="%%")
        for each in strays
        if not any(finding.start <= each.start < finding.end for finding in findings)
    ]
    return findings


def _unshared(
    pair: Pair, own: list[Directive], given: list[Directive], found: list[Directive], stated: StringFormat
) -> tuple[list[Copy], list[Copy]]:
    """What the target lacks, and what the program will not give it."""
    are_in_turn = all(each.is_sequential for each in [*given, *found])
    by_type = are_in_turn and len(found) != len(given) and not all(_is_given(each, given) for each in found)

    def key(each: Directive) -> object:
        return each.type if by_type else (each.argument, each.type)

    added = _beyond(found, given, key, by_type)
    lost, side = _beyond(given, found, key, by_type), pair.plural
    if pair.may_say_the_count and not (added or by_type or has_remains(pair.target)):
        is_singular = pair.source.text != pair.plural.text
        wanted = [each for each in lost if not is_singular or _is_given(each, own) or each.is_sequential]
        counts = [each for each in wanted if is_numeric(_text(side, each))] or wanted
        # Numbers cannot skip an argument, and Python insists that a tuple is used up.
        last = max((each.argument for each in found if isinstance(each.argument, int)), default=0)
        needed = [each for each in lost if isinstance(each.argument, int) and each.argument < last]
        needed += [each for each in lost if each.is_sequential and stated.name == "python" and own]
        # "Nothing was changed" names nothing, and a singular needs no more than its own source has.
        is_enough = (pair.variant.endswith("zero") and not found) or (is_singular and len(own) <= len(found))
        spare = [each.argument for each in (lost if is_enough else counts[-1:])]
        lost = [each for each in lost if each in needed or (each in wanted and each.argument not in spare)]
    is_own = side.text == pair.source.text
    copies = [Copy(each, _text(side, each), Span(each.start, each.end) if is_own else Span(0, 0)) for each in lost]
    return copies, [copy_in(pair.target, each.start, each.end) for each in added]


def _beyond(
    these: list[Directive], those: list[Directive], key: Callable[[Directive], object], are_counted: bool
) -> list[Directive]:
    available = Counter(map(key, those))
    beyond = []
    for each in these:
        if not available[key(each)]:
            beyond.append(each)
        available[key(each)] = available[key(each)] - bool(available[key(each)]) if are_counted else 1
    return beyond


def _is_given(directive: Directive, given: Sequence[Directive]) -> bool:
    return any((each.argument, each.type) == (directive.argument, directive.type) for each in given)


def _numbering(target: Side, found: list[Directive], given: list[Directive]) -> tuple[Span, str] | None:
    """The stretch that holds the directives, with the number of an argument of its type on each."""
    numbers: defaultdict[str, deque[int | str]] = defaultdict(deque)
    for each in given:
        numbers[each.type].append(each.argument)
    if sorted(each.type for each in found) != sorted(each.type for each in given) or len(found) < 2:
        return None
    if len({each.start for each in found}) < len(found) or not all(isinstance(each.argument, int) for each in given):
        return None
    span = Span(found[0].start, found[-1].end)
    stretch = unnumbered(target.text[span.start : span.end])
    plain = [each for each in directives(stretch, StringFormat("c")) if each.type]
    if len(plain) != len(found):
        return None
    return span, numbered(stretch, plain, [numbers[each.type].popleft() for each in found])


def _text(side: Side, directive: Directive) -> str:
    return side.text[directive.start : directive.end]
