import gettext
from io import BytesIO

import polib
import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.documents.document import State
from workbench.errors import UserError
from workbench.text.languages import LanguagePair
from workbench.text.script import LRM

# "No files", "one file", "two files", then the three forms of "%d files".
FILES = ["لا ملفات", "ملف واحد", "ملفان", "%d ملفات", "%d ملفا", "%d ملف"]
PLURAL = 'msgid "a day"\nmsgid_plural "days"\nmsgstr[0] "x"\n'


def header(*fields):
    return 'msgid ""\nmsgstr "' + "".join(f"{field}\\n" for field in fields) + '"\n\n'


def test_a_template_offers_arabics_six_forms(opened):
    file = opened("messages.pot")
    assert file.sources == ["Order", "%d files", "%d file", *["%d files"] * 4, 'Say "hello" twice.\n']
    assert [passage.variant for passage in file.passages[1:7]] == ["zero", "one", "two", "few", "many", "other"]
    assert file.passages[4].place == "plural: few (3–10)"
    assert (file.passages[0].notes, file.passages[0].place) == (("Context: verb", "On the button"), "cart.py:10")


def test_gettext_picks_the_right_form_from_the_exported_file(opened):
    file = opened("messages.pot").translated(dict(enumerate(FILES, start=1)))
    catalogue = gettext.GNUTranslations(BytesIO(polib.pofile(file.text).to_binary()))
    assert [catalogue.ngettext("%d file", "%d files", count) for count in (0, 1, 2, 105, 26, 300)] == FILES
    assert (catalogue.info()["language"], catalogue.charset()) == ("ar", "UTF-8")
    assert '#, fuzzy\n#~ msgid "Old"' in file.text


def test_a_draft_or_a_half_done_plural_is_fuzzy_until_confirmed(opened):
    drafted = opened("messages.pot").translated({0: "اطلب"}, State.MACHINE, comments=("Imperative",))  # "Order"
    assert "# Imperative\n#. On the button\n#: cart.py:10 cart.py:12\n#, fuzzy\nmsgctxt" in drafted.text
    assert drafted.translated({0: "اطلب"}).states[0] is State.CONFIRMED
    assert "#, fuzzy, c-format\n" in drafted.translated({2: FILES[1]}).text


def test_forms_are_named_by_the_files_own_rule(opened):
    rule = "nplurals=6; plural=n==1 ? 0 : n==2 ? 1 : n==0 ? 5 : n%100>=3 && n%100<=10 ? 2 : n%100>=11 ? 3 : 4;"
    file = opened("a.po", header("Language: ar", f"Plural-Forms: {rule}") + PLURAL)
    assert [passage.variant for passage in file.passages] == ["one", "two", "few", "many", "other", "zero"]
    assert file.sources[:2] == ["a day", "days"]


def test_another_language_keeps_its_forms_and_its_declared_encoding_is_read(opened):
    text = header("Language: ru", "Content-Type: text/plain; charset=KOI8-R") + PLURAL.replace("x", "день")
    file = opened("a.po", text.encode("koi8-r"), LanguagePair("en", "ru"))
    assert (file.targets, file.document.target_language) == (["день", ""], "ru")
    assert file.translated({1: "дни"}).targets == ["день", "дни"]


def test_a_target_ends_with_a_line_break_only_if_its_source_does(opened):
    assert opened("messages.pot").translated({0: "اطلب\n", 7: "قل"}).targets[::7] == ["اطلب", "قل\n"]


def test_direction_marks_stay_out_of_links(opened):
    target = f'<a href="https://example.org/{LRM}">لغة C++</a> هنا'  # "The C++ language is here"
    written = opened("messages.pot").translated({0: target}).targets[0]
    assert written.startswith('<a href="https://example.org/">')


@pytest.mark.parametrize("text", ['msgid "a"\nmsgstr "b\n', 'msgid "a"\nmsgid "b"\nmsgstr ""', '\nmsgid "a"'])
def test_damage_is_named_by_line(opened, text):
    with pytest.raises(UserError, match="line 2"):
        opened("a.po", text)


@given(st.text('ab "\\\n\t\r\x0c\u2028#%'))
def test_any_text_comes_back_as_typed(opened, text):
    assert opened("messages.pot").translated({0: f"[{text}]"}).targets[0] == f"[{text}]"


def test_only_namesakes_are_told_apart_by_their_contexts(opened):
    messages = (("verb", "Open"), ("state", "Open"), ("menu", "Close"))
    data = "".join(f'msgctxt "{context}"\nmsgid "{text}"\nmsgstr ""\n\n' for context, text in messages).encode()
    assert [passage.variant for passage in opened("a.po", data).passages] == ["verb", "state", ""]
