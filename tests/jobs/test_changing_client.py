"""A job takes no client unasked, and when its client changes, its work moves and no other's."""

import shutil
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from workbench.clients import client_key
from workbench.jobs.assignment import Assignment
from workbench.jobs.editing import Editing
from workbench.jobs.job import Setup
from workbench.jobs.opening import open_job
from workbench.jobs.segment import FROM_MEMORY
from workbench.jobs.source_file import SourceFile
from workbench.memory import provenance
from workbench.memory.doubts import is_unreviewed, with_confidence
from workbench.memory.exchange.tmx_writer import unit_markup, write_tmx
from workbench.memory.terms.term import Term, Termbase
from workbench.memory.units import Unit
from workbench.progress import finished, unreported
from workbench.service.requests import adaptation, jobs
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

RLM = "\N{RIGHT-TO-LEFT MARK}"
STOCK = "The law of Jordan applies.\nBoth parties have signed."


@pytest.fixture
def opened(workspace, memory_queue, tmp_path):
    for client in ("Acme", "Bolt"):
        workspace.memories.create(client)

    @contextmanager
    def open_text(text, client=None, name="lease.txt"):
        (tmp_path / name).write_text(text, "utf-8")
        assignment = Assignment([SourceFile.at(tmp_path / name)], client=client)
        with closing(open_job(workspace.jobs, workspace.drafter, assignment)[0]) as job:
            job.save(workspace.drafter(job.languages, job.client, None).matched([(each, "") for each in job.segments]))
            yield Editing(job, memory_queue)

    return open_text


def confirm(editing, index, text=None):
    if text:
        editing.type(editing.job.segments[index], TaggedText(text))
    finished(editing.confirm([editing.job.segments[index]]))


def targets(workspace, client):
    return [unit.target.text for unit in workspace.memories.open(client).units()]


@pytest.mark.parametrize("first", ["Acme", None])
def test_another_document_with_the_same_stock_sentences_is_only_proposed_as_a_version(opened, workspace, first):
    with opened(f"The mill is let for nine years to the heirs of Acme.\n{STOCK}", first) as old:
        confirm(old, 0, "طاحونة")  # a mill
    with opened(f"The boat is sold as it lies at the quay in Aqaba.\n{STOCK}") as new:
        confirm(new, 0, "قارب")  # a boat
    assert new.job.client is None and new.job.id != old.job.id
    assert jobs.proposal(new.job.store.path).answer(workspace) == jobs.Proposal(first, "lease.txt", 2)
    jobs.change_client(new.job.store.path, "Bolt").answer(workspace)
    assert (targets(workspace, first), targets(workspace, "Bolt")) == (["طاحونة"], ["قارب"])


def test_the_same_text_saved_again_is_the_same_job_and_each_document_of_a_path_finds_its_own(opened):
    with opened(STOCK, "Acme") as first:
        pass
    with opened(f"{STOCK}\n") as again, pytest.raises(Exception, match="another window"), opened(f"{STOCK}\n"):
        pass
    with opened("A menu.") as other, opened(f"{STOCK}\n") as back:
        assert first.job.id == again.job.id == back.job.id != other.job.id


def test_agreeing_to_a_replaced_file_goes_on_in_its_old_job(opened, workspace):
    with opened(f"Rent is due.\n{STOCK}", "Acme") as old:
        confirm(old, 1, "يسري القانون")  # the law applies
    with opened(f"No rent is due.\n{STOCK}") as new:
        pass
    prepared = jobs.reuse_earlier(new.job.store.path).answer(workspace)
    [listed] = workspace.jobs.recent()
    assert (prepared.path, listed.client, listed.tally.done_segments) == (old.job.store.path, "Acme", 1)


def test_what_the_former_client_had_before_stays_theirs_and_leaves_the_job(opened, workspace, cli):
    with opened(STOCK, "Acme", "first.txt") as first:
        confirm(first, 0, "صياغة أكمي")  # Acme's wording
    with opened(f"{STOCK}\nGoodbye.", "Acme") as second:
        confirm(second, 0)
        confirm(second, 2, "وداعا")  # goodbye
    assert "open again: 1" in cli("job", "client", "lease.txt", "Bolt").stderr
    assert (targets(workspace, "Acme"), targets(workspace, "Bolt")) == (["صياغة أكمي"], ["وداعا"])
    assert [unit.origin for unit in workspace.memories.open("Acme").units()] == ["first.txt"]
    assert "أكمي".encode() not in second.job.store.path.read_bytes()


def test_what_another_job_confirmed_too_stays_when_the_first_leaves(opened, workspace):
    with opened(STOCK, "Acme", "first.txt") as first:
        confirm(first, 0, "يسري القانون")
    with opened(STOCK, "Acme") as second:
        confirm(second, 0)
    jobs.change_client(first.job.store.path, "Bolt").answer(workspace)
    assert targets(workspace, "Acme") == targets(workspace, "Bolt") == ["يسري القانون"]


def test_the_former_clients_other_jobs_lose_the_drafts_that_came_from_it_and_nothing_else(opened, workspace):
    with opened(STOCK, "Acme", "first.txt") as first:
        confirm(first, 0, "يسري قانون فيلتروكس")  # Veltrox's law applies
    with opened(STOCK, "Acme", "second.txt") as second, opened("A menu.", "Acme", "third.txt") as third:
        confirm(third, 0, "قائمة")  # a menu
        assert second.job.segments[0].target
    backups = workspace.jobs.backups(third.job.store.path)
    jobs.change_client(first.job.store.path, "Bolt").answer(workspace)
    with workspace.jobs.reading(second.job.store.path) as job:
        assert job.segments[0].awaits_draft
    assert workspace.jobs.backups(third.job.store.path) == backups


def test_an_imported_term_stays_and_an_edited_one_moves(opened, workspace):
    with opened(STOCK, "Acme") as editing:
        job, termbase = editing.job, Termbase(client="Acme")
    workspace.termbases.learn(Term("law", "قانون", job.languages, termbase=termbase))
    for source, target in (("law", "قانون"), ("party", "حفلة")):
        workspace.termbases.learn(added := Term(source, target, job.languages, termbase=termbase, job=job.id))
    workspace.termbases.change([Term("party", "طرف", job.languages, termbase=termbase)], [added])
    jobs.change_client(job.store.path, "Bolt").answer(workspace)
    held = [workspace.termbases.terms(Termbase(client=client), job.languages) for client in ("Acme", "Bolt")]
    assert [[term.target for term in terms] for terms in held] == [["قانون"], ["قانون", "طرف"]]


def test_corrections_made_with_no_client_move_and_a_removed_one_stays_removed(opened, workspace):
    with opened(STOCK) as editing:
        job, memory = editing.job, workspace.memories.open()
    for texts in (
        ("The computer is new.", "الجهاز جديد.", "الحاسوب جديد."),  # device, for computer
        ("The car is old.", "المركبة قديمة.", "السيارة قديمة."),  # vehicle, for car
    ):
        source, target, machine = map(TaggedText, texts)
        memory.confirm(source, target, job.languages, machine=machine, job=job.id)
    learned = {each.source: each.id for each in adaptation.learned(job.setup).answer(workspace)}
    adaptation.unlearn(job.setup, [learned["car"]]).answer(workspace)
    jobs.change_client(job.store.path, "Bolt").answer(workspace)
    assert [each.source for each in adaptation.learned(Setup(job.languages, "Bolt")).answer(workspace)] == ["computer"]
    assert not adaptation.learned(job.setup).answer(workspace)


def test_a_move_that_was_cut_short_is_finished_before_the_former_client_is_erased(opened, workspace, monkeypatch):
    with opened(STOCK, "Acme") as editing:
        confirm(editing, 0, "يسري القانون")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(provenance, "adopt", lambda *_: 1 / 0)
        jobs.change_client(editing.job.store.path, "Bolt").answer(workspace)
    workspace.erase_client("Acme")
    assert targets(workspace, "Bolt") == ["يسري القانون"] and not workspace.jobs.recent()[0].is_moving


def test_a_job_of_the_last_release_takes_its_units_along(cli, home, workspace):
    shutil.copytree(Path(__file__).with_name("fixtures") / "release-0.1.0", home.root, dirs_exist_ok=True)
    before = targets(workspace, "Acme")
    cli("job", "client", "guide.html", "Bolt")
    moved = targets(workspace, "Bolt")
    assert "اضغط ابدأ لتبدأ الطباعة." in moved  # Press Start to begin printing.
    assert not set(moved) & set(targets(workspace, "Acme")) and set(moved) < set(before)
    assert "تحتاج الطابعة إلى خرطوشة جديدة." in targets(workspace, "Acme")  # imported: it needs a new cartridge


@pytest.mark.parametrize("pasted", [f"{RLM}Acme{RLM}", "\N{LEFT-TO-RIGHT EMBEDDING}ACME\N{POP DIRECTIONAL FORMATTING}"])
def test_a_name_with_a_direction_mark_is_the_same_client(workspace, pasted):
    assert workspace.memories.create(pasted).name.casefold() == "acme" == client_key(pasted)
    assert workspace.memories.open("Acme", create=True) is workspace.memories.open(pasted)


def test_the_two_clients_that_the_last_release_made_of_one_name_become_one(cli, home, workspace):
    for client, word in (("Acme", "one"), ("Twin", "two")):
        workspace.memories.create(client).confirm(TaggedText(word), TaggedText("عدد"), LanguagePair())  # a number
        cli("terms", "add", word, "عدد", "--memory", client)
        (workspace.memories.open(client).folder / "words.txt").write_text(word)
    workspace.close()
    (home.root / "memories/client-Twin").rename(home.root / f"memories/client-{RLM}Acme")
    assert cli("memory", "list").stdout.splitlines()[1:] == ["Acme: 2 units"]
    assert len(cli("terms", "list", "--memory", "Acme").stdout.splitlines()) == 2
    assert (home.root / "memories/client-Acme/words.txt").read_text().split() == ["one", "two"]


@pytest.mark.parametrize("other", ["Bolt", "Default"])
def test_a_name_that_two_clients_jobs_have_picks_neither(opened, cli, tmp_path, other):
    with opened(f"The mill is let.\n{STOCK}", "Acme") as first, opened("A menu.", other) as second:
        pass
    for command in (("export", "lease.txt", "-o", tmp_path / "out.txt"), ("delete", "lease.txt")):
        told = cli("job", *command, status=1).stderr
        assert f"{first.job.id} (Acme)" in told and f"{second.job.id} ({other})" in told
    assert cli("job", "client", first.job.id).stdout == "Acme\n"


def test_the_former_clients_wording_among_the_translators_is_a_draft_again_and_enters_no_memory(opened, workspace, cli):
    with opened(STOCK, "Acme", "first.txt") as first:
        confirm(first, 0, "يسري قانون الأردن حصرا")  # Jordan's law alone applies
    cli("terms", "add", "pump", "طلمبة", "--memory", "Acme")
    cli("names", "spell", "Khalid Otaibi", "خالد العطيبي", "--memory", "Acme")
    for client in ("Acme", "Bolt"):
        cli("terms", "add", "door", "باب", "--memory", client)
    # The law of Jordan alone applies here. Stop the pump. Khalid Otaibi left. Close the door.
    written = ["يسري هنا قانون الأردن حصرا", "أوقف الطلمبة", "غادر خالد العطيبي", "أغلق الباب"]
    with opened("The law of Jordan applies.\nStop the pump.\nKhalid Otaibi left.\nClose the door.", "Acme") as second:
        for index, text in enumerate(written):
            confirm(second, index, text)
    assert "read again: 1, 2, 3." in str(jobs.change_client(second.job.store.path, "Bolt").answer(workspace).notice)
    with workspace.jobs.reading(second.job.store.path) as job:
        assert [each.target.text for each in job.segments] == written
        assert [each.state.is_confirmed for each in job.segments] == [False, False, False, True]
    assert targets(workspace, "Bolt") == written[3:]


def test_a_doubtful_aligned_pair_stays_with_its_client_and_stays_doubtful(opened, workspace, tmp_path):
    unit = Unit(TaggedText("Both parties have signed."), TaggedText("وقع الطرفان"), LanguagePair())  # both signed
    write_tmx(
        path := tmp_path / "a.tmx", [replace(unit, markup=with_confidence(unit_markup(unit), 0.5))], 1, unreported
    )
    workspace.memories.open("Acme").import_file(path)
    with opened(STOCK, "Acme") as editing:
        editing.change([replace(editing.job.segments[1].rewritten(unit.target), origin=FROM_MEMORY, score=99)])
        confirm(editing, 1)
    assert jobs.change_client(editing.job.store.path, "Bolt").answer(workspace).notice
    assert list(map(is_unreviewed, workspace.memories.open("Acme").units())) == [True]
    assert not targets(workspace, "Bolt")


@pytest.mark.parametrize("is_erased", [False, True])
def test_a_damaged_memory_that_was_set_aside_keeps_nothing_of_a_job_that_left(opened, workspace, home, is_erased):
    workspace.memories.open("Acme").backups.take()
    with opened(STOCK, "Acme") as editing:
        confirm(editing, 0, "Veltrox")
    folder = workspace.memories.open("Acme").folder
    workspace.close()
    with (folder / "memory.sqlite").open("r+b") as file:
        file.write(bytes(100))
    workspace.memories.restore("Acme", workspace.memories.backups("Acme")[-1])
    assert b"Veltrox" in (folder / "memory.sqlite.damaged").read_bytes()
    workspace.erase_client("Acme") if is_erased else jobs.change_client(editing.job.store.path, "Bolt").answer(
        workspace
    )
    assert not list(home.root.rglob("*.damaged*"))
