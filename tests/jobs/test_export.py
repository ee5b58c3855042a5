from contextlib import closing
from pathlib import Path

from workbench.documents.archive import Archive
from workbench.jobs.assignment import Assignment
from workbench.jobs.export import readiness, write_preview
from workbench.jobs.opening import open_job
from workbench.jobs.segment import Key, Segment
from workbench.jobs.source_file import SourceFile
from workbench.progress import finished
from workbench.text.tagged import TaggedText

SAMPLES = Path(__file__).parent.parent / "documents/samples"


def test_subtitles_that_cannot_be_read_in_time_are_named_before_export():
    cues = [("Yes.", 1), ("word " * 6, 1), ("word " * 20, 9), ("a\nb\nc", 9), ("word " * 20, None)]
    segments = [
        Segment(Key(0, at, 0), TaggedText("Cue"), TaggedText(target), seconds=seconds)
        for at, (target, seconds) in enumerate(cues)
    ]
    assert [(segment.key.passage, str(why)) for segment, why in finished(readiness(segments)).illegible] == [
        (1, "Characters a second: 29. The limit is 20."),
        (2, "Characters in a line: 49. The limit is 42."),
        (3, "Lines in this subtitle: 3. The limit is 2."),
    ]


def test_a_bilingual_file_is_previewed_as_a_word_table_and_a_document_as_itself(workspace, tmp_path):
    (folder := tmp_path / "previews").mkdir()
    for name in ("studio.sdlxliff", "page.html"):
        request = Assignment([SourceFile.at(SAMPLES / name)])
        with closing(open_job(workspace.jobs, workspace.drafter, request)[0]) as job:
            write_preview(job, 0, folder)
    table, page = sorted(folder.iterdir())
    assert (table.name, page.name) == ("1-studio.ar.docx", "2-page.ar.html")
    assert b"Target (ar)" in Archive(table.read_bytes()).read("word/document.xml")
