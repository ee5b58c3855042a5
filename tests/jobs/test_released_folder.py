"""A whole data folder, as release 0.1.0 saved it, opens and works. The fixture is never remade."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from workbench.jobs.adapting import unadapted
from workbench.jobs.checking import JobFindings, Rivalled
from workbench.morphology.pins import pins_in
from workbench.service.requests import checks

ACME, NOOR = ("--memory", "Acme"), ("--memory", "دار النور/Noor")  # House of Light


@pytest.fixture(autouse=True)
def released(home):
    shutil.copytree(Path(__file__).with_name("fixtures") / "release-0.1.0", home.root, dirs_exist_ok=True)


@pytest.fixture
def guide(workspace):
    with closing(workspace.jobs.open(workspace.jobs.named("guide.html").path)) as job:
        yield job


def lines(result):
    return result.stdout.splitlines()


def objects(result):
    return list(map(json.loads, lines(result)))


def test_jobs_and_memories_are_listed(cli):
    assert [line.split("\t")[1:] for line in lines(cli("job", "list"))] == [
        ["report.docx +8", "en-ar", "9", "83"],
        ["notice.txt", "ar-en", "5", "8"],
        ["guide.html", "en-ar", "15", "51"],
    ]
    assert [(row["name"], row["reference"], row["penalty"]) for row in objects(cli("memory", "list", "--json"))] == [
        ("Default", False, 0),
        ("Acme", False, 0),
        ("Archive", True, 3),
        (NOOR[1], False, 0),
    ]


def test_a_job_keeps_its_segments_and_settings(guide):
    assert [(str(each.source), str(each.target), each.state, each.origin) for each in guide.segments] == [
        ("Press <1>Start</1> to print.", "اضغط <1>ابدأ</1> لتبدأ الطباعة.", "confirmed", "starter"),
        ("Close the cover.", "أغلق الغطاء.", "reviewed", ""),
        ("Read the <1>contract</1> first.", "اقرأ <1>العقد</1> أولا.", "draft", ""),
        ("Acme LaserPro", "Acme LaserPro", "draft", ""),
        ("The flag is on the box.", "العلم على الصندوق.", "draft", ""),
        ("Go to the shop or to the office.", "اذهب الى المتجر أو الى المكتب.", "draft", ""),
        ("The computer is broken.", "الجهاز معطوب.", "machine", "starter"),
        ("The printer needs a new cartridge.", "تحتاج الطابعة إلى خرطوشة جديدة.", "match", "memory"),
        ("Switch off the printer at night.", "أطفئ الطابعة في الليل.", "confirmed", ""),
        ("Call us.", "", "new", ""),
        ("Open the tray", "افتح الدرج", "draft", ""),
        ("and add paper.", "وأضف الورق.", "draft", ""),
    ]
    assert [each.source.text for each in guide.segments if each.locked] == ["Acme LaserPro"]
    assert guide.segments[2].comments == ("Which contract?", "عقد الصيانة")  # the maintenance contract
    assert guide.segments[7].score == 100
    assert (guide.client, guide.engine_name) == ("Acme", "starter")
    assert (guide.settings["rules_off"], guide.settings["current"]) == (["end-punctuation"], [0, 3, 0])


def test_a_segment_keeps_its_history_and_its_machine_draft(guide):
    pressed = guide.segments[0]
    draft, edited = "اضغط <1>ابدأ</1> للطباعة.", str(pressed.target)  # Press Start for printing.
    history = [(str(version.target), version.state) for version in guide.store.history(pressed.key)]
    assert history == [(draft, "machine"), (edited, "draft"), (edited, "confirmed")]
    assert str(pressed.machine) == draft


def test_a_pinned_reading_still_comes_first(guide, workspace):
    text, annotations = guide.segments[4].target.text, guide.segments[4].annotations
    flag = workspace.morphology.analyse(text, pins=pins_in(text, annotations))[0]
    assert flag.is_pinned and "flag" in flag.best.gloss


def test_an_ignored_finding_stays_ignored_and_its_twin_does_not(guide, workspace):
    segment = guide.segments[5]
    findings, asked = JobFindings(), [Rivalled(segment, [])]
    findings.keep(asked, checks.findings(guide.setup, (), asked).answer(workspace))
    [finding] = findings.known(segment)
    assert (finding.rule, finding.start) == ("orthography", segment.target.text.rindex("الى"))  # to, with no hamza


def test_an_adapted_draft_keeps_the_models_own(guide):
    assert unadapted(guide.segments[6]).text == "الحاسوب معطوب."  # with "computer" for "device"


def test_a_job_is_exported_without_its_original(cli, tmp_path):
    cli("job", "export", "guide.html", "-o", tmp_path / "guide.html")
    page = (tmp_path / "guide.html").read_text("utf-8")
    assert "<p>اضغط <b>ابدأ</b> لتبدأ الطباعة. أغلق الغطاء.</p>" in page
    assert '<p>اقرأ <a href="terms.html">العقد</a> أولا.</p>' in page
    assert "<p>Call us.</p>\n<p>افتح الدرج وأضف الورق.</p>" in page


def test_each_format_still_takes_its_targets_in_their_places(cli, tmp_path):
    expected = {
        "report.ar.docx": (5, "السعر بالدولار"),  # Price in dollars
        "prices.ar.xlsx": (3, "القهوة السوداء"),  # Black coffee
        "slides.ar.pptx": (1, "نحن نفتح <1>محلين</1>."),  # We open two shops.
        "film.ar.srt": (1, "- من <1>هناك</1>؟ - صديق."),  # Who is there? A friend.
        "talk.ar.vtt": (0, "الملح <1>والفلفل</1> من فضلك."),  # Salt and pepper, please.
        "messages.ar.po": (3, "%d files\t%d ملفان"),
        "plain.ar.xlf": (0, "Press <1>Save</1><2/> now.\tاضغط على <1>حفظ</1><2/> الآن."),
        "studio.ar.sdlxliff": (1, "Come in.\tتفضل بالدخول"),
        "output.ar.csv": (1, "One, two\tواحد، اثنان"),
    }
    cli("job", "export", "report.docx +8", "-o", tmp_path / "out")
    for name, (row, text) in expected.items():
        assert lines(cli("extract", tmp_path / "out" / name))[row].strip() == text


def test_effort_and_marked_errors_are_reported(cli):
    [report] = objects(cli("effort", "guide.html", "--json"))
    spent = [(each["origin"], each["seconds"], each["keystrokes"]) for each in report["origins"]]
    assert (spent, report["days"][0]["day"]) == ([("engine", 20, 9), ("scratch", 10, 16)], "2025-03-10")
    assert report["errors"] == [{"start": 5, "words": "العقد", "kind": "terminology", "severity": "major"}]


@pytest.mark.parametrize(("language", "side", "addition"), [("en", 0, " again."), ("ar", 1, " مجددا.")])
def test_the_stored_index_finds_every_unit_of_the_reference_memory(cli, workspace, language, side, addition):
    texts = [(unit.source, unit.target)[side].text for unit in workspace.memories.open("Archive").units()]
    longer = "\n".join(text.removesuffix(".") + addition for text in texts)
    found = objects(cli("memory", "search", "-", "--json", "--from", language, *ACME, input=longer))
    assert len(texts) == 60
    assert [(line["matches"][0]["source"], line["matches"][0]["memory"]) for line in found] == [
        (text, "Archive") for text in texts
    ]


def test_a_memory_serves_its_own_client_alone(cli):
    def best(text, *options):
        [line] = objects(cli("memory", "search", "-", "--json", *options, input=text))
        return [(match["score"], match["target"]) for match in line["matches"][:1]]

    assert best("The printer needs a cartridge.", *ACME) == [(83, "تحتاج الطابعة إلى خرطوشة جديدة.")]
    assert best("The printer needs a cartridge.", *NOOR) == []
    assert best("The clinic opens on Sunday morning.", *NOOR) == [(100, "تفتح العيادة أبوابها صباح الأحد.")]
    assert best("The hospitals paid the wages.", *NOOR) == [(97, "دفعت المستشفيات الأجور.")]


@pytest.mark.parametrize("lemma", ["study", "دراسة"])
def test_concordance_finds_a_plural_by_its_lemma(cli, lemma):
    found = objects(cli("memory", "concordance", lemma, "--by", "lemma", "--json"))
    assert [hit["source"].endswith("published the studies.") for hit in found] == [True] * 6


def test_units_keep_their_history_and_all_that_was_imported_with_them(cli, tmp_path):
    found = objects(cli("memory", "concordance", "cover", "--json", *ACME))
    assert [(unit["target"], unit["author"], unit["date"][:10]) for unit in found] == [
        ("أغلق الغطاء.", "salma", "2025-03-10"),  # Close the cover.
        ("أقفل الغطاء.", "salma", "2025-03-10"),  # Shut the cover.
    ]
    cli("memory", "export", tmp_path / "out.tmx")
    tmx = (tmp_path / "out.tmx").read_text("utf-8")
    assert 'creationid="omar" creationdate="20240105T090000Z"><prop type="x-domain">Letters</prop><note>' in tmx
    assert '<tuv xml:lang="ar-EG"><seg>شكرا على <bpt i="1">&lt;i&gt;</bpt>رسالتك' in tmx  # Thank you for your letter


def test_terms_keep_their_status_note_and_termbase(cli):
    listed = lines(cli("terms", "list", *ACME))
    assert listed[:3] == [
        "contract\tعقد\tpreferred\tSigned by both parties\tLegal\tAcme",
        "email\tإيميل\tforbidden\t\tMain\tAcme",
        "email\tالبريد الإلكتروني\tpreferred\t\tMain\tAcme",
    ]
    assert len(listed) == 9 and listed[3:] == lines(cli("terms", "list", *NOOR))


def test_terms_are_found_inflected_and_with_clitics(cli):
    terms = {
        "Libraries signed the contracts": ["library", "contract"],
        "Data analyses for children's hospitals": ["data analysis", "children's hospital"],
        "The WHO's terms and conditions for color printing": ["WHO", "terms and conditions", "colour printing"],
        "ولمكتباتهم وبالعقود": ["مكتبة", "عقد"],  # and for their libraries and by the contracts
        "وبتحليل البيانات للطباعة الملونة": ["تحليل البيانات", "الطباعة الملونة"],  # data analysis, colour printing
        "لمستشفيات الأطفال": ["مستشفى أطفال"],  # for the children's hospitals
    }
    found = objects(cli("terms", "find", "-", "--json", *ACME, input="\n".join(terms)))
    assert [[term["source"] for term in line["terms"]] for line in found] == list(terms.values())


def test_backups_are_restored(cli):
    assert cli("memory", "restore", 1, *ACME).stdout == "Acme: 2 units\n"
    cli("terms", "restore", 1, *ACME)
    assert [term["source"] for term in objects(cli("terms", "list", "--json", *ACME)) if term["memory"]] == ["contract"]


def test_a_learned_correction_is_repeated_and_a_removed_one_stays_removed(cli):
    [row] = objects(cli("corrections", "--json", *ACME))
    assert (row["source"], row["old"], row["new"]) == ("computer", "حاسوبا", "جهازا")  # a computer, a device
    assert "جهاز" in cli("translate", "-", *ACME, input="The computer is broken.").stdout


def test_a_clients_choices_hold(cli, workspace):
    style = {"digits": "eastern", "months": "levantine", "tanwin": "on-alif", "quotes": "guillemets"}
    assert objects(cli("style", "--json", *ACME))[0].items() >= style.items()
    assert cli("learn", "train", *ACME).stdout.startswith("Learned en-ar with D2 REGEX.")
    assert (workspace.tuning.is_on("Acme"), workspace.tuning.is_on(NOOR[1])) == (True, False)


def test_word_lists_serve_their_client_or_all(cli):
    pairs = "Buy the printer.\tاشتر طابعة ليزربرو.\nBuy the printer.\tاشتر طابعة زوركسيا."  # two brands
    assert lines(cli("check", "-", *ACME, input=pairs)) == []
    assert [line.split("\t")[:2] for line in lines(cli("check", "-", *NOOR, input=pairs))] == [["1:11", "unknown-word"]]


def test_picks_spellings_and_dialect_words_serve_their_client_until_it_is_erased(cli, workspace):
    def choices(*client):
        def output(*command, text):
            return cli(*command, "-", *client, input=text).stdout

        analysed = json.loads(output("analyze", "--json", text="رأيت الشعر"))  # I saw the hair, or the poetry
        return (
            "poetry" in analysed["words"][1]["analyses"][0]["gloss"],
            output("arabizi", text="ana 3ayez 2alam") == "أنا عايز ألم\n",  # I want pain, and not a pen
            output("dialect", text="اشتريت كندرة") == "اشتريت حذاء\n",  # I bought a shoe
        )

    assert (choices(*NOOR), choices(*ACME), choices()) == ((True,) * 3, (False,) * 3, (False,) * 3)
    cli("memory", "erase", NOOR[1], "--yes")
    workspace.memories.create(NOOR[1])
    assert choices(*NOOR) == (False, False, False)
    assert "notice.txt" not in cli("job", "list").stdout


def test_a_confirmed_standard_version_is_used_again(cli):
    assert lines(cli("dialect", "-", *NOOR, input="مش عارف أروح فين")) == ["لا أدري إلى أين أذهب"]  # Where shall I go


def test_an_own_scheme_and_an_added_lexicon_are_used(cli):
    assert lines(cli("segment", "-", "--scheme", "PR", input="وسيكتبها")) == ["و+ سيكتب +ها"]  # and he will write it
    assert "darija\tlexicon\tmaghrebi (default)" in lines(cli("models", "list"))
    assert "cheese" in cli("analyze", "-", input="فرماجة").stdout


def test_a_rating_campaign_keeps_its_answers_and_takes_its_packs_back(cli, tmp_path):
    [report] = objects(cli("ratings", "report", "Spring trial", "--json"))
    assert [report[scale]["means"]["fluent"]["value"] for scale in ("fluency", "adequacy")] == [5, 4]
    assert [(mark["words"], mark["kind"]) for mark in report["errors"]["literal"]] == [
        ("Card bring", "complex_sentence")
    ]
    packs = lines(cli("ratings", "packs", "Spring trial", "-o", tmp_path / "packs"))
    assert cli("ratings", "collect", *packs).stdout.endswith("\tSpring trial\t8\t16\n")
