"""Release 0.1.0 took Markdown, string catalogues and any unknown file for plain text. Its jobs of them still export."""

import shutil
from pathlib import Path


def test_each_file_is_written_line_by_line_as_it_was_read(home, cli, tmp_path):
    shutil.copytree(Path(__file__).with_name("fixtures") / "plain-text-0.1.0", home.root, dirs_exist_ok=True)
    cli("job", "export", "notes.md +2", "-o", tmp_path / "out")
    assert {path.name: path.read_text("utf-8") for path in (tmp_path / "out").iterdir()} == {
        "notes.ar.md": "# Notes\n\nالسطر الأول\nsecond line\n",  # the first line
        "app.ar.xcstrings": '{\n"sourceLanguage" : "en",\n"strings" : {}\n}\n',
        "app.ini.ar.txt": "[main]\nالسطر الأول\n",
    }
