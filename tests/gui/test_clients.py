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
