"""`workbench suggest`: translations for words that an engine does not know."""

from dataclasses import asdict

import click

from workbench.cli.terminal import json_option, memory_option, print_json
from workbench.cli.word_arguments import words_argument
from workbench.service.workspace import Workspace
from workbench.text.languages import guess_language, language_pair


@click.command("suggest")
@words_argument
@memory_option
@json_option
@click.pass_obj
def command(workspace: Workspace, words: list[str], memory_name: str | None, as_json: bool) -> None:
    """Suggest translations of Arabic or English words: by a known inflection, a near spelling, a gloss or by sound."""
    from workbench.jobs.suggesting import suggestions

    parts = workspace.morphology, workspace.termbases, workspace.memories
    for word in words:
        languages = language_pair(guess_language(word), None)
        found = suggestions(word, languages, workspace.engines.engine(languages), *parts, memory_name)
        if as_json:
            print_json({"word": word, "suggestions": list(map(asdict, found))})
        else:
            print(
                "\t".join(f"{each.text} ({' of '.join(filter(None, [each.remedy, each.through]))})" for each in found)
            )
