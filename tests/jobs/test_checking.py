from workbench.jobs.checking import JobFindings, Rivalled, ignoring
from workbench.jobs.segment import Key, Segment
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText


def test_an_ignored_rival_translation_stays_ignored_when_the_target_is_edited(workspace):
    checker, rivals = workspace.checker(LanguagePair(), None), [TaggedText("تفضل.")]  # Please enter.

    def inconsistencies(segment):
        findings = JobFindings()
        findings.keep([Rivalled(segment, rivals)], [checker.check(segment.source, segment.target, rivals)])
        return [each for each in findings.known(segment) if each.rule == "consistency"]

    segment = Segment(Key(0, 0, 0), TaggedText("Come in."), TaggedText("ادخل."))  # Enter.
    [finding] = inconsistencies(segment)
    assert inconsistencies(ignoring(segment, finding).rewritten(TaggedText("ادخل هنا."))) == []  # Enter here.
