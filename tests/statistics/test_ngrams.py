import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.statistics.ngrams import END, UNKNOWN, NgramModel

TEXT = [line.split() for line in ["the cat sat", "the cat ran", "a dog sat", "the dog ran home", "the cat sat"]]


@given(
    st.lists(st.text("abcd", max_size=8), max_size=12),
    st.integers(1, 5),
    st.integers(1, 3),
    st.sampled_from([None, "a".__eq__]),
    st.text("abcx", max_size=5),
)
def test_what_can_follow_any_history_sums_to_one(sentences, order, min_count, about, history):
    model = NgramModel.train(sentences, order, min_count=min_count, about=about)
    _, state = model.extend(model.start, history)
    following = [*model.vocabulary.values(), UNKNOWN, END]
    assert sum(math.exp(model.step_id(state, token)[0]) for token in following) == pytest.approx(1, abs=1e-4)


def test_a_seen_order_beats_an_unseen_one_and_an_unknown_word():
    model = NgramModel.train(TEXT)
    assert model.score(["the", "cat", "sat"]) > model.score(["cat", "the", "sat"]) > model.score(["x", "y", "z"])


def test_a_bigram_has_the_probability_that_kneser_ney_gives_it():
    model = NgramModel.train(["ab", "ab", "ac"], 2)
    # a, b and c each follow one token and the end follows two, so half of the five contexts are spread over five ids.
    alone = (1 - 0.5) / 5 + 2.5 / 5 / 5
    assert math.exp(model.step(model.step(model.start, "a")[1], "b")[0]) == pytest.approx((2 - 1) / 3 + 1.5 / 3 * alone)


def test_histories_that_the_model_cannot_tell_apart_are_one_state():
    model = NgramModel.train(TEXT, 2)
    assert model.extend(model.start, ["the", "dog"])[1] == model.extend(model.start, ["a", "dog"])[1]


def test_a_saved_model_scores_as_before(tmp_path):
    model = NgramModel.train([*TEXT, ["كتاب", "new\nline", ""]])  # book
    model.save(tmp_path / "model.npz")
    loaded = NgramModel.load(tmp_path / "model.npz")
    assert (loaded.vocabulary, loaded.order) == (model.vocabulary, 3)
    assert loaded.score(["the", "dog", "sat"]) == pytest.approx(model.score(["the", "dog", "sat"]), abs=0.02)
