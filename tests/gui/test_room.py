"""The counter, the findings of length and overflow, and the switch for mirroring, in the window."""

from tests.documents.office.office_files import word_file
from tests.documents.office.test_finished_slides import LONG, deck, drawn
from tests.documents.office.test_word_layout import WORD, table
from tests.jobs.test_finished_files import as_stored_earlier
from tests.jobs.test_fitting import XLIFF_1, unit
from workbench.jobs.assignment import Assignment
from workbench.jobs.export import mirrors
from workbench.jobs.source_file import SourceFile


def open_deck(user):
    (path := user.folder / "deck.pptx").write_bytes(deck(drawn(20, 20, 200, 70, text="10\n20")))
    user.session.open(Assignment([SourceFile.at(path)], "en"))
    user.wait()


def rules(user, index):
    return [each.rule for each in user.window.features.checks.watch.findings.known(user.session.job.segments[index])]


def test_the_counter_follows_each_keystroke_and_excess_is_a_finding(user):
    user.open(XLIFF_1.format(unit('maxwidth="8" size-unit="char"').replace("Sign in", "1")), name="app.xlf")
    counter = user.window.features.checks.counter.label
    user.retype("1234567")
    assert counter.isVisible() and counter.text() == "Characters: 7 of 8"
    user.type("89")
    assert counter.text() == "Characters: 9 of 8"
    user.wait()
    assert "length" in rules(user, 0)
    user.open("10\n")
    assert not counter.isVisible()


def test_shortening_one_paragraph_makes_room_for_its_neighbour(user):
    open_deck(user)
    watch = user.window.features.checks.watch
    user.retype(LONG[:40])
    user.press("Alt+Down")
    user.retype(LONG[:40])
    user.wait_until(lambda: watch.findings.known(user.session.job.segments[0]) and "overflow" in rules(user, 0))
    user.retype("20")
    user.wait_until(lambda: "overflow" not in rules(user, 0))


def test_an_earlier_job_gains_its_boxes_and_keeps_its_switch(user):
    open_deck(user)
    switch, path = user.window.commands.actions["mirror"], user.session.path
    assert switch.isChecked()
    switch.trigger()
    as_stored_earlier(user.session.job)
    user.session.close_job()
    user.session.reopen(path)
    user.wait()
    assert all(each.room for each in user.session.job.segments)
    assert not switch.isChecked() and not mirrors(user.session.job)


def test_a_word_too_wide_for_its_column_is_underlined(user):
    user.open(word_file(table(*[720] * 13)), name="form.docx")
    user.retype(f"في {WORD}")
    watch = user.window.features.checks.watch
    user.wait_until(lambda: watch.current and "overflow" in rules(user, 0))
    found = next(each for each in watch.current if each.rule == "overflow")
    assert found.text_in(user.session.job.segments[0].target) == WORD
    assert user.window.features.checks.counter.label.text() == "A word is too wide for its column"
