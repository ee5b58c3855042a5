import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.examples import tagged, tagged_texts
from workbench.text.codes import carry_codes, code_faults
from workbench.text.tagged import TaggedText


@given(tagged_texts())
def test_a_text_survives_being_taken_apart_and_being_stored(text):
    assert TaggedText.of(text.parts()) == TaggedText.of(text.atoms()) == text
    assert TaggedText.from_columns(text.text, text.codes_column) == text
    assert pickle.loads(pickle.dumps(text)) == text


@given(tagged_texts(), st.data())
def test_offsets_and_atom_indexes_agree(text, data):
    offset = data.draw(st.integers(0, len(text.text)))
    for index in (text.atom_index(offset), text.atom_index(offset, after_codes=True)):
        assert text.text_offset(index) == offset
        assert TaggedText.of(text.atoms()[:index]).text == text.text[:offset]


@given(tagged_texts(), tagged_texts(), st.data())
def test_cutting_and_splicing_agree_with_the_atoms(text, new, data):
    atoms = text.atoms()
    assert text.atom_count == len(atoms)
    start, end = sorted(data.draw(st.tuples(*[st.integers(0, len(atoms))] * 2)))
    assert text.between(start, end) == TaggedText.of(atoms[start:end])
    assert text.spliced(start, end, new) == TaggedText.of([*atoms[:start], new, *atoms[end:]])
    assert text.text_offset(end) == sum(isinstance(atom, str) for atom in atoms[:end])


@given(tagged_texts(), st.data(), st.text("xy", max_size=3))
def test_replacing_text_keeps_every_code_in_order(text, data, new):
    start, end = sorted(data.draw(st.tuples(*[st.integers(0, len(text.text))] * 2)))
    replaced = text.replace(start, end, new)
    assert replaced.text == text.text[:start] + new + text.text[end:]
    assert TaggedText.of(replaced.atoms()) == replaced
    assert [code for _, code in replaced.codes] == [code for _, code in text.codes]


def test_a_replaced_word_stays_inside_its_pair():
    assert str(tagged("a <1>big</1> cat").replace(2, 5, "small")) == "a <1>small</1> cat"


@pytest.mark.parametrize(
    ("target", "kind"),
    [
        ("<2>b</2> <1>a</1>", None),
        ("<1>a <2>b</2></1>", None),
        ("<1>a</1> b", "missing"),
        ("<1>a</1> <2>b</2><3/>", "extra"),
        ("<1>a <2></1>b</2>", "crossed"),
        ("</1>a<1> <2>b</2>", "crossed"),
    ],
)
def test_codes_may_move_but_not_vanish_or_cross(target, kind):
    faults = code_faults(tagged("<1>a</1> <2>b</2>"), tagged(target))
    assert [name for name, codes in vars(faults).items() if codes] == ([kind] if kind else [])


def test_an_old_target_takes_the_new_sources_codes():
    carried = carry_codes(tagged("<1>a</1><2/>"), tagged("<2/>x <1>y</1>"), tagged("<7>a</7><8/>"))
    assert str(carried) == "<8/>x <7>y</7>"


@given(tagged_texts(), tagged_texts(), tagged_texts())
def test_carried_codes_are_all_the_new_sources(old_source, old_target, source):
    carried = carry_codes(old_source, old_target, source)
    assert carried.text == old_target.text and not code_faults(source, carried).extra
    assert not code_faults(source, carry_codes(source, source, source))
