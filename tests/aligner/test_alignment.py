import json
from contextlib import suppress
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from benchmarks.alignment import bitext, disturbed, in_process
from workbench.aligner.alignment import Weights, align
from workbench.aligner.band import Band
from workbench.aligner.documents import align_files
from workbench.aligner.pairs import Pair, Sentence
from workbench.aligner.review import SOURCE, TARGET, Review
from workbench.errors import UserError
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

PAIRS = [
    ("The minister opened the new hospital on Monday.", "افتتح الوزير المستشفى الجديد يوم الاثنين."),
    ("It has 240 beds. Doctors will arrive next month.", "ويضم ٢٤٠ سريرا، وسيصل الأطباء في الشهر المقبل."),
    ("The weather was cold and rain fell all night.", ""),
    ("Children study in a school near the river.", "يدرس الأطفال في مدرسة قرب النهر."),
    ("Farmers grow wheat, and they sell it in the market.", "يزرع المزارعون القمح. ويبيعونه في السوق."),
    ("", "اشترى أخي سيارة حمراء صغيرة من صديقه."),  # My brother bought a small red car from his friend.
    ("The library contains thousands of old books.", "تحتوي المكتبة على آلاف الكتب القديمة."),
]


def written(folder, template="{}", suffix="txt"):
    paths = [folder / f"{name}.{suffix}" for name in ("en", "ar")]
    for path, side in zip(paths, zip(*PAIRS, strict=True), strict=True):
        path.write_text(template.format(" ".join(filter(None, side))), "utf-8")
    return paths


def test_joins_and_omissions_are_found_whichever_language_comes_first(workspace, tmp_path):
    paths = written(tmp_path)
    for way in (1, -1):
        pairs = align_files(*paths[::way], lambda: workspace.morphology).pairs
        assert [(pair.source.text, pair.target.text)[::way] for pair in pairs] == PAIRS


def test_the_command_writes_pairs_that_a_memory_then_matches(cli, tmp_path):
    paths = written(tmp_path, '<html lang="en"><body><p>{}</p></body></html>', "html")
    printed = json.loads(cli("memory", "align", *paths, "-o", tmp_path / "out.tmx", "--json").stdout)
    assert (printed["units"], printed["unpaired"]) == (5, 2)
    confidences = etree.parse(tmp_path / "out.tmx").xpath("//tu/prop[@type='x-confidence']/text()")
    assert len(confidences) == 5
    assert all(0.5 < float(confidence) <= 1 for confidence in confidences)
    cli("memory", "import", tmp_path / "out.tmx")
    (match, *_) = json.loads(cli("memory", "search", "-", "--json", input=PAIRS[0][0]).stdout)["matches"]
    assert (match["score"], match["target"]) == (100, PAIRS[0][1])
    # Beside a sentence that was left over in its paragraph, a pair may be incomplete.
    (match, *_) = json.loads(cli("memory", "search", "-", "--json", input=PAIRS[3][0]).stdout)["matches"]
    assert (match["score"], match["target"]) == (99, PAIRS[3][1])


def test_bad_input_is_refused_and_no_document_is_overwritten(cli, tmp_path):
    english, arabic = written(tmp_path)
    (tmp_path / "blank.txt").write_text(" \n")
    assert "one language" in cli("memory", "align", english, english, "-o", tmp_path / "o.tmx", status=1).stderr
    assert "no text" in cli("memory", "align", english, tmp_path / "blank.txt", "-o", "o.tmx", status=1).stderr
    assert "one of the two" in cli("memory", "align", english, arabic, "-o", arabic, status=1).stderr
    assert arabic.read_text("utf-8").startswith(PAIRS[0][1])


def test_a_wrong_sentence_between_right_ones_is_doubtful(workspace):
    sides = [PAIRS[0][0], PAIRS[2][0], PAIRS[3][0]], [PAIRS[0][1], PAIRS[5][1], PAIRS[3][1]]
    pairs = align(*([Sentence(TaggedText(text)) for text in side] for side in sides), workspace.morphology.lexicon())
    assert [pair.source.text for pair in pairs if pair.is_kept and not pair.is_doubtful] == [PAIRS[0][0], PAIRS[3][0]]


def test_a_missing_chapter_does_not_throw_the_rest_out(workspace, shared):
    tico = bitext("tico19-test.tsv.xz")[300:900]
    sources, targets, truth = disturbed(tico[:200] + tico[400:], 1)
    sources[150:150] = [english for english, _ in tico[200:400]]
    assert in_process((sources, targets, truth), workspace.morphology.lexicon(), Weights()) > 0.95


TEXTS = st.lists(st.text("ab 12", min_size=1, max_size=12), min_size=1, max_size=30)


@given(TEXTS, TEXTS)
def test_every_sentence_comes_out_once_and_in_order(sources, targets):
    pairs = align(*([Sentence(TaggedText(text)) for text in side] for side in (sources, targets)), None)
    assert [text.text for pair in pairs for text in pair.sources] == sources
    assert [text.text for pair in pairs for text in pair.targets] == targets
    assert all(0 <= pair.confidence <= 1 for pair in pairs)


@given(st.lists(st.tuples(st.integers(0, 400), st.integers(0, 400)), min_size=1, max_size=5))
def test_a_band_always_has_a_way_through(steps):
    points = [(0, 0), *map(tuple, np.cumsum(steps, axis=0) + 1)]
    band = Band.through(points, 2)
    assert band.size not in band.cells(*np.array(points).T)
    assert all(first < stop for (_, first), stop in zip(pairwise(band.first), band.stop, strict=False))


def review_of(*rows):
    pairs = [Pair(*(tuple(map(TaggedText, side)) for side in row), confidence=0.5) for row in rows]
    return Review(pairs, LanguagePair())


def texts(review):
    return [(pair.source.text, pair.target.text) for pair in review.pairs]


def test_a_sentence_moves_to_the_pair_beside_it():
    review = review_of(("A", "ab"), ("B", ""), ("C", "c"))
    review.move(0, TARGET, 1)
    assert texts(review) == [("A", "a"), ("B", "b"), ("C", "c")]
    assert review.doubtful() == [2]
    review.move(0, SOURCE, -1)
    assert texts(review) == [("A", ""), ("", "a"), ("B", "b"), ("C", "c")]


STEPS = [("merge",), ("split",), ("toggle_drop",), ("accept",), *(("move", s, by) for s in (0, 1) for by in (1, -1))]


@given(st.lists(st.tuples(st.integers(0, 9), st.sampled_from(STEPS)), max_size=12))
def test_no_step_of_a_review_loses_a_sentence_and_each_can_be_undone(steps):
    review = review_of(("A", "ab"), ("BC", "c"), ("D", ""), ("E", "d"))
    before = list(review.pairs)
    for index, (name, *arguments) in steps:
        with suppress(UserError):
            getattr(review, name)(index % len(review.pairs), *arguments)
    assert ["".join(side).replace(" ", "") for side in zip(*texts(review), strict=True)] == ["ABCDE", "abcd"]
    with pytest.raises(UserError, match="nothing to undo"):
        for _ in range(len(steps) + 1):
            review.undo()
    assert review.pairs == before


def test_a_heading_between_two_sure_pairs_is_sure_but_a_cell_among_cells_is_not(workspace):
    def doubts(*middle):
        rows = [PAIRS[0], PAIRS[3], *middle, PAIRS[6]]
        sides = ([Sentence(TaggedText(text)) for text in side] for side in zip(*rows, strict=True))
        return [pair.is_doubtful for pair in align(*sides, workspace.morphology.lexicon())]

    assert not any(doubts(("Recitals", "التمهيد")))
    # The Arabic table was typed from its other side.
    assert doubts(("Severity", "الملاحظات"), ("Price", "السعر"), ("Remarks", "الأولوية"))[2]
