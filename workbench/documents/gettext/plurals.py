"""The plural forms that a `Plural-Forms` header describes, named for the translator."""

import re
from dataclasses import dataclass
from gettext import c2py

from workbench.errors import UserError

ARABIC_RULE = "nplurals=6; plural=n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5;"
ENGLISH_RULE = "nplurals=2; plural=(n != 1);"
RULE = re.compile(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+)")

_ARABIC_NAMES = {0: "zero", 1: "one", 2: "two", 3: "few", 11: "many", 100: "other"}
COUNTS = range(103)
_RANGES_SHOWN = 2


@dataclass(frozen=True)
class PluralForm:
    name: str
    counts: str
    """The first numbers that take it: `3–10`."""
    is_singular: bool

    @property
    def place(self) -> str:
        return f"plural: {self.name} ({self.counts})"


def plural_forms(rule: str, *, arabic: bool) -> list[PluralForm]:
    """The rule is evaluated, because Arabic catalogues do not all put their six forms in one order."""
    found = RULE.search(rule)
    assert found
    try:
        form_of = c2py(found[2].strip())
        forms = [form_of(count) for count in COUNTS]
    except (ValueError, ZeroDivisionError) as error:
        raise UserError("the Plural-Forms line in the PO header is damaged: {rule}", rule=rule) from error
    total = int(found[1])
    described = []
    for form in range(total):
        counts = [count for count in COUNTS if forms[count] == form]
        name = _ARABIC_NAMES.get(counts[0]) if arabic and total == len(_ARABIC_NAMES) and counts else None
        described.append(PluralForm(name or f"form {form + 1}", ranges(counts), 1 in counts and 2 not in counts))
    return described


def ranges(counts: list[int]) -> str:
    firsts = [count for count in counts if count - 1 not in counts]
    lasts = [count for count in counts if count + 1 not in counts]
    spans = [str(first) if first == last else f"{first}–{last}" for first, last in zip(firsts, lasts, strict=True)]
    return ", ".join(spans[:_RANGES_SHOWN]) + ("…" if len(spans) > _RANGES_SHOWN or COUNTS[-1] in counts else "")
