"""The agreement checks go by the arcs that the translator has corrected."""

import pytest

from workbench.clients import Owner
from workbench.service.requests.analyses import ArabicSide
from workbench.service.requests.syntax import correct_arc
from workbench.syntax.tree import Arc
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText


def flagged(workspace, text, client=None):
    found = workspace.checker(LanguagePair(), client).check(TaggedText(""), target := TaggedText(text))
    return [(each.text_in(target), *each.offers) for each in found if each.rule.endswith("-agreement")]


def correct(workspace, text, word, head, relation, client=None):
    words = ArabicSide(text, "", {}, False, client).sentence(workspace).tree.words
    forms = [each.form for each in words]
    correct_arc(Owner(client), words, forms.index(word), Arc(forms.index(head), relation)).answer(workspace)


def test_an_adjective_must_agree_with_the_noun_that_the_translator_gave_it_for_that_client(workspace):
    text = "وصل مدير الشركة الجديد إلى المكتب."  # the company's new manager arrived at the office
    workspace.memories.create("Acme")
    correct(workspace, text, "الجديد", "الشركة", "amod", "Acme")
    assert flagged(workspace, text, "Acme") == [("الجديد", "الجديدة")]
    assert flagged(workspace, text) == flagged(workspace, text.replace("الجديد", "الجديدة"), "Acme") == []
    correct(workspace, text, "الجديد", "مدير", "amod", "Acme")
    assert flagged(workspace, text, "Acme") == []


@pytest.mark.parametrize(
    ("text", "word", "head", "relation"),
    [
        # The manager gave the big school a prize, or gave the school the big one.
        ("منح المدير المدرسة الكبير.", "الكبير", "منح", "obj"),
        # The president visited the city yesterday, or she visited the president.
        ("زارت الرئيس المدينة أمس.", "الرئيس", "زارت", "obj"),
        # The letter that he wrote, or the reader who wrote it.
        ("قرأ الرجل الرسالة الذي كتبها.", "كتب", "الرجل", "acl:relcl"),
    ],
)
def test_a_finding_goes_when_the_corrected_tree_accounts_for_the_word(workspace, text, word, head, relation):
    assert flagged(workspace, text)
    correct(workspace, text, word, head, relation)
    assert flagged(workspace, text) == []


def test_a_verb_must_agree_with_the_subject_that_the_translator_gave_it(workspace):
    text = "قال مدير الشركة إن الخطة نجحت."  # the company's manager said that the plan had succeeded
    assert flagged(workspace, text) == []
    correct(workspace, text, "مدير", "نجحت", "nsubj")
    assert [each[0] for each in flagged(workspace, text)] == ["نجحت"]
