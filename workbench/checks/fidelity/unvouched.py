"""Words that carry a fact, of which a machine's draft shows no translation that anything vouches for.

The other rules each prove one kind of fault. A weak model can spoil anything, so here the draft has to prove itself.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import takewhile

import regex

from workbench.checks.context import CheckContext
from workbench.checks.fidelity.counterparts import Counterparts, meanings
from workbench.checks.fidelity.terms import uses_of
from workbench.checks.finding import Finding, Kind, Span
from workbench.checks.pair import Pair, Side
from workbench.checks.vocabulary import either, listed
from workbench.facts.bounds import bounds_in
from workbench.facts.brands import lost_brands
from workbench.facts.fact import Date, Fact, Firmness, Quantity, Time, UnitName
from workbench.facts.legal import acts
from workbench.facts.names.comparing import renderings
from workbench.facts.names.places import is_a_toss_up
from workbench.facts.names.reading import names_in
from workbench.facts.reading import facts_in
from workbench.facts.units import TIME
from workbench.language import usage
from workbench.language.clitics import ARTICLE
from workbench.language.english_stems import bases
from workbench.language.letters import letters_of
from workbench.text.languages import ENGLISH
from workbench.text.script import has_arabic
from workbench.text.spans import Place, overlap, overlaps_any
from workbench.text.words import Token

RULE = "unvouched"
_RARE = 20
"""An Arabic lemma is rare if the corpus has it fewer times."""
_REACH = 3
"""So many words may stand between a number and the one that governs it: "short by more than 5"."""
_OPENING = r"(?:^|[.?!:|\n])\P{L}*"
_DEFINED_TERM = rf"\b(?i:{either('en determiner')}) \P{{L}}?(?:\p{{Lu}}\p{{L}}+ )*|“(?:\p{{L}}+ )+"
_NO_NAME_FOLLOWS = regex.compile(rf"(?r)(?:{_OPENING}|{_DEFINED_TERM})\Z")


def unvouched(pair: Pair) -> Iterator[Finding]:
    """A finding for each doubtful word. `with_one_warning` merges them."""
    if pair.draft is None or not pair.is_bilingual:
        return
    counterparts = Counterparts(pair)
    if not _is_still_the_draft(pair, Side(pair.draft, pair.target.language), counterparts):
        return
    words = list(_doubtful(pair, counterparts))
    settled = [*_settled(pair), *counterparts.listed_wordings()] if words else []
    names = names_in(pair.source.text, pair.source.language)
    guessed = [Token(name.text, name.start, name.end) for name in names if is_a_toss_up(name)]
    for word in guessed + [each for each in words if not overlaps_any(each, settled)]:
        where = Span(word.start, word.end)
        yield Finding("Check how “{words}” was translated.", values={"words": word.text}, in_source=where)


def with_one_warning(findings: Sequence[Finding]) -> list[Finding]:
    """A segment's findings, with one warning for all the doubtful words to which no other finding points."""
    others = [each for each in findings if each.rule != RULE]
    telling = [each for each in others if each.kind in (Kind.FACT, Kind.FIDELITY)]
    own = [each for each in findings if each.rule == RULE and not any(_points_to(other, each) for other in telling)]
    words = dict.fromkeys(str(each.values["words"]) for each in own)
    return others + [replace(first, values={"words": " … ".join(words)}) for first in own[:1]]


def _points_to(other: Finding, own: Finding) -> bool:
    if other.in_source and own.in_source:
        return overlap(other.in_source, own.in_source)
    return any(str(own.values["words"]) in str(value) for value in other.values.values())


def _is_still_the_draft(pair: Pair, draft: Side, counterparts: Counterparts) -> bool:
    """A word that the translator typed needs nobody to vouch for it, and may be the one that was wanted."""
    typed = set(pair.target.letters) - set(draft.letters)
    return 4 * len(typed) < len(pair.target.letters) and typed.isdisjoint(counterparts.spare)


def _doubtful(pair: Pair, counterparts: Counterparts) -> Iterator[Token]:
    source = pair.source
    facts = facts_in(source.text, source.language)
    units = [fact for fact in facts if isinstance(fact, UnitName) and fact.units[0].dimension != TIME]
    numbers = [fact for fact in facts if isinstance(fact, Quantity | Date | Time) and fact.firmness is Firmness.FIRM]
    beside = {word for number in numbers for word in _beside(number, pair)}
    # A long segment repeats its words, and each asking reads the whole target and the memory.
    is_glossed, may_translate = cache(counterparts.is_glossed), cache(counterparts.may_translate)
    for word in counterparts.unmatched:
        if unit := next((each for each in units if overlap(word, each)), None):
            is_doubtful = not _has_unit(pair.target, unit) and not is_glossed(word.text)
        elif any(fact.firmness and overlap(word, fact) for fact in facts):
            continue
        else:
            has_fact = word in beside or _is_a_name(word, source) or pair.context.ask(_is_rare, word.text)
            is_doubtful = (has_fact or _is_made_a_name(word, pair, counterparts)) and not may_translate(word.text)
        if is_doubtful:
            yield word


def _beside(number: Fact, pair: Pair) -> list[Token]:
    """What governs or labels a number, and what it counts if that is no unit."""
    before = [word for word in pair.source.tokens if word.end <= number.start][-_REACH - 1 :]
    if len(before) > 1 and before[-1].text == "." and before[-2].text.istitle():
        before.pop()  # That of an abbreviation
    after = [word for word in pair.source.tokens if word.start >= number.end][:2]
    counts = isinstance(number, Quantity) and not number.unit
    return _nearest(before[::-1], pair) + _nearest(after * counts, pair)


def _nearest(outwards: Sequence[Token], pair: Pair) -> list[Token]:
    """The first content word, or all of a name. The "sum" of "a sum of 5 dinars" says nothing that 5 dinars do not."""
    words = takewhile(lambda word: word.text[0].isalpha(), outwards)
    senses = ((word, pair.context.ask(meanings, word.text)) for word in words)
    content = [word for word, own in senses if own and listed("measure").isdisjoint(own)]
    return list(takewhile(lambda word: word.text.istitle(), content)) or content[:1]


def _is_rare(context: CheckContext, word: str) -> bool:
    """Whether it is a name, or a word that an engine has hardly met. An abbreviation has no gloss to go by."""
    if not has_arabic(word):
        is_used = any(each in usage.counts("english") for each in (word.lower(), *bases(word.lower())))
        return not is_used and len(word) > 3 and not word.isupper()
    best = context.morphology.readings(word)[0]
    lemma = letters_of(best.lex)
    times = sum(map(usage.count, {lemma, ARTICLE + lemma, letters_of(word)}))
    return best.is_guess or best.pos == "noun_prop" or (best.pos != "verb" and times < _RARE)


def _is_a_name(word: Token, source: Side) -> bool:
    """Capitals tell nothing at the start of a sentence, or in a heading. After "the" they mark a defined term."""
    if source.language != ENGLISH or not word.text.istitle():
        return False
    has_lower = any(each.text.islower() for each in source.tokens)
    return has_lower and not _NO_NAME_FOLLOWS.match(source.text, 0, word.start)


def _is_made_a_name(word: Token, pair: Pair, counterparts: Counterparts) -> bool:
    """Whether an engine took the capital that opens a sentence for a name's, and coined a word."""
    if word != pair.source.tokens[0] or not word.text.istitle():
        return False
    return any(has_arabic(each) and pair.context.morphology.readings(each)[0].is_guess for each in counterparts.spare)


def _has_unit(side: Side, unit: UnitName) -> bool:
    facts = facts_in(side.text, side.language)
    names = (name for fact in facts for name in ((fact.unit, fact.per) if isinstance(fact, Quantity) else (fact,)))
    return any(isinstance(name, UnitName) and set(name.units) & set(unit.units) for name in names)


def _settled(pair: Pair) -> list[Place]:
    """The names, brands, limits, terms and acts of a court, whose own rules know what they should be."""
    source = pair.source.text
    names = (each.name for each in renderings(source, pair.target.text, pair.languages))
    terms = (use for use in uses_of(pair) if use.allowed)
    brands, bounds = lost_brands(source, "", pair.languages), bounds_in(pair.source.prose, pair.source.language)
    done = (act for act in acts(source) if act.is_in(pair.target.text))
    return [*(name for name in names if not name.may_be_translated), *brands, *bounds, *terms, *done]
