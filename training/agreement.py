"""Weigh the evidence that a gender is wrong, on sentences as they were written and with one word in the other gender.

usage: python -m training.agreement wikipedia-ar.txt.xz open-bitext.tsv.xz

Run training.gender first. Only the sentences that it and the statistics have never seen are used.
"""

import gc
import random
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from training.corpora import read_bitext, read_text
from training.usage import is_held_out
from workbench.checks.context import CheckContext
from workbench.checks.grammar.evidence import (
    PLAUSIBLE,
    SUSPECT,
    WEIGHTS,
    evidence,
    in_other_gender,
    second_opinion,
    weighed,
)
from workbench.checks.grammar.gender import Judgement, judgements
from workbench.checks.grammar.sites import SiteRole
from workbench.checks.grammar.words import words_of
from workbench.checks.pair import Pair, Side
from workbench.language.letters import ALEF
from workbench.service.workspace import Workspace
from workbench.storage.home import Home
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.tagged import TaggedText

Example = tuple[Pair, int, Judgement, bool]
"""A word's pair, place and judgement, and whether it was spoiled."""

_ROLES = (SiteRole.ADJECTIVE, SiteRole.VERB)
_WIKIPEDIA, _OF_A_SOURCE, _SHORTEST = 2500, 1200, 6
_SPOILED_SHARE = 0.2
_PENALTY, _STEPS = 2, 12


def sentences(wikipedia: Path, bitext: Path) -> list[tuple[str, str]]:
    """Machine translations are left out, since they have real faults."""
    by_source = {"": [("", line) for line in read_text(wikipedia).split("\n") if is_held_out(line)][:_WIKIPEDIA]}
    for english, arabic, source in read_bitext(bitext):
        if is_held_out(arabic) and not source.startswith("mt") and arabic.count(" ") >= _SHORTEST:
            by_source.setdefault(source, []).append((english, arabic))
    return [pair for source, pairs in by_source.items() for pair in pairs[: _OF_A_SOURCE if source else None]]


def examples(context: CheckContext, pairs: list[tuple[str, str]]) -> Iterator[Example]:
    chance, spoil = random.Random(0), partial(in_other_gender, context)
    for english, arabic in pairs:
        source = Side(TaggedText(english), ENGLISH)
        pair = Pair(source, Side(TaggedText(arabic), ARABIC), context)
        for at, judgement in judgements(pair).items():
            site, token = judgement.site, pair.target.tokens[at]
            if site.role not in _ROLES:
                continue
            if judgement.is_under(PLAUSIBLE):
                yield pair, at, judgement, False
            if chance.random() < _SPOILED_SHARE and (other := spoil(words_of(pair)[at], site)):
                # A feminine does not show its case, so some of its masculines are given the accusative's alif.
                is_indefinite = site.role is SiteRole.ADJECTIVE and site.is_feminine and other == site.lemma
                other += ALEF * (is_indefinite and chance.random() < 0.25)
                text = TaggedText(arabic[: token.start] + other + arabic[token.end :])
                spoiled = Pair(source, Side(text, ARABIC), context)
                if (found := judgements(spoiled).get(at)) and found.site.role in _ROLES and found.is_under(PLAUSIBLE):
                    yield spoiled, at, found, True


def trained(found: list[Example]) -> dict[str, float]:
    rows = [(evidence(pair, at, judgement), is_spoiled) for pair, at, judgement, is_spoiled in found]
    weights = fitted(rows)
    odds = (weighed(values, weights) for values, _ in rows)
    suspects = [
        (second_opinion(pair, at, judgement, first), is_spoiled)
        for (pair, at, judgement, is_spoiled), first in zip(found, odds, strict=True)
        if first >= SUSPECT
    ]
    return weights | fitted(suspects)


def fitted(rows: list[tuple[dict[str, float], bool]]) -> dict[str, float]:
    """Logistic regression with a penalty on the weights' squares, by Newton's method."""
    names = sorted({name for values, _ in rows for name in values})
    table = np.array([[values.get(name, 0) for name in names] for values, _ in rows], float)
    labels, weights = np.array([is_spoiled for _, is_spoiled in rows]), np.zeros(len(names))
    for _ in range(_STEPS):
        shares = 0.5 + 0.5 * np.tanh(0.5 * (table @ weights + np.log(_SPOILED_SHARE)))
        curvature = (table.T * shares * (1 - shares)) @ table + _PENALTY * np.eye(len(names))
        weights -= np.linalg.solve(curvature, table.T @ (shares - labels) + _PENALTY * weights)
    return dict(zip(names, weights.tolist(), strict=True))


def save(weights: dict[str, float]) -> None:
    rows = "".join(f"{name}\t{weight:.2f}\n" for name, weight in weights.items())
    WEIGHTS.write_text(rows, encoding="utf-8", newline="\n")


def main(wikipedia: Path, bitext: Path) -> None:
    gc.disable()
    workspace = Workspace(Home.default())
    context = replace(workspace.checker(LanguagePair(), None).context, most_remembered=1 << 17)
    save(trained(list(examples(context, sentences(wikipedia, bitext)))))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
