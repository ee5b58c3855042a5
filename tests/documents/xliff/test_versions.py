import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.documents.document import State
from workbench.errors import UserError
from workbench.text.script import LRM


def xliff(*units, languages='source-language="en" target-language="ar"'):
    body = "".join(f'<trans-unit id="{number}">{unit}</trans-unit>' for number, unit in enumerate(units))
    return f'<xliff version="1.2"><file {languages}><body>{body}</body></file></xliff>'


def test_segments_states_locks_and_notes_are_read(opened):
    file = opened("plain.xlf")
    assert file.sources == ["Press <1>Save</1><2/> now.", "One.", "Two.", "See <1>help</1>", "Acme®", "Total: "]
    assert file.targets == ["", "", "", "راجع <1>المساعدة</1>", "", ""]  # "See the help"
    assert file.states[3] is State.REVIEWED
    assert [passage.locked for passage in file.passages] == [False] * 4 + [True, False]
    assert file.passages[0].notes == ("A button", "At most 30 characters")
    assert (file.document.source_language, file.document.target_language) == ("en", None)


def test_a_new_target_follows_its_source_and_the_rest_keeps_its_bytes(opened):
    file = opened("plain.xlf", opened("plain.xlf").data.replace(b"\n", b"\r\n"))
    text = file.translated({0: "<2/>اضغط <1>حفظ</1>"}, State.MACHINE, comments=("Which button?",)).text  # "Press Save"
    assert (
        '</source>\r\n        <target state="needs-review-translation" state-qualifier="mt-suggestion">'
        '<x id="2"/>اضغط <g id="1" ctype="bold">حفظ</g></target>\r\n        <note>A button</note>\r\n'
        '        <note from="Translator">Which button?</note>'
    ) in text
    assert 'target-language="ar"' in text
    assert text.endswith(file.text[file.text.index('<trans-unit id="2"') :])


def test_a_unit_is_translated_only_when_all_its_segments_are(opened):
    half = opened("plain.xlf").translated({2: "اثنان."})  # "Two."
    assert '<target state="needs-translation"><g id="1"><mrk mtype="seg" mid="a"/> <mrk' in half.text
    assert half.translated({1: "واحد.", 2: "اثنان."}).states[1:3] == [State.CONFIRMED] * 2


def test_an_edit_keeps_a_localised_link_and_withdraws_the_approval(opened):
    text = opened("plain.xlf").translated({3: "اقرأ <1>الدليل</1>"}, State.DRAFT).text  # "Read the guide"
    assert 'اقرأ <bpt id="1">&lt;a href="ar"&gt;</bpt>الدليل' in text
    assert 'approved="no"' in text


def test_a_lock_does_not_tell_the_clients_tool_to_drop_the_target(opened):
    assert opened("plain.xlf").translated({5: "المجموع:"}, locked=True).text.count('translate="no"') == 1


def test_a_target_keeps_the_space_after_it_and_its_tokens_in_order(opened):
    assert opened("plain.xlf").translated({5: "لغة C++"}).targets[5] == f"لغة C++{LRM} "  # "The C++ language"


def test_a_targets_codes_are_found_by_their_markup_when_their_ids_differ(opened):
    source = '<source><ph id="1">%a</ph> and <ph id="2">%b</ph></source>'
    target = '<target><ph id="1">%b</ph> و <ph id="2">%a</ph><ph id="9">%c</ph></target>'
    assert opened("a.xlf", xliff(source + target)).targets == ["<2/> و <1/><3/>"]


def test_an_unsegmented_target_is_not_lost_to_a_segmented_source(opened):
    marks = '<mrk mtype="seg" mid="1">A.</mrk> <mrk mtype="seg" mid="2">B.</mrk>'
    file = opened("a.xlf", xliff(f"<source>A. B.</source><seg-source>{marks}</seg-source><target>أ. ب.</target>"))
    assert (file.sources, file.targets) == (["A. B."], ["أ. ب."])


def test_only_one_language_of_a_multilingual_file_is_opened(opened):
    files = "".join(
        f'<file target-language="{tag}"><body><trans-unit><source>{tag}</source></trans-unit></body></file>'
        for tag in ("fr", "ar-EG")
    )
    assert opened("a.xlf", f"<xliff>{files}</xliff>").sources == ["ar-EG"]


def test_utf16_is_read_and_written_as_utf8(opened):
    data = ('<?xml version="1.0" encoding="UTF-16"?>' + xliff("<source>Hi</source>")).encode("utf-16")
    assert "أهلا</target>" in opened("a.xml", data).translated({0: "أهلا"}).text


def test_version_2_codes_name_their_original_data(opened):
    file = opened("second.xliff")
    assert file.sources == ["Open <1>the door</1><2/>, <3/>please.", "Thanks<1/>, <2/>."]
    assert [code.data for _, code in file.passages[0].source.codes][:2] == ["<b>", "</b>"]


def test_version_2_gets_states_notes_and_a_direction(opened):
    file = opened("second.xliff").translated({0: "افتح <1>الباب</1><2/><3/>"}, State.REVIEWED, comments=("Formal?",))
    assert '<segment state="reviewed">' in file.text
    assert '<notes><note appliesTo="target">Formal?</note></notes><originalData>' in file.text
    assert 'trgLang="ar"' in file.text
    assert 'trgDir="rtl"' in file.text


def test_crossed_codes_are_never_written(opened):
    with pytest.raises(UserError, match="cross"):
        opened("a.xlf", xliff('<source><g id="1">a</g><g id="2">b</g></source>')).translated({0: "<1>a<2></1>b</2>"})


@given(st.text(st.characters(codec="utf-8", exclude_categories=["Cc", "Cn", "Lo"], include_characters="\n\t\r")))
def test_any_text_comes_back_as_typed(opened, text):
    file = opened("a.xlf", xliff("<source>Hi</source>"))
    assert file.translated({0: f"[{text}]"}).targets == [f"[{text}]"]


def test_a_target_without_a_state_is_a_draft_and_says_why(opened):
    file = opened(
        "a.xlf", xliff("<source>A</source><target>أ</target>", '<source>B</source><target state="new">ب</target>')
    )
    assert [(passage.state, passage.unmarked) for passage in file.passages] == [
        (State.DRAFT, True),
        (State.DRAFT, False),
    ]


def test_a_deleted_target_goes_back_empty(opened):
    file = opened("plain.xlf")
    assert '<target state="needs-translation"/>' in file.translated({3: file.sources[3]}, State.NEW).text
