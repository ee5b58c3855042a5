from io import BytesIO
from zipfile import ZIP_STORED, ZipFile, ZipInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.documents import archive
from workbench.documents.archive import Archive
from workbench.errors import UserError

SMALL = Archive().rewritten({"a.xml": b"<a>" + b"words " * 50 + b"</a>", "b/c.xml": b"<c/>"})
COMPOUND = bytes.fromhex("d0cf11e0a1b11ae1")


def test_untouched_members_keep_their_content_order_and_dates():
    original = BytesIO()
    with ZipFile(original, "w") as packed:
        for name in ("z", "صورة.png", "gone", "a"):  # picture
            packed.writestr(ZipInfo(name, (2020, 5, 6, 7, 8, 10)), name)
    with ZipFile(BytesIO(Archive(original.getvalue()).rewritten({"new": b"2", "z": b"1"}, without=["gone"]))) as result:
        assert result.namelist() == ["z", "صورة.png", "a", "new"]
        assert [result.read(name).decode() for name in result.namelist()] == ["1", "صورة.png", "a", "2"]
        assert (result.getinfo("a").date_time, result.getinfo("a").compress_type) == (
            (2020, 5, 6, 7, 8, 10),
            ZIP_STORED,
        )


def locked():
    data = bytearray(SMALL)
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (SMALL[:-30], "damaged"),
        (locked(), "password"),
        (COMPOUND + "EncryptedPackage".encode("utf-16-le"), "password"),
        (COMPOUND + bytes(500), "save it as .docx"),
    ],
    ids=["cut short", "zip password", "office password", "old office"],
)
def test_unusable_files_say_what_to_do(data, message):
    with pytest.raises(UserError, match=message):
        Archive(data)


@pytest.mark.parametrize("limit", ["MAX_MEMBERS", "MAX_UNPACKED_MB", "MAX_MEMBER_MB"])
def test_limits_refuse_before_unpacking(monkeypatch, limit):
    monkeypatch.setattr(archive, limit, 0)
    with pytest.raises(UserError, match="limit"):
        Archive(SMALL)


def test_a_small_file_that_claims_to_be_huge_is_refused():
    data = bytearray(SMALL)
    size = data.index(b"PK\x01\x02") + 24
    data[size : size + 4] = (400 * 2**20).to_bytes(4, "little")
    with pytest.raises(UserError, match="times its size"):
        Archive(bytes(data))


@given(st.integers(0, len(SMALL) - 1), st.integers(0, 255))
def test_a_changed_byte_gives_the_same_content_or_a_message(offset, byte):
    try:
        content = Archive(SMALL[:offset] + bytes([byte]) + SMALL[offset + 1 :]).read("a.xml")
    except UserError:
        return
    assert content == Archive(SMALL).read("a.xml")
