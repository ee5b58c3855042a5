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


def test_a_synonym_is_offered_in_the_form_of_the_word_that_it_replaces(user):
    user.open("They announced the results.")
    user.retype("وأعلنوا")  # and they announced
    user.press("Ctrl+Shift+K")
    user.wait()
    synonyms = [card.value for card in user.window.features.dictionary.entries.cards if card.badge == "Synonym"]
    assert {"وأخبروا", "وأبلغوا"} <= set(synonyms)  # and they told, and they informed


def test_a_typed_word_is_looked_up_in_either_language(user):
    user.open("Hello.")
    user.press("Ctrl+Shift+K")
    entries = user.window.features.dictionary.entries
    user.type("والمكتبات")  # and the libraries
    user.wait_until(lambda: any("library" in line.text for card in entries.cards for line in card.lines))
    assert entries.cards[0].value == "مكتبة"


def test_the_next_segments_matches_are_not_left_behind_the_dictionary(user):
    user.open("Hello.\nGoodbye.")
    user.press("Ctrl+Shift+K", "Esc", "Alt+Down")
    user.wait()
    assert not user.window.features.translations.visibleRegion().isEmpty()
