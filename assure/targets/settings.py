"""The plan's sections on live systems."""

from typing import Literal

from assure.records.base import Record


class OpenAiTargetSettings(Record):
    kind: Literal["openai"]
    base_url: str
    model: str


TargetSettings = OpenAiTargetSettings


class LiveSections(Record):
    target: TargetSettings | None = None
