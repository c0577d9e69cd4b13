"""Keeping the app to the person who started it."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse

LOOPBACK = "127.0.0.1"
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


@dataclass(frozen=True)
class Guard:
    """The token keeps out the machine's other users; `Host` and `Origin` keep out the browser's other sites."""

    port: int
    token: str = field(default_factory=secrets.token_urlsafe)

    @property
    def link(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/?token={self.token}"

    async def __call__(self, request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
        refusal = self._refusal(request)
        response = PlainTextResponse(refusal, 403) if refusal else await answer(request)
        response.headers.update(_HEADERS)
        return response

    def _refusal(self, request: Request) -> str | None:
        host = request.headers.get("host")
        if host not in (f"{LOOPBACK}:{self.port}", f"localhost:{self.port}"):
            return "assure answers only on this machine's own address."
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return "assure takes no requests from other sites."
        # The page's own script and styles hold nothing of the audit, and a module's imports carry no token.
        public = request.scope["path"].startswith("/static/")
        if not public and not secrets.compare_digest(
            request.query_params.get("token", "").encode(), self.token.encode()
        ):
            return "Open the whole link that assure printed. It is new at each start."
        return None
