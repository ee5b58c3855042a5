from dataclasses import replace
from datetime import UTC, datetime
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from workbench.memory.exchange.reading import Skip
from workbench.memory.exchange.tmx import read_tmx
from workbench.memory.exchange.tmx_writer import write_tmx
from workbench.memory.units import Unit
from workbench.progress import unreported
from workbench.text.languages import LanguagePair
from workbench.text.tagged import Code, CodeKind, TaggedText

PAIR = LanguagePair()
RICH = """<tu tuid="7" creationdate="20200102T030405Z" creationid="Huda" usagecount="3"><note>Check</note>
<prop type="x-Client">Acme</prop>
<tuv xml:lang="EN-us"><seg>Press <bpt i="1" x="1" type="bold">&lt;b&gt;</bpt>Save<ept i="1">&lt;/b&gt;</ept><ph x="2">\
{<sub>tip</sub>}</ph></seg></tuv><tuv xml:lang="fr"><seg>Enregistrer</seg></tuv>
<tuv xml:lang="ar-SA" changedate="20210102T030405Z" changeid="Omar"><seg><ph x="2"/>اضغط <bpt i="5" x="1"/>حفظ\
<ept i="5"/></seg></tuv></tu>"""


def tmx(body, head=""):
    return f'{head}<tmx version="1.4"><header srclang="en"/><body>{body}</body></tmx>'


def tu(attributes="", inside="", **sides):
    variants = "".join(f'<tuv xml:lang="{tag}"><seg>{text}</seg></tuv>' for tag, text in sides.items())
    return f"<tu {attributes}>{inside}{variants}</tu>"


def read(text, languages=None, encoding="utf-8"):
    return list(read_tmx(BytesIO(text.encode(encoding)), languages, "in.tmx"))


def exported(memory, folder):
    memory.export_tmx(folder / "out.tmx")
    return etree.parse(folder / "out.tmx")


@pytest.fixture
def rich(workspace, tmp_path):
    (tmp_path / "in.tmx").write_text(tmx(RICH), "utf-8")
    workspace.memories.open().import_file(tmp_path / "in.tmx")
    return workspace.memories.open()


def test_codes_regions_dates_and_authors_are_read():
    [unit] = read(tmx(RICH))
    assert (str(unit.source), str(unit.target)) == ("Press <1>Save</1><2/>", "<2/>اضغط <1>حفظ</1>")
    assert (unit.languages, unit.author, unit.date) == (PAIR, "Omar", datetime(2021, 1, 2, 3, 4, 5, tzinfo=UTC))


def test_export_gives_an_imported_unit_back_whole(rich, tmp_path):
    assert etree.tostring(exported(rich, tmp_path).find("body/tu"), encoding="unicode").strip() == RICH


def test_an_edited_unit_keeps_its_properties_and_other_languages(rich, tmp_path):
    [unit] = rich.units()
    rich.edit(unit, unit.source, TaggedText("احفظ"))
    written = exported(rich, tmp_path)
    assert written.xpath("//prop/text() | //tuv[position() > 1]/seg/text()") == ["Acme", "Enregistrer", "احفظ"]


@pytest.mark.parametrize("encoding", ["utf-16", "windows-1256"])
def test_tmx_1_1_in_another_encoding_is_read_and_written_as_1_4(tmp_path, encoding):
    head = f'<?xml version="1.0" encoding="{encoding}"?><!DOCTYPE tmx SYSTEM "tmx11.dtd">'
    units = read(tmx(tu(EN="a&nbsp;book", AR_EG="كتاب").replace("xml:lang", "lang"), head), encoding=encoding)
    assert [(unit.source.text, unit.target.text) for unit in units] == [("a\N{NO-BREAK SPACE}book", "كتاب")]
    write_tmx(tmp_path / "out.tmx", units, 1, unreported)
    assert etree.parse(tmp_path / "out.tmx").xpath("//tuv/@xml:lang") == ["EN", "AR_EG"]


def test_english_and_arabic_are_preferred_and_otherwise_the_files_own_languages():
    french, arabic = tu(en="a", fr="b"), tu(ar="ب", en="a")
    assert read(tmx(french))[0].languages == LanguagePair("en", "fr")
    skipped, unit, lone = read(tmx(french + arabic + tu(en="c")))
    assert (skipped, unit.languages, lone) == (Skip.OTHER_LANGUAGES, PAIR, Skip.EMPTY)


def test_machine_output_enters_only_once_somebody_has_reviewed_it():
    origin, level = '<prop type="x-Origin">Nmt</prop>', '<prop type="x-ConfirmationLevel">Translated</prop>'
    marks = [('creationid="MT!"', ""), ("", origin), ('creationid="MT!" changeid="Huda"', ""), ("", origin + level)]
    entries = read(tmx("".join(tu(*mark, en="a", ar="ب") for mark in marks)))
    assert [entry is Skip.MACHINE for entry in entries] == [True, True, False, False]


texts = st.text(st.characters(exclude_categories=("Cs", "Cc", "Cn"), include_characters="\r\n\t<&\"'"), max_size=8)


@st.composite
def tagged(draw):
    kinds = draw(st.sampled_from([(), ("open", "close"), ("standalone",), ("open",), ("close",)]))
    number = draw(st.integers(1, 40))
    parts = [part for kind in kinds for part in (Code(CodeKind(kind), number, draw(texts)), draw(texts))]
    return TaggedText.of([draw(texts), *parts])


@given(tagged(), tagged(), texts, texts.filter(str.isprintable), st.sampled_from([PAIR, PAIR.reversed()]))
def test_whatever_is_confirmed_comes_back_from_its_export(tmp_path_factory, source, target, context, author, languages):
    path = tmp_path_factory.getbasetemp() / "round-trip.tmx"
    unit = Unit(source, target, languages, context, target or None, "a.docx", author, datetime(2024, 1, 2, tzinfo=UTC))
    write_tmx(path, [replace(unit, languages=PAIR), unit], 2, unreported)
    assert replace(read(path.read_bytes().decode())[1], markup=None) == unit


def test_real_files_survive_export_and_import(workspace, shared, tmp_path):
    for number, path in enumerate(sorted((shared / "data/formats/tmx").iterdir())):
        first, second = workspace.memories.create(f"{number}"), workspace.memories.create(f"{number} again")
        assert first.import_file(path).added, path
        first.export_tmx(tmp_path / "out.tmx")
        second.import_file(tmp_path / "out.tmx")
        assert [replace(unit, id=0, markup=None, origin="") for unit in second.units()] == [
            replace(unit, id=0, markup=None, origin="") for unit in first.units()
        ], path
        assert first.import_file(path).added == first.import_file(tmp_path / "out.tmx").added == 0, path


def test_other_tools_are_given_no_superseded_translation_and_a_round_trip_keeps_it(workspace, tmp_path):
    first, second = workspace.memories.create("First"), workspace.memories.create("Second")
    (tmp_path / "in.tmx").write_text(tmx(tu('tuid="7"', en="15 minutes", ar="ربع ساعة")), "utf-8")
    first.import_file(tmp_path / "in.tmx")
    for target, context in (("١٥ دقيقة", "Alarms"), ("15 دقيقة", "Wait"), ("50 دقيقة", "Wait"), ("15 دقيقة", "Wait")):
        first.confirm(TaggedText("15 minutes"), TaggedText(target), PAIR, context=context, origin="a.docx")
    assert exported(first, tmp_path).xpath("//tuv[2]/seg/text()") == ["١٥ دقيقة", "15 دقيقة"]
    assert first.import_file(tmp_path / "out.tmx").added == 0
    assert second.import_file(tmp_path / "out.tmx").added == 4
    histories = [[(each.target, each.context) for each in own.history("15 minutes", PAIR)] for own in (first, second)]
    assert histories[0][0] == histories[1][0] and set(histories[0]) == set(histories[1])
    written = (tmp_path / "out.tmx").read_bytes()
    assert etree.tostring(exported(second, tmp_path)) == etree.tostring(etree.fromstring(written))


def test_another_tools_alternatives_stay_units(workspace, tmp_path):
    units = (tu(f'changedate="202{at}0102T030405Z"', en="Open", ar=text) for at, text in enumerate(("افتح", "مفتوح")))
    (tmp_path / "in.tmx").write_text(tmx("".join(units)), "utf-8")
    workspace.memories.open().import_file(tmp_path / "in.tmx")
    assert len(exported(workspace.memories.open(), tmp_path).findall("body/tu")) == 2


def test_history_that_another_tool_has_cut_short_does_not_stop_an_import():
    [unit] = read(tmx(tu(inside='<prop type="x-superseded">&lt;tu&gt;&lt;tuv</prop>', en="a", ar="ب")))
    assert unit.target.text == "ب"
