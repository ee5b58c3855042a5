"""The starter model, steered. `لجنة` is committee, `الميزانية` the budget and `الموازنة` its synonym."""

import json
import math
import shutil
from unittest.mock import Mock

import ctranslate2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.errors import UserError
from workbench.models.continuations import Continuations, Spellings
from workbench.models.families import described
from workbench.models.guided import Decoding, narrow
from workbench.models.model import Model, vocabulary
from workbench.models.neural import NeuralEngine
from workbench.models.pieces import Pieces, short_enough
from workbench.models.runtime import Runtime
from workbench.shipped import MODELS
from workbench.text.languages import LanguagePair
from workbench.text.words import tokens

STARTER = Model.read(MODELS / "starter")
PIECES = Pieces(STARTER.folder / "source.spm")
PAIR = LanguagePair("en", "ar")
SOURCE = "The committee approved the new budget on Monday."
TARGET = "وافقت اللجنة على الميزانية الجديدة يوم الاثنين."


@pytest.fixture(scope="module")
def engine():
    return NeuralEngine(STARTER)


def test_hypotheses_keep_their_prefix_as_given_and_avoid_banned_words(engine):
    decoding = Decoding(beam=3, banned=("الميزانية",))
    free, begun, empty = engine.hypotheses([SOURCE, SOURCE, ""], PAIR, decoding, prefixes=["", "أقرَّت", ""])
    assert len({each.text for each in free}) == 3 and free[0].score >= free[-1].score
    assert not any("الميزانية" in each.text for each in free + begun)
    assert all(each.text.startswith("أقرَّت ") for each in begun) and empty[0].text == ""


def test_one_search_gives_the_draft_its_n_best_and_its_attention(engine, monkeypatch):
    sources = ["Nobody had expected so much rain in the last week of August.", "He bought a red car."]
    drafts = engine.translate(sources, PAIR)
    exact = engine.attention(sources[1], drafts[1], PAIR)
    monkeypatch.setattr(engine._runtime, "translator", None)
    assert [n_best[0].text for n_best in engine.hypotheses(sources, PAIR, narrow(PAIR))] == drafts
    assert engine.attention(sources[1], drafts[1], PAIR, rough=True)[1:] == pytest.approx(exact[1:], abs=0.1)


def test_the_shortlist_copies_the_sources_latin_words_and_disturbs_no_later_call(monkeypatch):
    load = Runtime._load
    monkeypatch.setattr(Runtime, "_load", lambda self, **how: load(self, **how | {"inter_threads": 1}))
    engine, source = NeuralEngine(STARTER), "Open the file settings.json in PowerShell."
    for text, languages, wanted in [
        (TARGET, PAIR.reversed(), "budget"),
        (source, PAIR, "settings.json"),
        (SOURCE, PAIR, "اللجنة"),
    ]:
        assert wanted in engine.translate([text], languages)[0]
    [(begun, *_)] = engine.hypotheses([SOURCE], PAIR, prefixes=["Acme: وافقت"])
    assert begun.text.startswith("Acme: وافقت اللجنة")


def test_the_wrong_word_and_a_missing_end_get_the_low_scores(engine):
    wrong = TARGET.replace("الميزانية", "الطائرة")  # the aeroplane
    right, odd, cut = engine.score([(SOURCE, TARGET), (SOURCE, wrong), (SOURCE, "وافقت اللجنة")], PAIR)
    assert odd.tokens.index(min(odd.tokens)) == 3 and odd.mean < right.mean and cut.end < -3 < right.end


def test_text_beyond_the_models_positions_is_scored_whole(engine):
    (score,) = engine.score([(f"{SOURCE} " * 50, f"{TARGET} " * 50)], PAIR)
    assert len(score.tokens) == 400 and all(score.tokens)
    assert engine.complete(f"{SOURCE} " * 60, "", PAIR) == ""


@pytest.mark.parametrize(
    ("typed", "opening"),
    [
        ("وافقت اللجنة على ", "الميزانية الجديدة"),
        ("وافقت اللجنة على الموا", "زنة الجديدة"),
        ("وافقَت اللجنةُ على المُوا", "زنة الجديدة"),
        ("وافقت اللجنة على", " الميزانية"),
    ],
)
def test_a_translation_is_continued_from_anywhere(engine, typed, opening):
    whole = engine.complete(SOURCE, typed, PAIR)
    assert whole.startswith(opening) and whole.endswith(".")
    assert whole.startswith(engine.complete(SOURCE, typed, PAIR, 2))


def test_a_finished_translation_is_left_alone_and_an_unlikely_word_is_still_finished(engine):
    assert [engine.complete(SOURCE, TARGET + space, PAIR) for space in ("", " ")] == ["", ""]
    assert engine.complete(TARGET, "The committee approved the new hosp", PAIR.reversed()).startswith("ital")


@pytest.fixture
def continuations(engine):
    spellings = Spellings(vocabulary(STARTER.folder, "target"))
    return Continuations(engine._runtime, spellings, PIECES.of(SOURCE), PAIR), spellings


# An unlikely word, and a sign that the model has no piece for, must be read as they stand.
@pytest.mark.parametrize("typed", ["", "وافقت", "وافقت اللجنة على", "وافقت اللجنة بطيخ", "وافقت \N{SNOWMAN}", TARGET])
def test_the_scores_of_next_pieces_are_those_that_scoring_gives(engine, continuations, typed):
    (following, spellings), runtime, path = continuations, engine._runtime, tuple(PIECES.of(typed))
    rest = following.rest(path, 3)
    (scored,) = runtime.translator.score_batch([runtime.input(PIECES.of(SOURCE), PAIR)], [[*path, *rest]])
    ours = [following.scores(path + rest[:at])[spellings.id_of(each)] for at, each in enumerate([*rest, "</s>"])]
    assert ours == pytest.approx(scored.log_probs[len(path) :], abs=0.3)


def test_a_letter_that_leaves_the_offer_costs_one_pass_of_the_model(engine, monkeypatch):
    assert engine.complete(SOURCE, "وافقت اللجنة على ", PAIR, 2).startswith("الميزانية الجديدة")
    passes, decode = [], Continuations._decode
    monkeypatch.setattr(Continuations, "_decode", lambda *given, **named: passes.append(1) or decode(*given, **named))
    assert engine.complete(SOURCE, "وافقت اللجنة على الميزانية ل", PAIR, 2).strip()
    assert len(passes) == 1


def test_bulk_work_at_low_priority_leaves_a_core_to_someone_who_is_typing(monkeypatch):
    monkeypatch.setattr(Runtime, "_load", lambda *_, **__: Mock(device="cpu"))
    monkeypatch.setattr(Runtime, "_last_typed", -math.inf)
    runtime = Runtime(STARTER, low_priority=True)
    runtime._workers = 2

    def started_before_the_first_result():
        events = []
        runtime.in_batches([400] * 4, lambda _: events.append("start") or [Mock()], lambda *_: events.append("result"))
        return events.index("result")

    assert started_before_the_first_result() == 2
    runtime.note_typing()
    assert started_before_the_first_result() == 1


def test_a_gpu_that_fails_gives_way_to_the_cpu(monkeypatch):
    real, broken = ctranslate2.Translator, Mock(**{"translate_batch.side_effect": RuntimeError("no cuBLAS")})
    monkeypatch.setattr(ctranslate2, "get_cuda_device_count", lambda: 1)
    monkeypatch.setattr(ctranslate2, "Translator", lambda path, **how: broken if "device" in how else real(path, **how))
    assert Runtime(STARTER).translator.device == "cpu" and broken.translate_batch.called


@pytest.mark.parametrize(
    ("pieces", "known", "opening", "output_opening"),
    [
        ("sentencepiece.bpe.model", ["__ar__", "__en__", "__zu__"], ["__en__"], ["__ar__"]),
        ("sentencepiece.bpe.model", ["arb_Arab", "arb_Latn", "arz_Arab", "eng_Latn"], ["eng_Latn"], ["arb_Arab"]),
        ("spiece.model", ["<2ar>", "<2en>"], PIECES.of("<2ar>"), []),
        ("source.spm", [">>ara<<", ">>arb<<", ">>eng<<"], [">>ara<<"], []),
    ],
)
def test_each_family_is_told_its_languages_in_its_own_way(
    tmp_path, monkeypatch, pieces, known, opening, output_opening
):
    monkeypatch.setattr(Runtime, "_load", Mock())
    shutil.copy(STARTER.folder / "source.spm", tmp_path / pieces)
    (tmp_path / "shared_vocabulary.json").write_text(json.dumps(known))
    (tmp_path / "config.json").write_text("{}")
    described(tmp_path, tmp_path, [], None).save()
    runtime = Runtime(Model.read(tmp_path))
    assert sorted(map(str, runtime.model.pairs)) == ["ar-en", "en-ar"]
    assert (runtime.input(["a"], PAIR), runtime.output_opening(PAIR)) == ([*opening, "a", "</s>"], output_opening)


def test_a_folder_without_sentencepiece_is_explained(tmp_path):
    with pytest.raises(UserError, match="no SentencePiece model"):
        described(tmp_path, tmp_path, [], None)


@given(
    st.text("ab لا.,«1\n\N{ARABIC FATHA}\N{RIGHT-TO-LEFT MARK}\N{ARABIC TATWEEL}\ufefb😀", max_size=40),
    st.integers(4, 9),
)
def test_every_piece_has_a_token_in_order_and_cutting_loses_none(text, longest):
    pieces, owners, count = PIECES.with_owners(text)
    assert count == len(tokens(text)) and len(owners) == len(pieces)
    assert owners == sorted(owners) and set(owners) <= set(range(count))
    parts = list(short_enough(pieces, longest))
    assert [piece for part in parts for piece in part] == pieces and all(0 < len(part) <= longest for part in parts)
