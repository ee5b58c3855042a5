import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.text.style import Digits, Months, Punctuation, Quotes, Style, Tanwin, departures, styled
from workbench.text.tagged import Code, CodeKind, TaggedText

EASTERN, LEVANTINE, GUILLEMETS = Style(Digits.EASTERN), Style(months=Months.LEVANTINE), Style(quotes=Quotes.GUILLEMETS)


@pytest.mark.parametrize(
    ("style", "text", "wanted"),
    [
        (Style(), "نعم , هل جئت?", "نعم، هل جئت؟"),  # Yes, did you come?
        (EASTERN, "دفع 1,250.5 في 1.2.2020", "دفع ١٬٢٥٠٫٥ في ١.٢.٢٠٢٠"),  # He paid … on …
        (Style(Digits.WESTERN), "دفع ١٬٢٥٠٫٥", "دفع 1,250.5"),
        (LEVANTINE, "بين يناير ومارس", "بين كانون الثاني وآذار"),  # between January and March
        (LEVANTINE, "في 3 من مايو", "في 3 من أيار"),  # on the 3rd of May
        (Style(months=Months.EGYPTIAN), "في آب/أغسطس ولأيلول", "في أغسطس ولسبتمبر"),  # in August and for September
        (Style(months=Months.BOTH), "يناير (كانون الثاني)", "كانون الثاني/يناير"),
        (Style(months=Months.MOROCCAN), "أغسطس 2020", "غشت 2020"),
        (Style(tanwin=Tanwin.ON_ALIF), "شكرًا جداً", "شكراً جداً"),  # Thanks a lot
        (Style(tanwin=Tanwin.BEFORE_ALIF), "شكرًا جداً", "شكرًا جدًا"),
        (Style(tanwin=Tanwin.OMITTED), "شكرًا جداً", "شكرا جدا"),
        (GUILLEMETS, 'قال "نعم" و"لا".', "قال «نعم» و«لا»."),  # He said "yes" and "no".
        (GUILLEMETS, 'قال "قرأت "الأيام" أمس"', 'قال «قرأت "الأيام" أمس»'),  # He said "I read "The Days" yesterday"
        (GUILLEMETS, 'ثم انتهى".', "ثم انتهى»."),  # Then it ended".
    ],
)
def test_a_text_is_put_in_the_clients_style(style, text, wanted):
    assert styled(TaggedText(text), style).text == wanted


@pytest.mark.parametrize(
    ("style", "text"),
    [
        (Style(), 'دفع ١٢ و1,500 في يناير وآذار "شكرًا جداً" عن A, B'),  # Only punctuation has a default.
        (EASTERN, "مرض COVID-19 وWindows 11 و5G و%1$s في https://a.example/2020"),
        (LEVANTINE, "مارس الرياضة في عهد الإمبراطور أغسطس"),  # He practised sport under the emperor Augustus.
        (Style(months=Months.EGYPTIAN), "اشترى سيارة نيسان"),  # He bought a Nissan.
        (GUILLEMETS, 'شاشة 15" كبيرة'),  # a large 15" screen
    ],
)
def test_what_only_looks_like_a_departure_is_left(style, text):
    assert departures(text, style) == []


def test_codes_stay_round_their_words():
    bold, end = Code(CodeKind.OPEN, 1), Code(CodeKind.CLOSE, 1)
    assert str(styled(TaggedText.of(["في ", bold, "يناير", end, " فقط"]), LEVANTINE)) == "في <1>كانون الثاني</1> فقط"


PIECES = [*' ,?".«»1٢', " ", "يناير", "آب", "في ", "جداً", "حقًا", "A", "{0}", "/", "2020"]


@given(
    st.lists(st.sampled_from(PIECES), max_size=12).map("".join),
    st.builds(Style, *map(st.sampled_from, (Digits, Months, Tanwin, Quotes, Punctuation))),
)
def test_departures_are_in_order_and_apart(text, style):
    found = departures(text, style)
    assert all(one.end <= other.start for one, other in pairwise(found))
    assert all(0 <= each.start < each.end <= len(text) and text[each.start : each.end] != each.fix for each in found)


def test_each_client_keeps_a_style_of_its_own(cli):
    cli("style", "--memory", "Acme", "--digits", "eastern")
    cli("style", "--memory", "acme", "--months", "both")
    kept = json.loads(cli("style", "--memory", "Acme", "--json").stdout)
    assert (kept["digits"], kept["months"]) == ("eastern", "both")
    assert json.loads(cli("style", "--json").stdout)["digits"] == "any"
