import pytest

from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText


@pytest.fixture(scope="session")
def checkers(lasting_workspace):
    """Into Arabic and into English, on one workspace that no test changes."""
    with lasting_workspace() as workspace:
        yield {pair.target: workspace.checker(pair, None) for pair in (LanguagePair(), LanguagePair().reversed())}


@pytest.fixture(scope="session")
def found(checkers):
    """A pair's findings, each as its rule, the text that it marks and its fix."""

    def check(source, target, into="ar"):
        source, target = TaggedText.of([source]), TaggedText.of([target])
        return [(each.rule, each.text_in(target), each.fix) for each in checkers[into].check(source, target)]

    return check


@pytest.fixture(scope="session")
def found_in_draft(checkers):
    """The rules that find something in a machine's unedited draft."""

    def check(source, target, into="ar"):
        return [
            each.rule for each in checkers[into].check(TaggedText(source), TaggedText(target), draft=TaggedText(target))
        ]

    return check
