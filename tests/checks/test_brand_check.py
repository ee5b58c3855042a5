import pytest


@pytest.mark.parametrize(
    ("source", "target", "finding"),
    [
        ("Try TaskPilot", "جرب طيار المهام", ("brand", "", None)),  # the pilot of tasks
        ("Your Visa ending soon", "تأشيرتك تنتهي قريبًا", ("brand", "", None)),  # your travel visa
        ("Use SAVE20", "استخدم save20", ("brand", "save20", "SAVE20")),
    ],
)
def test_a_translated_brand_and_a_changed_code_are_found(found, source, target, finding):
    assert finding in found(source, target)


@pytest.mark.parametrize("name", ["TaskPilot", "تاسك بايلوت", "تاسكبايلوت"])
def test_a_brand_may_be_copied_or_transliterated(found, name):
    assert "brand" not in [rule for rule, *_ in found("Try TaskPilot", f"جرب {name}")]
