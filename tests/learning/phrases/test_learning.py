import shutil
from functools import partial

import pytest

from tests.parallel import EN_AR, SEEN, UNSEEN, confirm, filled
from workbench.errors import UserError
from workbench.learning.phrases.fragments import fragments
from workbench.learning.phrases.recipe import Recipe
from workbench.learning.phrases.tokenising import arabic_words
from workbench.learning.phrases.verbs import token_order, word_order
from workbench.morphology.analysis import Morphology
from workbench.morphology.schemes.scheme import Technique
from workbench.progress import Cancelled
from workbench.research.phrase_engine import PhraseEngine
from workbench.service.workspace import Workspace

REACTOR = ("The engineer visited the nuclear reactor.", "زار المهندس المفاعل النووي.")


@pytest.fixture(scope="module")
def morphology(new_home):
    morphology = Morphology(new_home())
    yield morphology
    morphology.close()


@pytest.fixture
def learning(workspace, morphology, monkeypatch):
    monkeypatch.setattr(Workspace, "morphology", morphology)
    return workspace.learning


@pytest.fixture
def memory(workspace, learning):
    memory = filled(workspace.memories.open())
    learning.train(None, EN_AR)
    return memory


def translated(learning, text, languages=EN_AR):
    return PhraseEngine(partial(learning.required, None)).translate([text], languages)[0]


def found(learning, text):
    return {text[each.start : each.end]: each.text for each in fragments(learning.of(None, EN_AR), text)}


def test_a_new_sentence_is_put_together_from_the_memory_in_both_directions(learning, memory):
    learning.train(None, EN_AR.reversed())
    assert translated(learning, UNSEEN[0]) == UNSEEN[1]
    assert translated(learning, UNSEEN[1], EN_AR.reversed()) == UNSEEN[0]
    assert translated(learning, "his contract") == "عقده"  # Its pronoun is joined again.


def test_each_phrase_names_units_that_hold_it(learning, memory):
    [translation] = PhraseEngine(partial(learning.required, None)).explained([UNSEEN[0]], EN_AR)
    for phrase in translation.phrases:
        units = memory.get(phrase.option.units).values()
        assert units
        assert all(UNSEEN[0][phrase.start : phrase.end].lower() in unit.source.text.lower() for unit in units)


def test_a_confirmation_joins_at_once_and_leaves_when_it_is_undone(learning, memory):
    question = "Who built the nuclear reactor?"
    assert not found(learning, question)
    receipt = confirm(memory, *REACTOR)
    assert found(learning, question) == {"the nuclear reactor": "المفاعل النووي"}
    memory.retract(receipt)
    assert not found(learning, question)


def test_an_untrained_memory_teaches_from_its_first_unit(workspace, learning):
    assert learning.of(None, EN_AR) is None
    confirm(workspace.memories.open(), *REACTOR)
    assert "المفاعل النووي" in translated(learning, "the nuclear reactor")
    assert not learning.due(None, EN_AR)


def test_a_correction_replaces_what_it_corrects(learning, memory):
    confirm(memory, *REACTOR)
    learning.train(None, EN_AR)
    confirm(memory, REACTOR[0], "زار المهندس المفاعل الذري.")  # atomic, for nuclear
    for _ in ("before training", "after it"):
        learned = learning.of(None, EN_AR)
        assert not any("نووي" in option.target for option in learned.table.options(("nuclear", "reactor")))
        assert "المفاعل الذري" in translated(learning, "the nuclear reactor")
        learning.train(None, EN_AR)


def test_deleted_units_leave_the_engine_at_once_and_its_files_at_the_next_training(learning, memory):
    def files_hold(word):
        return any(word in path.read_bytes() for path in memory.folder.glob("learned/*/*"))

    assert found(learning, "Cairo") and files_hold(b"cairo") and not learning.due(None, EN_AR)
    memory.delete([unit.id for unit in memory.units() if "Cairo" in unit.source.text])
    assert not found(learning, "Cairo")
    learning.catch_up(None, EN_AR.reversed())
    assert not files_hold(b"cairo")
    memory.delete([unit.id for unit in memory.units()])
    learning.catch_up(None, EN_AR)
    assert not files_hold(b"minister") and not learning.is_trained(None, EN_AR) and not learning.due(None, EN_AR)


@pytest.mark.parametrize("harm", [shutil.rmtree, lambda folder: [p.write_bytes(b"PK") for p in folder.glob("*.npz")]])
def test_a_deleted_or_damaged_cache_is_made_again(learning, memory, harm):
    harm(learning.cache(None, EN_AR).folder)
    assert found(learning, "the annual report") == {"the annual report": "التقرير السنوي"}
    assert learning.due(None, EN_AR) == [EN_AR]
    learning.catch_up(None, EN_AR)
    assert translated(learning, UNSEEN[0]) == UNSEEN[1]


def test_cancelled_training_leaves_the_last_model(learning, memory):
    def cancel(done, total):
        if done > 50:
            raise Cancelled

    before = learning.cache(None, EN_AR).summary()
    with pytest.raises(Cancelled):
        learning.train(None, EN_AR, cancel)
    assert learning.cache(None, EN_AR).summary() == before
    assert learning.train(None, EN_AR).units == len(SEEN)


def test_one_client_never_gets_what_another_taught(workspace, learning, memory):
    workspace.memories.create("Acme")
    assert workspace.engines.choices(EN_AR, None) == ["starter", "phrases"]
    assert workspace.engines.choices(EN_AR, "Acme") == ["starter"]
    with pytest.raises(UserError, match="Acme"):
        workspace.engines.engine(EN_AR, "phrases", "Acme").translate([UNSEEN[0]], EN_AR)


@pytest.mark.parametrize(
    ("unknown", "expected"),
    [
        ("letters", "رسال"),  # another inflection
        ("leter", "رسالة"),  # a slip
        ("library", "مكتبة"),  # the lexicon's gloss
        ("Zorblat", "زور"),  # transliteration
        ("NASA 11:29 25 {0} https://a.example/X_y", "NASA 11:29 25 {0} https://a.example/X_y"),
    ],
)
def test_unknown_words_are_remedied_and_codes_are_copied(learning, memory, unknown, expected):
    assert expected in translated(learning, f"The minister read {unknown} today.")


def test_any_length_and_no_words_are_translated(learning, memory):
    assert translated(learning, "the letter, " * 400).count("الرسالة") == 400
    assert [translated(learning, text) for text in ("", "+", "_")] == ["", "+", "_"]


@pytest.mark.parametrize("recipe", [Recipe("EN"), Recipe("D2", Technique.REGEX), Recipe("D3", moves_verbs=True)])
def test_the_memorys_scheme_is_the_one_trained(learning, memory, recipe):
    learning.train(None, EN_AR.reversed())
    recipe.save(memory.folder, EN_AR.reversed())
    learning.catch_up(None, EN_AR.reversed())
    assert learning.of(None, EN_AR.reversed()).method.recipe == recipe
    assert translated(learning, UNSEEN[1], EN_AR.reversed()) == UNSEEN[0]


@pytest.mark.parametrize(
    ("arabic", "order"),
    [
        ("أعلن رئيس الوزراء الجديد الخطة", [1, 2, 3, 0, 4]),  # The new prime minister announced the plan.
        ("الرئيس أعلن الخطة", [0, 1, 2]),  # The president announced the plan.
        ("ذهب إلى المدرسة", [0, 1, 2]),  # He went to school.
    ],
)
def test_a_verb_moves_only_past_its_subject(morphology, arabic, order):
    assert word_order(next(morphology.best_readings([arabic_words(arabic)]))) == order


def test_a_conjunction_stays_when_its_verb_moves():
    assert token_order([("و+", "قال"), ("ال+", "وزير")], [1, 0]) == [0, 2, 3, 1]  # and the minister said


def test_a_clitic_with_nothing_to_lean_on_is_not_written(learning, memory):
    tokens = ["+ه", "ال+", "تقرير", "ل+", "+ه", "ال+", "NASA", "ال+", "."]
    assert learning.of(None, EN_AR).text_of(tokens) == "التقرير له NASA."  # The report is his.


def test_a_memory_of_nothing_but_whole_pages_trains_to_nothing(workspace, learning):
    confirm(workspace.memories.open(), "word " * 200, "كلمة " * 200)
    assert learning.train(None, EN_AR).units == 0
    assert translated(learning, "25") == "25"
