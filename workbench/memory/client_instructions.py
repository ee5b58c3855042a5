"""What a language model is told about a client. Each line is a choice, and moves with the job that added it."""

from workbench.clients import Owner
from workbench.errors import UserError
from workbench.storage.choices import Choices, Kind

MAX_INSTRUCTIONS = 2000


def instructions_of(choices: Choices, client: str | None) -> list[str]:
    return list(choices.of(client, Kind.INSTRUCTION))


def set_instructions(choices: Choices, owner: Owner, text: str) -> None:
    if len(text) > MAX_INSTRUCTIONS:
        raise UserError("Instructions may have at most {limit} characters.", limit=MAX_INSTRUCTIONS)
    lines, earlier = [*filter(None, map(str.strip, text.splitlines()))], instructions_of(choices, owner.client)
    choices.keep(owner, Kind.INSTRUCTION, {line: line for line in lines if line not in earlier})
    choices.forget(owner.client, Kind.INSTRUCTION, [line for line in earlier if line not in lines])
