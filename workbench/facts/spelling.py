"""Numbers in words. Arabic's take the gender of what they count and the case of their place."""

from enum import Enum
from fractions import Fraction

from workbench.facts.number_words import HUNDRED, THOUSAND, fraction_names, names
from workbench.facts.scanning import role_words
from workbench.facts.units import dual
from workbench.language.clitics import ARTICLE
from workbench.language.letters import ALEF, ALEF_MAKSURA, NUN, TA_MARBUTA, WAW, YA
from workbench.text.script import FATHATAN

LARGEST = 10**15 - 1


class Case(Enum):
    NOMINATIVE = "nominative"
    ACCUSATIVE = "accusative"
    GENITIVE = "genitive"


class Count(Enum):
    """What a number asks of the noun after it."""

    FEW = "plural"
    MANY = "accusative singular"
    OTHER = "genitive singular"

    @classmethod
    def of(cls, value: Fraction | int) -> "Count":
        rest = abs(Fraction(value)) % HUNDRED
        return cls.OTHER if rest.denominator > 1 or rest < 3 else cls.FEW if rest <= 10 else cls.MANY


def english_cardinal(value: int) -> str:
    if value in names() and value < HUNDRED:
        return names()[value].cardinal
    if value < HUNDRED:
        return f"{names()[value - value % 10].cardinal}-{names()[value % 10].cardinal}"
    scale = HUNDRED if value < THOUSAND else _scale_of(value)
    count, rest = divmod(value, scale)
    words = f"{english_cardinal(count)} {names()[scale].cardinal}"
    return f"{words}{' and' * (rest < HUNDRED)} {english_cardinal(rest)}" if rest else words


def english_ordinal(value: int) -> str:
    words = english_cardinal(value)
    last = max(
        (each for each in names().values() if words.endswith(each.cardinal)), key=lambda each: len(each.cardinal)
    )
    return words.removesuffix(last.cardinal) + last.ordinal


def english_suffix(value: int) -> str:
    return "th" if value % HUNDRED in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(value % 10, "th")


def english_fraction(value: Fraction) -> str:
    name = fraction_names()[value.denominator][value.numerator > 1]
    return name if value.denominator == 2 else f"{english_cardinal(value.numerator)}-{name}"


def arabic_cardinal(value: int, case: Case, *, is_feminine: bool = False, governs: bool = False) -> str:
    """`governs` is for a number with a noun after it, before which its last word may lose an ending."""
    if value < THOUSAND:
        return _below_thousand(value, case, is_feminine=is_feminine, governs=governs)
    scale = _scale_of(value)
    count, rest = divmod(value, scale)
    words = _scaled(count, scale, case, governs=governs and not rest)
    return f"{words} {WAW}{arabic_cardinal(rest, case, is_feminine=is_feminine, governs=governs)}" if rest else words


def arabic_ordinal(value: int, case: Case, *, is_feminine: bool = False) -> str:
    """With the article."""
    rest, ending = value % HUNDRED, TA_MARBUTA * is_feminine
    if value >= HUNDRED or (rest > 10 and not rest % 10):
        round_part = " ".join(_definite(word) for word in arabic_cardinal(value - rest or value, case).split())
        if value < HUNDRED or not rest:
            return round_part
        hundreds = " ".join(map(_definite, arabic_cardinal(value - rest, Case.GENITIVE).split()))
        return f"{arabic_ordinal(rest, case, is_feminine=is_feminine)} {role_words('after hundreds')[0]} {hundreds}"
    if value == 1:
        return ARTICLE + names()[1].arabic_ordinal + ALEF_MAKSURA * is_feminine
    if value <= 10:
        return ARTICLE + names()[value].arabic_ordinal + ending
    units = role_words("one of a compound")[2] if value % 10 == 1 else names()[value % 10].arabic_ordinal
    tens = _ten_of_a_teen(is_feminine) if value < 20 else WAW + ARTICLE + _tens(value - value % 10, case)
    return f"{ARTICLE}{units}{ending} {tens}"


def arabic_fraction(value: Fraction, case: Case) -> str:
    """As it stands before a noun."""
    singular, plural = fraction_names()[value.denominator][2:4]
    if value.numerator == 2:
        return dual(singular, is_nominative=case is Case.NOMINATIVE)[:-1]
    return singular if value.numerator == 1 else f"{names()[value.numerator].masculine} {plural}"


def scale_noun(count: Fraction | int, scale: int, *, governs: bool) -> str:
    """The word for thousands or millions after a count of three or more, or after digits."""
    own, kind = names()[scale], Count.of(count)
    return (
        own.feminine
        if kind is Count.FEW
        else accusative(own.masculine)
        if kind is Count.MANY and not governs
        else own.masculine
    )


def accusative(noun: str) -> str:
    return noun if noun.endswith((TA_MARBUTA, ALEF, ALEF_MAKSURA, WAW)) else noun + FATHATAN + ALEF


def _scale_of(value: int) -> int:
    return int(THOUSAND ** min(4, (len(str(value)) - 1) // 3))


def _scaled(count: int, scale: int, case: Case, *, governs: bool) -> str:
    noun, rest = names()[scale].masculine, count % HUNDRED
    if count > HUNDRED and rest in (1, 2):
        return f"{_scaled(count - rest, scale, case, governs=True)} {WAW}{_scaled(rest, scale, case, governs=governs)}"
    if count == 1:
        return accusative(noun) if case is Case.ACCUSATIVE and not governs else noun
    if count == 2:
        return dual(noun, is_nominative=case is Case.NOMINATIVE)[: -1 if governs else None]
    return (
        f"{_below_thousand(count, case, is_feminine=False, governs=True)} {scale_noun(count, scale, governs=governs)}"
    )


def _below_thousand(value: int, case: Case, *, is_feminine: bool, governs: bool) -> str:
    rest = value % HUNDRED
    if value >= HUNDRED:
        hundreds = names()[value - rest].masculine
        if value - rest == 2 * HUNDRED:
            hundreds = _in_case(hundreds, case)[: -1 if governs and not rest else None]
        return (
            f"{hundreds} {WAW}{_below_thousand(rest, case, is_feminine=is_feminine, governs=governs)}"
            if rest
            else hundreds
        )
    if value > 10 and not value % 10:
        return _tens(value, case)
    units = value if value <= 10 else value % 10
    word = names()[units].feminine if is_feminine else names()[units].masculine
    is_teen = 10 < value < 20
    if units == 1 and (is_teen or (value > 20 and is_feminine)):
        word = role_words("one of a compound")[is_feminine]
    elif units == 2:
        word = _in_case(word, case)[: -1 if is_teen else None]
    elif not is_teen and (value > 20 or not governs or units == 1) and value:
        # "Eight" loses its last letter where it has neither an accusative's ending nor a noun.
        word = accusative(word) if case is Case.ACCUSATIVE else word.removesuffix(YA)
    return (
        word
        if value <= 10
        else f"{word} {_ten_of_a_teen(is_feminine) if is_teen else WAW + _tens(value - units, case)}"
    )


def _ten_of_a_teen(is_feminine: bool) -> str:
    """In 11 to 19 the ten takes the noun's own gender."""
    return names()[10].masculine if is_feminine else names()[10].feminine


def _tens(value: int, case: Case) -> str:
    return _in_case(names()[value].masculine, case)


def _in_case(nominative: str, case: Case) -> str:
    return nominative if case is Case.NOMINATIVE else nominative[:-2] + YA + NUN


def _definite(word: str) -> str:
    return WAW + ARTICLE + word[1:] if word.startswith(WAW) else ARTICLE + word
