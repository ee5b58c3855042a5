"""Where a translation has each name of its source, and which it has lost or changed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from workbench.facts.names.line import Line
from workbench.facts.names.locating_people import PeopleIn
from workbench.facts.names.locating_places import PlacesIn
from workbench.facts.names.name import Name, Rendering
from workbench.facts.names.people import known_as
from workbench.facts.names.reading import names_in
from workbench.text.languages import LanguagePair
from workbench.text.spans import overlap


@lru_cache(512)
def renderings(source: str, target: str, languages: LanguagePair) -> tuple[Rendering, ...]:
    """One for each name of the source. A name that comes twice may be rendered once, if no other takes its place."""
    if not languages.is_arabic_and_english or not (names := names_in(source, languages.source)):
        return ()
    found = _located(names, target, languages.target)
    if all(each.is_right and each.span for each in found) and len({each.span for each in found}) == len(found):
        return tuple(found)
    return tuple(_with_usurpers(found, source, target, languages))


def lost_names(source: str, target: str, languages: LanguagePair) -> list[Name]:
    return [each.name for each in renderings(source, target, languages) if not each.is_right]


def _located(names: Sequence[Name], text: str, language: str) -> list[Rendering]:
    line = Line.of(text)
    people, places = PeopleIn(line), PlacesIn(line, language)
    return [_or_famous(people.rendering(name), text) if name.parts else places.rendering(name) for name in names]


def _or_famous(found: Rendering, text: str) -> Rendering:
    other = None if found.is_right else next((each for each in known_as(found.name.text) if each in text), None)
    return Rendering(found.name, (text.index(other), text.index(other) + len(other)), True) if other else found


def _with_usurpers(
    found: Sequence[Rendering], source: str, target: str, languages: LanguagePair
) -> Iterator[Rendering]:
    """A wrong rendering gets the span of the target's name that has some of its parts, or that the source lacks."""
    right = {at for each in found if each.is_right and each.span for at in range(*each.span)}
    spare = [name for name in names_in(target, languages.target) if right.isdisjoint(range(name.start, name.end))]
    strangers = {each.name for each in _located(spare, source, languages.source) if not each.is_right}
    mended, spans = {}, set()
    for at, each in sorted(enumerate(found), key=lambda pair: pair[1].is_right):
        span = None if each.span in spans else each.span
        spans.add(span)
        if each.is_right and (span or each.name.may_be_translated):
            continue
        alike = (name for name in spare if bool(name.parts) == bool(each.name.parts))
        if span:
            other = next((name for name in alike if overlap(name, span)), None)
        else:
            # The United Nations are in UNESCO's full name.
            own = " ".join(
                one for entity in each.name.entities for one in (*entity.english, *entity.arabic, *entity.stand_ins)
            )
            usurpers = (name for name in alike if name in strangers and not name.may_be_translated)
            other = next((name for name in usurpers if not each.is_right or name.text not in own), None)
        if other:
            spare.remove(other)
            start, end = span or (other.start, other.end)
            mended[at] = replace(each, span=(min(start, other.start), max(end, other.end)), is_right=False)
    return (mended.get(at, each) for at, each in enumerate(found))
