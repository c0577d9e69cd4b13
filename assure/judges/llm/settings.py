"""The plan's `judge` section for an LLM."""

from typing import Literal

from assure.records.base import Record


class LlmJudgeSettings(Record):
    kind: Literal["llm"]
    base_url: str
    model: str
    api_key_env: str | None = None
    embeddings: str = "sentence-transformers/all-MiniLM-L6-v2"
