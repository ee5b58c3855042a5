"""A segment that is taller than the grid."""

from workbench.gui.text.typeset import Typeset

# "Word", each with a number of its own.
JOB = f"en,ar\nWords,{' '.join(f'كلمة{number}' for number in range(600))}\n"


def test_the_caret_stays_in_sight(user):
    user.open(JOB, "job.csv")
    editor, viewport = user.texts.editor, user.window.grid.viewport()

    def is_in_sight():
        return viewport.rect().contains(editor.mapTo(viewport, editor.caret_line().center().toPoint()))

    for act in (lambda: editor.select(3000, 3000), lambda: user.type("ب"), lambda: user.press("Ctrl+Home")):
        act()
        user.wait()
        assert is_in_sight()


def test_keys_that_are_queued_share_one_layout(user, monkeypatch):
    user.open(JOB, "job.csv")
    layouts, break_lines = [], Typeset._break_lines
    monkeypatch.setattr(Typeset, "_break_lines", lambda *given: layouts.append(given[0].tagged) or break_lines(*given))
    for letter in "كتاب":
        user.texts.editor.insert(letter)
    user.wait()
    assert len([tagged for tagged in layouts if len(tagged.text) > 3000]) == 1
