import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.morphology.inflection.noun_phrases import NounPhrase
from workbench.morphology.inflection.shapes import Shape

# A lease, a working day, written consent, a subsidiary, a committee, and a subcontractor.
LISTED = ["عقد الإيجار", "يوم عمل", "موافقة كتابية", "الشركة التابعة", "لجنة", "مقاول من الباطن"]
SHAPES = st.builds(
    Shape,
    lead=st.sampled_from([(), ("و",), ("ل",), ("و", "ب")]),
    is_definite=st.booleans(),
    number=st.sampled_from("sp"),
)


@pytest.fixture(scope="module")
def loaded(lasting_workspace):
    with lasting_workspace() as workspace:
        yield workspace


@settings(max_examples=60, derandomize=True, deadline=None)
@given(listed=st.sampled_from(LISTED), shape=SHAPES)
def test_whatever_shape_a_phrase_is_written_in_it_is_recognised_whole(loaded, listed, shape):
    written, _ = NounPhrase(loaded.morphology, listed).written(shape)
    assert loaded.termbases.locate(listed, written, "ar") == [(0, len(written))]


@pytest.mark.parametrize(
    ("listed", "shape", "wanted"),
    [
        ("لجنة", Shape(("ل",), is_definite=True), "للجنة"),  # for the committee
        ("إخطار كتابي", Shape(case="a"), "إخطاراً كتابياً"),  # a written notice, as an object
        ("مقاول من الباطن", Shape(is_definite=True, number="d", case="n"), "المقاولان من الباطن"),
        ("الملحق", Shape(is_definite=True, number="p"), "الملاحق"),  # a plural that the lexicon lacks
    ],
)
def test_a_phrase_takes_the_shape(loaded, listed, shape, wanted):
    assert NounPhrase(loaded.morphology, listed).written(shape)[0] == wanted
