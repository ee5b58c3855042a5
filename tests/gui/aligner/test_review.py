from PySide6.QtWidgets import QApplication, QMessageBox

from workbench.aligner.pairs import Alignment, Pair
from workbench.gui.features.aligner.review import ReviewDialog
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

ONE, TWO, THREE, FOUR = "واحد", "اثنان", "ثلاثة", "أربعة"


def reviewing(user, workspace):
    rows = [(["One"], [ONE], 1), (["Two"], [TWO, THREE], 0.6), (["Three"], [], 0.7), (["Ten"], [FOUR], 0.2)]
    pairs = [Pair(tuple(map(TaggedText, ours)), tuple(map(TaggedText, theirs)), sure) for ours, theirs, sure in rows]
    workspace.memories.open("Acme", create=True)
    alignment = Alignment(pairs, LanguagePair(), (user.folder / "en.txt", user.folder / "ar.txt"))
    ReviewDialog(user.window, user.shell, alignment, workspace.memories.names(), "Acme").start()
    return user.dialog


def test_doubtful_pairs_come_first_and_mended_ones_go_into_the_chosen_memory(user, workspace):
    dialog = reviewing(user, workspace)
    assert dialog.table.place == 3
    user.press("Del")
    assert dialog.table.place == 1
    user.press("M", "Ctrl+Z", "Alt+Down")
    assert dialog.queue.cards == []
    user.press("Ctrl+Return")
    user.wait()
    units = [(unit.source.text, unit.target.text) for unit in workspace.memories.open("Acme").units()]
    assert units == [("One", ONE), ("Two", TWO), ("Three", THREE)]
    assert workspace.memories.open(None).count() == 0


def test_added_pairs_reach_the_drafts_of_the_open_job(user, workspace):
    user.open("Good morning.")
    pairs = [Pair((TaggedText("Good morning."),), (TaggedText(ONE),))]
    alignment = Alignment(pairs, LanguagePair(), (user.folder / "en.txt", user.folder / "ar.txt"))
    ReviewDialog(user.window, user.shell, alignment, ["Default"], None).start()
    user.press("Ctrl+Return")
    user.wait_until(lambda: user.targets == [ONE])


def test_edits_are_not_lost_to_a_stray_escape(user, workspace):
    dialog = reviewing(user, workspace)
    user.press("F2")
    user.retype("عشرة")  # ten
    user.press("Return", "Esc")
    assert isinstance(user.dialog, QMessageBox)
    user.press("Return")
    assert user.dialog is dialog
    assert dialog.review.pairs[3].target.text == "عشرة"
    dialog.save(user.folder / "pairs.tmx")
    user.wait()
    user.press("Esc")
    assert not dialog.isVisible()


def test_two_files_are_aligned_from_the_window(user, workspace):
    workspace.morphology.prepare()
    (user.folder / "ar.txt").write_text("هذا كتاب جديد.", "utf-8")
    (user.folder / "en.txt").write_text("This is a new book.")
    user.window.features.alignment.align(user.folder / "ar.txt", user.folder / "en.txt")
    assert [pair.target.text for pair in user.dialog.table.rows] == ["This is a new book."]


def test_every_pair_of_a_long_alignment_reaches_the_memory(user, workspace):
    pairs = [Pair((TaggedText(f"Line {number}"),), (TaggedText(ONE),)) for number in range(420)]
    alignment = Alignment(pairs, LanguagePair(), (user.folder / "en.txt", user.folder / "ar.txt"))
    ReviewDialog(user.window, user.shell, alignment, ["Default"], None).start()
    user.press("Ctrl+Return")
    user.wait_until(lambda: not QApplication.activeModalWidget())
    assert [unit.source for unit in workspace.memories.open().units()] == [pair.source for pair in pairs]


def test_two_folders_are_aligned_and_the_files_left_out_are_listed(user, workspace):
    workspace.morphology.prepare()
    for name, text in {
        "en/a.txt": "This is a new book.",
        "en/b.txt": "Rain fell.",
        "ar/a.txt": "هذا كتاب جديد.",
    }.items():
        (user.folder / name).parent.mkdir(exist_ok=True)
        (user.folder / name).write_text(text, "utf-8")
    user.window.features.alignment.align(user.folder / "en", user.folder / "ar")
    review = user.dialog
    assert [pair.origin for pair in review.table.rows] == ["a.txt"]
    review.files.click()
    user.wait_until(lambda: QApplication.activeModalWidget() is not review)
    assert user.dialog.listing.toPlainText().startswith("b.txt: Nothing")


def test_the_open_job_is_exported_as_tmx(user):
    user.open("One")
    user.retype(ONE)
    user.press("Ctrl+Return")
    user.window.features.alignment.job_tmx.write(user.folder / "job.tmx")
    user.wait_until((user.folder / "job.tmx").exists)
    assert ONE in (user.folder / "job.tmx").read_text("utf-8")
