"""The parts of the starter's recipe that need no torch."""

import filecmp
import hashlib
import shutil
from random import Random

from training.starter.additions import generated_fact, with_other_number, with_stand_in, with_unknown_character
from training.starter.shortlist import move_start_token, write_shortlist
from training.starter.texts import Pair, without
from workbench.facts.comparing import differences
from workbench.models.model import vocabulary
from workbench.shipped import MODELS
from workbench.text.languages import LanguagePair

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


def test_the_shortlists_step_makes_the_shipped_model_of_the_weights_as_they_were_trained(tmp_path):
    folder = shutil.copytree(MODELS / "starter", tmp_path / "starter", ignore=shutil.ignore_patterns("vmap.txt"))
    move_start_token(folder, len(vocabulary(folder, "target")) - 1)
    assert hashlib.sha256((folder / "model.bin").read_bytes()).hexdigest() == AS_CONVERTED
    write_shortlist(folder)
    for name in ("model.bin", "vmap.txt"):
        assert filecmp.cmp(MODELS / "starter" / name, folder / name, shallow=False), name
    assert vocabulary(folder, "target") == vocabulary(MODELS / "starter", "target")
    shutil.rmtree(folder)
