"""What other lexicons add to Buckwalter's tables: roots, transitivity, more words and synonyms. See its card."""

import lzma
from functools import cache
from typing import NamedTuple

from workbench.shipped import MODELS

SUPPLEMENT = MODELS / "lexicon"


class LemmaFacts(NamedTuple):
    root: str = ""
    """In Buckwalter's transliteration, with `'` for hamza and nothing between the radicals."""
    is_transitive: bool | None = None


def supplement_rows(name: str) -> list[list[str]]:
    return [
        line.split("\t") for line in lzma.decompress((SUPPLEMENT / f"{name}.tsv.xz").read_bytes()).decode().splitlines()
    ]


def lemma_facts() -> dict[str, LemmaFacts]:
    """By `lemma_id`."""
    kinds = {"t": True, "i": False, "": None}
    return {lemma_id: LemmaFacts(root, kinds[kind]) for lemma_id, root, kind in supplement_rows("lemmas")}


@cache
def passive_odds() -> dict[str, float]:
    """By `lex`, how much more often than other verbs one is written with a passive's vowels, as a log."""
    return {lex: float(odds) for lex, odds in supplement_rows("passives")}
