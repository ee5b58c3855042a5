"""One month's name as the stand-in for a quarter of a year, or for a list of months."""

import re
from collections.abc import Iterator

import regex

from workbench.drafting.fact_masks import NO_ECHO, FactMask, echoes
from workbench.drafting.masking import Mask
from workbench.drafting.stand_ins import StandIns
from workbench.facts.fact import MONTHS, Date, Fact, FactKind
from workbench.facts.reading import facts_in
from workbench.facts.scanning import role_words
from workbench.facts.shorthand import lost_periods
from workbench.facts.writing import Setting, written
from workbench.language.splicing import Edit, in_place_of
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair

_AND = re.compile("\N{ARABIC COMMA}? \N{ARABIC LETTER WAW} ?")


class _PeriodMask(Mask):
    def places(self, output: str) -> Iterator[Edit]:
        """The engine may have put "the month of" before it."""
        (shown,) = facts_in(self.stand_in, ENGLISH)
        for echo in facts_in(output, ARABIC):
            if echoes(shown, echo):
                noun = regex.match(r"(?r)\L<nouns> ", output[: echo.start], nouns=role_words("month"))
                yield in_place_of(output, (noun.start() if noun else echo.start, echo.end), self.written)


def period_masks(sentence: str, languages: LanguagePair, output: str | None, attempt: int) -> Iterator[Mask]:
    """A month stands in for Q3 2024, since it takes the same prepositions."""
    stand_ins = StandIns(sentence, languages.source, attempt)
    for period in lost_periods(sentence, output or "", languages):
        yield _PeriodMask(period.start, period.end, stand_ins.of_kind(FactKind.MONTH), NO_ECHO, period.arabic)


def month_list_masks(sentence: str, languages: LanguagePair, output: str | None, attempt: int) -> Iterator[Mask]:
    """One month stands in for "June, July and August". An engine reads each with its "and" as a person's name."""
    if output or languages != LanguagePair(ARABIC, ENGLISH):
        return
    stand_ins, (conjunction, *_) = StandIns(sentence, ARABIC, attempt), role_words("and")
    for *others, last in _month_lists(sentence):
        if others and (stand_in := stand_ins.of(last)):
            names = ", ".join(written(each, sentence, Setting(ENGLISH)) for each in others)
            lead = f"{names} {conjunction} "
            text = lead + written(last, sentence, Setting(ENGLISH))
            yield FactMask(others[0].start, last.end, stand_in, NO_ECHO, text, last, sentence, languages, lead)


def _month_lists(sentence: str) -> list[list[Fact]]:
    """The runs of months that "and" joins. The last month of each may have a year."""
    lists: list[list[Fact]] = []
    for fact in facts_in(sentence, ARABIC):
        if fact.firmness and (fact.kind in MONTHS or (isinstance(fact, Date) and fact.month and not fact.day)):
            last = lists[-1][-1] if lists else None
            if last and last.kind in MONTHS and _AND.fullmatch(sentence, last.end, fact.start):
                lists[-1].append(fact)
            else:
                lists.append([fact])
    return lists
