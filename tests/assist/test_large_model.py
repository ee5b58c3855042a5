"""Beside a large model, the starter does what cannot wait, and the large one has the last word."""

from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.scripted import Scripted
from workbench.aligner.word_alignment import WordAligner
from workbench.assist.completion import Completer
from workbench.assist.following import next_in
from workbench.assist.offer import Seen
from workbench.learning.adaptation.proxy_tuned import ProxyTunedEngine
from workbench.text.languages import LanguagePair
from workbench.text.style import Style

INTO_ENGLISH = LanguagePair("ar", "en")
SOURCE = "وافقت اللجنة على ميزانية المدرسة الجديدة."
DRAFT = "The committee approved the budget of the new school."


@pytest.fixture
def engines():
    large, small = Scripted(continuation=" by the large."), Scripted(continuation="small words")
    large.smaller = lambda _: small
    return large, small


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("", "The committee"),
        ("The comm", "ittee approved"),
        ("The board has approved ", "the budget"),
        ("The board has approved the budget of the", " new school."),
        ("The board passed a bu", "dget of"),
        ("The board passed a b", ""),
        ("The committee passed its ", ""),
        ("The committee approved the budget, a bu", ""),
    ],
)
def test_a_draft_is_followed_wherever_the_typing_joins_it(typed, offered):
    assert next_in([DRAFT], typed, 2) == offered


@given(st.lists(st.text("abc", min_size=1, max_size=3), min_size=1, max_size=8), st.data())
def test_typing_along_a_draft_is_offered_its_own_next_letters(words, data):
    draft = " ".join(words)
    typed = draft[: data.draw(st.integers(0, len(draft) - 1))]
    assert (offer := next_in([draft], typed, 2)) and draft.startswith(typed + offer)


def test_the_next_words_never_wait_for_the_large_model(engines):
    completer = Completer(engines[0], INTO_ENGLISH, Style(), seen=Seen((DRAFT,)))
    assert completer.offer(SOURCE, "The board approved ", "", 2).text == "the budget"
    assert completer.offer(SOURCE, "The board passed ", "", 2).text == "small words"
    completer.anticipate(SOURCE, "The board ")
    assert not engines[0].completed


def test_nor_does_a_term_that_is_due(engines):
    terms = SimpleNamespace(before_due=lambda *_: "", after=lambda engine, source, typed, rest: f"{rest} and a term")
    assert Completer(engines[0], INTO_ENGLISH, Style(), terms).offer(SOURCE, "It ", "", 2).text.endswith("a term")
    assert not engines[0].completed


def test_the_large_model_writes_the_rest_after_the_words_on_show(engines):
    completer = Completer(engines[0], INTO_ENGLISH, Style(), seen=Seen(offer="was approved"))
    assert completer.offer(SOURCE, "It ", "").text == "was approved by the large."
    assert engines[0].completed == [(SOURCE, "It was approved")]


def test_words_are_aligned_by_the_starter(engines):
    WordAligner(INTO_ENGLISH, engines[0]).align(SOURCE, DRAFT, thorough=True)
    assert engines[1].scored and not engines[0].scored


def test_tuning_moves_the_large_models_choice_only_where_it_has_learned_something():
    learned, worse = DRAFT.replace("committee", "board"), "The board agreed over school money."
    large, small = (
        Scripted({SOURCE: [DRAFT, learned]}),
        Scripted({SOURCE: [worse.replace("board", "committee"), DRAFT]}),
    )

    def chosen(tuned):
        return ProxyTunedEngine(large, small, tuned).translate([SOURCE], INTO_ENGLISH)[0]

    assert chosen(small) == DRAFT and not large.scored
    assert chosen(Scripted({SOURCE: [worse, learned]})) == learned
