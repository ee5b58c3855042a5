from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.jobs.segment import Key, Segment
from workbench.jobs.strings.access_keys import with_access_key, without_access_key
from workbench.jobs.strings.counts import count_in
from workbench.jobs.strings.lines import line_gaps, wrapped_like
from workbench.jobs.strings.stated import STRING_FORMAT
from workbench.jobs.strings.wording import Wording
from workbench.text.languages import LanguagePair
from workbench.text.script import without_marks
from workbench.text.tagged import TaggedText

FORMS = ("zero", "one", "two", "few", "many", "other")


def drafts(workspace, source, variants=("",), says=None, **details):
    drafter = workspace.drafter(LanguagePair(), None, None)
    if says:
        drafter = replace(drafter, translate=lambda engine, texts, *_: list(map(says, texts)), adaptation=None)
    segments = [Segment(Key(0, at, 0), TaggedText(source), variant=form, **details) for at, form in enumerate(variants)]
    return [segment.target.text for segment in drafter.drafted(segments)]


def test_each_plural_form_has_its_noun_and_adjective_in_the_number_that_it_takes(workspace):
    def always_plural(text):
        return f"{text.split()[0]} ملفات جديدة"  # new files

    assert drafts(workspace, "%d new files", FORMS, always_plural) == [
        "%d ملف جديد",
        "%d ملف جديد",
        "%d ملفان جديدان",
        "%d ملفات جديدة",
        "%d ملفًا جديدًا",
        "%d ملف جديد",
    ]


def test_a_count_that_the_engine_spells_out_keeps_its_placeholder(workspace):
    def spelling_out(text):
        return "%d أيام" if "%d" in text else "سبعة أيام"  # seven days

    assert drafts(workspace, "%d days", ["few"], spelling_out) == ["%d أيام"]
    assert drafts(workspace, "%d days", ["many"], lambda _: "٤٧ أيام") == ["%d يومًا"]
    assert drafts(workspace, "%d days", ["few"], lambda text: "%d يوم" if "%d" in text else "أسبوع") == ["%d يوم"]


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("%(name)s has %(count)s files", "%(name)s has 7 files"),
        ("%d of %d files", "%d of 7 files"),
        ("{n} tips for Windows 7", "8 tips for Windows 7"),
        ("%s added %s files", None),
        ("Selected: %d", None),
    ],
)
def test_the_count_is_the_one_placeholder_that_clearly_counts(source, shown):
    count = count_in(source, "menu few")
    assert (
        count and source[: count.start] + source[count.start :].replace(count.placeholder, count.example, 1)
    ) == shown


@pytest.mark.parametrize("text", ["&File", "E&xit", "Save &As…", "Sa_ve Search", "Show _hidden files", " &OK "])
def test_an_access_key_is_hidden_from_the_engine(text):
    assert without_access_key(text) == (text.replace("&", "").replace("_", ""), "&" if "&" in text else "_")


@pytest.mark.parametrize(
    "text", ["R&D", "Drag&drop", "You & me", "&amp; so", "file_name", "%(a_b)s", "_very_ good", "a.com/?a=1 &b=2"]
)
def test_other_ampersands_and_underscores_are_text(text):
    assert without_access_key(text) == (text, "")


def test_an_access_key_comes_back_on_a_letter_outside_placeholders(workspace):
    assert drafts(workspace, "&File") == ["&ملف"]  # file
    assert with_access_key("%s items", "_") == "%s _items"


def test_lines_that_stand_alone_are_translated_alone_and_a_wrapped_sentence_is_wrapped_again(workspace):
    source = "name: %s\nsize:\n\n  the file could\nnot be read\n"
    [draft] = drafts(workspace, source, says=lambda text: f"[{' '.join(text.split())}]")
    assert draft == "[name: %s]\n[size:]\n\n  [the file could\nnot be read]"


@pytest.mark.parametrize("text", ["The quick brown\n      fox", "Made by\nAcme", "Typed    carelessly", "كتب\nالولد"])
def test_a_sentence_is_not_cut_where_its_file_merely_wraps_it(text):
    assert line_gaps(text) == []


def test_a_subtitle_is_left_to_be_laid_out_at_export(workspace):
    assert "\n" not in drafts(workspace, "I told you that we would not\nfinish today.", seconds=2)[0]


@given(st.text("aB .\n\r", max_size=30), st.text("xy \n", max_size=30))
def test_lines_lose_nothing_and_wrapping_changes_only_spaces(source, draft):
    assert all(source[start:end].isspace() for start, end in line_gaps(source))
    assert wrapped_like(source, draft).split() == draft.split()


def test_an_ellipsis_stays_one_character(workspace):
    assert drafts(workspace, "Syncing rides…", says=lambda _: "مزامنة...") == ["مزامنة…"]  # syncing


def test_plural_forms_share_one_wording_though_the_engine_has_one_for_each_number(workspace):
    def fickle(text):
        return "300 ملف جديد" if "300" in text else f"{text.split()[0]} مستندات حديثة"  # new files, recent documents

    assert drafts(workspace, "%d new files", FORMS[3:], fickle) == ["%d ملفات جديدة", "%d ملفًا جديدًا", "%d ملف جديد"]


def test_a_form_keeps_its_own_wording_where_the_usual_noun_has_no_plural(workspace):
    says = {"300 widgets": "300 ودجتكس", "7 widgets": "7 أدوات"}.get  # no word, tools
    assert drafts(workspace, "%d widgets", ["few"], says) == ["%d أدوات"]


@pytest.mark.parametrize(("hers", "drafted"), [("انضمت ماري", "انضمت {name}"), ("انضمت", "انضم {name}")])
def test_the_verb_of_a_womans_branch_is_feminine_unless_the_engine_loses_her_name(workspace, hers, drafted):
    says = {"Mary joined": hers, "{name} joined": "انضم {name}"}.get
    source = "{g, select, female {{name} joined} other {{name} joined}}"
    assert drafts(workspace, source, says=says) == [f"{{g, select, female {{{drafted}}} other {{انضم {{name}}}}}}"]


@pytest.mark.parametrize(
    ("details", "drafted"),
    [({"place": "btnBook"}, "حجز"), ({"notes": ("Button text",)}, "حجز"), ({"place": "book_title"}, "كتاب")],
)
def test_a_word_on_a_button_is_an_action(workspace, details, drafted):
    assert drafts(workspace, "Book", says=lambda _: "كتاب", **details) == [drafted]  # reserving, or a book


@pytest.mark.parametrize(
    ("source", "shown", "label"),
    [
        ("Tap Add to cart to continue.", "Tap {0} to continue.", "أضف إلى السلة"),
        ("Tap <b>Sign up</b> first.", "Tap {0} first.", "<b>إنشاء حساب</b>"),
        ("Then tap End shift.", "Then tap {0}.", "إنهاء المناوبة"),
        ("Tap Save.", "Tap {0}.", "تخزين"),
        ("Use the <b>End shift</b> daily.", "Use {0} daily.", "<b>إنهاء المناوبة</b>"),
        ("It is on the Save menu.", "It is on the {0} menu.", '"تخزين"'),
        ("Tap Add to playlist.", "Tap Add to playlist.", "{0}"),
        ("Press Delete.", "Press Delete.", "{0}"),
    ],
)
def test_a_button_in_a_sentence_is_called_as_in_the_memory_or_else_the_reference(workspace, source, shown, label):
    for pair in (("End shift", "إنهاء المناوبة"), ("Save", "تخزين")):
        workspace.memories.open().confirm(*map(TaggedText, pair), LanguagePair())
    assert drafts(workspace, source, says={shown: "اضغط على {0}."}.get) == [f"اضغط على {label}."]  # Tap


def test_a_preposition_is_written_onto_a_label(workspace):
    assert drafts(workspace, "Go to Settings.", says=lambda _: "انتقل ل {0}.") == ["انتقل للإعدادات."]


@pytest.mark.parametrize(
    ("source", "details", "shown"),
    [
        ("Book Video Visit", {"notes": ("Button",)}, "Book the video visit"),
        ("Link account", {"place": "Key: account.link"}, "Link the account"),
        ("Link account", {"place": "Key: link.title"}, "Link account"),
        ("Order History", {"place": "btnOrders"}, "Order History"),
        ("Book a visit", {"place": "btnBook"}, "Book a visit"),
        ("Pay now", {"place": "btnPay"}, "Pay now"),
        ("Call Kwizo", {"place": "btnCall"}, "Call Kwizo"),
    ],
)
def test_the_engine_is_shown_a_buttons_verb_with_an_article_before_its_object(source, details, shown):
    assert Wording(Segment(Key(0, 0, 0), TaggedText(source), **details)).sources == [shown]


@pytest.mark.parametrize(
    ("one", "shown"), [("{n} reply is due", "300 replies are due"), ("Only {n} reply left", "Only 300 reply left")]
)
def test_a_singular_that_says_the_same_is_drafted_from_its_plural(one, shown):
    segment = Segment(Key(0, 0, 0), TaggedText(one), variant="one")
    assert Wording(segment.annotated(STRING_FORMAT, ("", "{n} replies are due"))).sources == [shown]
    message = Segment(
        Key(0, 0, 0), TaggedText(f"{{n, plural, one {{{one.replace('{n}', '#')}}} other {{# replies are due}}}}")
    )
    assert {each for each in Wording(message).sources if "300" in each} == {shown, "300 replies are due"}


@pytest.mark.parametrize(
    ("form", "written", "drafted"),
    [
        ("one", "خلال 300 يوم عمل", "خلال يوم عمل واحد"),  # within one business day
        ("two", "لديك 300 تنبيه جديد", "لديك تنبيهان جديدان"),  # you have two new alerts
        ("two", "حذف 300 تنبيه", "حذف تنبيهين"),  # delete two alerts
    ],
)
def test_one_follows_a_construct_and_a_verbal_noun_has_a_dual(workspace, form, written, drafted):
    stated = {STRING_FORMAT: ("", "", False, True)}
    assert drafts(workspace, "{n} things", [form], lambda _: written, annotations=stated) == [drafted]


@pytest.mark.parametrize("number", ["•••• 7710", "**** **** **** 7710", "xxxx-7710"])
def test_a_cards_hidden_number_is_copied(workspace, number):
    [draft] = drafts(workspace, f"Card {number} is frozen", says={"Card {0} is frozen": "البطاقة {0} مجمدة"}.get)
    assert without_marks(draft) == f"البطاقة {number} مجمدة"
