from dataclasses import replace

from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

HOUSE = "البيت الحديث جديد."  # The modern house is new.


def test_a_corrected_source_is_drafted_again_and_undone_by_one_key(user, workspace):
    workspace.memories.open().confirm(TaggedText("The modern house is new."), TaggedText(HOUSE), LanguagePair())
    user.open("Tbe rnodern hause is nevv.")
    before = user.navigator.segment
    user.press("F2")
    assert user.dialog.editor.tagged == before.source
    user.retype("The modern house is new.")
    user.press("Return")
    user.wait()
    assert (user.texts.source_view.tagged.text, user.texts.editor.tagged.text) == ("The modern house is new.", HOUSE)
    user.press("Ctrl+Z")
    user.wait()
    assert (user.texts.source_view.tagged, user.texts.editor.tagged) == (before.source, before.target)


def test_an_uncertain_number_is_marked_and_found_until_it_is_looked_at(user):
    user.open("Pay 150 dollars.")
    user.session.job.save([replace(user.navigator.segment, uncertain=("150",))])
    user.retype("ادفع 150 دولارًا.")  # Pay 150 dollars.
    user.wait()
    watch, view = user.window.features.checks.watch, user.texts.source_view
    assert "misread" in [each.rule for each in watch.current]
    assert {(each.start, each.end) for each in view.highlights if "misread" in each.tooltip} == {(4, 7)}
    user.press("F2")
    assert user.dialog.editor.selected_text == "150"
    user.press("Return")
    user.wait()
    assert "misread" not in [each.rule for each in watch.current]
    assert not [each for each in view.highlights if "misread" in each.tooltip]
    assert user.targets == ["ادفع 150 دولارًا."]
