import pytest

from tests.scripted import Scripted, install
from workbench.storage.choices import Kind

# Mohammed Al-Harbi came. …left. …returned.
SOURCE = "حضر محمد الحربي.\nغادر محمد الحربي.\nعاد محمد الحربي."


@pytest.fixture
def translator(user, workspace, monkeypatch):
    answers = {"حضر جورج.": "George came.", "غادر جورج.": "George left.", "عاد جورج.": "George returned."}
    # Under another name, the window would keep asking for the starter's translation.
    install(monkeypatch, workspace, Scripted(answers)).name = "starter"
    workspace.memories.open("Falcon", create=True)
    user.open(SOURCE, source="ar", target="en", client="Falcon")
    return user


def test_a_spelling_corrected_in_one_segment_reaches_the_other_drafts_and_is_undone_with_it(translator, workspace):
    translator.retype("Muhammad Alharbi came.")
    translator.press("Ctrl+Return")
    translator.wait()
    assert translator.targets[1:] == ["Muhammad Alharbi left.", "Muhammad Alharbi returned."]
    assert workspace.choices.of("Falcon", Kind.NAME) and not workspace.choices.of(None, Kind.NAME)
    translator.press("Ctrl+Z")
    translator.wait()
    assert translator.targets[2] == "Mohammed Al-Harbi returned." and not workspace.choices.of("Falcon", Kind.NAME)


def test_a_spelling_typed_in_the_list_spares_the_translators_own_text(translator):
    translator.retype("Mohamed Harbi came.")
    translator.window.commands.run("names")
    dialog = translator.dialog
    translator.wait()
    assert [(name.spelling, name.count) for name in dialog.table.rows] == [("Mohammed Al-Harbi", 3)]
    translator.type("Mohd Al Harbi")
    translator.press("Return")
    translator.wait()
    assert translator.targets == ["Mohamed Harbi came.", "Mohd Al Harbi left.", "Mohd Al Harbi returned."]
    dialog.reset.click()
    translator.wait()
    assert translator.targets[1] == "Mohammed Al-Harbi left."


def test_an_english_style_restyles_the_drafts(translator):
    translator.window.commands.run("style")
    dialog = translator.dialog
    dialog.boxes["article"].setCurrentIndex(dialog.boxes["article"].findData("al-"))
    assert "al-Otaibi" in dialog.preview.cards[0].lines[0].text.text
    dialog.accept()
    translator.wait()
    assert translator.targets[1] == "Mohammed al-Harbi left."
