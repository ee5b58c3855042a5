import pytest

from tests.parallel import EN_AR, filled
from workbench.gui.features.learning.fragments import continuation
from workbench.learning.phrases.recipe import Recipe
from workbench.morphology.schemes.scheme import Technique
from workbench.research.schemes.outcome import Plan

TEXT = "The purchase order and the annual report are late."


@pytest.fixture
def learning(user, workspace):
    filled(workspace.memories.open())
    return user.window.features.learning


def texts(cards):
    return [[getattr(line.text, "text", line.text) for line in card.lines] for card in cards]


def test_the_engine_is_trained_unasked_and_is_offered_but_not_chosen(user, learning):
    learning.trainer.pause.setInterval(0)
    user.open(TEXT)
    cards = user.window.features.translations
    user.wait_until(lambda: [card.title for card in cards.cards] == ["starter", "phrases"])
    assert user.navigator.segment.origin == "starter"
    assert "التقرير السنوي" in texts(cards.cards)[1][0]  # the annual report


def test_a_fragment_is_offered_while_typing_and_shows_its_units(user, workspace, learning):
    workspace.learning.train(None, EN_AR)
    user.open(TEXT)
    user.retype("تأخر أم")  # is late, and the start of "purchase order"
    assert user.texts.editor.offer == "ر الشراء"
    user.press("Ctrl+Shift+Space")
    user.type(" و")
    user.press("Ctrl+Shift+G")
    dialog = user.dialog
    user.wait_until(lambda: dialog.table.rows and user.window.is_idle)
    assert [[row.source, row.target] for row in dialog.table.rows] == [
        ["The purchase order", "أمر الشراء"],
        ["the annual report", "التقرير السنوي"],
    ]
    user.press("Down")
    user.wait()
    assert dialog.units.cards and all("annual report" in source for source, _ in texts(dialog.units.cards))
    user.press("Return")
    assert user.targets == ["تأخر أمر الشراء والتقرير السنوي"]


def test_the_rest_of_a_fragment_follows_its_typed_start_only_once():
    offered = ["التقرير السنوي"]  # the annual report
    assert continuation(offered, "هل الت") == "قرير السنوي"
    assert continuation(offered, "هل ا") == continuation(offered, "هل التقرير السنوي الت") == ""


def test_the_concordance_marks_the_translation_of_the_searched_word(user, learning):
    user.open(TEXT)
    pane = user.window.features.memory.concordance
    user.press("Ctrl+A", "Del", "Ctrl+K")
    user.type("annual")
    user.wait_until(lambda: pane.hits.cards and user.window.is_idle)
    target = pane.hits.cards[0].lines[1]
    assert [target.text.text[mark.start : mark.end] for mark in target.highlights] == ["السنوي"]


def test_a_candidate_is_accepted_into_the_termbase(user, workspace, learning):
    user.open(TEXT)
    user.window.commands.run("find_terms")
    table = user.dialog.table
    user.wait_until(lambda: table.rows)
    table.go_to([row.source for row in table.rows].index("purchase order"))
    user.press("Return")
    user.wait()
    assert [hit.term.target for hit in workspace.termbases.find(None, TEXT, EN_AR)] == ["أمر الشراء"]
    assert "purchase order" not in [row.source for row in table.rows]


def test_a_scheme_is_chosen_by_hand_or_by_experiment(user, workspace, learning, monkeypatch):
    monkeypatch.setattr(Plan.__init__, "__defaults__", (("ST", "D1"), (Technique.REGEX,), False, ()))
    user.open(TEXT)
    user.window.commands.run("train_phrases")
    user.dialog.scheme.setCurrentText("WA")
    user.dialog.accept()
    user.wait()
    assert workspace.learning.cache(None, EN_AR).summary().recipe == Recipe("WA")
    user.window.commands.run("try_schemes")
    user.wait_until(lambda: user.dialog.report)
    chosen = Recipe.of(workspace.memories.open().folder, EN_AR)
    assert str(user.dialog.report.findings[0]).startswith(f"The best is {chosen},")


def test_the_experiment_says_why_it_cannot_run(user):
    user.open(TEXT)
    user.window.commands.run("try_schemes")
    user.wait_until(lambda: "needs 200 different sentences" in user.dialog.status.text())
