"""A nationality, where a form or a sentence states one. Elsewhere a translator may leave such an adjective out."""

from collections.abc import Iterator
from functools import cache

from workbench.facts.names.cues import cues, cuts, ends_with
from workbench.facts.names.line import Line
from workbench.facts.names.name import Bearer, Entity, Name
from workbench.language.clitics import ARTICLE
from workbench.language.letters import TA_MARBUTA
from workbench.shipped import resource_rows
from workbench.text.script import fold


def nationalities(line: Line) -> Iterator[Name]:
    for at, token in enumerate(line.tokens):
        is_stated = line.following(at + 1) in cues("nationality", "national") or (
            line.gaps[at] in ("", ":", "/") and ends_with(line.letters, at, "nationality")
        )
        # "South African" and "Sri Lankan" are not listed, and "Saudi Arabian" is read whole.
        if is_stated and (entity := nationality(line.letters[at])) and line.preceding(at) not in cues("en other place"):
            end = line.tokens[at + (line.following(at + 1) == "arabian")].end
            yield Name(line.text[token.start : end], token.start, end, Bearer.PLACE, entities=(entity,))


def nationality(word: str) -> Entity | None:
    """The country of an adjective in either language, of either gender, with or without the article."""
    return _by_adjective().get(fold(word.removeprefix(ARTICLE)))


def ends_with_office(line: Line, at: int) -> bool:
    """As in "the French minister" and "the French minister of health", which Arabic ends with the nationality."""
    before = line.preceding(at)
    near = (word for each in line.letters[max(0, at - 4) : at - 1] for _, word in cuts(each))
    return (
        before.startswith(ARTICLE) and bool(nationality(before)) and not cues("post", "role", "role f").isdisjoint(near)
    )


@cache
def _by_adjective() -> dict[str, Entity]:
    found: dict[str, Entity] = {}
    for row in resource_rows("names/nationalities.tsv"):
        english, masculine, countries = (tuple(cell.split(",")) for cell in row)
        # The feminine agrees with the word for nationality, and so suits a man's form too.
        arabic = (*(each + TA_MARBUTA for each in masculine), *masculine)
        entity = Entity(Bearer.PLACE, english, arabic, stand_ins=countries, is_country=True)
        found |= {fold(each.lower()): entity for each in (*english, *arabic)}
    return found
