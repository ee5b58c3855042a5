from hypothesis import given
from hypothesis import strategies as st

from workbench.language.hashed_table import HashedTable

WORDS = st.text("abكت", max_size=2)


@given(st.lists(st.tuples(WORDS, st.text(max_size=4))), WORDS)
def test_it_finds_what_a_scan_of_its_rows_does(rows, word):
    table, expected = HashedTable(rows), [value for each, value in rows if each == word]
    assert (table.values(word), word in table) == (expected, bool(expected))
