"""What the translator is given: texts without their escapes, with keys and comments, and nothing else."""

import pytest

from workbench.errors import UserError


def open_sources(file):
    return list(dict.fromkeys(passage.source.text for passage in file.passages if not passage.locked))


@pytest.mark.parametrize(
    ("name", "sources"),
    [
        (
            "strings.xml",
            [
                'We couldn\'t send "%1$s".\nTry again',
                "Welcome, <b>%1$s</b>",
                'Read the <a href="https://example.com">terms</a>',
                *("%d files", "%d file", "Small", "Large"),
            ],
        ),
        ("Localizable.strings", ['Send "%@"', "First line\nSecond line …", "My ledger"]),
        ("Localizable.stringsdict", ["You chose %#@files@", "no files", "%d file", "%d files"]),
        (
            "Localizable.xcstrings",
            [
                *("%lld files", "%lld file", "Cancel", "Found %#@pages@", "%arg pages", "%arg page"),
                *("Sign in", "Click here", "Tap here"),
            ],
        ),
        (
            "i18next.json",
            [
                'Your "inbox"',
                "{{count}} unread messages",
                "{{count}} unread message",
                "Another reason",
                "Open it",
                "Read it",
            ],
        ),
        ("messages.json", ["Hello, $USER$", "Close"]),
        ("app_en.arb", ["{count, plural, one{One file} other{{count} files}}", "Save"]),
        (
            "en.yml",
            [
                "Our shop",
                "It's open",
                "%{count} items",
                "%{count} item",
                "We sell books.\nWe also buy them.\n",
                "Sunday",
                "Monday",
            ],
        ),
        ("Bundle.properties", ["My ledger", "Can't find {0}", "First part, second part…"]),
        ("Form.resx", ["&Open {0}", "See you soon"]),
        ("app.ts", ["&Open %1", "%n file(s)", "Close"]),
    ],
)
def test_only_what_users_read_is_open(opened, name, sources):
    assert open_sources(opened(name)) == sources


@pytest.mark.parametrize(
    ("name", "place", "notes"),
    [
        ("strings.xml", "failed", ("Shown when sending fails",)),
        ("strings.xml", "welcome", ("%1$s: name = Sara",)),
        ("Localizable.strings", "send", ("The button that sends an invoice",)),
        ("Localizable.strings", "note", ()),
        ("Localizable.stringsdict", "selected/files, plural: few (3–10)", ("You chose %#@files@",)),
        ("Localizable.xcstrings", "Sign in", ("A button",)),
        ("i18next.json", "inbox.unread, plural: two (2)", ()),
        ("messages.json", "greeting", ("Shown at the top", "user: Sara")),
        ("app_en.arb", "files", ("How many are chosen",)),
        ("en.yml", "title", ("On every page",)),
        ("Bundle.properties", "title", ("The main window",)),
        ("Form.resx", "open.Text", ("A menu item",)),
        ("app.ts", "Window", ("A menu item",)),
    ],
)
def test_keys_and_comments_are_the_context(opened, name, place, notes):
    assert (
        next(passage.notes for passage in opened(name).passages if passage.place.partition(": ")[2] == place) == notes
    )


@pytest.mark.parametrize(
    ("comment", "locked"),
    [("Do not translate.", True), ("DO NOT TRANSLATE - a font", True), ("Do not translate the name Acme", False)],
)
def test_a_comment_can_lock_a_message(opened, comment, locked):
    assert opened("a.strings", f'/* {comment} */\n"a" = "Try Acme";').passages[0].locked == locked


def test_placeholders_do_not_make_an_arabic_file_english(opened):
    text = '{"a": "{{first_name}} {{last_name}} هنا", "b": "{{count}} {{unit_name}} ملف"}'  # here; file
    assert opened("a.json", text).document.source_language == "ar"


def test_a_description_among_other_messages_is_a_message(opened):
    text = '{"error": {"message": "It failed", "description": "Try again"}, "ok": "Fine"}'
    assert opened("en.json", text).sources == ["It failed", "Try again", "Fine"]


def test_json_may_have_comments_and_trailing_commas(opened):
    file = opened("en.json", '{\n  // A verb\n  "a": "Open", // short\n  "b": "Shut",\n}')
    assert [passage.notes for passage in file.passages] == [("A verb", "short"), ()]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.json", '{\n"a": "One"\n"b": "Two"}', "line 3"),
        ("a.json", '{"a": "\\x"}', "line 1"),
        ("a.json", "[" * 5000, "nested deeper"),
        ("a.yml", "a: One\nb: [Two\nc: x: y", "line 3"),
        ("a.yml", "[" * 200 + "]" * 200, "nested deeper"),
        ("a.yml", "en:\n  a: One\nfr:\n  a: Un", "several languages"),
        ("a.strings", '"a" = "One";\n"b" = "Two"\n"c" = "Three";', "line 2"),
        ("a.xml", "<resources>\n<string>A & B</string></resources>", "line 2"),
    ],
)
def test_a_damaged_file_is_refused_with_its_place(opened, name, text, message):
    with pytest.raises(UserError, match=message):
        opened(name, text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "name", ["strings.xml", "Localizable.strings", "en.yml", "Bundle.properties", "app.ts", "manual.md"]
)
def test_a_file_saved_on_windows_reads_the_same_and_keeps_its_line_ends(opened, name, encoding):
    clean = opened(name)
    saved = opened(name, clean.text.replace("\n", "\r\n").encode(encoding))
    assert saved.passages == clean.passages
    data = saved.translated(
        {index: f"نص\n{index}" for index, each in enumerate(saved.passages) if not each.source.codes}
    ).data
    text = data.decode(encoding if name.endswith(".strings") else "utf-8")
    assert text.count("\n") == text.count("\r\n")
