"""What the engine is shown, and may leave out, for the plurals of files that are not gettext's."""

from workbench.jobs.segmenting import segments_of
from workbench.jobs.source_file import SourceFile
from workbench.jobs.strings.wording import Wording
from workbench.text.tagged import TaggedText


def wording_of_two(name, text):
    segments = segments_of(SourceFile(name, text.encode()).read()[0], "en")
    return Wording(next(segment for segment in segments if segment.variant == "two"))


def android(text):
    return wording_of_two("a.xml", f'<resources><plurals><item quantity="other">{text}</item></plurals></resources>')


def test_a_dual_says_the_count_where_it_is_the_only_argument(workspace):
    files = TaggedText("300 ملف")  # 300 files
    assert android("%d files").draft([files], lambda: workspace.morphology) == "ملفان"  # two files
    assert "d" in android("%d files in %s").draft([files], lambda: workspace.morphology)


def test_the_engine_is_not_shown_qts_bracketed_ending():
    qt = '<TS><message numerus="yes"><source>%n file(s)</source></message></TS>'
    assert wording_of_two("a.ts", qt).sources == ["300 files"]
