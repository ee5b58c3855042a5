import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from workbench.gui.features.morphology.lettering import spoken
from workbench.text.buckwalter import to_arabic
from workbench.text.script import bare

# And the new director visited the large library on his tour.
SENTENCE = "وزار المدير الجديد المكتبة الكبيرة في جولته."
FOUND_OR_GRANDFATHER = "وجد"


@pytest.fixture
def panes(user):
    user.open("One.\n\nTwo.")
    return user.window.features.morphology


def write(user, text):
    user.texts.editor.select_all()
    user.texts.editor.insert(text)
    user.wait()


def row(strip, number):
    return [spoken(column.cells[number].phrase) for column in strip.columns]


def click(strip, index):
    QTest.mouseClick(strip.viewport(), Qt.MouseButton.LeftButton, pos=strip.cell_rect(index, 0).center().toPoint())


def test_the_panes_follow_typing_word_by_word_from_the_right(user, panes):
    user.retype("جولته للمكتبة")  # his tour, for the library
    user.wait()
    assert panes.has_analyses
    assert [bare(word) for word in row(panes.words, 1)] == ["جولة", "مكتبة"]
    assert row(panes.words, 3) == ["tour", "library"]
    assert row(panes.schemes, 3) == ["جولة +ه", "ل+ ال+ مكتبة"]
    assert [column.cells[3].is_marked for column in panes.schemes.columns] == [True, False]
    for strip in (panes.words, panes.schemes):
        assert strip.cell_rect(1, 0).right() <= strip.cell_rect(0, 0).left()
    for fact in ("ك ت ب", "feminine", "to, for", "lilmakotabap"):
        assert fact in panes.inspector.details.text


@pytest.mark.parametrize(
    ("middle", "from_the_left"),
    [
        ("9:30", "9 : 30"),
        ("JAS 39C Gripen", "JAS 39 C Gripen"),
        ("(Windows 11)", ") Windows 11 ("),  # each bracket is drawn mirrored
        ("f(x) y", "f ( x ) y"),
        ("15/3/2020", "15 / 3 / 2020"),
        ("12 34", "34 12"),
        ("Linux، 5", None),
    ],
)
def test_latin_runs_times_and_numbers_stand_as_in_the_sentence(user, panes, middle, from_the_left):
    write(user, f"في {middle} هنا")  # at … here
    words, editor = panes.following.words, user.texts.editor
    in_editor = sorted(range(len(words)), key=lambda at: editor.typeset.rects(words[at].start, words[at].end)[0].x())
    for strip in (panes.words, panes.schemes):
        assert sorted(range(len(words)), key=lambda at: strip.cell_rect(at, 0).x()) == in_editor
    assert not from_the_left or " ".join(words[at].text for at in in_editor[1:-1]) == from_the_left
    click(panes.words, 1)
    assert editor.offset == words[1].end


def test_clicking_a_word_moves_the_caret_and_the_inspector(user, panes):
    write(user, SENTENCE)
    click(panes.words, 3)
    assert SENTENCE[: user.texts.editor.offset].endswith("المكتبة")
    assert "library" in panes.inspector.details.text
    user.press("Ctrl+[")
    assert panes.schemes.current == panes.words.current == 2


def test_a_word_far_from_the_caret_gets_all_its_readings_when_it_is_inspected(user, panes):
    write(user, " ".join([FOUND_OR_GRANDFATHER, *[SENTENCE] * 10]))
    assert len(panes.words.columns) == len(panes.schemes.columns) == 81
    assert len(panes.following.words[0].readings) == 1
    user.press("Ctrl+Home")
    user.wait()
    assert {row.reading.pos for row in panes.inspector.readings.rows} >= {"verb", "noun"}


def test_typing_leaves_the_other_words_columns_as_they_were_drawn(user, panes):
    write(user, f"{SENTENCE} ")
    before = [strip.columns[3] for strip in (panes.words, panes.schemes)]
    user.type("ثم")  # then
    user.wait()
    assert len(panes.words.columns) == 9
    assert [strip.columns[3] for strip in (panes.words, panes.schemes)] == before


def test_a_hidden_schemes_pane_catches_up_when_it_is_shown(user, panes):
    user.window.panes.docks["schemes"].hide()
    write(user, "جولته")  # his tour
    assert not panes.following.analysis.segmented
    user.window.panes.raise_pane("schemes")
    user.wait()
    assert row(panes.schemes, 3) == ["جولة +ه"]


def test_the_panes_follow_an_arabic_source_and_leave_the_keyboard_in_the_target(user):
    user.open(SENTENCE)
    panes = user.window.features.morphology
    click(panes.words, 1)
    assert panes.following.word.text == "المدير"
    assert user.window.focusWidget() is user.texts.editor


def test_a_pin_changes_the_schemes_and_outlives_edits_and_a_restart(start, user, panes):
    write(user, FOUND_OR_GRANDFATHER)
    assert row(panes.schemes, 1) == ["وجد"]
    number = next(at for at, each in enumerate(panes.inspector.readings.rows) if each.reading.prc2 != "0")
    user.press("Ctrl+I", *["Down"] * number, "Return", "Home")
    user.type("ثم ")  # then
    user.wait()
    assert row(panes.schemes, 1) == ["ثم", "و+ جد"]
    path = user.session.job.store.path
    user.window.close()
    again = start()
    again.session.reopen(path)
    again.wait()
    assert [column.is_pinned for column in again.window.features.morphology.words.columns] == [False, True]


def test_one_click_pins_the_users_pick_and_another_takes_it_back(user, panes, workspace):
    write(user, FOUND_OR_GRANDFATHER)
    readings = panes.inspector.readings
    first, second = (each.reading.id for each in readings.rows[:2])
    for number, best in ((1, second), (0, first)):
        place = QPoint(10, readings.visualRect(readings.model().index(number)).center().y())
        QTest.mouseClick(readings.viewport(), Qt.MouseButton.LeftButton, pos=place)
        user.wait()
        assert panes.following.word.is_pinned == (best == second)
        assert workspace.morphology_of(None).analyse(FOUND_OR_GRANDFATHER)[0].best.id == best


def test_a_word_is_added_by_its_model_shown_at_once_and_removed_again(user, panes):
    write(user, "الزغاتر زغتر")  # an invented noun, after its plural
    user.window.commands.run("own_word")
    user.wait()
    dialog = user.dialog
    assert dialog.word.text == "زغتر"
    user.type("دفتر")  # notebook
    user.press("Tab")
    user.type("widget")
    user.press("Return")
    user.wait()
    assert row(panes.words, 3) == ["widget", "widget"]
    dialog.table.go_to(0)
    dialog.remove.click()
    user.wait()
    assert not dialog.table.rows and "widget" not in row(panes.words, 3)


@pytest.mark.parametrize(("command", "kind"), [("own_gloss", "noun"), ("own_name", "noun_prop")])
def test_the_word_at_the_caret_gets_a_gloss_or_becomes_a_name(user, panes, command, kind):
    write(user, "وجولة")  # and a tour
    user.window.commands.run(command)
    user.wait()
    user.type("Round")
    user.press("Return")
    user.wait()
    assert (panes.following.word.best.pos, row(panes.words, 3)) == (kind, ["Round"])


def test_other_endings_unfold_and_raw_features_are_given_on_request(user, panes):
    write(user, "المكتبة")
    folded = len(panes.inspector.readings.rows)
    user.press("Ctrl+I", "Left", "Down")
    assert len(panes.inspector.readings.rows) > folded
    user.window.commands.run("raw_features")
    assert f"cas:{panes.inspector.readings.rows[1].reading.cas}" in panes.inspector.details.text


def test_a_guess_is_marked(user, panes):
    write(user, "وكروزفيل")
    assert row(panes.words, 2)[0].endswith("?")
    assert "A guess" in panes.inspector.details.text


def test_a_users_scheme_in_buckwalter_reads_from_the_left(user, panes, home):
    write(user, "وسيكتبها جولته")
    (home.root / "schemes.txt").write_text("PR REST +P:")
    panes.schemes.menu.aboutToShow.emit()
    actions = {action.text().split("\t")[0]: action for action in panes.schemes.menu.actions()}
    actions["PR"].trigger()
    actions["Alphabet"].menu().actions()[1].trigger()
    user.wait()
    assert row(panes.schemes, 5) == ["wsyktbhA", "jwlp +h"]
    assert panes.schemes.cell_rect(0, 0).right() <= panes.schemes.cell_rect(1, 0).left()


def test_two_keys_change_a_noun_with_its_adjective_in_one_step(user, panes):
    write(user, SENTENCE)
    click(panes.words, 1)
    user.press("Ctrl+R", "F")
    user.wait()
    assert user.targets[0] == SENTENCE.replace("المدير الجديد", "المديرة الجديدة")
    user.press("Ctrl+R", "Space", "P")
    user.wait()
    assert user.targets[0] == SENTENCE.replace("المدير الجديد", "المديرات الجديدة")
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.targets[0] == SENTENCE
    assert QApplication.activePopupWidget() is None


def test_a_form_from_the_paradigm_keeps_the_words_clitics(user, panes):
    write(user, "ويكتبها")  # and he writes it
    user.press("Ctrl+Shift+R")
    assert user.dialog.table.rowCount() == 13
    user.press("Down", "Return")
    user.wait()
    assert user.targets[0] == "وتكتبها"


def test_a_selection_is_vowelled(user, panes):
    write(user, "ذهب إلى المدرسة")  # he went to the school
    user.texts.editor.select(4, 15)
    user.press("Ctrl+Shift+D")
    user.wait()
    assert user.targets[0] == to_arabic("*hb <ilaY Alomadorasapi")


def test_a_locked_segment_is_not_changed(user, panes):
    write(user, SENTENCE)
    user.press("Ctrl+L")
    user.navigator.go_to(0)
    user.press("Ctrl+Shift+D")
    user.wait()
    assert user.targets[0] == SENTENCE
    assert "locked" in user.window.banner.message.text()


def test_a_jobs_analyses_are_exported(user, panes, tmp_path):
    write(user, "للمكتبة")  # for the library
    user.window.commands.run("export_conllu")
    user.dialog.selectFile(str(tmp_path / "out.conllu"))
    user.dialog.accept()
    user.wait()
    assert "# text = للمكتبة" in (tmp_path / "out.conllu").read_text("utf-8")


def test_a_disambiguator_without_its_data_is_refused_with_the_way_to_get_it(user, monkeypatch, tmp_path):
    monkeypatch.setenv("CAMELTOOLS_DATA", str(tmp_path))
    user.window.commands.run("disambiguator")
    assert user.dialog.list.cards[0].hint == "In use"
    user.press("Down", "Return")
    user.wait()
    assert "camel_data -i" in user.window.banner.message.text()


def test_a_placeholder_is_one_word(user, panes):
    write(user, "حذف %d ملفات من {folder}")  # Delete %d files from {folder}
    words = panes.following.words
    assert [word.text for word in words] == ["حذف", "%d", "ملفات", "من", "{folder}"]
    assert bare(words[2].best.lex) == "ملف"


def test_the_offer_of_a_fuller_lexicon_opens_the_models(user, panes):
    write(user, SENTENCE)
    QTest.mouseClick(panes.inspector.offer, Qt.MouseButton.LeftButton)
    user.wait()
    assert user.dialog.windowTitle() == "Models and lexicons"


def test_the_offer_of_the_fuller_lexicon_selects_that_download(user):
    user.open("ذهب الولد.")  # The boy went.
    user.window.features.morphology.inspector.offer.click()
    user.wait_until(lambda: user.dialog.list.current_value)
    assert user.dialog.list.current_value.name == "calima-msa-r13"
