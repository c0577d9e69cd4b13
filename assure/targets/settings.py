"""Defines the plan's sections on live systems."""

import re
from typing import Annotated, Literal, Self

from pydantic import Field, JsonValue, field_validator, model_validator

from assure.core.record import Record
from assure.endpoints.keys import KeyVariable
from assure.endpoints.settings import EndpointSettings, WithoutSecrets, is_address, require_key_variable
from assure.targets.challenges import AnyChallenge
from assure.targets.templates import check_placeholders, placeholders
from assure.targets.variants import VariantSettings


class _Target(WithoutSecrets):
    prompt: str | None = None
    """The first message of each conversation, made of `{question}` and `{document}`."""
    requests_per_minute: float = Field(300, gt=0)

    @field_validator("prompt")
    @classmethod
    def _asks_the_question(cls, prompt: str | None) -> str | None:
        if prompt is not None:
            check_placeholders(prompt, ["document"], required=["question"])
        return prompt


class OpenAiTargetSettings(_Target, EndpointSettings):
    kind: Literal["openai"]
    system_prompt: str | None = None
    parameters: dict[str, JsonValue] = {}
    """Added to each request, such as `temperature`. Nothing else is."""

    @field_validator("system_prompt", "parameters")
    @classmethod
    def _may_name_the_document(cls, template: JsonValue) -> JsonValue:
        check_placeholders(template, ["document", "api_key"])
        if isinstance(template, dict) and (fixed := template.keys() & {"model", "messages"}):
            raise ValueError(f"`{min(fixed)}` cannot be set here")
        return template

    @property
    def description(self) -> str:
        return f"The model {self.model} at {self.base_url}"


class HttpTargetSettings(_Target):
    kind: Literal["http"]
    url: str
    method: Literal["post", "put", "get"] = "post"
    headers: dict[str, str] = {}
    api_key_env: KeyVariable | None = None
    """Its value fills `{api_key}`, or is sent as a bearer token where no template has that."""
    request: dict[str, JsonValue]
    """The JSON body, or the query of a `get`."""
    reply: str
    """The keys that lead to the reply's text, as in `choices.0.message.content`."""
    contexts: str | None = None
    """The keys that lead to the list of retrieved chunks. `*` stands for each entry of a list."""
    timeout: float = Field(120, gt=0, le=3600)

    @field_validator("url")
    @classmethod
    def _is_an_address(cls, url: str) -> str:
        if not is_address(url):
            raise ValueError("write the whole address, such as http://localhost:8000/ask")
        return url

    @field_validator("url", "headers", "request")
    @classmethod
    def _can_be_filled(cls, template: JsonValue) -> JsonValue:
        check_placeholders(template, ["prompt", "document", "history", "messages", "session", "api_key"])
        return template

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if not self.filled & {"prompt", "messages"}:
            raise ValueError('`request` must have "{prompt}" or "{messages}", in quotes, or nothing would be asked')
        require_key_variable("api_key" in self.filled, self.api_key_env)
        return self

    @property
    def filled(self) -> set[str]:
        return placeholders([self.url, *self.headers.values(), self.request])

    @property
    def description(self) -> str:
        return f"The HTTP API at {self.url.partition('?')[0]}"


class PythonTargetSettings(_Target):
    kind: Literal["python"]
    callable: str
    """`file.py:name` relative to the plan, or `package.module:name`. Only `assure capture` imports it."""

    @field_validator("callable")
    @classmethod
    def _names_an_object(cls, name: str) -> str:
        if not re.fullmatch(r".+:\w+(?:\.\w+)*", name):
            raise ValueError("name a file or a module, a colon and what to call, such as bot.py:ask")
        return name

    @property
    def description(self) -> str:
        return f"The Python callable {self.callable}"


TargetSettings = Annotated[
    OpenAiTargetSettings | HttpTargetSettings | PythonTargetSettings, Field(discriminator="kind")
]


class LiveSections(Record):
    target: TargetSettings | None = None
    variants: VariantSettings | None = None
    challenges: dict[str, AnyChallenge] = {}
    challenger: EndpointSettings | None = None
    """The LLM that writes paraphrases, and the messages of `llm` challenges."""
