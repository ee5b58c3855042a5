import json

from PySide6.QtWidgets import QApplication, QFileDialog


def choose(user, path):
    user.wait_until(lambda: isinstance(QApplication.activeModalWidget(), QFileDialog))
    user.dialog.findChild(object, "fileNameEdit").setText(str(path))
    user.dialog.accept()


def test_strings_open_beside_their_translation_with_keys_and_comments(user, tmp_path):
    source = {"open": {"message": "Open", "description": "A verb"}, "shut": {"message": "Shut"}}
    (tmp_path / "en.json").write_text(json.dumps(source))
    (tmp_path / "ar.json").write_text(json.dumps({"shut": {"message": "أغلق"}, "open": {"message": "افتح"}}))
    user.window.commands.run("open_beside")
    choose(user, tmp_path / "en.json")
    choose(user, tmp_path / "ar.json")
    user.wait_until(lambda: user.session.has_job)
    user.wait()
    assert (user.targets, user.states) == (["افتح", "أغلق"], ["confirmed", "confirmed"])  # open; shut
    notes = user.window.features.notes
    assert (notes.facts.text(), len(notes.comments.cards)) == ("Key: open", 1)
