"""The manual keeps up with the product."""

import re
from pathlib import Path

import click

from workbench.cli.main import workbench

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("models/*/README.md")]


def commands(command, path=()):
    if not isinstance(command, click.Group):
        return [(" ".join(path), command)]
    context = click.Context(command)
    names = command.list_commands(context)
    return [found for name in names for found in commands(command.get_command(context, name), (*path, name))]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_command_is_in_the_reference():
    reference = (ROOT / "docs/command-line.md").read_text("utf-8")
    assert [name for name, _ in commands(workbench) if not re.search(rf"\| `{name}[ `]", reference)] == []


def test_every_option_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))
    named = set(re.findall(r"`(--?[a-z-]+)", manual))
    options = [each for _, command in commands(workbench) for each in command.params if isinstance(each, click.Option)]
    assert [option.opts for option in options if named.isdisjoint(option.opts)] == []


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    prose = {page: re.sub(r"`[^`\n]+`", "", page.read_text("utf-8")) for page in PAGES}
    links = {page: re.findall(r"\]\((?!https?:|#)([^)#]+)", prose[page]) for page in PAGES}
    assert [(page.name, link) for page in PAGES for link in links[page] if not (page.parent / link).exists()] == []
    assert [page.name for page in ROOT.glob("docs/*.md") if f"docs/{page.name}" not in links[ROOT / "README.md"]] == []


def test_every_link_to_a_section_finds_its_heading():
    lost = [
        (page.name, name, anchor)
        for page in PAGES
        for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text("utf-8"))
        if anchor not in anchors(page.parent / (name or page.name))
    ]
    assert lost == []
