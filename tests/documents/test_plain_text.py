import pytest

from workbench.documents import plain_text
from workbench.documents.document import State
from workbench.errors import UserError
from workbench.text.script import LRM


def test_line_ends_and_indents_stay_and_tokens_read_in_order(opened):
    file = opened("a.txt", "One\r\n\r\n  Two \r\n")
    assert file.translated({1: "لغة\nC++"}).text == f"One\r\n\r\n  لغة\r\nC++{LRM} \r\n"  # "The C++ language"


@pytest.mark.parametrize("target", ["واحد\n\nاثنان\n\n\n", "واحد\r\nاثنان"])
def test_aligned_lines_become_machine_output(target):
    passages = plain_text.read_aligned(b"One. More.\n\nTwo\n", target.encode()).passages
    assert [(passage.source.text, passage.target.text) for passage in passages] == [
        ("One. More.", "واحد"),
        ("Two", "اثنان"),
    ]
    assert all(passage.whole and passage.state is State.MACHINE for passage in passages)


def test_a_last_line_that_the_machine_left_empty_is_untranslated():
    passages = plain_text.read_aligned(b"One\nTwo\n", b"Un\n\n").passages
    assert [passage.state for passage in passages] == [State.MACHINE, State.NEW]


@pytest.mark.parametrize(
    ("target", "cause"), [(b"a\nb\nc\nd", "source has 3 lines and the translation 4"), (b"a\nb\nc", "line 2 is empty")]
)
def test_files_out_of_step_are_refused(target, cause):
    with pytest.raises(UserError, match=cause):
        plain_text.read_aligned(b"One\n\nTwo", target)
