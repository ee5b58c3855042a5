import random

import pytest

from tests.documents.office.office_files import INTO_ARABIC, INTO_ENGLISH, element, find, translated, with_parts
from tests.documents.office.test_pptx import SLIDE, presentation, run
from workbench.documents.finish import Finish, with_finish
from workbench.documents.office import pptx
from workbench.documents.office.shapes import POINT
from workbench.text.languages import LanguagePair

LONG = "هذا نص طويل لا يتسع له المربع " * 2  # this is a long text that the box cannot hold


def place(x, y, width, height, more="", inner=""):
    x, y, width, height = (length * POINT for length in (x, y, width, height))
    return f'<a:xfrm {more}><a:off x="{x}" y="{y}"/><a:ext cx="{width}" cy="{height}"/>{inner}</a:xfrm>'


def drawn(*bounds, outline="rect", text="", name="", frame="", tag="sp", more="", own=""):
    geometry = f'<a:prstGeom prst="{outline}"/>' if outline else "<a:custGeom/>"
    lines = "".join(f"<a:p>{run(line)}</a:p>" for line in text.split("\n"))
    body = f"<p:txBody><a:bodyPr>{frame}</a:bodyPr>{lines}</p:txBody>" * bool(text)
    identity = f'<p:nvSpPr><p:cNvPr id="{bounds[0]}" name="{name}"/>{own}</p:nvSpPr>'
    return f"<p:{tag}>{identity}<p:spPr>{place(*bounds, more)}{geometry}</p:spPr>{body}</p:{tag}>"


def group(bounds, *shapes):
    inner = f'<a:chOff x="0" y="0"/><a:chExt cx="{bounds[2] * POINT}" cy="{bounds[3] * POINT}"/>'
    return f"<p:grpSp><p:grpSpPr>{place(*bounds, inner=inner)}</p:grpSpPr>{''.join(shapes)}</p:grpSp>"


def deck(*shapes, after=""):
    return presentation(f"<p:cSld><p:spTree>{''.join(shapes)}</p:spTree></p:cSld>{after}")


def mirrored(data, languages=INTO_ARABIC):
    return with_finish(data, ".pptx", languages, Finish())


def lefts(data):
    return [int(x) // POINT for x in find(data, "//a:off/@x", SLIDE)]


def flipped(data):
    return [each.get("flipH") == "1" for each in find(data, "//a:xfrm", SLIDE)]


def test_steps_change_sides_and_point_the_other_way():
    steps = [drawn(x, 100, 200, 50, outline="chevron", text="Step") for x in (20, 220)]
    result = mirrored(deck(*steps, drawn(20, 300, 100, 50, text="Tilted", more='rot="600000"')))
    assert (lefts(result), flipped(result)) == ([500, 300, 600], [True, True, False])
    assert find(result, "//@rot", SLIDE) == ["21000000"]


def test_the_shapes_of_a_group_change_sides_within_it():
    inner = drawn(0, 0, 100, 50, text="One"), drawn(150, 0, 50, 50, outline="rightArrow")
    result = mirrored(deck(group((20, 100, 300, 50), *inner)))
    assert (lefts(result), flipped(result)) == ([400, 200, 100], [False, False, True])


def test_pictures_and_logos_change_sides_and_are_not_turned_over():
    letters = [drawn(x, 10, 20, 20, outline="") for x in (10, 32)]
    icon = group((100, 300, 60, 40), drawn(0, 0, 20, 40, outline="rtTriangle"), drawn(30, 0, 30, 40, outline=""))
    named = drawn(10, 400, 400, 100, outline="", name="Company logo")
    result = mirrored(deck(drawn(300, 100, 100, 100, tag="pic"), *letters, icon, named))
    assert lefts(result) == [320, 668, 690, 560, 0, 30, 310]
    assert not any(flipped(result))


def test_what_marks_a_place_on_a_screenshot_stays_on_it():
    ring, arrow = drawn(110, 110, 20, 20, outline="ellipse"), drawn(280, 150, 60, 1, outline="line", tag="cxnSp")
    result = mirrored(deck(drawn(100, 100, 200, 200, tag="pic"), ring, arrow, drawn(340, 140, 80, 30, text="Here")))
    assert lefts(result) == [300, 310, 480, 540]
    assert not any(flipped(result))


def test_a_connector_stays_joined_to_the_sides_that_it_touches():
    ends = '<p:cNvCxnSpPr><a:stCxn id="20" idx="3"/><a:endCxn id="300" idx="2"/></p:cNvCxnSpPr>'
    line = drawn(120, 125, 180, 0, outline="straightConnector1", tag="cxnSp", own=ends)
    result = mirrored(deck(drawn(20, 100, 100, 50), drawn(300, 100, 100, 50, outline="ellipse"), line))
    assert flipped(result) == [False, False, True]
    assert find(result, "//@idx", SLIDE) == ["1", "6"]


def test_layouts_masters_charts_and_animations_follow():
    tree = f"<p:cSld><p:spTree>{drawn(20, 20, 100, 50)}</p:spTree></p:cSld>"
    motion = '<p:timing><p:animMotion path="M 0 0 L 0.25 -0.1 E"/><p:strVal val="0-#ppt_w/2"/></p:timing>'
    data = presentation(
        motion, tree, tree + '<p:txStyles><p:bodyStyle><a:lvl1pPr algn="l"/></p:bodyStyle></p:txStyles>'
    )
    axes = '<c:plotArea><c:catAx><c:axId/><c:scaling/><c:axPos val="b"/></c:catAx></c:plotArea><c:legendPos val="r"/>'
    parts = {
        name: pptx.Package(data, ".pptx").part(f"ppt/{name}.xml").data.decode()
        for name in ("slide", "slideLayout", "slideMaster")
    }
    data = with_parts(data, "ppt/main.xml", slide=parts["slide"], slideMaster=parts["slideMaster"])
    data = with_parts(data, "ppt/slideMaster.xml", slideLayout=parts["slideLayout"])
    result = mirrored(with_parts(data, SLIDE, chart=element("c:chartSpace", axes)))
    assert find(result, "//a:off/@x", "ppt/slideLayout.xml") == [str(600 * POINT)]
    assert find(result, "//a:lvl1pPr/@*", "ppt/slideMaster.xml") == ["r", "1"]
    assert find(result, "//@val", "ppt/chart.xml") == ["maxMin", "b", "l"]
    assert find(result, "//@path | //@val", SLIDE) == ["M -0 0 L -0.25 -0.1 E", "1+#ppt_w/2"]


@pytest.mark.parametrize("seed", range(10))
def test_mirroring_there_and_back_moves_nothing(seed):
    chance = random.Random(seed)

    def any_shape():
        bounds = [chance.randrange(300) for _ in range(4)]
        return drawn(*bounds, outline=chance.choice(["rect", "chevron", "ellipse"]), text=chance.choice(["", "Text"]))

    data = deck(any_shape(), group((10, 10, 600, 300), any_shape(), any_shape()), any_shape())
    back = mirrored(mirrored(data), INTO_ENGLISH)
    assert (lefts(back), flipped(back)) == (lefts(data), flipped(data))


def test_nothing_moves_with_the_switch_off_or_between_languages_of_one_direction():
    data = deck(drawn(20, 100, 200, 50))
    assert with_finish(data, ".pptx", INTO_ARABIC, Finish(mirrors=False)) == data
    assert mirrored(data, LanguagePair("en", "fr")) == data


def test_text_that_may_shrink_does_and_a_box_that_may_grow_does():
    boxes = [
        drawn(20, y, 200, 45, text="Short", frame=f"<a:{fit}/>") for y, fit in ((20, "normAutofit"), (200, "spAutoFit"))
    ]
    result = translated(pptx, deck(*boxes), LONG, LONG)
    assert 70_000 <= int(find(result, "//@fontScale", SLIDE)[0]) < 100_000
    assert [int(height) > 45 * POINT for height in find(result, "//a:ext/@cy", SLIDE)] == [False, True]
    assert not find(translated(pptx, deck(*boxes), "نص", "نص"), "//@fontScale", SLIDE)


def test_lettered_lists_change_alphabet_and_arabic_takes_the_clients_font():
    shape = drawn(20, 20, 200, 45, text="Open").replace(
        "<a:p>", '<a:p><a:pPr><a:buAutoNum type="alphaLcPeriod"/></a:pPr>'
    )
    result = with_finish(translated(pptx, deck(shape), "افتح Word"), ".pptx", INTO_ARABIC, Finish(font="Dubai"))
    assert find(result, "//a:buAutoNum/@type", SLIDE) == ["arabic2Minus"]
    assert [each.xpath("string(.//@typeface)") for each in find(result, "//a:r", SLIDE)] == ["Dubai", ""]


@pytest.mark.parametrize("legend", ["<c:overlay/>", "<c:legendPos/>"])
def test_a_legend_that_is_on_the_right_by_default_changes_sides(legend):
    chart = element("c:chartSpace", f"<c:legend>{legend}</c:legend>")
    result = mirrored(with_parts(deck(drawn(20, 20, 100, 50)), SLIDE, chart=chart))
    assert find(result, "//c:legend/*[1][self::c:legendPos]/@val", "ppt/chart.xml") == ["l"]


def test_a_longer_title_shrinks_into_its_box_though_the_source_stood_out_of_it():
    title = deck(drawn(20, 20, 200, 28, text="Trips more than doubled in the half", frame="<a:normAutofit/>"))
    longer = "زادت الرحلات بأكثر من الضعف في النصف الثاني من العام"  # The same, "of the year"
    assert find(translated(pptx, title, longer), "//@fontScale", SLIDE)
