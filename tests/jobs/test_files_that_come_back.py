"""A bilingual file returns with the client's changes, and comments go only where they are meant to."""

import json
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from workbench.documents.archive import Archive
from workbench.documents.document import State
from workbench.documents.office.review import ReviewedRow
from workbench.jobs.comments import with_comment
from workbench.jobs.earlier import EarlierVersion, reuse
from workbench.jobs.export import readiness
from workbench.jobs.returned import RETURNED, awaits_answer, chosen, is_conflict, is_news, returned
from workbench.jobs.review import place_review, review_document, reviewed_rows
from workbench.jobs.source_file import SourceFile
from workbench.progress import finished
from workbench.text.tagged import TaggedText

SAMPLES = Path(__file__).parent.parent / "documents/samples"
SOURCES = "Sign the form", "Bring a photo", "Wait outside"
SIGN, BRING, WAIT = "وقع النموذج", "أحضر صورة", "انتظر خارجا"  # the three sources
THEIR_SIGN, THEIR_BRING, OUR_BRING = "وقع الاستمارة", "اجلب صورة", "هات صورة"  # other ways to say the first two


def xliff(*targets, sources=SOURCES):
    """A target is a text, or a text and its state."""
    pairs = [each if isinstance(each, tuple) else (each, "translated") for each in targets] + [("", "")] * len(sources)
    units = "".join(
        f'<trans-unit id="{at}"><source>{source}</source>'
        + f'<target state="{state}">{target}</target>' * bool(target)
        + "</trans-unit>"
        for at, (source, (target, state)) in enumerate(zip(sources, pairs, strict=False))
    )
    return (
        '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2"><file original="a" source-language="en" '
        f'target-language="ar" datatype="plaintext"><body>{units}</body></file></xliff>'
    )


FILES = {
    "form.xlf": xliff(),
    "form.po": 'msgid ""\nmsgstr "Language: ar\\n"\n' + "".join(f'\nmsgid "{each}"\nmsgstr ""\n' for each in SOURCES),
    "form.csv": "en,ar\n" + "".join(f"{each},نص أولي\n" for each in SOURCES),  # a first draft
}


def conflicts(job):
    return [at for at, each in enumerate(job.segments) if is_conflict(each)]


@pytest.mark.parametrize("name", FILES)
def test_their_changes_are_taken_ours_are_kept_and_where_both_changed_we_choose(desk, name):
    with desk(name, FILES[name]) as first:
        first.write(SIGN, BRING, WAIT)
        sent = first.export().decode("utf-8-sig")
        first.write(None, OUR_BRING, f"{WAIT} قليلا")  # a little
    with desk(name, sent.replace(SIGN, THEIR_SIGN).replace(BRING, THEIR_BRING)) as back:
        job = back.job
        assert (back.targets, conflicts(job)) == ([THEIR_SIGN, THEIR_BRING, f"{WAIT} قليلا"], [1])
        assert returned(job.segments[0]).ours.target.text == SIGN
        history = job.store.history(job.segments[0].key)
        assert [(each.target.text, each.origin == "client") for each in history[-2:]] == [
            (SIGN, False),
            (THEIR_SIGN, True),
        ]
        assert finished(readiness(job.segments)).conflicts == [job.segments[1]]
        assert not any(each.is_unedited for each in job.segments)
        back.editing.change([chosen(job.segments[1], ours=True)])
        assert (back.targets[1], conflicts(job)) == (OUR_BRING, [])
        assert THEIR_SIGN in (again := back.export().decode())
        assert OUR_BRING in again


def test_with_no_export_on_record_every_difference_is_a_conflict_and_a_sign_off_stays(desk):
    with desk("a.xlf", xliff()) as first:
        first.write(SIGN, BRING)
    with desk("a.xlf", xliff((THEIR_SIGN, "signed-off"), (BRING, "final"))) as back:
        assert (back.states[:2], conflicts(back.job)) == (["reviewed", "reviewed"], [0])
        finished(back.editing.confirm(back.job.segments[:2]))
        assert (back.states[:2], conflicts(back.job)) == (["reviewed", "reviewed"], [])
        back.write(THEIR_SIGN, BRING, WAIT, state=State.DRAFT)
        written = back.export().decode()
        assert f'"signed-off">{THEIR_SIGN}' in written
        assert f'"final">{BRING}' in written
        back.write(SIGN)
        assert f'"translated">{SIGN}' in back.export().decode()


def test_a_state_that_they_lowered_without_editing_is_shown_and_not_taken(desk):
    with desk("a.xlf", xliff()) as first:
        first.write(SIGN, BRING)
        first.export()
    with desk("a.xlf", xliff((SIGN, "needs-review-translation"), BRING)) as back:
        assert back.states[:2] == ["confirmed", "confirmed"]
        assert [bool(returned(each)) for each in back.job.segments] == [True, False, False]
        assert finished(readiness(back.job.segments)).unanswered == back.job.segments[:1]
        finished(back.editing.confirm(back.job.segments[:1]))
        assert not finished(readiness(back.job.segments)).unanswered


def with_note(content, target, note):
    return content.replace(f"{target}</target>", f"{target}</target><note>{note}</note>")


def test_their_new_comments_wait_for_an_answer_and_ours_and_the_old_ones_do_not(desk, cli):
    with desk("a.xlf", xliff().replace("outside</source>", "outside</source><note>A sign</note>")) as first:
        first.write(SIGN, BRING, WAIT)
        first.editing.change([with_comment(each, "Which?", is_for_client=True) for each in first.job.segments[:2]])
        sent = first.export().decode()
    with desk("a.xlf", with_note(sent, SIGN, "Form B")) as back:
        assert [returned(each) and returned(each).remarks for each in back.job.segments] == [("Form B",), None, None]
        assert awaits_answer(back.job.segments[0])
        assert cli("job", "changes", "a.xlf").stdout.endswith("\tForm B\n")
        back.write(THEIR_SIGN)
        assert not awaits_answer(back.job.segments[0])


def test_approving_what_went_out_does_not_undo_a_later_edit_and_is_no_news(desk):
    with desk("a.xlf", xliff()) as first:
        first.write(SIGN, BRING, WAIT)
        first.export()
        first.write(None, OUR_BRING)
    with desk(
        "a.xlf", xliff(*((each, "signed-off") for each in (SIGN, BRING, f"\N{RIGHT-TO-LEFT MARK}{WAIT}")))
    ) as back:
        assert (back.targets, conflicts(back.job)) == ([SIGN, OUR_BRING, WAIT], [])
        assert back.states == ["reviewed", "confirmed", "reviewed"]
        assert list(map(is_news, back.job.segments)) == [False, True, False]


def test_the_memory_offers_their_correction_though_they_approved_a_later_repetition(desk, cli):
    sources = [SOURCES[0], SOURCES[1], SOURCES[0]]
    with desk("a.xlf", xliff(sources=sources)) as first:
        first.write(SIGN, BRING, SIGN)
        first.export()
    with desk("a.xlf", xliff(*((each, "signed-off") for each in (THEIR_SIGN, BRING, SIGN)), sources=sources)):
        found = json.loads(cli("memory", "search", "-", "--json", input=SOURCES[0]).stdout)
    assert found["matches"][0]["target"] == THEIR_SIGN


def test_what_came_back_before_comments_were_noted_is_still_read(desk):
    with desk("a.xlf", xliff(SIGN)) as first:
        sides = [[text, TaggedText().codes_column, "confirmed", ""] for text in (THEIR_SIGN, SIGN)]
        assert is_conflict(first.job.segments[0].annotated(RETURNED, [*sides, True]))


def test_the_reviewer_sees_notes_and_queries_but_nothing_private_and_their_answer_comes_back(desk):
    with desk("a.xlf", with_note(xliff(SIGN, BRING), SIGN, "A heading")) as first:
        asked = with_comment(with_comment(first.job.segments[1], "A muddle"), "Which one?", is_for_client=True)
        first.editing.change([asked])
        sent = Archive(review_document(first.job))
        comments = sent.read(part := "word/comments.xml")
        assert [text in comments for text in (b"A heading", b"Which one?", b"muddle")] == [True, True, False]
        back = SourceFile("a.docx", sent.rewritten({part: comments.replace(b"one?", b"one? The new one.")}))
        [answered] = place_review(first.job, reviewed_rows(first.job, back)).changed
        assert (answered.key, returned(answered).remarks) == (asked.key, ("Note: Which one? The new one.",))


def test_a_reviewers_remark_awaits_an_answer_where_a_comment_stands_twice(desk):
    with desk("a.xlf", xliff(SIGN)) as first:
        first.job.save([segment := replace(first.job.segments[0], comments=("Check", "Check"))])
        [reviewed] = place_review(first.job, [ReviewedRow(1, segment.source, segment.target, False, ("Why?",))]).changed
    assert (returned(reviewed).remarks, awaits_answer(reviewed)) == (("Why?",), True)


def test_an_older_export_that_comes_back_does_not_undo_later_work(desk):
    with desk("a.xlf", xliff()) as first:
        first.write(SIGN, BRING, WAIT)
        older = first.export().decode()
        first.write(None, OUR_BRING)
        first.export()
    with desk("a.xlf", older.replace(SIGN, THEIR_SIGN)) as back:
        assert (back.targets, conflicts(back.job)) == ([THEIR_SIGN, OUR_BRING, WAIT], [])


def test_a_target_that_they_emptied_stays_until_we_choose(desk):
    with desk("a.xlf", xliff()) as first:
        first.write(SIGN, BRING, WAIT)
        first.export()
    with desk("a.xlf", xliff("", BRING, WAIT)) as back:
        assert (back.targets[0], conflicts(back.job)) == (SIGN, [0])


def test_a_fresh_pretranslation_displaces_no_work(desk):
    with desk("a.xlf", xliff()) as first:
        first.write(SIGN)
    machine = xliff(THEIR_SIGN, THEIR_BRING).replace('"translated"', '"new" state-qualifier="mt-suggestion"')
    with desk("a.xlf", machine) as back:
        assert (back.targets[:2], back.states[:2], conflicts(back.job)) == (
            [SIGN, THEIR_BRING],
            ["confirmed", "machine"],
            [],
        )


def test_their_change_to_a_unit_that_we_had_split_is_taken(desk):
    sources = ["Sign the form. Bring a photo.", "Wait outside"]
    with desk("a.xlf", xliff(sources=sources)) as first:
        first.editing.split(first.job.segments[0], 15)
        first.write(SIGN, BRING, WAIT)
        sent = first.export().decode()
    with desk("a.xlf", sent.replace(WAIT, "انتظر")) as back:  # wait
        assert back.targets == [SIGN, BRING, "انتظر"]
    with desk("a.xlf", sent.replace(WAIT, "انتظر").replace(BRING, THEIR_BRING)) as back:
        assert (back.targets, conflicts(back.job)) == ([f"{SIGN} {THEIR_BRING}", "انتظر"], [])


def test_opened_under_another_name_it_is_merged_when_the_earlier_job_is_reused(desk, workspace):
    with desk("a.xlf", xliff()) as first:
        first.write(SIGN, BRING, WAIT)
        first.export()
        first.write(None, OUR_BRING)
    earlier = EarlierVersion(workspace.jobs.named("a.xlf"), 3, False)
    with desk("b.xlf", xliff(THEIR_SIGN, BRING, WAIT)) as back:
        back.write(None, None, "انتظر")  # wait
        assert len(reuse(back.job, earlier).changed) == 1
        assert (back.targets, conflicts(back.job)) == ([THEIR_SIGN, OUR_BRING, "انتظر"], [])


def test_their_confirmed_correction_reaches_the_memory(desk, cli):
    with desk("a.xlf", xliff()) as first:
        first.write(SIGN, BRING)
        first.export()
    with desk("a.xlf", xliff(THEIR_SIGN, BRING)):
        found = json.loads(cli("memory", "search", "-", "--json", input=SOURCES[0]).stdout)
    assert found["matches"][0]["target"] == THEIR_SIGN


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.sampled_from("ab"), st.booleans(), st.booleans()), min_size=1, max_size=6))
def test_no_ones_edit_is_lost_whatever_repeats(desk, rows):
    name = uuid4()
    sources = [f"Sentence {letter}" for letter, _, _ in rows] + ["Left alone"]
    sent = [f"مرسل {at}" for at in range(len(sources))]  # sent
    ours = [f"لنا {at}" if is_ours else None for at, (_, is_ours, _) in enumerate(rows)]  # ours
    theirs = [f"لهم {at}" if is_theirs else None for at, (_, _, is_theirs) in enumerate(rows)]  # theirs
    with desk(f"{name}.xlf", xliff(sources=sources)) as first:
        first.write(*sent)
        first.export()
        first.write(*ours)
    returned_targets = [new or old for new, old in zip([*theirs, None], sent, strict=True)]
    with desk(f"{name}.xlf", xliff(*returned_targets, sources=sources)) as back:
        assert back.targets[:-1] == [c or b or a for a, b, c in zip(sent, ours, theirs, strict=False)]
        assert conflicts(back.job) == [at for at in range(len(rows)) if ours[at] and theirs[at]]


def test_real_files_of_each_tool_come_back_with_only_their_edit_marked(desk, shared):
    formats = shared / "data/formats"
    paths = [path for kind in ("sdlxliff", "mqxliff", "xliff2") for path in sorted((formats / kind).glob("*.*l*f"))[:2]]
    assert len(paths) == 6
    for path in paths:
        with desk(path.name, path.read_bytes()) as first:
            free = [each for each in first.job.segments if not each.locked]
            first.job.save([each.rewritten(TaggedText.of(["لنا C++ ", each.source])) for each in free])  # ours
            sent = first.export()
        with desk(path.name, sent.replace("لنا".encode(), "لهم".encode(), 1)) as back:  # theirs
            assert ([each.key for each in back.job.segments if returned(each)], conflicts(back.job)) == (
                [free[0].key],
                [],
            )


def test_on_the_command_line_it_comes_back_under_any_name(desk, cli, tmp_path):
    with desk("a.xlf", xliff()) as first:
        first.write(SIGN, BRING, WAIT)
        first.export()
        first.write(None, OUR_BRING)
    (path := tmp_path / "final v2.xliff").write_text(xliff(THEIR_SIGN, THEIR_BRING, WAIT), "utf-8")
    assert "both changed: 1" in cli("job", "take-review", "a.xlf", path).stderr
    assert "both changed: 1" in cli("job", "export", "a.xlf", "-o", tmp_path / "early.xlf").stderr
    lines = map(json.loads, cli("job", "changes", "a.xlf", "--keep", "mine", "--json").stdout.splitlines())
    assert [(each["target"], each["conflict"]) for each in lines] == [(THEIR_SIGN, False), (OUR_BRING, False)]
    path.write_text(xliff(sources=["Another text altogether"]), "utf-8")
    assert "no bilingual file of this job" in cli("job", "take-review", "a.xlf", path, status=1).stderr


@pytest.mark.parametrize("name", ["plain.xlf", "second.xliff", "studio.sdlxliff", "memoq.mqxliff", "messages.pot"])
def test_only_a_comment_for_the_client_goes_out_and_it_is_signed_and_sent_once(desk, name):
    with desk(name, (SAMPLES / name).read_bytes()) as first:
        segment = first.job.segments[0]
        row = ReviewedRow(1, segment.source, TaggedText(), False, ("Reviewer: this client never pays",))
        [reviewed] = place_review(first.job, [row]).changed
        commented = with_comment(with_comment(reviewed, "A muddle"), "Which one?", is_for_client=True)
        first.editing.change([commented.rewritten(TaggedText.of(["نص ", segment.source]))])  # text
        sent = first.export(author="Huda Nasser").decode()
    assert [text in sent for text in ("never pays", "muddle", "Which one?", "Huda Nasser")] == [
        False,
        False,
        True,
        True,
    ]
    with desk(name, sent) as back:
        assert len(back.job.segments[0].comments) == 3
        assert back.export(author="Huda Nasser").decode().count("Which one?") == 1
