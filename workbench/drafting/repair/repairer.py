"""Repairing matches: their changes are made one at a time, each by the best of its options."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import TypeVar

from workbench.drafting.repair.agreement import agreeing
from workbench.drafting.repair.bitext import Bitext, Linker, Sentence
from workbench.drafting.repair.case import Case, Repair, SourceTerm, with_like_quotes, with_new_facts, wrong_facts
from workbench.drafting.repair.changes import Change, changes
from workbench.drafting.repair.donors import Donor, Origin, donor, remembered
from workbench.drafting.repair.evidence import Evidence
from workbench.drafting.repair.features import Features, Judge, engine_features, falls_beside
from workbench.drafting.repair.lapses import Lapses, lapses
from workbench.drafting.repair.names import names_among, with_names_linked
from workbench.drafting.repair.options import MISFIT, Option, Site, options, places
from workbench.drafting.repair.ranking import Stage, merit
from workbench.drafting.repair.strays import stray_names
from workbench.facts.names.reading import names_in
from workbench.models.guided import Decoding, GuidedEngine, Score
from workbench.progress import Progress, unreported
from workbench.text.languages import ARABIC

_SHORTLIST = 4
_MOST_STRAYS = 3
_JARRING = 10.0
"""A fall in a stored word's log probability."""
_SURE = (Origin.SOURCE, Origin.NAME, Origin.TERM, Origin.STORED)
_GREEDY = Decoding(beam=1)

_Item = TypeVar("_Item")


@dataclass
class Rival:
    option: Option
    lapses: Lapses
    features: Features
    score: Score | None = None
    jars: bool = False
    """Whether the engine finds that a stored word does not go with those put in."""


@dataclass
class Work:
    """A repair in hand."""

    case: Case
    source: Sentence
    original: Bitext
    stored: Bitext
    pending: list[Change]
    draft: Bitext | None
    terms: Sequence[tuple[range, SourceTerm]]
    score: Score | None = None
    doubts: set[int] = field(default_factory=set)


@dataclass(frozen=True)
class Repairer:
    linker: Linker
    engine: GuidedEngine | None = None
    rewords: bool = False
    """Whether to reword more than has changed where no less will do. If not, that place is left in doubt."""

    def __call__(self, cases: Sequence[Case], progress: Progress = unreported) -> list[Repair]:
        works = list(map(self._begun, _reported(cases, progress)))
        while due := [work for work in works if work.pending]:
            self._round(due, list(map(self._site, _reported(due, progress))), progress)
        for _ in range(_MOST_STRAYS):
            found = [(work, site) for work in works if (site := self._stray_site(work))]
            works_left = [work for work, _ in found]
            self._round(works_left, [site for _, site in found], progress)
        return list(map(self._finished, works))

    def shortlist(self, work: Work, rivals: Sequence[Rival]) -> list[Rival]:
        """The best, and for when all of those jar, the next best and the one that the engine made most of."""
        ranked = sorted(rivals, key=lambda rival: (rival.lapses, -merit(Stage.SHORTLIST, rival.features)))
        best = [rival for rival in ranked if rival.lapses == ranked[0].lapses]
        others = [rival for rival in ranked[len(best) :] if rival.lapses.terms <= ranked[0].lapses.terms]
        continued = [
            each for each in others[1:] if any(origin is Origin.CONTINUATION for origin, _ in each.option.votes)
        ]
        return [*best[:_SHORTLIST], *others[:1], *sorted(continued, key=lambda rival: rival.option.run.stop)[-1:]]

    def choose(self, work: Work, rivals: Sequence[Rival]) -> Rival:
        stage = Stage.FINAL if rivals[0].score else Stage.SHORTLIST
        return min(rivals, key=lambda rival: (rival.jars, rival.lapses, -merit(stage, rival.features)))

    def _begun(self, case: Case) -> Work:
        linker = self.linker
        given, case = case, with_like_quotes(with_new_facts(case, linker.languages, linker.morphology))
        source, old = linker.source(case.source), linker.source(case.stored_source)
        terms = [(source.run(term.span), term) for term in case.terms]
        named = (
            source.run((name.start, name.end))
            for name in names_in(source.text, linker.languages.source)
            if name.entities
        )
        pending = changes(old, source, [*(run for run, _ in terms), *named])
        stored = self._linked(old, case.stored_target)
        draft = self._linked(source, case.draft) if case.draft else None
        return Work(given, source, stored, stored, pending, draft, terms)

    def _linked(self, source: Sentence, target: str) -> Bitext:
        return with_names_linked(
            self.linker.link(source, self.linker.target(target), self.engine), self.linker.languages
        )

    def _round(self, works: Sequence[Work], sites: list[Site], progress: Progress) -> None:
        """One change of each, so that the engine gets its work in batches."""
        kept = self._scores([(site.source.text, site.stored.target.text) for site in sites], progress)
        if self.engine and sites:
            sites = self._with_engine(self.engine, works, sites, kept, progress)
        lists = []
        for work, site in zip(works, sites, strict=True):
            progress(0, 0)
            own = options(self.linker, site)
            evidence = Evidence(self.linker, site, own)
            standings = [lapses(evidence, each) for each in own]
            judge, best = Judge(evidence), min(standings)
            rivals = [
                Rival(each, standing, judge.features(each))
                for each, standing in zip(own, standings, strict=True)
                if standing == best or (self.engine and standing.is_translation)
            ]
            lists.append(self.shortlist(work, rivals))
        pairs = [(site.source.text, each.option.text) for site, own in zip(sites, lists, strict=True) for each in own]
        scores = iter(self._scores(pairs, progress))
        for at, (work, site, rivals) in enumerate(zip(works, sites, lists, strict=True)):
            for rival, score in zip(rivals, islice(scores, len(rivals)), strict=False):
                assert work.score
                rival.score = score
                rival.features |= engine_features(rival.option, work.score, kept[at], score)
                is_sure = rival.option.text == site.stored.target.text or (
                    bool(rival.option.added) and any(by in _SURE for by, _ in rival.option.votes)
                )
                rival.jars = not is_sure and max(falls_beside(rival.option, work.score, score)) > _JARRING
            self._take(work, site, self.choose(work, rivals))

    def _scores(self, pairs: Sequence[tuple[str, str]], progress: Progress) -> list[Score]:
        return self.engine.score(pairs, self.linker.languages, progress) if self.engine and pairs else []

    def _site(self, work: Work) -> Site:
        """The changes before this one have been made, so it starts at the same token of both sources."""
        change, old = work.pending.pop(0), work.stored.source
        change = Change(range(change.new.start, change.new.start + len(change.old)), change.new)
        end, stop = work.source.span(change.new)[1], old.span(change.old)[1]
        head, rest = work.source.text[:end], old.text[stop:].lstrip()
        is_spaced = work.source.text[end : end + 1].isspace() or (head[-1:] + rest[:1]).isalnum()
        source = self.linker.source(head + " " * (is_spaced and bool(head)) + rest) if work.pending else work.source
        return self._supplied(work, Site(work.stored, source, change))

    def _stray_site(self, work: Work) -> Site | None:
        """The first name that is still the stored translation's own, as a change of the word that it stands by."""
        stored, was = work.stored, work.original.target.forms
        strays = [at for at in stray_names(self.linker, stored) if stored.target.forms[at] in was]
        if not (strays := [at for at in strays if at not in work.doubts]):
            return None
        name = [at for offset, at in enumerate(strays) if at == strays[0] + offset]
        beside = (stored.owners[at][1] for at in (name[0] - 1, *name, name[-1] + 1) if at in stored.owners)
        owner = next((at for at in beside if stored.source.words[at].is_content), 0)
        run = range(owner, owner + 1)
        return self._supplied(work, Site(stored, stored.source, Change(run, run), strays=name))

    def _supplied(self, work: Work, site: Site) -> Site:
        run = site.change.new
        donors, usage = remembered(self.linker, site.source, run)
        found = [donor(Origin.STORED, work.original, site.source, run)] if not site.strays else []
        found += [donor(Origin.DRAFT, work.draft, work.source, run)] if work.draft else []
        terms = [(own, term) for own, term in work.terms if own and own[0] in run and own[-1] in run]
        return replace(site, donors=[*filter(None, found), *donors], usage=usage, terms=terms)

    def _with_engine(
        self, engine: GuidedEngine, works: Sequence[Work], sites: list[Site], kept: list[Score], progress: Progress
    ) -> list[Site]:
        """The sites with what no longer fits in each, and with the engine's way of going on from there."""
        unscored = [work for work in works if not work.score]
        pairs = [(work.stored.source.text, work.stored.target.text) for work in unscored]
        for work, score in zip(unscored, self._scores(pairs, progress), strict=True):
            work.score = score
        sites = [
            replace(site, falls=_falls(work.score, now)) for work, site, now in zip(works, sites, kept, strict=True)
        ]
        due = {
            at: start
            for at, site in enumerate(sites)
            if not self._has_name(site) and (start := _start(site)) is not None
        }
        prefixes = [sites[at].stored.target.piece(range(start)) for at, start in due.items()]
        sources = [sites[at].source.text for at in due]
        found = engine.hypotheses(sources, self.linker.languages, _GREEDY, prefixes=prefixes, progress=progress)
        for at, (best, *_) in zip(due, found, strict=True):
            site = sites[at]
            bitext, new = self.linker.link(site.source, self.linker.target(best.text)), site.change.new
            own = Donor(Origin.CONTINUATION, bitext, new, new.start, len(site.source.words) - new.stop, True)
            sites[at] = replace(site, donors=[*site.donors, own])
        return sites

    def _has_name(self, site: Site) -> bool:
        """A name comes from the draft, where it was spelled by rule, and never from the bare model."""
        return bool(names_among(site.source, site.change.new, self.linker.languages.source))

    def _take(self, work: Work, site: Site, rival: Rival) -> None:
        option = rival.option
        if rival.jars or not rival.lapses.is_translation or (rival.lapses.wording and not self.rewords):
            # What cannot be done surely is left to the translator, as it was stored.
            size = len(site.stored.target.words)
            run = next(iter(places(site)), range(size))
            work.doubts.update(site.strays or run or range(max(0, run.start - 1), min(size, run.stop + 1)))
            option, work.score = Option(site.stored.target.text, range(0), ()), None
        else:
            work.score = rival.score
            if self.linker.languages.target == ARABIC:
                text = agreeing(self.linker.morphology, site, option)
                option, work.score = replace(option, text=text), work.score if text == option.text else None
        work.doubts = {_moved(at, option.run, len(option.added)) for at in work.doubts if at not in option.run}
        work.stored = self._relinked(site, option)

    def _relinked(self, site: Site, option: Option) -> Bitext:
        """Links that the edit has not touched stay, and each word put in is linked to the likeliest source word."""
        change, target = site.change, self.linker.target(option.text)
        links = {
            (_moved(here, change.old, len(change.new)), _moved(there, option.run, len(option.added))): strength
            for (here, there), strength in site.stored.links.items()
            if here not in change.old and there not in option.run
        }
        owners = {here for here, there in site.stored.links if there in option.run and here not in change.old}
        rows = [*change.new, *(_moved(here, change.old, len(change.new)) for here in owners)]
        if rows and option.added:
            evidence = self.linker.evidence([site.source.words[at] for at in rows], option.added)
            for there, own in enumerate(evidence.T, option.run.start):
                links[rows[own.argmax()], there] = max(own.max(), 0.5)
        inside = (len(site.source.words), len(target.words))
        return Bitext(
            site.source, target, {at: own for at, own in links.items() if at[0] < inside[0] and at[1] < inside[1]}
        )

    def _finished(self, work: Work) -> Repair:
        target = work.stored.target
        doubts = [target.span(range(at, at + 1)) for at in sorted(work.doubts)]
        return Repair(target.text, tuple(doubts or wrong_facts(work.case, target.text, self.linker.languages)))


def _reported(items: Sequence[_Item], progress: Progress) -> Iterator[_Item]:
    for item in items:
        progress(0, 0)
        yield item


def _falls(before: Score | None, now: Score) -> list[float]:
    assert before
    return [old - new for old, new in zip((*before.tokens, before.end), (*now.tokens, now.end), strict=True)]


def _start(site: Site) -> int | None:
    """The token from which the engine is to go on. None if it sees nothing to change."""
    misfit = next((at for at, fall in enumerate(site.falls) if fall > MISFIT), None)
    if misfit is None:
        own = places(site)
        return own[0].start if own and any(word.is_content for word in site.new) else None
    # An article or a preposition before the word may have to change with it.
    return misfit - (misfit > 0 and site.falls[misfit - 1] > MISFIT / 4)


def _moved(at: int, run: range, size: int) -> int:
    """Where a token stands once a run before it has given way to so many."""
    return at + size - len(run) if at >= run.stop else at
