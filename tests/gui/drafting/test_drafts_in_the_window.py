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


def test_a_suggestion_for_the_sources_word_replaces_its_translation(user):
    user.open("He visited Egypt.")
    user.retype("زار إيجبت")  # He visited "Ijibt"
    assert not user.window.panes.docks["dictionary"].isVisible()
    user.press("Ctrl+Shift+K")
    user.wait()
    user.press("Return")
    assert user.targets == ["زار مصر"]
    assert user.texts.editor.hasFocus()
    assert not user.window.features.translations.visibleRegion().isEmpty()


def test_a_gloss_takes_the_clitics_of_the_word_that_it_replaces(user):
    user.open("She sold her house.")
    user.retype("باعت منزلها")  # She sold her home
    user.press("Ctrl+Shift+K")
    user.wait()
    user.press("Return")
    assert user.targets == ["باعت بيتها"]


def test_a_typed_word_is_looked_up_in_either_language(user):
    user.open("Hello.")
    user.press("Ctrl+Shift+K")
    entries = user.window.features.dictionary.entries
    user.type("والمكتبات")  # and the libraries
    user.wait_until(lambda: any("library" in line.text for card in entries.cards for line in card.lines))
    assert entries.cards[0].value == "مكتبة"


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


def test_the_next_segments_matches_are_not_left_behind_the_dictionary(user):
    user.open("Hello.\nGoodbye.")
    user.press("Ctrl+Shift+K", "Esc", "Alt+Down")
    user.wait()
    assert not user.window.features.translations.visibleRegion().isEmpty()
