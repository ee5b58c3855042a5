TARGETS = ["كتبنا للمورّد.", "لا شيء هنا.", "أخطر مورّديه."]  # "We wrote to the supplier", and "he told his suppliers".


def typed(user):
    user.open("1\n2\n3", source="en")
    for text in TARGETS:
        user.retype(text)
        user.press("Down")


def test_the_filter_finds_all_forms(user):
    typed(user)
    user.window.filter_bar.by_lemma.click()
    user.press("Ctrl+F")
    user.type("المورّد")
    user.wait_until(lambda: [row.index for row in user.window.grid.visible_rows] == [0, 2])


def test_replace_reaches_all_forms_with_a_preview_and_in_one_step(user):
    typed(user)
    user.press("Ctrl+H")
    user.dialog.by_lemma.setChecked(True)
    user.type("المورّد")
    user.press("Tab")
    user.type("البائع")
    wanted = ["كتبنا للبائع.", "أخطر بائعيه."]
    user.wait_until(lambda: [card.value.target.text for card in user.dialog.preview.cards] == wanted)
    user.press("Return")
    user.wait_until(lambda: user.targets[::2] == wanted)
    user.press("Ctrl+Z")
    assert user.targets == TARGETS
