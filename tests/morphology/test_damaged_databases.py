from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.errors import UserError
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.changes import offers
from workbench.morphology.inflection.paradigm import paradigm
from workbench.morphology.schemes.scheme import built_in_schemes
from workbench.morphology.schemes.segmenting import segment_words
from workbench.storage.home import Home

# "and", "his", "pen" and "to write", with the open stem that unknown words are guessed from.
DATABASE = """\
###DEFINES###
DEFINE pos pos:noun pos:verb
###PREFIXES###
\tP\tdiac: bw:
و\tP\tdiac:وَ bw:وَ/CONJ gloss:and prc2:wa_conj
###SUFFIXES###
\tS\tdiac: bw:
ه\tS\tdiac:هُ bw:هُ/POSS_PRON_3MS gloss:his enc0:3ms_poss
###STEMS###
قلم\tN0\tdiac:قَلَم lex:قَلَم_1 bw:قَلَم/NOUN gloss:pen root:ق.ل.م pattern:1َ2َ3 pos:noun prc2:0 enc0:0 cas:u
كتب\tN0\tdiac:كَتَب lex:كَتَب-ُ_1 bw:كَتَب/PV gloss:write pos:verb per:3 asp:p vox:a prc2:0 enc0:0
NOAN\tN0\tdiac:NOAN lex:NOAN_0 bw:NOAN/NOUN_PROP pos:noun_prop
###TABLE AB###
P N0
###TABLE BC###
N0 S
###TABLE AC###
P S
"""
_PIECES = DATABASE.replace(":", ":|").replace(" ", "| |").replace("\t", "|\t|").replace("\n", "|\n|").split("|")
_STRAYS = ["", " ", "\t", "\n", "+", "/", "#", "_", "-", ":", "na", "pos:", "NOAN", "ا", "x", "###STEMS###", "\0"]


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, len(_PIECES) - 1), st.sampled_from(_STRAYS)), max_size=4))
def test_a_damaged_database_is_refused_or_else_can_be_used(tmp_path_factory, edits):
    folder, changed = tmp_path_factory.mktemp("damaged"), dict(edits)
    (folder / "tiny.db").write_text("".join(changed.get(at, piece) for at, piece in enumerate(_PIECES)), "utf-8")
    morphology = Morphology(Home(folder))
    try:
        morphology.lexicons.add(folder / "tiny.db")
    except UserError as error:
        assert edits and "tiny.db" in str(error)
    else:
        words = morphology.analyse("وكتب قلمه وزربوط", english="and he wrote")
        assert all(each.as_camel() and each.morphemes and each.id for word in words for each in word.readings)
        assert all(len(segment_words(words, scheme)) == 3 for scheme in built_in_schemes())
        for index, word in enumerate(words):
            assert all(offer.edit.text for offer in offers(morphology, words, index))
            assert all(map(any, paradigm(morphology, word.best).cells))
    finally:
        morphology.close()
