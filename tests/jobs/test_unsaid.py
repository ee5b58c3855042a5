"""Work with no client shapes another job's drafts with nothing that its source does not say."""

import pytest

from tests.scripted import Scripted, install
from workbench.jobs.segment import Key, Segment
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

EN_AR = LanguagePair()
OWN = "ترجمة النموذج."  # the model's translation
UNSAID = [
    ("The Seller bears the cost.", "تتحمل شركة فيلتروكس التكلفة."),  # Veltrox bears the cost.
    ("He signed the deed.", "وقع السيد سمير الخطيب العقد."),  # Mr Samir al-Khatib signed the deed.
    ("Pay into the account.", "ادفع في الحساب رقم 4471902."),  # Pay into account number 4471902.
    ("The Bank may refuse.", "يجوز لبنك Nordvik أن يرفض."),  # Nordvik Bank may refuse.
]
SAID = [
    ("Veltrox bears the cost.", "تتحمل شركة فيلتروكس التكلفة."),
    ("Mr. Samir al-Khatib signed the deed in Egypt.", "وقع السيد سمير الخطيب العقد في مصر."),
    ("Pay within five days.", "ادفع خلال 5 أيام."),
    ("The Seller bears the cost.", "يتحمل البائع التكلفة."),
]


@pytest.fixture
def draft(workspace, monkeypatch):
    install(monkeypatch, workspace, Scripted(otherwise=OWN))

    def confirmed_and_drafted(source, target, *, client=None, by="first", job="second", pair=EN_AR):
        workspace.memories.open(client, create=True).confirm(TaggedText(source), TaggedText(target), pair, job=by)
        drafter = workspace.drafter(pair, client, None, job)
        return drafter.drafted([Segment(Key(0, 0, 0), TaggedText(source))])[0].target.text

    return confirmed_and_drafted


@pytest.mark.parametrize(("source", "target"), UNSAID)
def test_a_name_or_number_of_another_job_is_kept_out(draft, source, target):
    assert draft(source, target) == OWN


def test_into_english_too(draft):
    assert "Veltrox" not in draft("يتحمل البائع التكلفة.", "Veltrox bears the cost.", pair=LanguagePair("ar", "en"))


@pytest.mark.parametrize(("source", "target"), SAID)
def test_a_match_that_adds_nothing_is_used(draft, source, target):
    assert draft(source, target) == target


@pytest.mark.parametrize("whose", [{"client": "Acme"}, {"job": "first"}, {"by": ""}])
def test_a_client_the_same_job_and_an_import_keep_their_names(draft, whose):
    assert draft(*UNSAID[0], **whose) == UNSAID[0][1]
