"""Repairing matches: their changes are made one at a time, each by the best of its options."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import TypeVar

from workbench.drafting.plain import with_plain_labels
from workbench.drafting.repair.bitext import Linker
from workbench.drafting.repair.case import Case, Repair
from workbench.drafting.repair.donors import Donor, Origin
from workbench.drafting.repair.evidence import Evidence
from workbench.drafting.repair.features import Features, Judge, engine_features, falls_beside
from workbench.drafting.repair.lapses import Lapses, lapses
from workbench.drafting.repair.names import names_among
from workbench.drafting.repair.options import MISFIT, Option, Site, options, places
from workbench.drafting.repair.ranking import Stage, merit
from workbench.drafting.repair.work import Work
from workbench.models.guided import Decoding, GuidedEngine, Score
from workbench.progress import Progress, unreported

_SHORTLIST = 4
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


@dataclass(frozen=True)
class Repairer:
    linker: Linker
    engine: GuidedEngine | None = None
    rewords: bool = False
    """Whether to reword more than has changed where no less will do. If not, that place is left in doubt."""

    def __call__(self, cases: Sequence[Case], progress: Progress = unreported) -> list[Repair]:
        due = works = [Work(self.linker, case, self.engine) for case in _reported(cases, progress)]
        while sites := {work: site for work in _reported(due, progress) if (site := work.next_site())}:
            self._round(due := list(sites), list(sites.values()), progress)
        return [work.result() for work in works]

    def shortlist(self, work: Work, rivals: Sequence[Rival]) -> list[Rival]:
        """The best, and for when all of those jar, the next best, and the engine's best and longest."""
        ranked = sorted(rivals, key=lambda rival: (rival.lapses, -merit(Stage.SHORTLIST, rival.features)))
        best = [rival for rival in ranked if rival.lapses == ranked[0].lapses]
        others = [rival for rival in ranked[len(best) :] if rival.lapses.terms <= ranked[0].lapses.terms]
        continued = [
            each for each in others[1:] if any(origin is Origin.CONTINUATION for origin, _ in each.option.votes)
        ]
        longest = sorted(continued[1:], key=lambda rival: rival.option.run.stop)[-1:]
        return [*best[:_SHORTLIST], *others[:1], *continued[:1], *longest]

    def choose(self, work: Work, rivals: Sequence[Rival]) -> Rival:
        stage = Stage.FINAL if rivals[0].score else Stage.SHORTLIST
        return min(rivals, key=lambda rival: (rival.jars, rival.lapses, -merit(stage, rival.features)))

    def _round(self, works: Sequence[Work], sites: list[Site], progress: Progress) -> None:
        """One change of each, so that the engine gets its work in batches."""
        kept = self._scores([(site.source.text, site.stored.target.text) for site in sites], progress)
        if self.engine:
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
            won = self.choose(work, rivals)
            is_sound = won.lapses.is_translation and not won.jars and (self.rewords or not won.lapses.wording)
            work.take(site, won.option, won.score) if is_sound else work.leave(site)

    def _scores(self, pairs: Sequence[tuple[str, str]], progress: Progress) -> list[Score]:
        plain = [(with_plain_labels(source), target) for source, target in pairs]
        return self.engine.score(plain, self.linker.languages, progress) if self.engine and pairs else []

    def _with_engine(
        self, engine: GuidedEngine, works: Sequence[Work], sites: list[Site], kept: list[Score], progress: Progress
    ) -> list[Site]:
        """The sites with what no longer fits in each, and with the engine's way of going on from there."""
        unscored = {work: site.stored for work, site in zip(works, sites, strict=True) if not work.score}
        pairs = [(stored.source.text, stored.target.text) for stored in unscored.values()]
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
        sources = [with_plain_labels(sites[at].source.text) for at in due]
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
