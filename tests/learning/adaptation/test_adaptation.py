import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from tests.parallel import CUSTOMER_UNITS
from tests.scripted import Scripted, install
from workbench.jobs.segment import Key, Segment
from workbench.learning.adaptation import subject
from workbench.learning.adaptation.journal_files import journal_of
from workbench.progress import unreported
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

EN_AR = LanguagePair("en", "ar")
# "The company opened a new office", with "bank" put for "company".
OPENED = "The company opened a new office.", "افتتحت الشركة مكتبا جديدا.", "افتتح المصرف مكتبا جديدا."
# "He bought a new computer", with "device" put for "computer".
BOUGHT = "He bought a new computer.", "اشترى حاسوبا جديدا.", "اشترى جهازا جديدا."
# "She deleted the message yesterday", with "removed" put for "deleted".
DELETED = "She deleted the message yesterday.", "حذفت الرسالة البارحة.", "أزالت الرسالة البارحة."
# "The supply stopped yesterday", with another verbal noun.
SUPPLY = "The supply stopped yesterday.", "توقف الإمداد أمس.", "توقف التوريد أمس."
BROKEN = "The computer is broken.", "الحاسوب معطوب."


class Client:
    def __init__(self, workspace, name, languages=EN_AR):
        self.workspace, self.languages = workspace, languages
        self.memory = workspace.memories.open(name, create=True)

    def confirm(self, source, draft, target):
        machine = TaggedText(draft) if draft else None
        return self.memory.confirm(TaggedText(source), TaggedText(target), self.languages, machine=machine)

    def adapted(self, source, draft):
        engine = self.workspace.engines.engine(self.languages)
        arguments = self.memory.name, self.languages, engine, [source], [draft], unreported
        return self.workspace.adaptation.adapted(*arguments)[0]

    def replacements(self):
        known = self.workspace.adaptation.replacements(self.memory.name, self.languages, unreported)
        return known.all() if known else []

    def learned(self):
        return [(each.latest.source, each.latest.old, each.latest.new) for each in self.replacements()]


@pytest.fixture(scope="module")
def loaded(lasting_workspace):
    """One lexicon for all these tests, each of which has a client of its own."""
    with lasting_workspace() as workspace:
        yield workspace


@pytest.fixture
def engine(loaded, monkeypatch):
    return install(monkeypatch, loaded, Scripted())


@pytest.fixture
def client(loaded, engine):
    yield Client(loaded, "Acme")
    loaded.memories.erase("Acme")


@pytest.mark.parametrize(
    ("lesson", "source", "draft", "wanted"),
    [
        (BOUGHT, "Open the file on your computer.", "افتح الملف على حاسوبك.", "افتح الملف على جهازك."),
        (BOUGHT, "It is for the computer.", "إنه للحاسوب.", "إنه للجهاز."),
        (OPENED, "The new companies pay taxes.", "تدفع الشركات الجديدة الضرائب.", "تدفع المصارف الجديدة الضرائب."),
        (OPENED, "The company decided to close.", "قررت الشركة الإغلاق.", "قرر المصرف الإغلاق."),
        (OPENED, "He works for a big company.", "يعمل لدى شركة كبيرة.", "يعمل لدى مصرف كبير."),
        (
            OPENED,
            "We wrote to the company that bought the factory.",
            "كتبنا إلى الشركة التي اشترت المصنع.",
            "كتبنا إلى المصرف الذي اشترى المصنع.",
        ),
        (SUPPLY, "We need the supply.", "نحتاج إلى الإمداد.", "نحتاج إلى التوريد."),
        (
            OPENED,
            "This company is large and sells its products.",
            "هذه الشركة كبيرة وتبيع منتجاتها.",
            "هذا المصرف كبير ويبيع منتجاته.",
        ),
        (DELETED, "They will delete it.", "سيحذفونه.", "سيزيلونه."),
        (DELETED, "He did not delete the file.", "لم يحذف الملف.", "لم يزل الملف."),
    ],
)
def test_a_replacement_is_inflected_to_fit_and_its_sentence_agrees(client, engine, lesson, source, draft, wanted):
    engine.answers = {source: [draft, wanted]}
    client.confirm(*lesson)
    assert client.adapted(source, draft) == wanted


@pytest.mark.parametrize(
    ("lesson", "source", "draft"),
    [
        pytest.param(OPENED, "The firm pays taxes.", "تدفع الشركة الضرائب.", id="other source words"),
        pytest.param(DELETED, "Do not delete this file.", "لا تحذف هذا الملف.", id="a mood that cannot be told"),
        pytest.param(SUPPLY, "They will supply the town.", "سيتولون إمداد البلدة.", id="another word class"),
    ],
)
def test_a_draft_stays_where_a_change_could_be_wrong(client, lesson, source, draft):
    client.confirm(*lesson)
    assert client.adapted(source, draft) == draft


def test_a_replacement_keeps_to_its_sense_until_it_is_made_in_another(client, engine):
    # "Inaugurates" for "opens", which the engine finds as likely for a wing or an exhibition, but not for a door.
    engine.answers = {
        "The museum opens a new wing next year.": ["يفتح", "يفتتح"],
        "The minister will open the exhibition.": ["سيفتح", "سيفتتح"],
        "She opened the door.": "فتحت الباب.",
        "Open the file.": "افتح الملف.",
    }
    client.confirm(
        "The museum opens a new wing next year.",
        *(f"{verb} المتحف جناحًا جديدًا العام المقبل." for verb in ("يفتح", "يفتتح")),
    )
    assert client.adapted("The minister will open the exhibition.", "سيفتح الوزير المعرض.") == "سيفتتح الوزير المعرض."
    assert client.adapted("She opened the door.", "فتحت الباب.") == "فتحت الباب."
    client.confirm("Open the file.", "افتح الملف.", "افتتح الملف.")
    assert client.adapted("She opened the door.", "فتحت الباب.") == "افتتحت الباب."


def test_a_labels_correction_stays_with_labels(client):
    client.confirm("Address: ____", "العنوان: ____", "المقر: ____")  # "The seat", for "the address".
    assert client.adapted("Address", "العنوان") == "المقر"
    assert client.adapted("He wrote the address twice.", "كتب العنوان مرتين.") == "كتب العنوان مرتين."


def test_a_defined_terms_correction_needs_its_capital(client):
    client.confirm("He visited the Company today.", "زار الشركة اليوم.", "زار المؤسسة اليوم.")
    assert client.adapted("We left the Company.", "غادرنا الشركة.") == "غادرنا المؤسسة."
    assert client.adapted("We left the company.", "غادرنا الشركة.") == "غادرنا الشركة."


def test_english_takes_the_plural_the_capital_and_the_article(loaded, engine):
    client = Client(loaded, "English", EN_AR.reversed())
    client.confirm(OPENED[1], OPENED[0], "The enterprise opened a new office.")
    assert client.adapted("الشركات تدفع الضرائب.", "Companies pay taxes.") == "Enterprises pay taxes."
    assert client.adapted("كتبنا إلى شركة.", "We wrote to a company.") == "We wrote to an enterprise."


@pytest.mark.parametrize(
    "target",
    [
        pytest.param("اشترت حواسيب جديدة.", id="inflection"),  # She bought new computers
        pytest.param("قام باقتناء جهاز حديث.", id="rewrite"),  # He acquired a modern device
        pytest.param("حاسوبا جديدا اشترى.", id="order"),
        pytest.param("لم يشتر حاسوبا جديدا.", id="negation"),
    ],
)
def test_nothing_is_learned_from_what_is_no_choice_of_words(client, target):
    client.confirm(*BOUGHT[:2], target)
    assert client.learned() == []


def test_diacritics_are_learned_once_they_are_a_habit(client):
    client.confirm("It is currently closed.", "إنه مغلق حاليا.", "إنه مغلق حاليًّا.")
    assert client.learned() == []
    client.confirm("She currently works here.", "تعمل هنا حاليا.", "تعمل هنا حاليًّا.")
    assert client.adapted("We are currently busy.", "نحن مشغولون حاليا.") == "نحن مشغولون حاليًّا."


def test_changing_it_back_ends_a_replacement(client):
    client.confirm(*BOUGHT)
    client.confirm(BROKEN[0], "الجهاز معطوب.", BROKEN[1])
    assert client.adapted("The computer is old.", "الحاسوب قديم.") == "الحاسوب قديم."


def test_undoing_the_confirmation_forgets_it_on_disk_too(client):
    client.confirm("Good morning.", "صباح الخير.", "صباح الخير.")
    receipt = client.confirm(*BOUGHT)
    assert client.learned() == [("computer", "حاسوبا", "جهازا")]
    redo = client.memory.retract(receipt)
    assert client.adapted(*BROKEN) == BROKEN[1]
    assert "جهازا".encode() not in journal_of(client.memory.folder, EN_AR).read_bytes()
    client.memory.retract(redo)
    assert client.adapted(*BROKEN) == "الجهاز معطوب."


def test_a_removed_replacement_stays_away_until_it_is_taught_again(client):
    client.confirm(*BOUGHT)
    client.confirm("My computer is here.", "جهازي هنا.", "جهازي هنا.")
    client.workspace.adaptation.remove("Acme", EN_AR, client.replacements())
    assert client.adapted(*BROKEN) == BROKEN[1]
    client.confirm("The computer is old.", "الحاسوب قديم.", "الجهاز قديم.")
    assert client.adapted(*BROKEN) == "الجهاز معطوب."


def overwrite(path):
    path.write_bytes(b"damaged" * 1000)


def garble_a_row(path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE entries SET corrections = '[[1]]'")


@pytest.mark.parametrize("damage", [overwrite, garble_a_row])
def test_a_damaged_journal_is_worked_out_again(client, damage):
    client.confirm(*BOUGHT)
    assert client.learned()
    damage(journal_of(client.memory.folder, EN_AR))
    client.workspace.adaptation.close()
    assert client.adapted(*BROKEN) == "الجهاز معطوب."


def test_one_clients_corrections_do_not_reach_another(client):
    other = Client(client.workspace, "Other")
    other.confirm("Good morning.", "", "صباح الخير.")
    client.confirm(*BOUGHT)
    assert other.adapted(*BROKEN) == BROKEN[1]


def test_an_imported_memory_steers_the_draft_without_any_correction(client, engine):
    # Each has "the device" for "the computer".
    for english, arabic in [
        ("Restart the computer.", "أعد تشغيل الجهاز."),
        ("The computer is old.", "الجهاز قديم."),
        ("The computer is new.", "الجهاز جديد."),
        ("The computer is in the room.", "الجهاز في الغرفة."),
        ("We sold the computer yesterday.", "بعنا الجهاز أمس."),
    ]:
        client.confirm(english, "", arabic)
    drafter = client.workspace.drafter(EN_AR, "Acme", None)
    sources = "The computer in room 15 is new.", "The computer stopped after an hour of hard work."
    drafts = "الحاسوب في الغرفة 15 جديد.", "توقف الحاسوب بعد ساعة من العمل الشاق."
    engine.answers = {
        source: [draft, draft.replace("الحاسوب", "الجهاز")] for source, draft in zip(sources, drafts, strict=True)
    }
    segments = [Segment(Key(0, at, 0), TaggedText(source)) for at, source in enumerate(sources)]
    [plain, unrelated], [adapted, left] = (
        each.translated(segments) for each in (replace(drafter, adaptation=None), drafter)
    )
    assert (plain.target.text, adapted.target.text) == (drafts[0], "الجهاز في الغرفة 15 جديد.")
    assert left == unrelated
    assert client.learned() == []


def test_a_sentence_whose_words_a_large_memory_knows_only_apart_is_not_on_its_subject(client, monkeypatch):
    monkeypatch.setattr(subject, "LARGE", 10)
    for english, arabic in CUSTOMER_UNITS:
        client.confirm(english, "", arabic)
    learned = client.workspace.learning.of("Acme", EN_AR)
    assert subject.is_on_subject(learned, "The customer left today.")
    assert not subject.is_on_subject(learned, "Today they left the customer at noon.")


def test_one_confirmation_does_not_steer_a_draft_by_its_chance_phrases(client):
    client.confirm("The computer is in the room.", "", "الجهاز في الغرفة.")
    assert (
        client.adapted("The computer is in the big room.", "الحاسوب في الغرفة الكبيرة.") == "الحاسوب في الغرفة الكبيرة."
    )


def test_the_command_line_adapts_lists_and_removes(workspace, cli):
    Client(workspace, "Acme").confirm(*BOUGHT)
    translate = "translate", "-", "--from", "en", "--to", "ar", "--memory", "Acme"
    assert "الجهاز" in cli(*translate, input=BROKEN[0]).stdout
    [row] = map(json.loads, cli("corrections", "--memory", "Acme", "--json").stdout.splitlines())
    assert (row["source"], row["new"], row["uses"]) == ("computer", "جهازا", 1)
    assert "no learned correction 9.9" in cli("corrections", "--memory", "Acme", "--remove", "9.9", status=1).output
    cli("corrections", "--memory", "Acme", "--remove", row["id"])
    assert cli("corrections", "--memory", "Acme").stdout == ""
    assert "الجهاز" not in cli(*translate, input=BROKEN[0]).stdout


def test_an_empty_memory_loads_nothing(home):
    program = (
        "import sys; from workbench.cli.main import workbench;"
        "workbench(['translate', '-', '--from', 'en', '--to', 'ar'], standalone_mode=False);"
        "assert not {'workbench.learning.adaptation.adapter', 'workbench.checks.table'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], input=b"Good morning.", check=True, capture_output=True)
    assert not list(home.root.rglob("corrections*"))


@pytest.mark.parametrize(
    ("source", "draft", "new", "is_safe"),
    [
        ("The guest may open the door.", "يجوز للضيف فتح الباب.", "الضيف فتح الباب.", False),
        ("The guest may open the door.", "يجوز للضيف فتح الباب.", "يحق للنزيل فتح الباب.", True),
        ("Cars", "السيارات", "السيارة", False),
        ("Cars", "السيارات", "المركبات", True),
    ],
)
def test_a_phrase_of_the_memory_costs_no_modal_and_no_plural(client, source, draft, new, is_safe):
    client.confirm(*BOUGHT)
    assert client.workspace.adaptation.of("Acme", EN_AR)._is_safe(source, draft, new) == is_safe
