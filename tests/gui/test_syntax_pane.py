import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from workbench.gui.features.morphology.lettering import spoken
from workbench.syntax.tree import ROOT

VISIT = "في الصباح زار الوزير مصنعا."  # In the morning the minister visited a factory.


@pytest.fixture
def opened(user):
    def open_pane(text=VISIT):
        user.open(text)
        user.press("Ctrl+Alt+I")
        return drawn(user)

    return open_pane


def drawn(user):
    user.wait()
    user.wait_until(lambda: user.window.features.syntax.is_current)
    return user.window.features.syntax.view


def row(view, number):
    return [spoken(column.cells[number].phrase) for column in view.columns]


def centre(view, word):
    return view.cell_rect(word, 1).center().toPoint()


def test_the_tree_stands_over_the_words_from_the_right_with_both_names(opened):
    view = opened()
    places = [centre(view, word).x() for word in range(6)]
    assert places == sorted(places, reverse=True)
    assert row(view, 2)[2:5] == ["main word", "subject", "object"]
    assert row(view, 3)[:5] == ["حرف جرّ", "اسم مجرور", "فعل", "فاعل", "مفعول به"]
    subject, complement = view.arrow(3, 2), view.arrow(4, 2)
    assert complement.top < subject.top < subject.foot <= view.cell_rect(1, 1).top()


def test_latin_runs_and_times_stand_as_in_the_sentence(opened):
    view = opened("وحلقت طائرة JAS 39C Gripen في 9:30 صباحا.")  # And a Gripen flew at 9:30 in the morning.
    from_the_left = sorted(range(len(view.columns)), key=lambda word: centre(view, word).x())
    forms = " ".join(view.tree.words[word].form for word in from_the_left)
    assert forms == ". صباحا 9 : 30 في JAS 39 C Gripen طائرة حلقت و"


def test_a_head_is_corrected_by_keys_and_taken_back(user, opened):
    view = opened()
    user.press("End", "Right", "Return", "Left", "Return")
    user.wait_until(lambda: view.tree.corrected == {4})
    assert drawn(user).tree.arcs[4].head == 3
    user.press("Del")
    user.wait_until(lambda: not view.tree.corrected)
    assert view.tree.arcs[4].head == 2


def test_escape_leaves_the_head_as_it_was(user, opened):
    view = opened()
    user.press("Home", "Left", "Return", "End", "Esc")
    assert view.orphan is None and view.current == 1 and not drawn(user).tree.corrected


def test_a_dragged_correction_outlives_a_restart(start, user, opened):
    view, path = opened(), user.session.job.store.path
    QTest.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=centre(view, 4))
    QTest.mouseMove(view.viewport(), centre(view, 1))
    QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=centre(view, 1))
    user.wait_until(lambda: view.tree.corrected)
    user.window.close()
    again = start()
    again.session.reopen(path)
    again.wait()
    again.press("Ctrl+Alt+I")
    assert drawn(again).tree.arcs[4].head == 1


def test_a_relation_is_chosen_by_name_and_changes_the_ending(user, opened):
    view = opened()
    user.press("End", "Right", "Right", "Space")
    user.type("second object")
    user.wait()
    user.press("Return")
    user.wait_until(lambda: view.tree.corrected)
    assert view.tree.arcs[3] == (2, "iobj")
    assert user.window.features.morphology.following.words[3].best.cas == "a"


def test_catibs_view_has_the_preposition_govern_its_noun(user, opened):
    view = opened()
    user.window.commands.run("catib")
    user.wait_until(lambda: "SBJ" in row(view, 2))
    assert [arc.head for arc in view.tree.arcs[:5]] == [2, 0, ROOT, 2, 2]


def test_an_arabic_source_is_split_where_its_tree_has_a_new_clause(user):
    # The minister arrived in the capital yesterday and met the president in his palace.
    clauses = ["وصل الوزير إلى العاصمة أمس", "وقابل الرئيس في قصره."]
    user.open(" ".join(clauses))
    user.press("Ctrl+Shift+J")
    user.wait()
    assert [each.source.text for each in user.session.job.segments] == clauses
    user.press("Ctrl+Shift+J")
    user.wait()
    assert len(user.session.job.segments) == 2
