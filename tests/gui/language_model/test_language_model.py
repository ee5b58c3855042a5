"""A language model in the window."""

from dataclasses import asdict

import pytest
from PySide6.QtWidgets import QMenu

from tests.chat_server import MODEL
from workbench.jobs.filling import Fill, Filling
from workbench.service.requests import assistance
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

RENT, RENT_IN_ARABIC = "The tenant shall pay the rent in cash.", "يدفع المستأجر الإيجار نقدا."
KEYS, KEYS_IN_ARABIC = "Keys are returned at the office.", "تعاد المفاتيح في المكتب."
REPHRASED = "على المستأجر دفع الإيجار نقدا."  # The tenant has to pay the rent in cash.


@pytest.fixture
def pane(user):
    return user.window.features.language_model.pane


def shown(pane):
    return " ".join(card.spoken for card in pane.list.cards)


def choose_the_model(user):
    engines = user.window.features.job_bar.engines
    engines.setCurrentIndex(engines.findData(MODEL))
    engines.activated.emit(engines.currentIndex())


def test_a_server_is_added_in_the_models_dialog(user, server):
    user.window.commands.run("models")
    models = user.dialog
    next(each for each in models.findChild(QMenu).actions() if "server" in each.text()).trigger()
    user.wait_until(lambda: user.dialog is not models)
    user.retype(server.url)
    user.press("Return")
    user.wait_until(lambda: MODEL in [card.title for card in models.list.cards])
    assert user.dialog is models


def test_it_drafts_only_once_it_is_chosen_and_tells_of_a_dropped_reply(served, user):
    served.translates({RENT: RENT_IN_ARABIC, KEYS: "I cannot help with that."})
    user.open(f"{RENT}\n{KEYS}\n{RENT}")
    user.press("Alt+Down", "Alt+Up")
    user.wait()
    assert not served.bodies
    choose_the_model(user)
    user.wait()
    assert [each.origin for each in user.session.job.segments] == [MODEL, "starter", MODEL]
    assert user.targets[::2] == [RENT_IN_ARABIC] * 2 and served.texts == [RENT, KEYS]
    assert KEYS in served.prompts[0]
    user.press("Alt+Down")
    user.wait()
    assert "This draft is by starter" in user.window.banner.message.text() and user.window.banner.isVisible()


def test_a_stalled_server_holds_up_no_match_no_completion_and_no_quitting(served, user, workspace):
    workspace.memories.open(None).confirm(TaggedText(KEYS), TaggedText(KEYS_IN_ARABIC), LanguagePair())
    served.reply = RENT_IN_ARABIC
    served.may_finish.clear()
    user.open(f"{RENT}\n{KEYS}")
    choose_the_model(user)
    user.wait_until(served.is_holding.is_set)
    user.wait_until(lambda: user.targets == ["", KEYS_IN_ARABIC])
    user.press("Alt+Down")
    user.wait_until(lambda: any(card.badge.endswith("%") for card in user.window.features.translations.cards))
    offers = []
    user.session.background.ask("test", assistance.completion(user.session.setup, KEYS, "", ""), offers.append)
    user.wait_until(lambda: offers)
    assert offers[0].text and not served.was_left.is_set()
    user.window.close()
    assert served.was_left.wait(60)


def test_typing_in_a_segment_or_stopping_hangs_up(served, user):
    served.reply = RENT_IN_ARABIC
    served.may_finish.clear()
    user.open(f"{RENT}\n{KEYS}")
    choose_the_model(user)
    user.wait_until(served.is_holding.is_set)
    user.type("يدفع")
    user.wait_until(lambda: served.was_left.is_set() and served.texts == [RENT, KEYS])
    user.press("Shift+Esc")
    user.wait()
    assert user.targets == ["يدفع", ""]


def test_a_failing_server_is_told_of_and_tried_again_at_the_next_segment(served, user):
    served.reply = (503, {}, b'{"error": {"message": "Loading model"}}')
    user.open(f"{RENT}\n{KEYS}")
    choose_the_model(user)
    user.wait()
    assert "Loading model" in user.window.banner.message.text() and len(served.bodies) == 1
    assert "choose another engine" in user.window.banner.message.text()
    served.translates({RENT: RENT_IN_ARABIC, KEYS: KEYS_IN_ARABIC})
    user.press("Alt+Down")
    user.wait()
    assert user.targets == [RENT_IN_ARABIC, KEYS_IN_ARABIC]


def test_a_change_streams_waits_to_be_accepted_keeps_its_codes_and_can_be_undone(served, user, pane):
    served.reply = RENT_IN_ARABIC
    user.open("<p>The tenant shall pay the <b>rent</b> in cash.</p>", "a.html")
    user.press("F11")
    user.wait()
    user.press("Alt+Return")
    assert user.targets == ["يدفع المستأجر <1>الإيجار</1> نقدا."]
    served.reply = REPHRASED
    served.may_finish.clear()
    user.press("Shift+F11")
    user.wait_until(lambda: "على المستأجر" in shown(pane))
    assert pane.isVisible() and not pane.accept.isVisible()
    served.may_finish.set()
    user.wait()
    *_, old, new = pane.list.cards[0].lines
    assert [new.text.text[each.start : each.end] for each in new.highlights] == ["على", "دفع"]
    assert old.highlights and user.targets == [str(old.text)]
    user.press("Alt+Return")
    assert user.targets == ["على المستأجر دفع <1>الإيجار</1> نقدا."]
    user.press("Ctrl+Z")
    user.wait()
    assert user.targets == [str(old.text)]


@pytest.mark.parametrize("reply, reason", [("نقدا " * 30, "loop"), ("حسنا\nسأترجم النص\nكما طلبت\n" * 2, "note")])
def test_a_reply_that_is_past_saving_is_hung_up_on(served, user, pane, reply, reason):
    served.reply = reply
    served.may_finish.clear()
    user.open(RENT)
    user.press("F11")
    user.wait_until(lambda: served.was_left.is_set() and reason in shown(pane))


def test_the_pane_shows_the_end_of_a_long_reply_while_it_is_written(served, user, pane):
    long = " ".join(f"البند {number} من العقد" for number in range(90))  # Clause N of the contract.
    served.reply = long * 2
    served.may_finish.clear()
    user.open(RENT)
    user.retype(long)
    user.press("Shift+F11")
    bar = pane.list.verticalScrollBar()
    user.wait_until(lambda: 0 < bar.value() == bar.maximum())
    user.press("Shift+Esc")


def test_a_change_of_meaning_is_said_before_the_change(served, user, pane):
    served.reply = "لا يدفع المستأجر إيجارا نقديا."  # The tenant does not pay a cash rent.
    user.open("<p>The tenant shall pay the <b>rent</b> in cash.</p>", "a.html")
    user.press("Shift+F11")
    user.wait()
    warning, *_, new = pane.list.cards[0].lines
    assert "negative" in warning.text and "<1>إيجارا</1>" in str(new.text)


def test_a_change_never_overwrites_later_typing(served, user, pane):
    served.reply = REPHRASED
    user.open(RENT)
    user.retype(RENT_IN_ARABIC)
    user.press("Shift+F11")
    user.wait()
    user.type("!")
    user.press("Alt+Return")
    assert user.targets == [f"{RENT_IN_ARABIC}!"] and "edited since" in user.window.banner.message.text()


def test_a_subtitle_is_shortened_to_what_can_be_read(served, user, pane):
    served.reply = "الإيجار نقدا."  # The rent is in cash.
    user.open(f"1\n00:00:01,000 --> 00:00:02,000\n{RENT}\n", "a.srt")
    user.retype(RENT_IN_ARABIC)
    user.press("Ctrl+Shift+F11")
    assert user.dialog
    user.press("Return")
    user.wait()
    assert "at most 20 characters" in served.prompts[0] and pane.accept.isVisible()
    user.press("Shift+Esc")
    assert user.targets == [RENT_IN_ARABIC] and not pane.list.cards


def test_a_dialect_source_gets_a_standard_version_which_can_be_taken_back(served, user):
    served.reply = "لا أريد الذهاب إلى المدرسة الآن"  # I do not want to go to school now.
    user.open("مش عايز اروح المدرسة دلوقتي")
    first = user.texts.standard_source.text
    user.window.commands.run("model_standard")
    user.wait()
    user.press("Alt+Return")
    user.wait()
    assert user.texts.standard_source.text == served.reply != first and user.targets[0]
    user.window.banner.accept.click()
    user.wait()
    assert user.texts.standard_source.text == first


def test_switching_machine_translation_off_takes_a_change_away_and_sends_no_more(served, user, pane):
    served.reply = RENT_IN_ARABIC
    user.open(RENT)
    user.press("F11")
    user.wait()
    assert RENT_IN_ARABIC in shown(pane)
    user.session.configure(filling=asdict(Filling(Fill.MEMORY)), engine=MODEL)
    assert not shown(pane)
    user.window.commands.run("redraft")
    user.press("F11")
    user.wait()
    assert "is off" in shown(pane) and len(served.bodies) == 1 and user.targets == [""]


def test_instructions_are_written_in_the_window(served, user, workspace):
    workspace.memories.create("Acme")
    served.reply = RENT_IN_ARABIC
    user.open(RENT, client="Acme")
    user.window.commands.run("instructions")
    user.dialog.text.setPlainText("Be formal.")
    user.dialog.accept()
    user.wait()
    user.press("F11")
    user.wait()
    assert "Be formal." in served.prompts[0]
