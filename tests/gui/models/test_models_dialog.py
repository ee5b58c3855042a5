import pytest

from tests.models.server import recommend, serving
from tests.models.tiny import spelled, write_release


@pytest.fixture
def server(monkeypatch, tmp_path):
    with serving(monkeypatch) as server:
        url = server.offer("opus.zip", write_release(tmp_path / "opus.zip").read_bytes())
        recommend(monkeypatch, ["opus-small", "model", "en-ar", "1", "CC BY 4.0", "FLORES 1 / 2", url, ""])
        yield server


def open_dialog(user):
    user.window.commands.run("models")
    user.wait()
    return user.dialog


def badges(dialog):
    return {card.title: card.badge for card in dialog.list.cards}


def test_a_downloaded_model_translates_beside_the_starter_and_can_be_removed(user, server):
    user.open("the cat sat.")
    dialog = open_dialog(user)
    assert badges(dialog) == {"starter": "Default", "buckwalter": "Default", "opus-small": "Available"}
    user.press("Return")
    user.wait()
    drafts = {card.title: card.lines[0].text.text for card in user.window.features.translations.cards}
    assert badges(dialog)["opus-small"] == "Default"
    assert drafts.keys() == {"starter", "opus-small"} and drafts["opus-small"] == spelled("the cat sat.")
    dialog.remove.click()
    next(button for button in user.dialog.buttons() if button.text() == "Remove").click()
    user.wait()
    assert badges(dialog)["opus-small"] == "Available"


def test_a_stopped_download_installs_nothing_and_a_failed_one_is_explained(user, server):
    dialog = open_dialog(user)
    server.most_bytes = 10
    dialog.download.click()
    user.wait_until(lambda: "Downloading" in dialog.status.text())
    dialog.stop.click()
    user.wait()
    assert badges(dialog)["opus-small"] == "Paused" and not dialog.stop.isVisible()
    server.files.clear()
    dialog.download.click()
    user.wait()
    assert "404" in user.dialog.text()
