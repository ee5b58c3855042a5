"""The lists of places, bodies and feasts, by each of their names."""

from dataclasses import dataclass, field
from functools import cache, lru_cache

from workbench.facts.names.name import Bearer, Doubt, Entity
from workbench.facts.names.people import unmarked
from workbench.language.names import FOLDER
from workbench.language.sounds import plain
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC
from workbench.text.script import bare, fold
from workbench.text.words import word_texts

_THE = "the "


@dataclass
class Index:
    names: dict[tuple[str, ...], list[tuple[Entity, str, Doubt]]] = field(default_factory=dict)
    """By the keys of a name's words: what it stands for, how it is listed, and its doubt."""
    longest: dict[str, int] = field(default_factory=dict)
    """The most words of a name that opens with a key."""

    def add(self, name: str, entity: Entity, doubt: Doubt) -> None:
        keys = tuple(map(key_of, word_texts(name)))
        if all(entity != known for known, _, _ in self.names.get(keys, ())):
            self.names.setdefault(keys, []).append((entity, name, doubt))
        self.longest[keys[0]] = max(len(keys), self.longest.get(keys[0], 0))


@lru_cache(1 << 12)
def key_of(word: str) -> str:
    """Egypt writes El for the article, and in foreign names a jim where others write a ghayn."""
    if word.lower() == "el":
        return "al"
    return fold(plain(word)).replace("\N{ARABIC LETTER GHAIN}", "\N{ARABIC LETTER JEEM}")


@cache
def index(language: str) -> Index:
    found = Index()
    for entity, english, arabic in _entities():
        for name, doubt in arabic if language == ARABIC else english:
            found.add(name, entity, doubt)
    return found


@cache
def abbreviations() -> dict[str, Entity]:
    """With the bodies whose usual name is one."""
    return {
        short: entity
        for entity, _, _ in _entities()
        for short in (*entity.abbreviations, *filter(str.isupper, entity.english))
    }


_Named = list[tuple[str, Doubt]]


@cache
def _entities() -> list[tuple[Entity, _Named, _Named]]:
    world = [line.split("\t") for line in (FOLDER / "places.tsv").read_text("utf-8").splitlines()]
    countries = {_names(row[0])[0][0] for row in world if row[2:]}
    own = [_entity(Bearer.PLACE, row, countries) for row in resource_rows("names/places.tsv")]
    own += [_entity(Bearer.BODY, row, countries) for row in resource_rows("names/bodies.tsv")]
    own += [_entity(Bearer.FEAST, row, countries) for row in resource_rows("names/feasts.tsv")]
    known = {key_of(name) for entity, _, _ in own for name in (*entity.english, *entity.arabic)}
    others = [_entity(Bearer.PLACE, row[:2], countries) for row in world]
    return own + [each for each in others if known.isdisjoint(map(key_of, each[0].english + each[0].arabic))]


def _entity(bearer: Bearer, row: list[str], countries: set[str]) -> tuple[Entity, _Named, _Named]:
    english, arabic, short, others = (_names(cell) for cell in (*row, "", "")[:4])
    names = [tuple(name for name, _ in cell) for cell in (english, arabic, short, others)]
    is_country = any(name in countries for name in (*names[0], *names[3]))
    entity = Entity(
        bearer,
        names[0],
        tuple(dict.fromkeys(map(bare, names[1]))),
        names[2],
        names[3],
        row[0].startswith(_THE),
        is_country,
    )
    return entity, english, arabic


def _names(cell: str) -> _Named:
    return [unmarked(name.removeprefix(_THE)) for name in cell.split(",") if name]
