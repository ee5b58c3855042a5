"""An engine that does as a test says, since the real model's output differs between processors."""

import numpy as np

from workbench.models.guided import USUAL, GuidedEngine, Hypothesis, Score
from workbench.text.words import token_texts

LIKELY, UNLIKELY = -0.1, -4.0


class Scripted(GuidedEngine):
    """It translates from a table, finds likely the words that the table has for a source, and notes what it is asked.

    An answer is a translation or an n-best list. `links` gives, for a word of a translation, the source word attended
    to, and `continuation` is what follows whatever has been typed.
    """

    name = "scripted"

    def __init__(self, answers=None, otherwise=None, *, links=None, continuation=""):
        self.answers, self.otherwise, self.links, self.continuation = (
            answers or {},
            otherwise,
            links or {},
            continuation,
        )
        self.batches, self.decodings, self.scored, self.completed = [], [], [], []

    def hypotheses(self, texts, languages, decoding=USUAL, *, prefixes=None, progress=None):
        if texts:
            self.batches.append(list(texts))
            self.decodings.append(decoding)
        found = []
        for text, prefix in zip(texts, prefixes or [""] * len(texts), strict=True):
            begun = (each for each in self._n_best(text) if each.startswith(prefix))
            allowed = [each for each in begun if not any(word in each for word in decoding.banned)][: decoding.beam]
            found.append([Hypothesis(each, LIKELY * rank) for rank, each in enumerate(allowed or [prefix], 1)])
        return found

    def score(self, pairs, languages, progress=None):
        self.scored += pairs
        scores = []
        for source, target in pairs:
            # A part of a source is scored as the whole is.
            wholes = [text for text in self.answers if source in text]
            known = {word for text in wholes for each in self._n_best(text) for word in token_texts(each)}
            logs = tuple(LIKELY if word in known else UNLIKELY for word in token_texts(target))
            is_cut_short = source in self.answers and len(logs) < len(token_texts(self._n_best(source)[0]))
            scores.append(Score(logs, UNLIKELY if is_cut_short else LIKELY, len(logs)))
        return scores

    def complete(self, source, typed, languages, words=None):
        self.completed.append((source, typed))
        return self.continuation

    def next_words(self, source, typed, languages, count=8):
        return []

    def attention(self, source, target, languages, *, rough=False):
        given, written = token_texts(source), token_texts(target)
        rows = [[self.links.get(word) == each for each in given] for word in written]
        return np.array(rows, float).reshape(len(written), len(given))

    def _n_best(self, text):
        answer = self.answers.get(text, self.otherwise) or text
        return [answer] if isinstance(answer, str) else answer


def install(monkeypatch, workspace, engine):
    """Make it the workspace's model for every pair."""
    monkeypatch.setattr(workspace.engines, "engine", lambda *_: engine)
    return engine
