"""The parts of the starter's recipe that need no torch."""

import filecmp
import hashlib
import shutil
from collections import Counter
from random import Random

from training.starter.additions import generated_fact, with_other_number, with_stand_in, with_unknown_character
from training.starter.batches import batches
from training.starter.shortlist import move_start_token, write_shortlist
from training.starter.specialising import FOLDER
from training.starter.texts import Pair, without
from workbench.facts.comparing import differences
from workbench.learning.tuning.examples import Example
from workbench.models.model import vocabulary
from workbench.shipped import MODELS
from workbench.text.languages import LanguagePair
from workbench.text.script import has_arabic

AS_CONVERTED = "437d7cf2895d1606a8e04090e5ec2916b771b942e191266e810c7cf44697dbbb"
# "Install 15 updates from Azure."
PAIR = Pair("Install 15 updates from Azure.", "ثبّت 15 تحديثًا من Azure.")


def test_generated_and_varied_pairs_state_the_same_facts_on_both_sides():
    chance = Random(1)
    for pair in [make for _ in range(30) for make in (generated_fact(chance), with_other_number(PAIR, chance))]:
        assert not differences(pair.english, pair.arabic, LanguagePair())


def test_a_stand_in_goes_into_both_sides_and_an_unknown_character_only_into_the_source():
    masked, strewn = with_stand_in(PAIR, Random(1)), with_unknown_character(PAIR, Random(1))
    assert masked.english.split()[-1] == masked.arabic.split()[-1] != "Azure."
    assert strewn.english != PAIR.english and (strewn.arabic, strewn.into_english) == (PAIR.arabic, 0)


def test_a_pair_that_shares_a_side_with_a_test_is_left_out():
    assert list(without([], [PAIR, PAIR])) == [PAIR]
    assert not list(without([("other", "ثبت 15 تحديثا من azure")], [PAIR]))


def test_an_epoch_draws_each_example_by_its_weight_in_batches_that_keep_their_size():
    chance = Random(3)
    among = [Example([at] * chance.randint(3, 40), [at] * chance.randint(3, 40), at % 3) for at in range(300)]
    epoch = batches(among, 200, chance)
    assert Counter(each.source[0] for batch in epoch for each in batch) == {at: at % 3 for at in range(300) if at % 3}
    assert all(
        len(batch) * len(side) <= 200 for batch in epoch for each in batch for side in (each.source, each.target)
    )


def test_each_written_pair_has_its_english_and_then_its_arabic():
    rows = [line.split("\t") for path in FOLDER.glob("*.tsv") for line in path.read_text("utf-8").splitlines()]
    assert rows and {tuple(map(has_arabic, row)) for row in rows} == {(False, True)}


def test_the_shortlists_step_makes_the_shipped_model_of_the_weights_as_they_were_trained(tmp_path):
    folder = shutil.copytree(MODELS / "starter", tmp_path / "starter", ignore=shutil.ignore_patterns("vmap.txt"))
    move_start_token(folder, len(vocabulary(folder, "target")) - 1)
    assert hashlib.sha256((folder / "model.bin").read_bytes()).hexdigest() == AS_CONVERTED
    write_shortlist(folder)
    for name in ("model.bin", "vmap.txt"):
        assert filecmp.cmp(MODELS / "starter" / name, folder / name, shallow=False), name
    assert vocabulary(folder, "target") == vocabulary(MODELS / "starter", "target")
    shutil.rmtree(folder)
