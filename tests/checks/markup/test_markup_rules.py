import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.strings import disagreements, has_msgfmt
from workbench.text.markup.string_format import StringFormat
from workbench.text.script import LRM
from workbench.text.tagged import TaggedText

DAYS = "{d, plural, one {# day} other {# days}}"
# No days, one day, two days, and the three forms of "# days".
SIX = "{d, plural, zero {لا أيام} one {يوم واحد} two {يومان} few {# أيام} many {# يومًا} other {# يوم}}"


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("%s owns %d shares", "%2$d سهم يملكها %1$s"),
        ("{} of {}", "{1} من {0}"),
        ("%5d rows", "%i صف"),
        ("Welcome, %guest%", "مرحبًا %guest%"),
        ("Hi {{name}}, {{name}}", "مرحبًا {{ name }}"),
        ("%B %d, %Y", "%d %B %Y"),
        ("Up 5%% today", "ارتفع 5 في المئة اليوم"),
        ("Save 20%% now", "وفّر 20 بالمئة الآن"),
        ("MM/dd/yyyy", "dd/MM/yyyy"),
        ("Open <b>%s</b><br>now", 'افتح <b><span dir="ltr">%s</span></b><br/>الآن'),
        ("Read [the guide](a/b.md) &amp; **sign**", "اقرأ [الدليل](a/b.md) و**وقّع**"),
        ("Saved.\\nClose it.", "تم الحفظ.\\nأغلقه."),
        ("## Next&nbsp;step", "## الخطوة التالية"),
        (DAYS, SIX),
        ("{d} days", SIX),
        ("Wait " + DAYS, SIX.replace("{ي", "{انتظر ي").replace("{#", "{انتظر #")),
        ("A day|:count days", "لا أيام|يوم واحد|يومان|:count أيام|:count يومًا|:count يوم"),
        ("{1} A day|]1,Inf[ %count% days", "{1} يوم واحد|{2} يومان|]1,Inf[ %count% يوم"),
    ],
)
def test_a_right_string_has_no_finding(found, source, target):
    assert found(source, target) == []


@pytest.mark.parametrize(
    ("source", "target", "finding"),
    [
        ("%s owns %d shares", "%d سهم يملكها %s", ("placeholder", "%d سهم يملكها %s", "%2$d سهم يملكها %1$s")),
        ("%s and %s", "%1$s مع %s", ("placeholder", "%1$s مع %s", "%1$s مع %2$s")),
        ("%d%% left", "بقي %d%", ("placeholder", "%", "%%")),
        ("Size: %zu", "الحجم: %d", ("placeholder", "%d", "%zu")),
        ("Open %s", "افتح ٪s", ("placeholder", "٪s", "%s")),
        ("Welcome, %guest%", "مرحبًا %guest", ("placeholder", "%guest", "%guest%")),
        ("Hello :user", "مرحبًا :المستخدم", ("placeholder", ":المستخدم", ":user")),
        ("%d %B", "%d %b", ("placeholder", "%b", "%B")),
        ("HH:mm", "HH:مم", ("placeholder", "HH:مم", "HH:mm")),
        ("Be <i>quick</i>", "كن <i>سريعًا</>", ("code", "</>", "</i>")),
        ("Be {{i}}quick{{/i}}", f"كن {{{{i}}}}سريعًا{{{{{LRM}/i}}}}", ("code", f"{{{{{LRM}/i}}}}", "{{/i}}")),
        ("Be **quick**", "كن ** سريعًا**", ("code", "** سريعًا**", "**سريعًا**")),
        ("Saved.\\nClose it.", "تم الحفظ. أغلقه.", ("code", "", None)),
        ("Next&nbsp;step", "الخطوة&nbsp التالية", ("code", "&nbsp", "&nbsp;")),
        ("Next&nbsp;step", "الخطوة&nbsp؛ التالية", ("code", "&nbsp؛", "&nbsp;")),
        ("## Next step", "الخطوة التالية", ("code", "", None)),
        ("Add H<sub>2</sub>O now", "أضف الماء الآن", ("code", "", None)),
        ("[Help](a/b)", "[مساعدة] (a/b)", ("code", "] (a/b)", "](a/b)")),
        ("<b><i>Yes</i></b>", "<b><i>نعم</b></i>", ("code", "</i>", None)),
        (DAYS, SIX.replace("# أيام", "أيام"), ("placeholder", "", None)),
        (DAYS, SIX.replace("{d,", "{n,"), ("plural", SIX.replace("{d,", "{n,"), SIX)),
        (DAYS, SIX.replace("few", "several"), ("plural", "several", None)),
        (DAYS, SIX.replace(", plural,", "، جمع،"), ("plural", SIX.replace(", plural,", "، جمع،"), SIX)),
        (DAYS, SIX[:-1], ("plural", SIX[:-1], SIX)),
        (DAYS, "{d, plural, one {يوم واحد} other {# يوم}}", ("plural-forms", "other", None)),
        ("A day|:count days", ":count يوم", ("plural", "", None)),
    ],
)
def test_broken_markup_is_found_once_with_its_fix(found, source, target, finding):
    assert found(source, target) == [finding]


def test_a_branch_is_read_as_a_sentence_and_its_finding_has_its_place(found):
    assert found(DAYS, SIX.replace("{# أيام}", "{# days}")) == [("untranslated", "days", None)]


@pytest.mark.parametrize(("form", "is_right"), [("zero", True), ("one", True), ("two", True), ("few", False)])
def test_only_a_form_for_one_number_may_leave_its_count_out(checkers, form, is_right):
    texts = TaggedText("%d days"), TaggedText("أيام")  # days
    assert (not checkers["ar"].check(*texts, variant=form, stated=StringFormat("c", "%d days"))) == is_right


@pytest.mark.skipif(not has_msgfmt(), reason="gettext is not installed")
def test_the_rules_agree_with_msgfmt_on_damaged_messages(checkers):
    assert disagreements(checkers["ar"], 250, seed=3) == ([], [])


PIECES = [*"%{}<>/*|#' ", "%s", "%2$d", "<b>", "</b>", "{n, plural,", " one {", " other {", "}}", "{0} ", "يوم"]
strings = st.lists(st.sampled_from(PIECES), max_size=10).map("".join) | st.sampled_from([DAYS, SIX, "{1} a|[2,*] b"])


@settings(max_examples=200, deadline=None)
@given(strings, strings, st.sampled_from(["", "c", "python", "python-brace"]), st.sampled_from(["", "one"]))
def test_any_two_strings_can_be_checked(checkers, source, target, name, variant):
    stated = StringFormat(name, "", True)
    findings = checkers["ar"].check(TaggedText(source), TaggedText(target), variant=variant, stated=stated)
    assert all(0 <= each.start <= each.end <= len(target) and each.message for each in findings)
