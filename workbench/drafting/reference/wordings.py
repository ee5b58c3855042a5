"""The translation of one label: as it is listed, or by a frame such as "Signature of …" round a listed noun."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

import regex

from workbench.drafting.reference.entries import Domain, Label, Reference, key
from workbench.language.clitics import ARTICLE
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC

LONGEST = 160
"""No listed wording has more characters."""
_GENERAL_WEIGHT = 2.5
"""A domain's sense goes before the general one when more labels than this are of that domain alone."""
_WITHOUT_NOUNS = {
    Domain.OPENINGS,
    Domain.LEADS,
    Domain.CLOSINGS,
    Domain.SURVEYS,
    Domain.NOTICES,
    Domain.INTERFACE,
    Domain.HONORIFICS,
}
_FRAMED_WORDS = 6


@dataclass(frozen=True)
class Wordings:
    reference: Reference
    subject: Mapping[Domain, float] = field(default_factory=dict)
    """How many of the document's labels are of each domain."""

    def about(self, texts: Iterable[str]) -> "Wordings":
        """The wordings that suit a document with these segments."""
        found = ({label.domain for label in self.reference.senses(text.partition(":")[0])} for text in set(texts))
        counts = Counter(domain for domains in found if len(domains) == 1 for domain in domains)
        general = {Domain.FORMS: _GENERAL_WEIGHT}
        return Wordings(self.reference, {**{d: n for d, n in counts.items() if n > _GENERAL_WEIGHT}, **general})

    def within(self, domain: Domain) -> "Wordings":
        return Wordings(self.reference, {**self.subject, domain: float("inf")})

    def label(self, text: str, domains: Iterable[Domain] = Domain) -> Label | None:
        senses = self.reference.senses(text) if len(text) <= LONGEST else []
        allowed = [label for label in senses if label.domain in domains]
        if not allowed:
            return None
        # The general sense outweighs no other that the reference itself puts first.
        weights = [self.subject.get(label.domain, 0) for label in allowed]
        return allowed[weights.index(max(weights))] if max(weights) > _GENERAL_WEIGHT else allowed[0]

    def best(self, label: Label) -> str:
        return label.wordings(self.reference.target)[0]

    def of(self, text: str) -> str | None:
        if label := self.label(text):
            return self.best(label)
        return (
            self._framed(_POSSESSIVE.sub("", key(text)))
            if text.count(" ") < _FRAMED_WORDS and _PLAIN.fullmatch(text)
            else None
        )

    def _framed(self, text: str, depth: int = 0) -> str | None:
        for pattern, frame in _frames(self.reference.source):
            if (found := pattern.fullmatch(text)) and all(
                nouns := [self._noun(depth, each) for each in found.groups()]
            ):
                whole = frame.format(*nouns)
                return whole[0].upper() + whole[1:]
        return None

    def _noun(self, depth: int, text: str) -> str | None:
        """Only a label that Arabic makes definite is surely a noun, and can be annexed."""
        label = self.label(text, set(Domain) - _WITHOUT_NOUNS)
        if not label:
            noun = None if depth else self._framed(text, depth + 1)
        elif self.reference.source == ARABIC:
            noun = self.best(label) if _is_definite(text) else None
        else:
            noun = next(filter(_is_definite, label.arabic), None)
        return noun.lower() if noun and noun[1:].islower() else noun


_POSSESSIVE = regex.compile(r"'s\b")
_PLAIN = regex.compile(r"[\p{L}\p{M}\s'’#-]+\.?")


def _is_definite(arabic: str) -> bool:
    return arabic.split()[-1].startswith(ARTICLE)


@cache
def _frames(source: str) -> list[tuple[regex.Pattern[str], str]]:
    frames = []
    for english, arabic, *only in resource_rows("reference/frames.tsv"):
        own, other = (arabic, english) if source == ARABIC else (english, arabic)
        for wording in own.split("|") if only in ([], [source]) else ():
            pattern = "(.+?)".join(map(regex.escape, _POSSESSIVE.sub("", key(wording)).split("{}")))
            frames.append((regex.compile(pattern), other.split("|")[0]))
    return frames
