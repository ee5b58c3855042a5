"""Weigh the evidence that a gender is wrong, on sentences as they were written and with one word in the other gender.

usage: python -m training.agreement wikipedia-ar.txt.xz open-bitext.tsv.xz

Run training.gender first. Only the sentences that it and the statistics have never seen are used.
"""

import gc
import random
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np

from training.corpora import read_bitext, read_text
from training.usage import is_held_out
from workbench.checks.context import CheckContext
from workbench.checks.grammar.evidence import PLAUSIBLE, WEIGHTS, evidence
from workbench.checks.grammar.gender import judgements
from workbench.checks.grammar.phrases import reinflected
from workbench.checks.grammar.sites import Site, SiteRole
from workbench.checks.grammar.words import word_of
from workbench.checks.pair import Pair, Side
from workbench.language.letters import ALEF
from workbench.service.workspace import Workspace
from workbench.storage.home import Home
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.tagged import TaggedText

Example = tuple[dict[str, float], bool]
"""The evidence, and whether the word was spoiled."""

_ROLES = (SiteRole.ADJECTIVE, SiteRole.VERB)
_WIKIPEDIA, _OF_A_SOURCE, _SHORTEST = 2500, 1200, 6
_SPOILED_SHARE = 0.3
_PENALTY, _STEPS = 2, 12


def sentences(wikipedia: Path, bitext: Path) -> list[tuple[str, str]]:
    """Machine translations are left out, since they have real faults."""
    by_source = {"": [("", line) for line in read_text(wikipedia).split("\n") if is_held_out(line)][:_WIKIPEDIA]}
    for english, arabic, source in read_bitext(bitext):
        if is_held_out(arabic) and not source.startswith("mt") and arabic.count(" ") >= _SHORTEST:
            by_source.setdefault(source, []).append((english, arabic))
    return [pair for source, pairs in by_source.items() for pair in pairs[: _OF_A_SOURCE if source else None]]


def in_other_gender(context: CheckContext, text: str, site: Site) -> str | None:
    word = word_of(context, text)
    if site.role is SiteRole.VERB:
        reading = next(verb for verb in word.verbs if verb.per == "3" and verb.form_num == "s")
        return reinflected(context, reading, gen="m" if site.is_feminine else "f")
    return word.letters.removesuffix(word.core) + site.genders[not site.is_feminine]


def examples(context: CheckContext, pairs: list[tuple[str, str]]) -> Iterator[Example]:
    chance, spoil = random.Random(0), cache(partial(in_other_gender, context))
    for english, arabic in pairs:
        source = Side(TaggedText(english), ENGLISH)
        pair = Pair(source, Side(TaggedText(arabic), ARABIC), context)
        for at, judgement in judgements(pair).items():
            site, token = judgement.site, pair.target.tokens[at]
            if site.role not in _ROLES:
                continue
            if judgement.is_under(PLAUSIBLE):
                yield evidence(pair, at, judgement), False
            if chance.random() < _SPOILED_SHARE and (other := spoil(token.text, site)):
                # A feminine does not show its case, so some of its masculines are given the accusative's alif.
                is_indefinite = site.role is SiteRole.ADJECTIVE and site.is_feminine and other == site.lemma
                other += ALEF * (is_indefinite and chance.random() < 0.25)
                text = TaggedText(arabic[: token.start] + other + arabic[token.end :])
                spoiled = Pair(source, Side(text, ARABIC), context)
                if (found := judgements(spoiled).get(at)) and found.site.role in _ROLES and found.is_under(PLAUSIBLE):
                    yield evidence(spoiled, at, found), True


def fitted(rows: list[Example]) -> dict[str, float]:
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
    save(fitted(list(examples(context, sentences(wikipedia, bitext)))))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
