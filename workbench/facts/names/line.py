"""A text as the finders read it: its words outside addresses and placeholders, and what stands between them."""

from dataclasses import dataclass

import regex

from workbench.language.letters import letters_of
from workbench.text.literals import literals
from workbench.text.script import bare, has_arabic
from workbench.text.words import Token, words

_POSSESSIVE = regex.compile(r"['\u2019][sS]$")
# A hashtag, a handle, or a name in code.
_GLUED = frozenset("#@_\\")


@dataclass(frozen=True)
class Line:
    text: str
    tokens: list[Token]
    letters: list[str]
    """Each word without diacritics, or in lower case."""
    gaps: list[str]
    """What stands before each word, and after the last, without spaces."""

    @classmethod
    def of(cls, text: str) -> "Line":
        kept = literals(text)
        tokens = [
            Token(own := _POSSESSIVE.sub("", word.text), word.start, word.start + len(own))
            for word in words(text)
            if _GLUED.isdisjoint(text[max(0, word.start - 1) : word.end + 1])
        ]
        if kept:
            covered = {at for literal in kept for at in range(literal.start, literal.end)}
            tokens = [token for token in tokens if token.start not in covered]
        letters = [letters_of(each.text) if has_arabic(each.text) else each.text.lower() for each in tokens]
        ends, starts = [0, *(each.end for each in tokens)], [*(each.start for each in tokens), len(text)]
        gaps = [bare(text[end:start]) for end, start in zip(ends, starts, strict=True)]
        return cls(text, tokens, letters, [gap.strip() or "\n" * ("\n" in gap or "\t" in gap) for gap in gaps])

    def __len__(self) -> int:
        return len(self.tokens)

    def following(self, at: int) -> str:
        """The word at this index, if only a space parts it from the one before."""
        return self.letters[at] if 0 < at < len(self) and not self.gaps[at] else ""

    def preceding(self, at: int) -> str:
        """The word before this index, if only a space parts the two."""
        return self.letters[at - 1] if self.following(at) else ""

    def opens_sentence(self, at: int) -> bool:
        return at == 0 or any(mark in self.gaps[at] for mark in '.!?:"“«•\n\N{ARABIC QUESTION MARK}')

    def is_all(self, first: int, end: int) -> bool:
        """Whether these are its only words, but for a number before them, as in a list."""
        return end == len(self) and (first == 0 or (first == 1 and self.letters[0].isdigit() and bool(self.gaps[1])))

    def start_after(self, at: int, clitics: str) -> int:
        """Where a word starts once its clitics, with their vowels, are passed over."""
        token, passed = self.tokens[at], 0
        for offset, character in enumerate(token.text):
            if letters_of(character) and (passed := passed + 1) > len(clitics):
                return token.start + offset
        return token.start
