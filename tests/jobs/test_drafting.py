from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

from tests.examples import tagged
from tests.scripted import Scripted, install
from workbench.jobs import drafting
from workbench.jobs.segment import FROM_MEMORY, FROM_REPAIR, Key, Segment
from workbench.memory.terms.term import Term
from workbench.service.workspace import Workspace
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

LANGUAGES = LanguagePair()
# In words that the engine would not choose.
STORED = "Press the green button to start the machine.", "اكبس الزر الأخضر لتشغيل الماكينة."


def drafted(drafter, *sources):
    return drafter.drafted([Segment(Key(0, at, 0), tagged(source)) for at, source in enumerate(sources)])


def test_a_high_fuzzy_match_is_repaired_and_keeps_the_clients_words(workspace, monkeypatch):
    red, plain = "Press the red button to start the machine.", "Press the button to start the machine."
    # The engine says "الآلة" for the machine, and can follow the stored opening.
    answers = {
        STORED[0]: "اكبس الزر الأخضر لتشغيل الآلة.",
        red: "اكبس الزر الأحمر لتشغيل الآلة.",
        plain: "اكبس الزر لتشغيل الآلة.",
        "red": "الأحمر",
        "Good morning.": "صباح الخير.",
    }
    install(monkeypatch, workspace, Scripted(answers))
    workspace.memories.open().confirm(*map(TaggedText, STORED), LANGUAGES)
    changed, shortened, other = drafted(
        replace(workspace.drafter(LANGUAGES, None, None), adaptation=None),
        red.replace("red", "<1>red</1>"),
        plain,
        "Good morning.",
    )
    assert (str(changed.target), changed.origin) == ("اكبس الزر <1>الأحمر</1> لتشغيل الماكينة.", FROM_REPAIR)
    assert shortened.target.text == "اكبس الزر لتشغيل الماكينة."
    assert (other.origin, other.score) == ("scripted", 0)


def test_a_fuzzy_match_is_never_written_as_it_stands(workspace):
    workspace.memories.open().confirm(*map(TaggedText, STORED), LANGUAGES)
    alike, denied = drafted(
        replace(workspace.drafter(LANGUAGES, None, None), keeps_doubtful=False),
        "Press that green button to start the machine.",
        "Never press the green button to start the machine.",
    )
    assert STORED[1] != alike.target.text
    assert "لا " in denied.target.text  # not


def test_a_dialect_source_meets_the_memory_and_the_engine_in_standard_arabic(workspace, monkeypatch):
    # Egyptian and Standard for "I want coffee" and "I want tea".
    standard = {"عايز قهوة": "أريد قهوة", "عايز شاي": "أريد شايا"}
    pivot = SimpleNamespace(rewritten=lambda sources, *_: [TaggedText(standard[each.text]) for each in sources])
    install(monkeypatch, workspace, Scripted({"أريد شايا": "I want tea"}))
    workspace.memories.open().confirm(TaggedText("أريد قهوة"), TaggedText("Coffee, please"), LANGUAGES.reversed())
    drafter = replace(workspace.drafter(LANGUAGES.reversed(), None, None), pivot=lambda: pivot)
    matched, translated = drafted(drafter, *standard)
    assert (matched.origin, matched.target.text) == (FROM_MEMORY, "Coffee, please")
    assert (translated.source.text, translated.target.text) == ("عايز شاي", "I want tea")


def test_a_long_document_is_drafted_in_batches_and_keeps_its_order(workspace, monkeypatch):
    monkeypatch.setattr(drafting, "_BATCH", 2)
    answers = {"Yes": "نعم", "Good morning": "صباح الخير", "No": "لا", "Thanks": "شكرا", "Welcome": "أهلا"}
    engine, shares = install(monkeypatch, workspace, Scripted(answers)), []
    segments = [Segment(Key(0, at, 0), TaggedText(source)) for at, source in enumerate(answers)]
    drafts = workspace.drafter(LANGUAGES, None, None).translated(segments, lambda *step: shares.append(step))
    assert [draft.target.text for draft in drafts] == list(answers.values())
    assert list(map(len, engine.batches)) == [2, 2, 1]
    assert shares == sorted(shares) and shares[-1] == (5, 5)


def test_translating_ahead_changes_no_draft(home, monkeypatch):
    monkeypatch.setattr(drafting, "_FIRST_BATCH", 1)
    # "The car arrived" and "he sold the car", where the client's word is "vehicle".
    engine = Scripted({"The car arrived.": "وصلت السيارة.", "He sold the car.": "باع السيارة."})
    with closing(Workspace(home, low_priority=False)) as workspace:
        install(monkeypatch, workspace, engine)
        workspace.termbases.change(add=[Term("car", "مركبة", LANGUAGES)])
        drafts = drafted(workspace.drafter(LANGUAGES, None, None), *engine.answers)
    assert [draft.target.text for draft in drafts] == ["وصلت المركبة.", "باع المركبة."]


def test_the_command_line_follows_a_clients_style_and_terms(cli, tmp_path):
    (terms := tmp_path / "terms.csv").write_text("en,ar\ncar,مركبة\n", "utf-8")
    cli("terms", "import", terms, "--memory", "Acme")
    cli("style", "--memory", "Acme", "--digits", "eastern", "--months", "levantine")
    source = "The cars arrived on 15 January.\n"
    own, plain = (cli("translate", "-", *client, input=source).stdout for client in (["--memory", "Acme"], []))
    assert "المركبات" in own and "١٥ كانون الثاني" in own
    assert "السيارات" in plain and "15 يناير" in plain


def test_adaptation_leaves_alone_the_words_that_the_memory_has_never_seen(workspace):
    drafter = workspace.drafter(LANGUAGES, None, None)
    books, computers = drafted(
        drafter,
        "Readers can borrow up to 10 books for three weeks.",
        "Readers can borrow up to 3 computers for three weeks.",
    )
    workspace.memories.open().confirm(books.source, books.target, LANGUAGES, machine=books.target)
    assert drafter.translated([computers.emptied()])[0].target == computers.target


def test_a_match_that_lacks_only_the_codes_keeps_its_words_and_gets_them(workspace, monkeypatch):
    install(monkeypatch, workspace, Scripted({"green": "أخضر"}))
    workspace.memories.open().confirm(*map(TaggedText, STORED), LANGUAGES)
    [draft] = drafted(workspace.drafter(LANGUAGES, None, None), STORED[0].replace("green", "<1>green</1>"))
    assert (str(draft.target), draft.origin) == (STORED[1].replace("الأخضر", "<1>الأخضر</1>"), FROM_REPAIR)
