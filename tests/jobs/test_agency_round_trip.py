"""An agency's files: their matches, merging, the return package, a colleague's XLIFF, the QA report and the quote."""

import json
import re
from pathlib import Path

import pytest
from lxml import etree

from tests.documents.office.office_files import find, paragraph, run, word_file
from workbench.documents import xml
from workbench.documents.archive import Archive
from workbench.documents.document import Leverage, State
from workbench.documents.xliff import file as xliff
from workbench.errors import UserError
from workbench.jobs.colleague import colleagues_work, send_to_colleague
from workbench.jobs.coming_back import returned_as
from workbench.jobs.comments import with_comment
from workbench.jobs.returned import is_conflict, returned
from workbench.jobs.source_file import SourceFile
from workbench.jobs.strings.stated import string_format
from workbench.progress import finished
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

SAMPLES = Path(__file__).parent.parent / "documents/samples"
STUDIO = (SAMPLES / "studio.sdlxliff").read_text("utf-8")
BREAK = "<w:r><w:br/></w:r>"
BOTH = "البيت <1>الكبير</1> هنا فادخل."  # The big house is here, so come in.
PLURALS = '#, c-format\nmsgid "%d file"\nmsgid_plural "%d files"\nmsgstr[0] ""\nmsgstr[1] ""\n'
SECOND = (
    '<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en" trgLang="ar"><file id="f">'
    '<unit id="u"><segment id="a"><source>The <pc id="1">big</pc> house is here.</source></segment><ignorable><source> '
    '</source></ignorable><segment id="b"><source>Come in.</source></segment></unit></file></xliff>'
)
MEMORY = (
    '<tmx version="1.4"><header srclang="en"/><body><tu><tuv xml:lang="en"><seg>Come in.</seg></tuv>'
    '<tuv xml:lang="ar"><seg>تفضل.</seg></tuv></tu></body></tmx>'  # please enter
)
TERMS = (
    '<martif type="TBX"><text><body><termEntry><langSet xml:lang="en"><tig><term>house</term></tig></langSet>'
    '<langSet xml:lang="ar"><tig><term>منزل</term></tig></langSet></termEntry></body></text></martif>'  # house
)


def package(comment="", **more):
    levels = "".join(f'<{name} Words="0" Segments="0"/>' for name in ("Unspecified", "Translated", "ApprovedSignOff"))
    files = "".join(
        f'<LanguageFile Guid="{tag}" LanguageCode="{tag}"><FileVersions><FileVersion PhysicalPath="{tag}\\a.sdlxliff"/>'
        f"</FileVersions><ConfirmationStatistics>{levels}</ConfirmationStatistics></LanguageFile>"
        for tag in ("ar-SA", "de-DE")
    )
    project = (
        f'<PackageProject Comment="{comment}">'
        '<LanguageDirections><LanguageDirection TargetLanguageCode="de-DE"/></LanguageDirections>'
        "<SourceLanguageCode>en-US</SourceLanguageCode><ProjectFiles><ProjectFile><LanguageFiles>"
        f'{files}</LanguageFiles></ProjectFile></ProjectFiles><Tasks><ManualTask PercentComplete="0"><TaskFile '
        'LanguageFileGuid="ar-SA"/></ManualTask><AutomaticTask><Report/></AutomaticTask></Tasks></PackageProject>'
    )
    members = {"a.sdlproj": project, "ar-SA/a.sdlxliff": STUDIO, "de-DE/a.sdlxliff": STUDIO, "Reports/a.xml": ""}
    members |= {"Tm/ar-SA/Main.tmx": MEMORY, "Tm/de-DE/German.tmx": "", "Termbases/Main.tbx": TERMS, "Old.sdltb": "?"}
    return Archive().rewritten({name: text.encode() for name, text in (members | more).items()})


@pytest.mark.parametrize(
    ("name", "old", "new", "expected"),
    [
        ("studio.sdlxliff", 'percent="100"', 'percent="77"', Leverage(77, system="Main")),
        (
            "studio.sdlxliff",
            'percent="100"',
            'percent="100" text-match="SourceAndTarget"',
            Leverage(101, system="Main"),
        ),
        ("studio.sdlxliff", 'origin="tm"', 'origin="nmt"', Leverage(0, True, "Main")),
        ("memoq.mqxliff", "<trans-unit ", '<trans-unit mq:percent="102" ', Leverage(101)),
        ("phrase.mxliff", 'm:trans-origin="mt"', 'm:trans-origin="tm" m:score="0.9"', Leverage(90)),
        ("plain.xlf", "</note>", '</note><alt-trans match-quality="88%"><target/></alt-trans>', Leverage(88)),
    ],
)
def test_each_tools_matches_are_read(name, old, new, expected):
    data = (SAMPLES / name).read_text("utf-8").replace(old, new, 1).encode()
    assert xliff.read(data, LanguagePair()).passages[0].leverage == expected


def test_the_quote_counts_by_the_files_matches_and_prices_by_the_clients_rates(cli, tmp_path):
    content = STUDIO.replace('percent="100"', 'percent="86"').replace('id="2 a"', 'id="2 a" origin="mt"')
    (path := tmp_path / "a.sdlxliff").write_text(content, "utf-8")
    cli("quote", path, "--rate", "0.0375", "--currency", "KWD", "--band", "85=60", "--save-rates")
    quoted = json.loads(cli("quote", path, "--json", "-o", tmp_path / "quote.csv").stdout.splitlines()[0])
    priced = {band: (each["words"], each["price"]) for band, each in quoted["bands"].items() if each["words"]}
    assert priced == {"Locked": (1, 0), "85–94%": (5, 0.113), "Machine translation": (2, 0.053)}
    assert (quoted["price"], quoted["currency"]) == (0.166, "KWD")
    assert ",60,0.113" in (tmp_path / "quote.csv").read_text("utf-8-sig")
    assert "--band takes" in cli("quote", path, "--band", "90=5", status=1).stderr


def test_a_packages_memories_and_terms_are_offered_and_go_to_its_client_alone(cli, tmp_path):
    (path := tmp_path / "a.sdlppx").write_bytes(package())
    options = "job", "prepare", path, "--fill", "memory"
    assert "Main.tmx, Main.tbx, Old.sdltb." in cli(*options).stderr
    assert "client first" in cli(*options, "--with-memories", status=1).stderr
    told = cli(*options, "--memory", "Agency", "--with-memories").stderr
    assert ("1 units and 1 terms" in told, "MultiTerm" in told) == (True, True)
    cli("job", "export", "a.sdlppx", "-o", out := tmp_path / "a.sdlrpx")
    assert "تفضل." in Archive(out.read_bytes()).read("ar-SA/a.sdlxliff").decode()
    assert json.loads(cli("memory", "stats", "--json").stdout)["units"] == 0


@pytest.mark.parametrize("is_imported_too", [False, True])
def test_a_packages_memories_and_terms_move_with_its_job(cli, tmp_path, home, is_imported_too):
    (path := tmp_path / "a.sdlppx").write_bytes(package())
    cli("job", "prepare", path, "--fill", "memory", "--memory", "Mistaken", "--with-memories")
    for command, name, content in (("memory", "a.tmx", MEMORY), ("terms", "a.tbx", TERMS)) * is_imported_too:
        (tmp_path / name).write_text(content, "utf-8")
        cli(command, "import", tmp_path / name, "--memory", "Mistaken")
    cli("job", "client", "a.sdlppx", "Agency")
    for client, count in (("Mistaken", int(is_imported_too)), ("Agency", 1)):
        assert json.loads(cli("memory", "stats", "--json", "--memory", client).stdout)["units"] == count
        assert len(cli("terms", "list", "--memory", client).stdout.splitlines()) == count
    held = b"".join(each.read_bytes() for each in home.root.glob("memories/client-Mistaken/**/*.sqlite*"))
    assert ("تفضل".encode() in held) == is_imported_too
    assert not any(b"Mistaken" in each.read_bytes() for each in home.root.glob("jobs/*.sqlite*"))


def test_the_return_package_counts_what_is_done_and_holds_nothing_else(desk):
    with desk("a.sdlppx", package()) as first:
        half = xml.parse(Archive(first.export()).read("a.sdlproj"))
        first.write(None, "ادخل.")  # Come in.
        returned = Archive(first.export())
    project = xml.parse(returned.read("a.sdlproj"))
    assert returned.names == ["a.sdlproj", "ar-SA/a.sdlxliff"]
    assert not re.search(b"de-DE|Report", returned.read("a.sdlproj"))
    assert [each.xpath("//ConfirmationStatistics/*/@Words") for each in (half, project)] == [
        ["2", "5", "1"],
        ["0", "7", "1"],
    ]
    assert [each.xpath("//@PercentComplete | //@Completed") for each in (half, project)] == [
        ["75", "false"],
        ["100", "true"],
    ]


@pytest.mark.parametrize(("name", "content"), [("a.sdlxliff", STUDIO), ("a.xlf", SECOND)])
def test_two_segments_of_a_unit_are_merged_in_the_file_and_come_back_as_one(desk, name, content):
    with desk(name, content) as first:
        apart = list(first.job.segments)
        first.editing.merge_with_next(apart[0])
        finished(first.editing.undo())
        assert first.job.segments == apart
        first.editing.merge_with_next(apart[0])
        first.write(BOTH)
        sent = first.export()
    passage = xliff.read(sent, LanguagePair()).passages[0]
    assert (str(passage.source), str(passage.target)) == ("The <1>big</1> house is here. Come in.", BOTH)
    assert (b"MergedSegment" in sent, b"2 a" in sent) == (name == "a.sdlxliff", False)
    with desk(name, sent.decode().replace("فادخل", "فتفضل")) as back:
        assert (back.targets[0], is_conflict(back.job.segments[0])) == (BOTH.replace("فادخل", "فتفضل"), False)
        back.write(BOTH)
        assert len(xliff.read(back.export(), LanguagePair()).passages) == len(apart) - 1


def test_segments_are_not_merged_across_units_or_where_the_file_forbids_it(desk):
    for name, content, at in (("a.sdlxliff", STUDIO, 1), ("b.xlf", SECOND.replace('"f"', '"f" canResegment="no"'), 0)):
        with desk(name, content) as first, pytest.raises(UserError, match="one paragraph"):
            first.editing.merge_with_next(first.job.segments[at])


def test_merging_in_a_phrase_file_says_where_it_can_be_done(desk):
    units = "".join(f'<trans-unit id="{n}" m:para-id="0"><source>Part {n}</source></trans-unit>' for n in (1, 2))
    content = f'<xliff xmlns:m="http://www.memsource.com/mxlf/2.0"><file><body>{units}</body></file></xliff>'
    with desk("a.mxliff", content) as first, pytest.raises(UserError, match="Join them there"):
        first.editing.merge_with_next(first.job.segments[0])


def test_lines_of_a_word_paragraph_are_merged_with_their_codes_and_survive_a_revision(desk):
    bold, italic = run("rent", "<w:b/>"), run("month", "<w:i/>")
    lines = paragraph("Pay the ", bold, " on the", BREAK, "first of the ", italic, " only. Then ", bold, " ends.")
    with desk("a.docx", word_file(lines)) as first:
        first.editing.merge_with_next(first.job.segments[0])
        sources = [str(each.source) for each in first.job.segments]
        assert sources == ["Pay the <1>rent</1> on the first of the <2>month</2> only.", "Then <3>rent</3> ends."]
        first.write("في أول <2>الشهر</2> ادفع <1>الأجرة</1>.", "ثم تنتهي <3>الأجرة</3>.")  # the same in Arabic
    with desk("a.docx", word_file(paragraph("Lease"), lines)) as revised:
        data = revised.export()
    assert find(data, "//w:r[w:rPr/w:i]/w:t/text() | //w:br") == ["الشهر"]
    assert find(data, "//w:r[w:rPr/w:b]/w:t/text()") == ["الأجرة", "الأجرة"]


@pytest.mark.parametrize("gap", ['<w:r><w:br w:type="page"/></w:r>', "<w:r><w:tab/></w:r>", BREAK * 2])
def test_only_a_single_line_break_is_merged_over(desk, gap):
    with desk("a.docx", word_file(paragraph("One", gap, "two"))) as first, pytest.raises(UserError):
        first.editing.merge_with_next(first.job.segments[0])


def test_any_job_goes_to_a_colleague_and_comes_back(desk, tmp_path):
    body = paragraph("Pay the ", run("rent. Keep", "<w:b/>"), " the receipt. Call us. Thank you.")
    with desk("a.docx", word_file(body)) as first:
        job = first.job
        first.write("ادفع <1>الأجرة.", "احفظ</1> الإيصال.", "اتصل بنا.")  # the first three sentences
        job.save([with_comment(job.segments[0], "Private doubt")])
        send_to_colleague(job, path := tmp_path / "out.xlf", "Huda")
        first.write(None, None, "كلمنا.")  # talk to us
        sent = path.read_text("utf-8")
        assert "Private" not in sent
        work = sent.replace("ادفع", "سدد").replace("اتصل", "اتصلوا")  # settle; call, in the plural
        work = work.replace("you.</source>", 'you.</source><target state="translated">شكرا.</target><note>Or?</note>')
        review = colleagues_work(job, SourceFile("back.xlf", work.encode()))
        first.editing.change(review.changed)
        assert first.targets == ["سدد <1>الأجرة.", "احفظ</1> الإيصال.", "اتصلوا بنا.", "شكرا."]
        assert (review.overruled, job.segments[3].comments, job.segments[3].state) == ([3], ("Or?",), State.CONFIRMED)
        assert "سدد" in Archive(first.export()).read("word/document.xml").decode()
        send_to_colleague(job, path, "Huda")
        assert not colleagues_work(job, SourceFile.at(path)).changed


@pytest.mark.parametrize("is_stripped", [False, True])
def test_plural_forms_go_to_a_colleague_and_come_back(desk, tmp_path, is_stripped):
    with desk("a.po", PLURALS) as first:
        # No files, one file, two files, and the forms for 3, 11 and 100.
        first.write("لا ملفات", "ملف واحد", "ملفان", "%d ملفات", "%d ملفًا", "%d ملف")
        send_to_colleague(first.job, path := tmp_path / "out.xlf", "Huda")
        sent = xliff.read(path.read_bytes(), LanguagePair()).passages
        assert [each.variant for each in sent] == ["zero", "one", "two", "few", "many", "other"]
        assert [each.string_format for each in sent] == [string_format(each) for each in first.job.segments]
        work = path.read_text("utf-8").replace("ملفان", "ملفان اثنان")
        work = re.sub("<context-group.*?</context-group>", "", work) if is_stripped else work
        review = colleagues_work(first.job, SourceFile("back.xlf", work.encode()))
        assert [(each.variant, each.target.text) for each in review.changed] == [("two", "ملفان اثنان")]
        assert not review.unplaced


def test_what_is_written_is_valid_by_the_oasis_schemas(desk, shared, tmp_path):
    class Local(etree.Resolver):
        def resolve(self, url, _, context):
            return self.resolve_filename(str(schemas / "xml/xml.xsd"), context) if url.startswith("http") else None

    schemas, parser = shared / "data/schemas", etree.XMLParser()
    parser.resolvers.add(Local())
    names = "xliff/xliff-core-1.2-strict.xsd", "xliff2.0/xliff_core_2.0.xsd"
    first_version, second_version = (etree.XMLSchema(etree.parse(schemas / name, parser)) for name in names)
    with desk("a.docx", (SAMPLES / "report.docx").read_bytes()) as first:
        first.job.save([each.rewritten(each.source) for each in first.job.segments[::2]])
        send_to_colleague(first.job, tmp_path / "out.xlf", "")
    first_version.assertValid(etree.parse(tmp_path / "out.xlf"))
    with desk("a.po", PLURALS) as strings:
        send_to_colleague(strings.job, tmp_path / "out.xlf", "")
    first_version.assertValid(etree.parse(tmp_path / "out.xlf"))
    with desk("b.xlf", SECOND) as second:
        second.editing.merge_with_next(second.job.segments[0])
        second.write(BOTH)
        second.job.save([with_comment(second.job.segments[0], "Why?", is_for_client=True)])
        second_version.assertValid(etree.fromstring(second.export(author="Huda")))


def test_the_qa_report_lists_the_findings_as_text_and_no_comment(desk, cli, tmp_path):
    with desk("a.txt", "Pay 250 dollars to <b>us.\nThank you.\n") as first:
        first.write("ادفع لنا 350 دولارا.")  # Pay us 350 dollars.
        first.job.save([with_comment(first.job.segments[0], "Private doubt")])
    for name in ("qa.html", "qa.xlsx"):
        cli("job", "qa-report", "a.txt", "-o", tmp_path / name)
    page, sheet = (tmp_path / "qa.html").read_text("utf-8"), Archive((tmp_path / "qa.xlsx").read_bytes())
    assert [text in page for text in ("<mark>350", "&lt;b&gt;us", "Not translated", "Private")] == [True] * 3 + [False]
    assert "Error" in sheet.read("xl/worksheets/sheet1.xml").decode()
    assert ".html" in cli("job", "qa-report", "a.txt", "-o", tmp_path / "qa.pdf", status=1).stderr


def test_a_packages_multiterm_xml_and_glossary_tables_are_imported_too(cli, tmp_path):
    sides = (("EN-US", "door"), ("AR-SA", "باب"))  # door
    groups = "".join(
        f'<languageGrp><language lang="{tag}"/><termGrp><term>{term}</term></termGrp></languageGrp>'
        for tag, term in sides
    )
    more = {"Reference/Client.xml": f"<mtf><conceptGrp>{groups}</conceptGrp></mtf>", "Reference/Prices.csv": "1,2"}
    more |= {"Glossary.csv": "English,Arabic\nroof,سقف\n", "en-US/Glossary.csv": "", "en-US/Glossary.csv.sdlxliff": ""}
    (path := tmp_path / "a.sdlppx").write_bytes(package("Due Friday", **more))
    options = "job", "prepare", path, "--fill", "memory"
    assert "Old.sdltb, Client.xml, Glossary.csv." in cli(*options).stderr
    assert "3 terms" in cli(*options, "--memory", "Agency", "--with-memories").stderr
    cli("job", "export", "a.sdlppx", "-o", out := tmp_path / "a.sdlrpx")
    assert b"Due Friday" not in Archive(out.read_bytes()).read("a.sdlproj")


def test_our_comment_on_a_unit_is_not_taken_for_theirs_on_its_other_segments(desk):
    with desk("a.xlf", SECOND) as first:
        first.write("البيت <1>الكبير</1> هنا.", "ادخل.")  # The big house is here. Enter.
        first.editing.change([with_comment(first.job.segments[0], "Which?", is_for_client=True)])
        sent = first.export(author="Huda")
    with desk("a.xlf", sent) as back:
        assert [(len(each.notes), returned(each)) for each in back.job.segments] == [(1, None)] * 2


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({'target-language="ar-SA"': 'target-language="de-DE"'}, "is for en-de"),
        ({"house is here": "invoice was paid late", "Come in": "Send us another"}, "no bilingual file of this job"),
    ],
)
def test_a_file_that_only_has_the_name_of_one_in_the_package_is_refused(desk, workspace, changes, cause):
    other = STUDIO
    for old, new in changes.items():
        other = other.replace(old, new)
    with desk("a.sdlppx", package()) as first, pytest.raises(UserError, match=cause):
        returned_as(first.job, workspace.drafter, SourceFile("a.sdlxliff", other.encode()))


def test_one_file_of_a_package_comes_back_alone_and_the_other_stays_as_it_was(desk, cli, tmp_path):
    project = Archive(package()).read("a.sdlproj").decode()
    entry = project[project.index("<ProjectFile>") : project.index("</ProjectFiles>")]
    more = {"a.sdlproj": project.replace(entry, entry + entry.replace("a.sdlxliff", "b.sdlxliff"))}
    more["ar-SA/b.sdlxliff"] = STUDIO.replace('original="', 'original="b')
    with desk("a.sdlppx", package(**more)) as first:
        ours = [at for at, each in enumerate(first.job.segments) if each.source.text == "Come in."]
        first.job.save([first.job.segments[at].rewritten(TaggedText("ادخل.")) for at in ours])  # enter
        sent = Archive(first.export())
    (path := tmp_path / "final.sdlxliff").write_text(
        sent.read("ar-SA/b.sdlxliff").decode().replace("ادخل.", "تفضل."), "utf-8"
    )
    cli("job", "take-review", "a.sdlppx", path)
    cli("job", "export", "a.sdlppx", "-o", out := tmp_path / "again.sdlrpx")
    again = Archive(out.read_bytes())
    assert ["تفضل." in again.read(f"ar-SA/{name}.sdlxliff").decode() for name in "ab"] == [False, True]
    assert "ادخل." in again.read("ar-SA/a.sdlxliff").decode()
    changes = cli("job", "changes", "a.sdlppx", "--json").stdout.splitlines()
    assert [json.loads(line)["segment"] for line in changes] == [ours[1] + 1]
