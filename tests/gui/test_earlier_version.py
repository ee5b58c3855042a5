"""A client's new version of a document, which comes under a new name."""

import pytest
from PySide6.QtGui import QKeySequence

LINES = [f"Rule {number} of the library applies to every reader who borrows a book." for number in range(1, 9)]
REVISED = "\n".join([*LINES[:3], "The garden is closed.", *LINES[4:]])


@pytest.fixture
def delivered(user, workspace):
    workspace.memories.create("Acme")
    user.open("\n".join(LINES), name="rules.txt", client="Acme")
    user.retype("الأولى")  # the first
    user.press("Ctrl+Shift+A", "Ctrl+Return")
    user.wait()
    return user.targets


def test_its_work_and_client_are_offered_and_the_old_job_stays(user, workspace, delivered):
    user.open(REVISED, name="rules v2.txt")
    assert "rules.txt. Segments unchanged: 7 of 8" in user.window.banner.message.text()
    assert user.session.job.client is None
    user.window.banner.accept.click()
    user.wait()
    assert (user.session.job.client, user.navigator.index) == ("Acme", 3)
    assert user.states == [*["confirmed"] * 3, "machine", *["confirmed"] * 4]
    assert user.targets[:3] + user.targets[4:] == delivered[:3] + delivered[4:]
    assert workspace.jobs.named("rules.txt").tally.done_segments == 8


def test_what_was_typed_before_reusing_it_is_kept(user, delivered):
    user.open(REVISED, name="rules v2.txt")
    user.retype("جديدة")  # new
    user.press("Ctrl+U")
    user.wait()
    assert (user.targets[:2], user.states[:2]) == (["جديدة", delivered[1]], ["draft", "confirmed"])


def test_another_clients_job_gets_none_of_it(user, workspace, delivered):
    workspace.memories.create("Bolt")
    user.open(REVISED, name="rules v2.txt", client="Bolt")
    assert user.window.banner.isHidden()
    user.press("Ctrl+U")
    user.wait()
    assert "No recent job" in user.window.banner.message.text()
    assert set(user.states) == {"machine"}


def test_a_replaced_file_takes_its_client_and_its_job_only_when_the_translator_agrees(user, workspace, delivered):
    user.open(REVISED, name="rules.txt")
    assert user.session.client is None and "That job is for Acme" in user.window.banner.message.text()
    user.press("Ctrl+U")
    user.wait()
    assert (user.session.client, user.session.job.name, user.targets[0]) == ("Acme", "rules.txt", delivered[0])
    assert user.states.count("confirmed") == 7


def test_the_client_of_its_folder_is_proposed_and_one_key_agrees(user, delivered):
    user.open("The garden is closed.", name="notice.txt")
    assert user.session.client is None and "Choose Acme" in user.window.banner.accept.text()
    user.press("Ctrl+U")
    user.wait()
    assert user.session.client == "Acme"


def test_an_ampersand_in_a_clients_name_is_shown_and_makes_no_key(user, workspace):
    workspace.memories.create("AT&T")
    user.open("12", name="rules.txt", client="AT&T")
    user.open("34 56", name="notice.txt")
    button = user.window.banner.accept
    assert "Choose AT&&T" in button.text() and QKeySequence.mnemonic(button.text()).isEmpty()


def test_an_unrelated_document_is_only_asked_once_for_its_client(user, delivered):
    user.open("The garden is closed.", name="notice.txt")
    assert "no client yet" in user.window.banner.message.text()
    user.open("The garden is closed.", name="notice.txt")
    assert user.window.banner.isHidden()
