"""Stand-ins for legal wordings. An engine reads "the one appealed against" as the appellant, and bis as "repeats"."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count

import regex

from workbench.drafting.masking import Mask
from workbench.drafting.names import NameMask
from workbench.facts.legal import Wording, citations, legal_forms, parties, rows_of_kind
from workbench.language.splicing import Edit
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair

_INTO_ENGLISH = LanguagePair(ARABIC, ENGLISH)


class _PartyMask(NameMask):
    def places(self, output: str) -> Iterator[Edit]:
        """A plural's possessive has no s of its own."""
        for start, end, text in super().places(output):
            is_doubled = text.endswith("s") and output.startswith(("'s", "’s"), end)
            yield (start, end + 2, text + output[end]) if is_doubled else (start, end, text)


def party_masks(sentence: str, languages: LanguagePair, output: str | None, attempt: int) -> Iterator[Mask]:
    """A party gets a plain noun, and only once the engine has lost it."""
    if output is None or languages != _INTO_ENGLISH:
        return
    lost = _lost(parties(sentence), output)
    nouns = (each for each in _nouns()[attempt:] + _nouns()[:attempt] if each[1] not in sentence)
    given = dict(zip(dict.fromkeys(each.english for each in lost), nouns, strict=False))
    for each in lost:
        if noun := given.get(each.english):
            echo = regex.compile(rf"(?i)\b(?:female )?{noun[0]}s?\b")
            yield _PartyMask(each.start, each.end, noun[1 + each.referent], echo, each.english)


def citation_masks(sentence: str, languages: LanguagePair, output: str | None, attempt: int) -> Iterator[Mask]:
    found = _lost(citations(sentence), output) if languages == _INTO_ENGLISH else []
    return _coded(found, (str(number) for number in count(217 + 100 * attempt, 14) if str(number) not in sentence))


def legal_form_masks(sentence: str, languages: LanguagePair, output: str | None, attempt: int) -> Iterator[Mask]:
    """For one that its company's own stand-in does not take in."""
    found = _lost(legal_forms(sentence), output) if languages == _INTO_ENGLISH else []
    return _coded(found, (f"Z{number}" for number in count(1 + attempt) if f"Z{number}" not in sentence))


def _lost(wordings: Iterable[Wording], output: str | None) -> list[Wording]:
    return [each for each in wordings if not output or not each.is_in(output)]


def _coded(wordings: Iterable[Wording], codes: Iterable[str]) -> Iterator[Mask]:
    for each, code in zip(wordings, codes, strict=False):
        yield Mask(each.start, each.end, code, regex.compile(rf"(?<!\d){code}(?!\d)"), each.english)


@cache
def _nouns() -> list[list[str]]:
    return rows_of_kind("stand-in")
