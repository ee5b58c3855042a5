"""Files of strings, Markdown and subtitles as other editors save them, and as hands edit them."""

import pytest

from tests.documents.conftest import SAMPLES


@pytest.mark.parametrize("end", ["\r", "\r\n"])
@pytest.mark.parametrize("name", ["show.ass", "en.yml", "Localizable.strings", "Bundle.properties", "manual.md"])
def test_line_ends_change_nothing(opened, name, end):
    plain = opened(name)
    other = opened(name, (SAMPLES / name).read_text("utf-8").replace("\n", end))
    assert other.passages == plain.passages
    assert other.translated({0: "نص"}).sources == plain.translated({0: "نص"}).sources  # "text"


def test_a_catalogue_finds_its_source_language_in_any_case_and_takes_null_for_nothing(opened):
    plain = opened("Localizable.xcstrings")
    other = opened(plain.name, plain.text.replace('Language" : "en"', 'Language" : "EN"').replace('"A button"', "null"))
    assert other.sources == plain.sources
    assert [each.notes for each in other.passages if each.place == "Key: Sign in"] == [()]


def test_a_stray_entry_leaves_the_descriptions_of_an_extensions_messages_alone(opened):
    strays = '"Close", "since": "1.2" }, "gone": { "message": null, "description": "Unused" }, "remark": "Checked"'
    file = opened("messages.json", opened("messages.json").text.replace('"Close" }', strays))
    assert file.sources == ["Hello, $USER$", "Close", "Checked"]


def test_a_direction_in_capitals_is_set_but_a_label_is_translated(opened):
    file = opened("en.yml", "en:\n  dir: LTR\n  button: LTR\n  title: Our shop\n")
    assert file.sources == ["LTR", "Our shop"]
    assert "dir: rtl\n  button: LTR" in file.translated({1: "متجرنا"}).text  # Our shop
