from hypothesis import given
from hypothesis import strategies as st

from workbench.text.languages import LanguagePair

OUT_OF_ARABIC = LanguagePair("ar", "en")


def test_text_and_attributes_are_read_but_not_scripts_listings_or_opted_out_text(opened):
    assert opened("page.html").sources == [
        "Tea & cake",
        "A small shop",
        "Home",
        "About",
        "Press <1>Save</1> in <2/> <3/> now. <4/>Thanks.",
        "A disk",
    ]


def test_the_page_turns_right_to_left_and_all_else_keeps_its_bytes(opened):
    page = opened("page.html")
    expected = page.text
    for old, new in {
        "<HTML lang=en>": '<HTML dir="rtl" lang="ar">',
        "windows-1252": "utf-8",
        ">Home<": ">الرئيسية &lt;3<",
        "'A disk'": '"قرص &quot;مرن&quot;"',  # 'A "floppy" disk'
        "<span translate": '<span dir="ltr" translate',
        "<pre>": '<pre dir="ltr">',
    }.items():
        expected = expected.replace(old, new)
    assert page.translated({2: "الرئيسية <3", 5: 'قرص "مرن"'}).text == expected


def test_a_moved_picture_takes_its_translated_alt_along(opened):
    text = opened("page.html").translated({4: "<3/> <1>احفظ</1><4/>\n<2/>", 5: "قرص"}).text  # "Save", "Disk"
    assert '<p><img src=a.png alt="قرص"> <b>احفظ</b><br><br/><span dir="ltr" translate="no">Acme <i>' in text


def test_tokens_read_left_to_right(opened):
    text = opened("page.html").translated({3: "لغة C++ على +971 4 555 0123"}).text  # "The C++ language on ..."
    assert "لغة C++&lrm; على &lrm;+971 4 555 0123" in text


def test_direction_is_cleared_out_of_arabic_except_round_what_stays_arabic(opened):
    page = opened(
        "a.html",
        '<html lang="ar" dir="rtl"><p dir=RTL style="text-align:right">قال <q dir="rtl" lang="ar">سلام</q></p>',
        OUT_OF_ARABIC,
    )
    assert page.translated({0: "He said <1>سلام</1>"}).text == (
        '<html lang="en"><meta charset="utf-8"/><p style="text-align:left">He said <q dir="rtl" lang="ar">سلام</q></p>'
    )


def test_a_fragment_gets_its_direction_on_its_own_blocks(opened):
    assert opened("a.html", "<p>Yes</p>").translated({0: "نعم"}).text == '<p dir="rtl" lang="ar">نعم</p>'


def test_translate_yes_opens_a_part_again(opened):
    assert opened("a.html", '<div translate=no>Acme<p translate="yes">Hello</p>Ltd</div>').sources == ["Hello"]


def test_a_declared_encoding_is_honoured_and_a_wrong_language_is_not(opened):
    page = opened("a.htm", '<html lang="en"><meta charset="iso-8859-6"><p>مرحبا'.encode("iso-8859-6"))
    assert (page.sources, page.document.source_language) == (["مرحبا"], None)


SOUP = ["<p>", "</p>", "<b>", "</b>", "<i>", "</i>", "<br>", "<a title='t'>", "</a>", "<li>", "<!-- c -->", "word", " "]
SOUP += ["&amp;", "<u translate=no>", "</u>", "<svg>", "</svg>", "<script>a<b</script>", "\n"]


@given(st.lists(st.sampled_from(SOUP), max_size=14).map("".join))
def test_tag_soup_takes_edits_and_keeps_every_tag(opened, soup):
    page = opened("a.html", f"<html>{soup}")
    targets = [source.replace("word", "كلمة") for source in page.sources]
    again = page.translated(dict(enumerate(targets)))
    assert again.sources == targets
    assert again.text.replace('<meta charset="utf-8"/>', "").count("<") == page.text.count("<")
