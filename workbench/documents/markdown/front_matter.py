"""The YAML or TOML at the head of a page. Its keys stay, and so do all values but those that readers see."""

import json
import re
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from workbench.documents.strings.listing import Value
from workbench.errors import UserError

_FENCED = re.compile(
    r"(?s)(---|\+\+\+)[ \t]*[\r\n]++((?:[ \t]*[\w\"'#\[].*?[\r\n])??)(?:\1|\.\.\.)[ \t]*(?:\r\n?|\n|\Z)"
)
_KEY = re.compile(r"""(?<![^\r\n])["']?[\w-]+["']? *(?::\s|=)""")
_SHOWN = re.compile(
    r"(?i)(?:\w*[_:-]|link|nav|menu|sub|short|seo|meta)?(?:title|description|summary|excerpt|abstract|intro|lead"
    r"|tagline|caption|alt|label|heading|headline)"
)
_LANGUAGES = ("lang", "language", "locale")
_TOML = re.compile(r"""(?m)^ *([\w-]+) *= *("(?:[^"\\\n]|\\["\\nt])+"|'[^'\n]+')(?=[ \t]*(?:#|\r?$))""")


class FrontMatter(NamedTuple):
    end: int
    texts: list[tuple[str, Value]]
    language: Value | None


def front_matter(text: str) -> FrontMatter:
    found = _FENCED.match(text)
    if not found or (found[2] and not _KEY.search(found[2])):
        return FrontMatter(0, [], None)
    # The fence stays, as the start of a YAML document, so that offsets are the file's.
    values = (_yaml if found[1] == "---" else _toml)(text[: found.end(2)])
    texts = [(key, value) for key, value in values if _SHOWN.fullmatch(key) and any(map(str.isalpha, value.text))]
    return FrontMatter(found.end(), texts, next((value for key, value in values if key in _LANGUAGES), None))


def _yaml(text: str) -> list[tuple[str, Value]]:
    from workbench.documents.strings.yaml_tree import parse

    # Templates make it something else than YAML, and then all of it stays.
    with suppress(UserError):
        return [(node.key, node.value) for root in parse(text) for node in root.descendants() if node.text]
    return []


def _toml(text: str) -> list[tuple[str, Value]]:
    written = partial(json.dumps, ensure_ascii=False)
    return [
        (
            each[1],
            Value(json.loads(each[2], strict=False) if each[2][0] == '"' else each[2][1:-1], each.span(2), written),
        )
        for each in _TOML.finditer(text)
    ]
