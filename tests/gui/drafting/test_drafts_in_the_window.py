from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText


def test_a_new_style_restyles_untouched_drafts_and_can_be_undone(user):
    user.open("It costs 15 dollars.\nIt costs 25 dollars.")
    user.retype("ثمنه 15")  # Its price is 15
    user.window.commands.run("style")
    dialog = user.dialog
    dialog.boxes["digits"].setCurrentIndex(dialog.boxes["digits"].findData("eastern"))
    assert "١٥" in dialog.preview.cards[0].lines[0].text.text
    dialog.accept()
    user.wait()
    assert user.targets[0] == "ثمنه 15" and "٢٥" in user.targets[1]
    user.press("Ctrl+Z")
    assert "25" in user.targets[1]


def test_a_repaired_match_is_the_draft_and_has_its_own_card(user, workspace):
    stored = "Press the green button to start the machine.", "اكبس الزر الأخضر لتشغيل الماكينة."
    workspace.memories.open().confirm(*map(TaggedText, stored), LanguagePair())
    user.open("Press the red button to start the machine.")
    assert user.targets == ["اكبس الزر الأحمر لتشغيل الماكينة."]
    assert [card.title for card in user.window.features.translations.cards] == [
        "Memory",
        "Repaired match",
        "starter",
    ]
    user.press("Ctrl+3")
    assert "اكبس" not in user.targets[0]
    user.press("Ctrl+2")
    assert user.targets == ["اكبس الزر الأحمر لتشغيل الماكينة."]
