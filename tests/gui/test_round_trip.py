"""Delivering to a client or an agency, and taking their files back, by keyboard."""

from PySide6.QtWidgets import QPlainTextEdit

from tests.jobs.test_agency_round_trip import STUDIO, package
from tests.jobs.test_files_that_come_back import BRING, SIGN, THEIR_BRING, THEIR_SIGN, WAIT, with_note, xliff
from tests.jobs.test_hidden import document, everything_in
from tests.jobs.test_package_of_two_files import two_files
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
    assert [[line.colour == "muted" for line in card.lines[1:3]] for card in dialog.listed.cards] == [
        [True, False],
        [False, True],
    ]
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


def test_corrections_and_comments_stand_out_from_approvals_and_are_listed_before_export(user, tmp_path):
    sources = "Sign the form", "Bring 2 photos", "Wait outside"
    user.open(xliff(SIGN, "أحضر صورتين", WAIT, sources=sources), name="a.xlf")  # bring two photos
    user.window.features.export.write({0: tmp_path / "sent.xlf"})
    user.wait()
    approved = ((each, "signed-off") for each in (SIGN, "أحضر 3 صور", WAIT))  # bring 3 photos
    user.open(with_note(xliff(*approved, sources=sources), WAIT, "Too curt"), name="a.xlf")
    dialog = wait_for(user, "What came back")
    user.wait_until(lambda: [card.badge_colour for card in dialog.listed.cards] == ["warning", "danger"])
    assert ("Too curt" in dialog.listed.cards[0].spoken, "as they were: 1" in dialog.totals.text()) == (True, True)
    assert "With errors, in red below: 1" in dialog.totals.text()
    user.press("Esc", "Ctrl+Shift+E")
    assert "They commented on it: Too curt" in [card.title for card in wait_for(user, "Before you export").listed.cards]
    user.press("Esc")
    user.window.commands.run("changes")
    dialog = wait_for(user, "What came back")
    user.press("Alt+T", "Alt+M")
    user.wait_until(lambda: [card.badge_colour for card in dialog.listed.cards] == ["accent"] * 2)
    assert ([card.badge for card in dialog.listed.cards], user.targets[1]) == (["3", "2"], "أحضر صورتين")


def test_a_packages_instructions_and_memory_stay_in_sight_and_a_typed_name_makes_its_client(user):
    user.open(package("No machine translation"), name="a.sdlppx")
    banner = user.window.features.agency_files.bar
    assert all(text in banner.message.text() for text in ("No machine translation", "is off", "client first"))
    assert not user.targets[1]
    user.press("Ctrl+Shift+C")
    user.type("Agency")
    user.press("Return")
    user.wait_until(lambda: user.session.client == "Agency")
    user.wait()
    user.press("Alt+Down")
    assert (banner.isVisible(), "Main.tmx" in banner.message.text()) == (True, True)
    banner.accept.click()
    user.wait_until(lambda: user.session.has_job and user.targets[1] == "تفضل.")  # the package's memory has it
    user.window.commands.run("agency_instructions")
    assert user.dialog.findChild(QPlainTextEdit).toPlainText() == "No machine translation"


def test_a_repetition_that_differs_is_offered_the_other_translation(user):
    user.open(f"en,ar\nCome in.,{SIGN}\nCome in.,{BRING}\n", name="a.csv")
    user.wait_until(lambda: user.window.features.checks.marks.shown)
    user.press("Ctrl+.", "Return")
    user.wait_until(lambda: user.targets == [BRING, BRING])


def test_a_new_job_opens_at_its_first_unlocked_segment(user):
    user.open(xliff().replace('id="0"', 'id="0" translate="no"'), name="a.xlf")
    assert user.navigator.segment.source.text == "Bring a photo"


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


def test_a_packages_segments_show_their_numbers_in_trados(user):
    user.open(two_files(), name="a.sdlppx")
    places, segments = user.window.places, user.session.job.segments
    user.wait_until(lambda: places.files)
    assert [places.description(each) for each in segments[3:5]] == ["b.docx · 1", "b.docx · 2 a"]
