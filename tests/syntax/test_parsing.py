"""Examples are in Buckwalter's transliteration."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.syntax.trees import is_tree
from training.parser.treebank import Part, treebank
from workbench.clients import Owner
from workbench.syntax.catib import as_catib
from workbench.syntax.corrections import correct
from workbench.syntax.parser import parsed
from workbench.syntax.relations import CATIB_NAMES
from workbench.syntax.sentences import clients_sentence, sentence
from workbench.syntax.traditional import traditional_term
from workbench.syntax.tree import ROOT, Arc, Tree
from workbench.text.buckwalter import to_arabic

VISIT = "fy AlSbAH zAr Alwzyr mSnEA."  # In the morning the minister visited a factory.
SCHOOL = "wSl mdyr Almdrsp Alkbyr Alywm"  # The school's senior director arrived today.
TOKENS = [
    *to_arabic("wsyktbhA fy <n kAn Alty llmdrsp kl k_tAb Ealima . mmA vlAvp").split(),
    "Qt",
    "9:30",
    "(",
    "ـ",
    "😀",
]


def heads(tree):
    return [arc.head for arc in tree.arcs]


def test_a_plain_sentence_has_its_subject_object_and_circumstance(morphology):
    tree = sentence(morphology.analyse(to_arabic(VISIT))).tree
    assert tree.arcs == [(1, "case"), (2, "obl"), (ROOT, "root"), (2, "nsubj"), (2, "obj"), (2, "punct")]


@settings(max_examples=40)
@given(st.lists(st.sampled_from(TOKENS), min_size=1, max_size=14), st.data())
def test_any_words_with_any_corrections_make_one_tree_in_both_views(morphology, tokens, data):
    tree = sentence(morphology.analyse(" ".join(tokens))).tree
    places = range(len(tree.words))
    wanted = data.draw(st.dictionaries(st.sampled_from(places), st.sampled_from([ROOT, *places]), max_size=4))
    corrections = {word: Arc(head, "") for word, head in wanted.items() if word != head}
    for each in (tree, parsed(tree, corrections)):
        assert is_tree(heads(each)) and is_tree(heads(as_catib(each)))
        assert all((head == ROOT) == (relation == "root") for head, relation in each.arcs)
        assert {arc.relation for arc in as_catib(each).arcs} <= set(CATIB_NAMES)
        assert all(isinstance(traditional_term(each, at), str) for at in places)
    for word in list(corrections)[-1:]:
        assert each.arcs[word].head == wanted[word]


def test_a_very_long_segment_is_one_tree(morphology):
    for text in (VISIT + " ", "AlktAb "):
        assert is_tree(heads(sentence(morphology.analyse(to_arabic(text) * 130)).tree))


def test_a_correction_is_the_clients_alone_and_holds_for_a_similar_sentence(workspace):
    def read(text, client):
        return clients_sentence(workspace.morphology.analyse(to_arabic(text)), workspace.choices, client)

    for client in ("Acme", "Other"):
        workspace.memories.open(client, create=True)
    words, owner = read(SCHOOL, None).tree.words, Owner("Acme")
    correct(workspace.choices, owner, words, 3, Arc(0, "obj"))
    assert read(SCHOOL, "Acme").tree.arcs[3] == (0, "obj")
    assert read(f"vm {SCHOOL}", "Acme").tree.arcs[4] == (1, "obj")  # then
    assert not read(VISIT, "Acme").tree.corrected
    assert not read(SCHOOL, "Other").tree.corrected and not read(SCHOOL, None).tree.corrected
    correct(workspace.choices, owner, words, 3, None)
    assert not read(SCHOOL, "Acme").tree.corrected


def test_case_follows_a_corrected_relation_and_passes_to_the_adjective(morphology):
    words = morphology.analyse(to_arabic("zAr Alwzyr Aljdyd"))  # the new minister visited, or he visited him
    for relation, case in (("nsubj", "n"), ("obj", "a")):
        read = sentence(words, corrections=lambda _, relation=relation: {1: Arc(0, relation)})
        assert [word.best.cas for word in read.words[1:]] == [case, case]


def test_conllu_has_heads_and_relations_in_either_view(cli):
    def arcs(layout):
        rows = cli("analyze", "-", "--format", layout, input=to_arabic(VISIT)).stdout.splitlines()
        return " ".join("-".join(row.split("\t")[6:8]) for row in rows if "\t" in row)

    assert arcs("conllu") == "2-case 3-obl 0-root 3-nsubj 3-obj 3-punct"
    assert arcs("catib") == "3-MOD 1-OBJ 0---- 3-SBJ 3-OBJ 3-MOD"


def test_the_shipped_parser_attaches_most_words_of_held_out_sentences(morphology, shared):
    right = [
        arc == (row.head - 1, row.relation)
        for gold in treebank(shared / "data", Part.DEV)
        for arc, row in zip(parsed(Tree(gold.words(morphology))).arcs, gold.rows, strict=True)
    ]
    assert sum(right) / len(right) > 0.8
