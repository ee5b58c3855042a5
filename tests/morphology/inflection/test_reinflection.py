"""Examples are in Buckwalter's transliteration."""

import pytest

from workbench.morphology.inflection.changes import offers
from workbench.morphology.inflection.choices import edited, written_like
from workbench.morphology.inflection.paradigm import paradigm, with_clitics_of
from workbench.morphology.inflection.reinflection import in_form_of, reinflect
from workbench.text.buckwalter import to_arabic, to_buckwalter
from workbench.text.tagged import Code, CodeKind, TaggedText


def reading(morphology, word):
    return morphology.readings(to_arabic(word))[0]


def offered(morphology, sentence, index):
    text = to_arabic(sentence)
    return {
        offer.change.name: to_buckwalter(edited(TaggedText(text), [offer.edit, *offer.agreeing]).text)
        for offer in offers(morphology, morphology.analyse(text), index)
        if not offer.is_alternative
    }


@pytest.mark.parametrize(
    ("word", "changes", "form"),
    [
        ("Almktbp", {"prc1": "li_prep"}, "llmktbp"),  # the library, for the library
        ("Allgp", {"prc1": "li_prep"}, "llgp"),  # the language
        ("jwlp", {"enc0": "3ms"}, "jwlth"),  # a tour, his tour
        ("Aljwlp", {"enc0": "3fs"}, "jwlthA"),
        ("jwlth", {"prc0": "Al_det"}, "Aljwlp"),
        ("wAlmdrsp", {"num": "p"}, "wAlmdArs"),  # and the school
        ("Sdyqh", {"num": "p", "prc1": "bi_prep"}, "b>SdqA}h"),  # his friend, with his friends
        ("Sdyqh", {"num": "p", "cas": "n"}, ">SdqA&h"),
        ("AlmElmwn", {"prc1": "li_prep"}, "llmElmyn"),  # the teachers
        ("AlmElmwn", {"enc0": "1p"}, "mElmwnA"),
        ("mstwY", {"enc0": "3ms"}, "mstwAh"),  # a level
        ("ElY", {"enc0": "3fs"}, "ElyhA"),  # on
        ("yqwl", {"asp": "p", "per": "1"}, "qlt"),  # he says, I said
        ("ktbwA", {"enc0": "3fs"}, "ktbwhA"),  # they wrote
        ("wsyktbhA", {"gen": "f"}, "wstktbhA"),
        ("wsyktbhA", {"asp": "p"}, "wktbhA"),
        ("Alkrwzfyl", {"prc1": "li_prep"}, "llkrwzfyl"),  # not in the lexicon
        (">bwh", {"prc1": "li_prep"}, "l>byh"),  # his father
        ("ldY", {"enc0": "3ms"}, "ldyh"),  # with
        ("h*A", {"gen": "f"}, "h*h"),  # this
        ("Alty", {"gen": "m"}, "Al*y"),
        ("Alty", {"prc1": "li_prep"}, "llty"),  # who
        ("AlqADy", {"prc0": "0", "cas": "g"}, "qAD"),  # the judge
        (">Hmr", {"gen": "f"}, "HmrA'"),  # red
        ("Al<jrA'", {"num": "p"}, "Al<jrA'At"),  # the procedure, whose plural is under another sense
        ("AlvAny", {"gen": "f"}, "AlvAnyp"),  # the second
        ("Abnh", {"num": "p", "cas": "n"}, ">bnA&h"),  # his son, whose plural is another lemma
        ("AlnsA'", {"num": "s"}, "Almr>p"),  # the women
        ("Al>wl", {"gen": "f"}, "Al>wlY"),  # the first
        ("AlkbrY", {"gen": "m"}, "Al>kbr"),  # the greatest
        ("AlzyAdp", {"num": "p"}, "AlzyAdAt"),  # the increase
    ],
)
def test_a_word_takes_another_form_with_the_spelling_right(either, word, changes, form):
    assert to_buckwalter(reinflect(either, reading(either, word), **changes).spelling) == form


def test_a_form_that_does_not_exist_is_not_made_up(morphology):
    assert reinflect(morphology, reading(morphology, "Almdrsp"), asp="p") is None
    assert reinflect(morphology, reading(morphology, "Alkrwzfyl"), num="p") is None
    assert reinflect(morphology, reading(morphology, "3"), num="p") is None


def test_a_lemma_takes_the_form_of_another_word(either):
    def like(lemma, word):
        return to_buckwalter(in_form_of(either, to_arabic(lemma), reading(either, word)).spelling)

    assert like("mdrsp", "wllmktbAt") == "wllmdArs"  # school, like "and for the libraries"
    assert like("ktAb", "jwlth") == "ktAbh"  # book, like "his tour"
    assert like("Astxdm", "wsyktbwnhA") == "wsystxdmwnhA"  # use, like "and they will write it"


def test_adjectives_and_a_demonstrative_keep_agreeing(either):
    forms = offered(either, "tHdv mE h*A AlmElm Aljdyd fy AlSbAH", 3)  # he talked with this new teacher in the morning
    assert forms["feminine"] == "tHdv mE h*h AlmElmp Aljdydp fy AlSbAH"
    assert forms["plural"] == "tHdv mE h&lA' AlmElmyn Aljdd fy AlSbAH"
    assert forms["dual"] == "tHdv mE h*yn AlmElmyn Aljdydyn fy AlSbAH"


def test_a_plural_of_things_takes_a_feminine_singular_adjective(either):
    forms = offered(either, "qr>t fy ktAb jdyd", 2)  # I read in a new book
    assert (forms["plural"], forms["definite"]) == ("qr>t fy ktb jdydp", "qr>t fy AlktAb Aljdyd")
    assert forms["+hA"] == "qr>t fy ktAbhA Aljdyd"


def test_an_owners_adjective_is_left_alone(either):
    # the new director of the large company
    assert offered(either, "mE mdyr Al$rkp Alkbyrp Aljdyd", 1)["feminine"] == "mE mdyrp Al$rkp Alkbyrp Aljdydp"


def test_asking_for_a_clitic_that_is_there_takes_it_off(morphology):
    forms = offered(morphology, "wllmktbp", 0)
    assert (forms["w+"], forms["l+"], forms["definite"], forms["b+"]) == ("llmktbp", "wAlmktbp", "wlmktbp", "wbAlmktbp")


def test_codes_stay_round_a_changed_word(morphology):
    text = TaggedText.of([Code(CodeKind.OPEN, 1), to_arabic("Almdrsp"), Code(CodeKind.CLOSE, 1), "."])
    plural = next(each for each in offers(morphology, morphology.analyse(text.text), 0) if each.change.name == "plural")
    assert str(edited(text, [plural.edit])) == f"<1>{to_arabic('AlmdArs')}</1>."


def test_a_new_form_is_as_vowelled_as_the_old(morphology):
    def changed(word):
        form = reinflect(morphology, reading(morphology, word), num="p")
        return to_buckwalter(written_like(form, to_arabic(word)))

    assert [changed(word) for word in ("ktAbA", "ktAbAF", "ktAbFA")] == ["ktbA", "ktbAF", "ktbFA"]
    assert changed("madorasapN").startswith("madaAris")


def test_a_paradigm_holds_every_person_and_finds_the_word(either):
    word = reading(either, "wyktbwnhA")  # and they write it
    table = paradigm(either, word)
    row, column = table.place_of(word)
    assert [to_buckwalter(form.diac) for form in table.cells[row][column]] == ["yakotubuwna"]
    assert [to_buckwalter(cells[0][0].spelling) for cells in table.cells][::4] == ["ktb", "ktbwA", "ktbtmA", "ktbnA"]
    assert to_buckwalter(with_clitics_of(either, table.cells[row][0][0], word).spelling) == "wktbwhA"


def test_the_command_changes_a_word_of_each_line(cli):
    # the new school; the big library
    assert cli("inflect", "-", "plural", "ل+", input="المدرسة الجديدة\n\n").stdout == "للمدارس الجديدة\n\n"
    assert (
        cli("inflect", "-", "prc0=0", "--word", "2", "--alone", input="في المكتبة الكبيرة").stdout
        == "في مكتبة الكبيرة\n"
    )
    assert "مَدَارِس" in cli("inflect", "-", "--paradigm", input="المدرسة").stdout


def test_the_command_says_what_it_could_not_change(cli):
    result = cli("inflect", "-", "past", input="يكتب\nالمدرسة\n", status=1)
    assert result.stdout == "كتب\nالمدرسة\n"
    assert "line 2" in result.stderr
    assert "is not a change" in cli("inflect", "-", "plurals", input="", status=1).stderr
