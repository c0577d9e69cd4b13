"""Defines the plan's keys for an OpenAI-compatible endpoint, and what is checked in every section with an address."""

from typing import Self
from urllib.parse import parse_qsl, urlsplit

from pydantic import ConfigDict, Field, ValidationError, field_validator, model_validator
from pydantic_core import InitErrorDetails

from assure.core.record import Record
from assure.endpoints.keys import KEY_PLACEHOLDER, KeyVariable
from assure.endpoints.secrets import find_secrets

_THE_WAY = (
    "the plan is stored in the signed report, so write `{api_key}` here and not the key or password itself. "
    "Put that in an environment variable, and name the variable in `api_key_env`"
)


class WithoutSecrets(Record):
    """Refuses a secret at its own line, before any other check could repeat it."""

    model_config = ConfigDict(hide_input_in_errors=True)

    @model_validator(mode="before")
    @classmethod
    def _holds_no_secret(cls, section: object) -> object:
        places = dict.fromkeys(secret.keys for secret in find_secrets(section))
        error = {"error": ValueError(_THE_WAY)}
        if errors := [InitErrorDetails(type="value_error", loc=keys, input="", ctx=error) for keys in places]:
            raise ValidationError.from_exception_data(cls.__name__, errors, hide_input=True)
        return section


class EndpointSettings(WithoutSecrets):
    base_url: str
    """Such as `http://localhost:8000/v1`. Azure's may end in `?api-version=...`."""
    model: str = Field(min_length=1)
    api_key_env: KeyVariable | None = None
    """The environment variable that holds the key. It fills `{api_key}`, or else is sent in a header."""
    timeout: float = Field(120, gt=0, le=3600)
    """Seconds to wait for one reply."""

    @property
    def places_key(self) -> bool:
        """Whether `{api_key}` says where the key goes."""
        return KEY_PLACEHOLDER in self.model_dump_json()

    @field_validator("base_url")
    @classmethod
    def _is_an_address(cls, url: str) -> str:
        if not is_address(url := url.strip()) or len(url.split()) > 1:
            raise ValueError("write the whole address, such as http://localhost:8000/v1")
        if any(name != "api-version" and value != KEY_PLACEHOLDER for name, value in parse_qsl(urlsplit(url).query)):
            raise ValueError(_THE_WAY)
        return url

    @model_validator(mode="after")
    def _has_its_key(self) -> Self:
        require_key_variable(self.places_key, self.api_key_env)
        return self


def is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and parts.port != 0 and "{" not in (parts.hostname or "{")
    except ValueError:  # Its message repeats part of the address.
        return False


def require_key_variable(places_key: bool, variable: str | None) -> None:
    if places_key and not variable:
        raise ValueError("`{api_key}` needs `api_key_env`, the environment variable that holds the key")
