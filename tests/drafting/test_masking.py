import pytest

from workbench.drafting.maskers import first_masked
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair


@pytest.mark.parametrize(
    ("sentence", "count"), [("Send 731 to P.O. Box 55.", "731"), ("Send 4263 to 90 Station Road.", "4263")]
)
def test_a_number_of_the_sentence_is_never_taken_for_a_stand_in(sentence: str, count: str) -> None:
    masked = first_masked(sentence, LanguagePair(ENGLISH, ARABIC))
    assert masked.masks[-1].stand_in != count
    restored, faults = masked.restored(masked.text)
    assert restored.startswith(f"Send {count} to ") and not faults
