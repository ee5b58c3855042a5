"""The licences that the project declares agree with one another, and each has its text."""

import csv
import re
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
NOTICE = (ROOT / "NOTICE.md").read_text("utf-8")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
SHIPPED = dict(re.findall(r"^\| \[?`([^`]+)`.* \| `([^`]+)` \|$", NOTICE, re.MULTILINE))


@pytest.mark.parametrize("name", sorted(folder.name for folder in (ROOT / "models").glob("*/")))
def test_a_model_has_one_licence_in_its_card_and_in_the_notice(name):
    card = (ROOT / "models" / name / "README.md").read_text("utf-8")
    assert f"## Licence\n\n`{SHIPPED[f'models/{name}']}`" in card


def test_the_wheel_declares_the_licences_of_all_that_it_carries():
    carried = {licence for expression in SHIPPED.values() for licence in expression.split(" AND ")}
    assert set(PROJECT["license"].split(" AND ")) == {"MIT", *carried}


def test_the_wheel_carries_the_text_of_each_licence_that_it_declares_and_of_qts():
    texts = {path.stem for pattern in PROJECT["license-files"] for path in ROOT.glob(pattern)}
    assert {*PROJECT["license"].split(" AND "), "LGPL-3.0-only"} <= texts


def test_the_notice_counts_the_starters_pairs_from_gpl_sources():
    lines = (ROOT / "models/starter/SOURCES.tsv").read_text("utf-8").splitlines()
    pairs = sum(int(row["pairs"]) for row in csv.DictReader(lines, delimiter="\t") if "GPL" in row["licence"])
    assert f"{pairs:,} are from GPL" in NOTICE
