import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.text.english_style import Article, Dates, Spelling
from workbench.text.style import Style, styled
from workbench.text.tagged import TaggedText


def in_english(text, source="", **choices):
    return styled(TaggedText(text), Style(**choices), "en", source).text


@pytest.mark.parametrize(
    ("article", "wanted"),
    [
        (Article.SMALL, "Al-Harbi met Mr. al-Masri and Ali al-Dosari."),
        (Article.SPACED, "Al Harbi met Mr. Al Masri and Ali Al Dosari."),
        (Article.EGYPTIAN, "El-Harbi met Mr. El-Masri and Ali El-Dosari."),
        (Article.JOINED, "Alharbi met Mr. Almasri and Ali Aldosari."),
    ],
)
def test_the_article_is_written_one_way(article, wanted):
    assert in_english("Al-Harbi met Mr. Al Masri and Ali Aldosari.", article=article) == wanted


def test_houses_places_and_foreign_names_keep_their_articles():
    text = "Al Gore met Hamad Al Thani in Al Ain, Sharm El-Sheikh and El Salvador. Also Albert, at Al-Azhar."
    assert in_english(text, article=Article.SMALL) == text


@pytest.mark.parametrize("text", ["March 4, 2027", "the 4th of March, 2027", "4 Mar. 2027", "2027-03-04", "04/03/2027"])
@pytest.mark.parametrize(
    ("order", "wanted"),
    [(Dates.DAY_FIRST, "4 March 2027"), (Dates.MONTH_FIRST, "March 4, 2027"), (Dates.ISO, "2027-03-04")],
)
def test_a_date_takes_the_clients_order(text, order, wanted):
    assert in_english(f"Done on {text}.", "حرر في ٠٤/٠٣/٢٠٢٧", dates=order) == f"Done on {wanted}."


@pytest.mark.parametrize(
    "text", ["on 04/03/2027", "on 12/03/1445 AH", "from 3-5 March 2027", "in March 2027", "v1.2.2027"]
)
def test_what_could_be_misread_as_a_date_is_left_alone(text):
    assert in_english(text, dates=Dates.MONTH_FIRST) == text


@given(st.dates().filter(lambda day: 1600 <= day.year < 3000), st.permutations(list(Dates)[1:]))
def test_a_date_survives_every_change_of_order(day, orders):
    text = day.isoformat()
    for order in (*orders, Dates.ISO):
        text = in_english(text, dates=order)
    assert text == day.isoformat()


def test_spelling_is_british_or_american_but_for_names_and_words_that_both_share():
    british = "Colours: the centre authorised, summarised and cancelled it, otherwise we advise a resize."
    american = "Colors: the center authorized, summarized and canceled it, otherwise we advise a resize."
    assert in_english(british, spelling=Spelling.AMERICAN) == american
    assert in_english(american, spelling=Spelling.BRITISH) == british
    kept = "Check the program of the World Health Organization at example.org/color."
    assert in_english(kept, spelling=Spelling.BRITISH) == kept
