import json

from PySide6.QtWidgets import QLabel, QPushButton

from workbench.evaluation.effort.log import read_log
from workbench.evaluation.trial import Trial
from workbench.gui.widgets.report_view import Chart
from workbench.jobs.effort import log_path, marks_of
from workbench.jobs.source_file import SourceFile
from workbench.research.ratings.campaign import deal
from workbench.research.ratings.pack import Pack, Scale
from workbench.text.languages import LanguagePair

TEXT = "The house is big.\nThe car is new.\n"
DRAFTS = SourceFile("drafts.txt", "البيت كبير.\nسيارة جديد.\n".encode(), None)  # The second has two errors.


def shown(dialog):
    return "\n".join(label.text() for label in dialog.findChildren(QLabel) if label.isVisible())


def report(user, command):
    user.window.commands.run(command)
    dialog = user.dialog
    user.wait()
    return dialog


def click(dialog, text):
    next(button for button in dialog.findChildren(QPushButton) if button.text() == text).click()


def choose_file(user, path):
    user.dialog.findChild(object, "fileNameEdit").setText(str(path))
    user.dialog.accept()


def test_keystrokes_are_counted_once_each_through_undo_and_reopening(user, cli):
    user.open(TEXT, machine_output=DRAFTS)
    path = user.session.job.store.path
    user.type("abc")
    user.press("Backspace", "Ctrl+Z", "Ctrl+Return")
    user.wait_until(lambda: any(spent.confirmed for _, _, spent in read_log(log_path(path))))
    user.session.reopen(path)
    user.wait()
    user.type("de")
    user.session.close_job()
    effort = json.loads(cli("effort", "--json").stdout)
    assert effort["keystrokes"] == 8
    assert [(each["origin"], each["words"], each["keystrokes"]) for each in effort["origins"]] == [("file", 4, 6)]


def test_nothing_is_recorded_when_recording_is_off_and_bulk_confirming_is_no_speed(user):
    user.window.commands.run("record_effort")
    user.open(TEXT, machine_output=DRAFTS)
    user.type("abc")
    assert "Keystrokes: 0." in shown(report(user, "effort"))
    user.press("Esc")
    user.window.commands.run("record_effort")
    user.press("Ctrl+Shift+A", "Ctrl+Return")
    assert "Keystrokes: 2. Words confirmed: 0." in shown(report(user, "effort"))


def test_an_error_is_marked_by_keyboard_outlasts_its_correction_and_is_reported(user, tmp_path):
    user.open(TEXT, machine_output=DRAFTS)
    user.press("Alt+Down")
    user.texts.editor.select(7, 7)
    user.press("Ctrl+Shift+X", "6", "2")
    user.wait()
    assert any((mark.start, mark.end, mark.colour) == (6, 10, "removed") for mark in user.texts.editor.highlights)
    user.retype("السيارة جديدة.")  # The car is new.
    user.press("Ctrl+Return")
    assert [(mark.words, mark.kind, mark.severity) for mark in marks_of(user.session.job.segments[1])] == [
        ("جديد", "agreement", "major")
    ]
    dialog = report(user, "effort")
    assert "Marked errors" in shown(dialog)
    assert "What the edits were" in shown(dialog)
    chart = dialog.findChild(Chart).grab().toImage()
    assert chart.pixelColor(chart.width() // 2, 15) == user.shell.look.colour("accent")
    click(dialog, "Save as a web page…")
    choose_file(user, tmp_path / "page.html")
    assert "Agreement" in (tmp_path / "page.html").read_text("utf-8")

    user.press("Esc")
    user.navigator.go_to(1)
    user.window.commands.run("unmark_error")
    user.press("Return")
    assert not marks_of(user.navigator.segment)


def test_engines_are_compared_on_the_confirmed_segments_and_dealt_to_judges(user, cli, tmp_path):
    user.open(TEXT, machine_output=DRAFTS)
    assert "Confirm some segments first" in shown(report(user, "compare_engines"))
    user.press("Esc", "Ctrl+Return", "Ctrl+Return")
    dialog = report(user, "compare_engines")
    assert "too few to tell" in shown(dialog)
    assert "post-edited from (drafts), which favours it: 2" in shown(dialog)
    assert [str(row[0]) for row in dialog.report.sections[0].rows] == ["System", "(drafts)", "starter", "Oracle"]
    dialog.preparations.setCurrentIndex(1)
    user.wait()
    assert "Normalised." in shown(dialog)
    assert [str(row[0]) for row in dialog.report.sections[0].rows] == ["System", "(drafts)", "starter", "Oracle"]

    click(dialog, "Deal to judges…")
    user.wait()
    user.press("Return")
    user.wait()
    assert "judges, each once" in shown(user.dialog)
    user.type("one, two")
    user.press("Return")
    user.wait()
    choose_file(user, tmp_path)
    user.wait()
    assert len(list(tmp_path.glob("*.ratings"))) == 2
    user.press("Esc")
    path = next(tmp_path.glob("*.ratings"))
    pack = Pack.read(path)
    pack.graded(pack.items[0], Scale.FLUENCY, 4).write(path)
    campaigns = report(user, "campaigns")
    click(campaigns, "Collect packs…")
    choose_file(user, path)
    user.wait()
    assert campaigns.list.cards[0].title == "Grades collected: 1 of 16."
    click(campaigns, "Report")
    user.wait()
    assert "4.00" in shown(user.dialog)
    user.press("Esc")
    click(campaigns, "Delete…")
    click(user.dialog, "Delete")
    user.wait()
    assert not campaigns.list.cards
    assert not cli("ratings", "list").stdout


def test_the_translations_kept_for_a_comparison_are_deleted_with_the_job(user, workspace):
    user.open(TEXT, machine_output=DRAFTS)
    path = user.session.path
    user.press("Ctrl+Return")
    assert report(user, "compare_engines").report
    user.press("Esc")
    user.session.close_job()
    assert path.with_suffix(".trial").exists()
    workspace.jobs.delete(path)
    assert not [each for each in path.parent.rglob("*") if each.is_file()]


def test_files_are_scored_without_a_job(user, tmp_path):
    for name, text in (("output", "a b c d\n"), ("reference", "a b c e\r\n")):
        (tmp_path / name).write_bytes(text.encode())
    user.window.commands.run("score_files")
    choose_file(user, tmp_path / "output")
    choose_file(user, tmp_path / "reference")
    user.wait()
    assert user.dialog.report.sections[0].rows[1][-1] == "25.0"


def test_a_judge_rates_blind_by_keyboard_and_can_stop_at_any_point(user, tmp_path):
    path = tmp_path / "pack.ratings"
    trial = Trial({"one": ["bad words"], "two": ["bad text"]}, [["the reference"]], LanguagePair("ar", "en"))
    deal("", trial, ["judge"]).pack("judge").write(path)

    def open_pack():
        user.window.commands.run("rate_pack")
        choose_file(user, path)
        return user.dialog

    screen = open_pack()
    assert (screen.heading.text(), screen.reference.isVisible()) == ("Fluency", False)
    user.press("PgDown", "1", "Backspace", "2", "3")
    assert (screen.heading.text(), screen.reference.tagged.text) == ("Adequacy", "the reference")
    user.press("E", "1", "3", "E", "8", "1", "Del", "E", "8", "1", "Esc")

    screen = open_pack()
    assert (screen.heading.text(), len(screen.translation.highlights)) == ("Adequacy", 1)
    user.press("4", "4", "5")
    assert screen.heading.text() == "All rated"
    pack = Pack.read(path)
    assert [pack.answer(item).grades[scale] for scale, item in pack.questions()] == [2, 3, 4, 4]
    assert [(mark.words, mark.kind) for answer in pack.answers.values() for mark in answer.marks] == [
        ("bad", "spelling")
    ]
