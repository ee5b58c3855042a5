"""An OpenAI-compatible server on loopback, whose replies a test writes."""

import json
import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MODEL = "qwen3:8b"


def event(content=None, finish=None):
    choice = {"index": 0, "delta": {"content": content}, "finish_reason": finish}
    return f"data: {json.dumps({'choices': [choice]})}\n\n".encode()


class ChatServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.pages = {"/v1/models": {"data": [{"id": MODEL}]}}
        """By path: JSON, or a status with its headers and body."""
        self.reply = ""
        """A text, bytes to send as they are, a page, or a function of the request's body that gives one of them."""
        self.paths, self.bodies = [], []
        self.may_finish, self.is_holding, self.was_left = threading.Event(), threading.Event(), threading.Event()
        self.may_finish.set()

    def translates(self, replies):
        self.reply = lambda body: replies[text_of(body)]

    @property
    def prompts(self):
        return ["\n".join(message["content"] for message in body["messages"]) for body in self.bodies]

    @property
    def texts(self):
        return list(map(text_of, self.bodies))


def text_of(body):
    return re.search(r"(?s)<(text_*)>\n(.*)\n</\1>\Z", body["messages"][-1]["content"])[2]


@contextmanager
def running():
    with ChatServer() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.may_finish.set()
            server.shutdown()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        with suppress(ConnectionError):
            self._send_page(self.server.pages.get(self.path, (404, {}, b"not found")))

    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.paths.append(self.path)
        server.bodies.append(body)
        reply = server.reply(body) if callable(server.reply) else server.reply
        with suppress(ConnectionError):
            if isinstance(reply, str):
                self._stream(reply)
            else:
                self._send_page((200, {}, reply) if isinstance(reply, bytes) else reply)

    def _stream(self, text):
        """Its second half waits until it `may_finish`."""
        self._send_page((200, {"Content-Type": "text/event-stream"}, event(text[: len(text) // 2])))
        while not self.server.may_finish.wait(0.01):
            self.server.is_holding.set()
            try:
                self.wfile.write(b": still here\n\n")
            except ConnectionError:
                self.server.was_left.set()
                return
        self.wfile.write(event(text[len(text) // 2 :]) + event(finish="stop") + b"data: [DONE]\n\n")

    def _send_page(self, page):
        status, headers, body = page if isinstance(page, tuple) else (200, {}, json.dumps(page).encode())
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
