"""CATiB's view and the traditional terms, of trees written by hand."""

import pytest

from tests.syntax.trees import tree_of
from workbench.syntax.catib import as_catib
from workbench.syntax.traditional import traditional_term


@pytest.mark.parametrize(
    ("sentence", "arcs", "catib", "terms"),
    [
        (  # The school's director opened the door with his key.
            "fataHa mdyr Almdrsp AlbAb bmftAHh",
            "0-root 1-nsubj 2-nmod 1-obj 6-case 1-obl 6-nmod",
            "0---- 1-SBJ 2-IDF 1-OBJ 1-MOD 5-OBJ 6-IDF",
            "فعل|فاعل|مضاف إليه|مفعول به|حرف جرّ|اسم مجرور|مضاف إليه",
        ),
        ("Albyt kbyr", "2-nsubj 0-root", "2-SBJ 0----", "مبتدأ|خبر"),  # The house is big.
        ("<n~ Albyt kbyr", "3-mark 3-nsubj 0-root", "0---- 1-SBJ 1-PRD", "حرف ناسخ|اسم إنّ|خبر إنّ"),
        ("kAn Albyt kbyrA", "3-cop 3-nsubj 0-root", "0---- 1-SBJ 1-PRD", "فعل ناقص|اسم كان|خبر كان"),
        (  # The teacher and the student came.
            "jA' AlmElm wAlTAlb",
            "0-root 1-nsubj 4-cc 2-conj",
            "0---- 1-SBJ 2-MOD 3-OBJ",
            "فعل|فاعل|حرف عطف|معطوف",
        ),
        (  # Twenty men came.
            "jA' E$rwn rajulAF",
            "0-root 3-nummod 1-nsubj",
            "0---- 1-SBJ 2-TMZ",
            "فعل|فاعل|تمييز",
        ),
    ],
)
def test_the_other_names_of_a_trees_parts(morphology, sentence, arcs, catib, terms):
    tree = tree_of(morphology, sentence, arcs)
    assert " ".join(f"{head + 1}-{label}" for head, label in as_catib(tree).arcs) == catib
    assert "|".join(traditional_term(tree, at) for at in range(len(tree.words))) == terms
