"""Whatever is done to a file, its reader gives sound units or terms, or a message."""

import re
import sqlite3
from contextlib import closing, suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from workbench.errors import UserError
from workbench.memory.exchange.files import read_units
from workbench.memory.exchange.tmx_writer import write_tmx
from workbench.memory.terms.exchange import read_terms
from workbench.memory.terms.store import row_of
from workbench.memory.terms.term import Term, Termbase
from workbench.memory.units import COLUMNS, Unit
from workbench.progress import unreported
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

TMX = """<tmx version="1.4"><header srclang="en"/><body><tu changedate="20200101T000000Z" changeid="Huda">
<prop type="x-machine-output">a &lt;ph x="1"/&gt;</prop><tuv xml:lang="en"><seg>A <bpt i="1" x="1">b</bpt>book<ept
i="1"/></seg></tuv><tuv xml:lang="ar"><seg><hi x="1">كتاب</hi><it pos="end"/></seg></tuv></tu></body></tmx>"""
TBX = """<martif type="TBX"><text><body><termEntry><descrip type="definition">Bound</descrip><langSet xml:lang="en">
<tig><term>book</term></tig></langSet><langSet xml:lang="ar"><ntig><termGrp><term>كتاب</term><termNote
type="administrativeStatus">preferredTerm-admn-sts</termNote></termGrp></ntig></langSet></termEntry></body></text></martif>"""
TABLE = 'en,ar,status,note,forbidden\nbook;tome,كتاب,preferred,"a\nb",سفر\npen,قلم,,,yes\n'
ODD = st.sampled_from(["", "0", "-1", "²", "٣", "9" * 30, "\0", "&#0;", "&lt;", "<ph/>", '"', ",", "\n", "ar", "en"])
EDITS = st.lists(st.tuples(st.integers(0, 1000), ODD), min_size=1, max_size=3)
reusing_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def mangled(path, text, edits):
    pieces = re.split(r'(["<>,\n])', text)
    for place, odd in edits:
        pieces[place * 2 % (len(pieces) + 1)] = odd
    path.write_text("".join(pieces), "utf-8")
    return path


def units_in(path):
    return [entry for entry, _ in read_units(path, None) if isinstance(entry, Unit)]


def assert_refused_or_exportable(path):
    units = []
    with suppress(UserError):
        units = units_in(path)
    write_tmx(out := path.with_name("out.tmx"), units, len(units), unreported)
    assert len(list(read_units(out, None))) == len(units)


@pytest.mark.parametrize(("name", "text"), [("a.tmx", TMX), ("a.csv", TABLE)], ids=["TMX", "table"])
@reusing_fixtures
@given(EDITS)
def test_a_mangled_memory(tmp_path, name, text, edits):
    assert_refused_or_exportable(mangled(tmp_path / name, text, edits))


@pytest.mark.parametrize(("name", "text"), [("a.tbx", TBX), ("a.csv", TABLE)], ids=["TBX", "table"])
@reusing_fixtures
@given(EDITS)
def test_a_mangled_termbase(tmp_path, name, text, edits):
    entries = []
    with suppress(UserError):
        entries = read_terms(mangled(tmp_path / name, text, edits), None, unreported)
    assert all(row_of(entry, Termbase()) for entry in entries if isinstance(entry, Term))


@pytest.mark.parametrize("value", [b"\xff", 1e300, "<tu", '[[99, "open", 1, ""]]', 'a"b'], ids=repr)
def test_a_backup_with_anything_in_any_column(workspace, value):
    memory = workspace.memories.open()
    memory.confirm(TaggedText("Door"), TaggedText("باب"), LanguagePair())
    memory.backups.wait()
    path = memory.backups.take().path
    sound = path.read_bytes()
    for column in COLUMNS.split(","):
        path.write_bytes(sound)
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute(f"UPDATE units SET {column} = ?", [value])
        assert_refused_or_exportable(path)
