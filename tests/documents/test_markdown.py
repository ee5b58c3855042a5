import cmarkgfm
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html

from benchmarks.round_trip import RoundTrip
from workbench.errors import UserError
from workbench.text.script import LRM, RLM, without_marks


def rendered(file):
    unsafe = cmarkgfm.Options.CMARK_OPT_UNSAFE
    return cmarkgfm.markdown_to_html_with_extensions(file.text, unsafe, ["table", "strikethrough"]).strip()


def test_only_prose_is_read(opened):
    assert opened("manual.md").sources == [
        "A short manual",
        "First steps",
        "Run `make all` and read the <1>whole <2>guide</2></1> on <3>our site</3>. It goes on in this line. "
        "See <4>below</4> and the <5>licence</5>.",
        "A quoted item\nwith a second line",
        "A red door",
        "Prices",
        "Plan",
        "Price",
        "Basic | small",
        "Free",
        "Some <1>HTML</1> here",
        "A claim.",
        "Its source, in words.",
    ]


@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_any_line_end_reads_the_same(opened, newline):
    assert opened("a.md", opened("manual.md").text.replace("\n", newline)).sources == opened("manual.md").sources


def test_front_matter_keeps_its_keys_and_stays_yaml(opened):
    head = opened("manual.md").translated({0: "دليل: قصير"}).text.split("---")[1]  # a manual: short
    assert yaml.safe_load(head) == {"title": "دليل: قصير", "slug": "short-manual", "lang": "ar"}
    toml = opened("a.md", '+++\ntitle = "Home"\nslug = "home"\n+++\n')
    assert toml.translated({0: '"بيت"'}).text == '+++\ntitle = "\\"بيت\\""\nslug = "home"\n+++\n'  # home


@pytest.mark.parametrize(
    ("source", "target", "page"),
    [
        ("In _the house_ now", "ب<1>البيت</1> الآن", "<p>ب<em>البيت</em> الآن</p>"),  # in the house now
        ("**Note:** go", "<1>ملاحظة:</1>اذهب", "<p><strong>ملاحظة:</strong>اذهب</p>"),  # note: go
        ("A **b** c", "أ<1> ب </1>ج", "<p>أ <strong>ب</strong> ج</p>"),
        ("First", "1. أولا", "<p>1. أولا</p>"),  # first
        ("Stars", "*أ* و`a*b*`", "<p>*أ* و<code>a*b*</code>\N{LEFT-TO-RIGHT MARK}</p>"),
        ("See [it][]\n\n[it]: /a", "انظر!<1>هذا</1>", '<p>انظر!<a href="/a">هذا</a></p>'),  # see! this
        ("[Home]\n\n[home]: /a", "بيت", '<p><a href="/a">بيت</a></p>'),  # home
        ("# Sharp", "دو #", "<h1>دو #</h1>"),
        ("Git is good", "Git جيد", f"<p>{RLM}Git جيد</p>"),  # Git is good
    ],
)
def test_a_target_is_shown_as_it_was_typed(opened, source, target, page):
    assert rendered(opened("a.md", source).translated({0: target})) == page


def test_a_link_to_a_translated_heading_still_leads_to_it(opened):
    file = opened("a.md", "# What it costs?\n\n[Go](#what-it-costs)").translated({0: "السعر"})  # the price
    assert html.fromstring(rendered(file)).xpath("//h1/a/@id") == ["what-it-costs"]


def test_the_directives_of_site_generators_keep_their_lines(opened):
    text = ":::note\nBe careful\nwith it\n:::\n\n> [!TIP]\n> Rest\n\n- [x] Done\n\n[^a]: One\n[^b]: Two\n\n"
    text += "{% if a %}\nYes\n"
    file = opened("a.md", text)
    assert file.sources == ["Be careful with it", "Rest", "Done", "One", "Two", "Yes"]
    assert file.translated(dict.fromkeys(range(6), "نص")).text == (  # text
        ":::note\nنص\n:::\n\n> [!TIP]\n> نص\n\n- [x] نص\n\n[^a]: نص\n[^b]: نص\n\n{% if a %}\nنص\n"
    )


def test_text_is_not_lost_to_deep_nesting(opened):
    with pytest.raises(UserError, match="nested deeper"):
        opened("a.md", ">" * 500 + " Hello")


@settings(max_examples=150)
@given(
    st.text("ab نص*_`[]()<>&#!|\\-+.1:~=$", min_size=1, max_size=14), st.sampled_from(["X", "# X", "> - X", "|X|\n|-|"])
)
def test_whatever_is_typed_is_what_github_shows(opened, typed, page):
    typed = "ن" + typed.replace("`", "") if "`" in typed else typed
    if typed.strip():
        shown = html.fromstring(rendered(opened("a.md", page).translated({0: typed}))).text_content()
        assert without_marks(shown).split() == typed.split()


_LINES = [
    "",
    "Words here",
    "- item *a* b",
    "> quote",
    "  1. deep `x` y",
    "\tTab",
    "# Head #",
    "a | b",
    "--|--",
    "===",
    "end  ",
]


@settings(max_examples=100)
@given(st.lists(st.sampled_from(_LINES), min_size=1, max_size=8), st.sampled_from(["\n", "\r\n"]))
def test_any_nesting_of_blocks_comes_back_whole(lines, newline):
    RoundTrip("a.md", newline.join(["Start", "", *lines]).encode()).check()


def test_code_that_begins_or_ends_with_a_sign_keeps_its_order_in_arabic(opened):
    page = opened("a.md", "Call `/api/users` or `f()` with `size`.\n")
    written = page.translated({0: "اطلب `/api/users` أو `f()` مع `size`."}).text  # call ... or ... with
    assert written == f"اطلب {LRM}`/api/users` أو `f()`{LRM} مع `size`.\n"
