"""The districts, streets and squares of an address. Their names are ordinary words, which must not be translated."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache

from workbench.facts.names.arabic_chains import chain_at
from workbench.facts.names.arabic_context import Cue
from workbench.facts.names.arabic_parts import Part, any_part, listed_part
from workbench.facts.names.cues import cues, cuts, ends_with, is_definite, is_ordinary, paired
from workbench.facts.names.line import Line
from workbench.facts.names.name import Bearer, Doubt, Entity, Name
from workbench.facts.names.nationalities import nationality
from workbench.facts.names.people import MAN, romanisation_key, unmarked
from workbench.facts.number_words import number_word
from workbench.facts.scanning import form_of
from workbench.language.clitics import ARTICLE
from workbench.language.english_words import is_listed
from workbench.language.letters import WAW
from workbench.language.sounds import plain
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC
from workbench.text.script import fold, has_arabic
from workbench.text.words import Token

_BETWEEN_PLACES = ",", "\N{ARABIC COMMA}", "-", "\N{EN DASH}"
_LATIN_ARTICLES = "al", "el"
_NEAR, _LONGEST_NAME = 6, 3


def localities(line: Line, language: str, taken: Collection[int]) -> Iterator[Name]:
    """`taken` are the starts of the words that belong to towns and countries."""
    found = _in_arabic if language == ARABIC else _in_english
    names = filter(None, (found(line, at, taken) for at in range(len(line))))
    return (name for name in names if name.start not in taken or len(name.parts) > 2)


def with_its_kind(name: Name, sentence: str, spelling: str) -> tuple[int, int, str] | None:
    """The span of a locality's name and the word for its kind, and the translation of the two."""
    if name.bearer is not Bearer.PLACE:
        return None
    line = Line.of(sentence)
    # The "region" of Riyadh is no "area", but a governorate is one whatever its name.
    kinds = _kinds() if name.parts or _listed(name.text) else paired("division")
    if has_arabic(name.text):
        at = next((at for at, token in enumerate(line.tokens) if token.start == name.start), 0)
        if _is_an_element(line, at, name):
            kinds = _kinds()
        elif title := paired("eponym").get(line.preceding(at)):
            at, spelling = at - 1, f"{title[0]} {spelling}"
        clitics, kind = _kind_before(line, at)
        return (line.start_after(at - 1, clitics), name.end, f"{spelling} {kinds[kind][0]}") if kind in kinds else None
    at = next((at for at, token in enumerate(line.tokens) if token.start >= name.end), 0)
    kind = _english_kinds().get(line.following(at), "")
    if kind not in kinds:
        return None
    end = line.tokens[at].end
    has_stop = line.letters[at] in cues("en short locality") and sentence.startswith((". ", ".,"), end)
    return name.start, end + has_stop, f"{kind} {spelling}"


def _is_an_element(line: Line, at: int, name: Name) -> bool:
    """Whether a town and the "district of" before it are one whole element of an address, and so no town centre."""
    end = next((each for each, token in enumerate(line.tokens) if token.start >= name.end), len(line))
    return line.preceding(at) in cues("rural") and not line.preceding(at - 1) and not line.following(end)


def _in_arabic(line: Line, at: int, taken: Collection[int]) -> Name | None:
    if eponym := _called_after(line, at, taken):
        return eponym
    word, token, (_, kind) = line.letters[at], line.tokens[at], _kind_before(line, at)
    if not kind and not _is_before_a_town(line, at + 1, taken):
        return None
    if kind in cues("rural") and _is_in_an_address(line, at - 1) and (end := _end_of_an_element(line, at)):
        return _unlisted(line, *_words(line, at, end))
    if kind in cues("rural") and word in cues("village") and line.following(at + 1):
        end = at + 2 + bool(line.following(at + 1) in cues("kunya m", "servant") and line.following(at + 2))
        return _unlisted(line, *_words(line, at, end))
    is_sure = kind in paired("locality")
    if (known := _listed(word)) and kind not in cues("rural"):
        entity, doubt = known
        is_address = _is_before_a_town(line, at + 1, taken) or _is_in_an_address(line, at - 1)
        is_meant = is_sure or (is_address if doubt else kind or _opens_an_element(line, at))
        if is_meant and (kind or not doubt) and not _is_described(line, at):
            # "Republic Street" is a fair translation too, but nobody writes "the Garden District".
            return _known(token, entity, may_be_translated=bool(doubt) and kind not in cues("quarter"))
    elif is_sure and word.startswith(ARTICLE) and (kind in cues("quarter") or not is_ordinary(word)):
        is_title = word in cues("title", "title f", "role", "role f") or nationality(word)
        if not is_title and line.preceding(at) not in cues("also a word") and not _is_described(line, at):
            return _unlisted(line, Token(word, token.start, token.end))
    return None


def _words(line: Line, first: int, end: int) -> list[Token]:
    return [Token(line.letters[at], line.tokens[at].start, line.tokens[at].end) for at in range(first, end)]


def _called_after(line: Line, at: int, taken: Collection[int]) -> Name | None:
    """A person's name after the word for a street or a district. One name with no title may be its owner's."""
    has_title = line.preceding(at) in paired("eponym")
    _, kind = _kind_before(line, at - has_title)
    if kind not in _kinds() or kind in cues("rural") or line.tokens[at].start in taken:
        return None
    chain = chain_at(line, at, "", line.letters[at], Cue.TITLE, taken)
    if not chain or not chain[0].is_listed:
        return None
    if len(chain) < 3 and (second := _with_article(line, chain[0])):
        chain = [chain[0], second]
    # "The road of David ahead" is his path in life.
    is_sure = chain[0].is_sure and kind in paired("locality")
    is_full = len(chain) > 1 and (is_sure or (chain[-1].is_listed and chain[-1].doubt <= Doubt.OFTEN))
    # Mohammed the Fifth's number is translated.
    if not (has_title or is_full) or _is_a_number(line.following(chain[0].end)):
        return None
    parts = (Token(each.word, line.tokens[each.first].start, line.tokens[each.end - 1].end) for each in chain)
    return replace(_unlisted(line, *parts), may_be_translated=False)


def _with_article(line: Line, first: Part) -> Part | None:
    """A second name: a father's, as in the Gulf's Sabah Al-Salem, or any word after a sure first name."""
    at, word = first.end, line.following(first.end)
    if not word.startswith(ARTICLE) or word in cues("after a locality", "of a street"):
        return None
    father = listed_part(line, at, word.removeprefix(ARTICLE))
    if father and father.kind == MAN and father.doubt <= Doubt.OFTEN:
        return replace(father, word=ARTICLE + father.word)
    is_a_family = first.is_sure and line.preceding(first.first) in paired("locality") and not _is_described(line, at)
    return any_part(line, at, word) if is_a_family else None


def _is_a_number(word: str) -> bool:
    return bool(word and number_word(form_of(word)))


def _in_english(line: Line, at: int, taken: Collection[int]) -> Name | None:
    has_article = line.letters[at] in _LATIN_ARTICLES and at + 1 < len(line) and line.gaps[at + 1] in ("", "-")
    end = at + 1 + has_article
    is_cued = line.following(end) in _english_kinds()
    if not line.tokens[end - 1].text[0].isupper() or not (is_cued or _is_before_a_town(line, end, taken)):
        return None
    start, stop = line.tokens[at].start, line.tokens[end - 1].end
    token = Token(line.text[start:stop], start, stop)
    if (known := _listed(token.text)) and (has_article or not is_listed(line.letters[at])):
        # "Ahmed Al-Mansour, Dubai" is a man and his town.
        if is_cued or not (line.preceding(at) and line.tokens[at - 1].text.istitle()):
            return _known(token, known[0], may_be_translated=False)
    elif is_cued and has_article:
        return _unlisted(line, token)
    return None


def _known(token: Token, entity: Entity, *, may_be_translated: bool) -> Name:
    name = Name(token.text, token.start, token.end, Bearer.PLACE, entities=(entity,), doubt=Doubt.OFTEN)
    return replace(name, may_be_translated=may_be_translated)


def _unlisted(line: Line, *parts: Token) -> Name:
    start, end = parts[0].start, parts[-1].end
    return Name(line.text[start:end], start, end, Bearer.PLACE, parts, may_be_translated=True)


def _end_of_an_element(line: Line, at: int) -> int:
    """Where a village's name ends, if the larger place that it lies in comes next. Else 0."""
    for end in range(at + 1, min(len(line), at + _LONGEST_NAME + 1)):
        clitics, word = next((cut for cut in cuts(line.letters[end]) if cut[1] in cues("rural", "district")), ("", ""))
        if word and clitics != WAW and line.gaps[end] in ("", *_BETWEEN_PLACES):
            return end
        if line.gaps[end] or line.letters[end] in cues("function word"):
            break
    return 0


def _kind_before(line: Line, at: int) -> tuple[str, str]:
    """The word before, as its clitics and a kind of locality. "By way of" has the word for a road."""
    if ends_with(line.letters, at, "no locality"):
        return "", ""
    return next((cut for cut in cuts(line.preceding(at)) if cut[1] in _kinds()), ("", ""))


def _is_described(line: Line, at: int) -> bool:
    """Whether the name goes on, as in "the street of the New Republic". Half of one is better left whole."""
    after = line.following(at + 1)
    return is_definite(after) and after.startswith(ARTICLE) and after not in cues("after a locality")


def _is_before_a_town(line: Line, at: int, taken: Collection[int]) -> bool:
    at += line.following(at) in cues("place preposition", "en place preposition")
    is_joined = at < len(line) and (line.gaps[at] in _BETWEEN_PLACES or line.preceding(at) in cues("place preposition"))
    return is_joined and line.tokens[at].start in taken


def _is_in_an_address(line: Line, at: int) -> bool:
    before = (word for each in line.letters[max(0, at - _NEAR) : max(0, at)] for _, word in cuts(each))
    return any(word in cues("address") or word in paired("locality") for word in before)


def _opens_an_element(line: Line, at: int) -> bool:
    return not line.preceding(at) or line.preceding(at) in cues("place preposition")


def _listed(name: str) -> tuple[Entity, Doubt] | None:
    return _by_name().get(_key(name))


def _key(name: str) -> str:
    return fold(plain(name)) if has_arabic(name) else romanisation_key(plain(name)).removeprefix("al")


@cache
def _by_name() -> dict[str, tuple[Entity, Doubt]]:
    found: dict[str, tuple[Entity, Doubt]] = {}
    for marked, english in reversed(resource_rows("names/localities.tsv")):
        arabic, doubt = unmarked(marked)
        entity = Entity(Bearer.PLACE, (english, english.removeprefix("Al-")), (arabic,))
        found |= dict.fromkeys(map(_key, (arabic, english)), (entity, doubt))
    return found


@cache
def _kinds() -> dict[str, list[str]]:
    return paired("locality") | paired("maybe locality") | paired("division")


@cache
def _english_kinds() -> dict[str, str]:
    return {english.lower(): arabic for arabic, names in reversed(_kinds().items()) for english in names}
