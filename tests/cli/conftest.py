import pytest


@pytest.fixture
def files(tmp_path, monkeypatch):
    """A working folder with a text, a bilingual table and two damaged files."""
    (tmp_path / "a.txt").write_text("Open the file\nThree new words\n", "utf-8")
    (tmp_path / "table.csv").write_text("en,ar\nOpen the file,افتح الملف\n", "utf-8")
    (tmp_path / "bad.docx").write_bytes(b"PK\3\4")
    (tmp_path / "binary.txt").write_bytes(b"\0\1\2\xff\xfe\0\0\xd8")
    monkeypatch.chdir(tmp_path)
    return tmp_path
