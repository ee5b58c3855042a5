from dataclasses import replace

import pytest

from workbench.jobs.lemma_search import LemmaSearch
from workbench.jobs.segment import Key, Segment
from workbench.text.languages import LanguagePair
from workbench.text.script import has_arabic
from workbench.text.tagged import Code, CodeKind, TaggedText


@pytest.fixture(scope="module")
def loaded(lasting_workspace):
    with lasting_workspace() as workspace:
        yield workspace


def searching(workspace, wanted):
    languages = LanguagePair() if has_arabic(wanted) else LanguagePair().reversed()
    return LemmaSearch(workspace.termbases, workspace.morphology, languages, wanted)


def segment(target, source="."):
    return Segment(Key(0, 0, 0), TaggedText(source), TaggedText(target) if isinstance(target, str) else target)


@pytest.mark.parametrize(
    ("wanted", "new", "target", "result"),
    [
        # The supplier becomes the seller: "to the", "his suppliers", "and the suppliers", "a supplier" as an object.
        ("المورّد", "البائع", "يدفع للمورّد ويخطر مورّديه.", "يدفع للبائع ويخطر بائعيه."),
        ("المورّد", "البائع", "حضر العملاء والمورّدون.", "حضر العملاء والبائعون."),
        ("المورّد", "البائع", "اختار مورّدًا جديدًا.", "اختار بائعاً جديدًا."),
        ("المورّد", "مقدم الخدمة", "كتب للمورّد.", "كتب لمقدم الخدمة."),
        # A contract becomes an agreement, which is feminine.
        ("عقد", "اتفاقية", "قرأت هذا العقد الجديد.", "قرأت هذه الاتفاقية الجديدة."),
        ("اتفاقية", "عقد", "وقعنا على اتفاقياتهم.", "وقعنا على عقودهم."),
        ("supplier", "vendor", "Suppliers read the supplier's note.", "Vendors read the vendor's note."),
        ("contract", "agreement", "We signed a contract.", "We signed an agreement."),
    ],
)
def test_each_form_is_replaced_by_the_same_form(loaded, wanted, new, target, result):
    changed, left = searching(loaded, wanted).replaced(segment(target), new)
    assert (changed.target.text, left) == (result, 0)


def test_the_verb_of_a_replaced_subject_agrees(loaded):
    old = segment("يدفع المورّد الضرائب.", "The supplier pays the taxes.")
    assert searching(loaded, "المورّد").replaced(old, "الشركة")[0].target.text == "تدفع الشركة الضرائب."


def test_codes_stay_and_a_locked_segment_is_left(loaded):
    bold = Code(CodeKind.OPEN, 1, "<b>"), Code(CodeKind.CLOSE, 1, "</b>")
    old, search = segment(TaggedText.of(["كتب ", bold[0], "للمورّد", bold[1], "."])), searching(loaded, "المورّد")
    assert search.replaced(old, "البائع")[0].target == TaggedText.of(["كتب ", bold[0], "للبائع", bold[1], "."])
    assert search.replaced(replace(old, locked=True), "البائع")[0].target == old.target


def test_forms_are_found_and_a_word_that_only_looks_alike_is_not(loaded):
    segments = [
        segment("قرأت الكتب وبكتابه بدأت."),
        segment("بدأ كتابة الرسالة."),
    ]  # books, "and with his book"; writing
    assert searching(loaded, "كتاب").forms(segments) == {"الكتب", "وبكتابه"}


def test_the_command_line_finds_and_replaces_all_forms(cli, tmp_path):
    (tmp_path / "t.tsv").write_text("en\tar\nWe wrote to the supplier.\tكتبنا للمورّد.\nYes.\tنعم.\n", "utf-8")
    cli("job", "prepare", tmp_path / "t.tsv")
    assert cli("job", "find", "t.tsv", "المورّد").stdout == ""
    assert cli("job", "find", "t.tsv", "المورّد", "--all-forms").stdout.startswith("1\t")
    assert "للبائع" in cli("job", "replace", "t.tsv", "المورّد", "البائع", "--all-forms", "--dry-run").stdout
    assert cli("job", "find", "t.tsv", "بائع").stdout == ""
    cli("job", "replace", "t.tsv", "المورّد", "البائع", "--all-forms")
    assert "كتبنا للبائع." in cli("job", "find", "t.tsv", "بائع").stdout
