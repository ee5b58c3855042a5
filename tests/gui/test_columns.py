from workbench.gui.widgets.columns import ColumnsDialog
from workbench.memory.terms.term import Termbase
from workbench.text.languages import LanguagePair

RENT, HIRE = "إيجار", "تأجير"
RIVALS = f"English,Arabic (Egypt),Arabic (Gulf)\nrent,{RENT},{HIRE}\n"


def test_a_glossary_waits_for_the_translator_to_choose_between_two_targets(user, workspace, tmp_path):
    (tmp_path / "a.csv").write_text(RIVALS, "utf-8")
    user.window.features.terms.import_files([tmp_path / "a.csv"])
    user.wait()
    dialog = user.dialog
    user.press("Return")
    assert "could each be the target" in dialog.message.text()
    user.press("C")
    user.wait()
    assert [(row.source, row.target) for row in dialog.rows.rows] == [("rent", HIRE)]
    user.press("Return")
    user.wait()
    [termbase] = workspace.termbases.sizes(None).keys() - {Termbase()}
    assert [term.target for term in workspace.termbases.terms(termbase, LanguagePair())] == [HIRE]


def test_a_table_with_columns_to_choose_from_is_previewed_once_and_opens_with_those_chosen(user, tmp_path):
    (tmp_path / "a.csv").write_text(RIVALS.replace("Egypt", "new").replace("Gulf", "old"), "utf-8")
    user.window.features.files.open([tmp_path / "a.csv"])
    user.wait()
    assert isinstance(user.dialog, ColumnsDialog)
    assert user.dialog.rows.rows[0].target == RENT
    user.press("Tab", "Down")
    user.wait()
    user.press("Return")
    user.wait()
    assert user.targets == [HIRE]
    user.session.close_job()
    user.window.features.files.open([tmp_path / "a.csv"])
    user.wait()
    assert user.targets == [HIRE]


def test_a_cancelled_preview_imports_nothing(user, workspace, tmp_path):
    (tmp_path / "a.csv").write_text(f"en,ar\nrent,{RENT}\n", "utf-8")
    user.window.features.memory.import_files([tmp_path / "a.csv"])
    user.wait()
    user.press("Escape")
    user.wait()
    assert workspace.memories.open().count() == 0
