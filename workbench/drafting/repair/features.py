"""What speaks for and against each option, as the features that rank it."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from workbench.drafting.repair.bitext import Word
from workbench.drafting.repair.donors import Origin
from workbench.drafting.repair.evidence import Evidence
from workbench.drafting.repair.fitting import clitics_of, is_surely_noun
from workbench.drafting.repair.options import Option
from workbench.models.guided import Score
from workbench.text.languages import ARABIC

Features = dict[str, float]

_ARABIC_LENGTH = 0.85


class Judge:
    """The features of one site's options that ask nothing more of an engine."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._linker, site = evidence, evidence.linker, evidence.site
        self._used = Counter(form for each in site.usage for form in set(each.forms))
        self._pairs = {pair for each in site.usage for pair in pairwise(["", *each.forms, ""])}
        drafts = [each.bitext.target for each in site.donors if each.origin in (Origin.DRAFT, Origin.CONTINUATION)]
        self._drafted = {pair for each in drafts for pair in pairwise(["", *each.forms, ""])}

    def features(self, option: Option) -> Features:
        evidence = self._evidence
        site, words, run, added = evidence.site, evidence.words, option.run, option.added
        removed = words[run.start : run.stop]
        was = _stems(removed)
        fresh = [word for word in added if word.is_content and not word.is_among(removed)]
        lost = [at for at in run if not words[at].is_among(added)]
        coverage, is_kept = evidence.coverage(option), not run and not added
        around = [*words[max(0, run.start - 3) : run.start], *words[run.stop : run.stop + 3]]
        joints = [(one.form if one else "", other.form if other else "") for one, other in evidence.joints(option)]
        ratio = _ARABIC_LENGTH if self._linker.languages.target == ARABIC else 1 / _ARABIC_LENGTH
        surplus = _length(added) - _length(removed) - ratio * (_length(site.new) - _length(site.old))
        has_content = any(word.is_content for word in (*site.old, *site.new))
        votes = dict.fromkeys(Origin, 0.0)
        for (origin, _), vote in option.votes.items():
            votes[origin] += vote
        return {
            "kept": is_kept,
            "kept_despite_content": is_kept and has_content,
            "kept_despite_inflection": is_kept and has_content and not evidence.new and not evidence.stale,
            "kept_despite_order": is_kept and _stems(site.old) == _stems(site.new) and len(site.new) > 1,
            "uncovered": sum(1 - each for each in coverage),
            "stale": sum(own for at, own in evidence.stale.items() if at not in lost),
            "needed_lost": sum(evidence.needed.get(at, 0) for at in lost),
            "others_lost": sum(at in evidence.needed for at in lost),
            "small_lost": sum(words[at].is_small for at in lost),
            "small_added": sum(word.is_small and word.stem not in was for word in added),
            "unsupported": sum(1 - evidence.support[word] for word in fresh),
            "surplus_words": max(0, len(fresh) - len(evidence.new)),
            "missing_words": max(0, len(evidence.new) - len(fresh)),
            "doubled": sum(word.stem in _stems(around) for word in fresh) + sum(a == b for a, b in joints),
            "reinflected": sum(word.stem in was and word not in removed for word in added),
            "too_long": math.log1p(max(0, surplus) / 5),
            "too_short": math.log1p(max(0, -surplus) / 5),
            "definite_nouns": sum(self._are_definite_nouns(*joint) for joint in evidence.joints(option)),
            "signs": _difference(_signs(added) + _signs(site.old), _signs(removed) + _signs(site.new)),
            "unused_words": sum(not self._used[word.form] for word in fresh) * bool(site.usage),
            "usage": sum(self._used[word.form] for word in fresh) / max(1, len(fresh) * len(site.usage)),
            "unused_joints": sum(pair not in self._pairs for pair in joints) * bool(site.usage),
            "used_joints": sum(pair in self._pairs for pair in joints) / max(1, len(joints)),
            "drafted_joints": sum(pair in self._drafted for pair in joints) / max(1, len(joints)),
            "falls_left": sum(
                min(max(0, fall - 0.5), 4) for at, fall in enumerate(evidence.falls[:-1]) if at not in run
            ),
            "steady_lost": sum(evidence.falls[at] < 0.5 for at in lost) * bool(site.falls),
            "origins": sum(map(bool, votes.values())),
            "single": len(option.votes) == 1,
            **{f"from_{origin}": math.log1p(votes[origin]) for origin in Origin},
            **self._likeness(removed, added),
        }

    def _are_definite_nouns(self, one: Word | None, other: Word | None) -> bool:
        """Two in a row are seldom right: the first has mostly failed to become a construct."""
        morphology = self._linker.morphology
        if not (one and other and clitics_of(morphology, one.text)[1]):
            return False
        return clitics_of(morphology, other.text) == ((), True) and is_surely_noun(morphology, other.text)

    def _likeness(self, removed: Sequence[Word], added: Sequence[Word]) -> Features:
        """How the new words' first differs from the old words' first in what the place decides."""
        if not (removed and added):
            lead = clitics_of(self._linker.morphology, [*removed, *added][0].text)[0] if removed or added else ()
            return {"lone_clitic": bool(lead)}
        old, new = (clitics_of(self._linker.morphology, side[0].text) for side in (removed, added))
        last = (clitics_of(self._linker.morphology, side[-1].text)[1] for side in (removed, added))
        return {
            "other_clitic": old[0] != new[0],
            "other_article": old[1] != new[1],
            "other_last_article": next(last) != next(last),
            "other_capital": removed[0].text[0].isupper() != added[0].text[0].isupper(),
        }


def engine_features(option: Option, before: Score, kept: Score, score: Score) -> Features:
    """`before` is the stored pair's score, `kept` the stored target's for the new source, and `score` the option's."""
    run, falls = option.run, falls_beside(option, before, score)
    own = score.tokens[run.start : run.start + len(option.added)]
    return {
        "engine_gain": math.asinh((score.total - kept.total) / 4),
        "engine_added": math.asinh(sum(own) / 4),
        "engine_worst": math.asinh(min(own, default=0) / 4),
        "engine_falls": math.asinh(sum(max(0, fall) for fall in falls) / 2),
        "engine_worst_fall": math.asinh(max(falls) / 2),
        "engine_rises": math.asinh(sum(max(0, -fall) for fall in falls) / 2),
        "engine_next": math.asinh(falls[run.start] / 2) if run.start < len(falls) else 0,
    }


def falls_beside(option: Option, before: Score, score: Score) -> list[float]:
    """For each token that the option leaves, and for the end, how much less likely it is than in the stored pair."""
    run = option.run
    earlier = (*before.tokens[: run.start], *before.tokens[run.stop :], before.end)
    now = (*score.tokens[: run.start], *score.tokens[run.start + len(option.added) :], score.end)
    return [old - new for old, new in zip(earlier, now, strict=True)]


def _stems(words: Sequence[Word]) -> set[str]:
    return {word.stem for word in words}


def _length(words: Sequence[Word]) -> int:
    return sum(len(word.form) + 1 for word in words if not word.is_sign)


def _signs(words: Sequence[Word]) -> Counter[str]:
    return Counter(word.form for word in words if word.is_sign)


def _difference(one: Counter[str], other: Counter[str]) -> int:
    return (one - other).total() + (other - one).total()
