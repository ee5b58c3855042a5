from dataclasses import replace

from tests.examples import tagged
from workbench.jobs.segment import FROM_MEMORY, FROM_REPAIR, Key, Segment
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

LANGUAGES = LanguagePair()
# In words that the engine would not choose.
STORED = "Press the green button to start the machine.", "اكبس الزر الأخضر لتشغيل الماكينة."


def drafted(drafter, *sources):
    return drafter.drafted([Segment(Key(0, at, 0), tagged(source)) for at, source in enumerate(sources)])


def test_a_high_fuzzy_match_is_repaired_and_keeps_the_clients_words(workspace):
    workspace.memories.open().confirm(*map(TaggedText, STORED), LANGUAGES)
    changed, shortened, other = drafted(
        replace(workspace.drafter(LANGUAGES, None, None), adaptation=None),
        "Press the <1>red</1> button to start the machine.",
        "Press the button to start the machine.",
        "Good morning.",
    )
    assert (str(changed.target), changed.origin) == ("اكبس الزر <1>الأحمر</1> لتشغيل الماكينة.", FROM_REPAIR)
    assert shortened.target.text == "اكبس الزر لتشغيل الماكينة."
    assert (other.origin, other.score) == ("starter", 0)
    assert not workspace.morphology.is_ready


def test_a_fuzzy_match_is_never_written_as_it_stands(workspace):
    workspace.memories.open().confirm(*map(TaggedText, STORED), LANGUAGES)
    alike, denied = drafted(
        workspace.drafter(LANGUAGES, None, None),
        "Press that green button to start the machine.",
        "Never press the green button to start the machine.",
    )
    assert STORED[1] != alike.target.text
    assert "لا " in denied.target.text  # not


def test_a_rewritten_source_meets_the_memory_and_revisions_follow_the_engine(workspace):
    workspace.memories.open().confirm(*map(TaggedText, STORED), LANGUAGES)
    drafter = replace(
        workspace.drafter(LANGUAGES, None, None),
        rewrites=[lambda sources, _: [TaggedText(source.text.replace("btn", "button")) for source in sources]],
        revisions=[lambda engine, sources, drafts, _: [f"{source}!" for source in sources]],
    )
    matched, translated = drafted(drafter, STORED[0].replace("button", "btn"), "One btn")
    assert (matched.origin, matched.target.text) == (FROM_MEMORY, STORED[1])
    assert (translated.source.text, translated.target.text) == ("One btn", "One button!")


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


def test_a_match_that_lacks_only_the_codes_keeps_its_words_and_gets_them(workspace):
    workspace.memories.open().confirm(*map(TaggedText, STORED), LANGUAGES)
    [draft] = drafted(workspace.drafter(LANGUAGES, None, None), STORED[0].replace("green", "<1>green</1>"))
    assert (str(draft.target), draft.origin) == (STORED[1].replace("الأخضر", "<1>الأخضر</1>"), FROM_REPAIR)
