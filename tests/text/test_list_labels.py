import pytest

from workbench.text.list_labels import label_of


@pytest.mark.parametrize("label", ["1. ", "12.3 ", "4.1.2\t", "(a) ", "(iv) ", "3) ", "(ب) "])
def test_a_typed_label_is_told_from_its_text(label):
    assert label_of(label + "The rent") == label


@pytest.mark.parametrize(
    "text", ["1.5 million people", "2.5 GB free", "1.5 مليون نسمة", "2024. A year", "3 Days", "1. "]
)
def test_a_quantity_is_no_label(text):
    assert label_of(text) == ""
