"""The plural forms of a message. The engine is shown a real number for `%d`, and the noun is inflected to suit it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from workbench.language.english_stems import stem
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC
from workbench.text.markup.mark import MarkKind
from workbench.text.markup.placeholders import is_numeric
from workbench.text.markup.scanning import marks
from workbench.text.script import fold
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from workbench.morphology.analysis import Morphology

# Arabic writes 1 and 2 as words or endings, and the placeholder must stay. Hundreds take the plain singular too.
_HUNDREDS = ("300", "400", "500")
_EXAMPLES = {"few": ("7", "8", "9"), "many": ("47", "58", "69")} | dict.fromkeys(
    ("zero", "one", "two", "other"), _HUNDREDS
)
WITH_OWN_EXAMPLES = ("few", "many")
_COUNTED = re.compile(r" (?!of\b)[A-Za-z]")
_PLACEHOLDER = re.compile(r"\{[^{}]*\}")

_WORD = re.compile(r"[A-Za-z]+|\S")
_AGREEING = (("is", "are"), ("was", "were"), ("has", "have"), ("this", "these"), ("person", "people"))


@dataclass(frozen=True)
class Count:
    placeholder: str
    start: int
    example: str
    form: str
    """One of Arabic's six, such as `few`."""
    may_go: bool = False
    """Whether one and two may be said by the noun alone. A printf program may insist on its argument."""
    is_oblique: bool = False
    is_borrowed: bool = False
    """The example is that of the other forms, so the noun is right only if it can be inflected."""

    def restored(self, draft: TaggedText, morphology: Morphology) -> TaggedText | None:
        """With the placeholder back. None unless the draft has the number once, in any digits or in words."""
        from workbench.facts.fact import Quantity
        from workbench.facts.reading import facts_in
        from workbench.jobs.strings.counted_nouns import inflected

        number = re.compile(rf"(?<![0-9]){self.example}(?![0-9])")
        if not number.search(draft.text):
            numerals = [fact.number for fact in facts_in(draft.text, ARABIC) if isinstance(fact, Quantity)]
            for own in reversed([each for each in numerals if each.value == int(self.example)]):
                draft = draft.replace(own.start, own.end, self.example)
        if len(number.findall(draft.text)) != 1:
            return None
        counted = inflected(draft, self, morphology)
        if self.is_borrowed and self.form == "few" and counted == draft:
            return None
        found = number.search(counted.text)
        return counted.replace(*found.span(), self.placeholder) if found else counted


def count_in(source: str, variant: str, named: str = "") -> Count | None:
    """The placeholder that counts the words after it, where the segment is a plural form and that is clear."""
    form = variant.rpartition(" ")[2]
    example = next((number for number in _EXAMPLES.get(form, ()) if number not in source), None)
    if example is None:
        return None
    found = marks(source)
    closing = {mark.start: mark.end for mark in found if mark.kind is MarkKind.CLOSE}
    counts = [
        Count(source[each.start : each.end], each.start, example, form)
        for each in found
        if each.kind is MarkKind.PLACEHOLDER and _COUNTED.match(source, closing.get(each.end, each.end))
    ]
    if named:
        own = (named, named.replace("_count", ""), named.replace("_count", ", number"))
        counts = [count for count in counts if count.placeholder in own]
    numeric = [count for count in counts if is_numeric(count.placeholder)] or counts
    return numeric[0] if len(numeric) == 1 else None


def is_only_singular(one: str, other: str, variant: str, named: str = "") -> bool:
    """Whether a counted form differs from the plural in number alone, so that both can be drafted from the plural.

    An engine is shown a large number for either, and words "300 file is ready" otherwise than its sisters, and worse.
    """
    own, general = (_WORD.findall(text) for text in (one, other))
    if one == other or len(own) != len(general) or not count_in(one, variant, named):
        return False
    return all(a == b or stem(a) == stem(b) or (a, b) in _AGREEING for a, b in zip(own, general, strict=True))


def is_oblique_after(text: str) -> bool:
    """A noun is nominative at the head of a sentence, and after words that say that there are or one has so many."""
    *_, last_but_one, last = ["", "", *fold(_PLACEHOLDER.sub("x", text)).split()]
    return not (last[-1:] in ".:(!" or last in listed("there are") or last_but_one in listed("has"))


@cache
def listed(kind: str) -> list[str]:
    found = next(words for name, words in resource_rows("strings/counts.tsv") if name == kind)
    return (found if kind.startswith("one") else fold(found)).split()
