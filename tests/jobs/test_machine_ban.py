"""A package whose instructions forbid machine translation gets none."""

import pytest

from tests.documents.office.office_files import paragraph, word_file
from tests.jobs.test_agency_round_trip import package
from workbench.documents.archive import Archive
from workbench.jobs.agency_instructions import bans_machine
from workbench.jobs.filling import Filling
from workbench.jobs.machine_ban import forbids_machine
from workbench.jobs.source_file import SourceFile
from workbench.service.requests.enclosures import contents


@pytest.mark.parametrize(
    "instructions",
    [
        "No MT!",
        "This client has a strict no-MT policy.",
        "MT allowed? No",
        "Do not use:\n1. Subcontractors\n2. Machine translation",
        "Due Monday. The end client does not permit the use of machine translation, not even for reference.",
        "Use of DeepL, Google Translate etc. is strictly prohibited.",
        "Please don't use AI tools.",
        "Human translation only, UK spelling.",
        "Not allowed:\n- subcontracting\n- machine translation",
        "Switch off NMT before you start",
        "HT only.",
        "CAT tools are fine, machine translation isn't.",
        "We have a zero-tolerance policy on machine translation.",
        "Deliveries are screened for MT.",
        "MT is only allowed with written consent.",
        "This is not a post-editing job, so stay away from DeepL.",
        "Use of AI ends our cooperation.",
        "يُمنع استخدام الترجمة الآلية.",  # Using machine translation is forbidden.
        "يرجى عدم الاستعانة بالذكاء الاصطناعي",  # Please do not resort to AI.
    ],
)
def test_a_ban_is_recognised(instructions):
    assert forbids_machine(instructions)


@pytest.mark.parametrize(
    "instructions",
    [
        "Do not touch locked segments. Machine translation is allowed.",
        "Full post-editing: do not deliver raw MT.",
        "Pre-translated with DeepL, do not touch 101% matches.",
        "You may use MT, but do not use American spelling.",
        "We do not accept raw MT.",
        "Do not leave MT output unedited.",
        "No rush. The manual is for a washing machine, and translation is due on Monday.",
        "Do not translate Mt Sinai or Ai Weiwei.",
        "No MT discount applies.",
        "Machine translation is not prohibited.",
        "Do not forget to enable DeepL.",
        "The brochure is about AI and the MT-200 pump.",
        "الملف مترجم ترجمة آلية. لا تغير المقاطع المقفلة.",  # It is machine-translated. Do not change locked segments.
    ],
)
def test_other_instructions_are_no_ban(instructions):
    assert not forbids_machine(instructions)


def test_a_file_of_instructions_counts_but_no_other_reference():
    def with_member(name):
        data = Archive(package()).rewritten({name: word_file(paragraph("MT must not be used."))})
        return SourceFile("a.sdlppx", data)

    for name in ("Job instructions", "project_brief", "ProjectBrief", "READ_ME", "تعليمات"):  # instructions
        assert bans_machine(with_member(f"Reference/{name}.docx")), name
    assert not bans_machine(with_member("Reference/Debriefing.docx"))
    assert not bans_machine(with_member("Reference/Last year's report.docx"))


@pytest.mark.parametrize("options", [(), ("--fill", "engine")])
def test_translate_heeds_it_unless_told_otherwise(cli, tmp_path, options):
    (path := tmp_path / "a.sdlppx").write_bytes(package("No MT"))
    told = cli("translate", path, "-o", out := tmp_path / "a.sdlrpx", *options).stderr
    assert (b'origin="mt"' in Archive(out.read_bytes()).read("ar-SA/a.sdlxliff")) == bool(options)
    assert ("Machine translation is off" in told) != bool(options)


def test_a_later_package_brings_its_ban_but_does_not_undo_the_translators_choice(desk):
    with desk("a.sdlppx", package("Due Monday")) as first:
        assert first.job.setup.filling is None
    with desk("a.sdlppx", package("No MT")) as second:
        assert not second.job.setup.filling.allows_machine
        second.job.configure(filling=Filling().stored)
    with desk("a.sdlppx", package("No MT. Due Tuesday")) as third:
        assert third.job.setup.filling.allows_machine


def test_a_later_package_does_not_take_the_first_ones_instructions_away(desk, workspace):
    for comment in ("Western digits", "Corrections", "Corrections "):
        with desk("a.sdlppx", package(comment)) as opened:
            path = opened.job.store.path
    told = contents(path).answer(workspace)
    assert (told.instructions, told.earlier) == ("Corrections", "Western digits")
