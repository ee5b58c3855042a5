import pytest

from workbench.language.label_mentions import possible_mentions
from workbench.text.languages import LanguagePair
from workbench.text.tagged import Code, CodeKind, TaggedText


def bold(text):
    """With a document's pair of codes round each stretch between bars."""
    parts = []
    for at, part in enumerate(text.split("|")):
        parts += [Code(CodeKind.OPEN, at, "b"), part, Code(CodeKind.CLOSE, at, "b")] if at % 2 else [part]
    return TaggedText.of(parts)


@pytest.mark.parametrize(
    ("source", "labels"),
    [
        ("Use |Find a clinic| when you travel", ["Find a clinic"]),
        ("See |Visits| and the |Lab results| of each child", ["Visits", "Lab results"]),
        ("Turn it off in <b>Privacy</b>.", ["Privacy"]),
        ("Your bills are on the Payments tab.", ["Payments"]),
        ("It ends with this |Contract| and binds the |Buyer|.", []),
        ("|Note| that it is |very| late. |Visits| are free.", []),
        ("The Minister opened the file menu.", []),
        ("Now press |Delete|.", []),
    ],
)
def test_a_label_is_told_by_its_tags_and_capital_or_by_the_word_after_it(source, labels):
    text = bold(source)
    assert [text.text[start:end] for start, end in possible_mentions(text)] == labels


@pytest.mark.parametrize(
    ("target", "is_reported"),
    [
        ("انتقل إلى نتائج المختبر أولًا", True),  # the laboratory's results
        ("انتقل إلى نتائج التحاليل أولًا", False),  # the tests' results
        ("انتقل لنتائج التحاليل أولًا", False),
        ("انتقل إلى Lab results أولًا", False),
    ],
)
def test_a_label_that_is_not_called_as_in_the_memory_is_reported(workspace, target, is_reported):
    workspace.memories.open().confirm(TaggedText("Lab results"), TaggedText("نتائج التحاليل"), LanguagePair())
    findings = workspace.checker(LanguagePair(), None).check(bold("Go to |Lab results| first"), TaggedText(target))
    assert [each.offers for each in findings if each.rule == "label"] == [("نتائج التحاليل",)] * is_reported
