from string import Formatter

from training.interface_strings import source_strings, translations
from workbench.errors import UserError
from workbench.gui.wording import explanation, tr
from workbench.text.script import has_arabic, without_marks


def fields(template):
    return sorted(field[1:] for field in Formatter().parse(template) if field[1] is not None)


def test_every_string_has_an_arabic_translation_with_the_same_values_and_it_is_compiled(start):
    user = start()
    user.window.commands.run("interface_language")
    user = start()
    arabic = translations()
    assert [source for source in source_strings() if not arabic.get(source)] == []
    assert [source for source in source_strings() if fields(source) != fields(arabic[source])] == []
    assert [source for source in source_strings() if tr(source) != arabic[source]] == []
    assert all(has_arabic(menu.text()) for menu in user.window.menuBar().actions())
    problem = UserError("{path}: {problem}", path="a.txt", problem=UserError("the file is empty."))
    assert without_marks(explanation(problem)) == "a.txt: الملف فارغ."


def test_a_limit_is_worded_in_the_window_as_on_the_command_line(qapp):
    problem = UserError("a sheet cannot hold more than {limit:,} rows.", limit=1_000_000)
    assert explanation(problem) == str(problem).capitalize()
