from workbench.gui.features.drafting.filling_dialog import FillingForm
from workbench.gui.features.drafting.repair_marks import marks_of
from workbench.gui.grid.status import status_text
from workbench.jobs.filling import Fill, Filling, set_client_filling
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


# "The seller ships the goods to the buyer on every working day", and with the parties the other way round.
SHIPS = "The seller ships the goods to the buyer on every working day.", "يشحن البائع السلع إلى المشتري في كل يوم عمل."
SWAPPED = (
    "The buyer ships the goods to the seller on every working day.",
    "يشحن المشتري السلع إلى البائع في كل يوم عمل.",
)


def marked(user, colour):
    editor = user.texts.editor
    return [
        editor.tagged.text[each.start : each.end] for each in marks_of(user.navigator.segment) if each.colour == colour
    ]


def test_a_confirmation_reaches_the_untouched_drafts_below_until_it_is_undone(user):
    user.open("\n".join([SHIPS[0], "Good morning.", SWAPPED[0], SHIPS[0].replace("every", "each")]))
    machine = user.targets[2]
    user.navigator.go_to(3)
    user.retype("نصي")  # My text
    user.navigator.go_to(0)
    user.retype(SHIPS[1])
    user.press("Ctrl+Return")
    user.wait_until(lambda: user.session.job.segments[2].origin == "repair")
    assert user.targets[2:] == [SWAPPED[1], "نصي"]
    user.navigator.go_to(2)
    assert marked(user, "added") == ["المشتري", "البائع"]
    user.press("Ctrl+Z")
    user.wait_until(lambda: user.targets[2] == machine)


def test_with_machine_translation_off_none_is_left_or_shown(user, workspace):
    workspace.memories.open().confirm(*map(TaggedText, SHIPS), LanguagePair())
    user.open("\n".join(["Good morning.", SWAPPED[0], SHIPS[0].replace("goods", "timber")]))
    assert all(user.targets)
    user.window.commands.run("filling")
    dialog = user.dialog
    dialog.findChild(FillingForm).fill.setCurrentIndex(1)
    dialog.accept()
    user.wait()
    assert user.targets == ["", SWAPPED[1], SHIPS[1]] and "machine" not in user.states
    user.type("صباح ")  # Morning
    user.wait()
    assert not user.texts.editor.offer and not user.window.features.translations.cards
    user.navigator.go_to(2)
    user.wait()
    assert marked(user, "removed") == ["السلع"]
    assert [card.title for card in user.window.features.translations.cards] == ["Memory", "Partly repaired match"]


def test_a_job_loses_its_machine_drafts_once_its_client_forbids_them(user, workspace):
    user.open("Good morning.")
    path = user.session.path
    user.session.close_job()
    set_client_filling(workspace.memories.open().folder, Filling.of(Fill.NOTHING))
    user.session.reopen(path)
    user.wait()
    assert user.targets == [""]


def test_one_key_splits_a_segment_at_its_clauses_and_one_undoes_it(user, workspace):
    workspace.memories.open().confirm(*map(TaggedText, SHIPS), LanguagePair())
    clauses = ["If the price has been paid in full,", SHIPS[0].lower()]
    user.open(" ".join(clauses))
    assert user.targets[0].endswith(SHIPS[1])
    assert "Memory: a clause" in [card.title for card in user.window.features.translations.cards]
    user.press("Ctrl+Shift+J")
    user.wait()
    assert [each.source.text for each in user.session.job.segments] == clauses and user.targets[1] == SHIPS[1]
    user.press("Ctrl+Z")
    assert len(user.targets) == 1


def test_a_label_is_looked_up_and_its_card_stays_beside_the_engines(user):
    user.open("Marital status")
    assert user.targets == ["الحالة الاجتماعية"]
    assert "the reference" in status_text(user.navigator.segment)
    assert [card.title for card in user.window.features.translations.cards] == ["Labels and formulas", "starter"]
    user.press("Ctrl+2")
    assert user.navigator.segment.origin == "starter"
    user.press("Ctrl+1")
    assert user.targets == ["الحالة الاجتماعية"]
