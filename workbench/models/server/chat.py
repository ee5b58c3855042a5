"""Listing a server's models, and asking one of them, by OpenAI's protocol."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from workbench.errors import UserError
from workbench.models.server.address import Address
from workbench.models.server.exchange import Exchange, Refused, broke_off, refusal
from workbench.progress import Progress, Stream

LISTING_SECONDS = 20
REPLY_SECONDS = 600
"""A laptop may take minutes to load a model and read a prompt."""
_THINKING_TOKENS = 4096
# Ollama reads the first, and llama.cpp and vLLM the second.
_NO_THINKING = {"reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": False}}
_CLOUD_TAG = re.compile(r"(?i):(?:.*-)?cloud$")
_THOUGHT = re.compile(r"(?s)\A\s*<(think|thinking|thought|reasoning)>.*?(?:</\1>|\Z)")
_MALFORMED = ValueError, LookupError, TypeError, AttributeError, RecursionError

Messages = Sequence[Mapping[str, str]]


@dataclass(frozen=True)
class Reply:
    text: str
    """Without the thinking that opened it."""
    is_whole: bool = True


def model_ids(address: Address, progress: Progress) -> tuple[list[str], list[str]]:
    """The models that write text on this computer, and those that the server would relay to another."""
    try:
        ids = list(dict.fromkeys(each["id"] for each in _fetched(address, "/v1/models", progress)["data"] or ()))
        ids = [each for each in ids if each.strip() and each.isprintable() and "embed" not in each.casefold()]
    except _MALFORMED as error:
        raise broke_off(address) from error
    relayed = _relayed(address, ids, progress)
    return [each for each in ids if each not in relayed], relayed


@dataclass(frozen=True)
class LanguageModel:
    name: str
    """The engine's. It is the model's `id`, unless another engine has that."""
    address: Address
    id: str

    def reply(
        self,
        messages: Messages,
        longest: int,
        progress: Progress,
        stream: Stream,
        temperature: float,
        is_lost: Callable[[str], bool] = lambda _: False,
    ) -> Reply:
        """It is cut off past the `longest` length, or once what is written `is_lost`, since a model may never stop."""

        def has_run_away(text: str) -> bool:
            return len(text) > longest or is_lost(text)

        # The name may have been given to a cloud model since it was added.
        if _relayed(self.address, [self.id], progress):
            raise UserError("{name} runs in the cloud, so nothing is sent to it.", name=self.name)
        body = {"model": self.id, "messages": messages, "stream": True, "temperature": temperature}
        settings = _NO_THINKING | {"max_tokens": longest + _THINKING_TOKENS}
        try:
            return self._reply(body | settings, has_run_away, progress, stream)
        except Refused as error:
            if error.status not in (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY):
                raise
        # Some servers refuse a setting that they, or the model, do not have.
        return self._reply(body, has_run_away, progress, stream)

    def _reply(self, body: object, has_run_away: Callable[[str], bool], progress: Progress, stream: Stream) -> Reply:
        with closing(Exchange(self.address, "/v1/chat/completions", body).lines(progress, REPLY_SECONDS)) as lines:
            try:
                return self._gathered(_events(lines), has_run_away, stream)
            except _MALFORMED as error:
                raise broke_off(self.address) from error

    def _gathered(self, events: Iterable[bytes], has_run_away: Callable[[str], bool], stream: Stream) -> Reply:
        written = text = ""
        for event in events:
            if event == b"[DONE]":
                return Reply(text)
            if (fields := json.loads(event)).get("error"):
                raise refusal(self.address, HTTPStatus.OK, event)
            for choice in (fields.get("choices") or [])[:1]:
                whole = choice.get("message")
                if piece := (whole or choice.get("delta") or {}).get("content"):
                    written += piece
                    # JSON can carry half a surrogate pair, which no file can.
                    text = _THOUGHT.sub("", written).strip().encode(errors="replace").decode()
                    stream(text)
                    if has_run_away(text):
                        return Reply(text, is_whole=False)
                if (ending := choice.get("finish_reason")) or whole:
                    return Reply(text, ending not in ("length", "content_filter"))
        raise broke_off(self.address)


def _events(lines: Iterable[bytes]) -> Iterator[bytes]:
    """The data of each server-sent event, or the whole answer of a server that does not stream."""
    lines = iter(lines)
    for line in lines:
        if line.startswith(b"data:") and line[5:].strip():
            yield line[5:].strip()
        elif line.lstrip().startswith(b"{"):
            yield line + b"".join(lines)


def _relayed(address: Address, ids: Sequence[str], progress: Progress) -> list[str]:
    """Ollama tags its cloud models' names. A copy under any name still has a `remote_host` in Ollama's own list."""
    try:
        listed = _fetched(address, "/api/tags", progress)["models"]
        marked = [each for each in listed if each.get("remote_host") or each.get("remote_model")]
        remote = {_tagged(each[field]) for each in marked for field in ("name", "model") if each.get(field)}
    except Refused as error:
        # Other servers have no such list. One that has, and cannot give it, is not trusted.
        if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR and error.status != HTTPStatus.NOT_IMPLEMENTED:
            raise
        remote = set()
    except _MALFORMED:
        remote = set()
    return [each for each in ids if _CLOUD_TAG.search(each) or _tagged(each) in remote]


def _tagged(name: str) -> str:
    return name.casefold() if ":" in name else f"{name.casefold()}:latest"


def _fetched(address: Address, path: str, progress: Progress) -> Any:
    return json.loads(b"".join(Exchange(address, path).lines(progress, LISTING_SECONDS)))
