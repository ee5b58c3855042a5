"""What all commands share."""

import dis
import pkgutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import click
import pytest

from workbench.cli import command_table, commands, main

MODULES = {module.name: f"{commands.__name__}.{module.name}" for module in pkgutil.iter_modules(commands.__path__)}


def test_every_command_is_listed_under_its_own_name():
    context = click.Context(main.workbench)
    listed = {name: main.workbench.get_command(context, name) for name in main.workbench.list_commands(context)}
    values = [value for module in MODULES.values() for value in vars(import_module(module)).values()]
    defined = {value for value in values if isinstance(value, click.Command)}
    within = {each for group in defined if isinstance(group, click.Group) for each in group.commands.values()}
    assert listed == {command.name: command for command in defined - within}


def test_a_freezer_finds_each_command_by_an_import_statement():
    def imports(code):
        for step in dis.get_instructions(code):
            if step.opname == "IMPORT_NAME":
                yield (package := step.argval)
            elif step.opname == "IMPORT_FROM":
                yield f"{package}.{step.argval}"
            elif isinstance(step.argval, type(code)):
                yield from imports(step.argval)

    def reached(module):
        found = set(imports(compile(Path(module.__file__).read_bytes(), "module", "exec")))
        parts = found & set(MODULES.values())
        return parts.union(*(reached(import_module(part)) for part in parts))

    assert reached(command_table) >= set(MODULES.values())


def test_a_command_waits_for_no_other_commands_module(home):
    script = "import sys; from workbench.cli.main import workbench; workbench(['style'], standalone_mode=False);"
    printed = subprocess.check_output([sys.executable, "-c", script + "print(*sys.modules)"]).decode().split()
    assert {"PySide6", "ctranslate2", *MODULES.values()}.intersection(printed) == {MODULES["style"]}


def test_a_misspelled_command_is_not_taken_for_a_file(cli):
    assert "`translate`" in cli("trnslate", "a.txt", status=2).stderr


@pytest.mark.parametrize(("arguments", "printed"), [(["--version"], "workbench, version "), (["-h"], "desktop-entry")])
def test_help_and_the_version_open_no_window(cli, arguments, printed):
    assert printed in cli(*arguments).stdout


def test_output_is_utf_8_whatever_the_terminals_code_page(home, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    command = [sys.executable, "-m", "workbench", "translate", "-", "--engine", "copy"]
    assert subprocess.check_output(command, input="كتاب".encode()).decode().strip() == "كتاب"  # a book
