"""What the job and its client add to an export, and jobs from before labels and boxes were read."""

import json
from contextlib import closing
from dataclasses import replace

from tests.documents.office.office_files import INTO_ARABIC, find, paragraph, run, translated, word_file, workbook_file
from tests.documents.office.test_finished_slides import deck, drawn, lefts
from tests.documents.office.test_numbering import CLAUSES, item, shown
from workbench.documents.finish import Finish, with_finish
from workbench.documents.office import xlsx
from workbench.jobs.rereading import READING, is_outdated

SLIDES = deck(drawn(20, 100, 200, 50, text="Step"))


def as_stored_earlier(job, *removed):
    job.save([replace(each, room=None) for each in job.segments if each not in removed], [each.key for each in removed])
    job.configure(**dict.fromkeys(READING))


def test_slides_are_mirrored_unless_the_job_says_otherwise(desk, cli, tmp_path):
    with desk("deck.pptx", SLIDES) as work:
        assert work.export() == SLIDES
        work.write("خطوة")  # step
        assert lefts(work.export()) == [500]
    for options, expected in ((["--no-mirror"], 20), ([], 20), (["--mirror"], 500)):
        cli("job", "export", "deck.pptx", "-o", tmp_path / "out.pptx", *options)
        assert lefts((tmp_path / "out.pptx").read_bytes()) == [expected]
    cli("translate", tmp_path / "deck.pptx", "--engine", "copy", "--no-mirror", "-o", tmp_path / "out.pptx")
    assert lefts((tmp_path / "out.pptx").read_bytes()) == [20]


def test_words_left_in_the_sources_script_are_listed_but_not_addresses(desk, cli, tmp_path):
    with desk("a.txt", "Call us.\nThe “Customer” uses Aura Pro at www.aura.com.\n") as work:
        work.write(
            "اتصل بنا.", "يستعمل “Customer” جهاز Aura Pro رقم MFF/LOG/26 في www.aura.com."
        )  # Call us. ... uses the device
    told = cli("job", "export", "a.txt", "-o", tmp_path / "out.txt").stderr
    assert told.strip().endswith("first segment: Customer (2), Aura Pro (2)")


def test_the_clients_font_and_size_go_to_arabic_and_headings_keep_their_proportion(desk, cli, tmp_path):
    heading, body = run("Terms", '<w:sz w:val="40"/>'), run("The text of the contract", '<w:sz w:val="20"/>')
    with desk("contract.docx", word_file(paragraph(heading), paragraph(body))) as work:
        work.write("الشروط", "نص العقد في Word")  # the terms; the text of the contract in
    cli("style", "--font", "Simplified Arabic", "--size", "14")
    cli("job", "export", "contract.docx", "-o", tmp_path / "out.docx")
    data = (tmp_path / "out.docx").read_bytes()
    assert find(data, "//w:r[w:rPr/w:rtl]//w:szCs/@w:val") == ["56", "28"]
    assert find(data, "//w:r//w:rFonts/@*") == ["Simplified Arabic"] * 2
    assert find(data, "//w:r[not(w:rPr/w:rtl)]//w:sz/@w:val") == ["20"]
    cleared = json.loads(cli("style", "--font", "any", "--size", "any", "--json").stdout)
    assert (cleared["font"], cleared["size"]) == ("", 0)


def test_only_cells_with_arabic_take_the_clients_font():
    cells = "".join(f'<c r="{name}1" t="s"><v>{at}</v></c>' for at, name in enumerate("AB"))
    data = workbook_file(f'<sheetData><row r="1">{cells}</row></sheetData>', ["Name", "PDF"], '<xf fontId="0"/>')
    package = xlsx.Package(data, ".xlsx")
    styles = package.part("xl/styles.xml")
    styles.data = styles.data.replace(
        b"<cellXfs>", b'<fonts><font><name val="A"/><scheme val="minor"/></font></fonts><cellXfs>'
    )
    styles.changed = True
    result = with_finish(translated(xlsx, package.saved(), "الاسم", "PDF"), ".xlsx", INTO_ARABIC, Finish(font="Dubai"))
    formats = find(result, "//s:xf/@fontId", "xl/styles.xml")
    assert [formats[int(cell.get("s", 0))] for cell in find(result, "//s:c", "xl/sheet.xml")] == ["1", "0"]
    assert find(result, "//s:font[2]//@val", "xl/styles.xml") == ["Dubai"]


def test_an_earlier_job_exports_whole_and_gains_its_labels_when_it_opens(desk, cli, workspace, tmp_path):
    with desk("contract.docx", word_file(item(0, "Fees"), numbering=CLAUSES)) as work:
        as_stored_earlier(work.job, work.job.segments[-1])
        work.write("الرسوم")  # fees
        assert find(work.export(), "//w:t/text()") == ["الرسوم"]
        path, changed = work.job.store.path, work.job.store.settings()["changed"]
    assert "keep their source: 1" in cli("job", "export", "contract.docx", "-o", tmp_path / "out.docx").stderr
    with closing(workspace.jobs.open(path)) as job:
        assert [(str(each.source), each.target.text) for each in job.segments] == [
            ("Fees", "الرسوم"),
            ("Article <1/>.", ""),
        ]
        assert not is_outdated(job)
        assert job.settings["changed"] == changed
    assert shown((tmp_path / "out.docx").read_bytes()) == ["Article 1."]
