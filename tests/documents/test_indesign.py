from xml.etree import ElementTree

import pytest

from workbench.documents.archive import Archive

# "Sail with us", "Daily the boats leave", "Except in storms", "Page … or our site", "Adults"
ARABIC = {
    0: "أبحر معنا",
    1: "<1>يوميا</1> تغادر\nالقوارب",
    2: "إلا في العواصف",
    3: "صفحة <2/> أو <1>موقعنا</1>",
    5: "البالغون",
}


@pytest.fixture(scope="module")
def member(opened):
    archive = Archive(opened("leaflet.idml").translated(ARABIC).data)
    return lambda name: ElementTree.fromstring(archive.read(name))


def test_paragraphs_are_read_across_ranges_with_notes_and_cells_in_place(opened):
    assert [(each.place, str(each.source)) for each in opened("leaflet.idml").passages] == [
        ("Story 1", "Sail with us"),
        ("Story 1", "Boats leave <1>daily</1> from the pier."),
        ("Footnote", "Except in storms."),
        ("Story 1", "Book on <1>our site</1> or page <2/> today."),
        ("Note", "Ask the printer."),
        ("Table", "Adults"),
    ]


def test_formatting_and_links_follow_their_codes(member):
    story = member("Stories/Story_s1.xml")
    assert story.findtext(".//*[@FontStyle='Bold']/Content") == "يوميا"
    assert story.findtext(".//CharacterStyleRange/HyperlinkTextSource/Content") == "موقعنا"
    assert " تغادر\N{LINE SEPARATOR}القوارب" in [each.text for each in story.iter("Content")]
    assert story.find(".//ParagraphStyleRange/Content") is None


def test_arabic_gets_its_direction_composer_and_language(member):
    story = member("Stories/Story_s1.xml")
    title, body = story.findall("Story/ParagraphStyleRange")
    settings = [
        [each.get(name) for name in ("Composer", "Justification", "ParagraphDirection")] for each in (title, body)
    ]
    assert settings == [
        ["HL Single Optyca", None, "RightToLeftDirection"],
        ["HL Composer Optyca", "RightAlign", "RightToLeftDirection"],
    ]
    assert story.find(".//StoryPreference").get("StoryDirection") == "RightToLeftDirection"
    assert story.find(".//Table").get("TableDirection") == "RightToLeftDirection"
    assert title[0].get("Tracking") == "0"
    assert title[0].get("AppliedLanguage") == member("designmap.xml").find("Language").get("Name") == "$ID/Arabic"


def test_facing_pages_change_sides_with_what_is_on_them(member):
    assert member("Resources/Preferences.xml")[0].get("PageBinding") == "RightToLeft"
    across = {each.get("Self"): each.get("ItemTransform").split()[4] for each in member("Spreads/Spread_a.xml")[0]}
    assert across == {"p2": "0", "p3": "-400", "f2": "30", "f3": "-350", "across": "-300"}
