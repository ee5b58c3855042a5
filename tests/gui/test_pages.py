"""A PDF in the window: its page beside the text, and its later pages arriving while the translator works."""

import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QPushButton

from tests.printing import pdf, report
from workbench.documents.pages import unread
from workbench.documents.pages.pdf import reader
from workbench.errors import UserError
from workbench.jobs.assignment import Assignment
from workbench.jobs.filtering import Filter
from workbench.jobs.source_file import SourceFile
from workbench.text.finding import Query

PAGES = 6


class Gate:
    """Holds the reading of a PDF up at a page, as OCR would."""

    def __init__(self, monkeypatch):
        self.page, self.refused, self.read, real = 2, None, [], reader.read_page

        def read_page(file, index, language, progress):
            while index >= self.page:
                progress(0, 0)
                threading.Event().wait(0.01)
            if index == self.refused:
                raise UserError("a page has over {limit:,} characters. Ask for the original.", limit=50_000)
            self.read.append(index)
            return real(file, index, language, progress)

        monkeypatch.setattr(reader, "read_page", read_page)
        monkeypatch.setattr(unread, "SECONDS_AT_ONCE", 0)


@pytest.fixture
def gate(user, monkeypatch):
    gate = Gate(monkeypatch)
    user.session.open(Assignment([SourceFile("report.pdf", report(PAGES))]))
    user.wait_until(lambda: user.session.has_job)
    return gate


def sources(user):
    return " ".join(each.source.text for each in user.session.job.segments)


def shown(user, number):
    view = user.window.features.page.view
    user.wait_until(lambda: view.page and view.page.number == number and not view.picture.isNull())
    return view


def word(view, text):
    box = next(each.box for each in view.page.words if each.text == text)
    return QPointF(box.x, box.y)


def test_the_first_page_is_edited_undisturbed_while_the_rest_is_read(user, gate):
    bar = user.window.features.reading_bar
    assert "page 3 of 6" in bar.message.text()
    user.retype("ab")
    user.press("Shift+Home")
    gate.page = PAGES
    user.wait()
    assert (user.navigator.index, user.texts.editor.selected_text, user.targets[0]) == (0, "ab", "ab")
    assert bar.isHidden()
    assert "part 6" in sources(user)
    assert all(user.targets)
    assert user.window.grid.verticalScrollBar().maximum() > 10
    assert user.window.features.page.number.text() == "1 of 6"
    assert "Page 6" in user.window.places.description(user.session.job.segments[-1])


def test_a_filter_keeps_its_rows_when_pages_arrive(user, gate):
    user.navigator.set_filter(Filter(Query("treasurer")))
    user.wait_until(lambda: len(user.navigator.rows) == 1)
    gate.page = PAGES
    user.wait()
    assert list(user.navigator.rows) == [user.navigator.index]
    assert "part 1" in user.session.job.segments[user.navigator.index - 1].source.text


def test_stopping_keeps_what_was_read_and_reading_goes_on_from_there(user, gate):
    bar, path = user.window.features.reading_bar, user.session.path
    gate.page = 5
    user.wait_until(lambda: "page 6 of 6" in bar.message.text())
    bar.button.click()
    user.wait()
    user.session.reopen(path)
    user.wait()
    assert "Only 4 of the 6 pages" in bar.message.text()
    assert ("part 4" in sources(user), "part 5" in sources(user)) == (True, False)
    gate.page = PAGES
    bar.button.click()
    user.wait()
    assert (gate.read, "part 6" in sources(user), bar.isHidden()) == (list(range(PAGES)), True, True)


def test_the_pages_before_a_refused_one_are_exported_only_on_purpose(user, gate, monkeypatch):
    gate.refused, gate.page = 4, PAGES
    user.wait()
    assert "over 50,000 characters" in user.window.banner.message.text()
    user.press("Ctrl+Shift+E")
    assert "Only 3 of the 6 pages" in user.dialog.text()
    user.press("Return")
    user.window.features.export.write({0: (out := user.folder / "out.docx")})
    user.wait()
    assert not out.exists()
    user.press("Ctrl+Shift+E")
    next(each for each in user.dialog.buttons() if "without" in each.text()).click()
    user.window.features.export.write({0: out})
    user.wait()
    assert SourceFile.at(out).read()[0].passages


def test_the_page_follows_the_segment_and_a_click_leads_back(user, qtbot):
    user.open(report(2), "report.pdf")
    view = shown(user, 0)
    assert (view.outline.contains(word(view, "town")), view.outline.contains(word(view, "treasurer"))) == (True, False)
    view.centerOn(word(view, "answered"))
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.mapFromScene(word(view, "answered")))
    assert user.texts.source_view.tagged.text == "He answered them."
    user.press("Alt+Down", "Alt+PgDown")
    assert shown(user, 1).outline.contains(word(view, "agreed"))
    user.press("Ctrl+PgUp")
    narrow = shown(user, 0).picture.width()
    user.press("Alt+=", "Alt+=")
    user.wait_until(lambda: view.picture.width() > 1.5 * narrow)
    assert view.viewport().rect().contains(view.mapFromScene(word(view, "town")))
    user.open("No pages here.")
    assert not view.isVisible()


def test_an_uncertain_word_is_marked_on_the_page_until_it_is_corrected(user, monkeypatch):
    def doubting(*arguments, real=reader.read_page):
        page, angle = real(*arguments)
        lines = tuple(tuple(replace(each, is_uncertain=each.text == "150") for each in line) for line in page.lines)
        return replace(page, lines=lines), angle

    monkeypatch.setattr(reader, "read_page", doubting)
    user.open(pdf([["The tenant shall pay 150 dollars a week. Thank you."]]), "lease.pdf")
    view = shown(user, 0)
    assert [each.text for each in view.uncertain] == ["150"]
    user.press("F2")
    user.wait_until(lambda: not user.dialog.page.picture.isNull())
    user.type("1750")
    user.press("Return")
    user.wait()
    assert ("1750" in user.targets[0].replace(",", ""), view.uncertain) == (True, [])
    assert (view.outline.contains(word(view, "week.")), view.outline.contains(word(view, "Thank"))) == (True, False)


def test_a_smudge_that_was_read_as_text_is_left_out_and_can_come_back(user):
    user.open(pdf([["1 l", "", "", "The tenant shall pay the rent."]]), "lease.pdf")
    user.press("F2", "Ctrl+A", "Del", "Return")
    user.wait()
    user.window.features.export.write({0: (out := user.folder / "out.docx")})
    user.wait()
    assert [each.source.text for each in SourceFile.at(out).read()[0].passages] == user.targets[1:]
    user.press("Ctrl+L", "F2")
    next(each for each in user.dialog.findChildren(QPushButton) if each.text() == "As in the file").click()
    user.press("Return")
    user.wait()
    assert (user.navigator.segment.source.text, user.navigator.segment.is_untouched) == ("1 l", True)


def test_the_post_editing_layout_has_room_for_the_page(user):
    user.window.resize(1366, 705)
    user.open(report(1), "report.pdf")
    user.press("F12")
    docks = user.window.panes.docks
    assert docks["word"].isVisible() and not docks["words"].isVisible() and not user.window.panes.is_behind("page")
    user.wait_until(lambda: docks["page"].widget().view.height() > 220)


def test_the_page_stays_in_front_for_post_editing_and_a_key_brings_either_tab_forward(user):
    user.open(report(1), "report.pdf")
    panes = user.window.panes
    user.press("F12")
    user.wait_until(lambda: panes.is_behind("preview") and not panes.is_behind("page"))
    user.press("F5")
    user.wait_until(lambda: panes.is_behind("page") and not panes.is_behind("preview"))
    user.press("Ctrl+F5")
    user.wait_until(lambda: panes.is_behind("preview"))
    user.press("Ctrl+F5")
    assert panes.docks["page"].isHidden()
