import pysubs2
import pytest
from bidi import get_display
from hypothesis import given
from hypothesis import strategies as st

from workbench.documents.subtitles.layout import laid_out, legibility
from workbench.errors import UserError
from workbench.text.languages import LanguagePair
from workbench.text.script import PDF, RLE, RLM, without_marks
from workbench.text.tagged import TaggedText


def test_cues_are_read_without_the_tags_round_them(opened):
    file = opened("film.srt")
    assert file.sources == ["We waited for you\nall through the night.", "- Who is <1>there</1>?\n- A friend.", "1984"]
    assert [passage.seconds for passage in file.passages] == [2.5, 1, 1]


@pytest.mark.parametrize("line_end", ["\r\n", "\r", "\r\r\n", " \n"])
def test_line_ends_do_not_matter(opened, line_end):
    clean = opened("film.srt")
    assert opened("film.srt", clean.text.replace("\n", line_end)).passages == clean.passages


def test_a_one_line_draft_is_broken_at_its_comma_inside_its_tags(opened):
    top, bottom = "لقد انتظرناك هنا طويلا،", "طوال الليل وحتى طلوع الفجر."  # "We waited long, all night until dawn."
    text = opened("film.srt").translated({0: f"{top} {bottom}"}).text
    assert f"Y2:40\n{{\\an8}}<i>{RLE}{top}{PDF}\n{RLE}{bottom}{PDF}</i>\n\n2\n" in text


@pytest.mark.parametrize(
    ("draft", "lines"),
    [
        ("- من هناك؟ - صديق.", "- من هناك؟\n- صديق."),  # "Who is there? A friend."
        ("Short enough.", "Short enough."),
        ("Typed\nby hand, and so left alone whatever its length may be", None),
        (
            "Everybody was walking to the railway station together",
            "Everybody was walking\nto the railway station together",
        ),
    ],
)
def test_lines_are_broken_sensibly(draft, lines):
    assert laid_out(TaggedText(draft)).text == (lines or draft)


def test_a_left_to_right_player_shows_the_full_stop_on_the_left_and_tokens_in_order(opened):
    file = opened("film.srt").translated({2: "تعلم C++ الآن."})  # "Learn C++ now."
    shown = without_marks(get_display(pysubs2.SSAFile.from_string(file.text)[2].text, base_dir="L"))
    assert shown == "." + "الآن"[::-1] + " C++ " + "تعلم"[::-1]


def test_direction_marks_go_when_the_cue_leaves_arabic(opened):
    times = "1\n00:00:01,000 --> 00:00:02,000\n"
    file = opened("a.srt", f"{times}{RLE}<i>مرحبا.</i>{PDF}{RLM}\n", LanguagePair("ar", "en"))
    assert file.translated({0: "<1>Hello.</1>"}).text == f"{times}<i>Hello.</i>\n"


def test_webvtt_keeps_its_blocks_and_escapes_its_text(opened):
    file = opened("talk.vtt")
    assert (file.sources[0], file.passages[0].notes) == ("Salt & <1>pepper</1>, please.", ("Mona",))
    expected = file.text.replace("Language: en", "Language: ar").replace("Good night.", "a --&gt;\n&lt;b&gt;")
    assert file.translated({1: "a -->\n\n<b>"}).text == expected


def test_legibility_counts_what_is_seen():
    easy, hard = legibility(f"{RLE}كَتَبَ\nولد", 2), legibility("word " * 20, 2)
    assert (easy.longest_line, easy.lines, easy.characters_per_second) == (3, 2, 3)
    assert (easy.too_long, easy.too_fast, hard.too_long, hard.too_fast) == (False, False, True, True)


@pytest.mark.parametrize(("text", "cause"), [("Just words", "no subtitles"), ("1\n00:0x --> 1\nHi", "line 2")])
def test_a_file_without_usable_times_is_explained(opened, text, cause):
    with pytest.raises(UserError, match=cause):
        opened("a.srt", text)


@given(name=st.sampled_from(["film.srt", "talk.vtt"]), text=st.text("نص a1&<>-.\n\t", max_size=90))
def test_no_target_disturbs_another_cue(opened, name, text):
    file = opened(name)
    again = file.translated({0: "ب" + text})
    assert again.passages[1:] == file.passages[1:]
    assert without_marks(again.sources[0]).split() == ("ب" + text).split()


def test_tags_stay_on_their_own_lines_when_spaces_and_empty_lines_go(opened):
    cue = "1\r\n00:00:01,000 --> 00:00:02,000\r\n<i> One </i>\r\n \r\n<b> two</b> \r\n"
    assert opened("a.srt", cue).sources == ["<1>One</1>\n<2>two</2>"]
