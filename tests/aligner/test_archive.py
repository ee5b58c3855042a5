"""An archive becomes a memory: folders, long sentences, doubtful pairs, and one job's TMX."""

import json

import pytest
from lxml import etree

from workbench.aligner.documents import add_pairs, align_files
from workbench.aligner.folders import align_paths
from workbench.aligner.pairs import Alignment, Pair
from workbench.aligner.review import Review
from workbench.errors import UserError
from workbench.memory.doubts import Doubt
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

EN_AR = LanguagePair()
HOSPITAL = (
    "The minister opened the new hospital on Monday. Doctors will arrive next month.",
    "افتتح الوزير المستشفى الجديد يوم الاثنين. سيصل الأطباء في الشهر المقبل.",
)
FARM = (
    "Farmers grow wheat near the river. They sell it in the market.",
    "يزرع المزارعون القمح قرب النهر. ويبيعونه في السوق.",
)
LIBRARY = "The library contains thousands of old books.", "تحتوي المكتبة على آلاف الكتب القديمة."
CLAUSES = [
    ("The seller sells the car to the buyer.", "يبيع البائع السيارة للمشتري"),
    ("The buyer pays the price in cash.", "ويدفع المشتري الثمن نقدا"),
    ("The keys are delivered on Monday.", "وتسلم المفاتيح يوم الاثنين"),
    ("The seller guarantees the engine for a year.", "ويضمن البائع المحرك لمدة سنة"),
    ("The buyer bears the registration fees.", "ويتحمل المشتري رسوم التسجيل"),
    ("Any dispute goes to the court.", "ويحال أي نزاع إلى المحكمة"),
    ("The contract is written in two copies.", "ويكتب العقد من نسختين"),
    ("Two witnesses sign every page.", "ويوقع شاهدان على كل صفحة"),
]


def invoice(number, amount):
    return (
        f"Invoice {number} is due today. The customer shall pay {amount} to the bank.",
        f"تستحق الفاتورة {number} اليوم. يدفع العميل {amount} إلى البنك.",
    )


def filled(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


@pytest.mark.parametrize("count", [5, 8])
def test_one_sentence_pairs_with_many(workspace, tmp_path, count):
    english, arabic = zip(*CLAUSES[:count], strict=True)
    long = " ".join(english), "، ".join(arabic) + "."
    sides = [f"<p>{HOSPITAL[at]}</p><p>{long[at]}</p><p>{LIBRARY[at]}</p>" for at in (0, 1)]
    filled(tmp_path, {"en.html": sides[0], "ar.html": sides[1]})
    for way in (1, -1):
        pairs = align_files(*[tmp_path / "en.html", tmp_path / "ar.html"][::way], lambda: workspace.morphology).pairs
        assert long[::way] in [(pair.source.text, pair.target.text) for pair in pairs]


def test_folders_are_paired_by_name_and_content_and_the_rest_is_reported(cli, tmp_path):
    english = {"2024/Hospital_EN.txt": HOSPITAL[0], "b.txt": FARM[0], "library.txt": LIBRARY[0], "~$lock.txt": "x"}
    english |= {"x.txt": invoice(17, 4500)[0], "y.txt": invoice(18, 920)[0], "broken.docx": "no zip"}
    # The file that is named after the library holds the farm.
    arabic = {"2024/hospital-ar.txt": HOSPITAL[1], "library.txt": FARM[1]}
    arabic |= {"1.txt": invoice(18, 920)[1], "2.txt": invoice(17, 4500)[1]}
    folders = filled(tmp_path / "en", english), filled(tmp_path / "ar", arabic)
    printed = json.loads(cli("memory", "align", *folders, "-o", tmp_path / "out.tmx", "--json").stdout)
    wanted = {
        "2024/Hospital_EN.txt": "2024/hospital-ar.txt",
        "b.txt": "library.txt",
        "x.txt": "2.txt",
        "y.txt": "1.txt",
    }
    assert printed["documents"] == [[str(folders[0] / a), str(folders[1] / b)] for a, b in wanted.items()]
    assert printed["left_out"] == [str(folders[0] / name) for name in ("broken.docx", "library.txt")]
    assert set(etree.parse(tmp_path / "out.tmx").xpath("//prop[@type='x-document']/text()")) == set(wanted)
    assert "two folders" in cli("memory", "align", folders[0], folders[1] / "1.txt", "-o", "x.tmx", status=1).output


def test_one_folder_may_hold_both_languages_and_its_documents_never_merge(workspace, tmp_path):
    folder = filled(tmp_path / "all", {"a.txt": LIBRARY[0], "b.txt": LIBRARY[1], "c.txt": FARM[1], "d.txt": FARM[0]})
    alignment = align_paths(folder, folder, lambda: workspace.morphology)
    assert [(one.name, other.name) for one, other in alignment.documents] == [("a.txt", "b.txt"), ("d.txt", "c.txt")]
    with pytest.raises(UserError, match="different documents"):
        Review(alignment.pairs, alignment.languages).merge(0)


def test_files_that_cannot_be_told_apart_give_only_doubtful_pairs(workspace, tmp_path):
    folders = filled(tmp_path / "en", {"p.txt": FARM[0], "q.txt": FARM[0]}), filled(tmp_path / "ar", {"r.txt": FARM[1]})
    assert all(pair.is_doubtful for pair in align_paths(*folders, lambda: workspace.morphology).pairs)


def aligned(tmp_path, confidence):
    pair = Pair(*((TaggedText(text),) for text in LIBRARY), confidence)
    return Alignment([pair], EN_AR, (tmp_path / "en.txt", tmp_path / "ar.txt"))


def scores(memory):
    asked = [(TaggedText(LIBRARY[0]), EN_AR), (TaggedText(LIBRARY[1]), EN_AR.reversed())]
    return [(memory.search(*each)[0].score, bool(memory.exact([(each[0], "")], each[1])[0])) for each in asked]


@pytest.mark.parametrize("way", ["accept", "confirm", "align again"])
def test_a_doubtful_pair_is_no_exact_match_until_it_is_reviewed(workspace, cli, tmp_path, way):
    memory = workspace.memories.open()
    add_pairs(aligned(tmp_path, 0.899), memory)
    assert scores(memory) == [(99, False)] * 2
    [(number, doubt)] = memory.review().suspects.items()
    assert doubt is Doubt.ALIGNED
    if way == "accept":
        assert "No doubtful pair" in cli("memory", "accept", number + 1, status=1).output
        cli("memory", "accept", number)
    elif way == "confirm":
        memory.confirm(*map(TaggedText, LIBRARY), EN_AR)
    else:
        add_pairs(aligned(tmp_path, 1), memory)
    assert scores(memory) == [(100, True)] * 2


def test_a_doubtful_pair_stays_so_in_another_memory(workspace, tmp_path):
    add_pairs(aligned(tmp_path, 0.5), workspace.memories.open())
    workspace.memories.open().export_tmx(tmp_path / "all.tmx")
    (other := workspace.memories.open("Other", create=True)).import_file(tmp_path / "all.tmx")
    assert scores(other) == [(99, False)] * 2


def test_a_job_is_exported_with_its_confirmed_segments_alone(workspace, cli, tmp_path):
    workspace.memories.open().confirm(TaggedText("Other work."), TaggedText("عمل آخر."), EN_AR)
    units = "".join(
        f'<trans-unit id="{at}"><source>{source}</source><target state="{state}">{target}</target></trans-unit>'
        for at, (source, target, state) in enumerate(
            [(*LIBRARY, "translated"), ("Hello.", "مرحبا.", "needs-translation")]
        )
    )
    head = '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">'
    text = f'{head}<file source-language="en" target-language="ar"><body>{units}</body></file></xliff>'
    cli("job", "prepare", filled(tmp_path, {"job.xlf": text}) / "job.xlf")
    cli("memory", "export", tmp_path / "job.tmx", "--job", "job.xlf")
    assert tuple(etree.parse(tmp_path / "job.tmx").xpath("//seg/text()")) == LIBRARY
