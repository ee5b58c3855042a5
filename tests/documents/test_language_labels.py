"""A translation goes out labelled with the language that it is in."""

import re
from dataclasses import replace

import pytest

from workbench.jobs.export import translated_file
from workbench.jobs.segmenting import segments_of
from workbench.jobs.source_file import SourceFile
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

CATALOGUE = 'msgid ""\nmsgstr "Language: {}\\n"\n\nmsgid "Save the file."\nmsgstr ""\n'
XLIFF = (
    '<xliff version="1.2"><file source-language="en-GB" target-language="{0}"><body><trans-unit id="1">'
    '<source>Save</source><target xml:lang="{0}" state="new">Save</target></trans-unit></body></file></xliff>'
)


@pytest.mark.parametrize(("label", "written"), [("de", "ar"), ("en", "ar"), ("ar_EG", "ar_EG")])
def test_a_catalogue_says_that_it_is_arabic(opened, label, written):
    assert f"Language: {written}\\n" in opened("a.po", CATALOGUE.format(label)).translated({0: "احفظ"}).text


FRENCH = (
    'msgid ""\nmsgstr "Language: fr\\nPlural-Forms: nplurals=2; plural=(n > 1);\\n"\n\n'
    'msgid "One file"\nmsgid_plural "%d files"\nmsgstr[0] "{0}"\nmsgstr[1] "{0}"\n\nmsgid "Save"\nmsgstr ""\n'
)


@pytest.mark.parametrize("translated", ["", "fichier"])
def test_a_catalogue_that_is_relabelled_gets_the_plural_forms_of_arabic(opened, translated):
    catalogue = opened("a.po", FRENCH.format(translated))
    assert catalogue.targets == [""] * 7
    text = catalogue.translated({2: "ملفان", 6: "احفظ"}).text  # two files; save
    assert "nplurals=6" in text
    assert 'msgstr[2] "ملفان"' in text
    assert "fichier" not in text


def test_a_stored_job_with_the_other_languages_forms_is_exported_with_them():
    file = SourceFile("a.po", FRENCH.format("").encode())
    *plurals, last = segments_of(file.read("en", "fr")[0], "en")
    text = translated_file(file, [*plurals, replace(last, target=TaggedText("احفظ"))], LanguagePair()).decode()
    assert "nplurals=2" in text
    assert 'msgid "Save"\nmsgstr "احفظ"' in text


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
