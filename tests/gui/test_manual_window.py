import re
import tomllib
from pathlib import Path

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication, QTextCursor

from tests.gui.keyboard import press, type_text
from workbench.gui.features.manual.page_view import PageView
from workbench.gui.features.manual.pages import contents, page_html
from workbench.shipped import NOTICE, ROOT


@pytest.fixture
def reader(user):
    user.press("Shift+F1")
    reader = user.window.features.manual.reader
    user.wait_until(reader.isActiveWindow)
    return reader


@pytest.fixture
def show(qtbot, look, tmp_path):
    def shown(markdown):
        (page := tmp_path / "page.md").write_text(markdown, "utf-8")
        qtbot.addWidget(view := PageView(look))
        view.resize(700, 300)
        view.show()
        view.show_page(page)
        return view

    return shown


def keys(reader, *pressed):
    for key in pressed:
        press(reader.focusWidget(), key)


def place(view, text):
    cursor = view.document().find(text)
    cursor.setPosition(cursor.selectionStart() + 1)
    return view.cursorRect(cursor)


def test_the_manual_opens_at_the_tutorial_and_the_arrows_turn_its_pages(reader):
    assert reader.view.page.name == "tutorial.md"
    keys(reader, "Down")
    assert reader.view.page == list(contents())[1]
    keys(reader, "Alt+Left")
    assert (reader.view.page.name, reader.list.currentRow()) == ("tutorial.md", 0)
    keys(reader, "Esc")
    assert not reader.isVisible()


def test_a_search_shows_the_section_with_its_words_marked(reader):
    type_text(reader.field, "concordance SEARCH")
    view = reader.view
    assert (view.page.name, view.source().fragment()) == ("memories.md", "concordance-search")
    marks = [QTextCursor(mark.cursor) for mark in view.extraSelections()]
    assert {mark.selectedText().lower() for mark in marks} == {"concordance", "search"}
    assert any(view.viewport().rect().contains(view.cursorRect(mark)) for mark in marks)
    type_text(reader.field, " zzzz")
    assert not reader.list.cards


def test_a_link_is_followed_by_keyboard_to_its_section_and_back(show, tmp_path):
    (tmp_path / "other.md").write_text("# Other\n\n" + "Text.\n\n" * 50 + "## Tags, `codes`\n\n" + "More.\n\n" * 50)
    view = show("[there](other.md#tags-codes)")
    press(view, "Tab")
    press(view, "Return")
    assert 0 <= place(view, "Tags").top() < 60
    view.backward()
    assert view.toPlainText() == "there"


def test_an_outside_link_goes_to_the_browser_only_when_it_is_chosen(show, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toString()))
    view = show("[site](https://example.org/a)")
    press(view, "Tab")
    assert opened == []
    press(view, "Return")
    assert (opened, view.toPlainText()) == (["https://example.org/a"], "site")


def test_arabic_examples_follow_the_english_order_and_each_reads_from_the_right(show):
    view = show("| A |\n|---|\n| `15 كتابًا`, `قلم`, end |")  # 15 books, a pen
    assert sorted(["15", "كتاب", "قلم", "end"], key=lambda text: place(view, text).x()) == ["كتاب", "15", "قلم", "end"]


def test_a_copied_example_has_no_direction_marks(show):
    view = show('`names forget "سعيد"`')  # Saeed
    view.moveCursor(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
    view.copy()
    assert QGuiApplication.clipboard().text() == 'names forget "سعيد"'
    QGuiApplication.clipboard().clear()


def test_pictures_shrink_with_the_window(reader):
    reader.resize(760, 500)
    reader.layout().activate()
    assert reader.view.document().size().width() <= reader.view.viewport().width()


def test_the_tutorials_sample_opens_as_a_job_once_no_dialog_is_open(user, reader):
    user.window.commands.run("about")
    reader.view.anchorClicked.emit(re.search(r'href="([^"]+docx)"', page_html(reader.view.page))[1])
    user.wait()
    assert not user.session.has_job
    user.dialog.reject()
    user.wait_until(lambda: user.session.has_job and user.session.job.name == "contract.docx")


def test_about_leads_to_the_licences(user):
    user.window.commands.run("about")
    next(button for button in user.dialog.buttons() if button.text() == "Licences").click()
    reader = user.window.features.manual.reader
    assert reader.isVisible() and reader.view.page == NOTICE


def test_the_wheel_carries_all_that_the_manual_leads_to():
    build = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]
    carried = build["targets"]["wheel"]["force-include"]
    assert all(inside == f"workbench/data/{name}" for name, inside in carried.items())
    reached, waiting = {ROOT / "README.md"}, set(contents())
    while waiting:
        reached.add(page := waiting.pop())
        if page.suffix == ".md" and page != ROOT / "README.md":
            links = re.findall(r'(?:href|src)="(?!https?:)([^"#]+)', page_html(page))
            urls = (QUrl.fromLocalFile(page).resolved(QUrl(link)) for link in links)
            waiting |= {Path(url.toLocalFile()) for url in urls} - reached
    assert [path for path in reached if path.relative_to(ROOT).parts[0] not in carried] == []
