"""Placeholders of every style: all there, in any order that the program allows."""

from itertools import count

import regex

from workbench.checks.fidelity.copies import Copy, copy_in, markup_differences
from workbench.checks.finding import Finding, Span
from workbench.checks.markup import arguments
from workbench.checks.pair import Pair, Side
from workbench.text.markup.mark import MarkKind
from workbench.text.markup.placeholders import is_numeric
from workbench.text.markup.string_format import PLAIN
from workbench.text.script import fold

# Other ways to write the same one: `{{ a }}`, `{n, number}`, `${a}`, `%-d`.
_IMMATERIAL = regex.compile(r"\s|(?<=^\{\s*\w+\s*),\s*number[^}]*|(?<=^\$)\{|(?<=^\$\{\w+)\}|(?<=^%)[-_0](?=\w$)")
_PERCENT = regex.compile("[%\N{ARABIC PERCENT SIGN}]|per ?cent|\u0627\u0644\u0645\u0627?\u0621\u0647")
_IN_TURN = ("{}", "{:", "{!")
_LOOKS_LIKE_PROSE = regex.compile(r"%[0-9]+|:.*|\$[A-Z]+")


def placeholders(pair: Pair) -> list[Finding]:
    source, target = pair.source, pair.target
    if not source.text:
        return []
    findings = _edges(pair) if pair.stated.keeps_edges else []
    if not (source.marks or target.marks or pair.stated.name):
        return findings
    if stated := arguments.printf_format(pair):
        findings += arguments.faults(pair, stated)
        if "%%" in source.text and not findings and not _PERCENT.search(fold(target.prose)):
            findings.append(Finding("{wanted} is missing.", values={"wanted": "%%"}, offers=("%%",)))
    findings += _named(pair, skips_percent=bool(stated) or pair.stated.name == PLAIN) + _date_pattern(pair)
    return findings or (_stray_braces(target) if pair.stated.name.endswith("brace") else [])


def _named(pair: Pair, *, skips_percent: bool) -> list[Finding]:
    wanted, given, found = (_copies(side, skips_percent) for side in (pair.source, pair.plural, pair.target))
    if not pair.may_say_the_count:
        wanted += [each._replace(span=Span(0, 0)) for each in given]
    had, allowed = {each.identity for each in found}, {each.identity for each in [*wanted, *given]}
    lost = list({each.identity: each for each in reversed(wanted) if each.identity not in had}.values())[::-1]
    # What looks like a placeholder between spaces may not against a word or in a tag, and the other way round.
    lost = [each for each in lost if each.text == "{}" or not _stands_in(each.text, pair.target.text)]
    added = [each for each in found if each.identity not in allowed]
    added = [each for each in added if each.text == "{}" or not _stands_in(each.text, pair.source.text)]
    styles = {each.text[0] for each in wanted}
    added = [each for each in added if lost or each.text[0] in styles or not _LOOKS_LIKE_PROSE.fullmatch(each.text)]
    if not any(each.text.startswith(_IN_TURN) for each in wanted):
        added += [each for each in found if each.text.startswith(_IN_TURN) and each not in added]
    # Qt fills its arguments in by their rank, so that none can be left out.
    if pair.may_say_the_count and not (added or pair.stated.name == "qt" or arguments.has_remains(pair.target)):
        counts = [each for each in wanted if each.text == pair.count or (not pair.count and is_numeric(each.text))]
        lost = [each for each in lost if each not in (counts or (() if pair.count else lost[-1:]))]
    return markup_differences(lost, added, pair.target, arguments.REMAINS) if lost or added else []


def _copies(side: Side, skips_percent: bool) -> list[Copy]:
    copies, numbers = [], count()
    for mark in side.marks:
        text = side.text[mark.start : mark.end]
        is_printf = text[0] == "%" and text[1:2] != "{"
        if mark.kind is MarkKind.PLACEHOLDER and not (skips_percent and is_printf):
            identity = _IMMATERIAL.sub("", text.lower() if text[0] == ":" else text)
            if identity.startswith(_IN_TURN):
                identity = f"{{{next(numbers)}{identity[1:]}"
            copies.append(copy_in(side, mark.start, mark.end, identity))
    return copies


def _stands_in(placeholder: str, text: str) -> bool:
    whole = rf"(?<![{{%]){regex.escape(placeholder)}(?!(?<=\w)[A-Za-z0-9_%]|\}})"
    return regex.search(whole, text) is not None


def _date_pattern(pair: Pair) -> list[Finding]:
    """A pattern may be reordered, or put into words as a hint. It may not be partly translated or change its case."""
    source, target = pair.source, pair.target
    if [(mark.kind, mark.end - mark.start) for mark in source.marks] != [(MarkKind.DATE_PATTERN, len(source.text))]:
        return []
    wanted, found = (set(regex.findall(r"[A-Za-z]", side.text)) for side in (source, target))
    is_recased = any(letter.swapcase() in found - wanted for letter in wanted - found - set("hHaA"))
    is_half_translated = found and wanted - found and regex.search(r"(?=\p{L})\p{Arabic}", target.text)
    if not (is_recased or is_half_translated):
        return []
    values = {"found": target.text, "wanted": source.text}
    return [Finding("{found} should be {wanted}.", Span(0, len(target.text)), values, source.text)]


def _stray_braces(target: Side) -> list[Finding]:
    strays = (found for found in regex.finditer(r"\{\{|\}\}|[{}]", target.prose) if len(found[0]) == 1)
    return [Finding("{found} is not in the source.", Span(*each.span()), {"found": each[0]}) for each in strays]


def _edges(pair: Pair) -> list[Finding]:
    source, target = pair.source.text, pair.target.text
    findings = []
    for at, own in ((0, 0), (-1, len(target) - 1)):
        if (source[at] == "\n") != (target[at] == "\n"):
            fix = "" if target[at] == "\n" else target[at] + "\n" if at else "\n" + target[at]
            findings.append(
                Finding("Source and target must have a line break here alike.", Span(own, own + 1), fix=fix)
            )
    return findings
