"""The commands by name. Each module is imported only when its command is run."""

import click

COMMAND_NAMES = """
    alternatives analyze arabizi backup check complete corrections counterparts desegment desktop-entry dialect
    dictionary doubts effort extract inflect instructions job learn lexicon memory models names open quote ratings
    restore rewrite score segment spell style suggest terms translate transliterate unknown vowel
""".split()  # noqa: SIM905


def command_named(name: str) -> click.Command | None:
    """Each import is spelled out, so that a freezer finds it."""
    command: click.Command | None = None
    match name:
        case "alternatives":
            from workbench.cli.commands.assistance import alternatives as command
        case "analyze":
            from workbench.cli.commands.morphology import analyze as command
        case "arabizi":
            from workbench.cli.commands.dialect import arabizi as command
        case "backup":
            from workbench.cli.commands.backup import backup as command
        case "check":
            from workbench.cli.commands.check import command
        case "complete":
            from workbench.cli.commands.assistance import complete as command
        case "corrections":
            from workbench.cli.commands.corrections import command
        case "counterparts":
            from workbench.cli.commands.assistance import counterparts as command
        case "desegment":
            from workbench.cli.commands.schemes import desegment as command
        case "desktop-entry":
            from workbench.cli.commands.window import desktop_entry as command
        case "dialect":
            from workbench.cli.commands.dialect import dialect as command
        case "dictionary":
            from workbench.cli.commands.words import dictionary as command
        case "doubts":
            from workbench.cli.commands.assistance import doubts as command
        case "effort":
            from workbench.cli.commands.evaluation import effort as command
        case "extract":
            from workbench.cli.commands.extract import command
        case "inflect":
            from workbench.cli.commands.morphology import inflect as command
        case "instructions":
            from workbench.cli.commands.language_models import instructions as command
        case "job":
            from workbench.cli.commands.job import command
        case "learn":
            from workbench.cli.commands.learn import command
        case "lexicon":
            from workbench.cli.commands.lexicon import command
        case "memory":
            from workbench.cli.commands.memory import command
        case "models":
            from workbench.cli.commands.models import command
        case "names":
            from workbench.cli.commands.names import command
        case "open":
            from workbench.cli.commands.window import open_window as command
        case "quote":
            from workbench.cli.commands.quote import command
        case "ratings":
            from workbench.cli.commands.ratings import command
        case "restore":
            from workbench.cli.commands.backup import restore as command
        case "rewrite":
            from workbench.cli.commands.language_models import rewrite as command
        case "score":
            from workbench.cli.commands.evaluation import score as command
        case "segment":
            from workbench.cli.commands.schemes import segment as command
        case "spell":
            from workbench.cli.commands.spell import command
        case "style":
            from workbench.cli.commands.style import command
        case "suggest":
            from workbench.cli.commands.words import suggest as command
        case "terms":
            from workbench.cli.commands.terms import command
        case "translate":
            from workbench.cli.commands.translate import command
        case "transliterate":
            from workbench.cli.commands.words import transliterate as command
        case "unknown":
            from workbench.cli.commands.evaluation import unknown as command
        case "vowel":
            from workbench.cli.commands.morphology import vowel as command
    return command
