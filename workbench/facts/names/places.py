"""Finding countries, cities and well-known bodies, and their abbreviations."""

from collections.abc import Iterator
from dataclasses import replace

import regex

from workbench.facts.names import gazetteer
from workbench.facts.names.arabic_context import closes, is_person_verb
from workbench.facts.names.cues import (
    cues,
    cuts,
    ends_with,
    is_definite,
    is_in_set_phrase,
    is_ordinary,
    is_verb,
    paired,
)
from workbench.facts.names.line import Line
from workbench.facts.names.name import Doubt, Entity, Name
from workbench.language import usage
from workbench.language.clitics import ARTICLE, CONJUNCTIONS
from workbench.language.english_words import is_listed
from workbench.language.letters import BA, SHADDA, TA_MARBUTA, WAW
from workbench.text.languages import ARABIC
from workbench.text.script import bare, fold

_ABBREVIATION = regex.compile(
    r"(?<![\w.$/@#-])(?:(?:[A-Z]\.){2,}(?:[A-Z](?!\w))?|[A-Z]\.[A-Z]|Is[A-Z]+|[A-Z]{2,})(?![\w$])"
)
_BRACKETED = regex.compile(r" ?\(([A-Za-z.]{2,9})\)")
_CURRENCY = regex.compile(r" ?(?:\$|dollar|cent|dirham|pound)", regex.I)
_NUNATION = regex.compile("[\u064b-\u064d]")
_INSIDE = frozenset(("", "-", ",", "&", "."))
_COMMON_WORD = 40
_NEAR = 4

_Found = tuple[int, int, str, Name]
"""The index of its first word and of the word after it, its clitics, and the name."""


def places(line: Line, language: str) -> list[Name]:
    found = list(_listed(line, language))
    is_meant = _is_meant_in_arabic if language == ARABIC else _is_meant_in_english
    meant = [is_meant(line, *each) for each in found]
    # A doubtful name is a place in a list of places.
    for order in (range(1, len(found)), range(len(found) - 1, 0, -1)):
        for at in order:
            if meant[at] != meant[at - 1] and _are_listed_together(line, found[at - 1], found[at]):
                meant[at] = meant[at - 1] = True
    if language == ARABIC and any(meant):
        sure = {at for each, is_place in zip(found, meant, strict=True) if is_place for at in range(*each[:2])}
        meant = [is_place or _is_on_a_route(line, each, sure) for each, is_place in zip(found, meant, strict=True)]
    names = [name for (*_, name), is_place in zip(found, meant, strict=True) if is_place]
    names = [_with_abbreviation(line.text, name) for name in names]
    return names if language == ARABIC else names + list(_abbreviated(line))


def _listed(line: Line, language: str) -> Iterator[_Found]:
    at, found = 0, None
    while at < len(line):
        ways = cuts(line.letters[at]) if language == ARABIC else [("", line.letters[at])]
        # Straight after a place, the letters of Oujda are "and Jeddah".
        if found and line.following(at) and line.letters[at].startswith(WAW):
            ways.sort(key=lambda way: way[0] != WAW)
        found = next(filter(None, (_listed_at(line, at, *way, language) for way in ways)), None)
        if found:
            yield found
        at = found[1] if found else at + 1


def _listed_at(line: Line, at: int, clitics: str, word: str, language: str) -> _Found | None:
    index, first = gazetteer.index(language), gazetteer.key_of(word)
    for end in range(min(len(line), at + index.longest.get(first, 0)), at, -1):
        senses = index.names.get((first, *map(gazetteer.key_of, line.letters[at + 1 : end])))
        if not senses or not _INSIDE.issuperset(line.gaps[at + 1 : end]):
            continue
        _, listed, doubt = senses[0]
        start, stop = line.start_after(at, clitics), line.tokens[end - 1].end
        text = line.text[start:stop]
        if language != ARABIC:
            if listed.isupper() or not (text[0].isupper() or text[:3] in ("al-", "el-")):
                continue
            # Sale is not Salé.
            if text.lower() != listed.lower() and is_listed(text.lower()) and end == at + 1:
                continue
        elif _NUNATION.search(text) or (
            doubt and fold(word) == fold(listed) and word[-1] != bare(listed)[-1] and is_ordinary(word)
        ):
            continue
        elif end == at + 1 and _is_another_word(line.letters[at], word, listed):
            if fold(word) != fold(listed):
                continue
            doubt = max(doubt, Doubt.MOSTLY)
        entities = _likeliest_first(line, at, text, tuple(entity for entity, _, _ in senses))
        return at, end, clitics, Name(text, start, stop, entities[0].bearer, entities=entities, doubt=doubt)
    return None


def _is_another_word(whole: str, word: str, listed: str) -> bool:
    """A name with clitics or in another spelling may have the letters of an ordinary word."""
    if len(word) > 5 or whole == bare(listed) or not is_ordinary(whole):
        return False
    return (whole == word or usage.count(whole) > usage.count(word)) and usage.count(whole) > 2


def _likeliest_first(line: Line, at: int, text: str, entities: tuple[Entity, ...]) -> tuple[Entity, ...]:
    """Arabic has one name for Tunisia and Tunis, and one spelling for Oman and Amman."""
    if len(entities) == 1:
        return entities
    beside = cues(f"beside {entities[0].arabic[0]}")
    if "\N{ARABIC DAMMA}" in text:
        return entities[:1] if beside else entities
    if SHADDA in text and beside:
        return entities[1:]
    near = (word for each in line.letters[max(0, at - 30) : at + 30] for _, word in cuts(each))
    is_city = ends_with(line.letters, at, "city", "place label") or not beside.isdisjoint(near)
    # An address goes on from its city to a street or a quarter.
    is_city |= not {*paired("locality")}.isdisjoint(line.letters[at + 1 : at + 2])
    return entities[::-1] if is_city else entities


def is_a_toss_up(name: Name) -> bool:
    """Whether it is one of two places in different countries, with no vowel to tell which: Oman or Amman."""
    return len(name.entities) > 1 and bool(cues(f"beside {name.text}"))


def _is_meant_in_arabic(line: Line, at: int, end: int, clitics: str, name: Name) -> bool:
    words, before, after = line.letters, line.preceding(at), line.following(end)
    word = words[at][len(clitics) :]
    if is_in_set_phrase(line, at, end, word) or before in cues("other place"):
        return False
    if name.doubt is Doubt.NEVER:
        return True
    is_labelled = ":" in line.gaps[at] and (
        ends_with(words, at, "place label") or (not after and ends_with(words, max(0, at - 1), "place of"))
    )
    # A governorate opens an address that goes on to its district.
    is_labelled |= not before and not after and end < len(line) and words[end] in cues("rural")
    if is_labelled or (before and not clitics and ends_with(words, at, "district")):
        return True
    if name.doubt is Doubt.ALWAYS:
        return False
    is_adjective = word.startswith(ARTICLE) and word.endswith(TA_MARBUTA) and is_definite(before) and not clitics
    if before and not clitics and ends_with(words, at, "town"):
        # "The eye hospital" and "the region of the eye" are no places.
        return not is_adjective and (name.doubt < Doubt.MOSTLY or not ends_with(words, at, "also of things"))
    if line.is_all(at, end):
        return not clitics and name.doubt <= Doubt.OFTEN
    if word in cues("place or verb") and not clitics:
        # No verb follows a preposition, and this one would need an object.
        follows_verb = at > 1 and is_definite(before) and (is_verb(words[0]) or is_person_verb(words[0]))
        return before in cues("place preposition") or bool(
            ends_with(words, at, "visiting", "remains") or (follows_verb and after in cues("function word"))
        )
    is_construct = not word.startswith(ARTICLE) and (after.startswith(ARTICLE) or after[:1].isdigit())
    has_preposition = before in cues("place preposition") or clitics.endswith(BA)
    is_stay = any(ends_with(words, stop, "staying") for stop in range(max(1, at - _NEAR), at + 1))
    if name.doubt is Doubt.SELDOM:
        # The adjective of "the Saudi government", or "the diameter of the pipe".
        is_adjective &= name.entities[0].is_country and not ends_with(words, at, "role", "title")
        return not is_adjective and (not is_construct or before in cues("place preposition"))
    if (
        name.doubt is Doubt.OFTEN
        and not is_construct
        and (before in cues("place preposition") or (clitics == BA and not after) or ends_with(words, at, "visiting"))
    ):
        return is_stay or not word.startswith(ARTICLE) or usage.count(word) < _COMMON_WORD
    return has_preposition and is_stay and not is_construct and not (is_definite(after) and not is_verb(after))


def _is_on_a_route(line: Line, found: _Found, sure: set[int]) -> bool:
    """In a text that names other places: "from Pictures to Sidon", "off to the Eye tomorrow"."""
    at, end, clitics, name = found
    if clitics or not closes(line, end) or is_in_set_phrase(line, at, end, name.text):
        return False
    before, (starts, ends) = line.preceding(at), paired("direction").values()
    is_start = before in starts and line.following(end) in ends
    is_end = before in ends and not set(starts).isdisjoint(line.letters[max(0, at - _NEAR) : at])
    if name.doubt is Doubt.ALWAYS:
        return (is_start and end + 1 in sure) or (is_end and at - 2 in sure)
    return is_start or is_end or bool(before and ends_with(line.letters, at, "visiting"))


def _is_meant_in_english(line: Line, at: int, end: int, _: str, name: Name) -> bool:
    before = line.preceding(at)
    if before in cues("en other place") and line.tokens[at - 1].text.istitle() and end == at + 1:
        return False
    if name.doubt is Doubt.NEVER:
        return True
    if ends_with(line.letters, at, "en town") or (
        ":" in line.gaps[at] and ends_with(line.letters, at, "en place label")
    ):
        return True
    if name.doubt is Doubt.SELDOM:
        return line.is_all(at, end) or not line.opens_sentence(at) or not name.text.isupper()
    is_prose = any(each.text.islower() and len(each.text) > 2 for each in line.tokens[max(0, at - 8) : at + 8])
    opens_phrase = bool(line.following(end)) and line.tokens[end].text[0].isupper()
    is_placed = before in cues("en place preposition") and name.text.istitle()
    return name.doubt is not Doubt.ALWAYS and is_placed and is_prose and not opens_phrase


def _are_listed_together(line: Line, one: _Found, other: _Found) -> bool:
    between, clitics = line.letters[one[1] : other[0]], other[2]
    if Doubt.ALWAYS in (one[3].doubt, other[3].doubt) or (
        len(between) > 1 or (clitics and clitics not in CONJUNCTIONS)
    ):
        return False
    if between:
        return between[0] in cues("joining") or between[0] in ("and", "or")
    return clitics == WAW or line.gaps[other[0]] in (",", "\N{ARABIC COMMA}", "-", "\N{EN DASH}")


def _with_abbreviation(text: str, name: Name) -> Name:
    found = _BRACKETED.match(text, name.end)
    if not found or gazetteer.abbreviations().get(found[1].replace(".", "")) is None:
        return name
    return replace(name, end=found.end(), abbreviation=found[1])


def _abbreviated(line: Line) -> Iterator[Name]:
    starts = {token.start: at for at, token in enumerate(line.tokens)}
    for found in _ABBREVIATION.finditer(line.text):
        short, at = found[0].replace(".", ""), starts.get(found.start())
        entity = gazetteer.abbreviations().get(short)
        if not entity or at is None or _CURRENCY.match(line.text, found.end()):
            continue
        # "CONTACT US" and "WHO ARE YOU" are only in capitals.
        is_shouted = any(
            len(each.text) > 1 and each.text.isupper() and is_listed(each.text.lower())
            for each in line.tokens[max(0, at - 1) : at + 2]
            if each.start != found.start()
        )
        if short == found[0] and is_shouted and is_listed(short.lower()):
            continue
        # The last stop of "U.A.E." may be the sentence's too.
        end = found.end() - (found[0].endswith(".") and not line.text[found.end() :].strip() and at > 0)
        yield Name(
            line.text[found.start() : end], found.start(), end, entity.bearer, entities=(entity,), doubt=Doubt.OFTEN
        )
