"""A package's files, comments and locks, as the reviewer and the agency see them."""

import json
import re
from dataclasses import replace

from tests.jobs.test_agency_round_trip import STUDIO, package
from workbench.documents import xml
from workbench.documents.archive import Archive
from workbench.documents.document import State
from workbench.jobs.comments import with_comment
from workbench.jobs.returned import chosen, returned
from workbench.jobs.review import place_review, review_document, reviewed_rows
from workbench.jobs.source_file import SourceFile

PART = "word/document.xml"
COME_IN, WELCOME = "ادخل.", "تفضل."
COMMENTED = STUDIO.replace(
    "<file ",
    '<doc-info xmlns="http://sdl.com/FileTypes/SdlXliff/1.0"><cmt-defs><cmt-def id="c"><Comments>'
    '<Comment user="Huda">A sign on a door.</Comment></Comments></cmt-def></cmt-defs></doc-info><file ',
).replace('a">Come in.', 'a"><mrk mtype="x-sdl-comment" sdl:cid="c">Come in.</mrk>')
LOCKED_AND_EMPTY = STUDIO.replace("موقع", "").replace('conf="ApprovedSignOff" ', "")


def two_files():
    one = Archive(package())
    project = one.read("a.sdlproj").decode().replace('Code="ar-SA"', 'Code="ar-EG"')
    [entry] = re.findall("<ProjectFile>.*</ProjectFile>", project)
    project = project.replace(
        entry, entry + entry.replace("a.sdlxliff", "b.docx.sdlxliff").replace('Guid="', 'Guid="b')
    )
    members = {"a.sdlproj": project, "ar-SA/a.sdlxliff": COMMENTED, "ar-SA/b.docx.sdlxliff": LOCKED_AND_EMPTY}
    return one.rewritten({name: text.encode() for name, text in members.items()})


def reviewed(job, old, new):
    sent = Archive(review_document(job))
    back = sent.rewritten({PART: sent.read(PART).replace(old.encode(), new.encode(), 1)})
    return place_review(job, reviewed_rows(job, SourceFile("back.docx", back))).changed


def test_the_quote_and_the_qa_report_name_each_file(cli, tmp_path):
    (path := tmp_path / "a.sdlppx").write_bytes(two_files())
    assert [json.loads(line)["file"] for line in cli("quote", path, "--json").stdout.splitlines()][:2] == [
        "a",
        "b.docx",
    ]
    cli("job", "prepare", path, "--fill", "nothing")
    cli("job", "qa-report", "a.sdlppx", "-o", report := tmp_path / "qa.csv")
    assert "b.docx,5,Warning" in report.read_text("utf-8")


def test_the_reviewer_sees_the_files_the_authors_and_the_right_region(desk):
    with desk("a.sdlppx", two_files()) as first:
        first.job.save([with_comment(first.job.segments[1], "Which door?", is_for_client=True)])
        sent = Archive(review_document(first.job, "Sara"))
        assert not reviewed(first.job, "", "")
    rows = ["".join(row.itertext()).partition("#")[0] for row in xml.parse(sent.read(PART)).iter("{*}tr")]
    assert rows[1:] == ["Filea", "1", "2", "3", "Fileb.docx", "4", "5", "6"]
    said = "".join(xml.parse(sent.read("word/comments.xml")).itertext())
    assert said == "Huda: A sign on a door.Sara: Which door?"
    assert set(re.findall(rb'w:bidi="([\w-]+)', sent.read(PART))) == {b"ar-EG"}


def test_an_edit_of_a_locked_segment_says_what_it_is(desk):
    with desk("a.sdlppx", two_files()) as first:
        [segment] = reviewed(first.job, "موقع", "معتمد")  # signed; approved
    assert segment.comments == ("Proposed for this locked segment: معتمد",)


def test_to_take_the_reviewers_edit_confirms_it_unless_it_has_lost_a_tag(desk):
    with desk("a.sdlppx", two_files()) as first:
        first.write(None, COME_IN)
        [edited], [broken] = reviewed(first.job, COME_IN, WELCOME), reviewed(first.job, "\N{RIGHT-TO-LEFT MARK}1›", "")
    assert [chosen(each, ours=False).state for each in (edited, broken)] == [State.CONFIRMED, State.DRAFT]


def test_an_empty_locked_segment_is_no_work_left_and_keeps_its_comment(desk):
    with desk("a.sdlppx", package(**{"ar-SA/a.sdlxliff": LOCKED_AND_EMPTY})) as first:
        first.write(None, COME_IN)
        first.job.save([with_comment(first.job.segments[2], "Ask why")])
        sent = Archive(first.export())
    assert xml.parse(sent.read("a.sdlproj")).xpath("//@PercentComplete | //@Completed") == ["100", "true"]
    corrected = sent.read("ar-SA/a.sdlxliff").replace(COME_IN.encode(), WELCOME.encode())
    with desk("a.sdlppx", sent.rewritten({"ar-SA/a.sdlxliff": corrected})) as second:
        assert (second.targets[1], second.job.segments[2].comments) == (WELCOME, ("Ask why",))


def test_a_note_that_an_older_job_has_without_its_author_is_not_news(desk):
    with desk("a.sdlxliff", COMMENTED) as first:
        first.write(None, COME_IN)
        first.job.save([replace(first.job.segments[1], notes=("A sign on a door.",))])
        sent = first.export()
    with desk("a.sdlxliff", sent) as second:
        assert returned(second.job.segments[1]) is None


def test_the_clients_spelling_of_a_name_replaces_the_translators(desk, workspace):
    from workbench.memory.client_names import ClientNames

    file = (
        '<xliff version="1.2"><file original="a" source-language="ar" target-language="en"><body><trans-unit id="1">'
        "<source>حضر السيد سالم بن ناصر الكثيري.</source></trans-unit></body></file></xliff>"  # Mr … attended.
    )
    with desk("a.xlf", file) as first:
        first.write("Mr Salim bin Nasser Al Kathiri attended.")
        sent = first.export()
    with desk("a.xlf", sent.replace(b"Salim", b"Saalem")) as second:
        names = ClientNames(workspace.choices, lambda: workspace.termbases, None, second.job.languages)
        assert list(names.spellings.chosen.values()) == ["Saalem bin Nasser Al Kathiri"]


def test_a_reviewers_words_in_the_source_column_are_a_comment_and_cost_no_edit(desk):
    with desk("a.sdlppx", package()) as first:
        [asked] = reviewed(first.job, " house is here.", " house is here. (Which?)")
        assert returned(asked).remarks == ("The source in the review reads: The big house is here. (Which?)",)
        sent = Archive(review_document(first.job))
        both = sent.read(PART).decode().replace(" house is", " home is").replace("البيت", "المنزل")  # house, home
        rows = reviewed_rows(first.job, SourceFile("back.docx", sent.rewritten({PART: both.encode()})))
        assert ["المنزل" in each.target.text for each in place_review(first.job, rows).changed] == [True]


def test_the_clients_comment_on_a_whole_file_comes_back_with_its_first_segment(desk):
    with desk("a.sdlppx", two_files()) as first:
        first.write(None, COME_IN)
        sent = Archive(first.export())
    file = sent.read(name := "ar-SA/a.sdlxliff").replace(b"</header>", b'<sdl:cmt id="c"/></header>')
    with desk("a.sdlppx", sent.rewritten({name: file})) as back:
        remarks = [change.remarks for each in back.job.segments if (change := returned(each))]
        assert remarks == [("On the whole file: Huda: A sign on a door.",)]
