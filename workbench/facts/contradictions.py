"""Numbers in words that say something else than the digits beside them."""

import re
from itertools import pairwise

from workbench.facts.fact import Firmness, Manner, Quantity
from workbench.facts.matching import units_agree
from workbench.facts.reading import facts_in
from workbench.facts.scanning import Scan
from workbench.facts.units import PERCENT

_BRACKET = re.compile(r"[(\[]")


def contradictions(text: str, language: str) -> list[tuple[Quantity, Quantity]]:
    """The words and the digits of each."""
    found = []
    quantities = [fact for fact in facts_in(text, language) if isinstance(fact, Quantity) and fact.firmness]
    for first, second in pairwise(quantities):
        words, digits = (second, first) if first.number.digits else (first, second)
        is_restated = (
            words.number.manner is not Manner.DIGITS
            and not words.number.digits
            and digits.number.manner is Manner.DIGITS
        )
        if is_restated and _is_a_gloss(text, language, first, second) and set(words.values).isdisjoint(digits.values):
            found.append((words, digits))
    return found


def _is_a_gloss(text: str, language: str, first: Quantity, second: Quantity) -> bool:
    """Whether the second number repeats the first, unlike "ten miles (16 km)", "six (50%)" or an item's number."""
    gap = Scan(text[first.end : second.start], language)
    is_bare = all(gap.is_a(at, "only") or not gap.form(at).isalnum() for at in range(len(gap)))
    opens = _BRACKET.search(text, first.end, second.start + 1) and "," not in gap.text and "." not in gap.text
    closes = (
        gap.text.strip() == ")"
        and text[: first.start].strip(" (")
        and not text[: first.start].rstrip(" (").endswith((":", ";", ",", "،", "؛"))
    )
    is_cheque = any(gap.is_a(at, "cheque") for at in range(len(gap)))
    shares = [bool(each.unit and each.unit.units[0].dimension == PERCENT) for each in (first, second)]
    is_share = shares[1] and not shares[0] and second.unit and second.unit.start < text.find(")", second.start)
    is_soft = Firmness.SOFT in (first.firmness, second.firmness) and (first.number.is_ordinal or first.number.value < 1)
    is_year = not second.unit and 1300 < second.number.value < 2100 and first.number.value < 1000
    return bool(is_bare and (opens or closes or is_cheque) and units_agree(first, second) is not False) and not (
        is_share or is_soft or is_year
    )
