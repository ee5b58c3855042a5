"""Finding text as a translator means it: whatever the diacritics, kashida, hamza or letter case."""

from dataclasses import dataclass
from functools import cached_property

import regex

from workbench.text.script import DIACRITICS, fold, fold_with_offsets
from workbench.text.tagged import TaggedText
from workbench.text.words import words


@dataclass(frozen=True)
class Query:
    text: str
    exact: bool = False
    whole_words: bool = False
    forms: frozenset[str] | None = None
    """For a search by lemma: the whole words or phrases to find in the text's place."""

    @cached_property
    def _needle(self) -> str:
        return self.text if self.exact else fold(self.text)

    @cached_property
    def _any_form(self) -> regex.Pattern[str]:
        return regex.compile(r"(?<!\w)\L<forms>(?!\w)", forms=sorted(self.forms or ()))

    def is_in(self, text: str) -> bool:
        if self.forms is not None:
            return bool(self.spans(text))
        return self._may_be_in(text) and (not self.whole_words or bool(self.spans(text)))

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where the query stands in the text, with the diacritics of its last letter."""
        if self.forms is not None:
            return [found.span() for found in self._any_form.finditer(text)] if self.forms else []
        if not self._may_be_in(text):
            return []
        haystack, offsets = (text, list(range(len(text) + 1))) if self.exact else fold_with_offsets(text)
        unsplit = words(text) if self.whole_words else []
        inside_words = {at for word in unsplit for at in range(word.start + 1, word.end)}
        spans: list[tuple[int, int]] = []
        at = haystack.find(self._needle)
        while at >= 0:
            start, end = offsets[at], offsets[at + len(self._needle) - 1] + 1
            while not self.exact and end < len(text) and text[end] in DIACRITICS:
                end += 1
            if inside_words.isdisjoint((start, end)) and (not spans or spans[-1][1] <= start):
                spans.append((start, end))
            at = haystack.find(self._needle, at + 1)
        return spans

    def replaced(self, tagged: TaggedText, new: str) -> TaggedText:
        for start, end in reversed(self.spans(tagged.text)):
            tagged = tagged.replace(start, end, new)
        return tagged

    def _may_be_in(self, text: str) -> bool:
        return bool(self._needle) and self._needle in (text if self.exact else fold(text))
