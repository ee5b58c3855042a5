from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText


def test_confirmations_follow_their_job_to_another_client(user, workspace):
    workspace.memories.open().confirm(TaggedText("Thanks."), TaggedText("شكرا."), LanguagePair())
    user.open("Thanks.\nThe merger is secret.")
    user.press("Ctrl+Return")
    for target in ("سري", "سر"):  # a first try, and its correction
        user.navigator.go_to(1)
        user.retype(target)
        user.press("Ctrl+Return")
    user.wait()
    backup = workspace.memories.open().backups.take().path
    user.session.configure(memory=workspace.memories.create("Acme").name)
    user.wait()
    held = {name: [unit.target.text for unit in workspace.memories.open(name).units()] for name in (None, "Acme")}
    assert held == {None: ["شكرا."], "Acme": ["سر"]}
    assert (b"Thanks" in backup.read_bytes(), b"merger" in backup.read_bytes()) == (True, False)


def test_an_earlier_version_goes_to_its_own_segment_whatever_is_selected(user):
    user.open("1\n2", source="en")
    user.press("Alt+Shift+Down")
    user.window.features.notes.history.chosen.emit(TaggedText("اثنان"))  # two
    assert user.targets == ["1", "اثنان"]


def test_a_term_goes_with_its_job_and_undo_brings_back_no_draft_of_the_former_client(user, workspace):
    workspace.memories.create("Acme").confirm(TaggedText("Sign here."), TaggedText("وقع يا أكمي."), LanguagePair())
    user.open("Rent\nSign here.", client="Acme")
    user.retype("أجرة")  # rent
    for view in (user.texts.source_view, user.texts.editor):
        view.select(0, 4)
    user.press("Ctrl+T")
    user.session.configure(memory=workspace.memories.create("Bolt").name)
    user.wait()
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.targets[0] == "أجرة" and "أكمي" not in user.targets[1]
    assert [len(workspace.termbases.find(client, "Rent", LanguagePair())) for client in ("Acme", "Bolt")] == [0, 1]


def test_a_damaged_job_is_listed_and_opens_with_its_client_and_drafts(user, workspace):
    workspace.memories.create("Acme")
    user.open("Rent is due.", client="Acme")
    user.retype("حان الإيجار")  # the rent is due
    path, recent = user.session.path, user.window.features.welcome.recent
    user.press("Ctrl+W")
    user.wait()
    path.write_bytes(b"ruined" * 1000)
    user.session.job_changed.emit()
    user.wait()
    assert recent.current_value.is_damaged
    recent.chosen.emit(recent.current_value)
    user.wait()
    assert (user.session.client, user.targets) == ("Acme", ["حان الإيجار"])
    assert "was damaged" in user.window.banner.message.text()


def test_everything_is_backed_up_and_restored_from_the_menu(user, tmp_path):
    everything = user.window.features.everything
    user.open("Rent is due.")
    user.retype("قبل")  # before
    everything.back_up(tmp_path / "all.zip")
    user.wait()
    user.retype("بعد")  # after
    everything.restore(tmp_path / "all.zip")
    next(button for button in user.dialog.buttons() if button.text() == "Restore").click()
    user.wait()
    user.open("Rent is due.")
    assert user.targets == ["قبل"]
