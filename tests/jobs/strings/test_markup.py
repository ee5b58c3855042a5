from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.scripted import Scripted, install
from workbench.jobs.segment import Key, Segment
from workbench.jobs.strings.stated import STRING_FORMAT
from workbench.jobs.strings.wording import Wording
from workbench.text.languages import LanguagePair
from workbench.text.markup.branches import parts_of
from workbench.text.tagged import TaggedText

FILES = "ملفات"  # files


@pytest.fixture
def draft(workspace, monkeypatch):
    """The draft of a string, by an engine that `says` a text or else copies it."""
    install(monkeypatch, workspace, Scripted())

    def drafted(source, says=None, stated=(), languages=None, **details):
        answer = says if callable(says) else lambda text: (says or {}).get(text, text)
        drafter = workspace.drafter(languages or LanguagePair(), None, None)
        drafter = replace(drafter, translate=lambda _, texts, *__: list(map(answer, texts)), adaptation=None)
        segment = Segment(Key(0, 0, 0), TaggedText(source), annotations={STRING_FORMAT: stated}, **details)
        return drafter.drafted([segment])[0].target.text

    return drafted


def sources(text):
    return Wording(Segment(Key(0, 0, 0), TaggedText(text))).sources


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ('Read <a href="%s">the **new** terms</a> &amp; sign', ["Read the new terms & sign"]),
        ("Run `git pull` as :user at %H:%M", ["Run {0} as {1} at {2}"]),
        ("<p>One</p><ul><li>Two<br>Three</li></ul>", ["One", "Two", "Three"]),
        ("Save 5%% on %s and %s", ["Save 5% on %1$s and %2$s"]),
    ],
)
def test_the_engine_sees_sentences_without_markup(source, shown):
    assert sources(source) == shown


def test_tags_come_back_round_the_words_that_moved(draft):
    says = {"Run Excel in Windows": "في Windows افتح Excel"}  # in Windows open Excel
    assert draft("Run <0>Excel</0> in **Windows**", says) == "في **Windows** افتح <0>Excel</0>"


def test_the_name_of_a_button_is_translated_by_itself(draft):
    says = {"Tap {0} to go on": "للمتابعة انقر {0}", "Back": "ارجع."}  # to go on, tap; back
    assert draft("Tap **Back** to go on", says) == "للمتابعة انقر **رجوع**"


def test_arguments_are_numbered_only_if_they_change_places(draft):
    says = {"%1$s's %2$s": "%2$s ل %1$s", "%1$s and %2$s": "%1$s مع %2$s", "{0}'s {1}": "{1} من {0}"}  # of, with, from
    assert draft("%s's %s", says) == "%2$s لـ%1$s"
    assert draft("%s and %s", says) == "%s مع %s"
    assert draft("{}'s {}", says) == "{1} من {0}"
    assert draft("%d %B") == "%d %B"


def test_a_format_without_numbers_keeps_its_order(draft):
    says = {"%1$s's photo %2$s": "صورة %2$s من %1$s", "photo %2$s": "صورة %2$s"}  # photo
    assert draft("%s's photo %s", says, ["python"]) == "%s: صورة %s"


def test_a_percent_sign_is_doubled_and_an_invented_directive_dropped(draft):
    assert draft("Half is free", lambda _: "50٪ %s مجانا", ["c"]) == "50%% مجانا"  # free
    assert draft("%s is 9%% done", lambda _: "تم 9% من %s") == "تم 9%% من %s"  # done ... of


def test_a_singular_that_would_skip_an_argument_is_drafted_from_the_plural(draft):
    assert draft("A file in %s", stated=["c", "%d files in %s"], variant="one") == "%d files in %s"


def counting(text):
    return text.replace("files", FILES).replace("file", FILES).replace("You have", "لديك").replace("now", "الآن")


def test_an_icu_plural_gets_six_forms_and_keeps_the_words_round_it_outside(draft):
    assert draft("You have {n, plural, one {# file} other {# files}} now", counting) == (
        "لديك {n, plural, zero {# ملف} one {ملف واحد} two {ملفان} few {# ملفات} many {# ملفًا} other {# ملف}} الآن"
    )


def test_a_plural_inside_a_select_gets_them_in_each_branch(draft):
    inner = "{n, plural, =0 {none} other {# files}}"
    drafted = draft(f"{{g, select, female {{A {inner}}} other {{B {inner}}}}}", counting)
    [select] = parts_of(drafted)[1::2]
    for branch in select.branches:
        assert [each.selector for each in branch.parts[1].branches] == [
            "=0",
            "zero",
            "one",
            "two",
            "few",
            "many",
            "other",
        ]


def test_two_plurals_in_a_sentence_do_not_multiply(draft):
    drafted = draft("{a, plural, other {# files}} في {b, plural, other {# files}}", counting)
    assert [len(choice.branches) for choice in parts_of(drafted)[1::2]] == [6, 6]
    assert "two {ملفان}" in drafted and "two {ملفين}" in drafted


def test_english_gets_two_forms_and_its_apostrophes_are_safe(draft):
    source = "{n, plural, one {ملف} two {ملفان} few {# ملفات} other {# ملف}}"
    says = {"ملف": "a file", "{0} ملفات": "the users' '{0}'"}
    assert draft(source, says, languages=LanguagePair().reversed()) == (
        "{n, plural, one {a file} other {the users' ''#''}}"
    )


@pytest.mark.parametrize(
    ("said", "two", "few"),
    [
        ("من الملفات الجديدة", "ملفان جديدان", "# ملفات جديدة"),  # of the new files
        ("رسائل بريد", "رسالتا بريد", "# رسائل بريد"),  # mail messages
        ("مقعد متبقية", "مقعدان متبقيان", "# مقاعد متبقية"),  # seats left
    ],
)
def test_the_counted_noun_is_put_right_however_the_engine_wrote_it(draft, said, two, few):
    drafted = draft("{n, plural, other {# things}}", lambda text: text.replace("things", said))
    assert f"two {{{two}}} few {{{few}}}" in drafted


def test_a_plural_whose_syntax_is_broken_is_copied(draft):
    assert draft("{n, plural, other {# files}", counting) == "{n, plural, other {# files}"


def test_pipes_get_the_forms_that_their_framework_knows(draft):
    assert (
        draft(":count file|:count files", counting) == ":count ملف|ملف واحد|ملفان|:count ملفات|:count ملفًا|:count ملف"
    )
    assert draft("{1} a|[2,*] :count files", counting) == (
        "{1} a|{2} ملفان|[3,10] :count ملفات|[11,99] :count ملفًا|[2,*] :count ملف"
    )


def test_a_subtitle_keeps_its_dashes_labels_and_ellipses(draft):
    says = {"Who is it?": "من؟", "OMAR": "عمر.", "only me": "أنا فقط."}  # who, Omar, only me
    cue = "- [sighs] Who is it?\n- OMAR: ...only me..."
    assert draft(cue, says, seconds=3) == "- [تنهد] من؟\n- عمر: ...أنا فقط..."


def test_the_engine_is_never_given_many_placeholders_at_once():
    assert max(text.count("{") for text in sources(" and ".join(f"{{v{n}}}" for n in range(200)))) < 10


PIECES = [" ", "word ", "%s ", "%d ", "{} ", "<b>", "</b>", "<br/>", "**x** ", "`a b` ", "5%% ", "&amp;", "\n", ":me "]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.sampled_from(["", "c", "python"]), st.booleans())
def test_a_string_whose_words_are_copied_comes_back_as_it_was(text, name, is_second_try):
    segment = Segment(Key(0, 0, 0), TaggedText(text), annotations={STRING_FORMAT: [name]})
    wording = Wording(segment, LanguagePair("en", "fr"), is_second_try=is_second_try)
    assert wording.draft(wording.pieces, None).split() == text.split()
