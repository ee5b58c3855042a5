def test_the_open_job_is_analysed_and_exported(user, tmp_path):
    user.open("One two three.\nOne two three.\nFour.")
    user.window.commands.run("quote")
    dialog = user.dialog
    user.wait()
    words = {dialog.table.item(row, 0).text(): dialog.table.item(row, 2).text() for row in range(10)}
    assert (words["Repetitions"], words["No match"], words["Total"]) == ("3", "4", "7")
    assert dialog.rect().contains(dialog.table.geometry())
    dialog.export(tmp_path / "quote.csv")
    user.wait()
    assert "text.txt,Total,3,7," in (tmp_path / "quote.csv").read_text("utf-8-sig")
