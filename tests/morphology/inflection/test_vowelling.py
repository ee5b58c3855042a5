"""Examples are in Buckwalter's transliteration."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.marks import impossible_marks
from workbench.morphology.inflection.vowelling import vowelled
from workbench.morphology.reading import AnalysedWord, Place
from workbench.syntax.sentences import sentence
from workbench.text.buckwalter import to_arabic, to_buckwalter
from workbench.text.script import DIACRITICS, deletion_table
from workbench.text.tagged import Code, CodeKind, TaggedText


def vowel(morphology, written, pins=None, **options):
    text = to_arabic(written)
    return to_buckwalter(vowelled(TaggedText(text), morphology.analyse(text, pins=pins or {}), **options).text)


def test_known_words_are_vowelled_and_guesses_are_not(morphology):
    assert (
        vowel(morphology, "fy Almdrsp fy krwzfyl 3") == "fiy Alomadorasapi fiy krwzfyl 3"
    )  # in the school in Crozville


def test_only_what_tells_a_word_from_its_rivals_is_written(morphology):
    passive = next(each for each in morphology.readings(to_arabic("ktb")) if each.vox == "p")
    # It was written in the hospital.
    assert vowel(morphology, "ktb fy Almst$fY", {0: passive.id}, only_ambiguous=True).split()[1:] == ["fy", "Almst$fY"]
    assert vowel(morphology, "ktb", {0: passive.id}, only_ambiguous=True) in ("kutb", "kutib")


def test_a_code_inside_a_word_stays_between_the_same_letters(morphology):
    text = TaggedText.of(
        [to_arabic("b"), Code(CodeKind.OPEN, 1), to_arabic("Albyt"), Code(CodeKind.CLOSE, 1)]
    )  # at home
    assert to_buckwalter(str(vowelled(text, morphology.analyse(text.text)))) == "bi<1>Alobayoti</1>"


@given(st.lists(st.sampled_from(to_arabic("AlY mdrsh k_tAb Ealm Hq~ jdAF w 3 .").split()), max_size=5), st.booleans())
def test_vowelling_only_adds_marks(morphology, words, only_ambiguous):
    text, unmarked = " ".join(words), deletion_table(DIACRITICS)
    result = vowelled(TaggedText(text), morphology.analyse(text), only_ambiguous=only_ambiguous).text
    assert result.translate(unmarked) == text.translate(unmarked)
    rest = iter(result)
    assert all(character in rest for character in text)


def test_the_command_vowels_line_by_line(cli):
    assert cli("vowel", "-", input="في المدرسة\n\n").stdout == to_arabic("fiy Alomadorasapi\n\n")  # in the school
    assert cli("vowel", "-", "--ambiguous", input="في المستشفى").stdout == "في المستشفى\n"  # in the hospital


def test_a_final_sukun_gives_way_to_a_helping_vowel_before_a_joining_alif(morphology):
    assert vowel(morphology, "xrjt mn hnA").split()[1] == "mino"  # she went out from here
    assert vowel(morphology, "xrj mn Albyt").split()[1] == "mina"  # he went out of the house
    assert vowel(morphology, "qAlt AlmElmp").split()[0] == "qaAlati"  # the teacher said
    assert vowel(morphology, "Ely bn >Hmd").split()[1].startswith("bin")  # Ali, son of Ahmad, and not his coffee


def parsed_and_vowelled(morphology, text):
    return to_buckwalter(vowelled(TaggedText(text), sentence(morphology.analyse(text)).words).text).rstrip(".").split()


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("AtSl b>xyh.", "bi>axiyhi"),  # He called his brother.
        ("slmt ElY >byh.", ">abiyhi"),  # I greeted his father.
        ("*hb <lY >xyhA.", ">axiyhaA"),  # He went to her brother.
        ("jls mE >byhm.", ">abiyhimo"),  # He sat with their father.
        ("qAl l>xyk AlHqyqp.", "li>axiyka"),  # He told your brother the truth.
        ("jA' >bwh w>xwhA.", ">abuwhu"),  # His father and her brother came.
        ("jA' >bwh w>xwhA.", "wa>axuwhaA"),
        ("*hb <lY qADyh.", "qaADiyhi"),  # He went to his judge.
    ],
)
def test_no_case_vowel_stands_on_a_long_vowel(morphology, text, word):
    assert word in parsed_and_vowelled(morphology, to_arabic(text))


@pytest.mark.parametrize(
    ("text", "endings"),
    [
        ("ktb AlTAlb Aldrs Aljdyd.", "auaa"),  # The student wrote the new lesson.
        ("ftH Alwld AlbAb Alkbyr.", "auaa"),  # The boy opened the big door.
        ("$rbt Albnt AlmA' AlbArd.", "iuaa"),  # The girl drank the cold water.
        ("zAr Alwzyr Almdynp Alqdymp.", "auaa"),  # The minister visited the old city.
        (">klt AltfAHp AlHmrA'.", "aa"),  # I ate the red apple.
        ("A$trY Alrjl syArp jdydp.", "uFF"),  # The man bought a new car.
        ("h*h mhmp SEbp.", "NN"),  # This is a hard task.
        ("<n AlTqs Aljmyl ysEdnA.", "aaaA"),  # Fine weather makes us happy.
        ("kataba AlT~Alibu Ald~arosa AlTwyl.", "aa"),  # The student wrote the long lesson.
        ("qr>tu AlktAba Aljdyd.", "aa"),  # I read the new book.
    ],
)
def test_endings_follow_the_sentences_structure(morphology, text, endings):
    assert "".join(word[-1] for word in parsed_and_vowelled(morphology, to_arabic(text))).endswith(endings)


@given(st.lists(st.sampled_from(to_arabic("bn mHmd EbdAllh fy *hb hw lA 3 Al|n mEnY bynhm").split()), max_size=5))
def test_any_word_in_any_place_gets_a_case(morphology, words):
    read = sentence(morphology.analyse(" ".join(words))).words
    assert {word.place.case for word in read} <= set("nag")
    vowelled(TaggedText(" ".join(words)), read)


WEAK_OR_FOREIGN = ">xyh >bwhm qADyhA mstwAh ESAh ydEwh yrmyh AlmqhY mEnY tEAlY llzlAjp mAAnfkt AltswnAmy EbdAlEzyz"


@pytest.mark.parametrize("word", to_arabic(WEAK_OR_FOREIGN).split())
def test_no_reading_in_any_place_gets_impossible_marks(morphology, word):
    for reading in morphology.readings(word):
        for place in (Place(case, state) for case in "nag" for state in "ic"):
            printed = vowelled(TaggedText(word), [AnalysedWord(word, 0, len(word), (reading,), (1,), place=place)])
            assert not impossible_marks(printed.text, reading), to_buckwalter(printed.text)
