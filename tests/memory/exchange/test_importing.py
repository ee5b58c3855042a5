import sqlite3
from contextlib import closing

import pytest

from workbench.errors import UserError
from workbench.memory.exchange.reading import Skip
from workbench.progress import Cancelled
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

PAIR = LanguagePair()
TABLE = "English\tArabic\nBook\tكتاب\nPen\tقلم\n"
XLIFF = """<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file original="a" source-language="en-US" target-language="ar-SA" datatype="plaintext"><body>
<trans-unit id="1"><source>Book</source><target state="translated">كتاب</target></trans-unit>
<trans-unit id="2"><source>Pen</source><target>قلم</target></trans-unit>
<trans-unit id="3"><source>Door</source>
<target state="needs-review-translation" state-qualifier="mt-suggestion">باب</target></trans-unit>
<trans-unit id="4"><source>Wall</source></trans-unit>
</body></file></xliff>"""
PO = """msgid ""\nmsgstr "Language: ar\\n"\n
msgid "Book"\nmsgstr "كتاب"\n\nmsgid "Pen"\nmsgstr "قلم"\n\n#, fuzzy\nmsgid "Door"\nmsgstr "جدار"\n"""


@pytest.fixture
def memory(workspace):
    return workspace.memories.open()


@pytest.fixture
def saved(tmp_path):
    def save(name, text):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return save


def pairs(memory):
    return [(str(unit.source), str(unit.target)) for unit in memory.units(PAIR)]


@pytest.mark.parametrize(
    ("name", "text", "skipped"),
    [
        ("a.tsv", TABLE + "Book\tكتاب\nPen\tقلم\nWall\t\n", {Skip.REPEATED: 2, Skip.EMPTY: 1}),
        ("a.txt", TABLE + f"{'long ' * 5000}\tطويل\n", {Skip.TOO_LONG: 1}),
        ("a.csv", "كتاب,Book\nقلم,Pen\n", {}),
        ("a.xlf", XLIFF, {Skip.MACHINE: 1, Skip.EMPTY: 1}),
        ("a.po", PO, {Skip.UNCONFIRMED: 1}),
    ],
    ids=lambda value: str(value)[:6],
)
def test_finished_translations_are_added_once_and_the_rest_is_counted(memory, saved, name, text, skipped):
    report = memory.import_file(saved(name, text))
    assert (report.added, report.skipped) == (2, skipped)
    assert pairs(memory) == [("Book", "كتاب"), ("Pen", "قلم")]
    again = memory.import_file(saved(name, text))
    assert (again.added, again.skipped[Skip.KNOWN]) == (0, 2)


def test_a_pair_is_known_in_either_direction(memory, saved):
    memory.import_file(saved("a.tsv", TABLE))
    assert memory.import_file(saved("a.tsv", TABLE), PAIR.reversed()).added == 0


def test_a_column_of_machine_output_is_not_imported(memory, saved):
    assert memory.import_file(saved("a.tsv", "source\tMT\nBook\tكتاب\n")).skipped == {Skip.MACHINE: 1}


def test_a_correction_wins_over_a_unit_dated_in_the_future(memory, saved):
    sides = '<tuv lang="en"><seg>Book</seg></tuv><tuv lang="ar"><seg>كتاب</seg></tuv>'
    path = saved("a.tmx", f'<tmx><body><tu changedate="21500101T000000Z">{sides}</tu></body></tmx>')
    memory.import_file(path)
    memory.confirm(TaggedText("Book"), TaggedText("سِفر"), PAIR)
    assert memory.import_file(path).added == 0
    assert memory.search(TaggedText("Book"), PAIR)[0].target.text == "سِفر"


def test_an_undated_import_does_not_displace_a_correction(memory, saved):
    memory.confirm(TaggedText("Book"), TaggedText("سِفر"), PAIR)
    memory.import_file(saved("a.tsv", TABLE))
    assert memory.search(TaggedText("Book"), PAIR)[0].target.text == "سِفر"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.tmx", "", "empty"),
        ("a.tmx", '<tmx><body><tu><tuv lang="en"><seg>a</seg></tuv><tuv lang="ar"><seg>ب</seg></tuv></tu>', "damaged"),
        ("a.tmx", "<html/>", "not a TMX"),
        ("a.sdltm", "text", "password"),
        ("a.sdltm", "SQLite format 3\0" + "x" * 999, "damaged"),
        ("a.txt", "Only one language.", "no translations"),
        ("a.tsv", "French\tGerman\nLivre\tBuch\n", "languages"),
    ],
    ids=lambda value: value[:9],
)
def test_a_bad_file_is_named_with_its_cause_and_changes_nothing(memory, saved, name, text, cause):
    with pytest.raises(UserError, match=f"{name}: .*{cause}"):
        memory.import_file(saved(name, text), PAIR)
    assert memory.count() == 0


@pytest.mark.parametrize("share", [0, 0.9, 1])
def test_an_import_cancelled_at_any_point_changes_nothing(memory, saved, share):
    def cancel(done, total):
        if done >= share * total:
            raise Cancelled

    with pytest.raises(Cancelled):
        memory.import_file(saved("a.tsv", TABLE), progress=cancel)
    assert memory.count() == 0
    assert not (memory.folder / "import").exists()


def test_a_segment_can_be_confirmed_while_an_import_runs(memory, saved):
    def confirm(done, total):
        if done < total:
            memory.confirm(TaggedText("Book"), TaggedText("كتاب"), PAIR)

    assert memory.import_file(saved("a.tsv", TABLE), progress=confirm).added == 1
    assert pairs(memory) == [("Book", "كتاب"), ("Pen", "قلم")]


def test_the_backup_taken_before_an_import_undoes_it(workspace, memory, saved):
    memory.confirm(TaggedText("Door"), TaggedText("باب"), PAIR)
    memory.backups.wait()
    memory.confirm(TaggedText("Wall"), TaggedText("جدار"), PAIR)
    memory.import_file(saved("a.tsv", TABLE))
    workspace.memories.restore(None, memory.backups.all()[0])
    assert pairs(workspace.memories.open()) == [("Door", "باب"), ("Wall", "جدار")]


def test_a_colleagues_memory_file_is_imported_whole(workspace, memory):
    theirs = workspace.memories.create("Theirs")
    theirs.confirm(TaggedText("Door"), TaggedText("باب"), PAIR, machine=TaggedText("بوابة"), context="Wall")
    memory.import_file(theirs.backups.take().path)
    assert list(memory.units()) == list(theirs.units())


def test_a_trados_memory_is_read_with_its_tags_and_without_its_machine_drafts(memory, tmp_path):
    def segment(text):
        tag = "<Tag><Type>{}</Type><Anchor>1</Anchor><AlignmentAnchor>{}</AlignmentAnchor></Tag>".format
        elements = f"{tag('Start', 1)}<Text><Value>{text}</Value></Text>{tag('End', 0)}"
        return f"<Segment><Elements>{elements}</Elements></Segment>"

    with closing(sqlite3.connect(tmp_path / "a.sdltm")) as trados, trados:
        trados.execute(
            "CREATE TABLE translation_memories AS SELECT 1 id, 'en-US' source_language, 'ar-SA' target_language"
        )
        trados.execute(
            "CREATE TABLE translation_units (id, source_segment, target_segment, flags, translation_memory_id,"
            " creation_date, creation_user, change_date, change_user)"
        )
        trados.executemany(
            "INSERT INTO translation_units VALUES (?, ?, ?, ?, 1, NULL, NULL, '2020-01-27 13:19:19', 'Huda')",
            [(1, segment("Book"), segment("كتاب"), 0x20001), (2, segment("Pen"), segment("قلم"), 0x10006)],
        )
    assert memory.import_file(tmp_path / "a.sdltm").skipped == {Skip.MACHINE: 1}
    assert pairs(memory) == [("<1>Book</1>", "<1>كتاب</1>")]
    assert [(unit.author, unit.date.year) for unit in memory.units()] == [("Huda", 2020)]


def test_a_real_trados_memory_keeps_its_fields(memory, shared):
    assert memory.import_file(shared / "data/formats/sdltm/rws_SDL_Import_EN-FR.sdltm").added == 4
    assert '<prop type="x-FileCreated">TTSExample.docx</prop>' in next(memory.units()).markup


def test_each_plural_form_of_an_imported_catalogue_fills_its_own_form(cli, tmp_path):
    forms = ["لا أيام", "يوم", "يومان", "%d أيام", "%d يوما", "%d يوما"]  # no days, a day, two days, %d days
    message = 'msgid ""\nmsgstr "Language: ar\\n"\n\nmsgid "%d day"\nmsgid_plural "%d days"\n'
    strings = "".join(f'msgstr[{number}] "{form}"\n' for number, form in enumerate(forms))
    (tmp_path / "old.po").write_text(message + strings, "utf-8")
    (tmp_path / "new.po").write_text(message + 'msgstr[0] ""\n', "utf-8")
    cli("memory", "import", tmp_path / "old.po")
    assert strings in cli("translate", tmp_path / "new.po").stdout
