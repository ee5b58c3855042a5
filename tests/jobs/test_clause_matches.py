import json
from dataclasses import replace

import pytest

from tests.examples import tagged
from tests.jobs.test_drafting import drafted
from tests.scripted import Scripted, install
from workbench.errors import UserError
from workbench.jobs.segment import FROM_REPAIR, Key, Segment
from workbench.jobs.segmenting import merged, split_at_clauses
from workbench.memory.match import HIGH
from workbench.text.clauses import added_clause
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

AR_EN = LanguagePair("ar", "en")
CLAUSES = {
    "يدفع صاحب العمل الراتب في نهاية كل شهر،": "The Employer pays the salary at the end of every month.",
    "ولا يجوز للعامل إفشاء أسرار الشركة لأي شخص،": "The Worker may not disclose the Company's secrets to any person.",
    "وتختص محاكم القاهرة بأي نزاع بين الطرفين.": "The courts of Cairo hear any dispute between the parties.",
}
SOURCE, TARGET = " ".join(CLAUSES), " ".join(CLAUSES.values())
SECRETS, ITS_TRANSLATION = list(CLAUSES.items())[1]


@pytest.fixture
def stored(workspace):
    workspace.memories.open().confirm(TaggedText(SOURCE), TaggedText(TARGET), AR_EN)


def test_memory_search_finds_a_clause_of_a_stored_sentence_and_never_as_exact(stored, cli):
    lines = f"{SECRETS[:-1]}.\nالطقس جميل في المدينة هذا الصباح.\n"  # The weather is fine in town this morning.
    found, unrelated = (
        json.loads(line)["matches"]
        for line in cli("memory", "search", "-", "--json", "--from", "ar", input=lines).stdout.splitlines()
    )
    assert (found[0]["score"], found[0]["target"], found[0]["sentence"]) == (99, ITS_TRANSLATION, SOURCE)
    assert not unrelated


def test_a_draft_has_the_stored_clause_and_the_engines_translation_of_the_rest(stored, workspace, monkeypatch):
    rest = "وتبدأ الإجازة السنوية في فصل الصيف."
    install(monkeypatch, workspace, Scripted({rest: "and annual leave begins in summer."}, "Machine words."))
    [draft] = drafted(replace(workspace.drafter(AR_EN, None, None), adaptation=None), f"{SECRETS} {rest}")
    assert (draft.target.text, draft.origin) == (f"{ITS_TRANSLATION} And annual leave begins in summer.", FROM_REPAIR)


def test_a_clause_whose_translation_cannot_be_told_apart_is_not_offered(workspace):
    woven = (
        "Cairo's courts hear, for any person, the Employer's monthly salary and the Worker's secrets of the Company."
    )
    workspace.memories.open().confirm(TaggedText(SOURCE), TaggedText(woven), AR_EN)
    assert not workspace.drafter(AR_EN, None, None).search.matches(TaggedText(SECRETS))


def test_another_clients_clauses_are_not_found(stored, workspace):
    workspace.memories.create("Acme")
    assert not workspace.drafter(AR_EN, "Acme", None).search.matches(TaggedText(SECRETS))


def test_splitting_at_clauses_leaves_a_pair_of_tags_whole_and_can_be_merged_again():
    first, second, third = CLAUSES
    segment = Segment(Key(0, 0, 3), tagged(f"{first} <1>{second} {third}</1>"))
    parts = split_at_clauses(segment, "ar")
    assert [str(part.source) for part in parts] == [first, f"<1>{second} {third}</1>"]
    assert merged(*parts) == segment
    with pytest.raises(UserError):
        split_at_clauses(parts[0], "ar")


@pytest.mark.parametrize("step, options", [(1, ("--from", "ar")), (-1, ())])
def test_the_check_names_a_clause_that_has_no_translation(cli, step, options):
    def omissions(pair):
        found = json.loads(cli("check", "-", "--json", *options, input="\t".join(pair) + "\n").stdout)["findings"]
        return [each["message"] for each in found if each["rule"] == "omission"]

    source, target = (SOURCE, TARGET)[::step]
    clause, translation = (SECRETS, ITS_TRANSLATION)[::step]
    assert not omissions((source, target))
    [message] = omissions((source, target.replace(f"{translation} ", "")))
    assert clause in message


def test_a_clause_added_to_a_high_match_is_translated_alone_and_put_between_the_stored_ones(
    stored, workspace, monkeypatch
):
    first, *others = CLAUSES
    added = "ويستحق العامل إجازة سنوية،"
    install(monkeypatch, workspace, Scripted({added: "the worker earns annual leave,"}, "Machine words."))
    drafter = replace(workspace.drafter(AR_EN, None, None), adaptation=None)
    source = " ".join([first, added, *others])
    assert drafter.search.matches(TaggedText(source))[0].score >= HIGH
    [draft] = drafted(drafter, source)
    assert draft.target.text == TARGET.replace("month. ", "month. The worker earns annual leave. ")


def test_a_changed_clause_is_no_added_one():
    assert added_clause(SOURCE.replace("أسرار الشركة", "أي سر من أسرار العملاء"), SOURCE, "ar") is None


def test_a_low_match_of_a_sentence_that_opens_with_a_label_goes_before_the_engine(workspace, monkeypatch):
    source = "الطرف الثاني: السيد {}، المقيم في {}، ويشار إليه فيما بعد بالمستأجر."
    target = "Second Party: Mr. {}, residing in {}, hereinafter referred to as the Lessee."
    pair = source.format("سمير يوسف حداد", "حلب"), target.format("Samir Yousef Haddad", "Aleppo")
    workspace.memories.open().confirm(*map(TaggedText, pair), AR_EN)
    install(monkeypatch, workspace, Scripted(otherwise="Machine words."))
    drafter = replace(workspace.drafter(AR_EN, None, None), adaptation=None)
    new = source.format("عمر محمود خليل", "دمشق")
    assert drafter.search.matches(TaggedText(new))[0].score < HIGH
    assert drafted(drafter, new)[0].target.text == target.format("Omar Mahmoud Khalil", "Damascus")


def test_a_stored_sentence_that_now_goes_on_loses_its_full_stop(workspace, monkeypatch):
    languages, rest = AR_EN.reversed(), "unless the owner of the house has agreed to another day."
    pair = "The tenant pays the rent every Monday.", "يدفع المستأجر الأجرة كل اثنين."
    workspace.memories.open().confirm(*map(TaggedText, pair), languages)
    install(monkeypatch, workspace, Scripted({rest: "ما لم يوافق مالك المنزل على يوم آخر."}, pair[1]))
    drafter = replace(workspace.drafter(languages, None, None), adaptation=None)
    [draft] = drafted(drafter, f"{pair[0][:-1]}, {rest}")
    assert draft.target.text == "يدفع المستأجر الأجرة كل اثنين، ما لم يوافق مالك المنزل على يوم آخر."
