import pytest

from workbench.drafting.maskers import first_masked
from workbench.text.languages import LanguagePair


@pytest.mark.parametrize(
    ("source", "shown", "output", "draft"),
    [
        ("The law³ applies here.", "The law applies here.", "القانون ينطبق هنا.", "القانون³ ينطبق هنا."),
        ("Pay the invoice.¹²", "Pay the invoice.", "ادفع الفاتورة.", "ادفع الفاتورة.¹²"),
    ],
)
def test_the_mark_of_a_note_is_kept_from_the_engine_and_put_back(source, shown, output, draft):
    masked = first_masked(source, LanguagePair())
    assert (masked.text, masked.restored(output)) == (shown, (draft, 0))


@pytest.mark.parametrize(
    "source", ["It is x² or cos² at most.", "The room is 25 metres² in all.", "It holds 10³ books."]
)
def test_a_power_is_no_note(source):
    assert all(mask.stand_in for mask in first_masked(source, LanguagePair()).masks)
