"""Stand-ins for numbers, amounts, dates and times: a plain fact of the same kind, which any engine translates well."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, count

import regex

from workbench.drafting.masking import Mask
from workbench.facts.calendar_names import written_name
from workbench.facts.comparing import differences
from workbench.facts.fact import Date, Fact, FactKind, Firmness, Manner, Quantity, Time, UnitName
from workbench.facts.reading import facts_in
from workbench.facts.scanning import Scan, form_of
from workbench.facts.spelling import Count, english_cardinal, english_suffix
from workbench.facts.units import COIN, MONEY, PERCENT, TIME
from workbench.facts.writing import Setting, written
from workbench.language.clitics import ARTICLE
from workbench.language.splicing import Edit, in_place_of
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.script import KASHIDA

_COMPARISON = re.compile(r"[≥≤≈±] ?$")
_ARTICLE_BEFORE_DIGITS = re.compile(rf"(?<!\w){ARTICLE}{KASHIDA}? ?$")
_RUN_BEFORE = regex.compile(r"(?r)(?<![A-Za-z])(?:(?:[A-Z]{1,8}|[a-z](?=\d)|\d{1,12})[-/:_.\u2013]?){1,8}")
_RUN_AFTER = regex.compile(r"(?:[-/:_\u2013]?(?:[A-Z]{1,8}(?![a-z])|\d{1,12}(?![\d%]|[.,]\d))){1,8}")
_NO_ECHO = regex.compile("(?!)")
_NUMBERS = {
    Count.FEW: (7, 8, 6, 9, 4, 5, 3),
    Count.MANY: (47, 58, 36, 69, 72, 83, 24, 95, 61, 29, 43, 54),
    Count.OTHER: (300, 400, 600, 700, 800, 900, 500),
}
_YEARS = (2015, 2016, 2017, 2018, 2014, 2013, 2012, 2011)


@dataclass(frozen=True)
class FactMask(Mask):
    """Its echo is read as a fact, however the engine writes it, and the true one is written to suit the place."""

    fact: Fact
    source: str
    languages: LanguagePair
    lead: str

    def places(self, output: str) -> Iterator[Edit]:
        shown = next((each for each in facts_in(self.stand_in, self.languages.source) if each.firmness), None)
        for echo in facts_in(output, self.languages.target) if shown else ():
            if shown and _echoes(shown, echo):
                yield self._edit(output, echo)

    def _edit(self, output: str, echo: Fact) -> Edit:
        fact, language, start, end = self.fact, self.languages.target, echo.start, echo.end
        is_ordinal = isinstance(fact, Quantity) and fact.number.is_ordinal
        if is_ordinal and (article := _ARTICLE_BEFORE_DIGITS.search(output, max(0, start - 5), start)):
            start = article.start()
        if isinstance(fact, Quantity) and isinstance(echo, Quantity):
            is_glossed = fact.number.manner is Manner.GLOSSED and not fact.unit and language == ARABIC
            if is_glossed and not echo.number.digits and echo.number.value == fact.number.value:
                return start, end, f"{output[start:end]} ({fact.number.digits})"
            # The engine may have read a unit into what follows, or described the number by one.
            if echo.unit and not fact.unit and not _is_a_share(fact):
                start, end = echo.number.start, echo.number.end
            fact = self._suited(fact, echo)
            if (
                _is_a_share(fact)
                and language == ARABIC
                and output.startswith(f" {stand_in_words('share', ARABIC)} ", end)
            ):
                end += 1 + len(stand_in_words("share", ARABIC))
        text = self.lead + written(fact, self.source, Setting.at(output, start, end, language, is_ordinal=is_ordinal))
        is_opening = language == ENGLISH and not output[:start].strip()
        return in_place_of(output, (start, end), text[0].upper() + text[1:] if is_opening else text)

    def _suited(self, fact: Quantity, echo: Quantity) -> Quantity:
        """English has Article 37 and the year 1963 in digits."""
        before = Scan(self.source[max(0, fact.start - 20) : fact.start].rstrip(" ("), self.languages.source)
        is_year = before.is_a(len(before) - 1, "year before") and fact.number.value > 1000 and not fact.unit
        if self.languages.target == ENGLISH and (fact.number.is_ordinal or is_year):
            return replace(fact, number=replace(fact.number, manner=Manner.DIGITS, is_ordinal=echo.number.is_ordinal))
        return fact


def fact_masks(sentence: str, languages: LanguagePair, output: str | None, attempt: int) -> Iterator[Mask]:
    facts = [fact for fact in facts_in(sentence, languages.source) if fact.firmness]
    is_bilingual = {languages.source, languages.target} == {ARABIC, ENGLISH}
    if output is None:
        wanted = [
            fact
            for fact in facts
            if is_bilingual and (_lead(fact, sentence, languages)[1] or _is_hard(fact, sentence, languages.source))
        ]
    elif output:
        lost = [each.wanted for each in differences(sentence, output, languages) if each.wanted]
        wanted = [fact for fact in facts if any(fact.start <= each.start < fact.end for each in lost)]
    else:
        wanted = facts
    taken = {value for fact in facts for each in (fact, *fact.parts) for value in each.values}
    shown: set[object] = set()
    copied_to = 0
    for fact in wanted:
        run = _run_of(fact, sentence) or (None if is_bilingual else (fact.start, fact.end))
        if fact.start < copied_to:
            continue
        if run:
            text, copied_to = sentence[slice(*run)], run[1]
            number = _unused(chain(_NUMBERS[Count.MANY][attempt:], count(1017, 113)), taken)
            code = f"{'Y' * (text[0].isalpha() and attempt < 2)}{number}"
            yield Mask(*run, code, regex.compile(rf"(?<!\d){code}(?!\d)"), text)
        elif stand_in := _StandIns(sentence, languages.source, attempt, taken, shown).of(fact):
            start, lead = _lead(fact, sentence, languages)
            text = lead + written(fact, sentence, Setting(languages.target))
            yield FactMask(start, fact.end, stand_in, _NO_ECHO, text, fact, sentence, languages, lead)


def _run_of(fact: Fact, sentence: str) -> tuple[int, int] | None:
    """The code, score or range that a bare number is part of, such as INV-2024/17. It is copied whole."""
    if not isinstance(fact, Quantity) or fact.unit or not fact.number.digits or fact.number.is_ordinal:
        return None
    before, after = _RUN_BEFORE.match(sentence, 0, fact.start), _RUN_AFTER.match(sentence, fact.end)
    run = before.start() if before else fact.start, after.end() if after else fact.end
    return run if run != (fact.start, fact.end) and fact.number.manner is Manner.DIGITS else None


def _lead(fact: Fact, sentence: str, languages: LanguagePair) -> tuple[int, str]:
    """Where a sign or the "corresponding to" of a second date begins, and how it is written. Models lose both."""
    if sign := _COMPARISON.search(sentence, max(0, fact.start - 2), fact.start):
        return sign.start(), sign[0]
    ours, theirs = (stand_in_words("corresponds", language) + " " for language in (languages.source, languages.target))
    if isinstance(fact, Date) and sentence.endswith(ours, 0, fact.start):
        return fact.start - len(ours), theirs
    return fact.start, ""


def _is_hard(fact: Fact, sentence: str, language: str) -> bool:
    """Whether a model gets such a fact wrong so often that it is not worth trying."""
    text = sentence[fact.start : fact.end]
    if isinstance(fact, Date):
        in_words = any(isinstance(part, Quantity) and not part.number.digits for part in fact.parts)
        is_american = fact.is_numeric and fact.month and fact.start == fact.month.start
        return bool(
            fact.era
            or is_american
            or in_words
            or (fact.month and not fact.is_numeric and _is_hard(fact.month, sentence, language))
        )
    if isinstance(fact, Time):
        return bool(
            fact.zone or (fact.firmness is Firmness.FIRM and language == ARABIC and not re.fullmatch(r"[\d:]+", text))
        )
    if isinstance(fact, UnitName):
        return fact.is_symbol and fact.units[0].dimension == MONEY and text[0].isalpha()
    if not isinstance(fact, Quantity):
        usual = written_name(fact.kind, int(str(fact.values[0])), language)
        is_usual = form_of(usual) in form_of(text) and "/" not in text
        return fact.kind is FactKind.HIJRI_MONTH or (fact.kind is not FactKind.ERA and not is_usual)
    if run := _run_of(fact, sentence):
        return len(re.findall(r"\d", sentence[slice(*run)])) > 3 and not re.fullmatch(
            r"\d+\W\d+", sentence[slice(*run)]
        )
    number, dimension = fact.number, fact.unit.units[0].dimension if fact.unit and fact.unit.firmness else None
    if dimension not in (None, TIME, PERCENT):
        return True
    if number.manner is Manner.DIGITS:
        is_plain = re.fullmatch(
            r"\d{1,4}|\d{1,3}\.\d\d?|[\d ()+./-]*[ (+/-][\d ()+./-]*|\d+(?:\.\d+){2,}", number.digits
        )
        return not is_plain or number.value < 0 or (number.scale > 1 and " " not in text)
    if number.is_ordinal:
        before = Scan(sentence[max(0, fact.start - 20) : fact.start].rstrip(" ("), language)
        return number.value > 10 or (language == ARABIC and before.is_a(len(before) - 1, "numbered"))
    is_round = number.value.denominator == 1 and (number.value <= 10 or " " not in text.replace("-", " "))
    return number.manner is Manner.GLOSSED or (fact.firmness is Firmness.FIRM and not is_round)


@dataclass
class _StandIns:
    sentence: str
    language: str
    attempt: int
    taken: set[object]
    """The values that the sentence or another stand-in has."""
    shown: set[object]

    def of(self, fact: Fact) -> str | None:
        if isinstance(fact, Quantity):
            return self._quantity(fact)
        if isinstance(fact, Time):
            hour = _unused(range(9 - self.attempt, 0, -1), self.taken) or 11
            return f"{hour}:{_unused(range(15, 60, 5), self.taken) or 7:02}"
        if isinstance(fact, UnitName):
            return stand_in_words(MONEY, self.language) if fact.units[0].dimension == MONEY and not fact.parts else None
        if fact.kind is FactKind.ERA:
            return None
        if fact.kind is FactKind.WEEKDAY:
            return self._name("weekdays")
        if not isinstance(fact, Date):
            return self._name("months")
        day = _unused(range(15 + self.attempt, 29), self.taken) if fact.day else None
        year = _unused(chain(_YEARS[self.attempt :], count(1950)), self.taken) if fact.year else None
        return " ".join(str(part) for part in (day, self._name("months") if fact.month else None, year) if part)

    def _name(self, role: str) -> str:
        names = stand_in_words(role, self.language).split(",")
        free = [name for name in names[self.attempt :] if name not in self.sentence and name not in self.shown]
        self.shown.add(name := (free or names)[0])
        return name

    def _quantity(self, fact: Quantity) -> str | None:
        number, name = fact.number, fact.unit
        if number.manner is Manner.DUAL and not name:
            return None
        if (
            number.manner is Manner.GLOSSED
            and number.value <= 10
            and not name
            and self.language == ENGLISH
            and not self.attempt
        ):
            return english_cardinal(int(number.value))
        least = 1 if not name else 3
        is_usable = least <= number.value < 1000 and number.value.denominator == 1 and number.value not in self.shown
        twins = sum(number.value in each.values for each in facts_in(self.sentence, self.language) if each.firmness)
        if is_usable and twins == 1 and self.attempt < 1 + (not number.digits):
            value = int(number.value)
        else:
            kind = (
                Count.of(number.value)
                if number.scale == 1 and not name and not _is_a_share(fact)
                else Count.MANY
                if _is_a_share(fact)
                else Count.OTHER
            )
            value = (
                _unused(chain(_NUMBERS[kind][self.attempt :], _NUMBERS[Count.MANY], count(1017, 113)), self.taken) or 0
            )
        self.shown.add(value)
        if _is_a_share(fact):
            is_governing = self.language == ARABIC and not self.sentence.startswith(ARTICLE, fact.start)
            is_governing = is_governing and self.sentence.startswith(f" {ARTICLE}", fact.end)
            return f"{value}%" + f" {stand_in_words('share', ARABIC)}" * is_governing
        if number.is_ordinal and self.language == ENGLISH:
            return f"{value}{english_suffix(value)}"
        if not name or self.attempt > 1:
            return str(value)
        dimension = name.units[0].dimension
        if dimension == PERCENT:
            return f"{value}%"
        if dimension == TIME:
            own = name.units[0]
            return f"{value} {own.english[1] if self.language == ENGLISH else own.arabic[-1 if value <= 10 else 0]}"
        role = MONEY if dimension == COIN else dimension if not self.attempt or dimension == MONEY else "other"
        return f"{value} {stand_in_words(role, self.language)}"


def _is_a_share(fact: Quantity) -> bool:
    return not fact.unit and not fact.number.digits and 0 < fact.number.value < 1


def _echoes(shown: Fact, echo: Fact) -> bool:
    if isinstance(shown, UnitName):
        return isinstance(echo, UnitName) and shown.units[0].agrees_with(echo.units[0])
    if shown.kind is not echo.kind or not echo.firmness or set(shown.values).isdisjoint(echo.values):
        return False
    # A number whose unit is not read again may have a garbled one after it.
    return not (isinstance(shown, Quantity) and shown.unit) or (isinstance(echo, Quantity) and echo.unit is not None)


def _unused(numbers: "Iterator[int] | range | chain[int]", taken: set[object]) -> int | None:
    number = next((each for each in numbers if each not in taken), None)
    taken.add(number)
    return number


@cache
def stand_in_words(role: str, language: str) -> str:
    rows = {name: words for name, *words in resource_rows("facts/stand-ins.tsv")}
    return rows.get(role, rows["other"])[language == ARABIC]
