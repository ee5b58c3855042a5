"""An English street address under a stand-in. An engine translates the Station of "90 Station Road"."""

from collections.abc import Iterator
from functools import cache

import regex

from workbench.aligner.word_evidence import is_function_word
from workbench.drafting.masking import Mask, coded_mask, unused_codes
from workbench.facts.names.cues import paired
from workbench.facts.names.name import Bearer
from workbench.facts.names.reading import names_in
from workbench.facts.names.writing import spellings, written
from workbench.facts.number_words import number_word
from workbench.shipped import rows_of_kind
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair

_YEAR = regex.compile(r"(?:19|20)\d\d")
_AT = regex.compile(r"(?r)(?:\b[Aa]t|[Aa]ddress:?) ")
_BEFORE_A_TOWN = regex.compile(r", \p{Lu}")


def address_masks(sentence: str, languages: LanguagePair, output: str | None, attempt: int) -> Iterator[Mask]:
    """The number goes with its street, or the engine counts streets with it."""
    if output or languages != LanguagePair(ENGLISH, ARABIC):
        return
    codes = unused_codes(sentence, 4263 + 100 * attempt, 12)
    for found in filter(_is_an_address, _address().finditer(sentence)):
        kind = (_listed("street") | _listed("maybe street"))[found["kind"]]
        end, text = found.end(), f"{found['number'] or ''} {kind} {_spelled(found)}".lstrip()
        # Apart from its street, the town is taken for the next item of a list.
        for name in names_in(sentence, ENGLISH):
            if name.bearer is Bearer.PLACE and name.entities and sentence[end : name.start] == ", ":
                end, text = name.end, f"{text}\N{ARABIC COMMA} {written(name)}"
        yield coded_mask(found.start(), end, next(codes), text)


@cache
def _address() -> regex.Pattern[str]:
    """A street after its number or a preposition, but not "Phase 2 Ring Road" or the "2001 Wall Street Journal"."""
    return regex.compile(
        r"(?:(?<![\w.,/:-]|\b(?!At |From |To |Visit )\p{Lu}\p{Ll}+ )(?P<number>\d{1,5}[A-Za-z]?(?:-\d{1,5})?),? "
        r"|(?<=\b(?:[Oo]n|[Ii]n|[Aa]t|off|along|onto|into) ))"
        r"(?:(?P<word>\p{Lu}[\p{L}'\u2019-]+) ){1,3}?(?P<kind>\L<kinds>)\b(?:(?<=St|Rd|Ave)\.(?=,| \p{Ll}))?"
        r"(?= ?(?:$|[^\w\s-])| (?P<next>\p{Ll}+)\b)",
        kinds=[*_listed("street"), *_listed("maybe street")],
    )


def _is_an_address(found: regex.Match[str]) -> bool:
    """Fifth Avenue is translated, and a Drive or a Court is seldom a street."""
    words = [word.lower() for word in found.captures("word")]
    if words[0] == "the" or any(map(number_word, words)):
        return False
    if not found["number"]:
        # The Airport Road of an Arab town is translated, so only the usual names of English streets count.
        return found["kind"] in _listed("street") and set(found.captures("word")) <= set(_listed("word"))
    if found["next"] and not is_function_word(found["next"], ENGLISH):
        return False
    is_placed = bool(_AT.match(found.string, 0, found.start()))
    if _YEAR.fullmatch(found["number"]):
        return is_placed
    return found["kind"] in _listed("street") or is_placed or bool(_BEFORE_A_TOWN.match(found.string, found.end()))


def _spelled(found: regex.Match[str]) -> str:
    """The street's name, transliterated. A title, such as the King of King Fahd Road, is translated."""
    words, spans = found.captures("word"), found.spans("word")
    titles = {english: arabic for arabic, names in reversed(paired("eponym").items()) for english in names}
    title = titles.get(words[0], "") if len(words) > 1 else ""
    first = bool(title)
    span = spans[first][0], spans[-1][1]
    known = next((n for n in names_in(found.string, ENGLISH) if (n.start, n.end) == span), None)
    sounds = (_listed("word").get(word) or next(spellings(word)) for word in words[first:])
    return f"{title} {written(known) if known else ' '.join(sounds)}".strip()


@cache
def _listed(kind: str) -> dict[str, str]:
    rows = rows_of_kind("names/streets.tsv", kind)
    return {english: arabic for arabic, names in rows for english in names.split(",")}
