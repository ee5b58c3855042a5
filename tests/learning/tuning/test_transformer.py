import numpy as np
import pytest

from workbench.learning.tuning import matrices
from workbench.learning.tuning.adafactor import Adafactor
from workbench.learning.tuning.examples import Examples
from workbench.learning.tuning.transformer import Shape, Transformer
from workbench.models.model import Model
from workbench.models.model_file import ModelFile
from workbench.models.neural import NeuralEngine
from workbench.shipped import MODELS
from workbench.text.languages import LanguagePair

EN_AR = LanguagePair("en", "ar")
STARTER = Model.read(MODELS / "starter")
PAIRS = [("The boy went to school.", "ذهب الولد إلى المدرسة."), ("Close the door.", "أغلق الباب.")]


@pytest.fixture(scope="module")
def file():
    with ModelFile.of(STARTER.folder) as file:
        yield file


@pytest.fixture(scope="module")
def examples():
    return list(map(Examples(STARTER, EN_AR), PAIRS))


def test_a_model_file_is_written_back_byte_for_byte(file):
    assert file.written() == (STARTER.folder / "model.bin").read_bytes()


def test_sentences_in_one_step_get_the_probabilities_that_ctranslate2_gives_each(file, examples):
    logs = Transformer(Shape.of(file), matrices.read_all(file), lambda *_: None, 0).step(examples)
    ours = [part.sum() for part in np.split(logs, [len(examples[0].target) - 1])]
    # CTranslate2 rounds its activations to 8 bits too.
    assert ours == pytest.approx([score.total for score in NeuralEngine(STARTER).score(PAIRS, EN_AR)], abs=0.3)


def test_each_kind_of_matrix_has_the_gradient_that_nudging_it_shows(file, examples, monkeypatch):
    monkeypatch.setattr("workbench.learning.tuning.transformer._SMOOTHING", 0)
    weights, gradients = matrices.read_all(file), {}
    Transformer(Shape.of(file), weights, gradients.__setitem__, 0.1).step(examples)
    for part in ("encoder/layer_0/self_attention/linear_0", "decoder/layer_0/attention/linear_0",
                 "decoder/layer_1/attention/linear_1", "decoder/layer_2/ffn/linear_0"):  # fmt: skip
        name = f"{part}/weight"
        size = np.linalg.norm(gradients[name])
        nudged = ({name: weights[name] + gradients[name] * np.float32(step / size)} for step in (0.002, -0.002))
        up, down = (Transformer(Shape.of(file), weights | each, lambda *_: None, 0.1).step(examples) for each in nudged)
        assert (down.sum() - up.sum()) / 0.004 == pytest.approx(size, rel=0.02)


def test_changes_too_small_for_eight_bits_are_kept_on_average():
    name, chance = "decoder/layer_0/ffn/linear_0/weight", np.random.default_rng(0)
    with ModelFile.of(STARTER.folder) as file:
        original = matrices.read(file, name)
        matrices.write(file, name, original, chance)
        assert np.array_equal(matrices.read(file, name), original)
        matrices.write(file, name, original + np.float32(1e-4), chance)
        assert (matrices.read(file, name) - original).mean() == pytest.approx(1e-4, rel=0.05)


def test_training_goes_on_from_its_file_as_if_it_had_not_stopped(tmp_path):
    chance = np.random.default_rng(0)
    original, *gradients = chance.standard_normal((41, 6, 9), np.float32)

    def descended(optimiser, gradients):
        for gradient in gradients:
            optimiser.steps += 1
            optimiser("matrix", gradient.copy())
        return optimiser

    whole = descended(Adafactor({"matrix": original.copy()}), gradients)
    descended(Adafactor({"matrix": original.copy()}), gradients[:20]).save(tmp_path / "state", lambda _: original)
    resumed = Adafactor({"matrix": original.copy()})
    resumed.resume(tmp_path / "state")
    assert descended(resumed, gradients[20:]).averages["matrix"] == pytest.approx(whole.averages["matrix"], abs=2e-6)
    assert abs(whole.averages["matrix"] - original).max() > 1e-4
