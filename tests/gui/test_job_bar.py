from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

SECRET = "سري"  # secret


def choose_client(user, name):
    clients = user.window.features.job_bar.clients
    # The other clients are listed a moment after the job opens.
    user.wait_until(lambda: clients.findText(name) >= 0)
    clients.setCurrentText(name)
    clients.activated.emit(clients.currentIndex())


def test_no_draft_from_one_clients_memory_stays_after_changing_to_another(user, workspace):
    sentences = [f"Open door {number}." for number in range(40)]
    acme = workspace.memories.open("Acme", create=True)
    for sentence in sentences:
        acme.confirm(TaggedText(sentence), TaggedText(SECRET), LanguagePair())
    workspace.memories.open("Globex", create=True)
    user.open("\n".join(sentences), client="Globex")
    choose_client(user, "Acme")
    user.wait_until(lambda: SECRET in user.targets)
    choose_client(user, "Globex")
    user.wait()
    assert set(user.states) == {"machine"}
    assert SECRET not in user.targets


def test_a_repetition_keeps_the_confirmed_translation_when_the_client_changes(user, workspace):
    workspace.memories.open("Acme", create=True)
    user.open("Save the file.\nSave the file.")
    user.retype("احفظه")  # save it
    user.press("Ctrl+Return")
    choose_client(user, "Acme")
    user.wait()
    assert user.targets == ["احفظه", "احفظه"]
