import random
from multiprocessing import active_children

import pytest
import sacrebleu
from hypothesis import given
from hypothesis import strategies as st
from sacrebleu.significance import PairedTest

from workbench.evaluation import scoring
from workbench.evaluation.metrics import Metric, combined, count_edits, measure, oracle_choices
from workbench.evaluation.trial import Trial
from workbench.text.languages import LanguagePair

WORDS = "the a cat dog sat ran on under mat tree , . Big small".split()  # noqa: SIM905
THEIRS = {Metric.BLEU: sacrebleu.BLEU, Metric.CHRF: sacrebleu.CHRF, Metric.TER: sacrebleu.TER}


def spoilt(lines, share, seed):
    chance = random.Random(seed)
    return [" ".join(chance.choice(WORDS) if chance.random() < share else w for w in line.split()) for line in lines]


REFERENCE = spoilt(["x " * (4 + number % 9) for number in range(40)], 1, 0)


@pytest.mark.parametrize("metric", Metric)
def test_scores_intervals_and_p_values_are_sacrebleus(metric):
    references = [REFERENCE, spoilt(REFERENCE, 0.3, 1)]
    outputs = [spoilt(REFERENCE, 0.3, 2), ["", *spoilt(REFERENCE, 0.33, 3)[1:]]]
    test = PairedTest(list(zip("ab", outputs, strict=True)), {"m": THEIRS[metric]()}, references, test_type="bs")
    [theirs] = [results for name, results in test()[1].items() if name != "System"]
    ours = measure(metric, outputs, references)
    for measurement, result in zip(ours, theirs, strict=True):
        low, high = measurement.estimate.interval
        assert (measurement.score, (high - low) / 2) == pytest.approx((result.score, result.ci), abs=1e-3)
    assert ours[1].p_against(ours[0]) == pytest.approx(theirs[1].p_value, abs=0.003)


@pytest.mark.parametrize("metric", Metric)
@given(st.lists(st.tuples(*[st.text("ab ب\N{GRINNING FACE}", max_size=12)] * 3), min_size=1, max_size=4))
def test_scores_are_sacrebleus_on_short_and_empty_lines_too(metric, rows):
    output, *references = zip(*rows, strict=True)
    [ours] = measure(metric, [output], references)
    assert ours.score == pytest.approx(THEIRS[metric]().corpus_score(output, references).score)
    sentence_score = getattr(sacrebleu, f"sentence_{metric.key}")
    assert list(ours.segment_scores) == pytest.approx([sentence_score(line, rest).score for line, *rest in rows])


def test_an_output_does_not_differ_significantly_from_itself():
    one, same, worse = measure(Metric.BLEU, [spoilt(REFERENCE, share, 1) for share in (0.1, 0.1, 0.6)], [REFERENCE])
    assert one.p_against(same) == 1
    assert one.p_against(worse) < 0.01


def test_a_handful_of_segments_gets_no_interval():
    one, other = measure(Metric.CHRF, [REFERENCE[:3], REFERENCE[3:6]], [REFERENCE[:3]])
    assert (one.score, one.estimate.interval, one.p_against(other)) == (100, None, None)


def test_the_oracle_takes_each_segment_from_the_better_output():
    bad = spoilt(REFERENCE, 0.9, 5)
    bleus = measure(Metric.BLEU, [REFERENCE[:20] + bad[20:], bad[:20] + REFERENCE[20:]], [REFERENCE])
    assert oracle_choices(bleus) == [0] * 20 + [1] * 20
    assert combined(bleus, oracle_choices(bleus)).score == pytest.approx(100)


@pytest.mark.parametrize(
    ("output", "reference", "edits"),
    [("a b c", "a b c", 0), ("c d a b", "a b c d", 1), ("a B c", "a b", 2), ("a b", "", 2), ("", "a b", 2)],
)
def test_a_moved_phrase_is_one_edit_and_so_is_each_changed_word(output, reference, edits):
    assert count_edits(output.split(), reference.split()) == edits


def test_a_very_long_segments_edits_are_counted_without_shifts_but_its_ter_is_sacrebleus():
    words = list(map(str, range(101)))
    moved = words[3:10] + words[:3] + words[10:]
    assert (count_edits(moved[:100], words[:100]), count_edits(moved, words)) == (1, 6)
    assert measure(Metric.TER, [[" ".join(moved)]], [[" ".join(words)]])[0].score == pytest.approx(100 / 101)


def test_several_processes_give_the_counts_of_one(monkeypatch):
    trial = Trial({"a": spoilt(REFERENCE, 0.3, 1), "b": spoilt(REFERENCE, 0.6, 2)}, [REFERENCE], LanguagePair())
    monkeypatch.setattr(scoring, "CHARACTERS_PER_PROCESS", 100)
    children = set()
    systems = scoring.measure_trial(trial, lambda done, total: children.update(active_children()), cores=2)
    assert len(children - set(active_children())) == 2
    for metric in Metric:
        alone = measure(metric, list(trial.outputs.values()), trial.references)
        assert [each[metric].counts.tolist() for each in systems.values()] == [each.counts.tolist() for each in alone]
