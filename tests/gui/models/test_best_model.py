import pytest

from tests.models.server import offer_folder, recommend, serving
from tests.models.tiny import spelled, write_quickmt, write_release
from workbench.service.requests.models import library_of
from workbench.text.languages import LanguagePair

LINES = "the cat sat.", "we like the red car.", "they went home early."
TEXT = "\n".join(LINES)


@pytest.fixture
def server(monkeypatch, tmp_path):
    with serving(monkeypatch) as server:
        best, files = offer_folder(server, write_quickmt(tmp_path / "quickmt-en-ar"))
        url = server.offer("opus.zip", write_release(tmp_path / "opus.zip").read_bytes())
        recommend(monkeypatch, best, ["opus-big", "model", "en-ar", "900", "", "", url, ""], files=files)
        yield server


def origins(user):
    return [segment.origin for segment in user.session.job.segments]


def test_one_click_over_the_starters_drafts_gets_the_best_model_and_drafts_again_what_is_untouched(server, user):
    bar = user.window.features.models.bar
    assert not bar.isVisible()
    user.open(TEXT)
    user.retype("mine")
    assert "quickmt-en-ar" in bar.message.text() and bar.isVisible() and not server.starts
    bar.accept.click()
    assert bar.dismiss.text() == "Stop"
    user.wait()
    assert user.targets == ["mine", *map(spelled, LINES[1:])] and not bar.isVisible()


def test_the_first_screen_gets_it_too_and_offers_the_next_best_if_it_fails(server, user):
    welcome, bar = user.window.features.welcome, user.window.features.models.bar
    button = welcome.models.buttons[LanguagePair()]
    user.wait_until(button.isVisible)
    assert "363 MB" in button.text()
    del server.files["/quickmt-en-ar/model.bin"]
    button.click()
    user.wait()
    assert "404" in user.window.banner.message.text() and bar.message.text().endswith("next best model is opus-big.")
    bar.accept.click()
    user.wait()
    assert not (bar.isVisible() or welcome.models.isVisible())
    user.open(TEXT)
    assert set(origins(user)) == {"opus-big"}


def test_the_offer_goes_when_machine_translation_is_turned_off(server, user):
    bar = user.window.features.models.bar
    user.open(LINES[0])
    assert bar.isVisible()
    user.window.commands.run("filling")
    user.wait()
    user.press("Down", "Return")
    user.wait()
    assert (user.targets, bar.isVisible()) == ([""], False)


def test_an_offer_that_was_declined_does_not_come_back(server, user):
    bar = user.window.features.models.bar
    user.open(LINES[0])
    bar.dismiss.click()
    user.open(LINES[1], "other.txt")
    assert origins(user) == ["starter"] and not bar.isVisible()


def test_a_job_closed_meanwhile_is_drafted_again_once_and_a_chosen_draft_of_the_starter_stays(server, user, workspace):
    user.open(TEXT)
    path, starters = user.session.path, user.session.job.segments[0]
    user.session.close_job()
    library_of(workspace).add("quickmt-en-ar")
    user.session.reopen(path)
    user.wait()
    assert user.targets == list(map(spelled, LINES))
    user.session.editing.change([starters])
    user.session.close_job()
    user.session.reopen(path)
    user.wait()
    assert origins(user) == ["starter", "quickmt-en-ar", "quickmt-en-ar"]
