"""Finding people in English, where a capital may also open a sentence, a heading or the name of a product."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from workbench.facts.names import people
from workbench.facts.names.cues import cues, ends_with, paired
from workbench.facts.names.english_context import acts_at, is_among_places, is_cited, is_next_in_list
from workbench.facts.names.line import Line
from workbench.facts.names.name import Bearer, Doubt, Name
from workbench.facts.names.nationalities import nationality
from workbench.language.english_stems import spelling
from workbench.language.english_words import is_listed
from workbench.language.names import LONGEST_WORD, bearers
from workbench.language.sounds import plain
from workbench.text.script import has_arabic, plain_apostrophes
from workbench.text.words import Token

_ARTICLES = frozenset(("al", "el", "ul", "ad", "ar", "as", "az", "an", "ash", "ed", "ud"))
_SERVANT = frozenset(("abd", "abdul", "abdel", "abdal", "abdur", "abdu", "abdoul"))
_RELIGION = frozenset(("din", "dine", "deen", "eddine", "eddin", "uddin", "aldin", "eldin"))
_HYPHENS = frozenset("-\N{HYPHEN}\N{NON-BREAKING HYPHEN}")
_PRODUCT = re.compile(r"[A-Z][a-z]{3,}[A-Z]\w+")
_NISBA = re.compile(r"\w+[^aeiou]i")
_MOST_PARTS = 14
_FEW, _MANY = 3, 15
_NEAR = 8


@dataclass(frozen=True, slots=True)
class _Part:
    first: int
    end: int
    token: Token
    listed: people.Listed | None = None
    is_particle: bool = False
    is_word: bool = False
    """Whether it is an ordinary word too."""
    bearers: int = 0

    @property
    def is_given(self) -> bool:
        return self.listed is not None and self.listed.gender != people.FAMILY

    @property
    def is_initial(self) -> bool:
        return len(self.token.text) == 1


def english_people(line: Line, taken: Collection[int]) -> Iterator[Name]:
    """`taken` are the starts of the words that belong to places."""
    at, last = 0, -1
    while at < len(line):
        first = _part(line, at)
        title = _title(line, at) if first else ""
        chain = _chain(line, first, bool(title)) if first else []
        is_place = len(chain) == 1 and not title and line.tokens[at].start in taken
        is_person = bool(chain) and not is_place and _is_a_name(line, chain, title, is_next_in_list(line, at, last))
        if not is_person and len(chain) == 1 and not is_place and _is_a_town(line, chain[0], taken):
            token = chain[0].token
            yield Name(token.text, token.start, token.end, Bearer.PLACE, (token,))
        elif is_person:
            start, end = chain[0].token.start, chain[-1].token.end
            given = chain[0].listed
            is_feminine = title == "en title f" or bool(title != "en title" and given and given.gender == people.WOMAN)
            is_feminine |= any(each.token.text.lower() == "bint" for each in chain[:2])
            is_unsure = len(chain) == 1 and not given and not title and not chain[0].bearers
            parts = tuple(each.token for each in chain)
            yield Name(
                line.text[start:end], start, end, parts=parts, is_feminine=is_feminine, may_be_translated=is_unsure
            )
            last = chain[-1].end
            at = last - 1
        at += 1


def _is_a_town(line: Line, part: _Part, taken: Collection[int]) -> bool:
    """A word that no dictionary has, where a place is due. An engine would leave it in Latin letters."""
    word = part.token.text
    is_unknown = not (part.is_word or part.is_particle or is_listed(word)) and word.istitle() and len(word) > 3
    return is_unknown and is_among_places(line, part.first, part.end, taken)


def _title(line: Line, at: int) -> str:
    """The kind of the title or label before a word."""
    gap = line.gaps[at]
    if gap == ":":
        return "field" if ends_with(line.letters, at, "en name label") and _is_label(line, at) else ""
    if at and gap in ("", ".") and line.tokens[at - 1].text[0].isupper():
        # "Dr" and "Mr" are abbreviations, but a sentence may end with "Doctor".
        kinds = [kind for kind in ("en title", "en title f") if line.letters[at - 1] in cues(kind)]
        if kinds and (not gap or len(line.letters[at - 1]) < 5):
            return "either" if line.letters[at - 1] in cues("en title of either") else kinds[0]
    return ""


def _is_label(line: Line, at: int) -> bool:
    """Whether it asks for a person's name, as "File name" does not."""
    length = ends_with(line.letters, at, "en name label")
    owner = line.preceding(at - length)
    return owner in ("", "and") or owner in cues("en role", "en role f", "en label")


def _part(line: Line, at: int) -> _Part | None:
    token, word = line.tokens[at], line.letters[at]
    if word in paired("en particle") and line.following(at + 1) and (token.text.islower() or word != "ben"):
        return _Part(at, at + 1, token, is_particle=True)
    end = _end_of_compound(line, at)
    last = line.tokens[end - 1]
    if not (last.text[0].isupper() or (end > at + 1 and token.text[0].isupper())) or has_arabic(word):
        return None
    text = line.text[token.start : last.end]
    token = Token(text, token.start, last.end)
    if len(text) > LONGEST_WORD or any(map(str.isdigit, text)) or word in cues("en title", "en title f"):
        return None
    listed = people.in_latin(text)
    if not plain(word).isascii() or (_PRODUCT.fullmatch(text) and not listed and not people.romanised_as(text)):
        return None
    if len(text) > 1 and text.isupper() and not (listed and len(text) > 3) and not _is_in_capitals(line, at):
        return None
    if end > at + 1:
        return _Part(at, end, token, listed or people.romanised_as(text), bearers=_MANY)
    is_word = is_listed(word) or is_listed(spelling(word)) or (not word.isascii() and is_listed(plain(word)))
    if listed:
        # An Arab name may be an English word by chance, as Said and May are.
        is_word = listed.doubt > Doubt.NEVER or (listed.is_arab and is_word and word not in cues("en no word"))
        return _Part(at, end, token, listed, is_word=is_word, bearers=_MANY)
    count = sum(times for _, times in bearers(word))
    is_arab = not is_word and len(word) > 4 and count < _MANY and not is_listed(text.title())
    return _Part(at, end, token, people.romanised_as(word) if is_arab else None, is_word=is_word, bearers=count)


def _is_in_capitals(line: Line, at: int) -> bool:
    """Passports and contracts write whole names so."""
    near = [each for each in (at - 1, at + 1) if line.following(max(at, each))]
    return any(line.tokens[each].text.isupper() and people.in_latin(line.letters[each]) for each in near)


def _end_of_compound(line: Line, at: int) -> int:
    """Where Al-Otaibi, Abdul Rahman, Abd al-Aziz or Salah El-Din ends."""

    def word(index: int) -> str:
        return line.letters[index] if index < len(line) and line.gaps[index] in ("", *_HYPHENS) else ""

    first, second = line.letters[at], word(at + 1)
    if not second:
        return at + 1
    if first in _SERVANT and (line.gaps[at + 1] or second in _ARTICLES or not _is_a_small_word(line, at + 1)):
        return at + 2 + (second in _ARTICLES and bool(word(at + 2)))
    if first in _ARTICLES and line.tokens[at + 1].text[0].isupper():
        is_hyphenated = bool(line.gaps[at + 1])
        found = people.in_latin("al" + second) or people.romanised_as("al" + second) or people.in_latin(second)
        is_known = second in cues("en house") or (found is not None and found.is_arab)
        # Al Gore's is a given name, but not one after an Arab's given name, or before a nisba such as Kathiri.
        given = people.in_latin(line.preceding(at)) if line.preceding(at) else None
        is_arab = not found and (
            bool(_NISBA.fullmatch(second)) or bool(given and given.is_arab and not is_listed(second))
        )
        is_article = first in ("al", "el") and (is_hyphenated or is_known or is_arab)
        return at + 1 + (is_article or (is_hyphenated and is_known))
    if second in _ARTICLES and word(at + 2) and people.romanised_as(f"{first}al{word(at + 2)}"):
        return at + 3
    if second in _RELIGION or (second in _ARTICLES and word(at + 2) in _RELIGION):
        return at + 2 + (second in _ARTICLES)
    return at + 1


def _is_a_small_word(line: Line, at: int) -> bool:
    return line.tokens[at].text.islower() and is_listed(line.letters[at])


def _chain(line: Line, first: _Part, is_titled: bool) -> list[_Part]:
    chain = [first]
    while len(chain) < _MOST_PARTS and (at := chain[-1].end) < len(line):
        gap = line.gaps[at]
        is_joined = (
            not gap
            or (gap == "." and chain[-1].is_initial)
            or (gap in _HYPHENS and line.tokens[at].start == chain[-1].token.end + 1)
        )
        part = _part(line, at) if is_joined else None
        if not part or not _continues(line, chain, part, is_titled):
            break
        chain.append(part)
    while chain and (chain[-1].is_particle or chain[-1].is_initial):
        chain.pop()
    return chain


def _continues(line: Line, chain: list[_Part], part: _Part, is_titled: bool) -> bool:
    last = chain[-1]
    if part.is_particle or part.is_initial:
        return part.token.text != "I"
    if (line.letters[part.first] in cues("en no name") and not (part.listed and is_titled)) or (
        line.gaps[part.end] == ":" and part.is_word
    ):
        return False
    if not part.listed and line.letters[part.first] in cues("en district", "en firm word"):
        return False
    if part.listed or (not part.is_word and (part.bearers or not is_listed(part.token.text.title()))):
        return True
    is_given = last.is_given or (len(chain) == 1 and not last.is_word and last.bearers >= _FEW)
    is_due = last.is_particle or last.is_initial or (is_given and (is_titled or _is_prose(line, part.first)))
    return (
        is_due and part.bearers >= (_FEW if is_titled else _MANY) and line.letters[part.first] not in cues("en thing")
    )


def _is_prose(line: Line, at: int) -> bool:
    """Whether capitals mean something here, as they do not in a heading."""
    return any(
        each.text.islower() and len(each.text) > 2 and each.text not in ("and", "the", "for")
        for each in line.tokens[max(0, at - _NEAR) : at + _NEAR]
    )


def _is_borne_out(line: Line, part: _Part, is_listed_next: bool) -> bool:
    """One word that people are known by, whose capital is not a sentence's or a heading's."""
    at, word = part.first, line.letters[part.first]
    if word in cues("en no name", "en role", "en role f", "en thing") or nationality(word) or not _is_prose(line, at):
        return False
    if line.following(part.end) and line.tokens[part.end].text[0].isupper():
        return False
    is_cued = is_listed_next or is_cited(line, at, part.end)
    has_rank = line.preceding(at) in cues("en rank") and line.tokens[at - 1].text.istitle()
    if part.is_word:
        return bool(part.listed) and (is_cued or has_rank)
    if is_cued or has_rank:
        return part.bearers > 0
    is_inside = not line.opens_sentence(at) and (line.tokens[at - 1].text.islower() or line.opens_sentence(at - 1))
    return bool(part.listed) and is_inside and line.preceding(at) not in ("the", "a")


def _is_a_partner(line: Line, part: _Part) -> bool:
    """One of a firm's two surnames, as in Ernst & Young. At least one of them is no ordinary word."""
    sides = ((part.first - 1, part.first), (part.end, part.end))
    others = (_part(line, at) for at, gap in sides if line.gaps[gap] == "&" and 0 <= at < len(line))
    return any(
        all(each.bearers or not (each.is_word or is_listed(each.token.text)) for each in (part, other))
        and any(not each.is_word and each.bearers >= _FEW for each in (part, other))
        for other in others
        if other
    )


def _is_a_name(line: Line, chain: list[_Part], title: str, is_listed_next: bool) -> bool:
    first, end = chain[0], chain[-1].end
    names = [each for each in chain if not each.is_particle and not each.is_initial]
    word, before = line.letters[first.first], line.preceding(first.first)
    if title:
        is_post = word in cues("en role", "en role f", "en thing") and not first.listed
        return not is_post and any(each.listed or each.bearers or not each.is_word for each in names)
    if first.is_particle:
        return (
            not first.token.text.islower()
            and (bool(names[0].listed) or not names[0].is_word)
            and word in cues("en opening particle")
        )
    if first.is_initial:
        return (
            line.text.startswith(". ", first.token.end)
            and (not line.opens_sentence(first.first) or chain[1].is_initial)
            and not names[0].is_word
            and names[0].bearers >= _FEW
        )
    if before in cues("en saint"):
        return False
    is_cued = before in cues("en role", "en role f", "en verb of meeting") or (
        line.gaps[first.first] == ":" and bool(ends_with(line.letters, first.first, "en label"))
    )
    is_cued |= line.gaps[first.first] == "," and line.letters[first.first - 1] in cues("en greeting")
    acts = acts_at(line, end)
    if len(names) == 1 and (_is_a_partner(line, first) or _is_borne_out(line, first, is_listed_next)):
        return True
    is_cell = line.is_all(first.first, end) and word not in cues("en no name")
    if not first.is_word and word not in cues("en no name"):
        if first.listed and (first.is_given or first.listed.is_arab or len(names) > 1):
            return len(word) > 2 or len(names) > 1 or first.end > first.first + 1
        if not plain_apostrophes(word).isascii() or first.end > first.first + 1:
            return True
        if len(names) > 1:
            counts = [0 if each.is_word else each.bearers for each in names]
            is_borne = first.bearers >= _FEW or (all(counts) and max(counts) >= _FEW)
            is_announced = is_cued and line.gaps[first.first] == ":" and not any(each.is_word for each in names)
            return is_borne or is_announced or any(each.listed and each.listed.is_arab for each in names)
        return first.bearers >= (_FEW if acts or is_cued else _MANY if is_cell else 1 << 30)
    if not first.listed:
        return False
    is_mostly_word = first.listed.doubt is Doubt.MOSTLY or first.listed.is_arab
    if not first.is_given:
        return len(names) == 1 and acts and not line.opens_sentence(first.first)
    if len(names) > 1:
        second = names[1]
        if (
            is_mostly_word
            and line.opens_sentence(first.first)
            and second.is_given
            and not (second.listed and second.listed.is_arab and first.listed.is_arab)
        ):
            return False
        if word in cues("en auxiliary") and line.opens_sentence(first.first) and line.text.endswith("?"):
            return False
        is_surname = bool(second.listed) or second.bearers >= _FEW
        is_plain = not second.is_word and (is_surname or acts or not is_mostly_word)
        return is_plain or (is_surname and (not is_mostly_word or _is_prose(line, first.first) or is_cued or is_cell))
    if word in cues("en no name"):
        return False
    if is_cell:
        return not is_mostly_word and word not in cues("word when alone")
    stands_alone = not (line.following(end) and line.tokens[end].text[0].isupper()) and before not in (
        "the",
        "a",
        "this",
    )
    is_mostly_word |= line.following(end) == "as"  # "Mark as read"
    is_marked = not line.opens_sentence(first.first) and _is_prose(line, first.first) and not is_mostly_word
    return stands_alone and (acts or is_cued or (is_marked and not line.tokens[first.first - 1].text.istitle()))
