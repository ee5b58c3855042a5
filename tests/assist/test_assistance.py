"""Completions, alternatives, doubts and counterparts, with the starter model."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.scripted import Scripted
from workbench.aligner.word_alignment import WordAligner
from workbench.assist.assistant import Assistant
from workbench.assist.completion import Completer
from workbench.assist.offer import Offer
from workbench.memory.terms.term import Term
from workbench.text.languages import LanguagePair
from workbench.text.style import Digits, Style
from workbench.text.tagged import Code, CodeKind, TaggedText

SOURCE = "The committee approved the new budget on Monday."
TARGET = "وافقت اللجنة على الميزانية الجديدة يوم الاثنين."
TEACHER = "The teacher said that she will finish her book."


def answers(cli, command, *rows, options=()):
    lines = "".join("\t".join(row) + "\n" for row in rows)
    return list(map(json.loads, cli(command, "-", "--json", *options, input=lines).stdout.splitlines()))


def test_the_rest_is_fitted_to_a_changed_word_and_a_good_rest_is_left(cli):
    # "The (female) teacher said" before "that he will finish his book"
    rows = (
        (TEACHER, "قالت المعلمة", " إنه سينهي كتابه."),
        (SOURCE, TARGET[:12], TARGET[12:]),
        ("",),
        (SOURCE, TARGET[:21]),
    )
    refitted, left, empty, begun = answers(cli, "complete", *rows)
    assert refitted["target"].startswith("قالت المعلمة إنها") and refitted["target"].endswith("كتابها.")
    assert (left["completion"], left["target"], empty["target"]) == ("", TARGET, "")
    assert begun["completion"].startswith("زانية")


@pytest.mark.parametrize(
    ("source", "typed", "model", "offered"),
    [
        ("It costs 90000 dollars", "يكلف", " نحو 9000 دولار", " نحو 90000 دولار"),
        ("It costs little", "يكلف", " نحو 9000 دولار", " نحو "),
        ("It costs QAR 7,250 now", "يكلف 7,", "000", "250 ريالًا قطريًا"),
        ("It costs 90,000 dollars", "يكلف", " 90000 دولار", " 90000 دولار"),
        ("Hello {user}, welcome", "مرحبا", " يا {المستخدم}، أهلا", " يا {user}"),
        ("Hello {user}, welcome", "مرحبا {u", "nknown", "ser}"),
        ("See www.example.org now", "انظر www.", "com", "example.org"),
        ("Really?", "حق", "ا?", "ا؟"),
    ],
)
def test_an_offer_invents_no_number_and_copies_literals(source, typed, model, offered):
    assert Completer(Scripted(continuation=model), LanguagePair(), Style()).completion(source, typed) == offered


def test_a_names_first_letter_is_completed_from_the_source():
    completer = Completer(Scripted(continuation="rank"), LanguagePair().reversed(), Style())
    assert completer.completion("وقع السيد فهد العتيبي العقد", "It was signed by Mr F") == "ahd Al-Otaibi"


def test_an_offer_follows_the_clients_style_and_leaves_what_was_typed():
    completer = Completer(Scripted(continuation=" من 20"), LanguagePair(), Style(digits=Digits.EASTERN))
    assert completer.completion("10 of 20", "10") == " من ٢٠"


def test_a_paragraph_is_completed_a_sentence_at_a_time():
    engine, paragraph = Scripted(), f"{SOURCE} {TEACHER} " * 5
    for typed, in_hand in ((f"{TARGET} قالت", "قالت"), (f"{TARGET} ", "")):
        Completer(engine, LanguagePair(), Style()).completion(paragraph, typed)
        assert engine.completed[-1] == (TEACHER, in_hand)


def test_the_translators_own_rest_gets_only_the_ending_of_the_word():
    completer = Completer(Scripted(continuation="get is new."), LanguagePair("ar", "en"), Style())
    assert completer.offer(TARGET, "The bud", " was mine.", may_replace=False) == Offer("get")


def test_codes_stay_round_their_words_when_an_offer_is_taken():
    bold = Code(CodeKind.OPEN, 1), Code(CodeKind.CLOSE, 1)
    target = TaggedText.of(["she ", bold[0], "end", bold[1], " the ", bold[0], "work", bold[1], " of his"])
    taken = Offer(" ends the work of hers", " end the work of his").taken(target, 3)
    assert str(taken) == "she <1>ends</1> the <1>work</1> of hers"


@given(st.text("abc ", min_size=1, max_size=20), st.text("abc ", max_size=20))
def test_taking_word_by_word_ends_as_taking_the_rest_does(text, stale):
    offer, target, caret = Offer(text, stale), TaggedText(f"typed{stale}|kept"), 5
    assert offer.taken(target, caret).text == f"typed{text}|kept"
    while offer.text:
        word, offer = offer.first_word()
        target, caret = word.taken(target, caret), caret + len(word.text)
    assert target.text == f"typed{text}|kept"


def test_a_word_has_glossed_alternatives_and_a_sentence_varied_ones(cli):
    ((found,),) = [each.values() for each in answers(cli, "alternatives", (SOURCE, TARGET), options=["--word", 4])]
    glosses = {each["word"]: each["gloss"] for each in found}
    assert "budget" in glosses["الموازنة"] and not {"الميزانية", "ال", "الم"} & set(glosses)
    sentences = cli("alternatives", "-", input=f"{SOURCE}\t{TARGET}").stdout.strip().split("\t")
    assert TARGET not in sentences and len({sentence.split()[0] for sentence in sentences}) >= 3
    assert "no word 40" in cli("alternatives", "-", "--word", 40, input=f"{SOURCE}\t{TARGET}", status=1).stderr


def test_doubts_find_the_wrong_word_and_the_missing_one(cli):
    wrong, lacking = TARGET.replace("الجديدة", "الزرقاء"), TARGET.replace(" يوم الاثنين", "")  # blue; on Monday
    found = answers(
        cli, "doubts", (SOURCE, TARGET), (SOURCE, wrong), (SOURCE, lacking), options=["--sort", "--untranslated"]
    )
    by_line = {each["line"]: each for each in found}
    assert found[-1]["line"] == 1 and not by_line[1]["untranslated"]
    assert {"text": "الزرقاء", "start": 27, "end": 34} in by_line[2]["doubtful"]
    assert [word["text"] for word in by_line[3]["untranslated"]] == ["Monday"]


@pytest.mark.parametrize("options", [[], ["--thorough"]])
def test_words_are_linked_across_a_change_of_order(cli, options):
    links = cli("counterparts", "-", *options, input=f"{TARGET}\t{SOURCE}\n\n").stdout.split("\n")[0].split("\t")
    assert {"وافقت=approved", "اللجنة=committee", "الميزانية=budget", "الجديدة=new", "الاثنين=Monday"} <= set(links)


def test_without_a_model_the_lexicon_names_and_numbers_align(workspace):
    source, target = "Clinton bought 25 new books", "اشترى كلينتون ٢٥ كتابا جديدا"
    alignment = WordAligner(LanguagePair(), None, workspace.morphology).align(source, target)
    found = [[target[slice(*span)] for span in alignment.in_target(word.start, word.end)] for word in alignment.source]
    assert (found[0], found[2], found[3], found[4]) == (["كلينتون"], ["٢٥"], ["جديدا"], ["كتابا"])


def test_a_line_without_its_target_is_named(cli):
    assert "line 2 has no tab" in cli("doubts", "-", input=f"{SOURCE}\t\n{SOURCE};{TARGET}", status=1).stderr


@pytest.mark.parametrize(
    ("typed", "model", "offered"),
    [("تفتتح", " مبنىها", " مبناها"), ("تفتتح مب", "نىها", "ناها"), ("تفتتح مبنى", "ها", "ها")],  # opens its building
)
def test_an_offer_has_its_joints_mended_but_not_what_was_typed(typed, model, offered):
    assert (
        Completer(Scripted(continuation=model), LanguagePair(), Style()).completion("It opens its building", typed)
        == offered
    )


def test_a_word_taken_before_another_does_not_run_into_it():
    word, rest = Offer("very old car", "car").first_word()
    assert word.taken(TaggedText("The car"), 4).text == "The very car"
    assert rest.first_word()[0] == Offer("old ")


def test_completions_and_other_translations_use_the_terms_and_leave_what_is_typed(workspace):
    # موازنة is the client's word for the model's ميزانية, "budget".
    workspace.termbases.change(add=[Term("budget", "موازنة", LanguagePair())])
    assistant = Assistant(workspace, LanguagePair())
    complete = assistant.completer.completion
    assert complete(SOURCE, "وافقت اللجنة على ").startswith("الموازنة ")
    assert complete(SOURCE, "وافقت اللجنة على الم", 3).startswith("وازنة ")
    assert complete(SOURCE, "وافقت اللجنة على المي").startswith("زانية الجديدة")
    [doubt] = assistant.doubts([(SOURCE, TARGET.replace("الميزانية", "الموازنة"))])
    assert "الموازنة" not in [word.text for word in doubt.words]
    assert all("موازنة" in other.text for other in assistant.other_sentences(TaggedText(SOURCE)))


def test_an_arabic_offer_stops_before_a_latin_word_that_the_source_lacks():
    completer = Completer(Scripted(continuation=" Firefox ثم Language الآن"), LanguagePair(), Style())
    assert completer.completion("Open Firefox now", "افتح") == " Firefox ثم "
