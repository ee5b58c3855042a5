"""What further training adds to the open bitext: manuals, names, facts, stand-ins and unknown characters.

The shipped weights have seen none of it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from benchmarks.corpora import FIRST_MEASURED, manuals, rows
from training.starter.texts import Pair
from workbench.facts.reading import facts_in
from workbench.facts.spelling import Count
from workbench.facts.writing import Setting, written
from workbench.text.languages import ARABIC, ENGLISH

_MANUALS, _NAMES = 0.7, 0.3
_COPIED_WORD, _NUMBER = re.compile(r"\b[A-Z][A-Za-z]{2,}\b"), re.compile(r"(?<![\w.,/:-])\d{1,3}(?![\w%/:-]|[.,]\d)")
_UNITS = "dollars euros dinars dirhams riyals kg grams kilometres metres litres days weeks months years"
_MONTHS = "January February March April May June July August September October November December"
# Emoji, Han and Devanagari, for none of which the model has pieces.
_UNKNOWN = (range(0x1F600, 0x1F640), range(0x4E00, 0x5000), range(0x915, 0x939))


def additions(pairs: Sequence[Pair], chance: Random) -> Iterator[Pair]:
    """`pairs` are real ones, a sample of which is varied."""
    sample = chance.sample(pairs, len(pairs) // 10)
    yield from (Pair(*pair, _MANUALS, _MANUALS) for pair in manuals(lambda document: document < FIRST_MEASURED))
    for table in ("wikidata", "google"):
        yield from (Pair(row[0].title(), row[1], _NAMES, _NAMES) for row in rows(f"names/{table}-names.tsv.xz"))
    yield from (generated_fact(chance) for _ in range(len(pairs) // 30))
    for vary in (with_other_number, with_stand_in):
        yield from filter(None, (vary(pair, chance) for pair in sample))
    yield from (with_unknown_character(pair, chance) for pair in sample[::3])


def generated_fact(chance: Random) -> Pair:
    """An amount or a date, in Arabic as the workbench itself writes it."""
    amount = f"{chance.randrange(1, 10 ** chance.randint(1, 6)):,} {chance.choice(_UNITS.split())}"
    date = f"{chance.randint(1, 28)} {chance.choice(_MONTHS.split())} {chance.randint(1900, 2050)}"
    english = chance.choice([amount, amount, date])
    return Pair(english, written(facts_in(english, ENGLISH)[0], english, Setting(ARABIC)))


def with_other_number(pair: Pair, chance: Random) -> Pair | None:
    """One that asks the same of its noun, so that the grammar round it holds."""
    if not (number := _on_both_sides(pair, _NUMBER)) or int(number) < 3:
        return None
    kind = Count.of(int(number))
    return _with(pair, _NUMBER, number, str(chance.choice([n for n in range(3, 1000) if Count.of(n) is kind])))


def with_stand_in(pair: Pair, chance: Random) -> Pair | None:
    """For a word that the Arabic copies, in the forms that drafting uses."""
    word = _on_both_sides(pair, _COPIED_WORD)
    stand_in = chance.choice([f"X{chance.randint(1, 9)}", f"Y{chance.randint(24, 95)}", f"N{chance.randint(101, 120)}"])
    return _with(pair, _COPIED_WORD, word, stand_in) if word else None


def with_unknown_character(pair: Pair, chance: Random) -> Pair:
    """In the source alone, so that the model learns to pass over it and not to invent words for it."""

    def strewn(text: str) -> str:
        words = text.split()
        words.insert(chance.randint(0, len(words)), chr(chance.choice(chance.choice(_UNKNOWN))))
        return " ".join(words)

    if chance.random() < 0.5:
        return replace(pair, english=strewn(pair.english), into_english=0)
    return replace(pair, arabic=strewn(pair.arabic), into_arabic=0)


def _on_both_sides(pair: Pair, pattern: re.Pattern[str]) -> str | None:
    english, arabic = pattern.findall(pair.english), pattern.findall(pair.arabic)
    return next((each for each in english if english.count(each) == arabic.count(each) == 1), None)


def _with(pair: Pair, pattern: re.Pattern[str], old: str, new: str) -> Pair:
    english, arabic = (
        pattern.sub(lambda found: new if found[0] == old else found[0], side) for side in (pair.english, pair.arabic)
    )
    return replace(pair, english=english, arabic=arabic)
