"""A repair in hand: the stored pair as it stands after the changes made so far, and those still to make."""

import re
from dataclasses import replace

from workbench.drafting.repair.agreement import agreeing
from workbench.drafting.repair.bitext import Bitext, Linker, Sentence, linked_whole
from workbench.drafting.repair.case import Case, Repair
from workbench.drafting.repair.changes import Change, changes
from workbench.drafting.repair.donors import Origin, donor, remembered
from workbench.drafting.repair.fitting import is_verb
from workbench.drafting.repair.grammar import MODALS
from workbench.drafting.repair.names import with_names_linked
from workbench.drafting.repair.new_facts import wrong_facts
from workbench.drafting.repair.options import Option, Site, places
from workbench.drafting.repair.settling import settled
from workbench.drafting.repair.strays import stray_names
from workbench.facts.names.reading import names_in
from workbench.language.opposites import opposed
from workbench.models.guided import GuidedEngine, Score
from workbench.text.languages import ARABIC

_MOST_CHANGES = 12
"""Each costs several passes of the engine over the whole sentence, and so many leave little of a match."""
_FAMILY_NAME = re.compile(r"\b[AE]l[- ][A-Z]\w+")
_MOST_STRAYS = 3
_LEAST_LINK = 0.5


class Work:
    def __init__(self, linker: Linker, case: Case, engine: GuidedEngine | None) -> None:
        self.case, self._linker, languages = case, linker, linker.languages
        ready = settled(case, languages, linker.morphology)
        source, old = linker.source(ready.source), linker.source(ready.stored_source)

        def linked(own: Sentence, target: str) -> Bitext:
            return with_names_linked(linker.link(own, linker.target(target), engine), languages)

        self._source = source
        self._stored = self._original = linked(old, ready.stored_target)
        self._terms = [(source.run(term.span), term) for term in case.terms]
        self._draft = self._with_terms_linked(linked(source, case.draft)) if case.draft else None
        named = (name for name in names_in(source.text, languages.source) if name.entities)
        units = [*(run for run, _ in self._terms), *(source.run((name.start, name.end)) for name in named)]
        units += [source.run(name.span()) for name in _FAMILY_NAME.finditer(source.text)]
        self._pending = changes(old, source, units)
        self._strays_left = _MOST_STRAYS
        self._doubts: set[int] = set()
        if len(self._pending) > _MOST_CHANGES:
            self._pending, self._strays_left, self._doubts = [], 0, set(range(len(self._stored.target.words)))
        self.score: Score | None = None
        """The engine's, of the stored pair as it now stands."""

    def next_site(self) -> Site | None:
        """Each change in turn, and then each name that the stored translation had of its own."""
        site = self._change_site() if self._pending else self._stray_site()
        if site is None:
            return None
        run = site.change.new
        donors, usage = remembered(self._linker, site.source, run)
        found = [donor(Origin.STORED, self._original, site.source, run)] if not site.strays else []
        found += [donor(Origin.DRAFT, self._draft, self._source, run)] if self._draft else []
        terms = [(own, term) for own, term in self._terms if own and own[0] in run and own[-1] in run]
        others = [term for own, term in self._terms if (own, term) not in terms]
        return replace(site, donors=[*filter(None, found), *donors], usage=usage, terms=terms, other_terms=others)

    def take(self, site: Site, option: Option, score: Score | None) -> None:
        is_arabic = self._linker.languages.target == ARABIC
        text = agreeing(self._linker.morphology, site, option) if is_arabic else option.text
        self.score = score if text == option.text else None
        self._doubts = {_moved(at, option.run, len(option.added)) for at in self._doubts if at not in option.run}
        self._stored = self._relinked(site, replace(option, text=text))

    def leave(self, site: Site) -> None:
        """What cannot be done surely is left to the translator, as it was stored."""
        size = len(site.stored.target.words)
        run = next(iter(places(site)), range(size))
        if self._linker.languages.target == ARABIC and any(word.form in MODALS for word in site.old):
            # A modal has no word of its own to be linked to. The verb that opens its clause says it.
            words, morphology = site.stored.target.words[: run.start + 1], self._linker.morphology
            self._doubts.update([at for at, word in enumerate(words) if is_verb(morphology, word.text)][-1:])
        said = (theirs for _, theirs in opposed(site.source.text, site.stored.target.text) if site.is_reversal)
        run = next((site.stored.target.run((each.start, each.end)) for each in said), run)
        self._doubts.update(site.strays or run or range(max(0, run.start - 1), min(size, run.stop + 1)))
        self.take(site, Option(site.stored.target.text, range(0), ()), None)

    def result(self) -> Repair:
        target = self._stored.target
        doubts = [target.span(range(at, at + 1)) for at in sorted(self._doubts)]
        return Repair(target.text, tuple(doubts or wrong_facts(self.case, target.text, self._linker.languages)))

    def _with_terms_linked(self, draft: Bitext) -> Bitext:
        """The words of a phrase from the termbase need not translate its source's one by one."""
        links, words = draft.links, draft.target.words
        for here, term in self._terms:
            own = self._linker.target(term.target).words
            runs = (range(at, at + len(own)) for at in range(len(words) - len(own) + 1))
            found = [run for run in runs if all(words[at].is_among([word]) for at, word in zip(run, own, strict=True))]
            if len(own) > 1 and len(found) == 1:
                links = linked_whole(links, here, found[0])
        return replace(draft, links=links)

    def _change_site(self) -> Site:
        """The changes before this one have been made, so it starts at the same token of both sources."""
        change, old, new = self._pending.pop(0), self._stored.source, self._source
        change = Change(range(change.new.start, change.new.start + len(change.old)), change.new)
        end, stop = new.span(change.new)[1], old.span(change.old)[1]
        head, rest = new.text[:end], old.text[stop:].lstrip()
        is_spaced = new.text[end : end + 1].isspace() or (head[-1:] + rest[:1]).isalnum()
        source = self._linker.source(head + " " * (is_spaced and bool(head)) + rest) if self._pending else new
        return Site(self._stored, source, change)

    def _stray_site(self) -> Site | None:
        """As a change of the source word that the name stands by."""
        stored, was = self._stored, self._original.target.forms
        found = stray_names(self._linker, stored) if self._strays_left else []
        if not (strays := [at for at in found if stored.target.forms[at] in was and at not in self._doubts]):
            return None
        self._strays_left -= 1
        name = [at for offset, at in enumerate(strays) if at == strays[0] + offset]
        beside = (stored.owners[at][1] for at in (name[0] - 1, *name, name[-1] + 1) if at in stored.owners)
        owner = next((at for at in beside if stored.source.words[at].is_content), 0)
        return Site(stored, stored.source, Change(range(owner, owner + 1), range(owner, owner + 1)), strays=name)

    def _relinked(self, site: Site, option: Option) -> Bitext:
        """Links that the edit has not touched stay, and each word put in is linked to the likeliest source word."""
        change, source, target = site.change, site.source, self._linker.target(option.text)
        links = {
            (_moved(here, change.old, len(change.new)), _moved(there, option.run, len(option.added))): strength
            for (here, there), strength in site.stored.links.items()
            if here not in change.old and there not in option.run
        }
        owners = {here for here, there in site.stored.links if there in option.run and here not in change.old}
        rows = [*change.new, *(_moved(here, change.old, len(change.new)) for here in owners)]
        if rows and option.added:
            evidence = self._linker.evidence([source.words[at] for at in rows], option.added)
            for there, own in enumerate(evidence.T, option.run.start):
                links[rows[own.argmax()], there] = max(own.max(), _LEAST_LINK)
        inside = {at: own for at, own in links.items() if at[0] < len(source.words) and at[1] < len(target.words)}
        return Bitext(source, target, inside)


def _moved(at: int, run: range, size: int) -> int:
    """Where a token stands once a run before it has given way to so many."""
    return at + size - len(run) if at >= run.stop else at
