"""How a client spells names: as a term says, or else as the translator last corrected it, or else in the usual way."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from workbench.clients import Owner
from workbench.errors import UserError
from workbench.facts.names.gazetteer import key_of
from workbench.facts.names.name import Name, Origin, Rendering
from workbench.facts.names.reading import names_in
from workbench.facts.names.spellings import Spellings, corrected, respellings
from workbench.facts.names.writing import written
from workbench.language.splicing import Edit, edited
from workbench.memory.terms.store import MAX_TERM, tidy
from workbench.memory.terms.term import Status
from workbench.memory.terms.termbases import Termbases
from workbench.storage.choices import Choices, Kind
from workbench.text.languages import LanguagePair
from workbench.text.script import bare

Translated = tuple[str, str | None, str]
"""A source, its machine draft if it had one, and its translation."""


@dataclass(frozen=True)
class ClientNames:
    """It keeps the spellings that the client had when it was first asked."""

    choices: Choices
    termbases: Callable[[], Termbases]
    client: str | None
    languages: LanguagePair

    @cached_property
    def spellings(self) -> Spellings:
        return self.choices.view(self.client, Kind.NAME, Spellings)

    def spelled(self, source: str) -> Iterator[tuple[Name, str, Origin]]:
        """Each name of a source, with its spelling and where that comes from."""
        names = names_in(source, self.languages.source)
        terms = self._terms(source) if names and self._has_terms else {}
        for name in names:
            own = {part.text: term for part in name.parts if (term := _term(terms, source, part.start, part.end))}
            if whole := _term(terms, source, name.start, name.end):
                yield name, whole, Origin.TERM
            elif not own and (whole := self.spellings.whole(name)):
                yield name, f"{whole} ({name.abbreviation})" if name.abbreviation else whole, Origin.CORRECTED
            else:
                chosen = {part.text: text for part in name.parts if (text := self.spellings.part(part.text))}
                text = written(name, chosen | own)
                is_usual = text == written(name)
                yield name, text, Origin.TERM if own else Origin.USUAL if is_usual else Origin.LIKE_ANOTHER

    def respellings(self, source: str, target: str, also: Iterable[Name] = ()) -> list[tuple[Rendering, Edit]]:
        """What would give a target the client's spellings, and give the usual ones to the names in `also`."""
        also = set(also)
        if not (also or self.spellings.chosen or self._has_terms):
            return []
        wanted = {
            name: text for name, text, origin in self.spelled(source) if origin is not Origin.USUAL or name in also
        }
        return list(respellings(source, target, self.languages, wanted.get)) if wanted else []

    def respelled(self, source: str, target: str) -> str:
        return edited(target, (edit for _, edit in self.respellings(source, target)))

    def corrections(self, translated: Iterable[Translated]) -> dict[str, str]:
        """The spellings that these translations teach. One made without a draft overrules no earlier choice."""
        found = {}
        for source, draft, target in translated:
            for name, spelling in corrected(source, draft, target, self.languages):
                known = self.spellings.whole(name)
                if spelling != known and (draft or not known):
                    found[bare(name.text)] = spelling
        return found

    @cached_property
    def _has_terms(self) -> bool:
        return bool(self.termbases().sizes(self.client))

    def _terms(self, source: str) -> dict[int, list[tuple[int, str]]]:
        """The start and the translation of the terms that end at each offset, the best first."""
        found: dict[int, list[tuple[int, str]]] = {}
        for hit in self.termbases().find(self.client, source, self.languages):
            if hit.term.status is not Status.FORBIDDEN:
                found.setdefault(hit.end, []).append((hit.start, hit.term.target))
        return found


def _term(terms: Mapping[int, list[tuple[int, str]]], source: str, start: int, end: int) -> str | None:
    """That which covers just these words. "Happy" may be a term too, but is no spelling of Saeed."""
    own = (text for first, text in terms.get(end, ()) if first <= start and " " not in source[first:start])
    return next((text for text in own if not text.islower()), None)


def set_spellings(choices: Choices, owner: Owner, spellings: Mapping[str, str]) -> None:
    """An empty spelling brings the usual one back."""
    wanted = {bare(tidy(name)): tidy(spelling) for name, spelling in spellings.items()}
    if not all(any(map(str.isalpha, name)) for name in wanted):
        raise UserError("A name needs at least one letter.")
    if any(max(map(len, pair)) > MAX_TERM for pair in wanted.items()):
        raise UserError("A name cannot be longer than {limit} characters.", limit=MAX_TERM)
    dropped = {key_of(name) for name, spelling in wanted.items() if not spelling}
    known = choices.of(owner.client, Kind.NAME).items()
    choices.forget(owner.client, Kind.NAME, [pair[0] for pair in known if not dropped.isdisjoint(map(key_of, pair))])
    choices.keep(owner, Kind.NAME, {name: spelling for name, spelling in wanted.items() if spelling})
