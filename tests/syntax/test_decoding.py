from itertools import product

import numpy as np
import pytest

from tests.syntax.trees import is_tree
from workbench.syntax.decoding import best_heads


@pytest.mark.parametrize("size", range(1, 6))
def test_the_tree_is_the_best_of_all_that_have_one_root(size):
    trees = np.array([heads for heads in product(range(-1, size), repeat=size) if is_tree(heads)]) + 1
    chance, words = np.random.default_rng(size), np.arange(1, size + 1)
    for _ in range(60):
        scores = chance.normal(size=(size + 1, size + 1))
        assert best_heads(scores)[1:] == trees[scores[words, trees].sum(1).argmax()].tolist()
