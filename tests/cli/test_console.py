"""The commands in Windows' consoles and shells."""

import errno
import io
import os
import subprocess
import sys

import click
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.windows import ON_WINDOWS
from workbench.cli.console import Console, with_files_for_patterns
from workbench.cli.main import main
from workbench.text.script import letters_for_presentation_forms
from workbench.text.visual_order import in_visual_order

pytestmark = pytest.mark.windows

DOOR, SHOWN_DOOR = "باب", "\ufe8f\ufe8e\ufe91"


class Screen(io.StringIO):
    def isatty(self):
        return True

    def close(self):
        """It is read afterwards."""


def run(monkeypatch, *arguments):
    """What the command puts on the screen."""
    monkeypatch.setattr(sys, "argv", ["workbench", *arguments])
    monkeypatch.setattr(sys, "stdout", screen := Screen())
    monkeypatch.setattr(sys, "stderr", screen)
    with pytest.raises(SystemExit):
        main()
    return screen.getvalue()


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        (DOOR, SHOWN_DOOR),
        ("سلام", "\ufee1\ufefc\ufeb3"),  # peace, whose lam and alef are one shape
        ("بَيت", "\ufe96\ufef4\ufe91\u064e"),  # house, with a vowel on its first letter
        (f"{DOOR} (12)", f"(12) {SHOWN_DOOR}"),
        (f"door: {DOOR}.", f"door: {SHOWN_DOOR}."),
    ],
)
def test_arabic_is_joined_and_turned_for_a_screen_that_does_neither(line, shown):
    assert in_visual_order(line) == shown


@given(st.text("ابتدرسلمنهويءةأ ", min_size=1).map(str.strip))
def test_read_from_the_right_it_has_the_same_letters(text):
    assert letters_for_presentation_forms(in_visual_order(text)[::-1]) == text


def test_a_console_keeps_columns_and_progress_and_breaks_a_long_line_at_its_end(monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    console = Console(screen := Screen())
    print(DOOR, "door", sep="\t", file=console)
    click.echo("\rReading [##--]", console, nl=False)
    assert screen.getvalue() == f"{SHOWN_DOOR}\tdoor\n\rReading [##--]"
    print(f"\n{DOOR} {'1' * 14} {DOOR} 2", file=console)
    assert screen.getvalue().split("\n")[2:] == [f"{'1' * 14} {SHOWN_DOOR}", f"2 {SHOWN_DOOR}", ""]


@pytest.mark.parametrize("is_raw", [False, True])
def test_a_translation_is_legible_on_the_screen_whatever_its_encoding(home, files, monkeypatch, is_raw):
    monkeypatch.setenv("WORKBENCH_RAW_CONSOLE", "1" * is_raw)
    (files / "a.txt").write_text(f"{DOOR}\n", "utf-16", newline="")
    shown = run(monkeypatch, "translate", "a.txt", "--engine", "copy")
    assert shown == f"{SHOWN_DOOR if sys.platform == 'win32' and not is_raw else DOOR}\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_what_powershell_pipes_in_is_read(cli, encoding):
    assert cli("translate", "-", "--engine", "copy", input=f"{DOOR}\r\n".encode(encoding)).stdout == f"{DOOR}\n"


def test_an_argument_that_is_text_stays_as_it_was_typed(home, files, monkeypatch):
    assert "100%% $$ %PATH%" in run(monkeypatch, "job", "export", "100%% $$ %PATH%", "-o", "out.txt")


@ON_WINDOWS
def test_a_pattern_stands_for_its_files(files):
    (files / "[old] b.txt").touch()
    given = ["*.csv", "[old]*.txt", "*.tmx", "*", "[ab].txt"]
    assert with_files_for_patterns(given) == ["table.csv", "[old] b.txt", "*.tmx", "*", "[ab].txt"]


def test_a_reader_that_has_had_enough_gets_no_complaint(home):
    command, pipe = [sys.executable, "-m", "workbench", "translate", "-", "--engine", "copy"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as process:
        process.stdout.close()
        process.stdin.write(b"Open the door.\n")
        process.stdin.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize("code", [errno.EPIPE, errno.EINVAL])
def test_a_pipe_that_breaks_while_the_output_is_still_read_is_reported(home, code):
    failing = f"""
import os
from workbench.cli import main
from workbench.cli.commands import translate

def read_lines(name):
    raise OSError({code}, os.strerror({code}))

translate.read_lines = read_lines
main.main()
"""
    ended = subprocess.run(
        [sys.executable, "-c", failing, "translate", "-"], capture_output=True, text=True, check=False
    )
    assert (ended.returncode, ended.stderr) == (1, f"workbench: {os.strerror(code)}.\n")
