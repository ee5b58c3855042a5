import configparser
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.cli.main import workbench
from workbench.errors import UserError
from workbench.gui.features.view import desktop_entry

pytestmark = pytest.mark.skipif(not desktop_entry.IS_SUPPORTED, reason="only freedesktop.org desktops have entries")


def fields(text):
    parser = configparser.RawConfigParser(delimiters="=", comment_prefixes="#")
    parser.optionxform = str
    parser.read_string(text)
    escapes = {"n": "\n", "t": "\t", "r": "\r", "\\": "\\"}
    return {key: re.sub(r"\\(.)", lambda m: escapes[m[1]], value) for key, value in parser["Desktop Entry"].items()}


def arguments(command):
    """As the specification has a desktop read them."""
    quoted, rest = re.fullmatch(r'"((?:[^"`$\\%]|\\["`$\\]|%%)*)"(.*)', command, re.DOTALL).groups()
    return [re.sub(r"\\(.)|%(%)", r"\1\2", quoted), *rest.split()]


@settings(derandomize=True, max_examples=60)
@given(st.text(st.sampled_from("a ع\"'`$\\%f\n\t;#")))
def test_any_folder_name_reaches_the_desktop_whole(folder):
    python = f"/{folder}/python"
    entry = fields(desktop_entry.entry_text(python))
    assert (entry["TryExec"], arguments(entry["Exec"])[0]) == (python, python)


def test_a_path_that_no_desktop_can_start_is_refused():
    with pytest.raises(UserError, match="="):
        desktop_entry.entry_text("/a=b/python")


def test_the_entry_starts_the_workbench_has_its_icon_and_can_be_removed(user, tmp_path, monkeypatch):
    share = tmp_path / "share"
    monkeypatch.setenv("XDG_DATA_HOME", str(share))
    monkeypatch.setenv("WORKBENCH_HOME", str(tmp_path / "other home"))
    user.window.commands.run("desktop_entry")
    entry = fields((share / "applications/arabic-workbench.desktop").read_text("utf-8"))
    assert (share / f"icons/hicolor/scalable/apps/{entry['Icon']}.svg").read_text().startswith("<svg")
    *command, files = arguments(entry["Exec"])
    assert (command[0], files) == (sys.executable, "%F")
    assert "Usage: workbench open" in subprocess.check_output([*command, "--help"], cwd=tmp_path, text=True)
    assert CliRunner().invoke(workbench, ["desktop-entry", "--remove"]).exit_code == 0
    assert [path for path in share.rglob("*") if path.is_file()] == []
