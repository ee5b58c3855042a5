import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.morphology.schemes.scheme import built_in_schemes
from workbench.morphology.schemes.segmenting import tokens_of

_BEFORE = ["", "و", "ما", "م", "ب", "بي", "هي", "وما", "كن", "عال", "هال", "لل", "ف"]
_STEMS = ["شوف", "قال", "عربية", "عربيت", "بتاع", "كتب", "ده", "عم", "ايد", "جي", "حلووو", "كُوَيِّس", ""]
_AFTER = ["", "ش", "وا", "ها", "هاليش", "ي", "ك", "ين", "توا", "لكم"]


def reading_of(pivot, sentence, word):
    return pivot.readings(sentence)[sentence.index(word)]


@pytest.mark.parametrize(
    ("word", "pieces", "sense"),
    [
        ("هيبعتوا", "ه ي بعت وا", "send"),  # they will send
        ("وماقالهاليش", "و ما قال ها ل ي ش", "say"),  # and he did not say it to me
        ("عالموبايل", "ع ال موبايل", "telephone"),  # on the phone
        ("عربيتك", "عربيت ك", "car"),  # your car
        ("بتاعنا", "بتاع نا", "of"),  # ours
        ("ليه", "ليه", "why"),
        ("دلوقتي", "دلوقتي", "now"),
    ],
)
def test_a_dialect_word_has_its_own_clitics_and_the_meaning_of_its_standard_equivalent(pivot, word, pieces, sense):
    reading = reading_of(pivot, f"ازيك {word}", word)
    assert [word[each.start : each.end] for each in reading.morphemes] == pieces.split()
    assert sense in reading.senses


def test_a_dialect_verb_has_its_tense_person_and_object(pivot):
    reading = reading_of(pivot, "دلوقتي هنشوفها", "هنشوفها")  # Now we will see her.
    assert (reading.prc1, reading.asp, reading.per, reading.num, reading.enc0) == ("ha_fut", "i", "1", "p", "3fs_dobj")


def test_a_standard_sentence_has_no_dialect_readings(pivot):
    assert pivot.readings("دار الحديث عن دول عربية.") == {}  # The talk was of Arab states.


@given(st.lists(st.tuples(*map(st.sampled_from, (_BEFORE, _STEMS, _AFTER))).map("".join), max_size=3).map(" ".join))
def test_any_dialect_reading_covers_its_word_and_can_be_segmented(pivot, text):
    for start, reading in pivot.readings(text, was_arabizi=True).items():
        assert text.startswith(reading.word, start)
        assert "".join(reading.word[each.start : each.end] for each in reading.morphemes) == reading.word
        assert all(tokens_of(reading, scheme) for scheme in built_in_schemes())


def test_the_command_puts_the_dialect_reading_before_the_lexicons(cli):
    words = json.loads(cli("analyze", "-", "--json", input="ده كتاب\n").stdout)["words"]  # This is a book.
    assert [[each["source"] for each in word["analyses"][:2]] for word in words] == [["dialect", "lex"], ["lex"] * 2]
    assert sum(each["score"] for each in words[0]["analyses"]) == pytest.approx(1, abs=0.01)
