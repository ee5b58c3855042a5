import pytest
from PySide6.QtWidgets import QApplication, QMessageBox, QPushButton

from workbench.memory.memory import Settings
from workbench.service.requests import jobs

TABLE = "en\tar\nThe book\tالكتاب\nThe Book\tالكِتاب\nThe pen\tالقلم\nThe pen\tالريشة\nTake 30 mg\tخذ 80 ملغ\nWall\t\n"


@pytest.fixture
def table(tmp_path):
    (tmp_path / "a.tsv").write_text(TABLE, "utf-8")
    return tmp_path / "a.tsv"


@pytest.fixture
def memory(workspace, table):
    workspace.memories.open().import_file(table)
    return workspace.memories.open()


def browse(user):
    user.press("Ctrl+Shift+M")
    user.wait()
    return user.dialog


def shown(user, dialog):
    user.wait()
    return [row.unit.target.text for row in dialog.browser.table.rows]


def choose(box, text):
    box.setCurrentText(text)
    box.activated.emit(box.currentIndex())


def erase(user, dialog):
    dialog.upkeep.ask_erase(dialog.name)
    box = QApplication.activeModalWidget()
    next(each for each in box.buttons() if box.buttonRole(each) == QMessageBox.ButtonRole.DestructiveRole).click()
    user.wait()


def test_an_import_says_what_was_added_skipped_and_refused(user, table, tmp_path):
    user.window.features.memory.import_files([table, tmp_path / "missing.tmx"])
    user.wait()
    user.press("Return")  # the preview of its columns
    dialog = user.dialog
    assert len(shown(user, dialog)) == 5
    refused, added = dialog.activity.message.text().split("\n")
    assert added == "a.tsv. Units added: 5. Skipped (not translated: 1)."
    assert "missing.tmx" in refused


def test_a_cancelled_import_adds_nothing(user, workspace, table):
    dialog = browse(user)
    dialog.upkeep.import_files(dialog.name, [table])
    user.wait()
    with workspace.memories.open().store.writing():
        user.press("Return")
        dialog.activity.cancel.click()
        # The service has heard of the cancelling by the time that it answers a later request.
        user.shell.errands.ask("later", jobs.clients())
        user.wait_until(lambda: not user.shell.errands.is_busy("later"))
    assert shown(user, dialog) == []
    assert dialog.activity.message.text().startswith("Cancelled")


def test_search_edit_delete_and_undo_by_keyboard(user, memory):
    dialog = browse(user)
    user.type("ريشه")  # a quill, misspelled
    user.press("Return")
    assert shown(user, dialog) == ["الريشة"]
    dialog.browser.table.setFocus()
    dialog.browser.table.selectRow(0)
    user.press("Return")
    user.retype("الريشة الجديدة")
    user.press("Return")
    assert shown(user, dialog) == ["الريشة الجديدة"]
    user.press("Del")
    assert (shown(user, dialog), memory.count()) == ([], 4)
    for expected in ("الريشة الجديدة", "الريشة"):
        user.press("Ctrl+Z")
        assert shown(user, dialog) == [expected]


def test_duplicates_conflicts_and_suspects_are_listed_and_older_copies_deleted(user, memory):
    dialog = browse(user)
    for view, expected in (
        ("Suspect pairs", ["خذ 80 ملغ"]),
        ("Conflicting translations", ["الريشة", "القلم"]),
        ("Duplicates", ["الكِتاب", "الكتاب"]),
    ):
        choose(dialog.browser.view, view)
        assert shown(user, dialog) == expected
    dialog.browser.prune.click()
    assert (shown(user, dialog), memory.count()) == (["الكِتاب"], 4)


def test_scrolling_to_the_end_reads_more_units(user, workspace, table):
    table.write_text("en\tar\n" + "".join(f"Row {number}\tسطر\n" for number in range(230)), "utf-8")
    workspace.memories.open().import_file(table)
    units = browse(user).browser.table
    assert len(units.rows) < 230
    user.wait_until(lambda: units.scrollToBottom() or len(units.rows) == 230)
    assert [row.unit.source.text for row in units.rows] == [f"Row {number}" for number in reversed(range(230))]


def test_a_memory_is_made_a_reference_with_a_penalty(user, workspace):
    workspace.memories.create("UN")
    dialog = browse(user)
    assert not dialog.reference.isEnabled()
    dialog.list.setCurrentRow(1)
    dialog.reference.click()
    dialog.penalty.setValue(3)
    user.wait()
    assert workspace.memories.open("UN").settings == Settings(reference=True, penalty=3)


def test_a_damaged_memory_is_explained_and_restored(user, workspace, memory):
    memory.backups.take()
    workspace.memories.close()
    memory.store.path.write_bytes(b"ruined" * 1000)
    dialog = browse(user)
    assert "Restore a backup" in dialog.browser.table.empty_text
    dialog.upkeep.ask_restore(dialog.name)
    user.wait()
    user.press("Return")
    assert len(shown(user, dialog)) == 5


def test_erasing_a_client_closes_and_removes_its_job(user, workspace):
    workspace.memories.create("Acme")
    user.open("A secret.", client="Acme")
    dialog = browse(user)
    erase(user, dialog)
    assert (user.session.has_job, workspace.jobs.recent(), workspace.memories.names()) == (False, [], ["Default"])
    assert len(dialog.list.cards) == 1


def test_a_deletion_cannot_be_undone_into_a_memory_that_has_been_erased(user, memory):
    dialog = browse(user)
    dialog.browser.table.setFocus()
    user.press("Ctrl+A", "Del")
    assert shown(user, dialog) == []
    assert dialog.browser.undo.isEnabled()
    erase(user, dialog)
    assert not dialog.browser.undo.isEnabled()


def test_a_memory_is_made_and_another_merged_into_it(user, workspace, memory):
    dialog = browse(user)
    next(each for each in dialog.findChildren(QPushButton) if each.text() == "New memory…").click()
    user.type("Acme")
    user.press("Return")
    assert (shown(user, dialog), dialog.name) == ([], "Acme")
    dialog.upkeep.ask_merge("Acme")
    user.wait()
    user.press("Return")
    assert len(shown(user, dialog)) == workspace.memories.open("Acme").count() == 5
