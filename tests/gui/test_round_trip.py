"""Delivering to a client or an agency, and taking their files back, by keyboard."""

from tests.jobs.test_agency_round_trip import STUDIO, package
from tests.jobs.test_files_that_come_back import BRING, SIGN, THEIR_BRING, THEIR_SIGN, xliff
from tests.jobs.test_hidden import document, everything_in
from workbench.jobs.returned import is_conflict


def save_as(user, path):
    user.wait_until(lambda: user.dialog.findChild(object, "fileNameEdit"))
    user.dialog.findChild(object, "fileNameEdit").setText(str(path))
    user.dialog.accept()
    user.wait_until(path.exists)
    user.wait()


def wait_for(user, title):
    user.wait_until(lambda: user.dialog.windowTitle() == title)
    return user.dialog


def test_a_file_comes_back_and_the_translator_chooses_in_each_conflict(user):
    user.open(xliff(), name="a.xlf")
    for text in (SIGN, BRING):
        user.retype(text)
        user.press("Ctrl+Return")
    user.open(xliff((THEIR_SIGN, "signed-off"), THEIR_BRING), name="a.xlf")
    dialog = wait_for(user, "What came back")
    assert [card.title for card in dialog.listed.cards] == ["You both changed it"] * 2
    user.press("Alt+T")
    user.wait_until(lambda: dialog.listed.current_value.passage == 1)
    user.press("Alt+M")
    user.wait_until(lambda: not any(map(is_conflict, user.session.job.segments)))
    assert (user.targets[:2], user.states[:2]) == ([THEIR_SIGN, BRING], ["reviewed", "confirmed"])
    user.press("Esc", "Ctrl+Z")
    assert user.targets[1] == THEIR_BRING


def test_a_comment_for_the_client_asks_for_a_name_once_and_goes_out_under_it(user, tmp_path):
    user.open(xliff(SIGN), name="a.xlf")
    for text, is_for_client in (("Slow payer", False), ("Which form?", True)):
        user.press("Ctrl+M")
        user.type(text)
        user.dialog.for_client.setChecked(is_for_client)
        user.press("Return")
    wait_for(user, "Your name on comments")
    user.type("Huda Nasser")
    user.press("Return")
    user.wait()
    user.window.features.export.write({0: (path := tmp_path / "out.xlf")})
    user.wait()
    assert '<note from="Huda Nasser">Which form?' in path.read_text("utf-8")
    assert "Slow" not in path.read_text("utf-8")
    assert [card.title for card in user.window.features.notes.comments.cards] == ["Private comment", "For the client"]


def test_what_is_hidden_is_listed_before_the_first_export_only(user, tmp_path):
    user.open(document().data, name="a.docx")
    user.press("Ctrl+Shift+E")
    user.dialog.accept()
    dialog = wait_for(user, "Out of sight")
    assert [card.badge for card in dialog.listed.cards[:2]] == ["Translated", "Removed"]
    dialog.listed.setFocus()
    user.press("Return")
    user.retype("سري")  # secret
    user.press("Return", "Down", "Alt+K")
    user.wait_until(lambda: dialog.listed.cards[1].badge == "Kept")
    user.wait()
    dialog.accept()
    save_as(user, tmp_path / "first.docx")
    user.press("Ctrl+Shift+E")
    user.dialog.accept()
    save_as(user, path := tmp_path / "second.docx")
    assert [text in everything_in(path.read_bytes()) for text in ("سري", "Old price", "Offer")] == [True, True, False]


def test_a_packages_memory_is_offered_once_it_has_a_client(user):
    user.open(package(), name="a.sdlppx")
    banner = user.window.banner
    assert "client first" in banner.message.text()
    user.session.configure(memory="Agency")
    user.wait()
    assert "Main.tmx" in banner.message.text()
    banner.accept.click()
    user.wait_until(lambda: user.session.has_job and user.targets[1] == "تفضل.")  # the package's memory has it


def test_the_files_matches_are_shown_filtered_and_priced(user):
    user.open(STUDIO.replace('conf="Translated"', 'conf="Draft"').replace('"100"', '"82"'), name="a.sdlxliff")
    assert (user.navigator.segment.score, user.window.features.notes.facts.text()) == (
        82,
        "Match in the file: 82% · Main",
    )
    user.window.filter_bar.choose("In the file: fuzzy matches")
    user.wait()
    assert list(user.navigator.rows) == [0]
    for typed in ("2", None):
        user.window.commands.run("quote")
        dialog = user.dialog
        user.wait()
        if typed:
            dialog.rate.setValue(float(typed))
            dialog.table.cellWidget(6, 5).setValue(50)
            user.wait()
        assert [dialog.table.item(row, 6).text() for row in (6, 9)] == ["5.00", "9.00"]
        dialog.reject()
