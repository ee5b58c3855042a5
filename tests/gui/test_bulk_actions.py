from workbench.jobs.assignment import Assignment
from workbench.jobs.source_file import SourceFile

SIZE = 3000
WORD = "نص"  # a text


def long_table(user):
    """Between languages with no model, so that nothing is drafted."""
    user.open("\n".join(["fr,de", *(f"ligne {at},Zeile {at}" for at in range(SIZE))]), "long.csv")


def test_one_can_type_on_while_a_long_job_is_cleared(user):
    long_table(user)
    user.press("Ctrl+Shift+A", "Alt+Del", "Ctrl+PgDown")
    assert any(user.targets)
    user.retype(WORD)
    user.wait()
    assert user.targets == [""] * (SIZE - 1) + [WORD]
    user.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    user.wait()
    assert user.targets == [f"Zeile {at}" for at in range(SIZE)]


def test_closing_the_job_finishes_a_bulk_action_and_the_memory_gets_all_of_it(user, workspace):
    long_table(user)
    path = user.session.path
    user.press("Ctrl+Shift+A", "Ctrl+Return")
    assert user.session.job.tally.done_segments < SIZE
    user.window.close()
    with workspace.jobs.reading(path) as job:
        assert (job.tally.done_segments, job.store.unremembered()) == (SIZE, [])
    assert workspace.memories.open().count() == SIZE


def test_quitting_after_confirming_and_undoing_all_leaves_nothing_in_the_memory_or_for_later(user, workspace):
    long_table(user)
    path = user.session.path
    user.press("Ctrl+Shift+A", "Ctrl+Return")
    user.wait_until(lambda: not user.session.is_saving)
    user.press("Ctrl+Z")
    user.window.close()
    with workspace.jobs.reading(path) as job:
        assert (job.tally.done_segments, job.store.unremembered()) == (0, [])
    assert workspace.memories.open().count() == 0


def test_a_split_and_a_merge_keep_the_filtered_rows(user):
    user.open("un deux\ntrois\nun quatre\ncinq\nun six", source="fr", target="de")
    user.press("Ctrl+F")
    user.type("un")
    user.wait_until(lambda: list(user.navigator.rows) == [0, 2, 4])
    user.navigator.go_to(2)
    user.texts.source_view.select(3, 3)
    user.window.commands.run("split")
    assert list(user.navigator.rows) == [0, 2, 3, 5]
    user.window.commands.run("merge")
    assert list(user.navigator.rows) == [0, 2, 4]


def test_a_file_that_is_refused_leaves_the_job_open_with_its_undo(user):
    user.open("Open the file.\nClose the door.")
    drafts = user.targets
    user.navigator.go_to(1)
    user.type(WORD)
    user.session.open(Assignment([SourceFile("broken.docx", b"PK\x03\x04 no document")]))
    user.wait()
    assert (user.targets, user.navigator.index) == ([drafts[0], WORD + drafts[1]], 1)
    assert user.window.banner.isVisible() and "broken.docx" in user.window.banner.message.text()
    user.press("Ctrl+Z")
    assert user.targets == drafts


def test_a_merge_takes_back_that_every_segment_is_confirmed(user):
    user.open("Un chat dort. Il pleut.", source="fr", target="de")
    for text in ("Eine Katze.", "Es regnet."):
        user.type(text)
        user.press("Ctrl+Return")
    user.wait_until(lambda: "Every segment" in user.window.statusBar().currentMessage())
    user.navigator.go_to(0)
    user.window.commands.run("merge")
    assert "Every segment" not in user.window.statusBar().currentMessage()
