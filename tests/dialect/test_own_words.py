import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.clients import Owner
from workbench.dialect.glossary import Glossary
from workbench.dialect.own_words import OwnWords, forms_in
from workbench.dialect.transfer import Transfer
from workbench.errors import UserError
from workbench.text.script import KASHIDA

# A spinning top, a toy, "to see" in dialect and in Standard Arabic, and a lone diacritic.
_CELLS = [
    "زربوط",
    "لعبة",
    "شاف/شوف",
    "يرى",
    "\N{ARABIC FATHA}",
    KASHIDA,
    "+",
    "+ي",
    "+هما",
    "-",
    "/",
    "_",
    '"',
    "#",
    "x",
    " ",
]
_ROWS = st.lists(st.lists(st.sampled_from(_CELLS), max_size=2).map("".join), max_size=3).map("\t".join)
_HEADINGS = st.sampled_from(["[word]", "[noun]", "[verb]", "[participle]"])


@settings(max_examples=50)
@given(_HEADINGS, st.sampled_from(["زربوط", "شاف/شوف"]), _ROWS, st.lists(_ROWS, max_size=1))
def test_any_word_list_is_used_or_its_bad_line_is_named(
    tmp_path_factory, unchanged_workspace, heading, word, rest, rows
):
    own = OwnWords(tmp_path_factory.mktemp("words") / "words.tsv", unchanged_workspace.choices)
    own.path.write_text("\n".join([heading, f"{word}\t{rest}", *rows]), "utf-8")
    try:
        transfer = Transfer(Glossary(own.rows(None)), unchanged_workspace.morphology)
    except UserError as error:
        assert "words.tsv, line " in str(error)
    else:
        text = "الكتاب زربوط كتير وزربوطها بيشوفها زربوط دي"
        assert all(change.start < change.end for change in transfer.changes(text, ()))
        assert all(reading.morphemes for reading in transfer.readings(text).values())
        assert all(word.strip() for word in forms_in(own.rows(None)))


@pytest.mark.parametrize("word", ["زربوط", "#زربوط", " زربوط\n", '"زربوط"'])
def test_an_added_word_is_read_back(workspace, word):
    own = workspace.pivot.own_words
    own.add(word, "لعبة", Owner())
    assert forms_in(own.rows(None)) == {"زربوط"}
