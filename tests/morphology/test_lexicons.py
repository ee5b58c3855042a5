import gzip

import pytest

from workbench.errors import UserError
from workbench.morphology.analysis import Morphology
from workbench.morphology.disambiguator import Disambiguator
from workbench.morphology.lexicons import BUILT_IN, Lexicons, Variety
from workbench.progress import Cancelled
from workbench.storage.home import Home
from workbench.text.buckwalter import to_arabic


def database(*words):
    stems = [
        f"{word}\tN\tdiac:{word} lex:{word}_1 bw:{word}/NOUN gloss:thing pos:noun" for word in map(to_arabic, words)
    ]
    sections = {
        "DEFINES": ["DEFINE pos pos:noun"],
        "PREFIXES": ["\tP\t"],
        "SUFFIXES": ["\tS\t"],
        "STEMS": stems,
        "TABLE AB": ["P N"],
        "TABLE BC": ["N S"],
        "TABLE AC": ["P S"],
    }
    return "".join(f"{line}\n" for name, lines in sections.items() for line in (f"###{name}###", *lines)).encode()


STANDARD = database("qlm")  # pen
GULF = database("$lwn", "wAyd", "mb", "$HAl", "ly$")  # how, very, not, how is, why


def defaults(lexicons):
    return {lexicon.variety: lexicon.name for lexicon in lexicons.installed() if lexicon.is_default}


def saved(folder, name, data):
    (folder / name).write_bytes(data)
    return folder / name


@pytest.mark.parametrize(
    "data", [STANDARD, gzip.compress(STANDARD), b"\xef\xbb\xbf" + STANDARD.replace(b"\n", b"\r\n")]
)
def test_an_added_lexicon_is_used_at_once(workspace, tmp_path, data):
    workspace.morphology.lexicons.add(saved(tmp_path, "tiny.db", data))
    pen, book = workspace.morphology.analyse(to_arabic("qlm ktAb"))
    assert (pen.best.senses, book.best.is_guess) == (("thing",), True)


def test_a_dialect_lexicon_reads_only_what_the_standard_one_cannot(workspace, tmp_path):
    morphology, why = workspace.morphology, to_arabic("$HAl")
    assert morphology.readings(why)[0].is_guess
    morphology.lexicons.add(saved(tmp_path, "morphology.db", GULF))
    assert defaults(morphology.lexicons) == {Variety.STANDARD: BUILT_IN, Variety.GULF: "camel-gulf"}
    assert not morphology.readings(why)[0].is_guess
    assert not morphology.is_known(why)


def test_camels_gulf_database_is_told_from_a_standard_one(home, shared, tmp_path):
    packed = gzip.decompress((shared / "data/lexicons/calima-glf-01/morphology.db.gz").read_bytes())
    assert Lexicons(home).add(saved(tmp_path, "morphology.db", packed + b"\n")).variety is Variety.GULF


def test_removing_a_lexicon_brings_back_the_one_before(home, tmp_path):
    lexicons = Lexicons(home)
    lexicons.add(saved(tmp_path, "tiny.db", STANDARD))
    assert defaults(Lexicons(home)) == {Variety.STANDARD: "tiny"}
    lexicons.remove("tiny")
    assert defaults(lexicons) == {Variety.STANDARD: BUILT_IN}
    for name, message in (("tiny", "no lexicon named"), (BUILT_IN, "built in")):
        with pytest.raises(UserError, match=message):
            lexicons.remove(name)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a CAMeL"),
        (b"Some notes.\n", "not a CAMeL"),
        (bytes(range(256)) * 9, "not "),
        (STANDARD.partition(b"###TABLE BC")[0], "cut short"),
        (gzip.compress(STANDARD)[:-20], "damaged or cut short"),
        (STANDARD.replace(b" pos:noun\n###TABLE", b"\n###TABLE"), "damaged line"),
        (STANDARD.replace(b"P N", b"P"), "damaged line"),
    ],
)
def test_a_bad_file_is_named_and_changes_nothing(home, tmp_path, data, message):
    with pytest.raises(UserError, match=rf"bad\.db: .*{message}"):
        Lexicons(home).add(saved(tmp_path, "bad.db", data))
    assert defaults(Lexicons(home)) == {Variety.STANDARD: BUILT_IN}


def test_cancelling_adds_nothing(home, tmp_path):
    def cancel(done, total):
        raise Cancelled

    with pytest.raises(Cancelled):
        Lexicons(home).add(saved(tmp_path, "tiny.db", STANDARD), cancel)
    assert defaults(Lexicons(home)) == {Variety.STANDARD: BUILT_IN}


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data[:50] + b"?" + data[51:]]
)
def test_a_damaged_cache_is_rebuilt(tmp_path, damage):
    home = Home(tmp_path / "home")
    Lexicons(home).add(saved(tmp_path, "tiny.db", STANDARD))
    [cache] = home.folder("cache/lexicons").iterdir()
    cache.write_bytes(damage(cache.read_bytes()))
    assert Lexicons(home).load("tiny").readings(to_arabic("qlm"))
    assert Lexicons(home).load("tiny", pytest.fail).readings(to_arabic("qlm"))


@pytest.mark.parametrize("kind", [Disambiguator.CAMEL_MLE, Disambiguator.CAMEL_BERT])
def test_camels_disambiguators_say_what_to_install(home, tmp_path, monkeypatch, kind):
    monkeypatch.setenv("CAMELTOOLS_DATA", str(tmp_path))
    morphology = Morphology(home)
    with pytest.raises(UserError, match="camel_data -i disambig-"):
        morphology.use(kind)
    assert morphology.disambiguator is Disambiguator.WORKBENCH
    morphology.close()
