import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.language.clitics import PROCLITICS
from workbench.language.sounds import sound_key, sounds_like

WRITTEN_AS = dict(zip("bdfklmnrstzp", "بدفكلمنرستزب", strict=True))
SYLLABLES = st.lists(st.tuples(st.sampled_from(sorted(WRITTEN_AS)), st.sampled_from("aeou")), min_size=2, max_size=5)


@pytest.mark.parametrize(
    ("latin", "arabic"),
    [("Philips", "فيليبس"), ("Zürich", "زوريش"), ("Texas", "تِكْساس"), ("Vienna", "ڤيينا"), ("Chad", "تشاد")],
)
def test_a_name_has_one_sound_key_in_both_scripts(latin, arabic):
    assert sound_key(latin) == sound_key(arabic) != ""


@given(SYLLABLES, st.sampled_from(["", *sorted(PROCLITICS)]))
def test_a_name_is_heard_under_any_proclitics(syllables, proclitics):
    latin = "".join(map("".join, syllables)).title()
    assert sounds_like(latin, proclitics + "".join(WRITTEN_AS[consonant] for consonant, _ in syllables))


@pytest.mark.parametrize(("latin", "arabic"), [("Germany", "ألمانيا"), ("London", "باريس"), ("Io", "هو")])  # Paris; he
def test_a_translation_or_another_name_does_not_sound_alike(latin, arabic):
    assert not sounds_like(latin, arabic)
