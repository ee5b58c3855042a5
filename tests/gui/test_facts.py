JOB = "en,ar\nIn the school.,في المدرسه.\nThe fee is EGP 40.,الرسم 40 دولارًا.\n"


def test_a_changed_fact_stands_out_comes_first_before_export_and_is_mended_by_one_key(user):
    user.open(JOB, "job.csv")
    user.press("Ctrl+Shift+E")
    dialog = user.dialog
    user.wait_until(lambda: "Errors, such as a changed number or name: 1" in dialog.totals.text())
    assert [card.badge for card in dialog.listed.cards] == ["2", "1"]
    user.press("Esc")
    flags = map(user.window.grid.painter.raised_flags, user.session.job.segments)
    assert [[colour for colour, _ in own] for own in flags] == [["warning"], ["danger"]]
    user.press("Alt+Down")
    user.wait()
    user.press("Ctrl+.")
    assert user.targets[1] == "الرسم 40 جنيهًا مصريًا."


def test_the_amount_at_the_caret_is_spelled_out_after_it(user):
    user.open(JOB, "job.csv")
    user.retype("يدفع 2,000 ريال سعودي")
    user.press("Ctrl+Shift+W")
    user.wait()
    assert user.targets[0] == "يدفع 2,000 ريال سعودي (فقط ألفا ريال سعودي لا غير)"
