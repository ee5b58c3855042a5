import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.examples import CHARACTERS
from workbench.text.languages import guess_language, primary_language
from workbench.text.script import LRM, RLM, fold, fold_with_offsets, letters_for_presentation_forms
from workbench.text.sentences import sentence_spans
from workbench.text.words import count_words, token_texts, tokens

texts = st.text(CHARACTERS + '\n\t!"ß', max_size=40)


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("ar", ["هل جئت؟", "نعم."]),  # Did you come? Yes.
        ("ar", ["قال د. أحمد ذلك.", "ثم ذهب."]),  # Dr Ahmad said so. Then he left.
        ("ar", ["بني عام 50 ق.م. على التل."]),  # It was built in 50 BC on the hill.
        ("ar", ["ولد عام 1990م.", "ثم سافر."]),  # He was born in 1990 AD. Then he travelled.
        ("en", ["1. Dr. Smith left at 5 p.m. on Monday.", "See www.a.example/x?y=1 now."]),
        ("en", ["Under subpara. (b) and art. IV it weighs approx. 3 kg excl. VAT.", "Ask Capt. Hale."]),
        ("en", ["Eng. Omar and Arch. Sami met Adv. Noor.", "Eng. Al-Harbi left."]),
        ("en", ["She studied art.", "He said no.", "We set it to max.", "iPhones differ."]),
        ("en", ["It is in bk. 2 of the set, on a std. page.", "Read it."]),
        ("en", ["**Stop. Think.** Then act.", "{n, plural, other {Done. # left.}} now.", "Bye."]),
        ("en", ["😀 It costs 3.5 dollars.", "Pay!"]),
    ],
)
def test_sentences_end_where_a_reader_would_end_them(language, sentences):
    text = "  ".join(sentences)
    assert [text[start:end] for start, end in sentence_spans(text, language)] == sentences


def test_an_arabic_stop_needs_no_space_after_it_unless_it_is_an_initial_or_in_an_address():
    # Dr Samir arrived. Then he visited www.site.Egypt
    text = "وصل د.سمير.ثم زار www.موقع.مصر"
    assert [text[start:end] for start, end in sentence_spans(text, "ar")] == ["وصل د.سمير.", "ثم زار www.موقع.مصر"]


@given(texts, st.sampled_from(["ar", "en"]))
def test_only_spaces_lie_between_sentences(text, language):
    edges = [0, *(edge for span in sentence_spans(text, language) for edge in span), len(text)]
    assert edges == sorted(edges)
    assert not any(text[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True))


@given(texts)
def test_offsets_of_tokens_and_of_folded_text_point_into_the_text(text):
    assert all(text[token.start : token.end] == token.text for token in tokens(text))
    folded, offsets = fold_with_offsets(text)
    assert folded == fold(text)
    assert all(letter in fold(text[offset]) for letter, offset in zip(folded, offsets, strict=False))


def test_a_vowelled_or_stretched_word_is_one_token():
    assert token_texts("كَتَبَ كتـــاب، وWindows") == ["كَتَبَ", "كتـــاب", "،", "و", "Windows"]  # wrote, book, and


def test_direction_marks_and_punctuation_are_not_billed():
    assert count_words(f"لغة {LRM}.NET {RLM} - جديدة") == 3  # a new .NET language


def test_shaped_glyphs_from_a_pdf_become_letters():
    assert letters_for_presentation_forms("\ufeb3\ufefc\ufee1 \ufdfa ½") == "سلام \ufdfa ½"  # peace


@pytest.mark.parametrize("tag", ["ar", "ar-SA", "AR_eg", "ara", "Arabic", "Arabic (Egypt)", "العربية"])
def test_arabic_is_known_by_all_its_names(tag):
    assert primary_language(tag) == "ar"


@pytest.mark.parametrize(
    ("text", "language"),
    [("Windows 11 هو نظام تشغيل.", "ar"), ("لغة Visual Basic", "ar"), ("He said مرحبا بكم (twice).", "en"), ("", "en")],
)
def test_a_texts_language_is_not_that_of_its_first_letter(text, language):
    assert guess_language(text) == language


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("en", ["Pay within two (2) Business Days or three (3) Working Days.", "Then leave."]),
        # The lease is for two (2) years and three (3) months. It renews.
        ("ar", ["مدة الإيجار سنتان (2) وثلاثة (3) أشهر.", "وهو يتجدد."]),
        # He undertakes: (1) to pay; (2) to repair.
        ("ar", ["يلتزم بما يلي:", "(1) دفع الأجرة؛", "(2) صيانة العين."]),
    ],
)
def test_a_figure_in_brackets_opens_an_item_only_after_a_mark(language, sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in sentence_spans(text, language)] == sentences
