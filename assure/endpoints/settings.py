"""Defines the plan's keys for an OpenAI-compatible endpoint."""

from urllib.parse import parse_qsl, urlsplit

from pydantic import Field, field_validator

from assure.core.record import Record
from assure.endpoints.keys import KeyVariable


class EndpointSettings(Record):
    base_url: str
    """Such as `http://localhost:8000/v1`. Azure's may end in `?api-version=...`."""
    model: str = Field(min_length=1)
    api_key_env: KeyVariable | None = None
    """The environment variable that holds the key. Without it, no key is sent."""
    timeout: float = Field(120, gt=0, le=3600)
    """Seconds to wait for one reply."""

    @field_validator("base_url")
    @classmethod
    def _is_an_address(cls, url: str) -> str:
        parts = urlsplit(url := url.strip())
        if parts.username or parts.password or any(name != "api-version" for name, _ in parse_qsl(parts.query)):
            raise ValueError("the address is printed in the report, so it may hold no key: use `api_key_env`")
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or len(url.split()) > 1:
            raise ValueError("write the whole address, such as http://localhost:8000/v1")
        return url
