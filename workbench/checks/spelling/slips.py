"""Slips that need no dictionary: look-alike letters, a detached waw, a stray kashida and a doubled word."""

from collections.abc import Iterator
from itertools import pairwise

import regex

from workbench.checks.context import CheckContext
from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair
from workbench.checks.spelling.neighbours import is_in_lexicon
from workbench.checks.vocabulary import listed
from workbench.language.letters import ALEF_MAKSURA, KAF, TA_MARBUTA, WAW, YA
from workbench.language.usage import count
from workbench.text.script import ARABIC_LETTER, KASHIDA, bare, letters_for_presentation_forms

_PERSIAN_YA = "\N{ARABIC LETTER FARSI YEH}"
_LOOK_ALIKES = str.maketrans(
    {
        "\N{ARABIC LETTER KEHEH}": KAF,
        _PERSIAN_YA: YA,
        "\N{ARABIC LETTER HEH GOAL}": "\N{ARABIC LETTER HEH}",
        "\N{ARABIC LETTER HEH DOACHASHMEE}": "\N{ARABIC LETTER HEH}",
        "\N{ARABIC LETTER AE}": "\N{ARABIC LETTER HEH}",
        "\N{ARABIC LETTER TEH MARBUTA GOAL}": TA_MARBUTA,
    }
)
_FOREIGN = regex.compile(f"[{''.join(map(chr, _LOOK_ALIKES))}\ufb50-\ufefc]")
# Before a Latin word, a number or a quotation mark, many writers leave the space on purpose.
_DETACHED = regex.compile(rf"(?<![^\s(«\"\u060c]){WAW}\u064e? +(?={ARABIC_LETTER}{{2}})", regex.V1)


def look_alikes(pair: Pair) -> Iterator[Finding]:
    for token in pair.target.tokens if _FOREIGN.search(pair.target.prose) else ():
        letters = letters_for_presentation_forms(token.text)
        fix = letters.translate(_LOOK_ALIKES)
        if fix == token.text or token.text in pair.source.text:
            continue
        if letters.endswith(_PERSIAN_YA):
            fix = _likelier(pair.context, fix, fix[:-1] + ALEF_MAKSURA)
        yield Finding(
            "“{word}” holds Persian letters or shaped glyphs, which a search will miss.",
            token,
            {"word": token.text},
            fix,
        )


def _likelier(context: CheckContext, *words: str) -> str:
    """The Persian ya has no dots at the end of a word, so it may stand for either Arabic letter."""
    return max(words, key=lambda word: (is_in_lexicon(context, bare(word)), count(bare(word))))


def detached_waw(pair: Pair) -> Iterator[Finding]:
    for found in _DETACHED.finditer(pair.target.prose):
        if not pair.target.touches_code(span := Span(found.start() + 1, found.end())):
            place = Span(found.start(), span.end)
            yield Finding("The conjunction waw is joined to the next word.", place, fix=found[0].rstrip())


def stray_kashida(pair: Pair) -> Iterator[Finding]:
    """One kashida after a clitic or an abbreviation is needed: it shows that the word goes on, or was cut short."""
    target = pair.target
    for token in target.tokens if KASHIDA in target.prose else ():
        if KASHIDA in token.text and (letters := bare(token.text)):
            is_inside = KASHIDA in token.text.rstrip(KASHIDA)
            # A kashida may be the seat of a dagger alif or a hamza.
            is_seat = regex.search(f"{KASHIDA}[\u0670\u0654]", token.text)
            if not is_seat and (is_inside or letters not in listed("needs kashida", joined=True)):
                yield Finding(
                    "“{word}” holds a stray kashida.", token, {"word": token.text}, token.text.replace(KASHIDA, "")
                )


def doubled_words(pair: Pair) -> Iterator[Finding]:
    target = pair.target
    for at, (first, second) in enumerate(pairwise(target.letters)):
        if len(first) < 2 or first.lower() != second.lower() or not first.isalpha():
            continue
        if first.lower() in listed("repeatable") or first in listed("latin letter"):
            continue
        # "Who of" is one spelling twice.
        if first in listed("who") and not listed("english who").isdisjoint(pair.source.forms):
            continue
        # The insurer and the insured are one spelling twice.
        if first in listed("passive party") and not listed("for him").isdisjoint(target.letters[at + 2 : at + 3]):
            continue
        one, other = target.tokens[at : at + 2]
        gap = Span(one.end, other.start)
        # Different vowels make different words, and two capitals a name such as Bora Bora.
        is_meant = one.text.lower() != other.text.lower() or second[0].isupper() or _source_doubles(pair)
        if not is_meant and target.text[gap.start : gap.end] == " " and not target.touches_code(gap):
            yield Finding("“{word}” is written twice.", Span(one.start, other.end), {"word": one.text}, one.text)


def _source_doubles(pair: Pair) -> bool:
    """As it does in "very very", and in "verse by verse"."""
    words = [form for form in pair.source.forms if form.isalpha() and form != "by"]
    return any(first == second for first, second in pairwise(words))
