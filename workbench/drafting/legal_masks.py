"""Stand-ins for legal wordings. An engine reads "the one appealed against" as the appellant, and bis as "repeats"."""

from collections.abc import Iterable, Iterator

import regex

from workbench.drafting.masking import Mask, coded_mask, unused_codes
from workbench.drafting.names import NameMask
from workbench.facts.legal import TABLE, Wording, citations, legal_forms, parties
from workbench.language.splicing import Edit
from workbench.shipped import rows_of_kind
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
    listed = rows_of_kind(TABLE, "stand-in")
    free = ((english, forms) for english, *forms in listed[attempt:] + listed[:attempt] if forms[0] not in sentence)
    nouns = dict(zip(dict.fromkeys(each.english for each in lost), free, strict=False))
    for each in lost:
        if each.english in nouns:
            english, forms = nouns[each.english]
            echo = regex.compile(rf"(?i)\b(?:female )?{english}s?\b")
            yield _PartyMask(each.start, each.end, forms[each.referent], echo, each.english)


def citation_masks(sentence: str, languages: LanguagePair, output: str | None, attempt: int) -> Iterator[Mask]:
    found = _lost(citations(sentence), output) if languages == _INTO_ENGLISH else []
    return _coded(found, unused_codes(sentence, 217 + 100 * attempt, 14))


def legal_form_masks(sentence: str, languages: LanguagePair, output: str | None, attempt: int) -> Iterator[Mask]:
    """A legal form such as LLC, where its company's own stand-in does not take it in."""
    found = _lost(legal_forms(sentence), output) if languages == _INTO_ENGLISH else []
    return _coded(found, unused_codes(sentence, 1 + attempt, 1, "Z"))


def _lost(wordings: Iterable[Wording], output: str | None) -> list[Wording]:
    return [each for each in wordings if not output or not each.is_in(output)]


def _coded(wordings: Iterable[Wording], codes: Iterator[str]) -> Iterator[Mask]:
    return (coded_mask(each.start, each.end, next(codes), each.english) for each in wordings)
