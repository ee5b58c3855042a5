"""The measure (wazn) that the inspector shows. Words and measures are in Buckwalter's transliteration."""

import pytest

from workbench.morphology.inflection.shapes import has_nisba_ending, is_relational
from workbench.morphology.measures import measure
from workbench.text.buckwalter import to_arabic, to_buckwalter

MEASURES = [
    # Form VIII, whose t swallows a weak radical, or turns into a letter like the radical before it.
    ("Ait~ifAqiy~ap", "{ifotiEAliy~ap"),  # agreement
    ("Ait~iHAdiy~", "{ifotiEAliy~"),  # federal
    ("yat~afiq", "yafotaEil"),  # he agrees
    ("Ait~axa*", "{ifotaEal"),  # he took
    ("Aid~iEA'", "{ifotiEAl"),  # claim
    ("AizodihAr", "{ifotiEAl"),  # prosperity
    ("muSoTalaH", "mufotaEal"),  # term
    # Endings.
    ("miSoriy~ap", "fiEoliy~ap"),  # Egyptian
    ("nihA}iy~", "fiEAliy~"),  # final
    ("yadawiy~", "faEaliy~"),  # manual
    ("qaDiy~ap", "faEiylap"),  # a case, which is no nisba
    (">ajohizap", ">afoEilap"),  # devices
    ("madorasatuhA", "mafoEalap"),  # her school
    ("dirAsAt", "fiEAlap"),  # studies
    # Doubled and weak roots.
    ("Hur~iy~ap", "fuEoliy~ap"),  # freedom
    ("musotaEid~", "musotafoEil"),  # ready
    ("muhim~", "mufoEil"),  # important
    ("mawAd~", "fawAEil"),  # articles
    ("qAla", "faEal"),  # he said
    ("xAfa", "faEil"),  # he feared
    ("yaquwl", "yafoEul"),  # he says
    ("maqAl", "mafoEal"),  # essay
    ("tagoyiyr", "tafoEiyl"),  # change
    ("qA}id", "fAEil"),  # leader
    ("miyzAniy~ap", "mifoEAliy~ap"),  # budget
    ("musota$ofaY", "musotafoEal"),  # hospital
    ("<ijorA'", "<ifoEAl"),  # procedure
    ("|vAr", ">afoEAl"),  # effects
    # A radical that is dropped is dropped from the measure too, and a particle has none.
    ("Sifap", "Eilap"),  # quality
    ("<in~a", ""),  # indeed
]


def reading_of(morphology, word):
    return morphology.readings(to_arabic(word))[0]


@pytest.mark.parametrize(("word", "expected"), MEASURES)
def test_the_measure_is_the_one_that_grammars_give(morphology, word, expected):
    assert to_buckwalter(measure(reading_of(morphology, word))) == expected


@pytest.mark.parametrize(("word", "expected"), [("AlwTnyp", True), ("qAnwny", True), ("qwyp", False), ("kbyr", False)])
def test_a_nisba_is_told_alike_from_its_reading_and_its_letters(morphology, word, expected):
    """National, legal, strong and big."""
    reading = next(each for each in morphology.readings(to_arabic(word)) if each.pos == "adj")
    assert is_relational(reading) == has_nisba_ending(to_arabic(word)) == expected
