"""Only a server on this computer is spoken to, and whatever it says ends in a reply or a plain error."""

import json
import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.chat_server import MODEL, event, running
from workbench.errors import UserError
from workbench.models.server import chat
from workbench.models.server.address import Address, is_an_address
from workbench.models.server.chat import LanguageModel, Reply
from workbench.progress import Cancelled, unreported, unstreamed


def ask(server, progress=unreported, stream=unstreamed, longest=100):
    model = LanguageModel(MODEL, Address.read(server.url), MODEL)
    return model.reply([{"role": "user", "content": "Hello"}], longest, progress, stream, 0)


def listed(cli):
    rows = map(json.loads, cli("models", "list", "--json").stdout.splitlines())
    return [row["name"] for row in rows if row["kind"] == "language model"]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("http://127.0.0.1:11434/v1", "http://127.0.0.1:11434/v1"),
        (" HTTP://LocalHost:1234/ ", "http://localhost:1234/v1"),
        ("127.0.0.1:8080", "http://127.0.0.1:8080/v1"),
        ("http://[::1]:8080/v1/chat/completions", "http://[::1]:8080/v1"),
        ("http://127.0.0.2:12434/engines/v1/", "http://127.0.0.2:12434/engines/v1"),
    ],
)
def test_an_address_is_read_as_people_write_it(typed, read):
    assert is_an_address(typed) and str(Address.read(typed)) == read


@pytest.mark.parametrize(
    "typed",
    [
        *(f"http://{host}:80/v1" for host in ("192.0.2.1", "0.0.0.0", "[::]", "[2001:db8::1]", "example.invalid")),
        *(f"http://{host}/v1" for host in ("localhost.invalid", "127.0.0.1.invalid", "127.1", "2130706433")),
        *("http://127.0.0.1@example.invalid/", "http://example.invalid\\@127.0.0.1/", "http://[::ffff:192.0.2.1]/"),
        *("https://127.0.0.1/", "http://127.0.0.1:99999", "http://127.0.0.1:80/a b", "http://[::1", "http://", ""),
    ],
)
def test_any_other_address_is_refused_by_reading_it(typed):
    with pytest.raises(UserError):
        Address.read(typed)


@given(st.lists(st.sampled_from([*"/:@[].#?\\ 1a", "http://", "127.0.0.1", "localhost", "::1", "/v1"])).map("".join))
def test_whatever_is_accepted_is_this_computer_and_reads_back(typed):
    try:
        address = Address.read(typed)
    except UserError:
        return
    assert all(host.startswith("127.") or host == "::1" for host in address.numeric_hosts)
    assert Address.read(str(address)) == address


def test_files_and_models_names_are_no_addresses():
    assert not any(map(is_an_address, ["C:/models/a.zip", "C://models", "owner/model", "qwen3:8", "model.zip"]))


def test_a_servers_models_are_added_under_their_own_names_and_the_starter_stays_the_default(cli, server):
    server.pages["/v1/models"] = {"data": [{"id": each} for each in ("org/a", "starter", "nomic-embed-text", "b\tc")]}
    cli("models", "add", f"localhost:{server.server_port}")
    assert listed(cli) == ["org/a", f"starter@{server.server_port}"]
    assert "en-ar (default)" in cli("models", "list").stdout.splitlines()[0]
    server.pages["/v1/models"] = {"data": [{"id": "new"}, {"id": "org/a"}]}
    cli("models", "add", server.url)
    assert listed(cli) == ["org/a", "new"]
    cli("models", "prefer", "new")
    assert listed(cli) == ["new", "org/a"]
    cli("models", "remove", "new")
    assert listed(cli) == ["org/a"]


def test_no_name_is_looked_up_and_no_proxy_is_used(cli, server, monkeypatch):
    looked_up, look_up = [], socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *rest: looked_up.append(host) or look_up(host, *rest))
    with running() as proxy:
        for name in ("http_proxy", "HTTP_PROXY", "all_proxy"):
            monkeypatch.setenv(name, proxy.url)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        cli("models", "add", f"http://localhost:{server.server_port}")
        server.reply = "Hi"
        assert ask(server) == Reply("Hi")
    assert not proxy.paths and set(looked_up) == {"127.0.0.1"}


def test_a_redirect_is_not_followed(cli, server):
    with running() as other:
        server.reply = (307, {"Location": f"{other.url}/chat/completions"}, b"")
        with pytest.raises(UserError, match="redirects"):
            ask(server)
        server.pages["/v1/models"] = (302, {"Location": f"{other.url}/models"}, b"")
        assert "redirects" in cli("models", "add", server.url, status=1).stderr
    assert not other.paths


def test_ollamas_cloud_models_are_left_out_under_any_name(cli, server):
    names = MODEL, "gpt-oss:120b-cloud", "glm:cloud", "mine:latest", "cloudy:7b"
    server.pages["/v1/models"] = {"data": [{"id": name} for name in names]}
    server.pages["/api/tags"] = {"models": [{"name": MODEL}, {"name": "mine:latest", "remote_host": "elsewhere"}]}
    assert cli("models", "add", server.url).stderr.count("left out") == 3
    assert listed(cli) == [MODEL, "cloudy:7b"]


@pytest.mark.parametrize("tags", [{"models": [{"name": MODEL, "remote_model": "large"}]}, (500, {}, b"")])
def test_nothing_is_sent_to_a_model_that_may_since_have_moved_to_the_cloud(server, tags):
    server.pages["/api/tags"] = tags
    with pytest.raises(UserError):
        ask(server)
    assert not server.bodies


def test_a_reply_streams_and_cancelling_hangs_up(server):
    server.reply, written = "one two ", []
    server.may_finish.clear()

    def progress(*_):
        if written:
            raise Cancelled

    with pytest.raises(Cancelled):
        ask(server, progress, written.append)
    assert written == ["one"] and server.was_left.wait(60)


@pytest.mark.parametrize(
    ("sent", "reply"),
    [
        ("<think>Let me see.</think>\n\nHi", Reply("Hi")),
        ("<think>Let me see", Reply("")),
        (event("Hi") + event(finish="length"), Reply("Hi", is_whole=False)),
        (event("ha" * 30) * 1000, Reply("ha" * 60, is_whole=False)),
        (b'data: {"choices": []}\r\n\r\n' + event("\ud83d") + b"data:[DONE]", Reply("?")),
        (json.dumps({"choices": [{"message": {"content": "Hi"}}]}, indent=2).encode(), Reply("Hi")),
    ],
    ids=["thinking", "only thinking", "cut off", "endless", "odd events", "not streamed"],
)
def test_replies_of_every_shape(server, sent, reply):
    server.reply = sent
    assert ask(server) == reply


@pytest.mark.parametrize(
    ("sent", "said"),
    [
        (event("Half a sent"), "broke off"),
        (b"<html>", "broke off"),
        (b'data: {"choices": [{"delta": {"content": 5}}]}\n', "broke off"),
        (b'data: {"error": {"message": "out of\\nmemory"}}\n', "refused: out of memory"),
        ((404, {}, b'{"error": "no such model"}'), "refused: no such model"),
        ((401, {}, b""), "refused: HTTP 401"),
    ],
)
def test_a_failure_is_one_plain_line(server, sent, said):
    server.reply = sent
    with pytest.raises(UserError, match=said):
        ask(server)


def test_thinking_is_switched_off_where_the_server_allows(server):
    server.reply = lambda body: (400, {}, b"") if "reasoning_effort" in body else "Hi"
    assert ask(server) == Reply("Hi")
    assert [body.get("reasoning_effort") for body in server.bodies] == ["none", None]


def test_a_silent_server_and_an_absent_one_are_told_of(cli, monkeypatch):
    monkeypatch.setattr(chat, "LISTING_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        assert "said nothing" in cli("models", "add", f"127.0.0.1:{silent.getsockname()[1]}", status=1).stderr
    monkeypatch.undo()
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        with pytest.raises(UserError, match="Is it running"):
            chat.model_ids(Address(*reserved.getsockname()), unreported)


def test_an_address_that_was_edited_in_the_data_folder_is_not_used(cli, served, home):
    path = home.root / "language-models.json"
    path.write_text(path.read_text().replace("127.0.0.1", "example.invalid"))
    assert listed(cli) == []
