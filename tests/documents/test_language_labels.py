"""A translation goes out labelled with the language that it is in."""

import re

import pytest

from workbench.jobs.source_file import SourceFile
from workbench.text.languages import LanguagePair

CATALOGUE = 'msgid ""\nmsgstr "Language: {}\\n"\n\nmsgid "Save the file."\nmsgstr ""\n'
XLIFF = (
    '<xliff version="1.2"><file source-language="en-GB" target-language="{0}"><body><trans-unit id="1">'
    '<source>Save</source><target xml:lang="{0}" state="new">Save</target></trans-unit></body></file></xliff>'
)


@pytest.mark.parametrize(("label", "written"), [("de", "ar"), ("en", "ar"), ("ar_EG", "ar_EG")])
def test_a_catalogue_says_that_it_is_arabic(opened, label, written):
    assert f"Language: {written}\\n" in opened("a.po", CATALOGUE.format(label)).translated({0: "احفظ"}).text


def test_english_messages_are_the_source_whatever_the_header_names():
    assert SourceFile("a.po", CATALOGUE.format("de").encode()).read()[1] == LanguagePair("en", "de")


@pytest.mark.parametrize(("label", "written"), [("en-GB", "ar"), ("en-US", "ar"), ("ar-QA", "ar-QA")])
def test_xliff_and_its_targets_say_that_they_are_arabic(opened, label, written):
    text = opened("a.xlf", XLIFF.format(label)).translated({0: "احفظ"}).text
    assert re.findall(r'(?:target-language|xml:lang)="([^"]*)"', text) == [written] * 2


def test_each_exported_unit_has_a_variant_in_its_source_language(cli, tmp_path):
    units = [("en-GB", "lift"), ("en-US", "elevator"), ("en", "hoist")]
    body = "".join(
        f'<tu><tuv xml:lang="{tag}"><seg>{word}</seg></tuv><tuv xml:lang="ar-EG"><seg>مصعد</seg></tuv></tu>'
        for tag, word in units
    )
    (tmp_path / "in.tmx").write_text(f'<tmx version="1.4"><header srclang="*all*"/><body>{body}</body></tmx>', "utf-8")
    cli("memory", "import", tmp_path / "in.tmx")
    cli("memory", "export", tmp_path / "out.tmx")
    assert re.findall(r'srclang="([^"]*)"', (tmp_path / "out.tmx").read_text("utf-8")) == [tag for tag, _ in units]
