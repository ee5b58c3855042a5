from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.documents import xml
from workbench.errors import UserError

LAUGHS = "".join(f'<!ENTITY e{level} "{f"&e{level - 1};" * 10}">' for level in range(1, 10))
READERS = [xml.parse, lambda data: list(xml.stream(BytesIO(data), ["a"]))]


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f'<!DOCTYPE a [<!ENTITY e0 "ha">{LAUGHS}]><a>&e9;</a>', "entities"),
        (f'<!DOCTYPE a [<!ENTITY e0 "ha">{LAUGHS}]><a b="&e9;"/>', "entities"),
        ('<!DOCTYPE a [<!ENTITY other SYSTEM "other.txt">]><a>&other;</a>', "entities"),
        ("<a>" * 300 + "</a>" * 300, "nested deeper"),
        ("<a>" * 5000 + "</a>" * 5000, "nested deeper"),
        ("<a>\n<b></a>", "damaged at line 2"),
        ("<a><b>cut", "damaged"),
        ("plain words", "damaged at line 1"),
        ("", "damaged"),
    ],
    ids=lambda value: value[:20],
)
def test_unsafe_or_damaged_xml_is_refused_with_its_cause(read, encoding, text, message):
    with pytest.raises(UserError, match=message):
        read(text.encode(encoding))


def test_doctype_comments_and_cdata_survive_and_the_encoding_becomes_utf8():
    body = '<!DOCTYPE tmx SYSTEM "tmx14.dtd">\n<!--made by hand--><tmx><![CDATA[<b>]]>باب</tmx>'  # door
    data = f'<?xml version="1.0" encoding="windows-1256"?>{body}'.encode("cp1256")
    assert xml.serialise(xml.parse(data)).decode().endswith(body)


def test_streaming_forgets_what_it_has_passed():
    source = BytesIO(b'<r xmlns="urn:x" v="1">' + b"<u>text</u>" * 3 + b"</r>")
    assert xml.peek(source).get("v") == "1"
    seen = [(unit.text, len(list(unit.itersiblings(preceding=True)))) for unit in xml.stream(source, ["{*}u"])]
    assert seen == [("text", 0), ("text", 1), ("text", 1)]


@given(st.text(st.characters(exclude_categories=())))
def test_any_text_can_be_written_and_read_back(text):
    root = xml.parse(b"<a/>")
    root.text = xml.writable(text)
    assert (xml.parse(xml.serialise(root)).text or "") == xml.writable(text)
