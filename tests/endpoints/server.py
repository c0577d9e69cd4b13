"""An OpenAI-compatible server on loopback whose replies a test scripts."""

import atexit
import json
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass(frozen=True)
class Request:
    path: str
    headers: dict
    body: dict

    @property
    def messages(self):
        return [message["content"] for message in self.body["messages"]]


@dataclass(frozen=True)
class Raw:
    """Any HTTP response. A body that is not text is sent as JSON, and a header that is `None` is left out."""

    status: int
    body: object = ""
    headers: dict = field(default_factory=dict)
    delay: float = 0


HANG = Raw(200, delay=3600)


def events(*data, headers=None):
    """Server-sent events. Data that is not text is sent as JSON, and a pair is an event's name with its data."""
    named = [each if isinstance(each, tuple) else ("", each) for each in data]
    body = "".join(
        f"event: {name}\n" * bool(name) + f"data: {each if isinstance(each, str) else json.dumps(each)}\n\n"
        for name, each in named
    )
    return Raw(200, body, {"Content-Type": "text/event-stream", **(headers or {})})


def delta(finish_reason=None, **fields):
    return {"model": "bot-1", "choices": [{"index": 0, "delta": fields, "finish_reason": finish_reason}]}


def completion(text, finish_reason="stop", delay=0, message=None, **fields):
    message = {"role": "assistant", "content": text, **(message or {})}
    choice = {"index": 0, "message": message, "finish_reason": finish_reason}
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}
    return Raw(200, {"id": "1", "object": "chat.completion", "choices": [choice], "usage": usage} | fields, delay=delay)


class ScriptedServer(ThreadingHTTPServer):
    """`script` is a function of the request, or a list of replies whose last one repeats.

    A reply is a `Raw`, the assistant's text, or a dict that becomes the assistant's text as JSON.
    """

    request_queue_size = 128

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.requests = script, []
        self.models = Raw(404)
        """The reply to a request for the list of models, which is not counted among `requests`."""
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.closing, self._lock = threading.Event(), threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def reply_to(self, request):
        if request.path.partition("?")[0].endswith("/models"):
            return self.models
        with self._lock:
            turn = len(self.requests)
            self.requests.append(request)
        reply = self.script(request) if callable(self.script) else self.script[min(turn, len(self.script) - 1)]
        if isinstance(reply, Raw):
            return reply
        return completion(reply if isinstance(reply, str) else json.dumps(reply))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))) or "{}")
        reply = self.server.reply_to(Request(self.path, {k.lower(): v for k, v in self.headers.items()}, body))
        if self.server.closing.wait(reply.delay):
            return
        content = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        with suppress(ConnectionError):
            self.send_response(reply.status)
            for name, value in {
                "Content-Type": "application/json",
                "Content-Length": len(content),
                **reply.headers,
            }.items():
                if value is not None:
                    self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

    do_GET = do_POST

    def log_message(self, *args):
        pass


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def dead_url():
    """An address that refuses connections. Its port stays bound, so that no other test's server can take it."""
    return f"http://127.0.0.1:{_unheard_socket().getsockname()[1]}/v1"


@cache
def _unheard_socket():
    held = socket.socket()
    held.bind(("127.0.0.1", 0))
    atexit.register(held.close)
    return held
