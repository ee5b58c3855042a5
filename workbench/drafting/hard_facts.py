"""The facts that a model gets wrong so often that they are not worth trying without a stand-in."""

import regex

from workbench.facts.calendar_names import written_name
from workbench.facts.fact import Date, Fact, FactKind, Firmness, Manner, Quantity, Time, UnitName
from workbench.facts.scanning import follows, form_of
from workbench.facts.units import MONEY, PERCENT, TIME
from workbench.text.languages import ARABIC

_RUN_BEFORE = regex.compile(r"(?r)(?<![A-Za-z])(?:(?:[A-Z]{1,8}|[a-z](?=\d)|\d{1,12})[-/:_.\u2013]?){1,8}")
_RUN_AFTER = regex.compile(r"(?:[-/:_\u2013]?(?:[A-Z]{1,8}(?![a-z])|\d{1,12}(?![\d%]|[.,]\d))){1,8}")
_SHORT_RUN = regex.compile(r"\d+\W\d+|(?:\D*\d){0,3}\D*")
# Short numbers, clause numbers and phone numbers, which a model copies.
_PLAIN_DIGITS = regex.compile(r"\d{1,4}|\d{1,3}\.\d\d?|\d+(?:\.\d+){2,}|[\d).]*[ (+/-][\d ()+./-]*")
_CLOCK = regex.compile(r"[\d:]+")


def run_of(fact: Fact, sentence: str) -> tuple[int, int] | None:
    """The code, score or range that a bare number is part of, such as INV-2024/17. It is copied whole."""
    if not isinstance(fact, Quantity) or fact.unit or fact.number.manner is not Manner.DIGITS or fact.number.is_ordinal:
        return None
    before, after = _RUN_BEFORE.match(sentence, 0, fact.start), _RUN_AFTER.match(sentence, fact.end)
    run = before.start() if before else fact.start, after.end() if after else fact.end
    return run if run != (fact.start, fact.end) else None


def is_hard(fact: Fact, sentence: str, language: str) -> bool:
    text = sentence[fact.start : fact.end]
    if isinstance(fact, Quantity):
        run = run_of(fact, sentence)
        return not _SHORT_RUN.fullmatch(sentence, *run) if run else _is_hard_quantity(fact, sentence, language)
    if isinstance(fact, Date):
        in_words = any(isinstance(part, Quantity) and not part.number.digits for part in fact.parts)
        is_american = fact.is_numeric and fact.month and fact.start == fact.month.start
        has_hard_month = fact.month and not fact.is_numeric and is_hard(fact.month, sentence, language)
        return bool(fact.era or fact.is_decade or is_american or in_words or has_hard_month)
    if isinstance(fact, Time):
        has_arabic_words = language == ARABIC and fact.firmness is Firmness.FIRM and not _CLOCK.fullmatch(text)
        return has_arabic_words or fact.zone is not None
    if isinstance(fact, UnitName):
        return fact.is_symbol and fact.units[0].dimension == MONEY and text[0].isalpha()
    if fact.kind is FactKind.LETTER:
        return False
    usual = written_name(fact.kind, int(str(fact.values[0])), language)
    is_usual = form_of(usual) in form_of(text) and "/" not in text
    return fact.kind in (FactKind.HIJRI_MONTH, FactKind.ERA) or not is_usual


def _is_hard_quantity(fact: Quantity, sentence: str, language: str) -> bool:
    number, text = fact.number, sentence[fact.start : fact.end]
    if fact.unit and fact.unit.firmness and fact.unit.units[0].dimension not in (TIME, PERCENT):
        return True
    if number.manner is Manner.DIGITS:
        return (
            not _PLAIN_DIGITS.fullmatch(number.digits)
            or number.value < 0
            or (number.scale > 1 and (language == ARABIC or " " not in text))
        )
    if number.manner is Manner.GLOSSED or (number.manner is Manner.DUAL and language != ARABIC):
        return True
    if number.is_ordinal:
        return number.value > 10 or (language == ARABIC and follows(sentence, fact.start, "numbered"))
    is_round = number.value.denominator == 1 and (number.value <= 10 or " " not in text.replace("-", " "))
    return fact.firmness is Firmness.FIRM and not is_round
