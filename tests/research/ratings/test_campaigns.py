import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.errors import UserError
from workbench.evaluation.metrics import Metric
from workbench.evaluation.trial import Trial
from workbench.research.ratings.campaign import deal
from workbench.research.ratings.pack import Pack, Scale
from workbench.research.ratings.results import Results
from workbench.text.languages import LanguagePair

REFERENCE = [f"line {number} has these very words in it" for number in range(12)]
OUTPUTS = {
    "alpha": REFERENCE,
    "bravo": [line.replace("very", "wrong") for line in REFERENCE],
    "charlie": [line.replace("these very words", "wrong wrong wrong") for line in REFERENCE],
}
TRIAL = Trial(OUTPUTS, [REFERENCE], LanguagePair("ar", "en"))


def judged(pack, harshness=0):
    for scale, item in pack.questions():
        pack = pack.graded(item, scale, 5 - item.translation.count("wrong") - harshness * (scale is Scale.ADEQUACY))
    return pack


@given(st.integers(2, 9), st.integers(5, 20))
def test_each_item_goes_to_two_judges_who_have_equal_shares(judges, segments):
    campaign = deal("", TRIAL, list("abcdefghi"[:judges]), segments)
    hands = [[card[1:] for card in hand] for hand in campaign.hands.values()]
    assert list(Counter(item for hand in hands for item in set(hand)).values()) == [2] * 3 * min(segments, 12)
    assert max(map(len, hands)) - min(map(len, hands)) <= 1


def test_a_pack_is_shuffled_and_asks_all_fluency_first():
    campaign = deal("", TRIAL, ["a", "b"])
    segments = [card.segment for card in campaign.hands["a"]]
    scales, items = zip(*campaign.pack("a").questions(), strict=True)
    assert segments != sorted(segments)
    assert scales == (Scale.FLUENCY,) * 36 + (Scale.ADEQUACY,) * 36
    assert items[:36] != items[36:]


def test_results_give_means_agreement_and_correlation():
    campaign = deal("", TRIAL, ["kind", "harsh"])
    for judge, harshness in (("kind", 0), ("harsh", 1)):
        campaign = campaign.with_answers_of(judged(campaign.pack(judge), harshness))
    results = Results(campaign)
    assert {name: each.value for name, each in results.means[Scale.ADEQUACY].items()} == {
        "alpha": 4.5,
        "bravo": 3.5,
        "charlie": 1.5,
    }
    assert [results.agreement(scale) for scale in Scale] == [[1, 1, 1, 1, 1], [0, 1, 1, 1, 1]]
    assert results.system_correlation(Scale.FLUENCY, Metric.TER) == pytest.approx(-1)
    assert results.segment_correlation(Scale.ADEQUACY, Metric.BLEU) > 0.9


def test_collecting_an_older_copy_of_a_pack_loses_nothing():
    campaign = deal("", TRIAL, ["a"])
    early = campaign.pack("a").graded(campaign.pack("a").items[0], Scale.FLUENCY, 3)
    assert campaign.with_answers_of(judged(early)).with_answers_of(early).grades_given == campaign.grades_asked == 72
    with pytest.raises(UserError, match="not as it was dealt"):
        campaign.with_answers_of(replace(early, judge="b"))


@given(st.text(min_size=1).filter(str.strip))
def test_a_pack_comes_back_as_it_was_written(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "round-trip.ratings"
    pack = judged(deal("", Trial({"a": [text]}, [[text]], LanguagePair(), [text]), [text]).pack(" ".join(text.split())))
    pack.write(path)
    assert Pack.read(path) == pack


@pytest.mark.parametrize(
    "change",
    [
        {"format": "x"},
        {"items": []},
        {"items": [{"id": 1}]},
        {"answers": {"x": {"grades": {"fluency": 6}, "marks": []}}},
    ],
)
def test_a_damaged_pack_is_refused_by_name(tmp_path, change):
    path = tmp_path / "a.ratings"
    deal("", TRIAL, ["a"]).pack("a").write(path)
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    with pytest.raises(UserError, match=r"a\.ratings: this is not a rating pack"):
        Pack.read(path)


def test_a_campaign_runs_from_the_command_line_blind_and_is_erased_with_its_client(cli, workspace, tmp_path):
    for name, lines in {**OUTPUTS, "reference": REFERENCE}.items():
        (tmp_path / name).write_text("\n".join(lines))
    workspace.memories.create("Acme")
    arguments = [*(tmp_path / name for name in OUTPUTS), "--reference", tmp_path / "reference", "--name", "alpha-test"]
    cli("ratings", "deal", *arguments, "--judge", "a/b", "--judge", "c", "--memory", "Acme", "-o", tmp_path / "packs")
    packs = sorted((tmp_path / "packs").iterdir())
    assert not any(system in pack.name + pack.read_text() for pack in packs for system in OUTPUTS)
    assert "Grades collected: 0 of 144" in cli("ratings", "report", "alpha-test").stdout

    judged(Pack.read(packs[0])).write(packs[0])
    cli("ratings", "packs", "alpha-test", "-o", tmp_path / "packs")
    cli("ratings", "collect", packs[0], tmp_path / "reference", status=1)
    assert json.loads(cli("ratings", "list", "--json").stdout)["given"] == 0
    cli("ratings", "collect", *packs, packs[0])
    assert "Still awaited from: c." in cli("ratings", "report", "alpha-test").stdout
    assert (
        json.loads(cli("ratings", "report", "alpha-test", "--json").stdout)["fluency"]["means"]["bravo"]["value"] == 4
    )

    workspace.erase_client("Acme")
    assert not any(b"very words" in path.read_bytes() for path in workspace.home.root.rglob("*") if path.is_file())
    assert "not on this computer" in cli("ratings", "collect", packs[0], status=1).stderr
