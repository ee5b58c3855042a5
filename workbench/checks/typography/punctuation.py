"""Punctuation marks: the right script's, well spaced, in pairs, and at the end where the source has one."""

from collections import Counter
from collections.abc import Iterator

import regex

from workbench.checks.finding import Finding, Span
from workbench.checks.pair import MASK, Pair
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import ARABIC_LETTER, has_arabic

_LATIN, _ARABIC = ",;?", "\N{ARABIC COMMA}\N{ARABIC SEMICOLON}\N{ARABIC QUESTION MARK}"
_IN_ARABIC, _IN_LATIN = str.maketrans(_LATIN, _ARABIC), str.maketrans(_ARABIC, _LATIN)
# A mark is Latin by right between Latin words, as in a cited title, and inside a number.
_LATIN_MARK = regex.compile(
    rf"[,;?](?:(?<={ARABIC_LETTER}\P{{L}}{{1,30}})(?!(?<=\d,)\d)"
    rf"|(?=\s\P{{L}}{{0,30}}{ARABIC_LETTER})|(?={ARABIC_LETTER})|(?<=\?)\W*$)",
    regex.V1,
)
_ARABIC_MARK = regex.compile(rf"[{_ARABIC}](?<!{ARABIC_LETTER}.)", regex.V1)
_REPEATED = regex.compile(rf"([,;:{_ARABIC[:2]}])\1+|(?<![.\u2026]\s?)(\.)\.(?!\s?[./\\])|[,\u060c](\.)(?![.\w])")
# An ellipsis may be spaced out.
_SPACE_BEFORE = regex.compile(rf"(?<=[^\s{MASK}]) +([,;?!{_ARABIC}]|[.:](?=\s|$)(?! \.)(?<!\. \. \.))")
_NO_SPACE_AFTER = regex.compile(
    rf"[{_ARABIC}](?=\p{{L}})|(?<=\p{{L}}{{2}})[,;](?=\p{{L}}{{2}})"
    rf"|(?<={ARABIC_LETTER}{{4}})[.!](?={ARABIC_LETTER}{{3}})",
    regex.V1,
)
_SPACES = regex.compile(r"(?<=\S) {2,}(?=\S)")
_CLOSERS = r"""[\s\p{Cf}\p{M}"'«»“”\u2018\u2019)\]\ufffc]*"""
_ENDING = regex.compile(rf"(?r)([.!?\u061f\u2026:]?){_CLOSERS}$")
_LAST_WORD = regex.compile(r"(?r)[\p{L}\p{M}\p{N}]+|\S")
_PAIRS = {"(": ")", "[": "]", "{": "}", "«": "»"}
_BRACKET = regex.compile(r"[][(){}«»]")
_LIST_ITEM = regex.compile(r"(?r)(?:^|\s)(?:\d{1,2}|\p{L}\u0640?|[:;]-?)$")
_QUOTE = regex.compile('(?<!\\d)"|"(?<=\\d")(?<="[^"]*")|[“”„]')
_SENTENCE_WORDS = 3


def marks(pair: Pair) -> Iterator[Finding]:
    target = pair.target
    if target.language == ARABIC and has_arabic(target.prose):
        for mark in _LATIN_MARK.finditer(target.prose):
            values = {"found": mark[0], "wanted": (wanted := mark[0].translate(_IN_ARABIC))}
            yield Finding("Arabic writes “{wanted}”, not “{found}”.", Span(*mark.span()), values, wanted)
    elif target.language == ENGLISH:
        for mark in _ARABIC_MARK.finditer(target.prose):
            values = {"found": mark[0], "wanted": (wanted := mark[0].translate(_IN_LATIN))}
            yield Finding("English writes “{wanted}”, not “{found}”.", Span(*mark.span()), values, wanted)
    for run in _REPEATED.finditer(target.prose):
        inside = Span(run.start() + 1, run.end() - 1)
        if run[0].translate(_IN_LATIN) not in pair.source.text and not target.touches_code(inside):
            yield Finding("There is a punctuation mark too many.", Span(*run.span()), fix=run[1] or run[2] or run[3])


def spacing(pair: Pair) -> Iterator[Finding]:
    target, source = pair.target, pair.source.text
    findings = [
        Finding("No space goes before “{mark}”.", Span(*gap.span()), {"mark": gap[1]}, gap[1])
        for gap in (_SPACE_BEFORE.finditer(target.prose) if target.language in (ARABIC, ENGLISH) else ())
    ]
    findings += [
        Finding("A space goes after “{mark}”.", Span(*mark.span()), {"mark": mark[0]}, mark[0] + " ")
        for mark in _NO_SPACE_AFTER.finditer(target.prose)
        if mark[0] not in _LATIN or not _NO_SPACE_AFTER.search(source)
    ]
    findings += [
        Finding("There is more than one space.", Span(*spaces.span()), fix=" ")
        for spaces in (_SPACES.finditer(target.prose) if "  " not in source else ())
    ]
    return (finding for finding in findings if not target.touches_code(finding))


def ending(pair: Pair) -> Iterator[Finding]:
    source, target = pair.source, pair.target
    theirs, ours = _ENDING.search(source.prose), _ENDING.search(target.prose)
    if not theirs or not ours or not theirs[1] or not ours.start():
        return
    wanted = theirs[1].translate(_IN_ARABIC if target.language == ARABIC else _IN_LATIN)
    asks, asked = (mark.translate(_IN_LATIN) == "?" for mark in (ours[1], theirs[1]))
    values = {"mark": wanted}
    if not ours[1] and (asked or len(source.text.split()) >= _SENTENCE_WORDS) and not _ends_in_abbreviation(pair):
        end = len(target.text.rstrip())
        last = _LAST_WORD.search(target.text, 0, end)
        assert last
        is_plain = theirs.end(1) == len(source.text.rstrip()) and last[0] not in _LATIN + _ARABIC
        fix = last[0] + wanted if is_plain else None
        yield Finding("The source ends with “{mark}”, and the target does not.", Span(*last.span()), values, fix)
    elif ours[1] and asked and "?" not in target.text.translate(_IN_LATIN):
        yield Finding("The source is a question, and the target is not.", Span(*ours.span(1)), fix=wanted)
    elif asks and theirs[1] == "." and "?" not in source.text.translate(_IN_LATIN):
        yield Finding("The target is a question, and the source is not.", Span(*ours.span(1)))


def _ends_in_abbreviation(pair: Pair) -> bool:
    return regex.search(r"(?r)(?:\.\p{L}|\b(?:etc|Inc|Ltd|Co|No))\.$", pair.source.text) is not None


def brackets(pair: Pair) -> Iterator[Finding]:
    """A segment may be only part of what a bracket encloses, so the source's own strays are allowed."""
    allowed = Counter(mark for mark, _ in _unpaired(pair.source.prose))
    for mark, at in _unpaired(pair.target.prose):
        allowed[mark] -= 1
        if allowed[mark] < 0:
            yield Finding("“{mark}” has no partner.", Span(at, at + 1), {"mark": pair.target.text[at]})


def _unpaired(text: str) -> list[tuple[str, int]]:
    """Every quotation mark counts as the plain one."""
    opened: dict[str, list[int]] = {closer: [] for closer in _PAIRS.values()}
    strays = []
    for found in _BRACKET.finditer(text):
        mark, at = found[0], found.start()
        if mark in _PAIRS:
            opened[_PAIRS[mark]].append(at)
        elif opened[mark]:
            opened[mark].pop()
        elif mark != ")" or not _LIST_ITEM.search(text, max(0, at - 4), at):
            strays.append(at)
    quotes = [found.start() for found in _QUOTE.finditer(text)]
    strays += [at for places in opened.values() for at in places] + quotes[-1:] * (len(quotes) % 2)
    return [('"' if text[at] in "«»“”„" else text[at], at) for at in sorted(strays)]
