"""Numerals and the nouns that they count."""

import re
from collections.abc import Iterator, Sequence

from workbench.checks.finding import Finding
from workbench.checks.grammar.words import WordProfile, Words, words_of
from workbench.checks.pair import Pair
from workbench.checks.vocabulary import listed, members
from workbench.facts.number_words import HUNDRED, THOUSAND, cardinal_value, number_word
from workbench.language import usage
from workbench.language.letters import ALEF, TA_MARBUTA, YA
from workbench.morphology.entries import NO_CLITIC
from workbench.morphology.reading import Reading
from workbench.text.buckwalter import to_arabic
from workbench.text.script import FATHATAN, bare

# The lexicon takes some plurals of the pattern af'al for singulars.
_PLURAL_PATTERN = re.compile(to_arabic(">") + f"..{ALEF}.")


def disagreements(pair: Pair) -> Iterator[Finding]:
    words, forms = words_of(pair), pair.target.forms
    for at in range(len(words) - 1):
        noun = words[at + 1]
        if noun.nominal < 0.3 or noun.is_definite or not noun.is_plain or noun.is_name or noun.adjective_forms:
            continue
        if value := _glossed_value(forms, at):
            yield from _number_of_noun(pair, words, at, value)
        elif forms[at].isdecimal() and len(forms[at]) < 10:
            yield from _number_of_noun(pair, words, at, int(forms[at])) if _counts(pair, words, at) else ()
        elif (
            (value := cardinal_value(forms[at])) and value != HUNDRED and value < THOUSAND and not words[at].is_definite
        ):
            yield from _in_words(pair, words, at, value)


def _glossed_value(forms: Sequence[str], at: int) -> int | None:
    """The figure in the brackets that close here, if it repeats a number in words: "thirty (30) days"."""
    if at < 3 or (forms[at - 2], forms[at]) != ("(", ")") or not forms[at - 1].isdecimal() or len(forms[at - 1]) > 9:
        return None
    return int(forms[at - 1]) if number_word(forms[at - 3]) else None


def _in_words(pair: Pair, words: Words, at: int, value: int) -> Iterator[Finding]:
    numeral, noun, forms = words[at], words[at + 1], pair.target.forms
    units = cardinal_value(forms[at - 1]) if at and value == 10 and numeral.is_plain else None
    if not numeral.readings or value < 3 or (cardinal_value(forms[at + 1]) and value < 10 and not _is_plural(noun)):
        return
    if units and units < 10:
        # In 11 to 19 the ten takes the noun's gender, and the units from three the other one.
        yield from _number_of_noun(pair, words, at, 10 + units)
        if not _is_plural(noun):
            yield from _gender(pair, at - 1, noun, is_opposite=units > 2)
            yield from _gender(pair, at, noun, is_opposite=False)
    elif value <= 10 and _is_plural(noun):
        yield from _gender(pair, at, noun, is_opposite=True)
    elif value > 10 or _has_english_plural(pair, value):
        yield from _number_of_noun(pair, words, at, value)


def _gender(pair: Pair, at: int, noun: WordProfile, *, is_opposite: bool) -> Iterator[Finding]:
    token, letters = pair.target.tokens[at], pair.target.letters[at]
    genders = {gender for reading in _counted(noun) for gender in _genders_of_singular(reading)}
    is_marked = letters.endswith((TA_MARBUTA, *members("feminine numeral")))
    if genders == {"f" if is_marked == is_opposite else "m"}:
        fix = letters.removesuffix(TA_MARBUTA) if is_marked else letters + TA_MARBUTA
        is_regular = usage.count(fix) and token.text == letters and not letters.endswith(members("irregular numeral"))
        values = {"numeral": token.text, "noun": noun.letters}
        yield Finding(
            "The numeral “{numeral}” has the wrong gender for “{noun}”.", token, values, fix if is_regular else None
        )


def _genders_of_singular(reading: Reading) -> set[str]:
    singular, is_human = bare(reading.lex), reading.rat == "r"
    if singular.endswith(TA_MARBUTA):
        return {"f", "m"} if is_human else {"f"}
    if reading.form_gen == "f" and (reading.num == "s" or (is_human and reading.form_num == "p")):
        return {"f"}
    # The lemma of a single thing is often its collective, and many masculine nouns have the feminine's plural.
    seen = usage.habits(singular)
    total = seen.masculine + seen.feminine
    if reading.num == "p" and (reading.form_gen == "f" or total < 10) and usage.count(singular + TA_MARBUTA):
        return {"m"} if is_human and reading.gen == "m" else {"f", "m"}
    if total > 3:
        return {name for name, times in (("m", seen.masculine), ("f", seen.feminine)) if times > 0.1 * total}
    return {"m"} if reading.gen == "m" and not seen.feminine else {"m", "f"}


def _number_of_noun(pair: Pair, words: Words, at: int, value: int) -> Iterator[Finding]:
    noun, token = words[at + 1], pair.target.tokens[at + 1]
    values = {"noun": token.text}
    if noun.letters in listed("preposition", "quantifier") or not _counted(noun):
        return
    if 3 <= value <= 10:
        is_singular = noun.concords <= {"ms", "fs"} and all(reading.num == "s" for reading in noun.nominals)
        if is_singular and noun.letters not in listed("measure") and not _PLURAL_PATTERN.fullmatch(noun.letters):
            yield Finding("The numbers 3 to 10 take a plural: “{noun}” is singular.", token, values)
    elif value > 10 and not 1 <= value % 100 <= 10 and _is_plural(noun):
        yield Finding("The numbers from 11 take a singular: “{noun}” is plural.", token, values)
    elif 10 < value < 100 and _lacks_alif(noun, words.at(at + 2)):
        fix = noun.letters + FATHATAN + ALEF
        yield Finding("The numbers 11 to 99 take an accusative: “{noun}” needs its alif.", token, values, fix)


def _counted(noun: WordProfile) -> list[Reading]:
    return [reading for reading in noun.nominals if reading.enc0 in NO_CLITIC and not reading.prefix.letters]


def _is_plural(noun: WordProfile) -> bool:
    """The corpus may know a singular that is spelled like a broken plural."""
    readings = _counted(noun)
    return bool(readings) and all(
        each.num == "p" and (each.form_num == "p" or "ms" not in noun.concords) for each in readings
    )


def _lacks_alif(noun: WordProfile, after: WordProfile) -> bool:
    if noun.concords != {"ms"} or noun.has_tanwin_alif or noun.letters in listed("measure") or noun.letters[-1] == YA:
        return False
    may_govern_next = after.is_plain and not after.is_boundary and after.letters not in listed("preposition")
    return not may_govern_next and usage.count(noun.letters + ALEF) > 5


def _counts(pair: Pair, words: Words, at: int) -> bool:
    """Whether digits count the next word. They may be a year, a label or the end of a range."""
    before = words.at(at - 1)
    is_label = before.core in listed("label") or before.letters in listed("label", joined=True)
    if is_label or (before.letters and not before.letters.isalpha() and not before.is_boundary):
        return False
    return _has_english_plural(pair, int(pair.target.forms[at]))


def _has_english_plural(pair: Pair, value: int) -> bool:
    source = pair.source.forms
    for at, form in enumerate(source):
        if form == str(value) or cardinal_value(form) == value:
            following = source[at + 1 : at + 3]
            if following and following[0].isalpha() and following[0] not in listed("english link"):
                return any(word.endswith("s") or word in listed("english plural") for word in following)
    return False
