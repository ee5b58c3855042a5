"""The names in a text."""

from functools import lru_cache

from workbench.facts.names.arabic_people import arabic_people
from workbench.facts.names.cues import ends_with, listed
from workbench.facts.names.english_people import english_people
from workbench.facts.names.firms import firms
from workbench.facts.names.line import Line
from workbench.facts.names.localities import localities
from workbench.facts.names.name import Bearer, Name
from workbench.facts.names.nationalities import nationalities
from workbench.facts.names.places import places
from workbench.facts.reading import facts_in
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import has_arabic


def as_name(text: str) -> Name | None:
    """A text that is known to be one name, however it would be read in a sentence."""
    language = ARABIC if has_arabic(text) else ENGLISH
    text = text.title() if text.islower() else text
    labelled = (
        f"{listed(f'{prefix}{kind} label')[0]}: {text}"
        for prefix in ["en " * (language == ENGLISH)]
        for kind in ("name", "place")
    )
    found = (name for each in (text, *labelled) for name in names_in(each, language))
    return next((name for name in found if name.text == text), None)


@lru_cache(2048)
def names_in(text: str, language: str) -> tuple[Name, ...]:
    """In reading order. None overlaps another: the longer is kept, as in King Saud University and Jack London."""
    if language not in (ARABIC, ENGLISH):
        return ()
    line = Line.of(text)
    found = _outside_facts([*places(line, language), *nationalities(line)], text, language)
    starts = {token.start: at for at, token in enumerate(line.tokens)}
    titled = {
        name.start
        for name in found
        if ends_with(line.letters, starts.get(name.start, 0), "title", "title f") and " " not in name.text
    }
    covered = {at for name in found if name.start not in titled for at in range(name.start, name.end)}
    taken = {token.start for token in line.tokens if token.end - 1 in covered}
    found = [*(arabic_people if language == ARABIC else english_people)(line, taken), *found]
    found = [*localities(line, language, taken), *firms(line, language, taken), *found]
    kept: list[Name] = []
    used: set[int] = set()
    for name in sorted(found, key=lambda name: (name.start - name.end, bool(name.parts) and " " in name.text)):
        if used.isdisjoint(span := range(name.start, name.end)):
            kept.append(name)
            used.update(span)
    return tuple(sorted(kept, key=lambda name: name.start))


def is_in_a_feast(text: str, language: str, at: int) -> bool:
    """A number there is no fact: Arbaeen is called after forty."""
    return any(name.bearer is Bearer.FEAST and name.start <= at < name.end for name in names_in(text, language))


def _outside_facts(names: list[Name], text: str, language: str) -> list[Name]:
    """The Syria of "Syrian pounds" is part of an amount."""
    if not any(name.entities[0].is_country for name in names):
        return names
    inside = {at for fact in facts_in(text, language) for at in range(fact.start, fact.end)}
    return [name for name in names if name.start not in inside or name.end - 1 not in inside]
