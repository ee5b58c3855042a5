"""The manual keeps up with the product."""

import re
from pathlib import Path

import click

from workbench.cli.main import workbench

ROOT = Path(__file__).parent.parent


def command_names(command, path=()):
    if not isinstance(command, click.Group):
        return [" ".join(path)]
    context = click.Context(command)
    names = command.list_commands(context)
    return [full for name in names for full in command_names(command.get_command(context, name), (*path, name))]


def test_every_command_is_in_the_reference():
    reference = (ROOT / "docs/command-line.md").read_text("utf-8")
    assert [name for name in command_names(workbench) if not re.search(rf"\| `{name}[ `]", reference)] == []


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("models/*/README.md")]
    links = {page: re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8")) for page in pages}
    assert [(page.name, link) for page in pages for link in links[page] if not (page.parent / link).exists()] == []
    assert [page.name for page in ROOT.glob("docs/*.md") if f"docs/{page.name}" not in links[ROOT / "README.md"]] == []
