from PySide6.QtWidgets import QMessageBox

from workbench.gui.text.typeset import Stroke
from workbench.memory.terms.term import Status, Term, Termbase
from workbench.morphology.pins import PINS, stored_pins
from workbench.service.requests.terms import PAGE
from workbench.text.languages import LanguagePair

EN_AR = LanguagePair()
BOOK, EMAIL, LOAN = "كتاب", "بريد إلكتروني", "إيميل"  # book, electronic mail, and "email" in Arabic letters
TERMS = [Term("book", BOOK, EN_AR), Term("email", LOAN, EN_AR, Status.FORBIDDEN), Term("email", EMAIL, EN_AR)]


def listed(user):
    return [(term.source, term.target) for term in user.window.features.terms.pane.rows]


def underlined(user):
    view = user.texts.source_view
    return {
        view.tagged.text[mark.start : mark.end]
        for mark in view.highlights
        if mark.stroke is Stroke.UNDERLINE and mark.tooltip
    }


def test_terms_are_listed_underlined_and_inserted_but_never_a_forbidden_one(user, workspace):
    workspace.termbases.change(add=TERMS)
    user.open("Send emails.\nBooks by email.")
    assert (listed(user), underlined(user)) == ([("email", EMAIL), ("email", LOAN)], {"emails"})
    user.press("Ctrl+A", "Ctrl+Shift+T", "Alt+Down")
    user.wait()
    user.retype(BOOK + " ")
    user.press("Ctrl+Shift+T")
    assert [card.value.target for card in user.dialog.list.cards] == [EMAIL, BOOK]
    user.press("Return")
    assert user.targets == [EMAIL, f"{BOOK} {EMAIL}"]


def test_one_key_adds_the_selections_to_the_clients_termbase_without_their_clitics(user, workspace):
    workspace.memories.open("Acme", create=True)
    user.open("He came with the book.", client="Acme")
    user.retype("جاء بالكتاب")
    user.texts.editor.select(4, 11)
    user.texts.source_view.select(17, 21)
    user.press("Ctrl+T")
    user.wait()
    assert listed(user) == [("book", BOOK)]
    assert workspace.termbases.sizes("Acme") == {Termbase(client="Acme"): 1}
    assert workspace.termbases.sizes(None) == {}


def test_the_form_asks_for_a_missing_side_and_keeps_typing_that_is_refused(user):
    user.open("Books are heavy.")
    user.press("Ctrl+T")
    form = user.dialog
    user.type("book")
    user.press("Return")
    user.wait_until(lambda: isinstance(user.dialog, QMessageBox))
    user.press("Return")
    assert user.dialog is form
    user.press("Tab")
    user.type(BOOK)
    user.press("Return")
    user.wait()
    assert listed(user) == [("book", BOOK)]


def test_hits_follow_a_pinned_reading(user, workspace):
    workspace.termbases.change(add=[Term("flag", "علم", EN_AR)])
    text = "هذا العلم"  # this flag, or this science
    user.open(text)
    for sense, expected in ("flag", {"العلم"}), ("knowledge", set()):
        reading = next(reading for reading in workspace.morphology.readings("العلم") if sense in reading.senses)
        user.session.editing.change([user.navigator.segment.annotated(PINS, stored_pins(text, {4: reading.id}))])
        user.wait()
        assert underlined(user) == expected


def test_the_browser_imports_searches_edits_deletes_and_exports(user, tmp_path):
    (tmp_path / "in.csv").write_text(f"en,ar\nbook,{BOOK}\nemail,{EMAIL}\n", "utf-8")
    user.press("Ctrl+Shift+B")
    browser = user.dialog
    user.wait()
    browser.import_files([tmp_path / "in.csv"])
    user.wait()
    user.press("Return")  # the preview of its columns
    user.wait()
    user.type("الكتروني")  # without its hamza
    user.wait()
    assert [term.source for term in browser.table.rows] == ["email"]
    user.press("Return", "F2")
    user.retype(LOAN)
    user.press("Return")
    user.wait()
    browser.field.set_text("")
    user.wait()
    browser.table.setFocus()
    user.press("Ctrl+A", "Del")
    user.wait()
    assert browser.table.rows == []
    user.press("Ctrl+Z")
    user.wait()
    browser.export_file(tmp_path / "out.csv")
    user.wait()
    rows = [line.split(",")[:2] for line in (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()]
    assert rows == [["en", "ar"], ["book", BOOK], ["email", LOAN]]


def test_the_browser_restores_termbases_that_are_damaged(user, workspace, home):
    workspace.termbases.change(add=[Term("book", BOOK, EN_AR, termbase=Termbase(client="Default"))])
    workspace.termbases.close()
    next(home.root.rglob("terms.sqlite")).write_bytes(b"ruined" * 1000)
    user.press("Ctrl+Shift+B")
    browser = user.dialog
    user.wait()
    while user.dialog is not browser:
        user.dialog.close()
    browser.restore.click()
    user.wait()
    user.press("Return")
    user.wait()
    assert [term.source for term in browser.table.rows] == ["book"]


def test_a_file_of_terms_goes_to_the_jobs_client_and_not_to_a_general_termbase(user, workspace, tmp_path):
    workspace.termbases.change(add=TERMS)
    workspace.memories.create("Acme")
    user.open("A pen.", client="Acme")
    (tmp_path / "terms.csv").write_text("en,ar\npen,قلم\n", "utf-8")
    user.window.features.terms.import_files([tmp_path / "terms.csv"])
    user.wait()
    user.press("Return")
    user.wait()
    assert workspace.termbases.sizes("Acme") == {Termbase(client="Acme"): 1, Termbase(): len(TERMS)}


def test_the_browser_lists_each_term_of_a_long_termbase_once(user, workspace):
    sources = [f"word {number:04}" for number in range(PAGE + 20)]
    workspace.termbases.change(add=[Term(source, BOOK, EN_AR) for source in sources])
    user.press("Ctrl+Shift+B")
    user.wait()
    assert [term.source for term in user.dialog.table.rows] == sources
