"""Spellings that a translator has chosen: finding them in a corrected draft, and putting them into others."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise

from workbench.facts.names.comparing import renderings
from workbench.facts.names.cues import cuts, paired
from workbench.facts.names.gazetteer import key_of
from workbench.facts.names.line import Line
from workbench.facts.names.locating_people import PeopleIn
from workbench.facts.names.name import Name, Rendering
from workbench.facts.names.people import in_arabic
from workbench.facts.names.reading import as_name, names_in
from workbench.facts.names.writing import written
from workbench.language.clitics import ARTICLE
from workbench.language.letters import ALEF, LAM
from workbench.language.names import bearers
from workbench.language.splicing import Edit, in_place_of
from workbench.text.languages import LanguagePair
from workbench.text.script import FATHATAN, bare, has_arabic


class Spellings:
    """They serve both ways. That of one part of a name serves in other names too, unless they have their own."""

    def __init__(self, chosen: Mapping[str, str]) -> None:
        """`chosen` has each name's spelling, the newest last."""
        self.chosen = chosen
        pairs = [*((spelling, name) for name, spelling in chosen.items()), *chosen.items()]
        self._whole = {key_of(name): spelling for name, spelling in pairs}
        self._parts = {key_of(part): spelling for pair in chosen.items() for part, spelling in _parts(*pair)}

    def whole(self, name: Name) -> str | None:
        return self._whole.get(key_of(name.text))

    def part(self, text: str) -> str | None:
        return self._parts.get(key_of(text))


@lru_cache(1 << 12)
def _parts(name: str, spelling: str) -> tuple[tuple[str, str], ...]:
    """The parts of a name that are not spelled in the usual way."""
    person = as_name(name)
    if not person or not person.parts or not (found := PeopleIn(Line.of(spelling)).rendering(person)).is_right:
        return ()
    usual = f" {written(person)} "
    placed = zip(person.parts, found.parts, strict=False)
    parts = ((part.text, spelling[slice(*span)]) for part, span in placed if span)
    return tuple((part, text) for part, text in parts if f" {text} " not in usual)


def respellings(
    source: str, target: str, languages: LanguagePair, wanted: Callable[[Name], str | None]
) -> Iterator[tuple[Rendering, Edit]]:
    """The edits that give names their wanted spellings, where the target shows their places."""
    done = set()
    for each in renderings(source, target, languages):
        if each.span and each.span not in done and (spelling := wanted(each.name)):
            done.add(each.span)
            start, end, text = in_place_of(target, each.span, spelling)
            is_as_wanted = bare(target[start:end]) == bare(text) or _is_inflection(
                _as_listed(target, each.span), spelling
            )
            if not is_as_wanted and (each.is_right or not holds(target, spelling)):
                yield each, (start, end, text)


def holds(target: str, spelling: str) -> bool:
    """Whether a spelling stands in a text, if only after the preposition that takes its article's alif."""
    return bare(spelling.removeprefix(ALEF) if spelling.startswith(ARTICLE) else spelling) in bare(target)


def corrected(source: str, draft: str | None, target: str, languages: LanguagePair) -> Iterator[tuple[Name, str]]:
    """The names that a translation spells otherwise than its draft did, each with that spelling."""
    drafted = {
        each.name: _as_listed(draft, each.span)
        for each in (renderings(source, draft, languages) if draft else ())
        if draft and each.span
    }
    for each in renderings(source, target, languages):
        if not each.is_right or not each.span:
            continue
        name, spelling = each.name, _as_listed(target, each.span)
        # A heading's capitals, an abbreviation and a name left in its own script suit one place only.
        is_local = spelling.isupper() or "(" in spelling or has_arabic(spelling) == has_arabic(name.text)
        was = drafted.get(name, written(name))
        if not is_local and spelling != was and not _is_inflection(spelling, was):
            yield name, spelling


def mentions(source: str, language: str, keys: frozenset[str]) -> list[Name]:
    """The names that share a word with some that `word_keys` gave. Most texts are ruled out without being read."""
    if keys.isdisjoint(key_of(rest) for word in source.replace("-", " ").split() for _, rest in cuts(bare(word))):
        return []
    return [name for name in names_in(source, language) if not keys.isdisjoint(word_keys(name.text))]


def word_keys(name: str) -> frozenset[str]:
    """The keys of a name's words, and of each two written as one, with the English possessive too."""
    words = list(map(key_of, name.replace("-", " ").split()))
    keys = {*words, *map("".join, pairwise(words))}
    return frozenset(keys | {key + "s" for key in keys if key.isascii()})


def _as_listed(target: str, span: tuple[int, int]) -> str:
    """With the article's alif, which is not written after li-."""
    text = target[slice(*span)]
    first = bare(text).partition(" ")[0]
    has_lost_alif = (
        target.endswith(LAM, 0, span[0]) and first.startswith(LAM) and not (in_arabic(first) or bearers(first))
    )
    return ALEF * has_lost_alif + text


def _is_inflection(text: str, name: str) -> bool:
    """Abu is Abi in the genitive, and a man's name may have the accusative's ending."""
    if not has_arabic(text):
        return False
    first, _, rest = text.partition(" ")
    is_father = paired("particle").get(first, [""])[-1] == "Abu" and rest == name.partition(" ")[2]
    return is_father or (FATHATAN in text and bare(text) == bare(name) + ALEF)
