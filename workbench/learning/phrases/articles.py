"""Mending the links of the Arabic article, which is so common that statistics link it to any "the"."""

import numpy as np

from workbench.statistics.corpus import Array, Corpus
from workbench.text.buckwalter import to_arabic

_ARTICLE = to_arabic("Al+")


def with_articles_mended(links: Array, source: Corpus, target: Corpus) -> Array:
    for corpus, side, other in ((source, "source", "target"), (target, "target", "source")):
        # Verb-first order draws the object's "the" to the subject's article. But "the" never follows its noun.
        places, last = _articles(links, corpus, side, other)
        links = links[(places < 0) | (last[places + 1] < 0) | (last[places + 1] >= links[other])]
    # A noun and its adjective share one "the". Were the first article left out, the output would be ungrammatical.
    places, last = _articles(links, target, "target", "source")
    before = np.maximum(places - 2, 0)
    is_shared = (places >= 2) & (target.ids[before] == target.ids[places]) & (last[before] < 0)
    shared = links[is_shared & (last[before + 1] > links["source"])]
    shared["target"] -= 2
    return np.concatenate([links, shared])


def _articles(links: Array, corpus: Corpus, side: str, other: str) -> tuple[Array, Array]:
    """Each link's place in the corpus if an article stands there, or -1; and each token's last link, or -1."""
    places = corpus.starts[links["pair"]] + links[side]
    last = np.full(len(corpus.ids), -1, np.int16)
    np.maximum.at(last, places, np.ascontiguousarray(links[other]))
    return np.where(corpus.ids[places] == corpus.vocabulary.get(_ARTICLE, -1), places, -1), last
