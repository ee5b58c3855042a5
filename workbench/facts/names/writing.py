"""A name in the other script: its usual spelling where there is one, and else by its sound."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from types import MappingProxyType

from workbench.facts.names import people
from workbench.facts.names.cues import cues, listed, paired
from workbench.facts.names.name import Name
from workbench.facts.names.reading import as_name
from workbench.facts.names.romanisation import is_romanisation, letter_by_letter
from workbench.language.clitics import ARTICLE
from workbench.language.letters import ALEF, LAM, YA
from workbench.language.names import bearers, seen_translations, transliterations
from workbench.language.sounds import plain
from workbench.text.script import has_arabic

_SERVANT = re.compile(r"(?i)abd(?:[aeou]{1,2}[lr]?)?[ -]*(?:[ae]l[ -]+)?(?=\w{3})")
_RELIGION = re.compile(r"(?i)[ -]{0,3}(?:[aeu][ld])?[ -]{0,3}d(?:ine?|een)$")
_ARTICLE = re.compile(r"(?i)([aeu][ldrszn]|ash)[ -]+")
_CANDIDATES = 4
_ARAB_SOUNDS = str.maketrans("pPvV", "bBfF")


def written(name: Name, chosen: Mapping[str, str] = MappingProxyType({})) -> str:
    """Without the English article. `chosen` has other spellings for some parts of a person's name."""
    if name.entities:
        entity = name.entities[0]
        usual = entity.english[0] if has_arabic(name.text) else entity.arabic[0]
        return f"{usual} ({name.abbreviation})" if name.abbreviation and name.abbreviation != usual else usual
    if not chosen and (famous := people.known_as(name.text)):
        return famous[0]
    spelled = " ".join(chosen.get(each.text) or _usual(each.text, at == 0) for at, each in enumerate(name.parts))
    # A woman is nobody's son: this is a Maghrebi family name.
    return spelled.replace(" bin ", " Ben ") if name.is_feminine and " bint " not in spelled else spelled


def usual_spellings(text: str) -> list[str]:
    """The spellings of a text that is known to be a name, the likeliest first. Empty if it is not read as one."""
    if not (name := as_name(text)):
        return []
    if name.entities:
        return [each for entity in name.entities for each in (entity.english if has_arabic(text) else entity.arabic)]
    found = people.in_arabic(text) if has_arabic(text) else people.in_latin(text)
    return [written(name), *((found.latin if has_arabic(text) else found.arabic) if found else ())]


def spellings(part: str) -> Iterator[str]:
    """The spellings of one part of a person's name, the usual one first, worked out as they are asked for."""
    if has_arabic(part):
        found = people.in_arabic(part)
        yield from found.latin if found else [_romanised(part)]
    else:
        found = people.in_latin(part)
        yield from found.arabic if found else [_in_arabic_letters(part)]
    yield from (spelling.title() for spelling, _ in bearers(part))
    yield from seen_translations(part)


@lru_cache(4096)
def _usual(part: str, is_first: bool) -> str:
    if particle := paired("particle").get(part):
        return particle[is_first]
    if particle := paired("en particle").get(part.lower()):
        return particle[0]
    if firm := paired("firm name").get(part):
        return firm[0]
    if letter := paired("en letter").get(part.lower()):
        return f"{letter[0]}."
    return next(spellings(part))


def _romanised(part: str) -> str:
    (servant,), (religion,) = listed("servant"), listed("religion")
    if found := people.in_arabic(part):
        return found.latin[0]
    if part.startswith(servant) and (owner := part.removeprefix(servant).strip()).startswith(ARTICLE):
        return "Abdul" + _romanised(owner.removeprefix(ARTICLE)).lower()
    if part.endswith(religion) and (first := part.removesuffix(religion).strip()):
        return f"{_romanised(first)} Al-Din"
    if part.endswith(ALEF) and not bearers(part) and (found := people.in_arabic(part[:-1])) and found.is_arab:
        return found.latin[0]
    if found := people.in_arabic(ARTICLE + part):
        return found.latin[0].removeprefix("Al-")
    if part.startswith(ARTICLE) and len(part) > 4 and not bearers(part):
        core = _romanised(part.removeprefix(ARTICLE))
        # The ending of a family's name is -i, though a foreign name that is written so may have another.
        return "Al-" + (letter_by_letter(part[2:]) if part.endswith(YA) and core[-1] not in "iy" else core)
    known = [spelling for spelling, _ in bearers(part)]
    if known and part.startswith(ARTICLE) and people.in_arabic(part.removeprefix(ARTICLE)):
        return "Al-" + _romanised(part.removeprefix(ARTICLE))
    return next(iter(known or seen_translations(part)), "").title() or _by_sound(part)


def _by_sound(word: str) -> str:
    guesses = transliterations(word, _CANDIDATES, quickly=True)
    faithful = (guess for guess in guesses if is_romanisation([word], plain(guess)))
    best = next(faithful, guesses[0] if guesses else letter_by_letter(word))
    # Most of what the transliterator learned from is foreign, and an Arab name has no p or v.
    return best.translate(_ARAB_SOUNDS) if any(map(word.__contains__, listed("arab letters"))) else best


def _in_arabic_letters(part: str) -> str:
    (servant,), (religion,) = listed("servant"), listed("religion")
    known = bearers(part)
    if found := people.in_latin(part) or (None if known and known[0][1] > _CANDIDATES else people.romanised_as(part)):
        return found.arabic[0]
    if opening := _SERVANT.match(part):
        return f"{servant} {_definite(part[opening.end() :])}"
    if (
        (ending := _RELIGION.search(part))
        and (first := people.in_latin(stem := part[: ending.start()]) or people.romanised_as(stem))
        and first.is_arab
    ):
        return f"{first.arabic[0]} {religion}"
    if article := _ARTICLE.match(part):
        rest = part[article.end() :]
        if rest.lower() in cues("en house") and "-" not in article[0]:
            return f"{listed('house')[0]} {_in_arabic_letters(rest)}"
        return _definite(rest)
    guesses = [*(spelling for spelling, _ in known), *seen_translations(part)]
    if not any(_open_alike(each, part) for each in guesses):
        guesses = transliterations(part, _CANDIDATES, quickly=True)
    return min(guesses, key=lambda guess: not _open_alike(guess, part), default=part)


def _open_alike(arabic: str, latin: str) -> bool:
    """In what was learned from, a name's first lam was sometimes taken for a clitic."""
    return latin[0] not in "Ll" or arabic.startswith(LAM)


def _definite(latin: str) -> str:
    found = people.in_latin("al" + latin) or people.romanised_as("al" + latin)
    return ARTICLE + (found.arabic[0] if found else _in_arabic_letters(latin)).removeprefix(ARTICLE)
