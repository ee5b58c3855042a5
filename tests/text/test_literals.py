from hypothesis import example, given, settings
from hypothesis import strategies as st

from workbench.text.literals import LiteralKind, literals, placeholders

PIECES = [*"%{}$@ ./\\-+1a", "%s", "%@", "%1", "{x}", "{{ x }}", "www.", "ftp://", "C:", "a.com", "555-0123"]


@settings(max_examples=1000)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
@example("www.a.com/%s %s")
@example("C:\\a${x}")
def test_placeholders_are_the_same_sought_alone_or_among_all_literals(text):
    assert placeholders(text) == [literal for literal in literals(text) if literal.kind is LiteralKind.PLACEHOLDER]
