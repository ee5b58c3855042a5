import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.clients import Owner
from workbench.dialect.changes import applied, changes_between
from workbench.errors import UserError
from workbench.text.languages import LanguagePair
from workbench.text.tagged import Code, CodeKind, TaggedText

AWKWARD_WORDS = "مش ما و ال تاع بتاعي دي ايه عم راني بيكتب عايز هو أن اوي كتير ؟ 3 x ـ هههه"


def standard(pivot, text, client=None):
    return pivot.versions(TaggedText(text), client).standard.text


@pytest.mark.parametrize(
    ("dialect", "said", "written"),
    [
        ("egyptian", "هو بيحب البنت دي اوي.", "هو يحب هذه البنت جدا."),  # He loves this girl very much.
        ("egyptian", "احنا هنروح السينما دلوقتي.", "نحن سنذهب إلى السينما الآن."),  # We will go to the cinema now.
        ("egyptian", "انت عايز ايه؟", "ماذا أنت تريد؟"),  # What do you want?
        ("egyptian", "الكتاب بتاعك معايا.", "كتابك معي."),  # Your book is with me.
        ("egyptian", "الجو حلووووو النهارده", "الجو جميل اليوم"),  # The weather is fine today.
        ("egyptian", "عايز أستنى بس الطلب ماوصلش.", "أريد أن أنتظر لكن الطلب لم يصل."),  # I want to wait, but…
        ("egyptian", "دلوقتي أنا ماكتبش", "الآن أنا لا أكتب"),  # Now I do not write.
        (
            "egyptian",
            "بحبك كتير وعربيتك كويسة اوي",
            "أحبك كثيرا وسيارتك جيدة جدا",
        ),  # I love you a lot, and your car is good.
        ("levantine", "هلق ليش ما رديتوا؟", "الآن لماذا لم تجيبوا؟"),  # Now why did you not answer?
        ("levantine", "شو بدك بهالوقت؟", "ماذا تريد بهذا الوقت؟"),  # What do you want at this time?
        ("levantine", "هلق الكتاب عالطاولة.", "الآن الكتاب على الطاولة."),  # Now the book is on the table.
        ("gulf", "وش تبغى تسوي الحين؟", "ماذا تريد أن تفعل الآن؟"),  # What do you want to do now?
        ("egyptian", "الشحنه لسه موصلتش", "الشحنة حتى الآن لم تصل"),  # The shipment has not arrived yet.
        ("egyptian", "ضهري واجعني ومش عارف انام", "ظهري يؤلمني ولا أستطيع أن أنام"),  # My back hurts; I cannot sleep.
        ("egyptian", "محدش قالي ان فيه رسوم", "لا أحد قال لي أن هناك رسوم"),  # Nobody told me that there are fees.
        ("levantine", "حابب سافر لبرا", "أريد أن أسافر إلى الخارج"),  # I would like to go abroad.
        ("levantine", "هلق ما عم لاقي المفاتيح", "الآن لا أجد المفاتيح"),  # Now I cannot find the keys.
        ("levantine", "shu 3am ta3mel?", "ماذا تفعل؟"),  # What are you doing?
        ("gulf", "الحين بدق عليك عقب المغرب", "الآن سأتصل بك بعد غروب الشمس"),  # Now I will call you after sunset.
        ("maghrebi", "علاش ما قلتليش بلي راك مريض؟", "لماذا لم تقل لي أنك مريض؟"),  # Why not tell me you are ill?
        ("maghrebi", "ما نقدرش نجي غدوة.", "لا أستطيع أن آتي غدا."),  # I cannot come tomorrow.
        ("maghrebi", "راني نحوس على الدار تاع خويا.", "أبحث عن منزل أخي."),  # I am looking for my brother's house.
        ("maghrebi", "wach rak khoya?", "كيف حالك أخي؟"),  # How are you, brother?
    ],
)
def test_dialect_words_become_standard_and_the_dialect_is_named(pivot, dialect, said, written):
    versions = pivot.versions(TaggedText(said), None)
    assert (versions.standard.text, versions.dialects) == (written, (dialect,))


@pytest.mark.parametrize(
    "text",
    [
        "ذهب الولد الى المدرسه.",  # The boy went to school: careless, but Standard.
        "دار الحديث عن دول عربية في حاجة إلى عمل قوي.",  # Every other word is a dialect word too.
        "ما يناقش أحد هذا.",  # No one discusses this.
        "حمّل ملف mp3 من Salam Telecom.",  # Download an mp3 file from Salam Telecom.
        "Plain English stays.",
        "",
    ],
)
def test_standard_arabic_and_english_pass_unchanged(pivot, text):
    assert standard(pivot, text) == text


def test_standard_text_loads_neither_the_models_nor_the_lexicon(home):
    program = """
import sys
from workbench.storage.home import Home
from workbench.text.tagged import TaggedText
from workbench.service.workspace import Workspace
Workspace(Home.default()).pivot.rewritten([TaggedText("\\u0630\\u0647\\u0628 Microsoft")], None)
print([name for name in sys.modules if name.endswith(("ngrams", "usage", "analysis", "glossary", "transliterator"))])
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout == "[]\n"


def test_codes_stay_round_their_words(pivot):
    source = TaggedText.of(["wach rak ", Code(CodeKind.OPEN, 1), "khoya", Code(CodeKind.CLOSE, 1), "?"])
    assert str(pivot.versions(source, None).standard) == "كيف حالك <1>أخي</1>؟"


def test_a_confirmed_version_is_kept_for_its_client_and_teaches_other_sentences(workspace):
    pivot = workspace.pivot
    workspace.memories.create("Acme")
    for said, written in [
        ("العربية كويسة اوي", "السيارة ممتازة جدا"),  # The car is very good.
        ("الفكرة كويسة اوي", "الفكرة ممتازة جدا"),  # The idea is very good.
    ]:
        pivot.confirm(pivot.versions(TaggedText(said), "Acme"), written, Owner("Acme"))
        assert standard(pivot, said, "Acme") == written
    assert standard(pivot, "المدرسة كويسة اوي", "Acme") == "المدرسة ممتازة جدا"
    assert standard(pivot, "المدرسة كويسة اوي") == "المدرسة جيدة جدا"


def test_the_users_own_words_come_first_and_make_a_sentence_dialect(workspace):
    pivot = workspace.pivot
    pivot.own_words.add("زربوط", "لعبة", Owner())  # a spinning top
    pivot.own_words.add("بزاف", "للغاية", Owner())  # very
    assert standard(pivot, "هذه زربوط") == "هذه لعبة"
    assert standard(pivot, "كبير بزاف") == "كبير للغاية"
    with pytest.raises(UserError, match="Arabic script"):
        pivot.own_words.add("", "لعبة", Owner())


def test_a_word_list_saved_by_hand_is_read_or_its_bad_line_is_named(workspace):
    path = workspace.pivot.own_words.path
    path.write_bytes("# toys\r\nDialect\tStandard\r\n[Noun]\t\r\n\r\nزربوط \tلعبة\r\n".encode("utf-16"))
    assert standard(workspace.pivot, "زربوط الزربوط") == "لعبة اللعبة"
    path.write_text("\nزربوط,لعبة\n", "utf-8")
    with pytest.raises(UserError, match="line 2"):
        standard(workspace.pivot, "زربوط")


def test_an_added_dialect_lexicon_explains_words_that_no_list_has(workspace, shared):
    said = "وش فيه الحين ما يسمعج؟"  # What is wrong now, that he does not hear you?
    assert "يسمعج" in standard(workspace.pivot, said)
    workspace.morphology.lexicons.add(shared / "data/lexicons/calima-glf-01/morphology.db.gz")
    assert "لا يسمعك" in standard(workspace.pivot, said)


def test_dialect_in_a_standard_target_is_a_finding(workspace):
    checker = workspace.checker(LanguagePair(), None)
    findings = checker.check(TaggedText("I will come now."), TaggedText("سآتي دلوقتي."))
    assert [(each.rule, each.start, each.values["standard"]) for each in findings] == [("dialect", 5, "الآن")]


def test_a_digit_that_stands_for_a_letter_is_no_lost_number(workspace):
    checker, source = workspace.checker(LanguagePair("ar", "en"), None), TaggedText("ma n9derch nji, 3andi 25 kitab")
    assert checker.check(source, TaggedText("I cannot come, I have 25 books")) == []
    assert [each.rule for each in checker.check(source, TaggedText("I cannot come, I have 26 books"))] == ["number"]


@settings(max_examples=100, deadline=None, derandomize=True)
@given(*[st.lists(st.sampled_from(["ما", "لا", "كتب", "هو،", "؟", "x"]), max_size=6).map(" ".join)] * 2)
def test_the_changes_between_two_versions_make_the_second(old, new):
    assert applied(TaggedText(old), changes_between(old, new)).text == new


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(AWKWARD_WORDS.split()), max_size=7))
def test_changes_are_in_order_and_keep_what_is_not_arabic(pivot, words):
    versions = pivot.versions(TaggedText(" ".join(["دلوقتي", *words])), None)
    edges = [edge for change in versions.changes for edge in (change.start, change.end)]
    assert edges == sorted(edges)
    assert [versions.standard.text.count(sign) for sign in "؟3x"] == [words.count(sign) for sign in "؟3x"]


def test_the_command_prints_the_version_the_name_or_both(cli):
    lines = "انت عايز ايه؟\n\nذهب الولد.\n"
    assert cli("dialect", "-", input=lines).stdout == "ماذا أنت تريد؟\n\nذهب الولد.\n"
    assert cli("dialect", "-", "--name", input=lines).stdout == "egyptian\nnone\nnone\n"
    line = json.loads(cli("dialect", "-", "--json", input="جاء دلوقتي\n").stdout)
    assert line["changes"] == [{"word": "دلوقتي", "start": 4, "end": 10, "standard": "الآن"}]


def test_the_command_reads_a_chat_in_the_segments_that_are_drafted(cli):
    head = "[12/03/2024, 10:15] Sa3id: "
    line = json.loads(cli("dialect", "-", "--json", input=f"{head}ذهب الولد. جاء دلوقتي\n").stdout)
    assert line["standard"] == f"{head}ذهب الولد. جاء الآن"  # The boy went. He came now.
    assert [line["script"][each["start"] : each["end"]] for each in line["changes"]] == ["دلوقتي"]


def test_translate_drafts_arabizi_from_the_version_that_dialect_prints(cli):
    typed = "kifak 7abibi, shu 3am ta3mel? badde shufak bukra\n"  # How are you, what are you doing? I want to see you…
    version = cli("dialect", "-", input=typed).stdout
    assert not any(map(str.isascii, filter(str.isalpha, version)))
    assert cli("translate", "-", input=typed).stdout == cli("translate", "-", input=version).stdout


def test_a_clients_words_and_spellings_reach_no_other_client(workspace):
    pivot = workspace.pivot
    pivot.own_words.add("زربوط", "لعبة", Owner("Acme", "a1"))  # a spinning top, a toy
    pivot.transliterator("Acme", "a1").prefer("sami", "صامي")
    pivot.own_words.path.write_text("بربوش\tحلزون\tACME\nقرنيط\tأخطبوط\n", "utf-8")  # a snail; an octopus
    workspace.memories.create("Bolt")
    said = ["هذه زربوط", "هذا بربوش", "هذا قرنيط", "ya 7abibi sami"]
    assert [standard(pivot, each, "Acme").split()[-1] for each in said] == ["لعبة", "حلزون", "أخطبوط", "صامي"]
    for other in ("Bolt", None):
        assert [standard(pivot, each, other).split()[-1] for each in said] == ["زربوط", "بربوش", "أخطبوط", "سامي"]


def test_an_own_word_that_standard_arabic_has_too_changes_only_dialect(workspace):
    workspace.pivot.own_words.add("دولاب", "خزانة", Owner("Acme"))  # a wheel, but in Egypt a wardrobe
    assert standard(workspace.pivot, "يدور دولاب الصناعة بسرعة.", "Acme") == "يدور دولاب الصناعة بسرعة."
    assert "خزانة" in standard(workspace.pivot, "انا عايز دولاب دلوقتي", "Acme")  # I want a wardrobe now


def test_the_initials_of_a_legal_form_are_no_dialect(pivot):
    assert not pivot.applies_to("شركة النور ش.م.ع")  # Al-Nour PJSC
    assert "ش.م.ع" in standard(pivot, "انا عايز اشتغل في النور ش.م.ع دلوقتي")  # I want to work at Al-Nour PJSC now
