"""What the platforms get, as their own tools or other parsers read it."""

import json
import plistlib
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from PySide6 import __file__ as pyside
from PySide6.QtCore import QTranslator
from translate.storage import aresource, properties

from workbench.documents.document import State
from workbench.documents.formats import translated_name
from workbench.errors import UserError
from workbench.text.languages import LanguagePair
from workbench.text.script import without_marks

SIX = ["zero", "one", "two", "few", "many", "other"]
AWKWARD = [
    " نص  'أ' \"ب\" ",
    "@نص?",
    "?a\\b\tc\nd",
    "= <x> & ]]> #: 😀",
    "no",
    "- a: b",
    "%d\N{NO-BREAK SPACE}x",
]  # text


def with_forms_named(file):
    """Each plural form translated by its own name."""
    return file.translated({index: each.variant for index, each in enumerate(file.passages) if each.variant})


def test_each_platform_gets_six_forms(opened):
    named = dict(zip(SIX, SIX, strict=True))
    android = etree.fromstring(with_forms_named(opened("strings.xml")).data)
    assert [(item.get("quantity"), item.text) for item in android.find("plurals")] == list(named.items())
    files = plistlib.loads(with_forms_named(opened("Localizable.stringsdict")).data)["selected"]["files"]
    assert files == {"NSStringFormatSpecTypeKey": "NSStringPluralRuleType", "NSStringFormatValueTypeKey": "d", **named}
    inbox = json.loads(with_forms_named(opened("i18next.json")).data)["inbox"]
    assert [inbox[f"unread_{form}"] for form in SIX] == SIX and "reason_few" not in inbox
    rails = yaml.safe_load(with_forms_named(opened("en.yml")).data)["ar"]
    assert (rails["items"], rails["dir"]) == (named, "rtl")
    found = json.loads(with_forms_named(opened("Localizable.xcstrings")).data)["strings"]["found"]["localizations"]
    pages = found["ar"]["substitutions"]["pages"]
    assert {form: each["stringUnit"]["value"] for form, each in pages["variations"]["plural"].items()} == named
    assert (pages["argNum"], found["ar"]["stringUnit"]) == (1, {"state": "new", "value": "Found %#@pages@"})


def test_older_i18next_numbers_its_forms_and_arabic_has_one_ordinal(opened):
    text = '{"a": "A file", "b": "Hi", "a_plural": "Files", "n_ordinal_one": "First", "n_ordinal_other": "Nth"}'
    expected = {f"a_{number}": form for number, form in enumerate(SIX)} | {"b": "Hi", "n_ordinal_other": "other"}
    assert json.loads(with_forms_named(opened("en.json", text)).data) == expected


@pytest.mark.parametrize(("name", "load"), [("ar.json", json.loads), ("ar.yml", yaml.safe_load)])
def test_english_gets_two_forms_of_the_six(opened, name, load):
    forms = {"ar": {"n": dict.fromkeys(sorted(SIX), "ملف"), "after": "بعد"}}  # file; after
    text = json.dumps(forms, indent=2) if name == "ar.json" else yaml.dump(forms, allow_unicode=True, sort_keys=False)
    file = with_forms_named(opened(name, text, LanguagePair("ar", "en")))
    assert load(file.data) == {"en": {"n": {"one": "one", "other": "other"}, "after": "بعد"}}


def test_only_the_translated_value_changes(opened):
    for name in ("messages.json", "Localizable.strings", "Bundle.properties", "Form.resx"):
        file = opened(name)
        lines = zip(file.text.split("\n"), file.translated({0: "Other"}).text.split("\n"), strict=True)
        assert sum(old != new for old, new in lines) == 1


def test_android_styles_stay_elements_and_escaped_html_stays_text(opened):
    file = opened("strings.xml").translated({1: "<b>%1$s</b> أهلا", 2: 'اقرأ <a href="x">الشروط</a>'})  # welcome; terms
    root = etree.fromstring(file.data)
    assert root.findtext("string[@name='welcome']/b/{*}g") == "%1$s"
    assert root.findtext("string[@name='terms']") == r"اقرأ <a href=\"x\">الشروط</a>"
    with pytest.raises(UserError, match="tags of welcome"):
        opened("strings.xml").translated({1: "<b>%1$s"})


def test_an_apostrophe_is_doubled_only_for_message_format(opened):
    assert "title = It's\nmissing=It''s {0}" in opened("Bundle.properties").translated({0: "It's", 1: "It's {0}"}).text


def test_properties_in_utf_8_stay_so_and_others_get_escapes(opened):
    assert opened("a.properties", "a=Café").translated({0: "لا"}).text == "a=لا"  # no
    assert opened("a.properties", "a=Cafe").translated({0: "لا"}).text == r"a=\u0644\u0627"


def test_a_catalogue_keeps_xcodes_layout_and_says_what_is_unconfirmed(opened):
    file = opened("Localizable.xcstrings")
    text = file.translated({file.sources.index("Sign in"): "ادخل"}, State.MACHINE).text  # enter
    assert text == json.dumps(json.loads(text), indent=2, separators=(",", " : "), ensure_ascii=False)
    unit = json.loads(text)["strings"]["Sign in"]["localizations"]["ar"]["stringUnit"]
    assert unit == {"state": "needs_review", "value": "ادخل"}


def test_another_languages_qt_translations_are_not_delivered_as_arabic(opened):
    french = opened("app.ts").text.replace("<TS", '<TS language="fr"').replace("إغلاق", "Fermer")
    file = opened("app.ts", french).translated({0: "افتح"}, comments=("Why?",))  # open
    assert "Fermer" not in file.text and file.document.target_language == "ar"
    assert file.passages[0].notes == ("A menu item", "Why?")


def test_qt_picks_the_right_form_for_each_number(opened, tmp_path):
    (tmp_path / "a.ts").write_bytes(with_forms_named(opened("app.ts")).data)
    subprocess.run([shutil.which("lrelease", path=Path(pyside).parent), "-silent", tmp_path / "a.ts"], check=True)
    translator = QTranslator()
    assert translator.load(str(tmp_path / "a.qm"))
    assert [translator.translate("Window", "%n file(s)", None, count) for count in (0, 1, 2, 7, 47, 100)] == SIX


@pytest.mark.skipif(not shutil.which("aapt2"), reason="Android's aapt2 is not installed")
def test_aapt2_reads_what_was_typed(opened, tmp_path):
    strings = "".join(f'<string name="s{number}">Word</string>' for number in range(len(AWKWARD)))
    (tmp_path / "values").mkdir()
    source = opened("a.xml", f"<resources>{strings}</resources>")
    (tmp_path / "values/a.xml").write_bytes(source.translated(dict(enumerate(AWKWARD))).data)
    subprocess.run(["aapt2", "compile", tmp_path / "values/a.xml", "-o", tmp_path], check=True)
    dump = subprocess.run(["aapt2", "dump", "apc", *tmp_path.glob("*.flat")], check=True, capture_output=True)
    read = re.findall(r'(?s)\(\) "(.*?)" src=', dump.stdout.decode())
    assert sorted(re.sub(r"\n +", "\n", text) for text in read) == sorted(AWKWARD)


@pytest.mark.skipif(not shutil.which("javac"), reason="No Java compiler is installed")
def test_java_reads_what_was_typed(opened, tmp_path):
    source = opened("a.properties", "".join(f"s{number} Word\n" for number in range(len(AWKWARD))))
    (tmp_path / "Read.java").write_text(
        "class Read { public static void main(String[] a) throws Exception {"
        " var all = new java.util.Properties(); all.load(System.in); for (var n = 0; n < all.size(); n++)"
        ' { System.out.write(all.getProperty("s" + n).getBytes("UTF-8")); System.out.write(0); }'
        " System.out.flush(); } }"
    )
    data = source.translated(dict(enumerate(AWKWARD))).data
    read = subprocess.run(["java", tmp_path / "Read.java"], input=data, check=True, capture_output=True).stdout
    assert read.decode().split("\0") == [*AWKWARD, ""]


def _first(store):
    def read(data):
        text = next(unit.target or unit.source for unit in store.parsestring(data).units if unit.getid())
        return text.encode("utf-16", "surrogatepass").decode("utf-16")

    return read


PEERS = [
    ("a.json", '{"a": "Word"}', lambda data: json.loads(data)["a"]),
    *(
        ("a.yml", text, lambda data: yaml.safe_load(data)["a"][0])
        for text in ("a:\n- Word # c\n", "a: [Word, Two]", "a:\n- 'Word'", "a:\n  - >-\n    Word\n\nb: Two")
    ),
    (
        "a.resx",
        '<root><data name="a"><value>Word</value></data></root>',
        lambda data: etree.fromstring(data)[0][0].text,
    ),
    ("a.xml", '<resources><string name="a">Word</string></resources>', _first(aresource.AndroidResourceFile)),
    ("a.strings", '"a" = "Word";\n', _first(properties.stringsutf8file)),
    ("a.properties", "a=Word\n", _first(properties.javautf8file)),
]


@pytest.mark.parametrize(("name", "text", "peer"), PEERS, ids=[name for name, *_ in PEERS])
@settings(max_examples=60)
@given(typed=st.text("aن \n\t'\"\\<&#:,-@?=|[{😀", min_size=1, max_size=8).filter(str.strip))
def test_whatever_is_typed_comes_back(opened, name, text, peer, typed):
    typed = f"{typed} Word" if typed[0] == "a" else f"Word {typed}"
    # translate-toolkit misreads a quoted string that ends in a backslash.
    typed += "." * typed.endswith("\\")
    file = opened(name, text).translated({0: typed})
    assert without_marks(file.sources[0]) == without_marks(peer(file.data)) == typed


@pytest.mark.parametrize(
    ("name", "offered"),
    [
        ("en-US.json", "ar.json"),
        ("app_en.arb", "app_ar.arb"),
        ("Ui.properties", "Ui_ar.properties"),
        ("Ui.resx", "Ui.ar.resx"),
    ],
)
def test_the_translation_is_named_as_its_platform_finds_it(name, offered):
    assert translated_name(name, "ar") == offered
