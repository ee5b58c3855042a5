import random
from math import exp

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.statistics.corpus import Corpus
from workbench.statistics.decoder import FEATURES, WEIGHTS, Decoder
from workbench.statistics.mixture import Mixture
from workbench.statistics.ngrams import NgramModel
from workbench.statistics.phrase_index import LONGEST_PHRASE, PhraseIndex
from workbench.statistics.phrase_table import Part, PhraseTable
from workbench.statistics.tuning import tuned
from workbench.statistics.word_alignment import LINK, PriorCounts, align


def example(chance):
    """The target language writes in capitals, and puts each adjective after its noun."""
    pairs = [(f"adjective{chance.randrange(12)}", f"noun{chance.randrange(12)}") for _ in range(chance.randint(1, 4))]
    return tuple(w for pair in pairs for w in pair), tuple(w.upper() for pair in pairs for w in pair[::-1])


@pytest.fixture(scope="module")
def trained():
    chance = random.Random(1)
    pairs = [pair for pair in (example(chance) for _ in range(400)) if "adjective1 noun1" not in " ".join(pair[0])]
    source, target = map(Corpus.of, zip(*pairs, strict=True))
    links, words = align(source, target)
    index = PhraseIndex.of(source, target, links, range(len(pairs)))
    return pairs, links, words, Decoder(PhraseTable([Part(index)]), Mixture([(NgramModel.train(target), 1)]))


def test_words_are_linked_to_their_translations_across_a_change_of_order(trained):
    pairs, links, *_ = trained
    right = sum(there == here ^ 1 for _, here, there, *_ in links.tolist())
    assert right > 0.9 * max(len(links), sum(len(source) for source, _ in pairs))


def test_two_new_words_are_linked_with_the_help_of_known_ones(trained):
    source, target = Corpus.of([["adjective3", "quokka"]]), Corpus.of([["KWOKA", "ADJECTIVE3"]])
    links, _ = align(source, target, prior=PriorCounts(trained[2]))
    assert {(here, there) for _, here, there, *_ in links.tolist()} == {(0, 1), (1, 0)}


def test_the_decoder_reorders_words_that_it_never_saw_together(trained):
    decoder = trained[3]
    assert not decoder.table.options(("adjective1", "noun1"))
    assert decoder.translate(("adjective1", "noun1")).target == ("NOUN1", "ADJECTIVE1")


@given(st.lists(st.sampled_from(["adjective1", "adjective2", "noun1", "noun2", "unknown"]), max_size=30))
def test_every_derivation_translates_each_token_once(trained, sentence):
    for derivation in trained[3].derivations(tuple(sentence)):
        assert sorted(at for step in derivation.steps for at in range(step.start, step.end)) == [*range(len(sentence))]


def test_tuning_mends_weights_that_forbid_reordering(trained):
    table, model = trained[3].table, trained[3].model
    stiff = Decoder(table, model, (*WEIGHTS[:-1], -0.9), accepts=lambda phrase, option: len(phrase) == 1)
    chance = random.Random(2)
    examples = [example(chance) for _ in range(30)]
    weights = tuned(stiff, examples)
    assert weights[FEATURES.index("distortion")] > -0.8

    def right(decoder):
        return sum(decoder.translate(source).target == target for source, target in examples)

    assert right(Decoder(table, model, weights, accepts=stiff.accepts)) > right(stiff)


def test_a_phrase_is_only_what_its_links_enclose():
    links = np.array([(0, 0, 0, 1, 1), (0, 1, 2, 1, 1), (0, 2, 1, 1, 1)], LINK)
    index = PhraseIndex.of(Corpus.of(["abc"]), Corpus.of(["ACB"]), links, [7])
    table = PhraseTable([Part(index)])
    assert not table.options(("a", "b"))
    assert [(option.target, option.units) for option in table.options(("b", "c"))] == [(("C", "B"), (7,))]
    assert not PhraseTable([Part(index, hidden={7})]).options(("b", "c"))


@given(st.lists(st.text("abc", max_size=14), max_size=8), st.text("abc", min_size=1, max_size=LONGEST_PHRASE))
def test_the_index_finds_each_place_of_a_phrase_and_none_across_sentences(sentences, phrase):
    corpus = Corpus.of(sentences)
    side, text = PhraseIndex.of(corpus, corpus, np.empty(0, LINK), []).source, " " + " ".join(sentences)
    assert {side.suffixes[at] for at in side.find(phrase)} == {
        at for at in range(len(text)) if text.startswith(phrase, at)
    }


def test_a_mixture_knows_the_words_of_each_model_by_its_share():
    old, new = NgramModel.train([["a"]]), NgramModel.train([["b"]])
    mixture = Mixture([(old, 3), (new, 1)])
    assert exp(mixture.extend(mixture.start, "b")[0]) == pytest.approx(exp(new.step(new.start, "b")[0]) / 4)
    assert mixture.score("c") < mixture.score("b") < mixture.score("a")
