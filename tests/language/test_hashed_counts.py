from hypothesis import given
from hypothesis import strategies as st

from workbench.language.hashed_counts import HashedCounts


@given(st.dictionaries(st.text(max_size=3), st.integers(1, 10**9)), st.text(max_size=3))
def test_it_answers_as_a_dictionary_does(counts, other):
    hashed = HashedCounts(counts.items())
    assert all(hashed.count(word) == counts.get(word, 0) for word in [*counts, other])
    assert (other in hashed) == (other in counts)
