from hypothesis import given
from hypothesis import strategies as st
from lxml import etree, html

from workbench.errors import Phrase
from workbench.evaluation.charts import Style, bar_chart, line_chart
from workbench.evaluation.marks import ErrorKind, Mark, Severity, marks_section, with_mark
from workbench.evaluation.page import page
from workbench.evaluation.report import Bars, Curves, Estimate, Report, Section

VALUES = st.floats(0, 1e7, allow_subnormal=False).map(lambda value: round(value, 4))


def points(svg, tag):
    return [
        [tuple(map(float, point.split(","))) for point in line.get("points").split()]
        for line in etree.fromstring(svg).iter(f"{{*}}{tag}")
    ]


def test_bars_are_as_long_as_their_values_and_grow_from_the_right_in_arabic():
    bars = [("a", 10, None), ("b", 30, None)]
    for mirrored in (False, True):
        short, long = (
            end[0] - start[0] for start, end in points(bar_chart("", bars, Style(mirrored=mirrored)), "polyline")
        )
        assert round(long / short, 2) == 3
        assert (long < 0) == mirrored


@given(st.text(), st.lists(VALUES, max_size=8))
def test_charts_are_well_formed_and_stay_in_their_frame(text, values):
    series = [(text, values), ("none", [None] * len(values))]
    for svg in (
        bar_chart(text, [(text, each, None) for each in values]),
        line_chart(text, [text] * len(values), series),
    ):
        height = float(etree.fromstring(svg).get("height"))
        assert all(0 <= x <= 640 and 0 <= y <= height for line in points(svg, "polyline") for x, y in line)


def test_a_page_keeps_users_text_as_text_and_needs_nothing_else():
    name = '<img src="x"></title><script>1</script>&amp;'
    title = Phrase("Effort: {name}", name=name)
    charts = [
        Bars(title, [(name, Estimate(1))] * 2),
        Bars(title, [(name, Estimate(1))]),
        Curves(title, [name], [(name, [1])]),
    ]
    tree = html.fromstring(page(Report(title, [title], [Section(title, [[name], [name]], charts, [name])])))
    assert not tree.xpath("//img | //script | //link | //*[@src or @href]")
    assert tree.findtext(".//h1") == f"Effort: {name}"
    assert tree.findtext(".//td/bdi") == name
    assert len(tree.xpath("//svg")) == 2


def test_a_mark_follows_its_words_until_they_are_corrected():
    mark = Mark(8, "cat", ErrorKind.SPELLING, Severity.MINOR)
    assert mark.found_in("cat and a cat").start == 10
    assert mark.found_in("a dog") is None


def test_errors_are_weighed_by_severity_and_marking_again_changes_it():
    minor, critical = (Mark(0, "cat", ErrorKind.SPELLING, severity) for severity in (Severity.MINOR, Severity.CRITICAL))
    marks = with_mark([minor, Mark(4, "sat", ErrorKind.AGREEMENT, Severity.MAJOR)], critical)
    rows = {str(name): cells for name, *cells in marks_section([("a", marks, 50), ("b", [], 0)]).rows}
    assert rows["Spelling"] == rows["Critical"] == ["1", "0"]
    assert "Minor" not in rows
    assert rows["Points in 100 words"] == ["30.0", "–"]
