from io import BytesIO
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from workbench.documents.archive import Archive
from workbench.documents.document import State
from workbench.documents.formats import tracking_format_for, translated_name
from workbench.errors import UserError

STUDIO = "studio.sdlxliff"
SMALL_HOUSE = "البيت <1>الصغير</1> هنا."  # "The small house is here."


def tracking(opened, name, data=None):
    data = data or opened(name).data
    return opened(name, data, format=tracking_format_for(name, data))


def with_changes_rejected(data):
    mark = etree.fromstring(data).find(".//{*}target/{*}mrk")
    return "".join(mark.xpath(".//text()[not(ancestor::*[@mtype='x-sdl-added'])]"))


def test_trados_segments_have_their_own_states_and_locks(opened):
    file = opened("named-wrongly.xlf", opened(STUDIO).data)
    assert file.sources == ["The <1>big</1> house is here.", "Come in.", "Signed"]
    assert file.states == [State.CONFIRMED, State.NEW, State.REVIEWED]
    assert [passage.locked for passage in file.passages] == [False, False, True]
    assert file.passages[0].source.codes[0][1].data == "<cf bold=True>"


def test_an_edited_match_keeps_its_origin_as_history(opened):
    text = opened(STUDIO).translated({0: SMALL_HOUSE}).text
    history = '<sdl:prev-origin origin="tm" origin-system="Main" percent="100"/>'
    assert f'<sdl:seg id="1" conf="Translated" origin="interactive">{history}</sdl:seg>' in text
    assert "state=" not in text


@pytest.mark.parametrize("state", list(State)[1:])
@pytest.mark.parametrize(("name", "index"), [(STUDIO, 1), ("memoq.mqxliff", 0), ("plain.xlf", 5)])
def test_every_state_is_read_back(opened, name, index, state):
    file = opened(name)
    assert file.translated({index: "ادخل " + file.sources[index]}, state).states[index] is state  # "Come in"


@pytest.mark.parametrize("name", [STUDIO, "memoq.mqxliff", "phrase.mxliff"])
def test_locks_and_comments_are_read_back(opened, name):
    file = opened(name)
    passage = file.translated({0: "نص " + file.sources[0]}, locked=True, comments=("a < b", "c")).passages[0]
    assert passage.locked
    assert {"Translator: a < b", "Translator: c"} <= set(passage.notes)


def test_a_trados_comment_outlives_the_next_edit(opened):
    commented = opened(STUDIO).translated({1: "ادخل."}, comments=("Plural?",))
    assert '<doc-info xmlns="http://sdl.com/FileTypes/SdlXliff/1.0"><cmt-defs>' in commented.text
    assert commented.translated({1: "ادخلوا."}).passages[1].notes == ("Translator: Plural?",)


def test_a_unit_that_studio_never_segmented_is_given_a_segment(opened):
    data = opened(STUDIO).text.replace("</body>", '<trans-unit id="c"><source>Bye</source></trans-unit></body>')
    assert (
        '<seg-source><mrk mtype="seg" mid="4">Bye</mrk></seg-source><target><mrk mtype="seg" mid="4">وداعا</mrk>'
        '</target><sdl:seg-defs><sdl:seg id="4" conf="Translated"'
    ) in opened(STUDIO, data).translated({3: "وداعا"}).text


def test_locked_content_gets_a_unit_of_its_own_in_the_target(opened):
    unit = '<trans-unit id="lockTU_1" translate="no"><source>Acme</source></trans-unit>'
    data = opened(STUDIO).text.replace("<body>", "<body>" + unit).replace("Come", '<x id="l" xid="lockTU_1"/>Come')
    root = etree.fromstring(opened(STUDIO, data).translated({1: "<1/>ادخل."}).data)
    reference = root.find(".//{*}target//{*}x").get("xid")
    assert reference != "lockTU_1"
    assert root.findtext(f".//{{*}}trans-unit[@id='{reference}']/{{*}}source") == "Acme"


def test_a_revision_is_tracked_word_by_word_and_a_first_translation_is_not(opened):
    file = tracking(opened, STUDIO).translated({0: SMALL_HOUSE, 1: "ادخل."})
    root = etree.fromstring(file.data)
    marks = root.xpath("//*[starts-with(@mtype, 'x-sdl')]")
    assert [(mark.get("mtype"), mark.text) for mark in marks] == [
        ("x-sdl-deleted", "الكبير"),
        ("x-sdl-added", "الصغير"),
    ]
    definitions = {definition.get("id"): definition.get("type") for definition in root.iter("{*}rev-def")}
    assert [definitions[mark.values()[1]] for mark in marks] == ["Delete", None]
    assert file.targets[:2] == [SMALL_HOUSE, "ادخل."]


WORDS = st.lists(st.sampled_from(["البيت", "هنا", "كبير", " ", " ", "."]), max_size=6).map("".join)


@given(st.lists(st.tuples(WORDS, WORDS, WORDS), min_size=1, max_size=3))
def test_rounds_of_changes_accept_to_the_last_target_and_reject_to_the_first(opened, revisions):
    file = opened(STUDIO)
    for before, inside, after in revisions:
        target = f"{before}<1>{inside}</1>{after}."
        file = tracking(opened, STUDIO, file.data).translated({0: target})
        assert file.targets[0] == target
        assert with_changes_rejected(file.data) == "البيت الكبير هنا."


def test_moving_a_code_is_tracked_as_one_replacement(opened):
    data = opened(STUDIO).text.replace("here.", 'here.<x id="7"/>').replace("هنا.", 'هنا.<x id="7"/>').encode()
    file = tracking(opened, STUDIO, data).translated({0: "<2/>" + SMALL_HOUSE})
    assert file.targets[0] == "<2/>" + SMALL_HOUSE
    assert with_changes_rejected(file.data) == "البيت الكبير هنا."


@pytest.mark.parametrize("name", ["plain.xlf", "memoq.mqxliff", "page.html"])
def test_only_trados_files_take_tracked_changes(opened, name):
    assert tracking_format_for(name, opened(name).data) is None


def test_a_package_comes_back_as_a_return_package_for_arabic_alone(opened, trados_package):
    returned = tracking(opened, "Job.sdlppx", trados_package("fr-FR", "ar-SA")).translated({0: SMALL_HOUSE})
    members = ZipFile(BytesIO(returned.data))
    assert members.namelist() == ["Job.sdlproj", f"en-US/{STUDIO}", f"ar-SA/{STUDIO}"]
    project, translated = members.read("Job.sdlproj").decode(), members.read(f"ar-SA/{STUDIO}")
    assert 'PackageType="ReturnPackage"' in project
    assert f'Size="{len(translated)}"' in project
    assert "fr-FR" not in project
    assert b"x-sdl-added" in translated
    assert translated_name("Job.sdlppx", "ar") == "Job.ar.sdlrpx"


def test_a_package_without_target_files_is_explained(opened, trados_package):
    with pytest.raises(UserError, match="no bilingual files"):
        opened("Job.sdlppx", trados_package())


def test_memoq_states_locks_and_live_comments_are_read(opened):
    first, second = opened("memoq.mqxliff").passages
    assert (first.notes, first.source.codes[0][1].data) == (("Keep it short",), "bold")
    assert (second.state, second.locked) == (State.REVIEWED, True)


def test_a_memoq_archive_keeps_its_skeleton(opened):
    data = Archive().rewritten({"document.mqxliff": opened("memoq.mqxliff").data, "skeleton.xml": b"<bones/>"})
    archive = Archive(opened("note.mqxlz", data).translated({0: "كلمة <1>عريضة</1>"}).data)  # "A bold word"
    assert b'mq:status="ManuallyConfirmed"' in archive.read("document.mqxliff")
    assert archive.read("skeleton.xml") == b"<bones/>"


def test_phrases_written_codes_are_codes(opened):
    file = opened("phrase.mxliff")
    assert (file.sources, file.states) == (["Tap <1>here</1><2/> for <3>more</3>"], [State.MACHINE])
    assert file.passages[0].notes == ("Home screen",)
    text = file.translated({0: "<3>للمزيد</3> انقر <1>هنا</1><2/>"}).text  # "For more, tap here"
    assert "<target>{b&gt;للمزيد&lt;b} انقر {1&gt;هنا&lt;1}{2}</target>" in text
    assert 'm:confirmed="1" m:locked="false" m:trans-origin="mt" m:level-edited="true"' in text


def test_a_comment_in_a_phrase_file_has_its_author_and_a_reply_joins_it(opened):
    first = opened("phrase.mxliff").translated({0: ""}, comments=("Which link?",), author="Sara")
    assert ("Sara: Which link?</m:comment><m:tunit-metadata>" in first.text, "<note" in first.text) == (True, False)
    users = '</file><m:extra><m:users><m:user id="7" username="huda" fullname="Huda"/></m:users></m:extra>'
    theirs = first.text.replace('created-by=""', 'created-by="7"').replace("Sara: ", "").replace("</file>", users)
    second = opened("phrase.mxliff", theirs.encode()).translated({0: ""}, comments=("Help.",), author="Sara")
    assert second.passages[0].notes == ("Home screen", "Huda: Which link?", "Sara: Help.")
    assert second.text.count("<m:comment ") == 1
