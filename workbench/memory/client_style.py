"""A client's style, kept in the folder of the client's memory."""

import json
from dataclasses import asdict

from workbench.errors import UserError
from workbench.memory.memory import Memory
from workbench.storage.files import write_file
from workbench.text.style import Style, with_choices

_FILE = "style.json"


def style_of(memory: Memory) -> Style:
    path = memory.folder / _FILE
    try:
        return with_choices(Style(), json.loads(path.read_bytes()))
    except FileNotFoundError:
        return Style()
    except (OSError, ValueError, AttributeError) as error:
        raise UserError("{path} cannot be read. Delete it to reset it.", path=path) from error


def set_style(memory: Memory, style: Style) -> None:
    write_file(memory.folder / _FILE, json.dumps(asdict(style)).encode())
