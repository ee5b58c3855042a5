from workbench.documents.subtitles.reversed_marks import in_reading_order
from workbench.text.tagged import TaggedText


def read(*cues):
    return [cue.text for cue in in_reading_order(list(map(TaggedText, cues)))]


def test_marks_typed_at_the_opposite_end_are_put_back():
    # "Who is there? - Me." "Wait..." "He said "come"."
    assert read("من هناك؟ -\n.أنا -", "...انتظر", '."قال "تعال') == ["- من هناك؟\n- أنا.", "انتظر...", 'قال "تعال".']


def test_a_file_typed_in_reading_order_keeps_its_leading_ellipses():
    cues = ["...ثم عاد.", "...وبعد ذلك", "- نعم."]  # "...then he came back." "...and after that" "Yes."
    assert read(*cues) == cues
