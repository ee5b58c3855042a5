"""The plural forms of a message. The engine is shown a real number for `%d`, and the noun is inflected to suit it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from workbench.text.literals import placeholders
from workbench.text.script import FATHATAN
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from workbench.morphology.analysis import Morphology
    from workbench.morphology.reading import Reading

# Arabic writes 1 and 2 as words or endings, and the placeholder must stay. Hundreds take the plain singular too.
_HUNDREDS = ("300", "400", "500")
_EXAMPLES = {"few": ("7", "8", "9"), "many": ("47", "58", "69")} | dict.fromkeys(
    ("zero", "one", "two", "other"), _HUNDREDS
)
_ENDINGS = {"few": ("p", "g"), "many": ("s", "a"), "two": ("d", "g")}
_SINGULAR = ("s", "g")
_NUMERIC = re.compile(r"(?i)%(?:\(\w+\)|\d+\$)?[\d.l]*[diu]$|.*(?:count|num|total|\bn\b)")
_COUNTED = re.compile(r" (?!of\b)[A-Za-z]")
_SURE = 0.7


@dataclass(frozen=True)
class Count:
    placeholder: str
    start: int
    example: str
    form: str
    """One of Arabic's six, such as `few`."""

    def shown_in(self, source: str) -> str:
        return source[: self.start] + self.example + source[self.start + len(self.placeholder) :]

    def restored(self, draft: str, morphology: Morphology) -> str | None:
        """With the placeholder back. None unless the engine copied the number."""
        number = re.compile(rf"(?<![0-9]){self.example}(?![0-9])")
        if len(number.findall(draft)) != 1:
            return None
        return number.sub(lambda _: self.placeholder, self._inflected(draft, morphology))

    def _inflected(self, draft: str, morphology: Morphology) -> str:
        from workbench.morphology.inflection.agreement import carried, in_its_state
        from workbench.morphology.inflection.choices import Edit
        from workbench.morphology.inflection.reinflection import reinflect, with_features

        words = morphology.analyse(draft)
        at = next((at for at, word in enumerate(words[:-1], 1) if word.text == self.example), 0)
        noun = in_its_state(words, at)
        sureness = sum(s for each, s in zip(words[at].readings, words[at].scores, strict=True) if each.lex == noun.lex)
        is_bare = not noun.prefix.letters and noun.enc0 == "0"
        if not at or noun.pos != "noun" or noun.is_guess or not is_bare or sureness < _SURE:
            return draft
        number, case = ("d", "n") if self.form == "two" and at == 1 else _ENDINGS.get(self.form, _SINGULAR)
        form = reinflect(morphology, with_features(noun, {"cas": case}), num=number)
        if form is None or (form.spelling == noun.spelling and case != "a"):
            return draft
        text = TaggedText(draft)
        for edit in sorted([Edit(words[at], form), *carried(morphology, words, at, form)], key=lambda e: -e.word.start):
            text = text.replace(edit.word.start, edit.word.end, _spelled(edit.form))
        return text.text


def count_in(source: str, variant: str) -> Count | None:
    """The placeholder that counts the words after it, where the segment is a plural form and that is clear."""
    form = variant.rpartition(" ")[2]
    example = next((number for number in _EXAMPLES.get(form, ()) if number not in source), None)
    if example is None:
        return None
    counts = [
        Count(source[each.start : each.end], each.start, example, form)
        for each in placeholders(source)
        if _COUNTED.match(source, each.end)
    ]
    numeric = [count for count in counts if _NUMERIC.match(count.placeholder)] or counts
    return numeric[0] if len(numeric) == 1 else None


def _spelled(form: Reading) -> str:
    """An accusative's alif gets its tanween, without which it reads as a dual."""
    is_accusative = FATHATAN in form.diac and form.spelling.endswith("\N{ARABIC LETTER ALEF}")
    return form.spelling[:-1] + FATHATAN + form.spelling[-1] if is_accusative else form.spelling
