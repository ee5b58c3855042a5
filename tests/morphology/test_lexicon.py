import gzip
import importlib

import pytest

from workbench.morphology import builtin
from workbench.morphology.database import read_database
from workbench.morphology.lexicon import Lexicon
from workbench.text.script import has_arabic
from workbench.text.words import word_texts

# "And he will finish", "and for the libraries", "its tour", "from what", "God", "the language", "they threw", "not"…
WORDS = "وسينهي وللمكتبات جولته مما الله للغة رموا ليست الى مدرسه بهم كتب يدعو فليكتبوها معلمي آكل قاض حياة".split()  # noqa: SIM905


@pytest.fixture
def stock_analyser(tmp_path, monkeypatch):
    """camel-tools' own analyser over a database. Its catalogue is given, so that importing it stays offline."""
    # We part from it on purpose where it writes an impossible ending, such as a case vowel on an alif.
    monkeypatch.setattr("workbench.morphology.reading.suffix_after", lambda stem, suffix, **_: suffix)
    (tmp_path / "catalogue.json").write_text('{"version": "1.6.0", "packages": {}, "components": {}}')
    monkeypatch.setenv("CAMELTOOLS_DATA", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path))

    def build(text):
        (tmp_path / "morphology.db").write_text(text, "utf-8")
        database = importlib.import_module("camel_tools.morphology.database").MorphologyDB
        return importlib.import_module("camel_tools.morphology.analyzer").Analyzer(database(tmp_path / "morphology.db"))

    return build


def assert_agree(stock, lexicon, words):
    compared = 0
    for word in words:
        ours = [reading.as_camel() for reading in lexicon.readings(word)]
        theirs = stock.analyze(word)
        assert bool(ours) == bool(theirs), word
        names = [name for name in (ours or [()])[0] if name not in ("root", "pattern")]
        assert {tuple(analysis[name] for name in names) for analysis in ours} == {
            tuple({"-": "u"}.get(value := analysis.get(name, ""), value) for name in names) for analysis in theirs
        }, word
        compared += len(ours)
    assert compared > 5 * len(words)


@pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::SyntaxWarning")
def test_built_in_readings_are_those_of_camel_tools(stock_analyser):
    text = builtin.database()
    lexicon = Lexicon(read_database(text))
    stems = list(lexicon.all_stems())[::400]
    words = WORDS + [form.word for stem in stems for form in lexicon.forms(stem.lemma_id, prc2="0")[::150]]
    assert_agree(stock_analyser(text), lexicon, words)


@pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::SyntaxWarning")
def test_calima_readings_are_those_of_camel_tools(stock_analyser, shared):
    text = gzip.decompress((shared / "data/lexicons/calima-msa-r13/morphology.db.gz").read_bytes()).decode()
    words = word_texts((shared / "data/systems/flores-dev.ar").read_text("utf-8")[:8000])
    assert_agree(stock_analyser(text), Lexicon(read_database(text)), {*WORDS, *filter(has_arabic, words)})
